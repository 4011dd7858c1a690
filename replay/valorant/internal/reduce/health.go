package reduce

import (
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	// Life before a hit or a heal, plus the change, is life after it. Real replays confirm it.
	lifeAddsUp = tolerant("life_changes_add_up")
	// The amount of a heal or a decay is the sum of its changes, within 1.
	healingAddsUp = tolerant("healing_equals_life_change")
	// Each player loses as many lives as the file has marks of their death.
	deathsHaveEvents = exact("deaths_match_events")
)

var healthTopic = topic{checks: []*check{lifeAddsUp, healingAddsUp, deathsHaveEvents}}

// lives plays the match's changes of life in order.
type lives struct {
	*builder
	timeMs   int64
	of       map[*player]*vitals
	armor    map[uint32]*armor  // by item
	overheal map[uint32]bool    // the sections that decay
	sections map[uint32]reading // the last life of each, for the checks
	touched  []*vitals          // at this instant
}

// vitals is a player's life as the steps so far have it.
type vitals struct {
	*player
	state            match.State // empty before the first spawn
	health, overheal *float64
	armor            *armor
	shown            match.Health // the last row

	livesLost int
	lastLife  int     // victimLife of the last
	downs     []int64 // times of the notices of being downed
	forgotMs  int64   // the last of them so far
	revival   int     // the row of the downs table of the last revival, plus 1
}

// lifeStep is something that changes lives at a time.
type lifeStep struct {
	timeMs int64
	do     func()
}

// buildHealth makes the tables of health, damage and downs. A player has one row
// of health at an instant, after all that happens then.
func (b *builder) buildHealth() {
	l := &lives{
		builder: b, of: map[*player]*vitals{}, armor: map[uint32]*armor{},
		overheal: map[uint32]bool{}, sections: map[uint32]reading{},
	}
	for _, p := range b.players {
		l.of[p] = &vitals{player: p, forgotMs: -1}
	}
	wear, takeOff := l.armorSteps()
	steps := slices.Concat(l.spawnSteps(), wear, l.callSteps(), l.deathSteps(), takeOff)
	byTime(steps, func(s *lifeStep) int64 { return s.timeMs })
	for _, s := range steps {
		if s.timeMs >= never {
			break
		}
		if s.timeMs > l.timeMs {
			l.show()
		}
		l.timeMs = s.timeMs
		s.do()
	}
	l.show()
	for _, p := range b.players {
		if n := l.of[p].livesLost; n+len(p.deaths) > 0 {
			b.expect(deathsHaveEvents, n == len(p.deaths),
				"%s loses %d lives but has %d death events", p.subject, n, len(p.deaths))
		}
	}
}

// spawnSteps starts each new pawn at full health, which no call says, and gives
// each round a first row.
func (l *lives) spawnSteps() (steps []lifeStep) {
	const fullHealth = 100.0
	for _, p := range l.players {
		v := l.of[p]
		for _, c := range p.pawns.changes {
			if c.value != 0 {
				steps = append(steps, lifeStep{c.timeMs, func() {
					l.restore(v, nil, nil)
					v.health, v.overheal = new(fullHealth), nil
				}})
			}
		}
		for _, r := range l.rounds {
			steps = append(steps, lifeStep{r.startMs, func() { l.touch(v) }})
		}
	}
	return steps
}

func (l *lives) callSteps() (steps []lifeStep) {
	for i := range l.lifeCalls {
		c := &l.lifeCalls[i]
		for _, s := range c.sections {
			l.overheal[s.section] = l.overheal[s.section] || c.kind == overhealDecay
		}
		if c.kind != downed && c.kind != resurrected {
			steps = append(steps, lifeStep{c.timeMs, func() { l.apply(c) }})
		} else if v := l.of[l.responsible(c.actor, c.timeMs)]; v != nil {
			steps = append(steps, l.noticeStep(v, c))
		}
	}
	return steps
}

// deathSteps leaves the victim of each death dead, also if no call says so.
func (l *lives) deathSteps() (steps []lifeStep) {
	for _, d := range l.deaths {
		if v := l.of[d.victim]; v != nil {
			steps = append(steps, lifeStep{d.timeMs, func() {
				if v.state != match.Dead {
					v.state, v.health = match.Dead, nil
					l.touch(v)
				}
			}})
		}
	}
	return steps
}

const healthSection = "HealthDamageSection"

// apply plays a call on any actor.
func (l *lives) apply(c *lifeCall) {
	v := l.of[l.bodyOf[c.actor]]
	l.checkLife(c, v)
	health := l.healthAfter(c)
	if v != nil && c.kind == lifeReset && health != nil { // a new life keeps only what the reset names
		v.overheal = nil
	}
	for _, s := range c.sections {
		path := l.objects[s.section].path
		switch item := l.armor[l.actorOf(s.section)]; {
		case item != nil:
			item.life, item.inferred = s.result, false
			l.touch(item.wearer)
		case v == nil:
		case strings.Contains(path, healthSection):
			v.health = s.result
		case l.overheal[s.section] || strings.Contains(path, "OverhealDamageSection"):
			v.overheal = s.result
		}
	}
	if v != nil {
		l.changeState(v, c, health)
		l.touch(v)
	}
	if c.isHit() {
		l.buildHit(v, c)
	}
}

// changeState follows a call on a player, which leaves a health if it names that section.
func (l *lives) changeState(v *vitals, c *lifeCall, health *float64) {
	switch {
	case l.onlyDowns(v, c):
	case c.dead():
		if v.state != match.Dead || c.isHit() && c.victimLife != v.lastLife {
			v.livesLost, v.lastLife = v.livesLost+1, c.victimLife
		}
		v.state = match.Dead
	case health == nil:
	case *health > 0 && !c.isHit():
		l.restore(v, nil, c.at)
	case *health == 0 && c.isHit():
		l.down(v, l.attacker(c), c.at)
	}
}

// healthAfter returns the health that a call leaves, if it names that section.
func (b *builder) healthAfter(c *lifeCall) *float64 {
	for _, s := range c.sections {
		if strings.Contains(b.objects[s.section].path, healthSection) {
			return s.result
		}
	}
	return nil
}

func (l *lives) touch(v *vitals) {
	if v != nil && !slices.Contains(l.touched, v) {
		l.touched = append(l.touched, v)
	}
}

// show adds a row for each player who was touched at this instant, if anything has
// changed or the round is new. The dead and the disconnected get no further rows.
func (l *lives) show() {
	same := func(x, y *float64) bool { return x == y || x != nil && y != nil && *x == *y }
	for _, v := range l.touched {
		row, last := match.Health{
			Moment: l.moment(l.timeMs), PlayerID: v.subject, State: v.state,
			Health: v.health, Armor: new(0.0), Overheal: v.overheal,
		}, &v.shown
		if v.armor != nil {
			row.Armor, row.ArmorInferred = v.armor.life, v.armor.inferred
		}
		l.noteWorn(v)
		unchanged := row.Round == last.Round && same(row.Health, last.Health) && same(row.Armor, last.Armor) &&
			same(row.Overheal, last.Overheal)
		absent := v.state != match.Dead && v.pawns.at(l.timeMs) == 0
		if absent || row.State == last.State && (unchanged || row.State == match.Dead) {
			continue
		}
		v.shown, l.m.Health = row, append(l.m.Health, row)
	}
	l.touched = l.touched[:0]
}
