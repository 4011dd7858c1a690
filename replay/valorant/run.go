package valorant

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/replay/valorant/internal/raw"
	"github.com/debrief-go/debrief/replay/valorant/internal/reduce"
)

// run is the state of one call of [Replay.Run].
type run struct {
	*reading
	pass    *pass.Pass
	request report.Request
	started time.Time
	reducer *reduce.Reducer // nil unless a match is wanted

	main, checkpoints *pipeline.Result // the second is nil unless they are decoded
	eventCounts       eventCounts
	skippedChunks     int // of the main stream, before the checkpoint that a glance starts at
}

type eventCounts struct {
	rows, trailingBytes, mismatches int64
	firstMismatch                   string
}

// Run decodes the replay once and produces what the request asks for. If the
// file is cut or corrupt, it writes all rows before the damage and returns both
// a Report and a [report.DamageError]. With any other error there is no Report.
func (r *Replay) Run(ctx context.Context, request report.Request) (*report.Report, error) {
	if _, _, err := r.unscrambler(); err != nil {
		return nil, err // before any sink is made
	}
	replay := pass.Replay{Info: r.Info(), Tables: Tables(), Jobs: r.options.Jobs}
	return pass.Run(ctx, replay, request, func(ps *pass.Pass) (*report.Report, error) {
		reading, err := r.read(&ps.Inputs)
		if err != nil {
			return nil, err
		}
		p := &run{reading: reading, pass: ps, request: request, started: time.Now()}
		return p.decode(ctx)
	})
}

func (p *run) decode(ctx context.Context) (*report.Report, error) {
	if rep, err := p.glance(ctx); rep != nil || err != nil {
		return rep, err
	}
	if err := p.readMain(ctx); err != nil {
		return nil, err
	}
	if err := p.writeEvents(); err != nil {
		return nil, err
	}
	// Checkpoints add nothing to the match, so neither does their damage.
	end := reduce.Ending{
		LastMs: p.main.LastMs, Reached: p.contents.damage == nil && !p.file.Info.Live, Lossless: p.main.Clean(),
	}
	if err := p.readCheckpoints(ctx); err != nil {
		return nil, err
	}
	damage := p.verdict(&p.main.Stream)
	rep := p.report()
	if p.reducer != nil {
		rep.Match = p.reducer.Finish(end)
		if err := p.pass.AddTracks(ctx, rep.Match.Tracks); err != nil {
			return nil, err
		}
	}
	rep.Manifest = p.manifest(rep)
	return rep, damage
}

// wanted returns t if it is to be written, and otherwise nil.
func (p *run) wanted(t *table.Table) *table.Table {
	if !p.pass.Wants(t.Name) {
		return nil
	}
	return t
}

func (p *run) write(u *pipeline.Unit) error {
	for _, b := range u.Batches() {
		if b.Len > 0 {
			if err := p.pass.Sink(b.Table.Name).Write(b); err != nil {
				return err
			}
		}
	}
	return nil
}

func (p *run) readMain(ctx context.Context) (err error) {
	cfg, t := p.config(), raw.Tables()
	cfg.Fields, cfg.Movement = p.wanted(t.Fields), p.wanted(t.Movement)
	cfg.Actors, cfg.Objects = p.wanted(t.Actors), p.wanted(t.Objects)
	if p.pass.WantsMatch() {
		p.startMatch(&cfg)
	}
	cfg.Chunks, cfg.Only = p.contents.before(p.contents.data), p.wantedKinds(&cfg)
	var done int64
	p.main, err = pipeline.Run(ctx, &cfg, func(u *pipeline.Unit) error {
		if p.reducer != nil {
			p.reduce(u)
			if err := p.pass.AddTracks(ctx, p.reducer.TakeTracks()); err != nil {
				return err
			}
		}
		p.pass.Advance(u.Done - done)
		done = u.Done
		return p.write(u)
	})
	return p.absorb(err)
}

func (p *run) writeEvents() error {
	t, n := raw.Tables().Events, &p.eventCounts
	batch, sink := table.NewBatch(t), p.pass.Sink(t.Name)
	for e := range p.events() {
		n.rows++
		n.trailingBytes += int64(e.Trailing)
		if e.Mismatch {
			n.mismatches++
			n.firstMismatch = cmp.Or(n.firstMismatch, fmt.Sprintf(
				"the %d bytes of event %q at %d ms do not have its group's layout", len(e.Data), e.Group, e.Time1))
		}
		if sink == nil {
			continue
		}
		batch.Reset()
		raw.AddEvent(batch, e)
		if err := sink.Write(batch); err != nil {
			return err
		}
	}
	return nil
}

func (p *run) readCheckpoints(ctx context.Context) (err error) {
	if !p.request.Checkpoints && !p.pass.WantsKind(table.Checkpoint) {
		return nil
	}
	cfg, t := p.config(), raw.Tables()
	cfg.Fields, cfg.Actors = p.wanted(t.CheckpointFields), p.wanted(t.CheckpointActors)
	cfg.Objects = p.wanted(t.CheckpointObjects)
	cfg.Chunks = p.contents.before(p.contents.checkpoints)
	p.checkpoints, err = pipeline.Run(ctx, &cfg, p.write)
	return p.absorb(err)
}
