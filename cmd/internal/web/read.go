package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/cmd/internal/rows"
	"github.com/debrief-go/debrief/cmd/internal/scrambled"
	"github.com/debrief-go/debrief/export/viewer"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/transform"
	"github.com/debrief-go/debrief/transform/solve"
)

// Reading is what decoding found. Unless it has a Problem, the files "page" and "scoreboard" go with it.
type Reading struct {
	Header
	Naming
	Lineup Lineup  `json:"lineup"`
	Tables []Table `json:"tables"`
	// Problem says why there is nothing to view.
	Problem string `json:"problem"`
	// Damage says where the file is cut, and Saved how much precedes that. The page
	// shows such a match only when it is asked to.
	Damage string `json:"damage"`
	Saved  string `json:"saved"`
	// Lacks says what else is missing, such as a round.
	Lacks string `json:"lacks"`
	// Solved is the build, if it had to be solved.
	Solved string `json:"solved"`
	Copies int    `json:"copies"` // that were left aside
}

// decoded is a match without names.
type decoded struct {
	stamp  string
	best   batch.Choice
	tracks viewer.Tracks
}

// mostRecent is how many matches are kept, so that names reach them without another pass.
const mostRecent = 3

func (d *Decoder) read(ctx context.Context, q Request, names *roster.Roster, host Host) (Reply, error) {
	copies, err := d.copiesOf(ctx, q)
	if err != nil {
		return Reply{}, err
	}
	found, err := d.decode(ctx, copies, host)
	if err != nil {
		return Reply{}, err
	}
	listed := copies.List(found.best, "")
	r := &Reading{Header: headerOf(copies, listed.Info, listed.Path), Copies: listed.Copies}
	if found.best.Report == nil {
		r.Problem = listed.Problem
		return Reply{Reading: r}, nil
	}
	if d.hasSolved(copies.Info.Build) {
		r.Solved = copies.Info.Build
	}
	m := *found.best.Report.Match
	r.Lineup = Lineup{m.ID, m.Players, m.Teams}
	r.Naming = r.Lineup.name(&m, names)
	r.Type, r.Tables = cmp.Or(r.Type, m.Mode), tablesOf(m.Game)

	damage, cut := errors.AsType[*report.DamageError](found.best.Damage)
	if err := viewer.Write(hostFile{host, "page"}, &m, viewer.Options{Tracks: found.tracks}); err != nil {
		r.Problem = err.Error()
		if cut {
			r.Problem = listed.Problem
		}
		return Reply{Reading: r}, nil
	}
	if cut {
		r.Damage, r.Saved = listed.Problem, damage.Saved
	} else {
		r.Lacks = listed.Problem
	}
	var totals stats.Totals
	totals.Add(&m)
	scoreboard, err := rows.Totals(ctx, rows.Usual(totals.Rows()))
	scoreboard.CSV(func(line []byte) { host.Append("scoreboard", line) })
	return Reply{Reading: r}, err
}

// decode reads a match for the list and the viewer at once.
func (d *Decoder) decode(ctx context.Context, copies batch.Copies, host Host) (decoded, error) {
	found := decoded{stamp: stampOf(copies)}
	if i := slices.IndexFunc(d.recent, func(r decoded) bool { return r.stamp == found.stamp }); i >= 0 {
		return d.recent[i], nil
	}
	source, err := d.choose(ctx, copies, host)
	if err != nil {
		return found, err
	}
	copies.Sources = []batch.Source{source}
	request := found.tracks.Request(copies.Info.Game) // whose rows are also all that the totals need
	request.Progress = progress(host)
	found.best, err = copies.Best(ctx, request, d.options())
	if found.best.Report != nil {
		d.recent = slices.Insert(d.recent[:min(len(d.recent), mostRecent-1)], 0, found)
	}
	return found, err
}

// choose returns the recording to decode, once its build is known. Only a choice among copies takes a pass.
func (d *Decoder) choose(ctx context.Context, copies batch.Copies, host Host) (batch.Source, error) {
	if err := d.learnBuild(ctx, copies, host); err != nil || len(copies.Sources) == 1 {
		return copies.Sources[0], err
	}
	request := batch.Outline()
	request.Progress = progress(host)
	best, err := copies.Best(ctx, request, d.options())
	if best.Report == nil {
		return copies.Sources[0], err // which then says why
	}
	return best.Source, err
}

func (d *Decoder) options() batch.Options {
	return batch.Options{Salvage: true, Replay: replay.Options{Builds: d.solved}}
}

func progress(host Host) func(done, total int64) {
	return func(done, total int64) { host.Progress("decoding", float64(done)/float64(max(total, 1))) }
}

func (d *Decoder) hasSolved(branch string) bool {
	return slices.ContainsFunc(d.solved, func(b transform.Build) bool { return b.Branch == branch })
}

// learnBuild solves a VALORANT build that is new, from the first recording that allows it.
func (d *Decoder) learnBuild(ctx context.Context, copies batch.Copies, host Host) (err error) {
	branch := copies.Info.Build
	if _, builtIn := transform.Lookup(branch); builtIn || copies.Info.Game != match.Valorant || d.hasSolved(branch) {
		return nil
	}
	host.Progress("solving", 0)
	for _, source := range copies.Sources {
		var found solve.Result
		found, err = solveFrom(ctx, source, host)
		if err == nil {
			d.solved = append(d.solved, found.Build)
			return nil
		}
	}
	return fmt.Errorf("it is from a build of VALORANT that this page does not know (%s), and solving that failed: %w; "+
		"a longer replay of that build, or a newer debrief, may help", branch, err)
}

func solveFrom(ctx context.Context, source batch.Source, host Host) (solve.Result, error) {
	r, err := source.Open(replay.Options{})
	if err != nil {
		return solve.Result{}, err
	}
	defer func() { _ = r.Close() }() // it was only read
	blocks, _, err := scrambled.Blocks(ctx, r.Valorant())
	if err != nil {
		return solve.Result{}, err
	}
	return solve.Solve(ctx, r.Info().Build, blocks, solve.Options{
		Known:    transform.Builds(),
		Progress: func(_ string, done, total int) { host.Progress("solving", float64(done)/float64(total)) },
	})
}
