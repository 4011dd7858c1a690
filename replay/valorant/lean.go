package valorant

import (
	"context"
	"slices"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/replay/valorant/internal/reduce"
)

// matchTables returns the names of the match's tables that must be built, or nil for all.
func (p *run) matchTables() []string {
	if !p.request.Lean || p.request.Match {
		return nil
	}
	names := []string{}
	for _, t := range match.Tables(match.Valorant) {
		if p.pass.WantsRows(t.Name) || t.Name == "positions" && p.pass.WantsTracks() {
			names = append(names, t.Name)
		}
	}
	return names
}

// wantedKinds returns the records that a pass must decode, or nil for all.
func (p *run) wantedKinds(cfg *pipeline.Config) *pipeline.Kinds {
	if !p.request.Lean || cfg.Fields != nil || p.pass.Wants("matches") || p.pass.Wants("checks") {
		return nil
	}
	wholeMoves := cfg.Movement != nil || p.reducer != nil && p.reducer.WantsWholeMoves()
	return &pipeline.Kinds{
		Properties:     true, // for the manifest's players, if nothing else
		Calls:          p.reducer != nil,
		Moves:          wholeMoves || p.reducer != nil && p.reducer.WantsMoves(),
		PositionsAlone: !wholeMoves,
		EveryBlock:     p.pass.WantsRows("matches") || p.pass.WantsRows("checks"),
		BitsAlone:      func(route uint8) bool { return reduce.Kind(route).BitsAlone() },
	}
}

// wantsOnlyResult reports whether the request is for no more than the teams and the players.
func (p *run) wantsOnlyResult() bool {
	r := &p.request
	isMore := func(name string) bool { return name != "teams" && name != "players" }
	return r.Lean && len(r.Rows) > 0 && !slices.ContainsFunc(r.Rows, isMore) &&
		len(r.Tables) == 0 && !r.Match && !r.Checkpoints && r.EachTrack == nil
}

// glance reads the last checkpoint, which restates the results and the players, and the
// stream after it. Wherever that may differ from reading the whole stream, as at any sign
// of damage, it returns no report and no error.
func (p *run) glance(ctx context.Context) (*report.Report, error) {
	c := p.contents
	if !p.wantsOnlyResult() || len(c.checkpoints) == 0 || p.file.Info.Live {
		return nil, nil
	}
	last := c.checkpoints[len(c.checkpoints)-1]
	skipped := slices.IndexFunc(c.data, func(k container.Chunk) bool { return k.Offset > last.Offset })
	cfg := p.config()
	p.startMatch(&cfg) // which reads the events, and may find them damaged
	if skipped < 0 || c.damage != nil {
		return nil, nil
	}
	cfg.Chunks, cfg.Only = append([]container.Chunk{last}, c.data[skipped:]...), p.wantedKinds(&cfg)
	res, err := pipeline.Run(ctx, &cfg, func(u *pipeline.Unit) error {
		p.reduce(u)
		return nil
	})
	if err != nil || !res.Clean() {
		return nil, ctx.Err()
	}
	m := p.reducer.Result()
	if m == nil {
		return nil, nil
	}
	p.main, p.skippedChunks = res, skipped
	rep := p.report()
	rep.Match, rep.Manifest = m, p.manifest(rep)
	return rep, nil
}
