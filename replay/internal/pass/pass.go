// Package pass is what one pass over a replay does in either game: it checks
// the request, says what is wanted, owns the sinks, adds up progress, and tells
// a failure to read from damage. A game gives [Run] a function that decodes.
package pass

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// Replay is what a pass needs to know of a replay.
type Replay struct {
	Info   report.Info
	Tables []*table.Table // all that it can fill
	Jobs   int            // as in the options
}

// Pass is one pass in progress.
type Pass struct {
	// Inputs watches the files that the game reads.
	Inputs

	replay  Replay
	request report.Request
	tables  []*table.Table // those asked for, each once, as the replay declares them
	sinks   map[string]table.Sink
	tracks  []match.Track // kept for the report's match

	thinning Thinning

	progress sync.Mutex
	done     int64
}

// Run checks the request, calls decode, and then writes the match of decode's
// report and closes every sink.
//
// decode returns a report alone, a report and a [report.DamageError], or another
// error alone. So does Run, except that a failure of a watched input is the error
// whatever decode made of it.
func Run(ctx context.Context, r Replay, request report.Request,
	decode func(*Pass) (*report.Report, error),
) (*report.Report, error) {
	p := &Pass{replay: r, request: request, sinks: map[string]table.Sink{}}
	p.thinning.RateHz = request.Rate
	if err := p.check(); err != nil {
		return nil, err
	}
	defer func() { _ = p.closeSinks().Wait() }() // has work to do only after another error
	if err := p.createSinks(); err != nil {
		return nil, err
	}
	rep, damage := decode(p)
	if err := p.Failure(); err != nil {
		return nil, err
	}
	if rep == nil {
		return nil, damage
	}
	if err := p.finish(ctx, rep.Match); err != nil {
		return nil, err
	}
	p.Advance(r.Info.Size)
	return rep, damage
}

func (p *Pass) check() error {
	if len(p.request.Tables) > 0 && p.request.Store == nil {
		return errors.New("the request has Tables but no Store to write them to")
	}
	for _, t := range p.request.Tables {
		if t == nil {
			return errors.New("the request has a nil table")
		}
		i := slices.IndexFunc(p.replay.Tables, func(own *table.Table) bool {
			return own.Name == t.Name && slices.Equal(own.Columns, t.Columns)
		})
		if i < 0 {
			return fmt.Errorf("table %q is not one of this %s replay's", t.Name, p.replay.Info.Game)
		}
		if !p.Wants(t.Name) {
			p.tables = append(p.tables, p.replay.Tables[i])
		}
	}
	for _, name := range p.request.Rows {
		named := func(t *table.Table) bool { return t.Name == name }
		if !slices.ContainsFunc(slices.Concat(match.Tables(match.Valorant), match.Tables(match.Siege)), named) {
			return fmt.Errorf("a match has no table %q", name)
		}
	}
	return CheckRate(p.request.Rate)
}

// Wants reports whether a table is to be written.
func (p *Pass) Wants(name string) bool {
	return slices.ContainsFunc(p.tables, func(t *table.Table) bool { return t.Name == name })
}

// WantsKind reports whether any table of a kind is to be written.
func (p *Pass) WantsKind(kind table.Kind) bool {
	return slices.ContainsFunc(p.tables, func(t *table.Table) bool { return t.Kind == kind })
}

// WantsMatch reports whether the report must have a match.
func (p *Pass) WantsMatch() bool {
	return p.request.Match || len(p.request.Rows) > 0 || p.request.EachTrack != nil || p.WantsKind(table.Match)
}

// WantsRows reports whether the match must have the rows of a table: they are
// to be written, or the caller asks for them or for the whole match.
func (p *Pass) WantsRows(name string) bool { return p.request.Match || p.asksByName(name) }

func (p *Pass) asksByName(name string) bool {
	return p.Wants(name) || slices.Contains(p.request.Rows, name)
}

// WantsSamples is WantsRows for a large table that NoTracks leaves out along with
// the tracks. A caller who takes the tracks one by one is to miss nothing.
func (p *Pass) WantsSamples(name string) bool {
	return p.KeepsTracks() || p.request.Match && p.request.EachTrack != nil || p.asksByName(name)
}

// KeepsTracks reports whether the tracks stay in the match. If not, [Pass.AddTracks] only borrows them.
func (p *Pass) KeepsTracks() bool {
	return p.request.Match && !p.request.NoTracks || slices.Contains(p.request.Rows, positions)
}

// Advance says that n more of the replay's bytes are done. Any goroutine may call it.
func (p *Pass) Advance(n int64) {
	if p.request.Progress == nil {
		return
	}
	p.progress.Lock()
	defer p.progress.Unlock()
	total := p.replay.Info.Size
	p.done = min(p.done+max(n, 0), total)
	p.request.Progress(p.done, total)
}
