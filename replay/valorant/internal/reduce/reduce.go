// Package reduce turns a VALORANT replay's records into a match.
//
// It works in two steps. [Reducer.Add] only notes what each record says, still
// in terms of network GUIDs, because the records of one frame come in no useful
// order: a weapon can have its ammunition before it has an owner. [Reducer.Finish]
// then knows every history, resolves GUIDs to players as of each moment, and
// builds the tables. Only tracks, which are most of a match, can leave earlier,
// through [Reducer.TakeTracks].
//
// Each subject has a file with both of its halves, its state and a [topic], which
// lists its checks and its routes: the fields that it wants, with their types.
// Fields are found by their names, since handles move between builds. steps.go says
// which topics, and which parts of the building, each table needs.
package reduce

import (
	"cmp"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// The limits. What is beyond one is left out and counted, and the match is then
// not complete.
const (
	maxPlayers = 64
	maxRounds  = 1024
	maxFacts   = 1 << 22 // actors, objects, changes, calls and array members kept
	maxSamples = 1 << 25
	maxText    = 1024 // bytes of a path, an account or an array member
)

// Options are the facts from the replay's header, and the settings.
type Options struct {
	Header     match.Header // its ID, Build, MapID, StartedAt and DurationMs
	GameData   []string     // the header's JSON documents
	NoTracks   bool         // leave out the positions
	LendTracks bool         // nobody keeps a track, so its memory can be used again
	Tables     []string     // those to build besides teams and players; nil for all
	Stats      stats.Options
}

// Reducer gathers one replay. It is not safe for concurrent use.
type Reducer struct {
	options Options
	selection

	now     int64 // time of the latest record; it never falls
	rewinds int   // records that were earlier than one before them
	facts   int
	dropped int

	world
	histories
	log eventLog

	// Each topic declares what it notes and what it works out.
	playerState
	roundState
	reportState
	deathState
	lifeState
	economyState
	rewardState
	weaponState
	shotState
	castState
	abilityState
	statusState
	effectState
	blindState
	soundState
	inventoryState
	spikeState
	moveState
	trackState
	placeState
}

// New returns a reducer for one replay.
func New(o Options) *Reducer {
	r := &Reducer{
		options:   o,
		selection: choose(o.Tables),
		world:     world{actors: map[uint32]*actor{}, objects: map[uint32]object{}},
		histories: histories{byKey: map[historyKey]*history{}, byRoute: map[*route][]*history{}},
	}
	for _, t := range topics {
		if t.start != nil {
			t.start(r)
		}
	}
	return r
}

// Add takes the next record in wire order, and keeps no reference to it. The
// container's events must come first. For a property or a call, kind is its [Reducer.Route].
func (r *Reducer) Add(kind Kind, rec *record.Record) {
	if rec.Kind == record.Event {
		r.addEvent(rec)
		return
	}
	// With a Rewind, the clock does not depend on which records of the frame before were wanted.
	if t := int64(max(rec.TimeMs, rec.FromMs)); t > r.now {
		r.locateDeaths(t)
		r.noteAims()
		r.now = t
	} else if t < r.now && rec.Kind != record.Rewind {
		r.rewinds++
	}
	switch rec.Kind {
	case record.Moves:
		r.addMoves(rec.Moves)
	case record.Property, record.Call:
		r.addRouted(kind, rec)
	case record.Open:
		r.addOpen(rec)
	case record.Close:
		r.addClose(rec)
	case record.Object:
		r.addObject(rec)
	}
}

// keep reports whether n more facts fit.
func (r *Reducer) keep(n int) bool {
	if r.facts+n > maxFacts {
		r.dropped++
		return false
	}
	r.facts += n
	return true
}

// keepText reports whether text of a size is short enough. Text is searched or
// copied for each row that refers to it.
func (r *Reducer) keepText(size int) bool {
	if size > maxText {
		r.dropped++
	}
	return size <= maxText
}

// builder is a reducer that has seen every record, and the match so far.
type builder struct {
	*Reducer
	m      *match.Match
	checks map[*check]*tally

	reachedEnd bool // of the recording
}

func (r *Reducer) newBuilder() *builder {
	b := &builder{Reducer: r, m: &match.Match{Header: r.options.Header}, checks: newTallies()}
	b.m.Game, b.m.Map = match.Valorant, cmp.Or(b.level.Name, b.m.MapID)
	b.buildMode()
	return b
}

// Ending says how the reading of a replay ended.
type Ending struct {
	LastMs  uint32 // the time of the last frame that was read
	Reached bool   // that is the end of a finished recording
	// Lossless says that no block was lost on the way. No row but the header
	// may depend on it, since a block that is skipped is not known to be lost.
	Lossless bool
}

// Finish returns the match, and ends the use of the reducer.
func (r *Reducer) Finish(end Ending) *match.Match {
	r.now = max(r.now, int64(end.LastMs))
	r.locateDeaths(never)
	r.cutMoves(never)
	if !end.Reached {
		r.log.dropAfter(r.now + eventSlackMs)
	}
	b := r.newBuilder()
	b.reachedEnd = end.Reached
	for _, s := range steps {
		if b.m.NoAnalytics == "" && r.takes[s] && s.build != nil {
			s.build(b)
		}
	}
	b.m.Complete = end.Reached && end.Lossless && r.dropped == 0
	b.buildChecks()
	b.dropUnwanted()
	return b.m
}
