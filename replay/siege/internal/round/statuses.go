package round

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// Status is a stretch in which the HUD lists an effect on a player, or the moment of a heal.
type Status struct {
	Moment         // its start
	End    *Moment // nil if the recording ends first
	Cut    bool    // the HUD shows no end, and End is the player's death or leaving
	Player int
	Name   string // or the game's number for the effect
	By     int    // inferred, and only for plates and heals

	effect uint64
}

// readStatuses compares the list of effects, which is written whole, with those that have not ended.
func (d *decoder) readStatuses(player int, w *watch, effects *hud.Object) {
	who := d.people[player]
	listed := make([]uint64, 0, maxListed)
	for index, item := range effects.List(fEffects) {
		if index >= maxListed {
			break
		}
		w.objects = append(w.objects, item)
		if effect, ok := item.Uint(fType); ok {
			listed = append(listed, effect)
		}
	}
	who.statuses = slices.DeleteFunc(who.statuses, func(i int) bool {
		if !slices.Contains(listed, d.Statuses[i].effect) {
			d.Statuses[i].End = new(d.at)
		}
		return d.Statuses[i].End != nil
	})
	for _, effect := range listed {
		if !slices.ContainsFunc(who.statuses, func(i int) bool { return d.Statuses[i].effect == effect }) {
			who.statuses = append(who.statuses, len(d.Statuses))
			d.Statuses = append(d.Statuses, Status{Moment: d.at, Player: player, effect: effect})
			d.screen.work++
		}
	}
}

func (d *decoder) joinStatuses() {
	for i := range d.Statuses {
		s := &d.Statuses[i]
		name, item := names.Status(s.effect)
		s.Name, s.By = cmp.Or(name, strconv.FormatUint(s.effect, 10)), d.giver(item, s.Player)
		if s.End == nil {
			s.End = d.exit(s.Player, s.Moment)
			s.Cut = s.End != nil
		}
	}
	for i := range d.people {
		d.addStims(i)
	}
	sortByTime(d.Statuses)
}

// giver returns the one player of another's team whose ability is this item.
func (d *decoder) giver(item uint64, to int) int {
	return d.only(func(player int) bool {
		p := &d.Players[player]
		return item != 0 && p.Loadout[Ability].ID == item && p.Team == d.Players[to].Team
	})
}

// addStims finds a player's heals as Doc, which are no effect on the HUD. About when
// his pistol loses a round, someone's health jumps to its limit, or else someone gets up.
func (d *decoder) addStims(doc int) {
	const stimPistol, window = 133651069228, 0.8
	if d.giver(stimPistol, doc) != doc {
		return
	}
	var filled, raised []Health
	for i, who := range d.people {
		for j := 1; j < len(who.health) && d.Players[i].Team == d.Players[doc].Team; j++ {
			switch was, now := who.health[j-1], who.health[j]; {
			case now.Health > was.Health && now.Health == now.Limit:
				filled = append(filled, now)
			case was.State == match.Down && now.State == match.Alive:
				raised = append(raised, now)
			}
		}
	}
	sortByTime(filled)
	sortByTime(raised)
	explained := map[*Health]bool{} // by an earlier dose
	closest := func(changes []Health, time float64) (best *Health) {
		changes = between(changes, time-window, time+window)
		for i := range changes {
			h := &changes[i]
			if !explained[h] && (best == nil || math.Abs(h.Time-time) < math.Abs(best.Time-time)) {
				best = h
			}
		}
		return best
	}
	for _, doses := range d.people[doc].uses[Ability] {
		for range doses.Used {
			h := cmp.Or(closest(filled, doses.Time), closest(raised, doses.Time))
			if h == nil {
				break
			}
			explained[h] = true
			stim := Status{Moment: h.Moment, End: new(h.Moment), Player: h.Player, Name: "Stim Pistol healing", By: doc}
			d.Statuses = append(d.Statuses, stim)
		}
	}
}
