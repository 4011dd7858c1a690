package batch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/table"
)

// Encoder writes tables in some file format, from several goroutines at once.
type Encoder interface {
	// Extension is that of the format's files, with its dot.
	Extension() string
	// NewSink returns a sink that writes t to w.
	NewSink(w io.Writer, t *table.Table) (table.Sink, error)
}

// Upgrader is an [Encoder] that can also read the files of earlier versions. With
// it, [Run] gives every table one schema, even where the replays are gone.
// Both methods fail with [errors.ErrUnsupported] for an extension that they do not know.
type Upgrader interface {
	// Upgrade writes to w the rows of old, a dataset's file of t, with the columns that t has now.
	Upgrade(w io.Writer, old *io.SectionReader, extension string, t *table.Table) error
	// Highest returns the greatest value in an integer column of old, or 0.
	Highest(old *io.SectionReader, extension, column string) (int64, error)
}

// Options are the settings of [Run]. The zero value is the default.
type Options struct {
	// Tables are those to write, from [replay.Tables] of either game or both. If
	// it is empty, they are the match tables.
	Tables []*table.Table
	// Replay says how replays are read, and within what Limits. Its Jobs
	// are shared out among them. A match is written again when its Names change.
	Replay replay.Options
	// Rate thins positions, as in report.Request. A dataset keeps the rate that
	// it was created with: 0 means that one, and any other is an error.
	Rate float64
	// Filter picks the matches to write. Others that the dataset has stay as they are.
	Filter Filter
	// Salvage writes what precedes the damage in a replay, which otherwise fails.
	Salvage bool
	// Version names the decoder. Matches that were written under another
	// version are written again.
	Version string
	// Progress, if set, is called with no result once the sources are counted,
	// and then as each one ends, from one goroutine at a time.
	Progress func(Summary, *Result)
}

// Outcome is what became of a source.
type Outcome uint8

// The outcomes.
const (
	Failed    Outcome = iota
	Written           // its match is now in the dataset
	Unchanged         // it was read by an earlier run, and nothing is left to do
	Duplicate         // the dataset has its match from a copy or a more complete recording
	Filtered          // its match does not pass the filter
)

// Result is how one source ended.
type Result struct {
	Source   Source
	Outcome  Outcome
	MatchID  string
	Warnings []string
	// Damage says what was lost of a source that did not fail: blocks, one of
	// its rounds, or with Salvage its end.
	Damage string
	Err    error // why it Failed; it names the file
}

// Summary counts the sources of a run.
type Summary struct {
	Sources   int `json:"replays"` // all that there are to do
	Written   int `json:"written"`
	Unchanged int `json:"unchanged"`
	Duplicate int `json:"duplicate"`
	Failed    int `json:"failed"`
	Damaged   int `json:"damaged"` // of those that did not fail
	Filtered  int `json:"filtered,omitempty"`
}

// Run writes the recordings that [Find] yields for paths into the dataset in
// dir. A Siege round that is named brings the other rounds of its match that are
// in its folder.
//
// A source that fails is counted and reported, and the run goes on. So is a file of
// the dataset that has been cut, unless its replay is there to mend it. An error
// means that the run itself could not: the dataset cannot be written, or ctx
// ended. Either way the dataset is sound, and another run resumes it.
func Run(ctx context.Context, paths []string, dir string, e Encoder, o Options) (Summary, error) {
	if err := pass.CheckRate(o.Rate); err != nil {
		return Summary{}, err
	}
	r := &run{Options: o, encoder: e}
	for range FindWhole(paths...) { //nolint:errcheck // this only counts; the second search reports
		if err := ctx.Err(); err != nil {
			return Summary{}, err
		}
		r.summary.Sources++
	}
	var err error
	r.dataset, err = openDataset(dir)
	if err != nil {
		return r.summary, err
	}
	defer r.dataset.close()
	r.Rate, err = r.dataset.fixRate(o.Rate)
	if err != nil {
		return r.summary, err
	}
	r.plans = plansFor(r.Options, e)
	r.news, err = r.dataset.startNews()
	if err != nil {
		return r.summary, err
	}
	if o.Progress != nil {
		o.Progress(r.summary, nil)
	}

	spoiled, err := r.upgrade(ctx)
	if err == nil {
		err = r.addAll(ctx, paths)
	}
	if err == nil { // or else what failed there before may not have been tried again
		r.news.searched(paths)
		err = r.countSpoiled(ctx, spoiled)
	}
	return r.summary, cmp.Or(err, r.dataset.report(r.news), r.dataset.locked(r.dataset.writeViews))
}

