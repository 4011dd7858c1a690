package vrfsynth

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/tools/internal/ascent"
	"github.com/debrief-go/debrief/tools/internal/vrfnet"
)

const fullHealth = 100

// A section is one pool of life.
type section struct {
	component *object
	life      float64
}

type life struct {
	alive     bool        // also while down
	condition match.State // empty while disconnected
	returning bool        // Phoenix, between his temporary death and his new health
	sheltered bool        // KAY/O, down where no enemy can reach him

	health, shield, overheal, armor section
	overhealTold                    bool    // a call has named it in this life
	lastResort                      *object // Phoenix's section that prevents his death
	changes                         int

	armorItem   *object
	armorKind   armorKind
	armorUntold bool    // no call has named the armour yet
	regenPool   float64 // what the regen shield can still refill
}

func newLife(p *player) life {
	pool := func(name string) section {
		return section{component: p.pawn.Component(name, "ChildDamageSectionComponent", vrfnet.Bool("bAlive", true))}
	}
	l := life{
		health: pool("HealthDamageSection"), shield: pool("ShieldDamageSection"), overheal: pool("OverhealDamageSection"),
	}
	if p.agent.name == "Phoenix" {
		l.lastResort = p.pawn.Component("PreventDeathDamageSection", "AttachedDamageSectionComponent",
			vrfnet.Bool("bAlive", true))
	}
	return l
}

// change adds to a section, and returns the element that tells of it.
func (s *section) change(delta, told float64, alive bool) []field {
	s.life += delta
	return []field{
		vrfnet.Ref("ChangedComponent", s.component), vrfnet.Float("LifeResult", s.life),
		vrfnet.Float("DeltaLife", told), vrfnet.Bool("bAliveAfterChange", alive),
	}
}

// grain rounds life to 1/1024, as the game's figures are, so that float32 sums are exact.
func grain(life float64) float64 { return math.Round(life*1024) / 1024 }

// noteHealth writes a player's life into the truth. [settleHealth] thins the rows.
func (g *game) noteHealth(p *player) {
	if p.condition == "" {
		return
	}
	row := match.Health{
		Moment: g.now(), PlayerID: p.id, Armor: new(p.armor.life), State: p.condition, ArmorInferred: p.armorUntold,
	}
	if !p.returning {
		row.Health = new(p.health.life)
	}
	if p.overhealTold {
		row.Overheal = new(p.overheal.life)
	}
	noteChange(&g.truth.Health, row, func(h match.Health) (match.Moment, string) { return h.Moment, h.PlayerID })
}

// settleHealth leaves a row for each round's start and each change of the living.
func settleHealth(rows []match.Health) []match.Health {
	last := map[string]match.Health{}
	return slices.DeleteFunc(rows, func(h match.Health) bool {
		before := last[h.PlayerID]
		h.TimeMs, h.ArmorInferred = 0, false
		last[h.PlayerID] = h
		return reflect.DeepEqual(h, before) || h.State == match.Dead && before.State == match.Dead
	})
}

// startLife makes a player alive at full health. Of a new pawn, no call says so.
func (g *game) startLife(p *player) {
	p.health.life, p.overheal.life, p.overhealTold = fullHealth, 0, false
	p.alive, p.condition, p.returning, p.sheltered = true, match.Alive, false, false
	g.noteHealth(p)
}

// resetLife is startLife for a pawn that has lived before. As in real replays, the
// call names neither armour nor overheal.
func (g *game) resetLife(p *player) {
	g.startLife(p)
	p.changes++
	p.damageable.Call("MulticastSectionLifeChange",
		vrfnet.Array("LifeChangeEvents", p.health.change(0, 0, true), p.shield.change(0, 0, true)),
		vrfnet.Bool("bAliveOnServer", true), vrfnet.Ref("Character", p.pawn),
		vrfnet.Float("NetTimestamp", g.since(g.round.start)), vrfnet.Int("RespawnNumber", p.respawns),
		vrfnet.Int("LifeChangeEventIndex", p.changes))
}

