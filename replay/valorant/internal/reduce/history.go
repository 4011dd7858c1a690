package reduce

import (
	"iter"
	"math"
	"slices"
	"sort"
)

// never is later than any time in a replay.
const never = math.MaxInt64 / 2

// history is the changes of one scalar property. A nil history is that of a
// property that was never sent, and reads as zero.
type history struct {
	actor, object uint32
	changes       []change
}

// change is a new value. A float64 holds every GUID, int32 and flag exactly.
type change struct {
	timeMs int64
	value  float64
}

// scope says what a scalar has one history for.
type scope uint8

const (
	eachActor     scope = iota // whether the actor sends it or its one component that has it
	actorItself                // components of the actor are ignored
	eachComponent              // one actor can have several
	wholeMatch                 // kept under the actor 0, since there is one game state
)

type historyKey struct {
	route         *route
	actor, object uint32
}

// histories holds every scalar property that the reducer wants.
type histories struct {
	byKey   map[historyKey]*history
	byRoute map[*route][]*history // in order of first appearance
}

func (r *Reducer) addProperty(rec routed) {
	actor, object := rec.Actor, uint32(0)
	switch rec.route.scope {
	case eachActor:
	case actorItself:
		if rec.Object != 0 {
			return
		}
	case eachComponent:
		object = rec.Object
	case wholeMatch:
		actor = 0
	}
	r.addScalar(rec.route, actor, object, rec.value())
}

// addScalar notes a value in a history. A reader can use it for a parameter or a
// member, under a route that no topic lists.
func (r *Reducer) addScalar(property *route, actor, object uint32, v value) {
	n, ok := v.number()
	if !ok {
		return
	}
	key := historyKey{property, actor, object}
	h := r.byKey[key]
	if h == nil {
		if !r.keep(2) {
			return
		}
		h = &history{actor: actor, object: object}
		r.byKey[key], r.byRoute[property] = h, append(r.byRoute[property], h)
	}
	r.set(h, n)
}

// set notes a value. A repeat is no change, and of two at one instant the later stands.
func (r *Reducer) set(h *history, v float64) {
	n := len(h.changes)
	if n > 0 && h.changes[n-1].timeMs == r.now {
		n--
		r.facts--
		h.changes = h.changes[:n]
	}
	if (n == 0 || h.changes[n-1].value != v) && r.keep(1) {
		if n == cap(h.changes) { // append would copy a long one, such as the clock's, many more times
			h.changes = slices.Grow(h.changes, n+1)
		}
		h.changes = append(h.changes, change{r.now, v})
	}
}

// history returns a property of an actor, or of its only component that has it.
func (s *histories) history(property *route, actor uint32) *history {
	return s.byKey[historyKey{property, actor, 0}]
}

// sibling returns another property of the component that h belongs to.
func (s *histories) sibling(property *route, h *history) *history {
	return s.byKey[historyKey{property, h.actor, h.object}]
}

func (h *history) all() []change {
	if h == nil {
		return nil
	}
	return h.changes
}

// upTo returns the changes at or before a time.
func (h *history) upTo(timeMs int64) []change {
	all := h.all()
	return all[:sort.Search(len(all), func(i int) bool { return all[i].timeMs > timeMs })]
}

// between returns the changes after one time and up to another.
func (h *history) between(after, upTo int64) []change {
	return h.upTo(max(after, upTo))[len(h.upTo(after)):]
}

// next returns the time of the first change after a time, or never.
func (h *history) next(timeMs int64) int64 {
	if later := h.all()[len(h.upTo(timeMs)):]; len(later) > 0 {
		return later[0].timeMs
	}
	return never
}

// known returns the value at a time, or nil if none had been sent.
func (h *history) known(timeMs int64) *float64 {
	if past := h.upTo(timeMs); len(past) > 0 {
		return new(past[len(past)-1].value)
	}
	return nil
}

// at returns the value at a time.
func (h *history) at(timeMs int64) float64 {
	if past := h.upTo(timeMs); len(past) > 0 {
		return past[len(past)-1].value
	}
	return 0
}

// count is known for a whole number.
func (h *history) count(timeMs int64) *int {
	if len(h.upTo(timeMs)) == 0 {
		return nil
	}
	return new(int(h.at(timeMs)))
}

// guid returns the reference at a time. Before the first change it is the first,
// since a new actor's properties can follow its opening by a frame.
func (h *history) guid(timeMs int64) uint32 {
	if len(h.all()) == 0 {
		return 0
	}
	return uint32(h.at(max(timeMs, h.changes[0].timeMs)))
}

// stretches yields the start and end of each stretch in which the value
// satisfies on. The end of the last can be never.
func (h *history) stretches(on func(float64) bool) iter.Seq2[int64, int64] {
	return func(yield func(start, end int64) bool) {
		start := int64(never)
		for _, c := range h.all() {
			if on(c.value) {
				start = min(start, c.timeMs)
			} else if start != never {
				if !yield(start, c.timeMs) {
					return
				}
				start = never
			}
		}
		if start != never {
			yield(start, never)
		}
	}
}

func isSet(v float64) bool { return v != 0 }

// stated turns never into null.
func stated(timeMs int64) *int64 {
	if timeMs == never {
		return nil
	}
	return &timeMs
}
