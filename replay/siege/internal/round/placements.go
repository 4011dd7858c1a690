package round

import (
	"cmp"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// placing follows an entity in and out of the world. An unused one waits in a
// pool; placing it starts when it leaves the pool, and is done when it turns live.
type placing struct {
	class   Kind // as far as the components tell; "" for none of interest
	thrown  bool
	gadget  *uint16
	variant uint8
	inPlay  *bool
	bomb    uint8

	stay       int  // 1 more than the index of its current stay; 0 for none
	spent      bool // its last stay ended and it has not been in the pool since
	destroyed  bool
	intact     bool
	wasThrown  bool    // a player has been named as throwing it
	blow       blow    // the last damage
	reinforced *Moment // when the last damage was, if it came from reinforcing
}

// stay is a placement whose players are not yet known.
type stay struct {
	Placement
	thing  *thing
	player uint64
	last   entity.Vector // where it was last
	flight flight
}

func placingOf(e *entity.Entity) placing {
	p := placing{thrown: e.Has(entity.Thrown)}
	switch placed := e.Has(entity.Placed); {
	case e.Has(entity.Objective) && placed:
		p.class = Defuser
	case e.Has(entity.Objective):
		p.class = Objective
	case e.Has(entity.Device) && e.Has(entity.Drivable):
		p.class = Drone
	case e.Has(entity.Device):
		p.class = Camera
	case placed:
		p.class = PlacedGadget
	case p.thrown:
		p.class = Projectile
	case e.Has(entity.Damage):
		p.class = MapPart
	}
	return p
}

func (d *decoder) updatePlacing(t *thing, u *entity.Update, first, wasLive bool) {
	if u.Has&entity.HasGadget != 0 && (t.gadget == nil || *t.gadget != u.Gadget || t.variant != u.Variant) {
		t.gadget, t.variant = new(u.Gadget), u.Variant
	}
	if u.Has&entity.HasInPlay != 0 {
		t.inPlay = new(u.InPlay)
	}
	if u.Has&entity.HasBomb != 0 {
		t.bomb = u.Bomb
	}
	if t.class != MapPart {
		d.move(t, u, first, wasLive)
	}
	if t.thrown && !first {
		d.fly(t, u)
	}
	d.damage(t, u, first)
	// Only now, so that being destroyed is not taken for being picked up.
	if wasLive && !t.live && t.stay != 0 && (t.class == PlacedGadget || t.class == Projectile) {
		w := d.wreckOf(t)
		w.unsure = true
		d.scene.wrecks = append(d.scene.wrecks, w)
	}
	if t.position.Pooled() {
		d.endStay(t, Removed)
		t.spent, t.destroyed = false, t.destroyed && u.Has&entity.HasDevice != 0 && u.Destroyed
	} else if wasLive && !t.live && t.class != Objective {
		ending := Removed
		if t.class == Drone || t.class == Camera {
			ending = PickedUp
		}
		d.endStay(t, ending)
	}
}

// damage applies what an update says of a thing being hit, holed or destroyed.
func (d *decoder) damage(t *thing, u *entity.Update, first bool) {
	// A first update restates old damage, except for a part of the map that the
	// game creates only when it is first damaged.
	event := !first || t.Part && !t.inSnapshot
	inPlace := t.stay != 0 && d.scene.stays[t.stay-1].Done != nil
	for _, i := range u.Impacts {
		if i.Destroyed {
			d.destroy(t, event)
		} else if event {
			d.hit(t, i)
		}
	}
	if u.Has&entity.HasFlags != 0 {
		if t.intact && u.Flags == 0 && t.class == PlacedGadget && inPlace && !t.position.Pooled() {
			d.hole(t)
		}
		t.intact = u.Flags&entity.Intact != 0
	}
	if u.Has&entity.HasDevice != 0 && u.Destroyed {
		d.destroy(t, event)
	}
}

func (d *decoder) move(t *thing, u *entity.Update, first, wasLive bool) {
	if t.position.Pooled() {
		return
	}
	active := t.live
	if t.class == Objective && t.inPlay != nil {
		active = *t.inPlay
	}
	if t.stay == 0 {
		// A part of the map has no pool: it is there but idle.
		if t.destroyed || t.spent && (wasLive || !t.live) || (t.Part || t.class == Objective) && !active {
			return
		}
		placement := Placement{Moment: d.at, Initial: first && active}
		d.scene.stays = append(d.scene.stays, stay{thing: t, Placement: placement})
		t.stay, t.spent = len(d.scene.stays), false
		d.rows += thingRows
	}
	s := &d.scene.stays[t.stay-1]
	if s.player == 0 || t.thrown && s.Done == nil { // a thrown thing is named as it leaves the hand
		s.player = t.player
	}
	if s.Done == nil || t.thrown && t.class != Drone {
		s.Position, s.Rotation = t.position, t.rotation
	}
	if s.Done == nil && active {
		s.Done = new(d.at)
	}
	s.last = t.position
	if d.options.NoPaths {
		return
	}
	if n := len(s.Path); n == 0 || s.Path[n-1].Position != t.position || s.Path[n-1].Rotation != t.rotation {
		s.Path = append(s.Path, Waypoint{d.at, t.position, t.rotation})
	}
}

func (d *decoder) endStay(t *thing, ending Ending) {
	if t.stay == 0 {
		return
	}
	s := &d.scene.stays[t.stay-1]
	if s.Done == nil && ending != Destroyed {
		ending = Cancelled
	}
	s.End, s.Ending, t.stay, t.spent = new(d.at), ending, 0, true
}

// describe names a thing by its asset, else by its type.
func (d *decoder) describe(t *thing) (Kind, string) {
	const panelType, wallVariant, barricadeVariant, defuserType = 207, 1, 2, 213
	name, assetKind := names.Asset(t.Asset)
	gadget := -1
	if t.gadget != nil {
		gadget = int(*t.gadget)
		byType := names.Placed(*t.gadget)
		if t.thrown {
			byType = names.Thrown(*t.gadget)
		}
		if gadget != panelType && name == strings.ToUpper(name) { // none, or an internal one
			name = cmp.Or(byType, name)
		}
	}
	switch {
	case t.class == Objective && strings.HasSuffix(names.Mode(d.Header.Mode), "Bomb"):
		return Bomb, "Bomb"
	case t.class != PlacedGadget:
	case assetKind == "reinforcement" || assetKind == "barricade" || assetKind == "defuser":
		return Kind(assetKind), name
	case gadget == panelType && t.variant == wallVariant:
		return Reinforcement, name
	case gadget == panelType && t.variant == barricadeVariant:
		return Barricade, name
	case gadget == defuserType:
		return Defuser, name
	case name == "" && (gadget < 0 || gadget == panelType):
		return Unknown, ""
	}
	return t.class, name
}

func (d *decoder) joinPlacements() {
	for i := range d.scene.stays {
		s := &d.scene.stays[i]
		t := s.thing
		s.Entity, s.Asset, s.Type, s.Thrown = t.ID, t.Asset, t.gadget, t.thrown
		s.Kind, s.Name = d.describe(t)
		s.Player, s.DestroyedBy = d.withID(s.player), Nobody
		if s.Kind == Bomb && t.bomb != 0xff {
			s.Bomb = int(t.bomb)
		}
		if len(s.Path) < 2 {
			s.Path = nil
		}
	}
	d.joinDestructions()
	for _, s := range d.scene.stays {
		if !s.Thrown || s.Done != nil { // or it never left the hand
			d.Placements = append(d.Placements, s.Placement)
		}
	}
}
