package round

import (
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/controller"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// body is what is gathered about an entity with a view.
type body struct {
	now     Sample
	hidden  bool // an update said that it is not live
	dead    bool
	samples []Sample
	bones   [][]Bone // in blocks, as in [Player]
	hits    []Hit
	owner   int
}

func (d *decoder) updateBody(t *thing, u *entity.Update, first bool) {
	const deadActivity = 6
	b := t.body
	if u.Has&entity.HasLive != 0 {
		b.hidden = !u.Live
	}
	if u.Has&entity.HasView != 0 {
		b.now.View = u.View
	}
	if p := &u.Posture; u.Has&entity.HasPosture != 0 {
		b.now.Stance = match.UnknownStance
		if p.Known && p.Stance <= 2 {
			b.now.Stance = match.Standing + match.Stance(p.Stance)
		}
		b.now.Activity, b.now.Gait, b.now.Aiming, b.now.Lean = uint8(p.Activity), uint8(p.Gait), uint8(p.Aiming), p.Lean
		b.dead = b.dead && !d.Respawns || p.Activity == deadActivity && !first
	}
	if first {
		return
	}
	if u.Has&entity.HasHit != 0 {
		b.hits = append(b.hits, Hit{Moment: d.at, Hit: u.Hit, Attacker: Nobody})
		d.rows += hitRows
	}
	if b.hidden || b.dead || t.position.Pooled() {
		return
	}
	if d.options.Bones {
		for _, bone := range u.Bones {
			b.addBone(Bone{d.at.Time, bone})
		}
	}
	b.now.Moment, b.now.Position, b.now.Heading = d.at, t.position, t.rotation
	b.samples = append(grown(b.samples), b.now)
}

// addBone starts a larger block when the last is full.
func (b *body) addBone(bone Bone) {
	const smallest, largest = 16, 4096
	n := len(b.bones)
	if n == 0 || len(b.bones[n-1]) == cap(b.bones[n-1]) {
		b.bones = append(b.bones, make([]Bone, 0, min(smallest*(n+1), largest)))
		n++
	}
	b.bones[n-1] = append(b.bones[n-1], bone)
}

// grown doubles a full slice. Append grows a long one by a quarter, which
// copies a track five times over.
func grown[T any](s []T) []T {
	if len(s) < cap(s) {
		return s
	}
	return append(make([]T, 0, max(2*len(s), 16)), s...)
}

// turn is a body being a player's from some time on.
type turn struct {
	Moment
	body *thing
}

// joinBodies gives each player a track. A player can have several bodies, as
// some operators do: the controller channel then says which is theirs when.
func (d *decoder) joinBodies() {
	for _, t := range d.scene.bodies {
		t.owner = d.withID(t.player)
	}
	turns := make([][]turn, len(d.Players))
	for _, c := range d.controls {
		t, player := d.scene.things[c.Body], d.withID(c.Player)
		if c.Has&controller.HasBody == 0 || t == nil || t.body == nil || player == Nobody {
			continue
		}
		if t.owner == Nobody {
			t.owner = player
		}
		if n := len(turns[player]); t.owner == player && (n == 0 || turns[player][n-1].body != t) {
			turns[player] = append(turns[player], turn{c.Moment, t})
		}
	}
	spare := make([][]turn, len(d.Players)) // for players whom the controller channel gives no body
	for _, t := range d.scene.bodies {
		if t.owner != Nobody && len(turns[t.owner]) == 0 && len(t.samples) > 0 {
			spare[t.owner] = append(spare[t.owner], turn{t.samples[0].Moment, t})
		}
	}
	for i := range d.Players {
		sortByTime(spare[i])
		d.joinTurns(i, append(turns[i], spare[i]...))
	}
}

func (d *decoder) joinTurns(player int, turns []turn) {
	p, who := &d.Players[player], d.people[player]
	for i, turn := range turns {
		b := turn.body
		from, to := math.Inf(-1), math.Inf(1)
		if i > 0 {
			from = math.Nextafter(turn.Time, -1)
		}
		if i+1 < len(turns) {
			to = math.Nextafter(turns[i+1].Time, -1)
		}
		for _, h := range during(b.hits, from, to) {
			h.Victim = player
			who.hits = append(who.hits, h)
		}
		if k := who.death(0); k != nil && !b.dead && !d.Respawns {
			to = min(to, math.Nextafter(k.Time, -1))
		}
		if p.Left != nil {
			to = min(to, p.Left.Time)
		}
		p.extend(b.body, from, to)
		p.Body, p.Kit = b.ID, b.Slots
		for _, slot := range b.Slots {
			if s := slotNamed(slot.Name); s != NoSlot {
				p.Loadout[s].Asset = slot.Asset
			}
		}
	}
}

// during returns the events after one time, up to and including another.
func during[T timed](events []T, from, to float64) []T {
	events = events[after(events, from):]
	return events[:after(events, to)]
}

// extend adds a body's samples and bones during a stretch of time to the player's.
func (p *Player) extend(b *body, from, to float64) {
	samples := during(b.samples, from, to)
	if len(p.Track) == 0 {
		p.Track = slices.Clip(samples) // most players have one body, whose samples need no copy
	} else {
		p.Track = append(p.Track, samples...)
	}
	for _, block := range b.bones {
		if bones := during(block, from, to); len(bones) > 0 {
			p.Bones = append(p.Bones, bones)
		}
	}
}

// slotNamed returns the loadout's slot for one of a body's.
func slotNamed(name names.Hash) Slot {
	// PrimaryWeapon, SecondaryWeapon, PrimaryGadget, SecondaryGadget, Drone
	return Slot(slices.Index([]names.Hash{0xc2cfdc64, 0x70d8a5b4, 0x1da32c08, 0xafb455d8, 0x2f4a3e60}, name))
}

// Unwrap returns yaw plus the multiple of 360 that brings it within 180 of
// previous. Applied along a track, it gives a yaw that counts whole turns.
func Unwrap(yaw, previous float64) float64 {
	return yaw + 360*math.Round((previous-yaw)/360)
}
