package decode

import (
	"strings"

	"github.com/debrief-go/debrief/bitio"
)

// maxNamesakes is how many parameter groups of one function name are considered.
const maxNamesakes = 256

// function is what a view knows about one slot of a call group.
type function struct {
	parameters *Plan    // nil if no one group holds them
	own        *group   // the class's own parameter group, or nil
	namesakes  []*group // without that, the groups of any class with this function
	properties *Plan    // the class's, which name a fast array's members; or nil
}

func (s *Schema) function(callGroup, name string) *function {
	class := strings.TrimSuffix(callGroup, callSuffix)
	fn := new(function)
	if len(name) > maxSegment {
		return fn
	}
	fn.own = s.find(class + ":" + name)
	if fn.own != nil {
		fn.parameters = s.sharedPlan(fn.own)
		return fn
	}
	s.family.mu.Lock()
	ids := s.family.byFunction[name]
	s.family.mu.Unlock()
	for _, id := range ids {
		if g := s.group(id); g != nil {
			fn.namesakes = append(fn.namesakes, g)
			if len(fn.namesakes) > maxNamesakes {
				return new(function)
			}
		}
	}
	if len(fn.namesakes) == 1 {
		fn.parameters = s.sharedPlan(fn.namesakes[0])
	} else if g := s.find(class); g != nil {
		fn.properties = s.sharedPlan(g)
	}
	return fn
}

// Call appends the rows of the call at a handle: one for each parameter, or
// for each changed member of a fast array. A row for the whole call follows
// unless parameters account for all its bits.
func (d *Decoder) Call(p *Plan, handle uint32, w bitio.Reader) {
	f := p.field(handle)
	if f == nil {
		d.add(RowCall, nil, handle, NoHandle, &w)
		return
	}
	d.limit = d.size() + maxRows
	switch {
	case w.Left() == 0 || f.call == nil || len(f.name.Text) > maxSegment:
	case f.call.properties != nil && isFastArray(f.call.properties.group, w):
		d.fastArray(f, w)
	case d.parameters(p, f, w):
		return
	}
	d.add(RowCall, f.name, handle, NoHandle, &w)
}

// parameters appends the rows of a parameter stream, and reports whether there
// were any and they are all that the call holds.
func (d *Decoder) parameters(p *Plan, call *field, r bitio.Reader) bool {
	before, plan := len(d.Rows), call.call.parameters
	r.Skip(1)
	for m := (member{}); r.Left() > 1 && m.next(&r); {
		if d.size() >= d.limit {
			d.Counters.TruncatedCalls++
			return false
		}
		if plan != nil {
			if f := plan.field(m.handle); f != nil {
				d.declared(plan, f, RowParameter, call.handle, &m.bits)
				continue
			}
		}
		name := p.child(childKey{parent: call.name, handle: m.handle, form: withHandle})
		d.share(d.add(RowParameter, name, call.handle, m.handle, &m.bits))
		d.Counters.NotInTable++
	}
	switch {
	case !r.OK():
		d.Counters.TruncatedCalls++
	case r.Left() > 1:
		d.Counters.CallSuffixBits += int64(r.Left())
	default:
		return len(d.Rows) > before
	}
	return false
}

// Fits reports whether args could be the arguments of the function at a handle
// of a call group. It helps to find the group of a block whose object's name
// leads to none. Fit alone proves little: a call without arguments fits many.
func (s *Schema) Fits(callGroup string, handle uint32, args bitio.Reader) bool {
	f := s.Plan(callGroup).field(handle)
	if f == nil || f.call == nil {
		return false
	}
	fn := f.call
	switch {
	case args.Left() == 0:
		return fn.own == nil
	case isParameters(&Group{}, args):
		return true
	case fn.own != nil:
		return isParameters(&fn.own.Group, args)
	}
	for _, g := range fn.namesakes {
		if isParameters(&g.Group, args) {
			return true
		}
	}
	return len(fn.namesakes) == 0 && fn.properties != nil && isFastArray(fn.properties.group, args)
}

// isParameters reports whether r is a stream of g's slots that ends with its
// terminator.
func isParameters(g *Group, r bitio.Reader) bool {
	r.Skip(1)
	_, ok := countMembers(g, &r)
	return ok && r.Done()
}

// countMembers reads up to a terminator, and reports whether all the members
// are g's.
func countMembers(g *Group, r *bitio.Reader) (n int, ok bool) {
	for m := (member{}); m.next(r); n++ {
		if g.name(m.handle) == "" {
			return n, false
		}
	}
	return n, r.OK()
}
