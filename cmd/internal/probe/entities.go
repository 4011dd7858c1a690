package probe

import (
	"context"
	"encoding/hex"
	"io"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// EntitiesOptions choose the entities that [Entities] lists.
type EntitiesOptions struct {
	Components []string // all of which it has, each by its role or its hash
	Player     string
	// Object, if set, asks for the messages of the entity with that id, in a span of
	// seconds. Components and Player then do not apply.
	Object *uint64
	Time   Span
}

// Entities lists the objects of the entity channel, or the messages of one.
func Entities(ctx context.Context, w io.Writer, paths []string, o EntitiesOptions) error {
	if o.Object != nil {
		return messagesOf(ctx, w, paths, *o.Object, o.Time)
	}
	out := newOutput(w, "file", "object", "of", "created", "deleted", "updates", "failed", "size",
		"components", "asset", "player", "slots")
	type life struct {
		*entity.Entity
		created, deleted      string
		updates, failed, size int
	}
	return out.close(each(ctx, out, paths, func(f *file) error {
		var all []*life
		var hud screen
		s, byID := newScene(f), map[uint64]*life{}
		_, err := f.walk(ctx, func(r *rec.Record) (err error) {
			switch r.Channel {
			case rec.HUD:
				_, err = hud.apply(r.Payload)
			case rec.Controller:
				_ = s.control(r) // what does not fit names no owner; Census counts it
			case rec.Entity:
				for m := range s.messages(r) {
					l := byID[m.ID]
					switch {
					case m.Entity == nil:
						continue
					case l == nil || l.Entity != m.Entity:
						l = &life{Entity: m.Entity, created: seconds(r.Time), size: len(m.Bytes)}
						all, byID[m.ID] = append(all, l), l
					case m.Type == entity.Deleted:
						l.deleted = seconds(r.Time)
					case m.Type == entity.Updated:
						l.updates++
					}
					if m.Err != nil {
						l.failed++
					}
				}
			}
			return err
		})
		s.meet(&hud)
		for _, l := range all {
			lacks := func(name string) bool {
				return !slices.ContainsFunc(l.Components, func(h names.Hash) bool {
					return h.Role() == name || h == names.Parse(name)
				})
			}
			player, of := s.owner(l.ID), "round"
			if slices.ContainsFunc(o.Components, lacks) || o.Player != "" && !strings.EqualFold(player, o.Player) {
				continue
			}
			if l.Part {
				of = "map"
			}
			out.row(f.name, objectID(l.ID), of, l.created, l.deleted, number(l.updates), number(l.failed),
				number(l.size), componentsOf(l.Entity), labelled(l.Asset), player, slotsOf(l.Entity))
		}
		return err
	}))
}

// messagesOf lists one entity's messages in a span of seconds, decoded, with the bytes that are not understood.
func messagesOf(ctx context.Context, w io.Writer, paths []string, id uint64, time Span) error {
	out := newOutput(w, "file", "frame", "time", "type", "size", "content", "unread")
	return out.close(each(ctx, out, paths, func(f *file) error {
		s := newScene(f)
		_, err := f.walk(ctx, func(r *rec.Record) error {
			if r.Channel != rec.Entity {
				return nil
			}
			for m := range s.messages(r) {
				if m.ID == id && time.has(r.Time) {
					frame, at := when(r)
					out.row(f.name, frame, at, typeOf(m), number(len(m.Bytes)),
						describe(m), hex.EncodeToString(m.Unread))
				}
			}
			return nil
		})
		return err
	}))
}
