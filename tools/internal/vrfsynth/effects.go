package vrfsynth

import (
	"math"

	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/tools/internal/vrfnet"
)

func rounded(v vec) vec { return vec{X: math.Round(v.X), Y: math.Round(v.Y), Z: math.Round(v.Z)} }

// modelOf gives the entry of groups.tsv for the classes that have more slots than a plain actor.
func modelOf(class string) string {
	switch class {
	case "GameObject_Phoenix_Q_FlameWallManager_Production":
		return "GameObject_Pandemic_E_SmokeScreenManager_C"
	case "GameObject_Pandemic_E_SmokeScreenManager", "GameObject_Mage_Q_WallManager", "GameObject_Sprinter_4_Tunnel",
		"GameObject_Nox_WallTrap", "GameObject_Nox_Wall", "GameObject_CableJam_CableDeployer_Precomputed":
		return class + "_C"
	}
	return "GameObject_Mage_E_WorldSmoke_C"
}

// spawn opens an actor for a cast. Most real ones also name the item that made them.
func (g *game) spawn(k *cast, class string, at vec, owner *object) *object {
	a := g.net.Actor(classPath(k.with.folder(k.by.agent), class), modelOf(class))
	open(a, at, 0, owner, k.by.pawn)
	if g.chance(0.7) {
		a.Subobject("AbilityTrackingDelegateComponent", vrfnet.Ref("AbilityTrackingComponent", k.with.tracker))
	}
	return a
}

// spawnPart opens an actor that has no row of its own, and closes it after some seconds.
func (g *game) spawnPart(k *cast, at vec, owner *object, seconds float64) *object {
	a := g.spawn(k, k.with.part, at, owner)
	g.finally(seconds, a.Close)
	return a
}

// throw sends a projectile on an arc, and calls land, which may be nil, where it comes down.
func (g *game) throw(k *cast, to vec, land func(projectile *object, at vec)) *object {
	const speed, gravity = 1800, 600
	p := k.by
	from, start := rounded(p.at.Add(vec{Z: eyes})), g.tick
	to = rounded(to)
	seconds := 0.25 + from.Flat(to)/speed
	p.yaw, p.pitch = math.Mod(from.Yaw(to)+360, 360), g.between(2, 20)
	g.sendMoves(g.trace(p))

	class := "Projectile_" + k.with.flies
	a := g.spawn(k, class, from, k.with.actor)
	g.lastEffect++
	id, row := g.lastEffect, len(g.truth.Projectiles)
	g.truth.Projectiles = append(g.truth.Projectiles, match.Projectile{
		Round: g.round.number, EffectID: id, Class: class + "_C", PlayerID: p.id, StartMs: g.ms(), At: metres(from),
		Ability: k.Ability, CastID: &k.CastID, Yaw: new(p.yaw), Pitch: new(p.pitch),
	})
	reach := func(at vec) {
		g.notePoint(id, "path", at, nil)
		g.truth.Projectiles[row].Last = metres(at)
	}
	var rest float64 // seconds for which it lies where it landed
	if k.with.use == smoke {
		rest = pick(g, 0, 0.5, 1.5)
	}
	present := true
	remove := func() {
		if present {
			present = false
			a.Close()
			g.truth.Projectiles[row].EndMs = new(g.ms())
		}
	}
	fly := func() bool {
		t := min(seconds, g.since(start))
		at := rounded(from.Toward(to, t/seconds).Add(vec{Z: gravity / 2 * t * (seconds - t)}))
		if t < seconds || k.with.use == smoke {
			velocity := to.Sub(from).Scale(1 / seconds).Add(vec{Z: gravity * (seconds/2 - t)})
			a.Resend(thingMovement(at, velocity))
		} else { // a grenade's last movement is short of where it goes off
			a.Component("GrenadeExplodeIndicator", "GrenadeExplodeIndicator_C").
				Call("MulticastTriggerExplodeIndicator", vector("IndicatorLocation", at))
		}
		reach(at)
		if t < seconds {
			return true
		}
		if rest == 0 {
			remove()
		}
		g.after(rest, remove)
		if land != nil && p.pawn != nil {
			land(a, at)
		}
		return false
	}
	fly()
	g.repeat(0, fly)
	g.finally(restOfRound, remove)
	return a
}

