package round

import (
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/replay/siege/world"
)

// Expect counts one comparison, and keeps the first that fails.
func (c *Check) Expect(ok bool, format string, args ...any) {
	c.Compared++
	if !ok && c.Failure == "" {
		c.Failure = fmt.Sprintf(format, args...)
	}
}

// crossCheck compares what the file says twice. It repairs nothing, and
// compares nothing with a channel that is missing or cut.
// The comment above each check is its line in docs/checks.md.
func (d *decoder) crossCheck() {
	for _, check := range []struct {
		name  string
		other names.Hash // the channel needed besides the HUD
		run   func(*Check)
	}{
		// The header and the screen show the same score.
		{"header_score_matches_hud", rec.HUD, d.checkScore},
		// The team whose score rose is the winner in the screen's strip of round results.
		{"winner_matches_round_history", rec.HUD, d.checkHistory},
		// The header and the screen give each player the same operator.
		{"header_operators_match_hud", rec.HUD, d.checkOperators},
		// The clock stops when the game changes its phase.
		{"decision_matches_world_phase", rec.World, d.checkDecision},
		// The feed has the deaths that the players' life states have. It is not compared with respawns.
		{"feed_deaths_match_life_states", rec.HUD, d.checkLifeStates},
		// The feed has the deaths of the round's timeline, which may name who downed or who finished.
		{"feed_deaths_match_timeline", rec.Timeline, d.checkTimeline},
		// Each team's kills are those that the game's scoreboard credits.
		{"kills_match_scoreboard", rec.HUD, d.checkCredits},
		// Each gun fires as often as it spends a round, to within 3 rounds or 10%.
		{"shots_match_ammunition", rec.Entity, d.checkShots},
		// A shot starts within 3 m of the shooter's feet.
		{"shots_start_at_shooter", rec.Entity, d.checkMuzzles},
		// As many reinforcements are placed as the defenders' counter loses.
		{"reinforcements_match_stock", rec.Entity, d.checkReinforcements},
		// When the screen shows a plant, a defuser is placed in the world.
		{"plant_matches_defuser_entity", rec.Entity, d.checkPlant},
		// The events give the same reason for the win as the game's own state for the round.
		{"reason_matches_round_history", rec.HUD, d.checkReason},
	} {
		c := Check{Name: check.name}
		if d.Whole && d.whole(check.other) {
			check.run(&c)
		}
		d.Checks = append(d.Checks, c)
	}
}

func (d *decoder) checkScore(c *Check) {
	for i, h := range d.Header.Teams {
		s := d.screen.teams[i]
		if h.Score != nil && s.score != nil {
			c.Expect(*h.Score == *s.score,
				"team %d ends on %d in the header and on %d in the HUD", i, *h.Score, *s.score)
		}
		if h.StartingScore != nil && s.firstScore != nil {
			c.Expect(*h.StartingScore == *s.firstScore,
				"team %d starts on %d in the header and on %d in the HUD", i, *h.StartingScore, *s.firstScore)
		}
	}
}

func (d *decoder) checkHistory(c *Check) {
	for i, t := range d.screen.teams {
		if t.settled != nil && d.Winner != Nobody {
			c.Expect((t.state == lostRound) == (i != d.Winner),
				"team %d won by the score, but team %d has round state %d", d.Winner, i, t.state)
		}
	}
}

// checkReason leaves out a forfeit and a win on time with nobody left, for which either state will do.
func (d *decoder) checkReason(c *Check) {
	if !d.Played || d.screen.teams[d.Winner].settled == nil {
		return
	}
	seen, stated := d.eventReason(), d.statedReason()
	if seen != match.ByUnknown && (seen != match.ByElimination || stated != match.ByTime) {
		c.Expect(seen == stated, "the events say %s and the round state %d", seen, d.screen.teams[d.Winner].state)
	}
}

func (d *decoder) checkOperators(c *Check) {
	for i, who := range d.people {
		p := &d.Players[i]
		if byIcon := names.OperatorByIcon(who.icon); byIcon != 0 && who.seen {
			c.Expect(byIcon == p.Operator, "%s plays %d in the header and %d in the HUD", p.Name, byIcon, p.Operator)
		}
	}
}

func (d *decoder) checkDecision(c *Check) {
	if stopped, phase := d.screen.stopped, d.phases[world.Decided]; stopped != nil && phase != nil {
		c.Expect(near(*stopped, *phase, together),
			"the clock stops at %.3f s and the phase changes at %.3f s", stopped.Time, phase.Time)
	}
}

// feedDeaths returns each player's first death in the feed, or nil.
func (d *decoder) feedDeaths() []*Line {
	lines := make([]*Line, len(d.Players))
	for i, l := range d.Feed {
		if l.Victim != Nobody && lines[l.Victim] == nil {
			lines[l.Victim] = &d.Feed[i]
		}
	}
	return lines
}

