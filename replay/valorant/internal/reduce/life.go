package reduce

import "github.com/debrief-go/debrief/replay/match"

var (
	sectionFields = []field{
		is("ChangedComponent", asRef), is("LifeResult", asFloat), is("DeltaLife", asFloat),
		is("bAliveAfterChange", asBool),
	}
	sectionsField = has("LifeChangeEvents|LifeChangeBySection", sectionFields...)

	hitFields = []field{
		sectionsField, is("DamageTaken", asFloat), is("DamageDealt", asFloat),
		is("bDamageKilledTarget", asBool), is("bIsWallPenetration", asBool),
		is("VictimRespawnNumber", asInt32), is("RegionalDamage", asEnum),
		is("DamagerPlayerState", asRef), is("EventInstigatorPawn", asRef), is("KillCreditPlayerState", asRef),
		is("EquippableUsed", asRef), is("DamageCauser", asRef), is("DamageType", asRef),
		has("AssistsList", is("Assister", asRef)),
	}

	// A hit takes no more life than it deals. Real replays confirm it.
	takenWithinDealt = exact("damage_taken_within_dealt")
	// The damage that a hit says was taken is what health and armour lose. Real replays confirm it.
	takenIsLifeLost = exact("damage_taken_equals_life_lost")
)

var damageTopic = topic{
	routes: []*route{
		onLife(pointDamage, has("MulticastNotifyDamage_Point", hitFields...)),
		onLife(otherDamage, has("MulticastNotifyDamage_Base", hitFields...)),
		onLife(heal, has("MulticastNotifyHeal", sectionsField, is("HealTaken", asFloat))),
		onLife(overhealDecay, has("MulticastNotifyOverhealDecay", sectionsField, is("DecayApplied", asFloat))),
		onLife(lifeReset, has("MulticastSectionLifeChange", sectionsField)),
		on("", (*Reducer).addSetLife, has("MulticastNotifySetLife", is("NewLife", asFloat))),
	},
	checks: []*check{takenWithinDealt, takenIsLifeLost},
}

func onLife(kind lifeKind, call field) *route {
	return on("", func(r *Reducer, rec routed) { r.addLifeCall(kind, rec) }, call)
}

type lifeState struct {
	lifeCalls []lifeCall
}

type lifeKind uint8

const (
	pointDamage lifeKind = iota
	otherDamage
	heal
	overhealDecay
	lifeReset
	setLife // of one section: the regen shield refills so
	downed
	resurrected
)

// lifeCall is a call that changes an actor's life: a hit, a heal, a decay or a
// reset. The actor of a notice of a down or a resurrection is a player state.
type lifeCall struct {
	kind     lifeKind
	timeMs   int64
	actor    uint32
	amount   *float64
	sections []sectionChange
	at       *match.Point // where the player is, if the actor is one
	recovers bool         // of a down: at once

	// Of a hit:
	dealt            *float64
	region           int
	killed, wallbang bool
	victimLife       int       // counts the victim's respawns
	attackers        [3]uint32 // candidates, best first
	means            means
	assisters        []uint32
}

// sectionChange is the new life of one section, such as health or armour.
type sectionChange struct {
	section       uint32
	result, delta *float64
	dead          bool
}

// noRegion is the region of damage that is not aimed.
const noRegion = -1

func (r *Reducer) addLifeCall(kind lifeKind, rec routed) {
	c := lifeCall{kind: kind, timeMs: r.now, actor: rec.Actor, region: noRegion}
	for _, e := range r.paramArray(rec, "LifeChangeEvents").sent() {
		alive := e.get("bAliveAfterChange")
		c.sections = append(c.sections, sectionChange{
			section: e.get("ChangedComponent").guid(), dead: alive.sent() && !alive.flag(),
			result: e.get("LifeResult").optional(), delta: e.get("DeltaLife").optional(),
		})
	}
	switch kind {
	case heal:
		c.amount = rec.param("HealTaken").amount()
	case overhealDecay:
		c.amount = rec.param("DecayApplied").amount()
	case pointDamage, otherDamage:
		c.readHit(rec)
		for _, e := range r.paramArray(rec, "AssistsList").sent() {
			c.assisters = append(c.assisters, e.get("Assister").guid())
		}
	default:
	}
	c.at = r.moves.position(rec.Actor)
	if r.keep(5 + len(c.sections)) {
		r.lifeCalls = append(r.lifeCalls, c)
	}
}

// addSetLife reads a call that is on the section itself.
func (r *Reducer) addSetLife(rec routed) {
	if r.keep(5) {
		change := sectionChange{section: rec.Object, result: rec.param("NewLife").amount()}
		c := lifeCall{kind: setLife, timeMs: r.now, actor: rec.Actor, sections: []sectionChange{change}}
		r.lifeCalls = append(r.lifeCalls, c)
	}
}

func (c *lifeCall) readHit(rec routed) {
	c.amount, c.dealt = rec.param("DamageTaken").amount(), rec.param("DamageDealt").amount()
	c.killed, c.wallbang = rec.param("bDamageKilledTarget").flag(), rec.param("bIsWallPenetration").flag()
	c.victimLife = rec.param("VictimRespawnNumber").int()
	if region := rec.param("RegionalDamage"); region.sent() || c.kind == pointDamage {
		c.region = region.int()
	}
	for i, name := range [...]string{"DamagerPlayerState", "EventInstigatorPawn", "KillCreditPlayerState"} {
		c.attackers[i] = rec.param(name).guid()
	}
	c.means = means{
		equippable: rec.param("EquippableUsed").guid(),
		causer:     rec.param("DamageCauser").guid(),
		damageType: rec.param("DamageType").guid(),
	}
}

func (c *lifeCall) isHit() bool { return c.kind == pointDamage || c.kind == otherDamage }

// dead reports whether the actor is dead after the call. A section at zero does
// not say so: armour runs out, and KAY/O can be alive without health.
func (c *lifeCall) dead() bool {
	for _, s := range c.sections {
		if s.dead {
			return true
		}
	}
	return c.killed
}