// heal adds life to a section, or with a negative amount lets it decay.
func (g *game) heal(p *player, s *section, amount float64, by *player, with *item) {
	if amount == 0 || p.health.life == 0 {
		return
	}
	p.overhealTold = p.overhealTold || s == &p.overheal
	function, total, cause := "MulticastNotifyHeal", "HealTaken", "HealCauser"
	if amount < 0 {
		function, total, cause = "MulticastNotifyOverhealDecay", "DecayApplied", "DecayCauser"
	}
	told := math.Abs(amount)
	if g.chance(0.1) { // the game rounds a few
		told = math.Round(told)
	}
	p.damageable.Call(function, vrfnet.Float(total, told),
		vrfnet.Array("LifeChangeBySection", s.change(amount, math.Abs(amount), true)),
		vrfnet.Ref("EventInstigator", by.controller), vrfnet.Ref("EventInstigatorPawn", by.pawn),
		vrfnet.Ref(cause, with.actor))
	g.noteHealth(p)
}

// A hit is one bullet, pellet or tick of an ability.
type hit struct {
	by       *player // nil for the spike, a fall and the end of Clove's second life
	with     *item
	cause    match.Cause // empty for an ability
	amount   float64
	region   int
	wallbang bool
	falloff  float64
	demise   *demise // of a lethal hit, once its event is written
}

// damage applies a hit, and returns what it dealt: 0 if the plot turned it into a miss.
// A lethal one ends the frame first.
func (g *game) damage(victim *player, h hit) float64 {
	inDuel := h.by != nil && h.by.arena != nil && victim.arena != nil && h.cause == match.CauseWeapon
	if victim.untouchable() && !inDuel {
		return 0
	}
	if victim.suffers(vulnerable) {
		h.amount *= 2
	}
	h.amount = grain(h.amount)
	overheal := min(victim.overheal.life, h.amount)
	armor := min(victim.armor.life, victim.armorKind.share(h.amount-overheal))
	health := min(victim.health.life, h.amount-overheal-armor)
	spent := health == victim.health.life
	if spent && h.demise == nil && g.immune(victim) {
		return 0
	}
	downs := spent && g.cheatsDeath(victim, h)
	lethal := spent && !downs
	if lethal && h.demise == nil {
		h.demise = g.announce(victim, h)
		g.lag()
	}

	events := [][]field{victim.shield.change(0, math.Copysign(0, -1), true)}
	if overheal > 0 {
		events = append(events, victim.overheal.change(-overheal, -overheal, true))
	}
	if armor > 0 {
		events, victim.armorUntold = append(events, victim.armor.change(-armor, -armor, true)), false
		g.planRegen(victim)
	}
	events = append(events, victim.health.change(-health, -health, !lethal))
	taken := overheal + armor + health
	g.sendDamage(victim, h, taken, lethal, events)

	victim.lastHit = g.tick
	row := match.Damage{
		Moment: g.now(), VictimID: victim.id, Weapon: h.with.name,
		Region: [...]string{"body", "head", "leg", "", ""}[h.region],
		Damage: &taken, Dealt: &h.amount, HealthAfter: new(victim.health.life), Lethal: lethal, Wallbang: &h.wallbang,
	}
	if h.by != nil {
		row.AttackerID = h.by.id
		g.tallyHit(victim, h)
		g.reportHit(victim, h, lethal)
	}
	g.truth.Damage = append(g.truth.Damage, row)
	if downs {
		g.fallDown(victim, h)
	} else if lethal {
		victim.alive, victim.condition = false, match.Dead
	}
	g.noteHealth(victim)
	if lethal && h.cause == match.CauseWeapon && g.chance(0.15) {
		g.hitCorpse(victim, h, row)
	}
	if lethal {
		g.die(victim, h)
	}
	return h.amount
}

// hitCorpse follows a lethal hit and its row with one that takes nothing. It either
// repeats that the victim is dead, or has no changes of life.
func (g *game) hitCorpse(victim *player, h hit, row match.Damage) {
	var events [][]field
	if g.chance(0.5) {
		events = append(events, victim.health.change(0, 0, false))
	}
	g.sendDamage(victim, h, 0, false, events)
	row.Damage, row.Lethal = new(0.0), false
	g.truth.Damage = append(g.truth.Damage, row)
}

