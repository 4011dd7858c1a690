package probe

import (
	"context"
	"encoding/hex"
	"io"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// Filter chooses among the HUD's properties. Its zero value keeps all.
type Filter struct {
	Names, Classes []string // each a name, or a hash as eight hexadecimal digits
	Player         string   // whose seat they are under
}

// keeper returns the filter as a test of a field of an object.
func (f Filter) keeper() func(*hud.Object, names.Hash) bool {
	fields, classes := parseHashes(f.Names), parseHashes(f.Classes)
	return func(o *hud.Object, field names.Hash) bool {
		return fields.keeps(field) && (len(classes) == 0 || o != nil && classes.keeps(o.Class)) &&
			(f.Player == "" || strings.EqualFold(owner(o), f.Player))
	}
}

// PropsOptions choose the operations that [Props] lists.
type PropsOptions struct {
	Filter
	Time    Span // in seconds
	Changes bool // leave out what only restates a value
	// Near, if set, is a property; only what happens at most Within seconds from
	// a change of it to a value that is not empty is listed.
	Near   string
	Within float64
	// At, if set, asks for the whole tree as it is after that many seconds. Only Filter applies to it.
	At *float64
}

// Props lists operations on the HUD, or its properties at one time.
func Props(ctx context.Context, w io.Writer, paths []string, o PropsOptions) error {
	if o.At != nil {
		return tree(ctx, w, paths, *o.At, o.Filter)
	}
	out := newOutput(w, "file", "frame", "time", "object", "class", "path", "player", "name", "value", "bytes")
	keep := o.keeper()
	return out.close(each(ctx, out, paths, func(f *file) error {
		var moments []float64
		if o.Near != "" {
			near := names.Parse(o.Near)
			// Damage ends the second pass at the same place, which reports it.
			_, _ = f.operations(ctx, func(_ *screen, r *rec.Record, op *hud.Op, changed bool) {
				if changed && !r.Snapshot && op.Field == near && len(op.Value) > 0 {
					moments = append(moments, r.Time)
				}
			})
		}
		_, err := f.operations(ctx, func(s *screen, r *rec.Record, op *hud.Op, changed bool) {
			if o.Near != "" {
				i, _ := slices.BinarySearch(moments, r.Time-o.Within)
				if r.Snapshot || i == len(moments) || moments[i] > r.Time+o.Within {
					return
				}
			}
			object := s.Object(op.Object)
			if !o.Time.has(r.Time) || o.Changes && !changed || !keep(object, op.Field) {
				return
			}
			raw := op.Value
			if op.Kind == hud.Unread {
				raw = op.Bytes
			}
			frame, time := when(r)
			out.row(f.name, frame, time, objectID(op.Object), classOf(object), pathOf(object), owner(object),
				opName(op), opValue(op), hex.EncodeToString(raw))
		})
		return err
	}))
}

// operations visits every operation on the HUD, and returns the HUD as it is at the end.
func (f *file) operations(
	ctx context.Context, visit func(s *screen, r *rec.Record, op *hud.Op, changed bool),
) (*screen, error) {
	s := new(screen)
	_, err := f.walk(ctx, func(r *rec.Record) error {
		if r.Channel != rec.HUD {
			return nil
		}
		ops, err := s.apply(r.Payload)
		if err != nil {
			return err
		}
		for op, changed := range ops {
			visit(s, r, op, changed)
		}
		return nil
	})
	return s, err
}

// tree lists the properties that the HUD has at a time, in seconds.
func tree(ctx context.Context, w io.Writer, paths []string, at float64, filter Filter) error {
	out := newOutput(w, "file", "object", "class", "path", "player", "name", "value", "bytes")
	keep := filter.keeper()
	return out.close(each(ctx, out, paths, func(f *file) error {
		var s screen
		_, err := f.walk(ctx, func(r *rec.Record) (err error) {
			if r.Channel == rec.HUD && r.Time <= at {
				_, err = s.apply(r.Payload)
			}
			return err
		})
		seen := map[*hud.Object]bool{nil: true}
		var list func(o *hud.Object, path string, depth int)
		list = func(o *hud.Object, path string, depth int) {
			if seen[o] || depth > maxDepth {
				return
			}
			seen[o] = true
			for field := range o.Fields() {
				for i := -1; keep(o, field) && i < maxElements; i++ {
					value := o.Value(field)
					if i >= 0 {
						value = o.Element(field, i)
					}
					if value != nil {
						out.row(f.name, objectID(o.ID), classOf(o), path, owner(o),
							fieldName(field, i), reading(value), hex.EncodeToString(value))
					}
				}
			}
			for field := range o.Fields() {
				list(o.Child(field), path+"/"+field.String(), depth+1)
				for i, child := range o.List(field) {
					list(child, path+"/"+fieldName(field, i), depth+1)
				}
			}
		}
		for section := range maxSections {
			list(s.Root(section), classOf(s.Root(section)), 0)
		}
		return err
	}))
}

// A payload counts its sections in a byte, and so does a text its arguments,
// which take two elements each after the first two.
const (
	maxSections = 256
	maxElements = 2 + 2*255
)
