package pass

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/table"
)

const positions = "positions"

// streamed reports whether a table gets its rows during the pass, and not from
// the finished match.
func (p *Pass) streamed(t *table.Table) bool {
	return t.Name == positions || !slices.Contains(match.Tables(p.replay.Info.Game), t)
}

func (p *Pass) createSinks() error {
	for _, t := range p.tables {
		if !p.streamed(t) {
			continue
		}
		sink, err := p.request.Store.Create(t)
		if err != nil {
			return err
		}
		p.sinks[t.Name] = sink
	}
	return nil
}

// Sink returns the sink of a table that is not in the match model, or nil if
// that is not wanted. The pass closes it.
func (p *Pass) Sink(name string) table.Sink { return p.sinks[name] }

// WantsTracks reports whether the game must call [Pass.AddTracks].
func (p *Pass) WantsTracks() bool {
	return p.KeepsTracks() || p.Wants(positions) || p.request.EachTrack != nil
}

// AddTracks hands on the tracks of the next rounds, in order of round and player.
// It is called from one goroutine at a time.
func (p *Pass) AddTracks(ctx context.Context, tracks []match.Track) error {
	if len(tracks) == 0 {
		return nil
	}
	tracks = p.thinned(tracks)
	if p.KeepsTracks() {
		p.tracks = append(p.tracks, tracks...)
	}
	if each := p.request.EachTrack; each != nil {
		for _, t := range tracks {
			if err := each(t); err != nil {
				return err
			}
		}
	}
	sink := p.sinks[positions]
	if sink == nil {
		return nil
	}
	round := match.Match{Header: match.Header{ID: p.replay.Info.MatchID}, Tracks: tracks}
	return round.WriteTables(ctx, openSink{sink}, []*table.Table{{Name: positions, Kind: table.Match}})
}

// openSink is a store of one sink, which stays open.
type openSink struct{ table.Sink }

func (s openSink) Create(*table.Table) (table.Sink, error) { return s, nil }
func (s openSink) Close() error                            { return nil }

// closeSinks starts to close the sinks that are still open.
func (p *Pass) closeSinks() *errgroup.Group {
	g := new(errgroup.Group)
	if p.replay.Jobs == 1 {
		g.SetLimit(1)
	}
	for _, t := range p.tables {
		if sink := p.sinks[t.Name]; sink != nil {
			delete(p.sinks, t.Name)
			g.Go(sink.Close)
		}
	}
	return g
}

// finish writes the match, if there is one, while the other tables write their last rows.
func (p *Pass) finish(ctx context.Context, m *match.Match) error {
	closing := p.closeSinks()
	if p.replay.Jobs == 1 {
		_ = closing.Wait() // its error is returned below
	}
	var err error
	if m != nil {
		if p.request.Amend != nil {
			p.request.Amend(m)
		}
		m.Tracks = p.tracks
		if p.request.Rate > 0 {
			m.RateHz = new(p.request.Rate)
		}
		err = m.WriteTables(ctx, p.request.Store, slices.DeleteFunc(slices.Clone(p.tables), p.streamed))
	}
	return cmp.Or(closing.Wait(), err)
}
