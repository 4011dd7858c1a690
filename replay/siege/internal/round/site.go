package round

import (
	"slices"
	"strings"
)

// joinSite finds the two bombs that are in play, and their level. Every bomb of
// the map is in every round, so their heights tell the floors that have a site.
func (d *decoder) joinSite() {
	const storey = 2 // metres above a level's lowest bomb at which the next begins
	var bombs []Placement
	for _, p := range d.Placements {
		same := func(b Placement) bool { return b.Entity == p.Entity }
		if p.Kind == Bomb && len(bombs) <= 2 && !slices.ContainsFunc(bombs, same) {
			bombs = append(bombs, p)
		}
	}
	if len(bombs) != 2 {
		return
	}
	a, b := bombs[0], bombs[1]
	d.Bombs = [2]uint64{min(a.Entity, b.Entity), max(a.Entity, b.Entity)}

	var heights []float32
	for _, t := range d.scene.things {
		if t.class == Objective && !t.position.Pooled() {
			heights = append(heights, t.position.Z)
		}
	}
	if len(heights) <= len(bombs) { // this build lists no others
		return
	}
	slices.Sort(heights)
	var lowest float32
	for _, z := range heights {
		if z <= min(a.Position.Z, b.Position.Z) && (d.Level == 0 || z > lowest+storey) {
			d.Level, lowest = d.Level+1, z
		}
	}
}

// FloorIn returns the floor that a room's name starts with, as English ones do, or "".
func FloorIn(name string) string {
	word, _, _ := strings.Cut(name, " ")
	if !slices.Contains([]string{"B", "1F", "2F", "3F", "EXT"}, word) {
		return ""
	}
	return word
}
