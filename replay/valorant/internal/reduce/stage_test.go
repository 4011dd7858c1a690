package reduce

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
	"github.com/debrief-go/debrief/schema"
)

// stage makes records as the pipeline would, by writing bits and decoding them.
// It hands out handles in order of first use, so none is the game's.
type stage struct {
	now             uint32
	events, records []record.Record
	options         Options
	schema          *decode.Schema
	slots           map[string][]decode.Slot
}

// Go's types stand for wire types: int, uint64, bool, string, float32, float64 and these.
type (
	ref     uint32
	enum    uint8
	fname   string
	ftext   string
	vec     [3]float64
	members []any // names and values in turn
	list    []members
	writer  func(*bitio.Writer)
)

func newStage() *stage {
	return &stage{schema: decode.NewSchema(decode.Options{}), slots: map[string][]decode.Slot{}}
}

func (s *stage) handle(group, name string) uint32 {
	i := slices.IndexFunc(s.slots[group], func(slot decode.Slot) bool { return slot.Name == name })
	if i < 0 {
		i, s.slots[group] = len(s.slots[group]), append(slices.Clone(s.slots[group]), decode.Slot{Name: name})
		s.schema = s.schema.With(decode.Group{Path: group, Slots: s.slots[group]})
	}
	return uint32(i)
}

func (s *stage) fields(group string, m members) (fields []decode.Field) {
	for i := 0; i < len(m); i += 2 {
		fields = append(fields, decode.Field{Handle: s.handle(group, m[i].(string)), Write: func(w *bitio.Writer) { s.write(w, group, m[i+1]) }})
	}
	return fields
}

func (s *stage) write(w *bitio.Writer, group string, v any) {
	switch v := v.(type) {
	case int:
		w.Int32(int32(v))
	case uint64:
		w.Uint64(v)
	case bool:
		w.Bit(v)
	case string:
		w.Text(v)
	case float32:
		w.Float32(v)
	case float64:
		w.Float64(v)
	case ref:
		w.Packed(uint32(v))
	case enum:
		w.Uint8(uint8(v))
	case fname:
		w.Name(1, bitio.Name{Text: string(v)})
	case ftext:
		decode.WriteLocalized(w, "/Game/Table", string(v))
	case vec:
		for _, c := range v {
			w.Float64(c)
		}
	case writer:
		v(w)
	case list: // a nil element is unchanged
		var changed []decode.Element
		for i, m := range v {
			if m != nil {
				changed = append(changed, decode.Element{Index: uint32(i), Fields: s.fields(group, m)})
			}
		}
		decode.WriteArray(w, uint32(len(v)), changed...)
	default:
		panic(fmt.Sprintf("no wire type for %T", v))
	}
}

func (s *stage) add(rec record.Record) {
	rec.TimeMs = s.now
	s.records = append(s.records, rec)
}

// set sends properties of an actor, or with an object, of one of its components.
func (s *stage) set(group string, actor, object ref, m ...any) {
	for _, f := range s.fields(group, m) {
		var w bitio.Writer
		f.Write(&w)
		s.property(group, actor, object, f.Handle, w.Reader())
	}
}

func (s *stage) property(group string, actor, object ref, handle uint32, bits bitio.Reader) {
	var d decode.Decoder
	plan := s.schema.Plan(group)
	d.Property(plan, handle, bits)
	s.add(record.Record{Kind: record.Property, Actor: uint32(actor), Object: uint32(object), Group: group, Name: plan.Name(handle).Text, Handle: handle, Rows: d.Rows, Plan: plan})
}

func (s *stage) call(class string, actor ref, function string, m ...any) {
	var w bitio.Writer
	decode.WriteParameters(&w, s.fields(class+":"+function, m)...)
	s.invoke(class+"_ClassNetCache", actor, s.handle(class+"_ClassNetCache", function), w.Reader())
}

const tagGroup = "NetworkGameplayTagNodeIndex"

func (s *stage) invoke(group string, actor ref, handle uint32, bits bitio.Reader) {
	var d decode.Decoder
	plan, tags := s.schema.Plan(group), new(schema.Group)
	for _, slot := range s.slots[tagGroup] {
		tags.Slots = append(tags.Slots, schema.Slot{Name: slot.Name})
	}
	d.Call(plan, handle, bits)
	rec := record.Record{Kind: record.Call, Actor: uint32(actor), Group: group, Name: plan.Name(handle).Text, Handle: handle, Rows: d.Rows, Plan: plan}
	rec.Tags = tags
	s.add(rec)
}

func (s *stage) open(actor ref, class string, at vec) {
	s.add(record.Record{Kind: record.Open, Actor: uint32(actor), Class: class, Spawn: &netrep.Spawn{Location: at}})
}

func (s *stage) close(actor ref) { s.add(record.Record{Kind: record.Close, Actor: uint32(actor)}) }

func (s *stage) name(guid ref, path string, outer ref) {
	s.add(record.Record{Kind: record.Object, Object: uint32(guid), Path: path, Outer: uint32(outer)})
}

func (s *stage) move(pawn ref, m movement.Move) {
	m.Character, m.Mode = uint32(pawn), walking
	s.add(record.Record{Kind: record.Moves, Moves: []movement.Move{m}})
}

func (s *stage) event(group string, words ...ref) {
	e := &container.Event{}
	e.Group, e.Time1 = group, s.now
	for _, w := range words {
		e.Words = append(e.Words, uint32(w))
	}
	s.events = append(s.events, record.Record{Kind: record.Event, TimeMs: s.now, Event: e})
}

// feed gives a new reducer no more than a lean pass would.
func (s *stage) feed() *Reducer {
	r := New(s.options)
	for _, rec := range slices.Concat(s.events, s.records) {
		if rec.Kind == record.Moves && !r.WantsMoves() {
			continue
		}
		if rec.Kind == record.Moves && !r.WantsWholeMoves() {
			rec.Moves = slices.Clone(rec.Moves)
			for i, m := range rec.Moves {
				rec.Moves[i] = movement.Move{Character: m.Character, X: m.X, Y: m.Y, Z: m.Z}
			}
		}
		r.Add(r.Route(rec.Group, rec.Name), &rec)
	}
	return r
}

func (s *stage) finish() *match.Match { return s.feed().Finish(Ending{s.now, true, true}) }

// match also builds each table alone, so that every scene, however rare in a replay,
// tests what [stepsOf] lists. It panics if a table then differs.
func (s *stage) match() *match.Match {
	whole := s.finish()
	for _, f := range reflect.VisibleFields(reflect.TypeFor[match.Match]()) {
		name := f.Tag.Get("table")
		if _, listed := stepsOf[name]; !listed {
			continue
		}
		alone := *s
		alone.options.Tables = []string{name}
		alone.options.NoTracks = s.options.NoTracks || name != "positions"
		rows := func(m *match.Match) any { return reflect.ValueOf(*m).FieldByIndex(f.Index).Interface() }
		if got, want := rows(alone.finish()), rows(whole); !reflect.DeepEqual(got, want) {
			panic(fmt.Sprintf("%s alone is\n%+v, not\n%+v", name, got, want))
		}
	}
	return whole
}
