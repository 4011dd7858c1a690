package scene

import (
	"cmp"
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
	outdoors map[string]int // by a room's first word, how many more matches have it outdoors than indoors
	spots    []plan.Spot
	seen     map[plan.Spot]bool   // the cells of spots
	roomAt   map[plan.Spot]string // by cells without a room
}

// Add takes a match's walks.
func (v *Survey) Add(w Walks) {
	if v.seen == nil {
		v.outdoors, v.seen, v.roomAt = map[string]int{}, map[plan.Spot]bool{}, map[plan.Spot]string{}
	}
	v.vote(w)
	var spots []plan.Spot
	for _, room := range slices.Sorted(maps.Keys(w.Rooms)) {
		for _, cm := range w.Rooms[room] {
			x, y, z := float64(cm[0])/100, float64(cm[1])/100, float64(cm[2])/100
			spots = append(spots, plan.Spot{X: x, Y: y, Z: z, Room: room})
		}
	}
	names := v.translation(spots)
	for _, spot := range spots {
		spot.Room = cmp.Or(names[spot.Room], spot.Room)
		if v.seen[cellOf(spot)] || len(v.spots) == mostSpots {
			continue
		}
		v.seen[cellOf(spot)], v.spots = true, append(v.spots, spot)
		if place := placeOf(spot); spot.Room != "" && v.roomAt[place] == "" {
			v.roomAt[place] = spot.Room
		}
	}
}

// vote counts what a match takes for the outdoors, which one that begins late can have wrong.
func (v *Survey) vote(w Walks) {
	votes := map[string]int{}
	for room := range w.Rooms {
		votes[plan.FirstWord(room)] = -1
	}
	for _, word := range w.Outdoors {
		votes[word] = 1
	}
	for word, vote := range votes {
		v.outdoors[word] += vote
	}
}

func placeOf(s plan.Spot) plan.Spot { return cellOf(plan.Spot{X: s.X, Y: s.Y, Z: s.Z}) }

// translation returns what earlier matches call the rooms of some spots, as each recorder has the
// names in their own language. It is empty if most of the ground that they share has the same name.
func (v *Survey) translation(spots []plan.Spot) map[string]string {
	type pair struct{ own, known string }
	shared, names, lead := map[pair]int{}, map[string]string{}, 0
	for _, spot := range spots {
		p := pair{spot.Room, v.roomAt[placeOf(spot)]}
		if p.own == "" || p.known == "" {
			continue
		}
		shared[p]++
		if shared[p] > shared[pair{p.own, names[p.own]}] {
			names[p.own] = p.known
		}
		if p.own == p.known {
			lead++
		} else {
			lead--
		}
	}
	const least = 16 // cells; fewer can all lie in a doorway
	if lead > -least {
		return nil
	}
	return names
}

// Ground returns the plan of the map that has an id in a game.
func (v *Survey) Ground(game match.Game, mapID string) Ground {
	var outdoors []string
	for word, lead := range v.outdoors {
		if lead > 0 {
			outdoors = append(outdoors, word)
		}
	}
	return groundOf(game, mapID, outdoors, nearMiddle(slices.Clone(v.spots)))
}
