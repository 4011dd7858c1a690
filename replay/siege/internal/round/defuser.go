package round

import (
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/hud"
)

// flip is the defuser starting or stopping.
type flip struct {
	Moment
	record  int // counted among the HUD's
	started bool
}

// attempt is a player planting or disabling the defuser, to whatever end.
type attempt struct {
	Moment
	player    int
	disabling bool
	end       *Moment
	endRecord int
}

func (d *decoder) readBombMode(mode *hud.Object) {
	s := &d.screen
	if started, ok := mode.Uint(fIsDefuserStarted); ok && s.started != (started != 0) && !s.snapshot {
		s.started = !s.started
		s.flips = append(s.flips, flip{d.at, s.records, s.started})
	}
	if bomb := number(mode, fDefusedBombLabel); (bomb == 1 || bomb == 2) && len(s.flips) > 0 {
		s.bomb = int(bomb)
	}
}

func (d *decoder) readInteraction(player int, o *hud.Object) {
	const planting, disabling = 0, 1
	s, who := &d.screen, d.people[player]
	if carries := flag(o, fHasDefuser); carries != who.carries && o != nil {
		who.carries = carries
		d.Carriers = append(d.Carriers, Carrier{d.at, player, carries})
	}
	kind, ok := o.Uint(fDefuserInteractionType)
	busy := ok && (kind == planting || kind == disabling) && !s.snapshot
	if who.attempt != 0 {
		if a := &s.attempts[who.attempt-1]; !busy || a.disabling != (kind == disabling) {
			a.end, a.endRecord, who.attempt = new(d.at), s.records, 0
		}
	}
	if busy && who.attempt == 0 {
		s.attempts = append(s.attempts, attempt{Moment: d.at, player: player, disabling: kind == disabling})
		who.attempt = len(s.attempts)
	}
	if text := o.Value(fDefuserInteractionRemainingTime); string(text) != who.defuserText {
		who.defuserText = string(text)
		if remaining, ok := parseSeconds(who.defuserText); ok && (busy || len(s.attempts) > 0 && s.endsNow(player)) {
			last := s.attempts[len(s.attempts)-1]
			disables := kind == disabling || !busy && last.disabling
			d.DefuserTicks = append(d.DefuserTicks, DefuserTick{d.at, player, disables, remaining})
		}
	}
}

// endsNow reports whether the latest attempt is the player's and ends in this record.
func (s *screen) endsNow(player int) bool {
	last := s.attempts[len(s.attempts)-1]
	return last.player == player && last.endRecord == s.records
}

// cause returns the attempt that a flip completes, or nil. The defuser changes
// in the record where the player stops, or in the next.
func (s *screen) cause(f flip) (best *attempt) {
	for i := range s.attempts {
		a := &s.attempts[i]
		if a.disabling == f.started || a.Time > f.Time {
			continue
		}
		if a.end != nil && (f.record == a.endRecord || f.record == a.endRecord+1 && near(*a.end, f.Moment, Late)) {
			return a
		}
		if best == nil && (a.end == nil || a.endRecord > f.record) { // they stop a moment later
			best = a
		}
	}
	return best
}

func (d *decoder) joinSteps() {
	s := &d.screen
	var completed []*attempt
	complete := func(f flip, event match.Step, a *attempt) {
		step := Step{Moment: f.Moment, Event: event, Player: Nobody}
		if a != nil {
			step.Player, completed = a.player, append(completed, a)
		}
		d.Steps = append(d.Steps, step)
	}
	// A round has one plant, so the first two flips are all that count.
	if len(s.flips) > 0 {
		complete(s.flips[0], match.Plant, s.cause(s.flips[0]))
	}
	if len(s.flips) > 1 && (d.Decided == nil || s.flips[1].Time <= d.Decided.Time+together) {
		f := s.flips[1]
		a, ranOut := s.cause(f), d.ranOut(f.Time)
		inTime := a != nil && a.end != nil && a.endRecord <= f.record && !ranOut && !d.cutShort(a)
		switch winner := d.winningSide(); {
		case inTime || a != nil && winner != match.Attack:
			complete(f, match.Defuse, a)
		case winner == match.Defense || d.wipedOut(match.Defense): // the defuser stops with the round, even at 0:00
		case ranOut || d.standing(match.Defense) > 0:
			complete(f, match.Detonation, nil)
		}
	}
	d.Steps = append(s.startsAndAborts(completed), d.Steps...)
	sortByTime(d.Steps)
	d.placeSteps()
}

// startsAndAborts returns the start of every attempt, and the end of those that were not completed.
func (s *screen) startsAndAborts(completed []*attempt) (steps []Step) {
	for i := range s.attempts {
		a := &s.attempts[i]
		start, abort := match.PlantStart, match.PlantAbort
		if a.disabling {
			start, abort = match.DefuseStart, match.DefuseAbort
		}
		steps = append(steps, Step{Moment: a.Moment, Event: start, Player: a.player})
		if a.end != nil && !slices.Contains(completed, a) {
			steps = append(steps, Step{Moment: *a.end, Event: abort, Player: a.player})
		}
	}
	return steps
}

// cutShort reports whether an attempt that has ended last showed time to go.
func (d *decoder) cutShort(a *attempt) bool {
	t := latest(d.DefuserTicks, a.end.Time)
	return t == nil || t.Remaining > together
}

// placeSteps gives each step the defuser's position and its bomb.
func (d *decoder) placeSteps() {
	var spots, bombs []Placement
	for _, p := range d.Placements {
		if p.Kind == Defuser {
			spots = append(spots, p)
		} else if p.Kind == Bomb && p.Bomb != 0 && len(bombs) < maxListed {
			bombs = append(bombs, p)
		}
	}
	for i := range d.Steps {
		step := &d.Steps[i]
		// The defuser moves to the spot just after the HUD reports the start.
		spot := latest(spots, step.Time+together)
		if spot != nil && (spot.End == nil || spot.End.Time >= step.Time-together) {
			step.Position = new(spot.Position)
		}
		if d.Planted != nil && step.Time >= d.Planted.Time && d.screen.bomb != 0 {
			step.Bomb = d.screen.bomb
		} else if step.Position != nil {
			step.Bomb = nearerBomb(bombs, *step.Position)
			step.Inferred = step.Bomb != 0
		}
	}
}

func nearerBomb(bombs []Placement, to entity.Vector) (number int) {
	least := math.Inf(1)
	for _, b := range bombs {
		if distance := b.Position.Distance(to); distance < least {
			number, least = b.Bomb, distance
		}
	}
	return number
}
