package schema

import (
	"bytes"
	"cmp"
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"github.com/debrief-go/debrief/bitio"
)

// Subject is what a block's header and its channel say the block is about.
type Subject struct {
	Calls     bool // a call block, not a property block
	IsActor   bool
	Actor     uint32 // if IsActor
	Archetype uint32 // if IsActor; 0 if unknown
	Object    uint32 // otherwise
	Class     uint32 // otherwise; 0 if the header has none
}

// Version changes whenever an earlier answer of [Schema.Resolve] may have a
// different label now. Naming a slot does not change it.
func (s *Schema) Version() uint64 { return s.version }

// Resolve returns a block's group and its label, which is the group's path. If
// it finds no group, the label is the best name known for the subject.
func (s *Schema) Resolve(b Subject) (label string, group *Group) {
	q, guid := question{calls: b.Calls}, b.Actor
	if b.IsActor {
		archetype := s.consult(b.Archetype)
		q.archetype, q.pkg, q.name = archetype.Path, s.consult(archetype.Outer).Path, s.consult(b.Actor).Path
	} else {
		guid = cmp.Or(b.Class, b.Object)
		q.name, q.pkg = s.subobjectName(b)
	}
	a := s.answer(q)
	switch {
	case a.group != nil:
		return a.group.Path, a.group.view()
	case a.label != "":
		return a.label, nil
	}
	return "<unknown:" + strconv.FormatUint(uint64(guid), 10) + ">", nil
}

// subobjectName returns the path of a subobject's class, or else its own and its outer's.
func (s *Schema) subobjectName(b Subject) (name, outer string) {
	if class := s.consult(b.Class).Path; class != "" {
		return class, ""
	}
	if object := s.consult(b.Object); object.Path != "" {
		return object.Path, s.consult(object.Outer).Path
	}
	return "", ""
}

// consult looks a GUID up, and notes it if an answer now rests on its absence.
func (s *Schema) consult(guid uint32) bitio.Object {
	o, known := s.objects[guid]
	if guid == 0 {
		return bitio.Object{}
	}
	if !known {
		if len(s.awaited) == maxObjects {
			s.forget()
		}
		s.awaited[guid] = struct{}{}
	}
	return o
}

// search serves actors and subobjects alike: a subobject is an actor without an
// archetype, whose package is its outer.
func (s *Schema) search(q question) answer {
	class := classPath(q.pkg, q.archetype)
	a := answer{label: cmp.Or(q.name, class, q.pkg), group: s.findPath(class, q.calls)}
	if a.group == nil {
		a.group = s.findPath(q.pkg, q.calls)
	}
	if a.group == nil && !strings.HasPrefix(leaf(q.archetype), defaultPrefix) {
		a.group = s.findPath(q.archetype, q.calls)
	}
	if a.group == nil && q.name != "" {
		a.group = s.findName(q.name, q.calls)
	}
	if a.group == nil && q.calls && a.label != "" && isBare(a.label) {
		a.group = s.findStem(a.label)
	}
	return a
}

// keyRoom is enough for a real path, so that keys are built on the stack.
const keyRoom = 256

func suits(e *entry, calls bool) bool { return e != nil && (!calls || e.IsCalls()) }

func (s *Schema) findPath(p string, calls bool) *entry {
	if p == "" {
		return nil
	}
	key := make([]byte, 0, keyRoom)
	for _, way := range spellings(make([]spelling, 0, 3), p) {
		key = way.appendTo(key[:0])
		if e := s.ask(s.byPath, key); suits(e, calls) {
			return e
		}
		if !calls {
			continue
		}
		other, cut := bytes.CutSuffix(key, []byte(callSuffix))
		if !cut {
			other = append(other, callSuffix...)
		}
		if e := s.ask(s.byPath, other); len(other) > 0 && suits(e, calls) {
			return e
		}
	}
	return nil
}

func (s *Schema) findName(p string, calls bool) *entry {
	if e := s.findPath(p, calls); e != nil {
		return e
	}
	// The table outranks a likeness of names: armour's AttachedDamageSection is no AttachedDamageSectionComponent.
	if e := s.findPath(remaps()[remapKey{leaf(p), calls}], calls); e != nil {
		return e
	}
	if e := s.findShort(p, ""); isBare(p) && suits(e, calls) {
		return e
	}
	return nil
}

func (s *Schema) findShort(name, suffix string) *entry {
	key := make([]byte, 0, keyRoom)
	for _, middle := range [...]string{"", "Component", "_C"} {
		way := spelling{name, middle, suffix}
		if e := s.ask(s.byShort, way.appendTo(key)); e != nil {
			return e
		}
	}
	return nil
}

func (s *Schema) findStem(p string) *entry {
	for _, stem := range stems(make([]string, 0, 8), p) {
		if e := s.findShort(stem, callSuffix); e != nil {
			return e
		}
	}
	return nil
}

// remapTable lists the objects whose name does not lead to their class: name,
// kind of block, class path. The first row that matches counts.
//
//go:embed remaps.tsv
var remapTable string

type remapKey struct {
	name  string
	calls bool
}

var remaps = sync.OnceValue(func() map[remapKey]string {
	classes := make(map[remapKey]string)
	_, rows, _ := strings.Cut(remapTable, "\n")
	for row := range strings.Lines(rows) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		key := remapKey{cells[0], cells[1] == "calls"}
		classes[key] = cmp.Or(classes[key], cells[2])
	}
	return classes
})
