package valorant

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/valorant/internal/pipeline"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// Filter chooses records. The zero Filter chooses all.
type Filter struct {
	// Kinds are those to list. If empty they are all, or Property and Call if there are Groups or Names.
	Kinds []Kind
	// Groups, if any, keeps the properties and calls whose Group contains one of them.
	Groups []string
	// Names, if any, keeps the properties and calls whose Name is one of them.
	Names []string
}

func (f Filter) wants(kind Kind) bool {
	if len(f.Kinds) > 0 {
		return slices.Contains(f.Kinds, kind)
	}
	return len(f.Groups)+len(f.Names) == 0 || kind == Property || kind == Call
}

func (f Filter) route(group, name string) uint8 {
	inGroup := slices.ContainsFunc(f.Groups, func(part string) bool { return strings.Contains(group, part) })
	if (inGroup || len(f.Groups) == 0) && (slices.Contains(f.Names, name) || len(f.Names) == 0) {
		return 1
	}
	return 0
}

var errStopped = errors.New("the caller has stopped")

// Records lists the replay's events and then its main stream, in wire order. If
// that fails, the last pair has the error and no record.
func (r *Replay) Records(ctx context.Context) iter.Seq2[*Record, error] {
	return r.RecordsWhere(ctx, Filter{})
}

// RecordsWhere is [Replay.Records] for those that a filter chooses. The others
// are not decoded, and for events alone the main stream is not read, so damage
// in it goes unnoticed.
func (r *Replay) RecordsWhere(ctx context.Context, f Filter) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		var out Record
		err := r.eachRecord(ctx, f, func(rec *record.Record) error {
			if rec.Kind == record.Rewind || !f.wants(Kind(rec.Kind)) {
				return nil
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			out.set(rec)
			if !yield(&out, nil) {
				return errStopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, errStopped) {
			yield(nil, err)
		}
	}
}

// eachRecord passes on the records that a filter chooses, and cheap ones of other kinds.
func (r *Replay) eachRecord(ctx context.Context, f Filter, use func(*record.Record) error) error {
	if _, _, err := r.unscrambler(); err != nil {
		return err
	}
	walk, err := r.read(new(pass.Inputs))
	if err != nil {
		return err
	}
	for e := range walk.events() {
		if err := use(eventRecord(e)); err != nil {
			return err
		}
	}
	cfg := walk.config()
	if slices.ContainsFunc([]Kind{Open, Close, Dormant, Object, Property, Call, Moves}, f.wants) {
		cfg.Chunks = walk.contents.before(walk.contents.data)
	}
	cfg.Route = f.route
	cfg.Only = &pipeline.Kinds{Properties: f.wants(Property), Calls: f.wants(Call), Moves: f.wants(Moves)}
	res, err := pipeline.Run(ctx, &cfg, func(u *pipeline.Unit) error {
		for i := range u.Records {
			if err := use(&u.Records[i]); err != nil {
				return err
			}
		}
		return nil
	})
	if err := walk.absorb(err); err != nil {
		return err
	}
	return walk.verdict(&res.Stream)
}

func eventRecord(e *container.Event) *record.Record {
	return &record.Record{Kind: record.Event, TimeMs: e.Time1, Event: e}
}
