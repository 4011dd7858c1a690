package reduce

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// The combat report is the game's own account of who hit whom: rounds, in each
// a report for each life, and in that an interaction for each other participant.
// The misspelt names are the game's.
var (
	reportField = has("Rounds", is("RoundNum", asInt32), has("Reports", has("Interactions",
		is("ParticipantSubject", asString), is("ParticipantTeamName", asName),
		is("DamageDealt", asFloat), is("HitsDealt", asInt32), is("bDidKill", asBool),
		is("DamageRecieved", asFloat), is("HitsRecieved", asInt32), is("bWasKiller", asBool),
		has("DealtInteractions|DealtIteractions", regionsField), has("ReceivedInteractions", regionsField))))
	regionsField = has("Regions|RegionalDamageInteractions|RegionalDamageInteraction",
		is("Region", asEnum), is("Hits", asInt32), is("Damage", asFloat))

	reportComponent = scalar("OwnerExclusivePlayerInfo", "CombatReportComponent", asRef)

	// What A dealt to B in a round is what B received from A.
	reportsSymmetric = exact("reports_dealt_equals_received")
	// An interaction's hits and damage are the sums over its regions.
	reportRegionsAddUp = exact("report_regions_add_up")
)

var reportTopic = topic{
	routes: []*route{reportComponent, on("CombatReportComponent", (*Reducer).addReport, reportField)},
	checks: []*check{reportsSymmetric, reportRegionsAddUp},
}

type reportState struct {
	reports componentTrees
	duels   []duel
}

func (r *Reducer) addReport(rec routed) { r.addTree(&r.reports, rec) }

// The regions of a body.
const (
	bodyRegion = iota
	headRegion
	legRegion
)

// duel is an interaction in its final state.
type duel struct {
	match.Duel
	player, other *player
	otherTeam     string
}

func (b *builder) buildReports() {
	owners := map[uint32]*player{}
	for _, h := range b.byRoute[reportComponent] {
		owners[h.guid(never)] = b.responsible(h.actor, never)
	}
	for _, t := range b.reports.inOrder {
		p := cmp.Or(owners[t.object], b.responsible(t.actor, never))
		if p == nil {
			continue
		}
		p.reports = true
		for _, round := range t.sent() {
			for life, report := range round.list("Reports").sent() {
				for _, interaction := range report.list("Interactions").sent() {
					b.buildDuel(p, round.get("RoundNum").int()+1, life+1, interaction)
				}
			}
		}
	}
	slices.SortStableFunc(b.duels, func(x, y duel) int {
		return cmp.Or(cmp.Compare(x.Round, y.Round), cmp.Compare(x.PlayerID, y.PlayerID))
	})
	for _, d := range b.duels {
		b.m.Duels = append(b.m.Duels, d.Duel)
	}
	b.checkSymmetry()
}

func (b *builder) buildDuel(p *player, round, life int, e *element) {
	d := duel{player: p, Duel: match.Duel{
		Round: round, PlayerID: p.subject, Life: life, OtherID: e.get("ParticipantSubject").text(),
		DamageDealt: e.get("DamageDealt").float(), HitsDealt: e.get("HitsDealt").int(),
		DamageReceived: e.get("DamageRecieved").float(), HitsReceived: e.get("HitsRecieved").int(),
		Killed: e.get("bDidKill").flag(), KilledBy: e.get("bWasKiller").flag(),
	}}
	d.other = b.named[d.OtherID]
	if team := e.get("ParticipantTeamName").text(); opponent(team) != "" {
		d.otherTeam = team
	}
	dealt := b.regions(&d, e.list("DealtInteractions"), d.DamageDealt, d.HitsDealt)
	d.BodyHits, d.HeadHits, d.LegHits = dealt[bodyRegion], dealt[headRegion], dealt[legRegion]
	b.regions(&d, e.list("ReceivedInteractions"), d.DamageReceived, d.HitsReceived)
	b.duels = append(b.duels, d)
}

// regions returns the hits on each part of the body, and checks them against the totals.
func (b *builder) regions(d *duel, weapons array, wantDamage float64, wantHits int) (byRegion [legRegion + 1]int) {
	damage, hits := 0.0, 0
	for _, weapon := range weapons.sent() {
		for _, e := range weapon.list("Regions").sent() {
			n := e.get("Hits").int()
			damage, hits = damage+e.get("Damage").float(), hits+n
			if region := e.get("Region").int(); region >= 0 && region < len(byRegion) {
				byRegion[region] += n
			}
		}
	}
	b.expect(reportRegionsAddUp, sameAmount(damage, wantDamage) && hits == wantHits,
		"round %d, %s and %s: %g damage in %d hits, but the regions have %g in %d",
		d.Round, d.PlayerID, d.OtherID, wantDamage, wantHits, damage, hits)
	return byRegion
}

// checkSymmetry compares what each player dealt to another with what that one received.
func (b *builder) checkSymmetry() {
	type pair struct {
		round    int
		from, to *player
	}
	type amount struct {
		damage float64
		hits   int
	}
	var pairs []pair
	dealt, received := map[pair]amount{}, map[pair]amount{}
	for _, d := range b.duels {
		if d.other == nil || d.other == d.player || !d.other.reports {
			continue
		}
		out, in := pair{d.Round, d.player, d.other}, pair{d.Round, d.other, d.player}
		if _, seen := dealt[out]; !seen {
			pairs = append(pairs, out, in)
		}
		dealt[out] = amount{dealt[out].damage + d.DamageDealt, dealt[out].hits + d.HitsDealt}
		received[in] = amount{received[in].damage + d.DamageReceived, received[in].hits + d.HitsReceived}
	}
	for _, p := range pairs {
		x, y := dealt[p], received[p]
		b.expect(reportsSymmetric, sameAmount(x.damage, y.damage) && x.hits == y.hits,
			"round %d: %s dealt %g in %d hits, but %s received %g in %d",
			p.round, p.from.subject, x.damage, x.hits, p.to.subject, y.damage, y.hits)
	}
}