func (d *decoder) checkLifeStates(c *Check) {
	for i, l := range d.feedDeaths() {
		dying := d.people[i].dying()
		if len(d.people[i].health) > 0 && d.Players[i].Left == nil && (l != nil || dying != nil) && !d.Respawns {
			c.Expect(l != nil && dying != nil && near(l.Moment, dying[0].Moment, Late),
				"the feed and the life state differ on the death of %s", d.Players[i].Name)
		}
	}
}

func (d *decoder) checkTimeline(c *Check) {
	lines := d.feedDeaths()
	for _, e := range d.entries {
		if e.isDeath() && !d.Respawns {
			l := lines[e.subject]
			k := d.people[e.subject].death(0)
			suicide, downer := e.actor == e.subject, k.WasDown && k.DownedBy == e.actor
			same := l != nil && near(l.Moment, e.Moment, Late) &&
				(l.Player == e.actor || l.Player == Nobody && suicide || downer)
			c.Expect(same,
				"the feed does not have the timeline's death of %s at %.3f s", d.Players[e.subject].Name, e.Time)
		}
	}
}

// checkCredits compares by team, because the game credits a kill to whoever downed
// the victim. Whether it credits one after the decision, one by a player who has
// left, or one that both teams had a hand in is not known, so either will do.
func (d *decoder) checkCredits(c *Check) {
	for team := range d.Teams {
		credited, sure, possible, known := 0, 0, 0, false
		for _, p := range d.Players {
			if p.Team == team && p.Opening != nil {
				credited, known = credited+p.Closing.Kills-p.Opening.Kills, true
			}
		}
		for _, k := range d.Kills {
			ours := func(player int) bool { return d.Opponents(player, k.Victim) && d.Players[player].Team == team }
			first := k.Killer
			if k.DownedBy != Nobody {
				first = k.DownedBy
			}
			if ours(first) || ours(k.Killer) {
				possible++
			}
			if ours(first) && ours(k.Killer) && k.Time <= d.decidedAt() {
				if left := d.Players[first].Left; left == nil || left.Time > k.Time {
					sure++
				}
			}
		}
		if known && credited+possible != 0 && !d.Respawns {
			c.Expect(credited >= sure && credited <= possible,
				"team %d has %d kills in the feed and %d on the scoreboard", team, possible, credited)
		}
	}
}

// checkShots allows each gun the larger of 3 rounds and 10%, since in a full match
// one in seven is reported to be off by a few. It also allows for launchers, under
// a barrel or of a single round, which spend ammunition with or without a firing event.
func (d *decoder) checkShots(c *Check) {
	if len(d.scene.shots) == 0 {
		return // they would be derived from the ammunition itself
	}
	type gun struct{ shots, used, launched int }
	guns := make([][Secondary + 1]gun, len(d.Players))
	for _, a := range d.Ammo {
		switch size := d.Players[a.Player].Loadout[a.Slot].Magazine; {
		case !a.Weapon || a.Slot > Secondary:
		case a.Alt || size != nil && *size == 1:
			guns[a.Player][a.Slot].launched += a.Used
		default:
			guns[a.Player][a.Slot].used += a.Used
		}
	}
	for _, s := range d.Shots {
		if s.Slot == Primary || s.Slot == Secondary {
			guns[s.Player][s.Slot].shots++
		}
	}
	for i := range guns {
		for slot, g := range guns[i] {
			if slack := max(3, g.used/10); g.shots+g.used > 0 {
				c.Expect(g.shots >= g.used-slack && g.shots <= g.used+g.launched+slack,
					"%s fires %d shots from the %v and spends %d rounds",
					d.Players[i].Name, g.shots, Slot(slot), g.used)
			}
		}
	}
}

func (d *decoder) checkMuzzles(c *Check) {
	const reach = 3 // metres from the feet
	for _, s := range d.Shots {
		if at := d.SampleAt(s.Player, s.Time); at != nil && !s.Derived && s.Slot != NoSlot {
			if distance := at.Position.Distance(*s.From); distance <= reach {
				c.Compared++
			} else {
				c.Expect(false, "a shot at %.3f s starts %.1f m from %s", s.Time, distance, d.Players[s.Player].Name)
			}
		}
	}
}

func (d *decoder) checkReinforcements(c *Check) {
	if len(d.Stock) == 0 || len(d.scene.bodies) == 0 || d.Counts.Unfit > 0 {
		return
	}
	placed := 0
	for _, p := range d.Placements {
		if p.Kind == Reinforcement && !p.Initial && p.Ending != Cancelled {
			placed++
		}
	}
	used := d.Stock[0].Left - d.Stock[len(d.Stock)-1].Left
	c.Expect(placed == used, "%d reinforcements are placed and the stock falls by %d", placed, used)
}

// checkPlant starts from the HUD's plant, since a defuser that was dropped is in the world too.
func (d *decoder) checkPlant(c *Check) {
	exists := false
	for _, t := range d.scene.things {
		exists = exists || t.class == Defuser
	}
	if exists && d.Planted != nil {
		c.Expect(slices.ContainsFunc(d.Placements, func(p Placement) bool {
			return p.Kind == Defuser && p.Done != nil && near(*p.Done, *d.Planted, together)
		}), "the HUD and the defuser differ on the plant")
	}
}
