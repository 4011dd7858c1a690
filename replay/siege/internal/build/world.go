package build

import (
	"cmp"
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
)

func (b *builder) addWorld() {
	m := b.m
	for _, p := range b.Placements {
		row := match.Placement{
			Round: b.number, EntityID: p.Entity, Kind: string(p.Kind), Item: names.OrID(p.Name, p.Asset),
			PlayerID: b.id(p.Player), StartMs: round.Millis(p.Time), CompletedMs: optionalMs(p.Done),
			EndMs: optionalMs(p.End), At: point(&p.Position), Yaw: yawOf(p.Kind, p.Rotation),
			DestroyedByID: b.id(p.DestroyedBy), Ending: string(p.Ending), Initial: p.Initial, Bomb: p.Bomb,
			Inferred: inferred(p.DestroyedBy, p.Inferred),
		}
		if p.Type != nil {
			row.GadgetType = new(int(*p.Type))
		}
		m.Placements = append(m.Placements, row)
	}
	for _, d := range b.Destructions {
		row := match.Destruction{
			Moment: b.moment(d.Moment), EntityID: d.Entity, Kind: string(d.Kind), Item: d.Name, OwnerID: b.id(d.Owner),
			ByID: b.id(d.By), At: *point(&d.Position), Inferred: inferred(d.By, d.Inferred),
		}
		if d.By != round.Nobody && !d.Inferred {
			row.Melee = new(d.Melee)
		}
		m.Destructions = append(m.Destructions, row)
	}
	b.addBreaches()
	first := len(m.EffectPoints)
	b.addThrows()
	b.addEffects()
	slices.SortStableFunc(m.EffectPoints[first:], func(a, b match.EffectPoint) int {
		return cmp.Compare(a.TimeMs, b.TimeMs)
	})
	b.addMarkers()
	for _, r := range b.Rooms {
		row := match.RoomVisit{
			Moment: b.moment(r.Moment), PlayerID: b.id(r.Player), Room: r.Name, At: b.position(r.Player, r.Moment),
		}
		if track := b.Players[r.Player].Track; row.At == nil && len(track) > 0 {
			row.At = point(&track[0].Position) // the room of the spawn is named before the body is shown
		}
		m.RoomVisits = append(m.RoomVisits, row)
	}
}

// tracks returns the round's tracks in order of player.
func (b *builder) tracks() (all []match.Track) {
	for _, i := range byID(b.ids) {
		if len(b.Players[i].Track) > 0 {
			all = append(all, b.track(i))
		}
	}
	return all
}

// angles32 returns NaN for a rotation that is none.
func angles32(q entity.Rotation) (yaw, pitch float32) {
	if !q.Valid() {
		return float32(math.NaN()), float32(math.NaN())
	}
	y, p := q.Forward().Angles()
	return float32(y), float32(p)
}

func (b *builder) track(player int) match.Track {
	track := b.Players[player].Track
	samples := make([]match.Sample, len(track))
	for i := range track {
		s := &track[i]
		yaw, pitch := angles32(s.View)
		samples[i] = match.Sample{
			TimeMs: uint32(round.Millis(s.Time)), X: s.Position.X, Y: s.Position.Y, Z: s.Position.Z,
			Yaw: yaw, Pitch: pitch, Stance: s.Stance,
		}
	}
	return match.Track{Round: b.number, PlayerID: b.id(player), Samples: samples, Places: b.places(player)}
}

func (b *builder) addPaths() {
	first := len(b.m.EntityPositions)
	for _, p := range b.Placements {
		for _, w := range p.Path {
			b.m.EntityPositions = append(b.m.EntityPositions, match.EntityPosition{
				Moment: b.moment(w.Moment), EntityID: p.Entity, At: *point(&w.Position), Yaw: yawOf(p.Kind, w.Rotation),
			})
		}
	}
	slices.SortStableFunc(b.m.EntityPositions[first:], func(a, b match.EntityPosition) int {
		return cmp.Compare(a.TimeMs, b.TimeMs)
	})
}
