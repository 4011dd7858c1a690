package reduce

import (
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	// Each kill that the stream announces has a death event up to 100 ms before it.
	noticesHaveEvents = exact("kill_notices_have_events")
	// Each player has as many kills as their combat report, which may show a victim killed twice in a
	// round only once. Where a replay lacks the game's list of who is credited, each count may be off
	// by one if their sum is right.
	killsInReports = exact("kills_match_reports")
	// Each kill of an opponent has a lethal hit up to 100 ms after its event.
	killsHaveDamage = tolerant("kills_have_damage")
)

var killTopic = topic{checks: []*check{noticesHaveEvents, killsInReports, killsHaveDamage}}

// arena is the place of a kill in Iso's duel.
const arena = "Iso's arena"

func (b *builder) buildKills() {
	for i := range b.deaths {
		d := &b.deaths[i]
		k := match.Kill{
			Moment: b.moment(d.timeMs), KillerID: d.killer.id(), VictimID: d.victim.id(),
			Weapon: d.name, Cause: d.cause, Clock: b.clockAt(d.timeMs),
		}
		if d.hit != nil {
			k.Headshot, k.Wallbang = new(d.hit.region == headRegion), new(d.hit.wallbang)
		} else if d.credit != nil {
			k.Headshot = new(d.credit.get("DamageRegion").int() == headRegion)
		}
		b.locate(&k, d)
		if enemies(d.killer, d.victim) {
			b.expect(killsHaveDamage, d.hit != nil, "the kill at %d ms has no lethal hit", d.timeMs)
		}
		b.m.Kills = append(b.m.Kills, k)
	}
	for _, n := range b.notices {
		candidates := few(b.log.deaths.within(n.timeMs-eventLeadMs, n.timeMs+sameMomentMs))
		found := slices.ContainsFunc(candidates, func(e event) bool { return e.words == n.pawns })
		b.expect(noticesHaveEvents, found,
			"at %d ms pawn %d kills pawn %d without an event", n.timeMs, n.pawns[0], n.pawns[1])
	}
	b.checkReportedKills()
}

// locate fills in where the two were. A duel has a distance, but no position on the map.
func (b *builder) locate(k *match.Kill, d *death) {
	var killer, victim sighting
	for _, s := range d.event.seen {
		p := b.bodyOf[s.pawn]
		if p != nil && p == d.killer {
			killer = s
		}
		if p != nil && p == d.victim {
			victim = s
		}
	}
	withIso := d.killer.agent(d.timeMs) == "Iso" || d.victim.agent(d.timeMs) == "Iso"
	if withIso && killer.away != nil && victim.away != nil {
		k.Distance, k.Place, k.KillerPlace = new(distance(*killer.away, *victim.away)), arena, arena
		return
	}
	seenMs := d.event.timeMs + eventSlackMs // by the time of the hit, the body may have left its region
	k.Killer, k.KillerPlace = killer.at, b.placeOf(d.killer, killer.at, seenMs)
	k.Victim, k.Place = victim.at, b.placeOf(d.victim, victim.at, seenMs)
	if k.Killer != nil && k.Victim != nil {
		k.Distance = new(distance(*k.Killer, *k.Victim))
	}
}

// checkReportedKills compares each player's kills with their combat report. Its
// flag cannot show that one life killed a resurrected victim a second time.
func (b *builder) checkReportedKills() {
	type pair struct {
		round          int
		killer, victim *player
	}
	seen, counted, repeats, reported := map[pair]bool{}, map[*player]int{}, map[*player]int{}, map[*player]int{}
	for _, k := range b.m.Kills {
		if p := (pair{k.Round, b.named[k.KillerID], b.named[k.VictimID]}); enemies(p.killer, p.victim) {
			counted[p.killer]++
			if seen[p] {
				repeats[p.killer]++
			}
			seen[p] = true
		}
	}
	for _, d := range b.duels {
		if d.Killed && enemies(d.player, d.other) {
			reported[d.player]++
		}
	}
	b.checkKillCounts(killsInReports, "in the combat report", counted, repeats, reported)
}

// checkKillCounts compares each player's kills with the game's count, which may lack
// as many as are optional. Without KillData a kill can go to another player than the
// game credits, so counts may then be off by one if their sum is right.
func (b *builder) checkKillCounts(c *check, where string, counted, optional, said map[*player]int) {
	missing, allowed, slack := 0, 0, 0
	for _, p := range b.players {
		missing, allowed = missing+counted[p]-said[p], allowed+optional[p]
	}
	if len(b.credits) == 0 && missing >= 0 && missing <= allowed {
		slack = 1
	}
	for _, p := range b.players {
		if n := counted[p]; n != 0 || said[p] != 0 {
			b.expect(c, said[p] <= n+slack && said[p] >= n-optional[p]-slack,
				"%s has %d kills, but %d %s", p.subject, n, said[p], where)
		}
	}
}

func distance(p, q match.Point) float64 {
	return math.Hypot(math.Hypot(p.X-q.X, p.Y-q.Y), p.Z-q.Z)
}
