package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/transform"
	"github.com/debrief-go/debrief/transform/solve"
)

// solvingFirst makes a command solve the new builds under its paths, if the user did not name it.
func (a *app) solvingFirst(c *cobra.Command) *cobra.Command {
	run := c.RunE
	c.RunE = func(c *cobra.Command, args []string) error {
		if a.solvesOnTheWay {
			a.solveNewBuilds(c.Context(), args)
		}
		return run(c, args)
	}
	return c
}

// solveNewBuilds solves and saves each VALORANT build under paths that is neither built in
// nor saved. What cannot be read is left for the work that follows to report.
func (a *app) solveNewBuilds(ctx context.Context, paths []string) {
	saved, err := a.builds()
	if err != nil {
		return
	}
	// A search fails on a damaged replay, but also on all replays of a build that is scrambled in a new way.
	const mostSearches = 3
	inVain := map[string]int{}
	for source, err := range batch.Find(paths...) {
		if ctx.Err() != nil {
			return
		}
		if err != nil || hasExtension(source.Files[0], ".rec") {
			continue
		}
		r, err := source.Open(replay.Options{})
		if err != nil {
			continue
		}
		branch := r.Info().Build
		if r.Valorant() != nil && isNew(branch, saved) && inVain[branch] < mostSearches {
			a.tell(fmt.Sprintf("%s is from a new build of VALORANT (%s). Solving it...", source.Path, branch))
			found, file, err := a.solve(ctx, source.Path, r, false)
			if errors.Is(err, solve.ErrNoSolution) {
				inVain[branch]++
			}
			if err == nil {
				saved = append(saved, found.Build)
				a.tell("Solved, and saved for next time in " + file)
			} else if ctx.Err() == nil {
				a.warn(fmt.Sprint("not solved: ", err))
			}
		}
		_ = r.Close() // it was only read
	}
}

func isNew(branch string, saved []transform.Build) bool {
	_, builtIn := transform.Lookup(branch)
	return !builtIn && !slices.ContainsFunc(saved, func(b transform.Build) bool { return b.Branch == branch })
}
