package probe

import (
	"fmt"
	"iter"
	"strings"

	"github.com/debrief-go/debrief/replay/siege/controller"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// scene follows the entities of one file and whose they are. Channels come one
// after another, so owners are known only once the whole file is read.
type scene struct {
	entities    *entity.Reader
	controllers *controller.Reader
	message     entity.Message

	players map[uint64]uint64 // by entity
	parents map[uint64]uint64
	names   map[uint64]string // by player
}

func newScene(f *file) *scene {
	s := &scene{
		entities: entity.NewReader(f.Header.Code), controllers: controller.NewReader(f.Header.Code),
		players: map[uint64]uint64{}, parents: map[uint64]uint64{}, names: map[uint64]string{},
	}
	for _, p := range f.Header.Players {
		s.names[p.ID] = p.Name
	}
	return s
}

// messages yields the messages of a record of the entity channel, all of which must be taken.
func (s *scene) messages(r *rec.Record) iter.Seq[*entity.Message] {
	return func(yield func(*entity.Message) bool) {
		m := &s.message
		for s.entities.Reset(r.Payload); s.entities.Next(m); {
			if u := &m.Update; m.Type == entity.Updated {
				if u.Has&entity.HasPlayer != 0 && u.Player != 0 {
					s.players[m.ID] = u.Player
				}
				if u.Has&entity.HasParent != 0 && u.Parent != 0 {
					s.parents[m.ID] = u.Parent
				}
			}
			if !yield(m) {
				return
			}
		}
	}
}

// control reads a record of the controller channel.
func (s *scene) control(r *rec.Record) error {
	var e controller.Entry
	for s.controllers.Reset(r.Payload); s.controllers.Next(&e); {
		if e.Has&controller.HasBody != 0 && e.Body != 0 {
			s.players[e.Body] = e.Player
		}
	}
	return s.controllers.Err()
}

// meet learns the names of the players whom only the HUD lists.
func (s *scene) meet(hud *screen) {
	for name, seat := range hud.seats {
		id, _ := seat.Uint(names.Of("OnlinePlayerID"))
		if old, ok := s.names[id]; !ok || name < old {
			s.names[id] = name
		}
	}
}

// owner returns the last player who had an entity, or else the owner of what it is attached to.
func (s *scene) owner(id uint64) string {
	for range maxDepth {
		if player := s.players[id]; player != 0 {
			if name := s.names[player]; name != "" {
				return name
			}
			return fmt.Sprintf("%#x", player)
		}
		id = s.parents[id]
		if id == 0 {
			break
		}
	}
	return ""
}

func componentName(h names.Hash) string {
	if role := h.Role(); role != "" {
		return role
	}
	return h.String()
}

func componentsOf(e *entity.Entity) string {
	if e == nil {
		return ""
	}
	list := make([]string, len(e.Components))
	for i, c := range e.Components {
		list[i] = componentName(c)
	}
	return strings.Join(list, " ")
}

func typeOf(m *entity.Message) string { return strings.ReplaceAll(m.Type.String(), "_", " ") }

func vector(v entity.Vector) string { return fmt.Sprintf("%.3f,%.3f,%.3f", v.X, v.Y, v.Z) }

func angles(q entity.Rotation) string {
	yaw, pitch := q.Forward().Angles()
	return fmt.Sprintf("%.1f,%.1f", yaw, pitch)
}

// describe returns what a message says, as name=value pairs.
func describe(m *entity.Message) string {
	var pairs []string
	add := func(there bool, format string, args ...any) {
		if there {
			pairs = append(pairs, fmt.Sprintf(format, args...))
		}
	}
	if e := m.Entity; e != nil && (m.Type == entity.Created || m.Type == entity.PartCreated) {
		add(true, "position=%s components=[%s] asset=%s", vector(e.Position), componentsOf(e), labelled(e.Asset))
		add(len(e.Slots) > 0, "slots=[%s]", slotsOf(e))
	}
	if u := &m.Update; m.Type == entity.Updated {
		has := func(f entity.Fields) bool { return u.Has&f != 0 }
		add(m.First, "first")
		add(has(entity.HasPosition), "position=%s", vector(u.Position))
		add(has(entity.HasRotation), "heading=%s", angles(u.Rotation))
		add(has(entity.HasLive), "live=%t", u.Live)
		add(has(entity.HasParent), "parent=%x", u.Parent)
		for _, b := range u.Bones {
			add(!b.World, "%s=%s", b.Name, vector(b.Offset))
			add(b.World, "world.%s=%s", b.Name, vector(b.Offset))
		}
		add(has(entity.HasPosture), "posture=%+v", u.Posture)
		add(has(entity.HasView), "view=%s", angles(u.View))
		add(has(entity.HasOperating), "operating=%x", u.Operating)
		add(has(entity.HasHit), "hit=%+v", u.Hit)
		add(has(entity.HasPlayer), "player=%#x", u.Player)
		add(has(entity.HasTeam), "team=%d", u.Team)
		add(has(entity.HasGadget), "gadget=%d variant=%d", u.Gadget, u.Variant)
		for _, i := range u.Impacts {
			add(i.Destroyed, "destroyed")
			add(!i.Destroyed, "impact={Kind:%d By:%x Damage:%d}", i.Kind, i.By, i.DamageID)
		}
		for _, s := range u.Shots {
			add(true, "shot={From:%s Along:%s}", vector(s.Muzzle), vector(s.Direction))
		}
		add(has(entity.HasDevice), "offline=%t jammed=%t destroyed=%t", u.Offline, u.Jammed, u.Destroyed)
		add(has(entity.HasInPlay), "in_play=%t", u.InPlay)
		add(has(entity.HasBomb), "bomb=%d", u.Bomb)
		add(has(entity.HasProgress), "progress=%#x", u.Progress)
	}
	add(m.Err != nil, "error=[%v]", m.Err)
	return strings.Join(pairs, " ")
}

// slotsOf lists the slots that hold something.
func slotsOf(e *entity.Entity) string {
	var list []string
	for _, s := range e.Slots {
		if s.Asset != 0 {
			list = append(list, s.Name.String()+"="+labelled(s.Asset))
		}
	}
	return strings.Join(list, ", ")
}
