package round

import (
	"strings"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// BreachKind is what a breach does.
type BreachKind string

// The kinds of breach.
const (
	Holed BreachKind = "holed" // a panel gets its first gap
	Blast BreachKind = "blast" // an explosive, a charge or an ability strikes panels or the map
	Melee BreachKind = "melee"
)

// Breach is a panel being opened, or a panel or the map being blasted or struck.
type Breach struct {
	Moment
	Kind     BreachKind
	Entity   uint64 // of several that are struck at once, the sturdiest
	Object   Kind   // Reinforcement, Barricade or MapPart
	Name     string
	Cause    string // "" if no damage explains a hole
	Hard     *bool  // a hard breacher opened a reinforcement; nil if what opened it is not known
	Player   int
	Position entity.Vector // of a holed panel, or of the blow
	Rotation entity.Rotation
}

// blow is damage and its cause.
type blow struct {
	Moment
	id     uint64 // see [names.Damage]; 0 for no blow
	kind   string
	bullet bool // by the entry's own word
	source uint64
	by     *thing // the source, if it is followed
	player uint64 // whose that was at the time
}

// strike is a breach whose players are not yet known.
type strike struct {
	Breach
	thing *thing
	blow  blow
}

// recent is for how many seconds a blow can be the cause of a hole.
const recent = 0.35

// hit notes one entry of damage to a thing.
func (d *decoder) hit(t *thing, i entity.Impact) {
	_, kind, opens := names.Damage(i.DamageID)
	b := blow{Moment: d.at, id: i.DamageID, kind: kind, bullet: i.Kind != 0, source: i.By, by: d.scene.things[i.By]}
	if b.by != nil {
		b.player = b.by.player
	}
	if kind == "reinforcing" { // dealt to the neighbours of what is reinforced
		t.reinforced = new(d.at)
		return
	}
	if harmless := kind != "" && opens == ""; !harmless || !t.blow.within(recent, d.at) {
		t.blow, t.reinforced = b, nil // so debris does not take the blame from the blast that threw it
	}
	if opens == "" || kind == "bullet" || b.bullet {
		return
	}
	s, point := strike{Breach{Moment: d.at, Kind: Blast}, t, b}, i.Point
	if kind == "melee" {
		s.Kind = Melee
	}
	if s.Kind == Melee && i.Marks > 0 {
		point = i.Mark // the point is in front of the surface
	}
	p := t.rotation.Apply(point)
	s.Position = entity.Vector{X: t.position.X + p.X, Y: t.position.Y + p.Y, Z: t.position.Z + p.Z}
	s.Rotation = t.rotation
	if !t.position.Pooled() {
		d.scene.strikes = append(d.scene.strikes, s)
		d.rows += thingRows
	}
}

// within reports whether there is a blow, at most some seconds before a moment.
func (b *blow) within(seconds float64, at Moment) bool {
	return b.Moment != Moment{} && at.Time-b.Time <= seconds
}

// justReinforced reports whether reinforcing explains what happens to a thing now.
func (t *thing) justReinforced(at Moment) bool {
	return t.reinforced != nil && at.Time-t.reinforced.Time <= recent
}

// hole notes that a thing which is in place is no longer intact.
func (d *decoder) hole(t *thing) {
	s := strike{Breach: Breach{Moment: d.at, Kind: Holed, Position: t.position, Rotation: t.rotation}, thing: t}
	if t.blow.within(recent, d.at) {
		s.blow = t.blow
	} else if t.justReinforced(d.at) {
		return
	}
	d.scene.strikes = append(d.scene.strikes, s)
	d.rows += thingRows
}

// sturdiness ranks what can be breached, and is 0 for anything else.
func sturdiness(k Kind) int {
	switch k {
	case Reinforcement:
		return 3
	case Barricade:
		return 2
	case MapPart:
		return 1
	}
	return 0
}

func (d *decoder) joinBreaches() {
	const oneBlow = 0.15 // seconds between the entries that it writes on many objects
	type cause struct{ source, id uint64 }
	type event struct {
		index int // into Breaches
		last  float64
	}
	events := map[cause]event{}
	for _, s := range d.scene.strikes {
		b := s.Breach
		b.Object, b.Name = d.describe(s.thing)
		if sturdiness(b.Object) == 0 {
			continue
		}
		b.Entity, b.Player = s.thing.ID, d.culprit(s.blow)
		b.Cause = d.causeOf(s.blow, b.Player)
		opened := b.Kind == Holed && b.Object == Reinforcement
		if !opened || s.blow.kind != "" {
			b.Hard = new(opened && s.blow.kind == "hard_breach")
		}
		if b.Kind == Holed {
			d.Breaches = append(d.Breaches, b)
			continue
		}
		key := cause{s.blow.source, s.blow.id}
		e, ok := events[key]
		if !ok || b.Time-e.last > oneBlow {
			e.index, d.Breaches = len(d.Breaches), append(d.Breaches, b)
		} else if first := &d.Breaches[e.index]; sturdiness(b.Object) > sturdiness(first.Object) {
			b.Moment = first.Moment
			*first = b
		}
		events[key] = event{e.index, b.Time}
	}
}

// causeOf names a blow. Each gun has its own ids, of which few are known, and in a local
// game not every bullet says that it is one.
func (d *decoder) causeOf(b blow, player int) string {
	name, _, _ := names.Damage(b.id)
	fired := b.by != nil && b.by.body != nil && player != Nobody && nearest(d.people[player].shots, b.Time, 0.3) != nil
	if name == "" && (b.bullet || fired) {
		return "bullet"
	}
	if b.by != nil && strings.Contains(name, " or ") { // gadgets that share an id
		if _, gadget := d.describe(b.by); gadget != "" && strings.Contains(name, gadget) {
			return gadget
		}
	}
	return names.OrID(name, b.id)
}

func (d *decoder) culprit(b blow) int {
	if b.by != nil && b.by.body != nil {
		return b.by.owner
	}
	return d.withID(b.player)
}
