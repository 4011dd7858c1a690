package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/cmd/internal/scrambled"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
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
	blocks, cut, err := scrambled.Blocks(ctx, r.Valorant())
	if err != nil {
		return found, "", err
	}
	if cut != nil {
		a.warn(fmt.Sprintf("%v; using the %d property blocks before that", cut, len(blocks)))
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
