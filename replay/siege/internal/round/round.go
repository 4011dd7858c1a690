// Package round decodes one round of Rainbow Six Siege: it reads every channel
// of a .rec file and joins them into players, events and tracks.
//
// A [Round] keeps the game's own terms: ids, quaternions, frames and offsets.
// Package build turns rounds into the match model that both games share.
//
// A player is an index into [Round.Players], or [Nobody]. Every list of events is
// in order of time. A nil pointer means that the file does not say, and a value
// that could be wrong has a field that marks it as inferred.
package round

import (
	"math"
	"sort"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// Nobody stands for a player or a team where there is none, or the file does not say.
const Nobody = -1

// Moment is when something happened, and where the file says so.
type Moment struct {
	Time   float64 // seconds since the recording began
	Frame  uint32
	Offset int64 // of the record or message, as in [rec.Record]
}

// Millis rounds a time to the milliseconds that tables have.
func Millis(seconds float64) int64 { return int64(math.Round(seconds * 1000)) }

// Round is one decoded round.
type Round struct {
	Header     rec.Header
	Contents   *rec.Contents
	Duration   float64 // of the recording, in seconds
	Whole      bool    // the HUD channel was read to its end
	HeaderOnly bool    // nothing else can be read of this container format
	HasHits    bool    // the bodies were read in full, so no Hits means that nobody was hurt

	Teams    [2]Team
	Players  []Player // those of the header, then those whom only the HUD lists
	Recorder int      // Nobody for a spectator
	OwnTeam  int      // the one whose view was recorded, for which the header's result speaks
	Respawns bool     // the dead come back, so the round is not Played
	Bans     []Ban
	Bombs    [2]uint64 // the entities of the site's bombs, in rising order; 0 if unknown
	Level    int       // of those, among the heights that have a site, from 1; 0 if unknown
	Site     []string  // its rooms in the recorder's language; empty if it has no name

	Action  *Moment // the end of preparation
	Planted *Moment
	Decided *Moment
	Winner  int          // the team whose score rose; Nobody if the round is unfinished
	Reason  match.Reason // "" if the round is unfinished
	// Played is whether the round counts towards statistics: it has a winner, is
	// no forfeit, and its events were not lost to damage.
	Played bool

	Ticks        []Tick
	Feed         []Line
	Presence     []Presence
	Reloads      []Reload
	Statuses     []Status
	Swaps        []Swap
	Kills        []Kill
	Downs        []Down
	Hits         []Hit
	Shots        []Shot
	Health       []Health
	Ammo         []Ammo
	Equips       []Equip
	ScoreChanges []ScoreChange
	Rooms        []Room
	Steps        []Step
	DefuserTicks []DefuserTick
	Carriers     []Carrier
	Stock        []Stock
	Views        []View
	Placements   []Placement // in order of their start
	Destructions []Destruction
	Breaches     []Breach
	Throws       []Throw
	Effects      []Effect
	Markers      []Marker
	Sounds       []Sound

	Checks []Check
	Counts Counts

	skipped []names.Hash
}

// Team is one of the two teams.
type Team struct {
	Name          string
	Side          match.Side // never taken from an operator
	StartingScore *int
	Score         *int // after the round
}

// Player is someone with a seat in the round.
type Player struct {
	ID      uint64 // as the channels name the player; the latest, after a reconnection
	Profile string // the account's UUID; "" for a bot or someone who left earlier
	Name    string
	Team    int
	Bot     bool
	Absent  bool    // left before the round, or joined too late to play
	Left    *Moment // left during it
	// FirstSeat and LastSeat are their seat as the recording starts and ends.
	FirstSeat, LastSeat Seat

	Operator      uint64 // the one finally played; 0 if unknown
	FirstOperator uint64 // before any swap
	Spawn         string // of an attacker who spawned, in the recorder's language
	Loadout       [Slots]Item
	Opening       *Totals // the scoreboard as the round began
	Closing       *Totals
	DamageTaken   *int

	// Kit is all that the body's slots name, cosmetics and the reinforcement too.
	Kit []entity.Slot

	Body  uint64   // the entity; 0 if the player had none
	Track []Sample // while alive
	// Bones are there only with [Options.Bones]. They are most of a round's memory,
	// and so stay in the blocks that they were gathered in.
	Bones [][]Bone
}

// Totals are a player's line of the game's scoreboard, for the match so far.
type Totals struct{ Score, Kills, Deaths, Assists int }

// Slot is a place in a loadout.
type Slot int8

// The slots.
const (
	NoSlot Slot = iota - 1
	Primary
	Secondary
	Ability
	Gadget
	DroneSlot
	Slots // how many there are
)

// String returns the slot's name, or "" for NoSlot.
func (s Slot) String() string {
	if s < 0 || s >= Slots {
		return ""
	}
	return [...]string{"primary", "secondary", "ability", "gadget", "drone"}[s]
}

// Item is what a player has in a slot, and how they used it.
type Item struct {
	ID       uint64 // see [names.Item]; 0 for an empty slot
	Asset    uint64 // see [names.Asset]
	Entity   uint64 // the gun; 0 if none was found
	Weapon   bool   // it counts rounds, not charges
	Magazine *int   // a weapon's magazine size, or how many charges fit
	First    *int   // rounds or charges when the player spawned
	Last     *int
	Used     int // rounds fired or charges spent

	Attachments // of a gun
}

// Ban is an operator whom nobody may play.
type Ban struct {
	Team     int        // who banned
	Side     match.Side // of the operator
	Icon     uint64
	Operator uint64 // 0 if the icon is unknown
}

// Sample is the state of a body at one update.
type Sample struct {
	Moment
	Position entity.Vector   // of the feet
	Heading  entity.Rotation // of the body
	View     entity.Rotation // not Valid if the build's layout is unknown
	Stance   match.Stance
	// These are as in [entity.Posture], and mean nothing if Stance is unknown.
	Activity, Gait, Aiming uint8
	Lean                   float32
}

// Bone is a limb's target at one sample of a track.
type Bone struct {
	Time float64 // of the sample
	entity.Bone
}

func (b Bone) seconds() float64 { return b.Time }

// Check is a comparison of independent sources within the round.
type Check struct {
	Name     string
	Compared int
	Failure  string // the first disagreement; "" if there is none
}

// Counts say how much was read, and what was not.
type Counts struct {
	Operations int64 `json:"hud_operations"`
	Messages   int64 `json:"entity_messages"`
	Entries
	// Partial counts messages that end in a part whose layout is not known in any
	// build, and timelines that stop at an unknown type.
	Partial int64 `json:"partly_understood"`
	// Unfit counts what fits no layout in a season that no real file confirms.
	Unfit int64 `json:"unfit_in_this_season"`
	// Lost counts what should have fitted and did not.
	Lost int64 `json:"lost"`
	// Diagnostics say where the first few losses are.
	Diagnostics []string `json:"-"`
}

// Phase is a part of a round.
type Phase string

// The phases.
const (
	PrepPhase    Phase = "prep"
	ActionPhase  Phase = "action"
	PlantedPhase Phase = "planted"
	OverPhase    Phase = "over"
)

// Late is how long after the decision, in seconds, the file can report what decided the round.
const Late = 0.5

// Phase returns the phase at a time. The death that ends a round can be at the
// very time of the decision, which therefore is not yet over.
func (r *Round) Phase(time float64) Phase {
	switch {
	case r.Decided != nil && time > r.Decided.Time:
		return OverPhase
	case r.Planted != nil && time >= r.Planted.Time:
		return PlantedPhase
	case r.Action != nil && time >= r.Action.Time:
		return ActionPhase
	}
	return PrepPhase
}

// Countdown returns the seconds on the clock at a time, or at the decision if
// that is earlier. Before the clock starts, ok is false.
func (r *Round) Countdown(time float64) (seconds int, ok bool) {
	if t := latest(r.Ticks, time); t != nil {
		return t.Seconds, true
	}
	return 0, false
}

// Side returns the side of a player, or "" if it is unknown.
func (r *Round) Side(player int) match.Side {
	if player == Nobody || r.Players[player].Team == Nobody {
		return ""
	}
	return r.Teams[r.Players[player].Team].Side
}

// Opponents reports whether two players are known to be on different teams.
func (r *Round) Opponents(a, b int) bool {
	return a != Nobody && b != Nobody && r.Players[a].Team+r.Players[b].Team == 1
}

// SampleAt returns the player's last sample at or before a time. It returns nil
// if there is none, and for Nobody.
func (r *Round) SampleAt(player int, time float64) *Sample {
	if player == Nobody {
		return nil
	}
	return latest(r.Players[player].Track, time)
}

// timed is any event.
type timed interface{ seconds() float64 }

func (m Moment) seconds() float64 { return m.Time }

// after returns the index of the first event that is later than time.
func after[T timed](events []T, time float64) int {
	return sort.Search(len(events), func(i int) bool { return events[i].seconds() > time })
}

// latest returns the last event that is not later than time, or nil.
func latest[T timed](events []T, time float64) *T {
	if i := after(events, time); i > 0 {
		return &events[i-1]
	}
	return nil
}

// nearest returns the event closest to time if it is within the window, or nil.
func nearest[T timed](events []T, time, window float64) (best *T) {
	i := after(events, time)
	for j := max(i-1, 0); j <= i && j < len(events); j++ {
		if gap := max(events[j].seconds()-time, time-events[j].seconds()); gap <= window {
			best, window = &events[j], gap
		}
	}
	return best
}
