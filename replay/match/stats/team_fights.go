package stats

import (
	"slices"
	"strconv"

	"github.com/debrief-go/debrief/replay/match"
)

// addOpening counts a round's opening duel by where the team's own player was, and who then won the round.
func (t *TeamTotals) addOpening(s scope, r *played) {
	duel := r.events.opening()
	if duel == nil || r.own.OpeningKill == nil {
		return
	}
	place, outcome := duel.Place, WonAfterOpeningDeath
	if *r.own.OpeningKill {
		place, outcome = duel.KillerPlace, WonAfterOpeningKill
	}
	for _, place := range s.places(place) {
		t.rate(s, OpeningsWon, place, All, *r.own.OpeningKill)
		t.rate(s, outcome, place, All, r.won)
	}
}

// opening returns the round's first kill, or nil.
func (r *round) opening() *match.Kill {
	if i := slices.IndexFunc(r.kills, func(k *match.Kill) bool { return k.Opening }); i >= 0 {
		return r.kills[i]
	}
	return nil
}

// state is how many players a team and its opponents have alive, and when that was first so.
type state struct {
	own, theirs int
	timeMs      int64
}

func (t *TeamTotals) addStates(s scope, r *played) {
	for _, state := range r.states {
		t.rate(s, WonFromState, strconv.Itoa(state.own), strconv.Itoa(state.theirs), r.won)
	}
}

// states lists, once each, the states of a round from the start of play to the
// decision in which both teams have someone alive. Who is alive is as for
// clutches, and changes at one instant are taken together.
func (r *round) states(team string) (states []state) {
	if r.LiveMs == nil { // as when it is surrendered before play
		return nil
	}
	alive := map[*match.PlayerRound]bool{}
	for _, p := range r.players {
		alive[p] = r.starts(p)
	}
	note := func(timeMs int64) {
		now := state{timeMs: timeMs}
		for p, isAlive := range alive {
			count(&now.own, isAlive && p.Team == team)
			count(&now.theirs, isAlive && p.Team != team)
		}
		same := func(s state) bool { return s.own == now.own && s.theirs == now.theirs }
		if now.own > 0 && now.theirs > 0 && !slices.ContainsFunc(states, same) {
			states = append(states, now)
		}
	}
	changes := r.lifeChanges(r.kills, r.fightEndMs())
	for len(changes) > 0 && changes[0].timeMs <= *r.LiveMs {
		alive[changes[0].player], changes = changes[0].alive, changes[1:]
	}
	note(*r.LiveMs)
	for i, c := range changes {
		alive[c.player] = c.alive
		if i+1 == len(changes) || changes[i+1].timeMs != c.timeMs {
			note(c.timeMs)
		}
	}
	return states
}
