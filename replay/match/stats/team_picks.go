package stats

import (
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// addPicks counts the characters that a team played in one match: once for the
// match, and once for each round. Operators belong to a side, and agents do not.
func (t *TeamTotals) addPicks(rounds []*played) {
	inMatch := map[scope][]string{}
	for _, r := range rounds {
		var picks []string
		for _, p := range r.events.players {
			if p.Team == r.own.Team && p.Character != "" && r.events.starts(p) {
				picks = append(picks, p.Character)
			}
		}
		if len(picks) == 0 {
			continue
		}
		t.ledger.turnTo(r)
		picks = distinct(picks)
		narrowest := r.scope
		if r.game != match.Siege {
			narrowest.side = All
		}
		for _, s := range narrowest.onAnyMap() {
			inMatch[s] = append(inMatch[s], picks...)
			t.share(s, PickedInRounds, picks...)
			for _, pick := range picks {
				t.rate(s, WonWithPick, pick, All, r.won)
			}
		}
	}
	t.ledger.turnTo(nil)
	for s, picks := range inMatch {
		t.share(s, Picked, distinct(picks)...)
	}
}

// addBans counts each ban once for the match, although every round restates it.
// A match without bans, or that does not say whose they are, does not count.
func (t *TeamTotals) addBans(m *match.Match, team string) {
	if !slices.ContainsFunc(m.Bans, func(b match.Ban) bool { return b.Team != "" }) {
		return
	}
	for _, side := range []match.Side{match.Attack, match.Defense, ""} {
		var own, theirs []string
		for _, b := range m.Bans {
			switch {
			case b.Side != side || b.Team == "":
			case b.Team == team:
				own = append(own, b.Operator)
			default:
				theirs = append(theirs, b.Operator)
			}
		}
		own, theirs = distinct(own), distinct(theirs)
		for _, s := range (scope{m.Game, m.Map, side}).onAnyMap() {
			t.share(s, Banned, own...)
			t.share(s, BannedAgainst, theirs...)
			for _, operator := range theirs { // so that each has both figures, even if one is 0
				t.claim(s, Banned, operator, false)
			}
			for _, operator := range own {
				t.claim(s, BannedAgainst, operator, false)
			}
		}
	}
}

func distinct(values []string) []string {
	slices.Sort(values)
	return slices.Compact(values)
}
