// Package maps knows VALORANT's maps: their names, their callouts, and how a
// position falls on the minimap. A replay carries none of this, only the map's
// path, which is the map_id of a match.
//
// Positions are metres on the game's axes, as in package match.
package maps

import (
	_ "embed"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/debrief-go/debrief/replay/internal/tsv"
)

var (
	//go:embed maps.tsv
	mapTable string
	//go:embed minimaps.tsv
	minimapTable string
	//go:embed callouts.tsv
	calloutTable string
)

const unitsPerMetre = 100

// Map is one map.
type Map struct {
	Name     string
	Kind     string    // standard, team_deathmatch or range
	Callouts []Callout // empty if none are known
	Minimap  *Minimap  // nil if unknown
}

// Callout is the point at which a place's name is drawn. It has no extent.
type Callout struct {
	Name    string  // such as "A Main"
	X, Y, Z float64 // Z is not known on Summit, and is 0 there
}

// Minimap places the world on the game's square minimap.
type Minimap struct {
	ScaleU, OffsetU float64 // u = y × ScaleU + OffsetU
	ScaleV, OffsetV float64 // v = x × ScaleV + OffsetV
}

// Project returns a position as fractions of the minimap: u of its width from
// the left, and v of its height from the top.
func (m Minimap) Project(x, y float64) (u, v float64) {
	return y*m.ScaleU + m.OffsetU, x*m.ScaleV + m.OffsetV
}

// Lookup returns the map with a path such as "/Game/Maps/Ascent/Ascent", in any letter case.
func Lookup(path string) (Map, bool) {
	var m Map
	for row := range rowsOf(mapTable, path) {
		m.Name, m.Kind = row[0], row[1]
	}
	for row := range rowsOf(minimapTable, path) {
		m.Minimap = &Minimap{
			ScaleU: number(row[0]) * unitsPerMetre, OffsetU: number(row[2]),
			ScaleV: number(row[1]) * unitsPerMetre, OffsetV: number(row[3]),
		}
	}
	for row := range rowsOf(calloutTable, path) {
		m.Callouts = append(m.Callouts, Callout{
			Name: row[0] + " " + row[1],
			X:    number(row[2]) / unitsPerMetre,
			Y:    number(row[3]) / unitsPerMetre,
			Z:    number(row[4]) / unitsPerMetre,
		})
	}
	return m, m.Name != ""
}

// Nearest returns the name of the callout nearest to a position, ignoring
// height, or "" if the map has no callouts.
func (m Map) Nearest(x, y float64) string {
	name, best := "", math.Inf(1)
	for _, c := range m.Callouts {
		if d := (c.X-x)*(c.X-x) + (c.Y-y)*(c.Y-y); d < best {
			name, best = c.Name, d
		}
	}
	return name
}

// rowsOf yields the other cells of each row whose first cell is path.
func rowsOf(table, path string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for row := range tsv.Rows(table) {
			if strings.EqualFold(row[0], path) && !yield(row[1:]) {
				return
			}
		}
	}
}

// number gives NaN for a malformed cell, which the tests of the tables catch.
func number(cell string) float64 {
	f, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return math.NaN()
	}
	return f
}
