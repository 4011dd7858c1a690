package cli

import (
	"cmp"
	"strings"
	"time"

	"github.com/debrief-go/debrief/cmd/internal/output"
	"github.com/debrief-go/debrief/cmd/internal/rows"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/replay/table"
)

func matchRecords(matches []batch.Listing) rows.List {
	r := rows.List{Columns: []string{
		"started_at", "game", "map", "match_type", "team_a", "score_a", "team_b", "score_b", "duration_ms", "path",
		"match_id", "copies", "complete", "problem",
	}}
	for _, m := range matches {
		var teams [2]match.Team
		copy(teams[:], m.Teams)
		row := []table.Cell{
			timeOrNull(m.StartedAt), rows.TextOrNull(string(m.Game)), rows.TextOrNull(m.Map),
			rows.TextOrNull(m.MatchType),
		}
		for _, t := range teams {
			score := table.Cell{Null: true}
			if t.Score != nil {
				score = rows.Integer(int64(*t.Score))
			}
			row = append(row, rows.TextOrNull(cmp.Or(t.Name, t.Team)), score)
		}
		duration, complete := rows.Integer(m.DurationMs), table.Cell{Type: table.Bool}
		duration.Null, complete.Null = m.DurationMs <= 0, m.Complete == nil
		if m.Complete != nil && *m.Complete {
			complete.Bits = 1
		}
		r.Rows = append(r.Rows, append(row, duration, rows.TextOrNull(m.Path), rows.TextOrNull(m.MatchID),
			rows.Integer(int64(m.Copies)), complete, rows.TextOrNull(m.Problem)))
	}
	return r
}

func playerRecords(players []roster.Seen) rows.List {
	r := rows.List{Columns: []string{
		"player_id", "name", "team", "game", "matches", "characters", "usual_teammates", "last_played", "last_map",
	}}
	for _, p := range players {
		r.Rows = append(r.Rows, []table.Cell{
			rows.TextOrNull(p.PlayerID), rows.TextOrNull(p.Name), rows.TextOrNull(p.Team),
			rows.TextOrNull(string(p.Game)), rows.Integer(int64(p.Matches)),
			rows.TextOrNull(strings.Join(p.Characters, ", ")),
			rows.TextOrNull(strings.Join(p.Teammates, ", ")), timeOrNull(p.LastPlayed), rows.TextOrNull(p.LastMap),
		})
	}
	return r
}

func timeOrNull(t time.Time) table.Cell {
	return table.Cell{Type: table.Timestamp, Null: t.IsZero(), Bits: uint64(t.UnixMilli())}
}

// printRecords prints an array of objects, or else CSV.
func (a *app) printRecords(r rows.List, asJSON bool) error {
	if asJSON {
		return a.printJSON(r.Objects())
	}
	r.CSV(func(line []byte) {
		if a.terminal { // CSV has no escapes, so a file gets the text as it is
			line = []byte(output.Plain(string(line[:len(line)-1])) + "\n")
		}
		_, _ = a.stdout.Write(line) // standard output keeps its error for Main
	})
	return nil
}
