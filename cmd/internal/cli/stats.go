package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/board"
	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/cmd/internal/rows"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

type statsFlags struct {
	json, csv bool
	by        []string

	// What the flags come to.
	splits   []stats.Split
	workbook bool
}

// resolve checks the flags, given the name of the output.
func (f *statsFlags) resolve(out string) error {
	f.workbook = output.IsWorkbook(out)
	switch {
	case f.workbook && f.json:
		return fmt.Errorf("%s: is named as a workbook; leave out --json, or choose another name", out)
	case f.workbook && f.csv:
		return fmt.Errorf("%s: is named as a workbook; leave out --csv, or choose another name", out)
	}
	all := []stats.Split{stats.ByCharacter, stats.ByMap, stats.ByMatchType, stats.BySide}
	for _, word := range f.by {
		switch split := stats.Split(strings.ToLower(strings.TrimSpace(word))); {
		case split == "all":
			f.splits = append(f.splits, all...)
		case slices.Contains(all, split):
			f.splits = append(f.splits, split)
		default:
			return fmt.Errorf("--by takes character, map, match_type, side or all, not %q", word)
		}
	}
	return nil
}

// totals returns those for --json and --csv: every split, but that by match type only on request.
func (f *statsFlags) totals(ctx context.Context, all []stats.Total) (rows.List, error) {
	if !slices.Contains(f.splits, stats.ByMatchType) {
		all = rows.Usual(all)
	}
	return rows.Totals(ctx, all)
}

// statsRequest asks for the match without what is sampled, heard or merely shown, which no statistic uses.
func statsRequest() (r report.Request) {
	// The header comes unasked, whereas its table would have every Siege channel decoded.
	unused := []string{"matches", "positions", "entity_positions", "sounds", "effects", "effect_points", "markers"}
	for _, t := range slices.Concat(match.Tables(match.Valorant), match.Tables(match.Siege)) {
		if !slices.Contains(unused, t.Name) {
			r.Rows = append(r.Rows, t.Name)
		}
	}
	r.Lean = true
	return r
}

func newStatsCommand(a *app) *cobra.Command {
	var f statsFlags
	c := &cobra.Command{
		Use:   "stats PATH...",
		Short: "Show a match's scoreboard, or the statistics of players and of a team over many matches",
		Long: `Show one match's rounds and scoreboard, and any cross-check that fails.

Given several paths, or a folder to search, show the matches and each player's
totals. A match counts once, by its most complete copy. A file that cannot be
read is listed and makes the exit status 1.

With --team, show that team's matches, players and statistics: rounds by map
and side, pistol rounds, buys, sites, opening duels, picks and bans.

With an output named .xlsx, write all of that as an Excel workbook, with every
round and kill.`,
		Example: `  debrief stats match.vrf
  debrief stats replays --by map,side
  debrief stats replays --names names.csv --team "Our team" -o report.xlsx`,
		Annotations: map[string]string{writesWorkbooks: ""},
		Args:        paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			out := c.Flag("out").Value.String()
			if err := f.resolve(out); err != nil {
				return err
			}
			if !f.json && !f.csv && hasExtension(out, ".csv", ".json", ".xls", ".ods") {
				a.warn(out + ": gets plain text; for data, add --csv or --json, or name the file .xlsx")
			}
			if f.workbook || len(f.splits) > 0 && !f.json || !a.filter.IsZero() || !isOneReplay(args) {
				return a.statsOfMany(c.Context(), args, f)
			}
			return a.with(args[0], func(r *replay.Replay) error {
				rep, err := a.run(c.Context(), r, statsRequest())
				if err != nil {
					return err
				}
				return a.printMatch(c.Context(), rep.Match, f)
			})
		},
	}
	c.Flags().BoolVar(&f.json, "json", false, "print the statistics as JSON")
	c.Flags().BoolVar(&f.csv, "csv", false, "print each player's totals as CSV, or with --team the team's statistics")
	c.Flags().StringSliceVar(&f.by, "by", nil,
		"split the totals that are shown by a `LIST` of character, map, match_type and side, or by all")
	c.MarkFlagsMutuallyExclusive("json", "csv")
	a.addMatchFlags(c)
	a.addFilterFlags(c)
	return c
}

func (a *app) inColour() bool { return a.colour && os.Getenv("NO_COLOR") == "" }

func (a *app) printMatch(ctx context.Context, m *match.Match, f statsFlags) error {
	if !f.json && !f.csv {
		_, err := io.WriteString(a.stdout, board.Match(m, a.inColour()))
		return err
	}
	var sums stats.Totals
	sums.Add(m)
	totals, err := f.totals(ctx, sums.Rows())
	if err != nil {
		return err
	}
	if f.json {
		return a.printMatchJSON(ctx, m, totals)
	}
	a.warnAbout(m, "")
	return a.printRecords(totals, false)
}

// warnAbout says what a match's figures alone would hide.
func (a *app) warnAbout(m *match.Match, prefix string) {
	if m.NoAnalytics != "" {
		a.warn(prefix + "no statistics: " + m.NoAnalytics)
	}
	for _, c := range m.Checks {
		if c.Passed != nil && !*c.Passed {
			a.warn(fmt.Sprintf("%sfailed check: %s: %s", prefix, c.Check, c.Detail))
		}
	}
}

// printMatchJSON prints what the command json does, without the tables of events,
// and then the splits of the players' and the teams' figures.
func (a *app) printMatchJSON(ctx context.Context, m *match.Match, totals rows.List) error {
	var text []byte
	err := rows.Each(ctx, m, "matches", func(row []table.Cell) {
		text = table.AppendJSON(nil, rows.Table("matches").Columns, row)
		text = text[:len(text)-1] // the object goes on
	})
	for _, name := range []string{"teams", "players", "rounds", "player_rounds", "scoreboard", "checks"} {
		var objects [][]byte
		columns := rows.Table(name).Columns[1:] // after match_id
		err = cmp.Or(err, rows.Each(ctx, m, name, func(row []table.Cell) {
			objects = append(objects, table.AppendJSON(nil, columns, row[1:]))
		}))
		text = fmt.Appendf(text, `,%q:[%s]`, name, bytes.Join(objects, []byte(",")))
	}
	sums, sumsErr := json.Marshal(totals.Objects())
	won, wonErr := json.Marshal(roundsWon(m))
	if err := cmp.Or(err, sumsErr, wonErr); err != nil {
		return err
	}
	text = fmt.Appendf(text, `,"totals":%s,"rounds_won":%s}`, sums, won)
	return a.printJSON(json.RawMessage(text))
}

// teamWins is how many rounds a team won on one side, on one site or for one reason.
type teamWins struct {
	Team   string `json:"team"`
	Split  string `json:"split"`
	Value  string `json:"value"`
	Rounds int    `json:"rounds"`
}

// roundsWon splits each team's wins of started rounds. A round whose side or site
// is not known is missing from that split.
func roundsWon(m *match.Match) []teamWins {
	counts := map[teamWins]int{}
	for _, r := range m.Rounds {
		splits := map[string]string{"side": string(r.WinnerSide), "site": r.Site, "reason": string(r.Reason)}
		for split, value := range splits {
			if r.Winner != "" && value != "" {
				counts[teamWins{Team: r.Winner, Split: split, Value: value}]++
			}
		}
	}
	wins := []teamWins{}
	for w, n := range counts {
		w.Rounds = n
		wins = append(wins, w)
	}
	slices.SortFunc(wins, func(a, b teamWins) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(a.Split, b.Split), cmp.Compare(a.Value, b.Value))
	})
	return wins
}
