package reduce

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	plantedSite    = scalar("TimedBomb", "PlantedAtSite", asEnum)
	currentDefuser = scalar("TimedBomb", "CurrentDefuser", asRef)
	timeToExplode  = scalar("TimedBomb", "TimeRemainingToExplode", asDouble)
	defuseProgress = scalar("TimedBomb", "DefuseProgress", asDouble)

	// There are as many spikes as rounds. Real replays confirm it.
	spikePerRound = exact("one_spike_per_round")
	// A round has at most one plant, and after it at most one defuse or detonation.
	spikeSequence = exact("spike_events_in_order")
	// Whoever plants is an attacker, and whoever defuses is a defender.
	spikeSides = exact("planter_attacks_defuser_defends")
	// A win by defuse or detonation has its event.
	resultHasSpikeEvent = exact("spike_results_have_events")
)

var spikeTopic = topic{
	routes: []*route{plantedSite, currentDefuser, timeToExplode, defuseProgress},
	checks: []*check{spikePerRound, spikeSequence, spikeSides, resultHasSpikeEvent},
}

type spikeState struct {
	spikeRPCs []spikeRPC
	planted   map[int]*actor // by the index of its round
}

// The spike is one actor until it is planted, and then another.
const (
	carriedSpike = "BombEquippable_C"
	plantedSpike = "TimedBomb_C"
)

func (b *builder) buildSpike() {
	b.planted = map[int]*actor{}
	for _, a := range b.opened {
		if a.class == plantedSpike {
			b.planted[b.roundIndex(a.openMs)] = a
		}
	}
	carried := 0
	for _, a := range b.opened {
		if a.class == carriedSpike {
			carried++
			b.buildCustody(a)
		}
	}
	if carried+len(b.rounds) > 0 {
		b.expect(spikePerRound, carried == len(b.rounds), "%d spikes in %d rounds", carried, len(b.rounds))
	}
	byTime(b.m.SpikeCustody, func(c *match.Custody) int64 { return c.StartMs })
	for i := range b.rounds {
		b.buildPlant(i)
	}
	byTime(b.m.Objectives, func(o *match.Objective) int64 { return o.TimeMs })
}

// buildCustody follows the owner of one round's spike until it is planted or removed.
func (b *builder) buildCustody(spike *actor) {
	end := spike.closeMs
	if plants := b.log.plants.within(spike.openMs, min(end, b.roundEnd(spike.openMs))); len(plants) > 0 {
		end, _ = b.announced(match.Plant, plants[0], b.plantedOpenMs(b.roundIndex(spike.openMs)))
	}
	changes := b.history(owner, spike.guid).between(spike.openMs-1, end-1)
	for i, c := range changes {
		row := match.Custody{Round: b.roundAt(c.timeMs), StartMs: c.timeMs, EndMs: stated(end), State: "unknown"}
		if i+1 < len(changes) {
			row.EndMs = new(changes[i+1].timeMs)
		}
		holder := uint32(c.value)
		if p := b.bodyOf[holder]; p != nil {
			row.State, row.PlayerID = "carried", p.subject
		} else if a := b.actors[holder]; a != nil && a.isPickup() {
			row.State, row.At = "loose", a.position()
		} else if p := b.bodyOf[b.history(instigator, holder).guid(c.timeMs)]; p != nil {
			row.State, row.PlayerID, row.Proxy = "carried", p.subject, true
		}
		b.m.SpikeCustody = append(b.m.SpikeCustody, row)
	}
}

// isPickup reports whether an actor holds a dropped item, on the ground or in the air.
func (a *actor) isPickup() bool {
	return a.class == "EquippableGroundPickup_C" || a.class == "EquippablePickupProjectile_C"
}

// carrier returns who had the spike just before a plant. They can lose it a frame
// before the plant is announced.
func (b *builder) carrier(timeMs int64) *player {
	before := window(b.m.SpikeCustody, 0, timeMs, func(c *match.Custody) int64 { return c.StartMs })
	if n := len(before); n > 0 && before[n-1].PlayerID == "" && before[n-1].StartMs >= timeMs-sameMomentMs {
		before = before[:n-1]
	}
	if n := len(before); n > 0 && before[n-1].Round == b.roundAt(timeMs) {
		return b.named[before[n-1].PlayerID]
	}
	return nil
}

// plantedOpenMs returns when the planted spike of the round with an index appears, or never.
func (b *builder) plantedOpenMs(index int) int64 {
	if bomb := b.planted[index]; bomb != nil {
		return bomb.openMs
	}
	return never
}

