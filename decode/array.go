package decode

import (
	"cmp"
	"iter"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode/internal/facts"
)

const (
	maxElements = 4096 // in one array
	maxMembers  = 128  // in one element
	maxDepth    = 8    // of arrays in arrays
)

// nextElement reads an element's index. It returns false at the terminator and
// on failure, which an index past the length is.
func nextElement(r *bitio.Reader, length uint32) (index uint32, ok bool) {
	wire := r.Packed()
	if wire > length {
		r.Skip(-1)
		return 0, false
	}
	return wire - 1, wire != 0
}

// member is one field of an element, or one parameter of a call.
type member struct {
	handle uint32
	bits   bitio.Reader
}

// next reads a member. It returns false at the terminator and on failure.
func (m *member) next(r *bitio.Reader) bool {
	wire := r.Packed()
	if wire == 0 {
		return false
	}
	m.handle = wire - 1
	r.Cut(int(r.Packed()), &m.bits)
	return r.OK()
}

// endArray consumes the zero byte that may follow an array's terminator, and
// reports whether the window is then used up.
func endArray(r *bitio.Reader) bool {
	return r.Done() || r.Uint8() == 0 && r.Done()
}

// ArrayReader cuts an update of an array into its members, and leaves their types
// to the caller. Unlike [Value.Items] it works whether or not those are proven.
// It stops at any damage.
type ArrayReader struct {
	// Length is the whole array's, so elements from here on are gone. An update
	// holds only the elements and members that changed.
	Length uint32

	r bitio.Reader
}

// NewArrayReader starts on the window of an array. It returns false if that does
// not begin with a length.
func NewArrayReader(w bitio.Reader) (ArrayReader, bool) {
	if w.Left() == 0 {
		return ArrayReader{}, false
	}
	length := w.Packed()
	return ArrayReader{Length: length, r: w}, w.OK()
}

// NextElement returns the index of the next element, or false at the end. The
// members of the one before must all have been read.
func (a *ArrayReader) NextElement() (index uint32, ok bool) {
	if a.r.Left() == 0 {
		return 0, false
	}
	return nextElement(&a.r, a.Length)
}

// NextMember returns the element's next member, or false at its end. The plan of
// [Plan.Members] names the handle. A member can be an array in its turn.
func (a *ArrayReader) NextMember() (handle uint32, bits bitio.Reader, ok bool) {
	var m member
	ok = a.r.Left() > 0 && m.next(&a.r)
	return m.handle, m.bits, ok
}

// Members returns the plan that names the members of the arrays in the property
// or call at a handle, or nil if no group holds them.
func (p *Plan) Members(handle uint32) *Plan {
	if f := p.field(handle); f != nil && f.call != nil {
		return cmp.Or(f.call.parameters, f.call.properties)
	}
	return p
}

// Item is one member of one element of an array.
type Item struct {
	Index  uint32
	Handle uint32
	Name   *Name // the member's slot
	Value  Value
}

// Items lists the members of a value of [KindArray] in wire order. They are
// only those that changed.
func (v *Value) Items() iter.Seq[Item] {
	return func(yield func(Item) bool) {
		if r := v.window; v.typ.code == array {
			v.plan.items(&r, 0, yield)
		}
	}
}

// items reads an array whose members all have proven types, and reports
// whether it is valid. yield may be nil.
func (p *Plan) items(r *bitio.Reader, depth int, yield func(Item) bool) bool {
	length := r.Packed()
	if length > maxElements || depth >= maxDepth {
		return false
	}
	// Outside the loops, or the recursion moves them to the heap.
	var item Item
	var m member
	for {
		index, ok := nextElement(r, length)
		if !ok {
			return endArray(r)
		}
		for m.next(r) {
			f := p.field(m.handle)
			if f == nil {
				return false
			}
			item = Item{Index: index, Handle: m.handle, Name: f.declared}
			decoded := false
			for _, c := range p.proven(f) {
				decoded = item.Value.read(c.typ, &m.bits, p, depth+1)
				if decoded {
					break
				}
			}
			if !decoded || !finite(item.Value.Float()) || yield != nil && !yield(item) {
				return false
			}
		}
	}
}

// lacksReader reports whether an array has a member whose type is unproven or
// has no reader. Such an array gives no value, but its bits are not at fault.
func (p *Plan) lacksReader(r bitio.Reader, depth int) bool {
	if r.Left() == 0 || depth >= maxDepth {
		return false
	}
	for length := r.Packed(); ; {
		if _, ok := nextElement(&r, length); !ok {
			return false
		}
		for m := (member{}); m.next(&r); {
			f := p.field(m.handle)
			if f == nil {
				return true
			}
			proven := p.proven(f)
			if len(proven) == 0 || proven[0].typ.partial() {
				return true
			}
			if proven[0].typ.code == array && p.lacksReader(m.bits, depth+1) {
				return true
			}
		}
	}
}

func (v *Value) appendItems(dst []byte) []byte {
	r := v.window
	dst = append(appendKeyed(dst, `{"length":`, r.Packed()), `,"items":[`...)
	key := `{"index":`
	r = v.window
	var value Value // outside the closure, for the same reason as in items
	v.plan.items(&r, 0, func(item Item) bool {
		value = item.Value
		dst = appendKeyed(appendKeyed(dst, key, item.Index), `,"handle":`, item.Handle)
		dst = appendEscaped(append(dst, `,"name":"`...), facts.Spell(item.Name.Text))
		dst = append(value.appendJSON(append(dst, `","value":`...)), '}')
		key = `,{"index":`
		return true
	})
	return append(dst, "]}"...)
}
