package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
)

type batchFlags struct {
	out, tables       string
	checkpoints, json bool
}

func newBatchCommand(a *app) *cobra.Command {
	var f batchFlags
	c := &cobra.Command{
		Use:   "batch PATH... --out LAKE",
		Short: "Write folders of replays as one Parquet dataset",
		Long: `Write every replay in or under each PATH, of either game, to LAKE/<table>/<game>/<match>.parquet.

A match is written once, from its most complete recording, and running again does
only new or changed work. A bad file does not stop the run: it is listed here and
in LAKE/_report.json, and the exit status is then 1.`,
		Example: "  debrief batch replays --out lake\n  duckdb -init lake/views.sql -c \"FROM kills\"",
		Args:    paths(1, 0),
		RunE: func(c *cobra.Command, args []string) error {
			if f.out == "" {
				return errors.New("--out LAKE is required")
			}
			return a.batch(c, args, f)
		},
	}
	c.Flags().StringVarP(&f.out, "out", "o", "", "write to the folder `LAKE`")
	c.Flags().StringVar(&f.tables, "tables", "match",
		"write this `LIST`: names of tables, raw, match or all, separated by commas")
	c.Flags().BoolVar(&f.checkpoints, "checkpoints", false,
		"also write VALORANT's checkpoint tables, beside the raw tables that they restate")
	c.Flags().BoolVar(&f.json, "json", false, "print the counts as JSON")
	a.addRateFlag(c, "the dataset's rate, or in a new one every sample")
	a.addMatchFlags(c)
	a.addFilterFlags(c)
	cobra.CheckErr(c.MarkFlagDirname("out"))
	return a.redirect(c, c.Flags().String("counts", "", "write the counts to `FILE` (default: standard output)"))
}

func (a *app) batch(c *cobra.Command, paths []string, f batchFlags) error {
	encoder, err := newEncoder(a.jobs)
	if err != nil {
		return err
	}
	o := batch.Options{Filter: a.filter, Salvage: a.salvage, Version: a.version(), Rate: float64(a.rate)}
	o.Replay, err = a.options()
	if err != nil {
		return err
	}
	all := slices.Concat(replay.Tables(match.Valorant), replay.Tables(match.Siege))
	o.Tables, err = replay.Select(all, f.tables, f.checkpoints)
	if err != nil {
		return err
	}
	a.warnOfPacked(paths)
	bar := a.newBar(1, "", progressbar.OptionShowCount(), progressbar.OptionShowIts(),
		progressbar.OptionSetItsString("replays"))
	o.Progress = func(s batch.Summary, r *batch.Result) {
		if r == nil {
			bar.ChangeMax(max(s.Sources, 1))
			return
		}
		if r.Err != nil || r.Damage != "" || len(r.Warnings) > 0 {
			_ = bar.Clear()
			a.printTrouble(r)
		}
		_ = bar.Add(1)
	}
	collector.Tune(growthInBatch)
	s, err := batch.Run(c.Context(), paths, f.out, encoder, o)
	_ = bar.Finish()
	switch {
	case err != nil:
		return err
	case f.json:
		err = a.printJSON(s)
	default:
		lines := []report.Line{
			{Label: "Replays", Value: fmt.Sprint(s.Sources)},
			{Label: "Written", Value: fmt.Sprint(s.Written)},
			{Label: "Unchanged", Value: fmt.Sprint(s.Unchanged)},
			{Label: "Duplicates", Value: fmt.Sprint(s.Duplicate)},
			{Label: "Failed", Value: fmt.Sprint(s.Failed)},
			{Label: "Read in part", Value: fmt.Sprint(s.Damaged)},
		}
		if !a.filter.IsZero() {
			lines = append(lines, report.Line{Label: "Filtered out", Value: fmt.Sprint(s.Filtered)})
		}
		printLines(a.stdout, lines)
	}
	switch {
	case err != nil:
		return err
	case s.Sources == 0:
		return errNoReplays(paths)
	case s.Failed > 0, s.Damaged > 0 && !a.salvage:
		return status(1)
	}
	return nil
}

func (a *app) printTrouble(r *batch.Result) {
	for _, w := range r.Warnings {
		a.warn(r.Source.Path + ": " + strings.TrimPrefix(w, r.Source.Path+": "))
	}
	if r.Damage != "" {
		a.warn(r.Source.Path + ": read in part: " + r.Damage)
	}
	if r.Err != nil {
		a.printError(a.hinted(r.Err).Error())
	}
}
