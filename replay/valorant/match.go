package valorant

import (
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/replay/valorant/internal/reduce"
)

// startMatch makes the reducer, gives it the events, and routes the records of a pass to it.
func (p *run) startMatch(cfg *pipeline.Config) {
	reducer := p.newReducer()
	for e := range p.events() {
		reducer.Add(0, eventRecord(e))
	}
	p.reducer = reducer
	cfg.Route = func(group, name string) uint8 { return uint8(reducer.Route(group, name)) }
}

// reduce gives the records of a unit to the reducer.
func (p *run) reduce(u *pipeline.Unit) {
	for i := range u.Records {
		p.reducer.Add(reduce.Kind(u.Routes[i]), &u.Records[i])
	}
}

func (p *run) newReducer() *reduce.Reducer {
	info := p.Info()
	header := match.Header{ID: info.MatchID, Build: info.Build, MapID: p.mapPath()}
	if !info.StartedAt.IsZero() {
		header.StartedAt = &info.StartedAt
	}
	if info.DurationMs > 0 { // a recording that was never finished has none
		header.DurationMs = &info.DurationMs
	}
	return reduce.New(reduce.Options{
		Header: header, GameData: p.file.Header.GameData, Tables: p.matchTables(),
		NoTracks: !p.pass.WantsTracks(), LendTracks: !p.pass.KeepsTracks(),
		Stats: stats.Options{TradeWindow: p.options.TradeWindow, KAST: p.options.KAST},
	})
}
