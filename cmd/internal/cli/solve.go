package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant"
	"github.com/debrief-go/debrief/transform"
	"github.com/debrief-go/debrief/transform/solve"
)

func newSolveCommand(a *app) *cobra.Command {
	var fromScratch bool
	c := &cobra.Command{
		Use:   "solve FILE",
		Short: "Recover the scrambling of a new VALORANT build from a replay",
		Long: `Recover the scrambling of a new VALORANT build from one replay, prove it on the
replay's property blocks, and save it in the builds file. Every command then
reads replays of that build. If nothing can be proven, nothing is saved.`,
		Args: paths(1, 1),
		RunE: func(c *cobra.Command, args []string) error {
			return a.with(args[0], func(r *replay.Replay) error {
				found, file, err := a.solve(c.Context(), args[0], r, fromScratch)
				if err == nil {
					printLines(a.stdout, solutionLines(found, file))
				}
				return err
			})
		},
	}
	c.Flags().BoolVar(&fromScratch, "from-scratch", false, "search without first trying the known builds")
	return c
}

// solve recovers the build of a replay, and saves it in the file that it returns.
func (a *app) solve(
	ctx context.Context, path string, r *replay.Replay, fromScratch bool,
) (found solve.Result, file string, err error) {
	if r.Valorant() == nil {
		return found, "", fmt.Errorf("%s: not a VALORANT replay, so there is no scrambling to solve", path)
	}
	file, err = a.buildsPath()
	if err != nil {
		return found, "", fmt.Errorf("%w; name a builds file with --builds", err)
	}
	saved, err := a.builds() // before the search, whose result could not be added to a bad file
	if err != nil {
		return found, "", err
	}
	blocks, err := a.propertyBlocks(ctx, r.Valorant())
	if err != nil {
		return found, "", err
	}
	o := solve.Options{Jobs: a.jobs}
	if !fromScratch {
		o.Known = append(transform.Builds(), saved...)
	}
	const steps = 1000
	bar := a.newBar(steps, "solving")
	o.Progress = func(search string, done, total int) {
		if done == 1 {
			bar.Describe("searching " + search)
		}
		_ = bar.Set((done - 1) * steps / total) // a full bar would be finished
	}
	found, err = solve.Solve(ctx, r.Info().Build, blocks, o)
	_ = bar.Finish()
	if err != nil {
		return found, "", fmt.Errorf("%s: %w", path, err)
	}
	return found, file, a.saveBuild(ctx, file, found.Build)
}

// propertyBlocks collects the first of a replay's property blocks, far more than
// a search needs. Damage only shortens the list, as what is found gets proven.
func (a *app) propertyBlocks(ctx context.Context, r *valorant.Replay) ([]solve.Block, error) {
	const maxBlocks, maxBytes = 200_000, 16 << 20
	var blocks []solve.Block
	size := 0
	for b, err := range r.Blocks(ctx) {
		if damage, ok := errors.AsType[*report.DamageError](err); ok && len(blocks) > 0 {
			a.warn(fmt.Sprintf("%v; using the %d property blocks before that", damage, len(blocks)))
			break
		} else if err != nil {
			return nil, err
		}
		blocks = append(blocks, solve.Block{Data: bytes.Clone(b.Raw), Bits: b.Bits, Actor: b.Actor})
		size += len(b.Raw)
		if size >= maxBytes || len(blocks) == maxBlocks {
			break
		}
	}
	return blocks, nil
}

func solutionLines(found solve.Result, file string) []report.Line {
	how := "search"
	if found.SameAs != "" {
		how = "trying known builds: it is scrambled like " + found.SameAs
	}
	passed := found.Exact + found.Tails
	lines := []report.Line{
		{Label: "Branch", Value: found.Build.Branch},
		{Label: "Found by", Value: how},
		{Label: "Addend", Value: found.Build.Addend.String()},
		{Label: "Steps", Value: strings.Join(found.Build.W64, ", ")},
		{Label: "Grammar test", Value: fmt.Sprintf("%.2f%% (%d of %d property blocks pass, %d of them with a tail)",
			100*float64(passed)/float64(found.Blocks), passed, found.Blocks, found.Tails)},
		{Label: "Saved in", Value: file},
	}
	if _, builtIn := transform.Lookup(found.Build.Branch); builtIn {
		const note = "this branch is built in, and commands use the built-in transform"
		lines = append(lines, report.Line{Label: "Note", Value: note})
	}
	return lines
}
