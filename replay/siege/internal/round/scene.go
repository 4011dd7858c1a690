package round

import (
	"errors"

	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// scene is the state of the entity channel.
type scene struct {
	reader  *entity.Reader
	message entity.Message
	things  map[uint64]*thing // deleted ones too: a grenade does its damage after it is gone
	bodies  []*thing
	guns    []*thing
	shots   []gunshot
	stays   []stay
	wrecks  []wreck
	strikes []strike
	deleted []remnant
	sparks  []remnant       // the entities that tell what lit a fire
	assets  map[uint64]bool // of every entity
}

// thing is an entity with its values carried forward.
type thing struct {
	*entity.Entity
	inSnapshot bool
	position   entity.Vector
	rotation   entity.Rotation
	live       bool
	player     uint64 // the last one named
	parent     *thing // the last body it was attached to
	sparks     bool   // it tells what lit a fire

	*body // nil unless it is one
	last  entity.Shot

	placing
}

// gunshot is a shot whose player is not yet known.
type gunshot struct {
	Moment
	entity.Shot
	gun, holder *thing
	player      uint64 // the owner of a gun that no body holds
}

func (s *scene) init(code int) {
	s.reader, s.things = entity.NewReader(code), map[uint64]*thing{}
	s.assets = map[uint64]bool{}
}

func (d *decoder) readEntities(r *rec.Record) error {
	s, m := &d.scene, &d.scene.message
	for s.reader.Reset(r.Payload); d.rows <= d.maxRows && s.reader.Next(m); {
		if tap := d.options.Tap.Message; tap != nil {
			if err := tap(r, m); err != nil {
				return err
			}
		}
		d.at.Offset = r.Offset + int64(m.Offset)
		d.Counts.Messages++
		switch {
		case m.Err != nil && (m.Type == 0 || errors.Is(m.Err, entity.ErrLimit)):
			d.lose(m.Err)
		case m.Err != nil:
			d.misfit(m.Err)
		case len(m.Unread) > 0:
			d.Counts.Partial++
		}
		switch t := s.things[m.ID]; {
		case m.Entity == nil:
		case m.Type == entity.Created || m.Type == entity.PartCreated:
			d.create(m.Entity, r.Snapshot, t)
		case t == nil:
		case m.Type == entity.Updated:
			d.update(t, &m.Update, m.First)
		case m.Type == entity.Deleted:
			d.remove(t)
		}
	}
	return nil
}

func (d *decoder) remove(t *thing) {
	if t.class != "" && t.class != MapPart && !t.position.Pooled() {
		d.scene.deleted = append(d.scene.deleted, remnant{d.at, t, t.position, t.player})
	}
	d.endStay(t, Removed)
}

// spark notes where a fire's entity appears, which is when it is made or when it leaves the pool.
func (d *decoder) spark(t *thing) {
	if t.sparks && !t.position.Pooled() {
		d.scene.sparks = append(d.scene.sparks, remnant{Moment: d.at, thing: t, position: t.position})
	}
}

// create starts following an entity, unless nothing is derived from its kind.
func (d *decoder) create(e *entity.Entity, inSnapshot bool, replaced *thing) {
	s := &d.scene
	if replaced != nil {
		d.endStay(replaced, Removed)
		delete(s.things, e.ID)
	}
	if !s.assets[e.Asset] {
		s.assets[e.Asset] = true
		d.rows++
	}
	t := thing{Entity: e, inSnapshot: inSnapshot, position: e.Position, rotation: e.Rotation, placing: placingOf(e)}
	isBody, isGun := e.Has(entity.View), e.Has(entity.Firing)
	t.sparks = len(e.Components) == 0 && names.FireCause(e.Asset) != ""
	if !isBody && !isGun && !t.sparks && t.class == "" {
		return
	}
	kept := new(t)
	d.rows += thingRows
	s.things[e.ID] = kept
	d.spark(kept)
	if isBody {
		kept.body, kept.class = new(body), ""
		s.bodies = append(s.bodies, kept)
	} else if isGun {
		s.guns = append(s.guns, kept)
	}
}

func (d *decoder) update(t *thing, u *entity.Update, first bool) {
	wasLive := t.live
	d.rows += 1 + len(u.Bones)/2 + len(u.Shots)
	if u.Has&entity.HasPosition != 0 {
		t.position = u.Position
		d.spark(t)
	}
	if u.Has&entity.HasRotation != 0 {
		t.rotation = u.Rotation
	}
	if u.Has&entity.HasLive != 0 {
		t.live = u.Live
	}
	if u.Has&entity.HasPlayer != 0 && (u.Player != 0 || t.body == nil) {
		t.player = u.Player
	}
	if u.Has&entity.HasParent != 0 {
		if parent := d.scene.things[u.Parent]; parent != nil && parent.body != nil {
			t.parent = parent
		}
	}
	for _, shot := range u.Shots {
		if !shot.Repeats(t.last) && !first {
			d.scene.shots = append(d.scene.shots, gunshot{d.at, shot, t, t.parent, t.player})
		}
		t.last = shot
	}
	if t.body != nil {
		d.updateBody(t, u, first)
	} else if t.class != "" {
		d.updatePlacing(t, u, first, wasLive)
	}
}
