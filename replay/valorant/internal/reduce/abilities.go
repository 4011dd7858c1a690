package reduce

import (
	"cmp"
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	ultimatePoints  = scalar("PlayerState", "NumUltimatePoints", asInt32)
	ultimateActive  = scalar("PlayerState", "bUltimateActive", asBool)
	cooldownActive  = scalar("Ability_CooldownComponent", "CooldownActive", asBool).per(eachComponent)
	cooldownSeconds = scalar("Ability_CooldownComponent", "CooldownSeconds", asDouble).per(eachComponent)
	cooldownStamp   = scalar("Ability_CooldownComponent", "StartTimeStamp", asDouble).per(eachComponent)

	// An ability's item keeps its charges in one of three kinds of component.
	charges          = scalar("EquipmentChargeComponent", "AuthResourceAmount", asInt32)
	signatureCharges = scalar("SignatureAbilityResourceComponent", "AuthResourceAmount", asInt32)
	gunCharges       = scalar("Ability_GunAmmoResourceComponent", "AuthResourceAmount", asInt32)
)

var abilityTopic = topic{
	routes: []*route{
		ultimatePoints, ultimateActive, cooldownActive, cooldownSeconds, cooldownStamp,
		on("GameState", (*Reducer).addWorldTime, is("ReplicatedWorldTimeSecondsDouble", asDouble)),
	},
}

var chargeTopic = topic{routes: []*route{charges, signatureCharges, gunCharges}}

type abilityState struct {
	skews []float64
}

// addWorldTime measures how far the server's clock is ahead of the recording's.
// Single readings are up to 0.1 s stale, so the median of the first few is used.
func (r *Reducer) addWorldTime(rec routed) {
	const readings = 101
	if len(r.skews) < readings {
		if seconds, ok := rec.value().number(); ok {
			r.skews = append(r.skews, seconds*1000-float64(r.now))
		}
	}
}

// chargesOf returns the history of an ability's charges, given its item.
func (r *Reducer) chargesOf(item uint32) *history {
	return cmp.Or(r.history(charges, item), r.history(signatureCharges, item), r.history(gunCharges, item))
}

// buildAbilities makes the tables of ultimates, charges and cooldowns.
func (b *builder) buildAbilities() {
	for _, h := range b.byRoute[ultimateActive] {
		if p := b.playerBy[h.actor]; p != nil {
			for start, end := range h.stretches(isSet) {
				b.m.Ultimates = append(b.m.Ultimates, b.span(p, start, end, never))
			}
		}
	}
	byTime(b.m.Ultimates, spanStart)

	for _, h := range slices.Concat(b.byRoute[charges], b.byRoute[signatureCharges], b.byRoute[gunCharges]) {
		if h == b.chargesOf(h.actor) {
			b.buildCharges(h, b.item(h.actor))
		}
	}
	for _, h := range b.byRoute[ultimatePoints] {
		b.buildCharges(h, "ultimate_points")
	}
	byTime(b.m.Charges, func(c *match.Charge) int64 { return c.TimeMs })

	slices.Sort(b.skews)
	for _, h := range b.byRoute[cooldownActive] {
		for start, end := range h.stretches(isSet) {
			row := match.Cooldown{
				Span:    b.span(b.responsible(h.actor, start), start, end, b.closeMs(h.actor)),
				Ability: b.item(h.actor), Seconds: b.sibling(cooldownSeconds, h).known(start + sameMomentMs),
			}
			if stamp := b.sibling(cooldownStamp, h).known(start + sameMomentMs); stamp != nil && len(b.skews) > 0 {
				row.StampMs = new(int64(math.Round(*stamp*1000 - b.skews[len(b.skews)/2])))
			}
			b.m.Cooldowns = append(b.m.Cooldowns, row)
		}
	}
	byTime(b.m.Cooldowns, func(c *match.Cooldown) int64 { return c.StartMs })
}

func (b *builder) buildCharges(h *history, ability string) {
	for _, c := range h.changes {
		b.m.Charges = append(b.m.Charges, match.Charge{
			Moment: b.moment(c.timeMs), PlayerID: b.responsible(h.actor, c.timeMs).id(),
			Ability: ability, Charges: int(c.value),
		})
	}
}
