package decode

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

const (
	maxNames     = 1 << 16 // interned in one family of schemas
	maxNameBytes = 8 << 20 // in all of them
	childBits    = 14      // a match derives about half as many names as these can number
	sharedIndex  = 256     // names with a higher index are not interned
	maxSegment   = 256     // bytes of one slot's name that a longer name repeats
)

// Name is an immutable string that rows share. All the schemas that descend
// from one [NewSchema] give one text the same Name, if that has an ID.
type Name struct {
	Text string
	// ID is small and unique to Text, so that it can index a slice. It depends
	// on which goroutine met the name first, so it must not reach any output.
	// It is 0 for a name with a high index, and once a hostile replay has used
	// up the names.
	ID uint32

	// Stem is Text without indexes and without the suffix that Blueprint gives
	// a struct's members: "Casts.Slot" for "Casts[2].Slot_12_22D5…". A name with
	// neither is its own Stem.
	Stem *Name
	// Member is the last part of Stem: "Slot".
	Member string
	// Index holds the indexes in Text, outermost first.
	Index []int
}

// String returns Text, or "" for a nil Name.
func (n *Name) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// names interns [Name] values.
type names struct {
	mu     sync.Mutex
	byText map[string]*Name
	bytes  int

	// children spares building and hashing the text of a derived name. Each key has
	// one place, which it takes from any other.
	children [1 << childBits]atomic.Pointer[child]
}

func (t *names) intern(text string) *Name {
	t.mu.Lock()
	defer t.mu.Unlock()
	if n := t.byText[text]; n != nil {
		return n
	}
	n := t.add(text)
	if stem, index := splitName(text); stem != text {
		n.Stem = t.byText[stem]
		if n.Stem == nil {
			n.Stem = t.add(stem)
		}
		n.Member, n.Index = n.Stem.Member, index
	}
	return n
}

func (t *names) add(text string) *Name {
	n := &Name{Text: text, Member: text[strings.LastIndexByte(text, '.')+1:]}
	n.Stem = n
	if len(t.byText) < maxNames && t.bytes+len(text) <= maxNameBytes {
		t.bytes += len(text)
		t.byText[text] = n
		n.ID = uint32(len(t.byText))
	}
	return n
}

// splitName takes the indexes and the Blueprint suffix out of a name.
func splitName(text string) (stem string, index []int) {
	for {
		before, rest, opened := strings.Cut(text, "[")
		digits, after, closed := strings.Cut(rest, "]")
		if !opened || !closed || len(index) > maxDepth {
			break
		}
		i, err := strconv.Atoi(digits)
		if err != nil {
			break
		}
		stem, text, index = stem+before, after, append(index, i)
	}
	return stem + trimBlueprint(text), index
}

// trimBlueprint removes a final "_<digits>_<32 hex digits>".
func trimBlueprint(name string) string {
	at := len(name) - 33
	if at < 0 || name[at] != '_' || strings.Trim(name[at+1:], "0123456789ABCDEFabcdef") != "" {
		return name
	}
	if base := strings.TrimRight(name[:at], "0123456789"); len(base) < at && strings.HasSuffix(base, "_") {
		return base[:len(base)-1]
	}
	return name
}

// childKey is what a derived name is made of: parent[index].member, where
// either part may be absent, and a member without a name is "_h" + handle.
type childKey struct {
	parent, member *Name
	index          int32
	handle         uint32
	form           childForm
}

type child struct {
	key  childKey
	name *Name
}

func (k *childKey) place() uint32 {
	const mix = 0x9e3779b9 // 2³²/φ
	member := k.handle
	if k.member != nil {
		member = k.member.ID
	}
	return ((k.parent.ID*mix+uint32(k.index))*mix + member) * mix >> (32 - childBits)
}

func (k *childKey) text() string {
	text := append(make([]byte, 0, 256), k.parent.Text...)
	if k.form&withIndex != 0 {
		text = append(strconv.AppendInt(append(text, '['), int64(k.index), 10), ']')
	}
	switch {
	case k.form&withMember != 0:
		text = append(append(text, '.'), k.member.Text...)
	case k.form&withHandle != 0:
		text = appendKeyed(text, "._h", k.handle)
	}
	return string(text)
}

type childForm uint8

const (
	withIndex childForm = 1 << iota
	withMember
	withHandle
)

// child returns a derived name, building its text only the first time.
func (p *Plan) child(key childKey) *Name {
	known := &p.family.names.children[key.place()]
	if c := known.Load(); c != nil && c.key == key {
		return c.name
	}
	text := key.text()
	if uint32(key.index) >= sharedIndex {
		// The ids of a fast array's items rise without end, and few are met twice.
		bare := childKey{parent: key.parent.Stem, member: key.member, handle: key.handle, form: key.form &^ withIndex}
		stem, index := p.child(bare).Stem, append(slices.Clip(key.parent.Index), int(key.index))
		return &Name{Text: text, Stem: stem, Member: stem.Member, Index: index}
	}
	n := p.family.names.intern(text)
	if n.ID != 0 {
		known.Store(&child{key, n})
	}
	return n
}

// memberName returns parent[index].member.
func (p *Plan) memberName(parent *Name, index uint32, member *Name) *Name {
	return p.child(childKey{parent: parent, index: int32(index), member: member, form: withIndex | withMember})
}

// leafName is like memberName for the slot at a handle, which f is if declared.
func (p *Plan) leafName(parent *Name, index, handle uint32, f *field) *Name {
	if f == nil || len(f.declared.Text) > maxSegment {
		return p.child(childKey{parent: parent, index: int32(index), handle: handle, form: withIndex | withHandle})
	}
	return p.memberName(parent, index, f.declared)
}
