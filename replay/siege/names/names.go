// Package names gives names to the numbers in a Rainbow Six Siege replay.
//
// A replay holds no names of maps, operators, items or properties, only ids and
// hashes. The tables here cover those known up to season Y11S3. A game update
// brings new ids, so every lookup can return "": keep the number then. To add
// an id, add a line to the file of its kind in the data folder.
package names

import (
	_ "embed" // the tables
	"iter"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/debrief-go/debrief/replay/internal/tsv"
)

var (
	//go:embed data/hashes.tsv
	hashesTSV string
	//go:embed data/maps.tsv
	mapsTSV string
	//go:embed data/operators.tsv
	operatorsTSV string
	//go:embed data/items.tsv
	itemsTSV string
	//go:embed data/assets.tsv
	assetsTSV string
	//go:embed data/gadget_types.tsv
	gadgetTypesTSV string
	//go:embed data/game_modes.tsv
	modesTSV string
	//go:embed data/match_types.tsv
	matchTypesTSV string
	//go:embed data/seasons.tsv
	seasonsTSV string

	maps      = byID(&mapsTSV)
	operators = byID(&operatorsTSV)
	items     = byID(&itemsTSV)
	assets    = byID(&assetsTSV)
	modes     = byID(&modesTSV)
)

// row is a line of a table; none has more than five columns.
type row [5]string

// rows yields the lines of a table below its heading.
func rows(table string) iter.Seq[row] {
	return func(yield func(row) bool) {
		for cells := range tsv.Rows(table) {
			var r row
			copy(r[:], cells)
			if !yield(r) {
				return
			}
		}
	}
}

// number returns 0 for an empty cell.
func number(cell string) uint64 {
	n, _ := strconv.ParseUint(cell, 10, 64)
	return n
}

// byID returns a function that finds a table's row by its first cell. The index is
// built by the first call, and holds whole lines, as most are never asked for.
func byID(table *string) func(id uint64) row {
	index := sync.OnceValue(func() map[uint64]string {
		_, body, _ := strings.Cut(*table, "\n")
		lines := make(map[uint64]string, strings.Count(body, "\n"))
		for line := range strings.Lines(body) {
			id, _, _ := strings.Cut(line, "\t")
			lines[number(id)] = strings.TrimRight(line, "\r\n")
		}
		return lines
	})
	return func(id uint64) (r row) {
		for i, line := 0, index()[id]; line != "" && i < len(r); i++ {
			r[i], line, _ = strings.Cut(line, "\t")
		}
		return r
	}
}

// OrID returns name, or id in decimal if name is empty. The id 0 means none and gives "".
func OrID(name string, id uint64) string {
	if name != "" || id == 0 {
		return name
	}
	return strconv.FormatUint(id, 10)
}

// Map returns the display name of a map, such as "Club House". It is the same
// for every version of a map that was rebuilt.
func Map(id uint64) string { return maps(id)[2] }

// MapVersion returns a name for one version of a map, such as "ClubHouseY10".
func MapVersion(id uint64) string { return maps(id)[1] }

// Mode returns the name of a game mode, such as "Bomb".
func Mode(id uint64) string { return modes(id)[1] }

// MatchType returns the name of a match type, such as "Ranked". The game has
// reused the numbers, so the answer depends on the build's code.
func MatchType(id uint64, code int) string { return matchType(id, code)[1] }

func matchType(id uint64, code int) row {
	for r := range rows(matchTypesTSV) {
		if number(r[0]) == id && code >= int(number(r[2])) && (r[3] == "" || code <= int(number(r[3]))) {
			return r
		}
	}
	return row{}
}

// Season returns the season of the latest known build that is not after code, such as "Y11S1".
func Season(code int) string { return build(code)[1] }

// Confirmed reports whether real files confirm the layouts of a build's season.
func Confirmed(code int) bool { return build(code)[2] == "yes" }

func build(code int) (latest row) {
	for r := range rows(seasonsTSV) {
		if int(number(r[0])) <= code {
			latest = r
		}
	}
	return latest
}

// Operator returns the name of an operator as one word of ASCII letters, such as
// "Jager". It offers no side, because a player's side is that of their team.
func Operator(id uint64) string { return operators(id)[1] }

// OperatorDisplay returns the name of an operator as the game spells it, such as "Jäger".
func OperatorDisplay(id uint64) string { return operators(id)[4] }

// OperatorByIcon returns the id of the operator with this icon, or 0. The
// header, the bans and the timeline name operators by their icons.
func OperatorByIcon(icon uint64) uint64 { return icons()[icon] }

var icons = sync.OnceValue(func() map[uint64]uint64 {
	m := map[uint64]uint64{}
	for r := range rows(operatorsTSV) {
		for _, icon := range strings.FieldsFunc(r[3], func(c rune) bool { return !unicode.IsDigit(c) }) {
			m[number(icon)] = number(r[0])
		}
	}
	return m
})

// Item returns the name of a weapon, ability or gadget by its id in the HUD and the feed.
func Item(id uint64) string { return items(id)[1] }

// ItemSlot returns where an item is carried: "primary", "secondary", "ability",
// "gadget", "drone", "melee" or "reinforcement".
func ItemSlot(id uint64) string { return items(id)[2] }

// Asset returns the name and the kind of what an entity is made from. One item
// has many assets, and a name in upper case is the game's internal one.
func Asset(id uint64) (name, kind string) {
	r := assets(id)
	return r[1], r[2]
}

// Placed returns the name of the type in an entity's placed component.
func Placed(gadgetType uint16) string { return gadgets()[gadget{"placed", uint64(gadgetType)}] }

// Thrown returns the name of the type in an entity's thrown component.
func Thrown(gadgetType uint16) string { return gadgets()[gadget{"thrown", uint64(gadgetType)}] }

type gadget struct {
	component string
	index     uint64
}

var gadgets = sync.OnceValue(func() map[gadget]string {
	m := map[gadget]string{}
	for r := range rows(gadgetTypesTSV) {
		m[gadget{r[0], number(r[1])}] = r[2]
	}
	return m
})
