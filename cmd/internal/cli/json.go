package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// largestInOnePass is the size of the largest replay whose tracks json keeps in memory, where
// they take about as much as the file. Those of a larger one come from a second pass.
const largestInOnePass = 64 << 20

func newJSONCommand(a *app) *cobra.Command {
	var pretty, headerOnly bool
	var list string
	c := &cobra.Command{
		Use:   "json PATH",
		Short: "Write a whole match as JSON",
		Long: `Write one JSON object with the columns of the table matches, and an array of rows for each
other match table, except Siege's postures and bones, which only export writes.`,
		Example: `  debrief json match.vrf --tables players,rounds,kills -o match.json
  debrief json match.vrf --rate 4 -o match.json`,
		Args: paths(1, 1),
		RunE: func(c *cobra.Command, args []string) error {
			return a.with(args[0], func(r *replay.Replay) error {
				if headerOnly {
					return writeJSON(a.stdout, headerOf(r.Info()), pretty)
				}
				return a.writeMatchJSON(c.Context(), r, list, pretty, r.Info().Size > largestInOnePass)
			})
		},
	}
	c.Flags().BoolVar(&pretty, "pretty", false, "give each key and each row a line")
	c.Flags().BoolVar(&headerOnly, "header", false,
		"write only what the file's header says, without decoding it")
	c.Flags().StringVar(&list, "tables", "match", "write only this `LIST`: names of match tables, separated by commas")
	a.addRateFlag(c, "every sample")
	a.addMatchFlags(c)
	return c
}

func (a *app) writeMatchJSON(ctx context.Context, r *replay.Replay, list string, pretty, twoPasses bool) error {
	tables, err := replay.Select(match.Tables(r.Info().Game), list, false)
	if err != nil {
		if _, unknown := replay.Select(r.Tables(), list, true); unknown == nil {
			return fmt.Errorf("--tables %s: only export writes raw tables, postures and bones", list)
		}
		return err
	}
	samples := slices.ContainsFunc(tables, func(t *table.Table) bool {
		return t.Name == "positions" || t.Name == "entity_positions" || t.Name == "sounds"
	})
	o := match.JSONOptions{Indent: pretty, Tables: tables}
	request := report.Request{Match: true, NoTracks: !samples, Rate: float64(a.rate), Lean: true}
	if samples && twoPasses {
		o.Tracks = func(each func(match.Track) error) error {
			_, err := r.Run(ctx, report.Request{EachTrack: each, Rate: request.Rate, Lean: true})
			if _, damaged := errors.AsType[*report.DamageError](err); damaged && a.salvage {
				return nil // the first pass has warned of it
			}
			return err
		}
		// With EachTrack, the tracks are all that NoTracks leaves out.
		request.NoTracks, request.EachTrack = true, func(match.Track) error { return nil }
	}
	rep, err := a.run(ctx, r, request)
	if err != nil {
		return err
	}
	return rep.Match.WriteJSONContext(ctx, a.stdout, o)
}

// header is the columns of the table matches that need no decoding.
type header struct {
	MatchID    string          `json:"match_id"`
	Game       match.Game      `json:"game"`
	Build      string          `json:"build"`
	Map        string          `json:"map"`
	StartedAt  json.RawMessage `json:"started_at"`
	DurationMs *int64          `json:"duration_ms"`
}

func headerOf(info report.Info) header {
	h := header{MatchID: info.MatchID, Game: info.Game, Build: info.Build, Map: info.Map}
	h.StartedAt = timeOrNull(info.StartedAt).AppendJSON(nil)
	if info.DurationMs > 0 {
		h.DurationMs = &info.DurationMs
	}
	return h
}
