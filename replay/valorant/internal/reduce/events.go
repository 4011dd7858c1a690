package reduce

import (
	"cmp"
	"slices"
	"sort"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

const (
	// eventSlackMs is how much less an event's time can read than its frame's:
	// the one is truncated and the other rounded.
	eventSlackMs = 1
	// eventLeadMs is how far an event can precede its records in the stream.
	eventLeadMs = 100
	// sameMomentMs is how far apart two records of one happening can be.
	sameMomentMs = 50
)

// event is one of the container's events, which are a source apart from the stream.
type event struct {
	timeMs int64
	words  [2]uint32
	seen   []sighting // at a death, of each player's pawn
}

// sighting is where a pawn last was on the map, and where it is if that is off it.
type sighting struct {
	pawn     uint32
	at, away *match.Point
}

type events []event

// eventLog holds each kind of event in order of time, once the stream has begun.
type eventLog struct {
	starts, switches, deaths, plants, defuses, explosions events

	sorted  bool
	located int // deaths that have their positions
}

func (l *eventLog) lists() [6]*events {
	return [...]*events{&l.starts, &l.switches, &l.deaths, &l.plants, &l.defuses, &l.explosions}
}

func (r *Reducer) addEvent(rec *record.Record) {
	e := event{timeMs: int64(rec.Event.Time1)}
	copy(e.words[:], rec.Event.Words)
	groups := []string{"roundStarted", "switchTeams", "characterDeath", "spikePlanted", "spikeDefused", "spikeExploded"}
	if i := slices.Index(groups, rec.Event.Group); i >= 0 && r.keep(2) {
		list := r.log.lists()[i]
		*list = append(*list, e)
	}
}

// locateDeaths notes the positions of the deaths in frames before a time, while
// each pawn's last move is still the one of that frame.
func (r *Reducer) locateDeaths(before int64) {
	l := &r.log
	if !l.sorted {
		l.sorted = true
		for _, list := range l.lists() {
			slices.SortStableFunc(*list, func(a, b event) int { return cmp.Compare(a.timeMs, b.timeMs) })
		}
	}
	for ; l.located < len(l.deaths) && l.deaths[l.located].timeMs+eventSlackMs < before; l.located++ {
		e := &l.deaths[l.located]
		if !r.keep(len(r.subjects)) {
			continue
		}
		for _, s := range r.subjects {
			pawn := r.history(spawnedCharacter, s.state).guid(r.now)
			e.seen = append(e.seen, sighting{pawn, r.moves.position(pawn), r.moves.awayPosition(pawn)})
		}
	}
}

// dropAfter forgets the events that a damaged stream does not reach, which
// would otherwise all fall into the last round that was read.
func (l *eventLog) dropAfter(timeMs int64) {
	for _, list := range l.lists() {
		*list = list.within(0, timeMs)
	}
}

// within returns the events from one time to another, both included.
func (e events) within(from, to int64) events {
	return window(e, from, to, func(e *event) int64 { return e.timeMs })
}

// window returns the part of a list in order of time that lies from one time to another.
func window[T any](list []T, from, to int64, timeOf func(*T) int64) []T {
	list = list[sort.Search(len(list), func(i int) bool { return timeOf(&list[i]) >= from }):]
	return list[:sort.Search(len(list), func(i int) bool { return timeOf(&list[i]) > to })]
}

// around returns the records that go with the event at a time, but no more than a
// search can afford for each of many items that a crafted file puts at one instant.
func around[T any](list []T, eventMs int64, timeOf func(*T) int64) []T {
	return few(window(list, eventMs-sameMomentMs, eventMs+eventLeadMs, timeOf))
}

func few[T any](list []T) []T { return list[:min(len(list), 256)] }

// firstFrom returns the first of some rising times that is not before from, or never.
func firstFrom(times []int64, from int64) int64 {
	if i, _ := slices.BinarySearch(times, from); i < len(times) {
		return times[i]
	}
	return never
}

// byTime puts rows in order of time, keeping the order of those at one instant.
func byTime[T any](rows []T, timeOf func(*T) int64) {
	type key struct {
		timeMs int64
		from   int
	}
	order := make([]key, len(rows)) // sorting these is much cheaper than moving rows about
	for i := range rows {
		order[i] = key{timeOf(&rows[i]), i}
	}
	slices.SortFunc(order, func(a, b key) int {
		if a.timeMs == b.timeMs {
			return a.from - b.from
		}
		return cmp.Compare(a.timeMs, b.timeMs)
	})
	// Each cycle of the order turns in place, as a copy of the rows can be the largest thing in memory.
	for start := range order {
		first, to := rows[start], start
		for from := order[to].from; from != start; from = order[to].from {
			rows[to], order[to].from, to = rows[from], to, from
		}
		rows[to], order[to].from = first, to
	}
}

func distanceMs(a, b int64) int64 { return max(a-b, b-a) }
