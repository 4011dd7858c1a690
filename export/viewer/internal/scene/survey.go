package scene

import (
	"maps"
	"math"
	"slices"

	"github.com/debrief-go/debrief/export/viewer/internal/plan"
	"github.com/debrief-go/debrief/replay/match"
)

// Walks are what one match adds to the ground of its map.
type Walks struct {
	Outdoors []string              // as in plan.Building
	Rooms    map[string][][3]int32 // spots in centimetres, by the name of their room
}

// Walks returns where the players of the scene's match walked.
func (s *Scene) Walks() Walks {
	w := Walks{Outdoors: s.outdoors, Rooms: map[string][][3]int32{}}
	cm := func(metres float64) int32 { return int32(math.Round(metres * 100)) }
	for _, p := range s.spots {
		w.Rooms[p.Room] = append(w.Rooms[p.Room], [3]int32{cm(p.X), cm(p.Y), cm(p.Z)})
	}
	return w
}

// Survey gathers the walks of many matches on one map. It grows with the ground
// that they cover, and not with their number. The zero value is empty.
type Survey struct {
	outdoors []string
	spots    []plan.Spot
	seen     map[plan.Spot]bool // the cells of spots
	roomAt   map[plan.Spot]string
	rooms    map[string]bool
}

// Add takes a match's walks. The first match to visit a room names it.
func (v *Survey) Add(w Walks) {
	if v.seen == nil {
		v.seen, v.roomAt, v.rooms = map[plan.Spot]bool{}, map[plan.Spot]string{}, map[string]bool{}
	}
	v.outdoors = slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.outdoors, w.Outdoors))))
	var added []plan.Spot
	for _, room := range slices.Sorted(maps.Keys(w.Rooms)) {
		spots := make([]plan.Spot, len(w.Rooms[room]))
		for i, cm := range w.Rooms[room] {
			spots[i] = plan.Spot{X: float64(cm[0]) / 100, Y: float64(cm[1]) / 100, Z: float64(cm[2]) / 100}
		}
		name := v.nameOf(room, spots)
		for _, spot := range spots {
			spot.Room = name
			if cell := cellOf(spot); !v.seen[cell] && len(v.seen) < mostSpots {
				v.seen[cell], added = true, append(added, spot)
			}
		}
	}
	v.spots = append(v.spots, added...)
	for _, spot := range added {
		room := spot.Room
		spot.Room = ""
		if cell := cellOf(spot); room != "" && v.roomAt[cell] == "" {
			v.roomAt[cell], v.rooms[room] = room, true
		}
	}
}

// nameOf returns what earlier matches call a room, as each recorder has the names in their own
// language. A new name is taken for a known room if that has a quarter of its spots, which is
// more than a neighbour shares in the doorways.
func (v *Survey) nameOf(room string, spots []plan.Spot) string {
	if room == "" || v.rooms[room] {
		return room
	}
	shared, best := map[string]int{}, ""
	for _, spot := range spots {
		if known := v.roomAt[cellOf(spot)]; known != "" {
			shared[known]++
			if shared[known] > shared[best] {
				best = known
			}
		}
	}
	const least = 8 // spots; a glimpse of a room is all doorway
	if shared[best] >= least && 4*shared[best] >= len(spots) {
		return best
	}
	return room
}

// Ground returns the plan of the map that has an id in a game.
func (v *Survey) Ground(game match.Game, mapID string) Ground {
	return groundOf(game, mapID, v.outdoors, nearMiddle(slices.Clone(v.spots)))
}