// buildPlant makes a round's objectives.
func (b *builder) buildPlant(index int) {
	r, bomb := &b.rounds[index], b.planted[index]
	plants := b.log.plants.within(r.startMs, r.lastMs)
	defuses, explosions := b.log.defuses.within(r.startMs, r.lastMs), b.log.explosions.within(r.startMs, r.lastMs)
	b.checkSpikeEvents(&b.m.Rounds[index], plants, defuses, explosions)

	var spike match.Spike
	if bomb != nil {
		spike = b.readBomb(bomb)
		r.fuse, b.m.Rounds[index].Site = b.history(timeToExplode, bomb.guid), spike.Site
	}
	var steps []match.Objective // those that are where the spike is planted
	add := func(step match.Step, timeMs int64, p *player) {
		steps = append(steps, match.Objective{Moment: b.moment(timeMs), Event: step, PlayerID: p.id()})
	}
	for _, e := range plants {
		timeMs, p := b.announced(match.Plant, e, b.plantedOpenMs(index))
		p = cmp.Or(p, b.carrier(timeMs))
		r.plantedMs, spike.Round, spike.PlantedMs, spike.PlanterID = timeMs, r.number, timeMs, p.id()
		add(match.Plant, timeMs, p)
		b.checkSide(p, index, match.Attack)
	}
	defusedMs, defuser := int64(never), (*player)(nil)
	if len(defuses) > 0 {
		defusedMs, defuser = b.announced(match.Defuse, defuses[0], r.decidedMs)
	}
	tries := b.attempts(b.defuseCalls(r, bomb), match.DefuseStart, match.DefuseAbort, defusedMs)
	steps = append(steps, tries...)
	if len(defuses) > 0 {
		if defuser == nil && len(tries) > 0 {
			defuser = b.named[tries[len(tries)-1].PlayerID]
		}
		spike.DefusedMs, spike.DefuserID = &defusedMs, defuser.id()
		add(match.Defuse, defusedMs, defuser)
		b.checkSide(defuser, index, match.Defense)
	}
	for _, e := range explosions {
		timeMs, _ := b.announced(match.Detonation, e, r.decidedMs)
		spike.DetonatedMs = &timeMs
		add(match.Detonation, timeMs, nil)
	}
	calls := window(b.spikeRPCs, r.startMs, r.lastMs, rpcTime)
	b.m.Objectives = append(b.m.Objectives, b.attempts(calls, match.PlantStart, match.PlantAbort, r.plantedMs)...)
	for _, row := range steps {
		row.Site, row.Place, row.At = spike.Site, spike.Place, spike.At
		b.m.Objectives = append(b.m.Objectives, row)
	}
	if len(plants) > 0 {
		b.m.Spikes = append(b.m.Spikes, spike)
	}
}

func (b *builder) checkSide(p *player, index int, want match.Side) {
	if side := b.side(p, index); side != "" {
		b.expect(spikeSides, side == want,
			"round %d: %s handles the spike for the other side, being on %s", b.rounds[index].number, p.subject, side)
	}
}

// readBomb returns what the planted spike's own properties say.
func (b *builder) readBomb(bomb *actor) match.Spike {
	spike := match.Spike{
		Site: siteName(int(b.history(plantedSite, bomb.guid).at(bomb.closeMs))),
		At:   bomb.spawn, Place: b.place(bomb.spawn),
		SecondsLeft: b.history(timeToExplode, bomb.guid).known(bomb.closeMs),
	}
	for _, c := range b.history(defuseProgress, bomb.guid).between(bomb.openMs-1, bomb.closeMs) {
		if spike.DefuseProgress == nil || c.value > *spike.DefuseProgress {
			spike.DefuseProgress = &c.value
		}
	}
	return spike
}

func (b *builder) checkSpikeEvents(round *match.Round, plants, defuses, explosions events) {
	if ends := slices.Concat(defuses, explosions); len(plants)+len(ends) > 0 {
		ok := len(plants) == 1 && (len(ends) == 0 || len(ends) == 1 && ends[0].timeMs > plants[0].timeMs)
		b.expect(spikeSequence, ok,
			"round %d has %d plants, %d defuses and %d explosions, or has them out of order",
			round.Round, len(plants), len(defuses), len(explosions))
	}
	switch round.Reason {
	case match.ByDefuse:
		b.expect(resultHasSpikeEvent, len(defuses) > 0, "round %d is won by a defuse that has no event", round.Round)
	case match.ByDetonation:
		b.expect(resultHasSpikeEvent, len(explosions) > 0,
			"round %d is won by a detonation that has no event", round.Round)
	}
}