func (g *game) sendDamage(victim *player, h hit, taken float64, lethal bool, events [][]field) {
	by := cmp.Or(h.by, victim)
	from := by.at.Add(vec{Z: eyes})
	victim.changes++
	fields := []field{
		vrfnet.Float("DamageTaken", taken), vrfnet.Float("DamageDealt", h.amount),
		vrfnet.Bool("bDamageKilledTarget", lethal), vrfnet.Bool("bAliveAfterDamage", !lethal && victim.alive),
		vrfnet.Ref("EventInstigator", by.controller), vrfnet.Ref("DamageCauser", h.with.actor),
		vrfnet.Quantized("DamageOrigin", 100, from.X, from.Y, from.Z), vrfnet.Ref("EquippableUsed", h.with.actor),
		vrfnet.Ref("DamageType", h.with.damageType), vrfnet.Array("LifeChangeEvents", events...),
		vrfnet.Ref("EventInstigatorPawn", by.pawn), vrfnet.Ref("DamagerPlayerState", by.state),
		vrfnet.Ref("KillCreditPlayerState", by.state), vrfnet.Byte("RegionalDamage", h.region),
		vrfnet.Ref("Character", by.pawn), vrfnet.Float("NetTimestamp", g.since(g.round.start)),
		vrfnet.Int("RespawnNumber", by.respawns), vrfnet.Int("LifeChangeEventIndex", victim.changes),
		vrfnet.Int("VictimRespawnNumber", victim.respawns),
		vrfnet.Bool("bEquippableUsedZoomed", false), vrfnet.Bool("bEquippableUsedInFocusMode", false),
	}
	if h.region == regionRadial {
		victim.damageable.Call("MulticastNotifyDamage_Base", fields...)
		return
	}
	victim.damageable.Call("MulticastNotifyDamage_Point", append(fields, g.pointFields(by, victim, h, lethal)...)...)
}

// pointFields are the further arguments of a hit that strikes one part of the body.
func (g *game) pointFields(by, victim *player, h hit, lethal bool) []field {
	way := ascent.Heading(aimAt(by, victim.at))
	bone := vec{Z: [...]float64{regionBody: 30, regionHead: eyes, regionLeg: -50}[h.region]}
	boneName := [...]string{regionBody: "Spine2", regionHead: "Head", regionLeg: "L_Knee"}[h.region]
	impact := victim.at.Add(bone)
	fields := []field{
		vrfnet.Ref("DamagedComponent", nil), vrfnet.Name("DamagedBone", boneName),
		vrfnet.Bool("bIsWallPenetration", h.wallbang), vrfnet.Float("FalloffMultiplier", h.falloff),
		vrfnet.Normal("DamageDirection", way.X, way.Y, way.Z),
		vrfnet.Quantized("DamageImpactLocation", 1, impact.X, impact.Y, impact.Z),
		vrfnet.Normal("DamageImpactNormal", -way.X, -way.Y, -way.Z),
		vrfnet.Quantized("DamageImpactBoneRelativeLocation", 1, 0, 0, bone.Z),
	}
	if lethal && len(h.demise.helpers) > 0 && g.o.Assists != InCounters {
		var helpers [][]field
		for _, helper := range h.demise.helpers {
			helpers = append(helpers, []field{vrfnet.Bits("AssistType", 1, 5), vrfnet.Ref("Assister", helper.state)})
		}
		fields = append(fields, vrfnet.Array("AssistsList", helpers...))
	}
	return append(fields,
		vrfnet.Int("KillsForKiller", by.tally.Kills), vrfnet.Int("KillsForVictim", victim.tally.Kills),
		vrfnet.Ref("DeathAnimMontage", nil), vrfnet.Ref("DeathMontageEffectOverride", nil),
		vrfnet.Ref("DeathMontageEffectOverrideContext", nil), vrfnet.Bool("DeathMontageEffectOverrideIsQueued", false))
}