// countSpoiled fails each file of the dataset that could not be upgraded or is not
// as it was written, unless a replay has mended it.
func (r *run) countSpoiled(ctx context.Context, notUpgraded []spoiledFile) error {
	resized, err := r.dataset.audit(ctx)
	counted := map[string]bool{}
	for _, f := range append(notUpgraded, resized...) {
		if !counted[f.path] && f.remains() {
			counted[f.path] = true
			r.count(Result{Source: Source{Path: f.path}, Err: f.err})
		}
	}
	return err
}

type run struct {
	Options
	encoder Encoder
	dataset *dataset
	plans   plans
	present sync.Map // the hashes of the Siege recordings that were found

	mu      sync.Mutex
	summary Summary
	news    *news
	waiting []*job // for all others to end
}

// addAll adds every source. Those that only matter if no better one turns up
// come last, and the best of them first.
func (r *run) addAll(ctx context.Context, paths []string) error {
	jobs := r.Replay.Jobs
	if jobs <= 0 {
		jobs = runtime.GOMAXPROCS(0)
	}
	r.Replay.Jobs = max(1, jobs/max(1, r.summary.Sources))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for s, err := range FindWhole(paths...) {
		if groupCtx.Err() != nil {
			break
		}
		group.Go(func() error { return r.do(groupCtx, &job{Result: Result{Source: s, Err: err}}) })
	}
	err := cmp.Or(group.Wait(), ctx.Err())

	r.Replay.Jobs = jobs
	slices.SortFunc(r.waiting, func(a, b *job) int {
		better := compareBools(b.now.beats(a.now.recording), a.now.beats(b.now.recording))
		return cmp.Or(better, cmp.Compare(a.Source.Path, b.Source.Path))
	})
	for _, j := range r.waiting {
		if err != nil {
			break
		}
		j.last = true
		err = cmp.Or(r.do(ctx, j), ctx.Err())
	}
	return err
}

// do counts a job or puts it off. Its error ends the run.
func (r *run) do(ctx context.Context, j *job) error {
	err := j.Err
	if err == nil {
		err = r.add(ctx, j)
	}
	_, fatal := errors.AsType[datasetError](err)
	switch {
	case fatal:
		return err
	case errors.Is(err, errWait):
		r.mu.Lock()
		defer r.mu.Unlock()
		r.waiting = append(r.waiting, j)
	case err == nil || ctx.Err() == nil:
		j.Err = err
		r.count(j.Result, j.notes...)
	}
	return nil
}

func (r *run) count(result Result, notes ...failure) {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, path := &r.summary, result.Source.Path
	switch {
	case result.Err != nil:
		result.Outcome, result.Damage = Failed, ""
		r.news.add(failure{Path: absolute(path), Cause: cause(path, result.Err)})
	case result.Damage != "":
		s.Damaged++
		r.news.add(failure{Path: absolute(path), Cause: result.Damage, Salvaged: true})
	}
	r.news.add(notes...)
	if result.Outcome == Filtered {
		r.news.passedOver(result.Source)
	} else {
		r.news.tried(result.Source)
	}
	switch result.Outcome {
	case Failed:
		s.Failed++
	case Written:
		s.Written++
	case Unchanged:
		s.Unchanged++
	case Duplicate:
		s.Duplicate++
	case Filtered:
		s.Filtered++
	}
	if r.Progress != nil {
		r.Progress(*s, &result)
	}
}

// cause returns the text of an error without the path that it starts with.
func cause(path string, err error) string { return strings.TrimPrefix(err.Error(), path+": ") }