func (g *game) notePoint(id int, kind string, at vec, part *int) {
	point := match.EffectPoint{Moment: g.now(), EffectID: id, Kind: kind, At: *metres(at), Part: part}
	g.truth.EffectPoints = append(g.truth.EffectPoints, point)
}

// An effect is an actor that an ability has left in the world.
type effect struct {
	*object
	id, row int
}

// leave opens what a cast leaves in the world.
func (g *game) leave(k *cast, at vec, owner *object, seconds float64) effect {
	return g.noteEffect(k, g.spawn(k, k.with.leaves, at, owner), k.with.leaves, k.with.kind, at, seconds)
}

// noteEffect gives an actor that has just opened its row, and closes it after some seconds.
func (g *game) noteEffect(k *cast, a *object, class, kind string, at vec, seconds float64) effect {
	g.lastEffect++
	e := effect{a, g.lastEffect, len(g.truth.Effects)}
	g.truth.Effects = append(g.truth.Effects, match.Effect{
		Round: g.round.number, EffectID: e.id, Type: kind, Class: class + "_C", PlayerID: k.by.id,
		StartMs: g.ms(), At: metres(at), Toggled: k.with.use == toggledWall, Ability: k.Ability, CastID: &k.CastID,
	})
	g.finally(seconds, func() {
		e.Close()
		g.truth.Effects[e.row].EndMs = new(g.ms())
	})
	return e
}

// reach notes that an effect has moved.
func (g *game) reach(e effect, at vec) {
	g.notePoint(e.id, "path", at, nil)
	g.truth.Effects[e.row].Last = metres(at)
}

// spreadSmoke leaves a smoke that sinks into place. Like Harbor's, it has no owner.
func (g *game) spreadSmoke(k *cast, top vec) {
	const seconds, height = 15, 250
	r, start := g.round, g.tick
	e := g.leave(k, top, nil, seconds)
	sink := func() bool {
		at := rounded(top.Sub(vec{Z: 150 * min(1, g.since(start))}))
		e.Resend(thingMovement(at, vec{}))
		g.reach(e, at)
		return g.since(start) < 1
	}
	sink()
	g.repeat(0, sink)
	r.smokes = append(r.smokes, top.Sub(vec{Z: height}))
	g.after(seconds, func() { r.smokes = r.smokes[1:] })
}

// setTrap leaves a turret or a camera. A camera's dart has neither owner nor instigator.
func (g *game) setTrap(k *cast) {
	g.leave(k, k.by.at.Sub(vec{Z: waist}), k.with.actor, restOfRound)
	if k.with.part == "" {
		return
	}
	g.after(g.between(15, 40), func() {
		enemy, _ := nearest(k.by.team.other.players, k.at, nil)
		if enemy == nil {
			return
		}
		dart := g.net.Actor(classPath(k.with.folder(k.by.agent), k.with.part), modelOf(k.with.part))
		e := g.noteEffect(k, open(dart, enemy.at, 0, nil, nil), k.with.part, "recon", enemy.at, 4)
		g.truth.Effects[e.row].PlayerID, g.truth.Effects[e.row].CastID = "", nil
	})
}

// summon sends a pawn running from its caster to a place, where it stays for some seconds.
// It has moves as a player has, beside a ReplicatedMovement. summon returns how long it runs.
func (g *game) summon(k *cast, to vec, stay float64) (pawn *object, seconds float64) {
	from, start := k.by.at, g.tick
	seconds = max(from.Flat(to), 1) / runSpeed
	e := g.leave(k, from, k.with.actor, seconds+stay)
	e.Set(pawnMovement(from))
	g.reach(e, from)
	last := from
	g.repeat(0, func() bool {
		if g.truth.Effects[e.row].EndMs != nil {
			return false
		}
		at := from.Toward(to, min(1, g.since(start)/seconds))
		g.sendMoves(movement.Move{
			Character: e.GUID(), Timestamp: uint32(g.tick - g.round.start), Type: 1, Mode: 1,
			X: float32(at.X), Y: float32(at.Y), Z: float32(at.Z),
		})
		e.Set(pawnMovement(at))
		if at != last {
			g.reach(e, at)
		}
		last = at
		return true
	})
	return e.object, seconds
}
