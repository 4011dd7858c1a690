package schema

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/bitio"
)

// The errors that an error from this package wraps.
var (
	ErrConflict = errors.New("inconsistent schema")
	ErrLimit    = errors.New("over the limit")
)

const (
	maxGroups  = 4096
	maxSlots   = 1 << 20
	maxObjects = 1 << 20
	maxName    = 1024      // bytes in a group's path, a slot's name or an object's path
	maxText    = 256 << 20 // bytes in all of those
	// maxChurn bounds the slots and groups that changes make us copy or index
	// again, which a few bytes can otherwise demand without end.
	maxChurn = 1 << 26
)

// Slot is a field of a group. One that the replay has not named has no Name.
type Slot struct {
	Name     string
	Checksum uint32
}

// Group is a group as it stood at one time. It never changes.
type Group struct {
	Path  string
	Index uint32
	Slots []Slot // by handle; its length is the group's capacity
}

// IsCalls reports whether the group's slots are functions.
func (g *Group) IsCalls() bool { return strings.HasSuffix(g.Path, callSuffix) }

// entry is a group over time.
type entry struct {
	*Group
	shared  bool // Group has been handed out, so a change must copy it
	changed bool // it is listed in Schema.changed
}

func (e *entry) view() *Group {
	e.shared = true
	return e.Group
}

// Schema holds the groups and the object cache of one stream.
type Schema struct {
	groups  []*entry
	byIndex map[uint32]*entry
	byPath  map[string]*entry
	byShort map[string]*entry // nil for a name that several groups share
	changed []*entry
	renamed bool

	objects map[uint32]bitio.Object
	awaited map[uint32]struct{} // GUIDs that Resolve asked for in vain
	answers answers
	version uint64

	slots, text, churn int
	err                error
}

// New returns an empty Schema.
func New() *Schema {
	return &Schema{
		byIndex: make(map[uint32]*entry),
		byPath:  make(map[string]*entry),
		byShort: make(map[string]*entry),
		objects: make(map[uint32]bitio.Object),
		awaited: make(map[uint32]struct{}),
		answers: newAnswers(),
	}
}

// Err returns the first error of [Schema.Declare], [Schema.Fill] or
// [Schema.Record]. The call that caused it had no effect.
func (s *Schema) Err() error { return s.err }

func (s *Schema) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// within reports whether n is within a limit, and fails if not.
func (s *Schema) within(what string, n, limit int) bool {
	if n > limit {
		s.fail(fmt.Errorf("%d %s are %w of %d", n, what, ErrLimit, limit))
	}
	return n <= limit
}

// admit charges a new name to the limits on text.
func (s *Schema) admit(name string) bool {
	s.text += len(name)
	return s.within("bytes in a name", len(name), maxName) && s.within("bytes of names", s.text, maxText)
}

// Rewritten returns how many slots and groups changes have made the Schema copy
// or index so far. One Schema has its own limit on that; a reader of many, as of
// a file's checkpoints, should bound their sum.
func (s *Schema) Rewritten() int { return s.churn }

func (s *Schema) spend(work int) bool {
	s.churn += work
	return s.within("slots rewritten by changes to the schema", s.churn, maxChurn)
}

// edit makes e's Group safe to change.
func (s *Schema) edit(e *entry) bool {
	if e.shared {
		if !s.spend(len(e.Slots) + len(s.groups)) {
			return false
		}
		e.Group, e.shared = &Group{e.Path, e.Index, slices.Clone(e.Slots)}, false
	}
	if !e.changed {
		e.changed = true
		s.changed = append(s.changed, e)
	}
	return true
}

// Declare adds a group of the given capacity, or restates a known one.
func (s *Schema) Declare(index uint32, path string, capacity int) {
	named, e := s.byPath[path], s.byIndex[index]
	switch {
	case path == "":
		s.fail(fmt.Errorf("%w: group %d has no path", ErrConflict, index))
		return
	case named != nil && e != nil && named != e:
		s.fail(fmt.Errorf("%w: group %d is %q, and is declared again as %q, which is group %d",
			ErrConflict, index, e.Path, path, named.Index))
		return
	case named != nil && named.Path == path && named.Index == index && capacity <= len(named.Slots):
		return
	case !s.admit(path) || !s.within("slots", s.slots+capacity, maxSlots):
		return
	case named != nil:
		e = named
	case e == nil:
		if !s.within("groups", len(s.groups)+1, maxGroups) {
			return
		}
		e = &entry{Group: &Group{Path: path, Index: index}}
		s.groups = append(s.groups, e)
		s.index(e)
	}
	moved := e.Path != path || e.Index != index
	if moved && !s.spend(s.indexCost()) || !s.spend(4*capacity) || !s.edit(e) {
		return
	}
	s.slots -= len(e.Slots)
	if named == nil {
		e.Slots = nil // a reused index keeps none of the old names
	}
	e.Slots = append(e.Slots, make([]Slot, max(capacity-len(e.Slots), 0))...)
	s.slots += len(e.Slots)
	if moved {
		e.Path, e.Index, s.renamed = path, index, true
		s.dropAnswers()
		s.reindex()
	}
}

func (s *Schema) index(e *entry) {
	s.byIndex[e.Index] = e
	for _, way := range spellings(nil, e.Path) {
		s.enter(s.byPath, string(way.appendTo(nil)), e)
	}
	if short := shortName(e.Path); short != "" {
		if _, taken := s.byShort[short]; taken {
			e = nil
		}
		s.enter(s.byShort, short, e)
	}
}

// indexCost is what reindex costs, in the time of copying a slot.
func (s *Schema) indexCost() (cost int) {
	for _, e := range s.groups {
		cost += 64 + len(e.Path)/2
	}
	return cost
}

func (s *Schema) reindex() {
	clear(s.byIndex)
	clear(s.byPath)
	clear(s.byShort)
	for _, e := range s.groups {
		s.index(e)
	}
}

// Fill names a slot of a declared group. It reports false for a slot that it
// did not take, as it does for a handle beyond the capacity, which is no error.
func (s *Schema) Fill(index, handle uint32, slot Slot) bool {
	e := s.byIndex[index]
	switch {
	case e == nil:
		s.fail(fmt.Errorf("%w: a field of group %d, which was not declared", ErrConflict, index))
		return false
	case uint64(handle) >= uint64(len(e.Slots)):
		return false
	case e.Slots[handle] == slot:
		return true
	case !s.admit(slot.Name) || !s.edit(e):
		return false
	}
	e.Slots[handle] = slot
	return true
}

// Groups returns the groups in order of first declaration.
func (s *Schema) Groups() []*Group {
	groups := make([]*Group, len(s.groups))
	for i, e := range s.groups {
		groups[i] = e.view()
	}
	return groups
}

// Group returns the group with a path, in any of its spellings, or nil.
func (s *Schema) Group(path string) *Group {
	if e := s.byPath[path]; e != nil {
		return e.view()
	}
	return nil
}

// Changes returns the groups that have changed since the last call, and whether
// any of them took the place of another path.
func (s *Schema) Changes() (changed []*Group, renamed bool) {
	for _, e := range s.changed {
		e.changed = false
		changed = append(changed, e.view())
	}
	renamed = s.renamed
	s.changed, s.renamed = s.changed[:0], false
	return changed, renamed
}
