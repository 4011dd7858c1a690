package recsynth

import (
	"slices"

	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

const firstMapPart = 0x5ece000000

// prop is an entity that is not a body or a gun. One that went back to the pool
// is used again, so several things can share it.
type prop struct {
	entity
	first *siegematch.Thing
	last  *siegematch.Thing
	named int // the player whom it named last
}

// props writes the things of a round.
type props struct {
	*entities
	all      []*prop
	of       []*prop // by thing
	steps    []int   // by thing, how many of its steps are sent
	defuser  *prop
	mapParts uint64 // how many were created
}

func (w *entities) newThings() *props {
	ps := &props{entities: w, steps: make([]int, len(w.round.Things))}
	ps.defuser = ps.newProp(&siegematch.Thing{
		Kind: siegematch.Defuser, Item: siegematch.Item{Asset: 311807951223, Type: 213}, StartMs: siegematch.Never,
	})
	for _, t := range w.round.Things {
		p := ps.defuser
		if i := slices.IndexFunc(ps.all, func(p *prop) bool { return p.freeFor(t) }); i >= 0 {
			p = ps.all[i]
		} else if t.Kind != siegematch.Defuser {
			p = ps.newProp(t)
		}
		p.last, ps.of, w.things = t, append(ps.of, p), append(w.things, p.id)
	}
	return ps
}

func (p *prop) freeFor(t *siegematch.Thing) bool {
	cancelled := p.last.DoneMs == siegematch.Never && p.last.EndMs != siegematch.Never
	return p.last.Item == t.Item && cancelled && p.last.EndMs < t.StartMs
}

func (ps *props) newProp(t *siegematch.Thing) *prop {
	p := &prop{entity: entity{id: ps.newObject(), asset: t.Item.Asset, slots: padded(3)}, first: t, last: t, named: siegematch.Nobody}
	switch t.Kind {
	case siegematch.Reinforcement, siegematch.Barricade:
		p.components, p.slots = []string{placedPart, damagePart}, padded(2)
	case siegematch.Gadget:
		const disruptor, exothermic, denial, defense = 203, 205, 211, 212
		p.components = []string{placedPart, damagePart}
		if slices.Contains([]uint16{disruptor, exothermic, denial, defense}, t.Item.Type) {
			p.components = p.components[:1]
		}
	case siegematch.Projectile:
		p.components = []string{thrownPart}
	case siegematch.Drone:
		p.components = []string{devicePart, drivablePart, identityPart, thrownPart}
	case siegematch.Defuser:
		p.components = []string{placedPart, objectivePart}
	case siegematch.Camera, siegematch.Bomb:
		p.components = []string{pick(t.Kind == siegematch.Camera, devicePart, objectivePart)}
		p.id, p.ofMap, p.slots = firstMapPart+uint64(len(ps.all)), true, nil
	}
	ps.create(&p.entity, pick(p.ofMap, t.At, pool))
	ps.all = append(ps.all, p)
	return p
}

func (ps *props) update(now *siegematch.Tick) {
	if now.Ms == ps.match.TickMs {
		for _, p := range ps.all {
			ps.sendFullState(p)
		}
		return
	}
	ps.sendBlows(now.Ms)
	ps.sendIgniters(now.Ms)
	for i, t := range ps.round.Things {
		p := ps.of[i]
		if now.Ms == t.StartMs && t.StartMs != t.DoneMs {
			ps.entities.update(&p.entity, posed(t, place(t.At, t.Yaw, false)), parts{placedPart: ps.name(p, t.Owner)})
		}
		if now.Ms == t.DoneMs {
			ps.sendDone(p, t)
		}
		if n := ps.steps[i]; n < len(t.Path) && t.Path[n].Ms == now.Ms {
			ps.steps[i]++
			ps.entities.update(&p.entity, move(t.Path[n].At, t.Path[n].Yaw), nil)
		}
		if now.Ms == t.EndMs {
			ps.sendEnd(p, t)
		}
	}
	for i, state := range now.Players {
		if state.Carrier && i != ps.defuser.named {
			ps.entities.update(&ps.defuser.entity, nil, parts{placedPart: ps.name(ps.defuser, i)})
		}
	}
}

// name returns a placed component that names a player, unless it named them last.
func (ps *props) name(p *prop, player int) buffer {
	if p.named == player {
		return buffer{0}
	}
	p.named = player
	return buffer{0x02}.u64(ps.match.Players[player].ID)
}

func (ps *props) sendFullState(p *prop) {
	t := p.first
	variant := map[siegematch.ThingKind]int{siegematch.Reinforcement: 1, siegematch.Barricade: 2}[t.Kind]
	state := parts{
		placedPart:    buffer{0x01}.u16(int(t.Item.Type)).u8(variant),
		thrownPart:    buffer{0x01}.u16(int(t.Item.Type)),
		damagePart:    buffer{}.u32(0),
		devicePart:    device(p, false),
		drivablePart:  buffer{0xff}.zeros(36),
		objectivePart: buffer{0x07}.flag(t.Number != 0).u8(0xff).u8(t.Number).u8(0),
	}
	if t.Kind == siegematch.Drone {
		state[identityPart] = ps.identity(t.Owner)
	}
	there := t.StartMs == 0
	transform := placeFully(pick(there, t.At, pool), t.Yaw, there || t.Item.Use == siegematch.Launched)
	ps.entities.update(&p.entity, posed(t, transform), state)
}

func device(p *prop, destroyed bool) buffer {
	const fieldOfView = 65
	return buffer{}.u64(p.id).u8(0).f32(fieldOfView).zeros(2).u8(1).zeros(72).
		zeros(2).flag(destroyed).zeros(4).zeros(17).u64(0)
}

func (ps *props) sendEnd(p *prop, t *siegematch.Thing) {
	switch {
	case t.DoneMs == siegematch.Never:
		ps.entities.update(&p.entity, place(pool, t.Yaw, false), nil)
	case t.DestroyedBy == siegematch.Nobody: // it goes off
		ps.remove(&p.entity)
	case t.Kind == siegematch.Drone || t.Kind == siegematch.Camera:
		ps.entities.update(&p.entity, nil, parts{devicePart: device(p, true)})
	case t.Kind == siegematch.Barricade:
		ps.entities.update(&p.entity, nil, damage(buffer{0xfe}))
	case !slices.Contains(p.components, damagePart): // nothing says that it is destroyed
		ps.entities.update(&p.entity, show(false), nil)
		ps.remove(&p.entity)
	default:
		shot := damageEntry(1, siegematch.Vec{}, siegematch.Vec{}, ps.bodies[t.DestroyedBy], bulletDamage)
		ps.entities.update(&p.entity, nil, damage(shot, buffer{0xfe}))
	}
}

// sendDone puts a thing in place, or lets it go. A munition was live all along, and
// what the dead drop names nobody.
func (ps *props) sendDone(p *prop, t *siegematch.Thing) {
	switch {
	case t.Kind != siegematch.Projectile:
		ps.entities.update(&p.entity, show(true), nil)
		if t.Kind == siegematch.Reinforcement {
			ps.shakeNeighbours(t.DoneMs, t)
		}
	case t.Owner == siegematch.Nobody:
		ps.entities.update(&p.entity, place(t.At, t.Yaw, true), nil)
	default:
		thrown := buffer{0x02}.u64(ps.match.Players[t.Owner].ID)
		if ps.Layout == Y11S3 {
			thrown = thrown.u8(1)
			thrown[0] |= 0x08
		}
		transform := pick(t.Item.Use == siegematch.Launched, move(t.At, t.Yaw), place(t.At, t.Yaw, true))
		ps.entities.update(&p.entity, transform, parts{thrownPart: thrown})
	}
}

// posed returns a thing's transform with the rotation that its kind has.
func posed(t *siegematch.Thing, transform buffer) buffer {
	if t.Kind == siegematch.Reinforcement || t.Kind == siegematch.Barricade {
		return standUp(transform, t.Yaw)
	}
	return transform
}

func (ps *props) propOf(t *siegematch.Thing) *prop { return ps.of[slices.Index(ps.round.Things, t)] }

// fit creates what is fitted to a gun, and returns the gun's slots. A bare one has an id too.
func (w *entities) fit(gun siegematch.Item) (slots []assetSlot) {
	for i, f := range gun.Fittings() {
		slots = append(slots, assetSlot{name: [...]string{"Sight", "Barrel", "Grip", "Underbarrel"}[i], asset: f.ID})
		if f.ID != 0 && !f.Bare {
			w.create(&entity{id: w.newObject(), components: []string{carriedPart, posePart}, asset: f.ID}, pool)
		}
	}
	return slots
}
