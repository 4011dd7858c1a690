package recsynth

import (
	"math"

	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

// Damage ids besides those of the match's blows.
const (
	bulletDamage      = 39471599161
	debrisDamage      = 41850676485
	reinforcingDamage = 42593091656
)

// The flags of a transform.
const (
	intact = 0x8000
	holed  = 0
)

// damageEntry is a blow with one mark. The points are in the object's own space.
func damageEntry(kind int, point, mark siegematch.Vec, who, id uint64) buffer {
	return buffer{}.u8(kind).vec(point).f32(1).zeros(16).u64(who).zeros(8).u64(id).zeros(48).
		u32(1).vec(mark).zeros(4).f32(0, 0, 1).zeros(12)
}

func damage(entries ...buffer) parts { return parts{damagePart: buffer{}.list(4, entries)} }

// onPanel returns a position in a panel's own space: x along the wall, y up, and z
// toward whoever put it up.
func onPanel(panel *siegematch.Thing, at siegematch.Vec) siegematch.Vec {
	sin, cos := math.Sincos(panel.Yaw * math.Pi / 180)
	x, y := at.X-panel.At.X, at.Y-panel.At.Y
	snap := func(v float64) float64 { return math.Round(v*1024)/1024 + 0 } // adding 0 turns -0 into 0
	return siegematch.Vec{X: snap(x*sin - y*cos), Y: at.Z - panel.At.Z, Z: snap(-x*cos - y*sin)}
}

// sendBlows writes the blows of a tick. A blast also strikes two layers of the wall
// behind, one of them a tick late, and debris flies after it.
func (ps *props) sendBlows(ms int) {
	for _, b := range ps.round.Blows {
		if b.Ms != ms && b.Ms+ps.match.TickMs != ms {
			continue
		}
		who := ps.bodies[b.Player]
		if b.By != nil {
			who = ps.propOf(b.By).id
			ps.strikeMap(b, who)
		}
		if b.On == nil || b.Ms != ms {
			continue
		}
		mark := onPanel(b.On, b.At)
		entries := []buffer{damageEntry(0, mark, mark, who, b.Cause.ID), damageEntry(0, mark, mark, 1, debrisDamage)}
		if b.By == nil { // melee strikes in front of the surface, and throws no debris
			point := mark
			point.Z += 0.3
			entries = []buffer{damageEntry(0, point, mark, who, b.Cause.ID)}
		}
		ps.entities.update(&ps.propOf(b.On).entity, pick(b.Holes, buffer{0x08}.u16(holed), nil), damage(entries...))
	}
}

// strikeMap creates a part of the map, as the game does when one is first damaged.
// It is turned by a right angle, so that its own x is the world's y.
func (ps *props) strikeMap(b siegematch.Blow, who uint64) {
	ps.mapParts++
	part := &entity{id: firstMapPart + 0x1000 + ps.mapParts, ofMap: true, components: []string{damagePart}}
	origin := siegematch.Vec{X: b.At.X + 1, Y: b.At.Y - 2, Z: b.At.Z - 0.5}
	point := siegematch.Vec{X: 2, Y: 1, Z: 0.5}
	ps.create(part, origin)
	entry := damageEntry(0, point, siegematch.Vec{}, who, b.Cause.ID)
	ps.entities.update(part, placeFully(origin, 180, true), damage(entry))
}

// shakeNeighbours deals the damage that reinforcing does to the panels beside one.
func (ps *props) shakeNeighbours(ms int, panel *siegematch.Thing) {
	for i, t := range ps.round.Things {
		standing := t.DoneMs != siegematch.Never && t.DoneMs < ms
		if t.Kind == siegematch.Reinforcement && standing && t.At.Distance(panel.At) < 2.5 {
			entry := damageEntry(0, siegematch.Vec{}, siegematch.Vec{}, ps.bodies[panel.Owner], reinforcingDamage)
			ps.entities.update(&ps.of[i].entity, nil, damage(entry))
		}
	}
}

// sendIgniters creates, in each new fire, the entity whose asset tells what lit it.
func (ps *props) sendIgniters(ms int) {
	for _, e := range ps.round.Effects {
		if e.Igniter != 0 && e.StartMs == ms {
			ps.create(&entity{id: ps.newObject(), asset: e.Igniter}, e.At)
		}
	}
}
