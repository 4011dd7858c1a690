package names

import (
	"cmp"
	_ "embed" // the tables
	"strconv"
)

var (
	//go:embed data/playlists.tsv
	playlistsTSV string
	//go:embed data/sites.tsv
	sitesTSV string
	//go:embed data/floors.tsv
	floorsTSV string
	//go:embed data/messages.tsv
	messagesTSV string
	//go:embed data/status_effects.tsv
	statusesTSV string

	playlists = byID(&playlistsTSV)
	messages  = byID(&messagesTSV)
	statuses  = byID(&statusesTSV)
)

// Respawns reports whether the dead come back within a round of a game mode.
func Respawns(mode uint64) bool { return modes(mode)[2] == "yes" }

// MatchKind returns what a match was played as: "ranked", "unranked", "standard",
// "quick_match", "custom" or "team_deathmatch". The header's playlist decides
// where its match type is not known.
func MatchKind(matchTypeID, playlist uint64, code int) string {
	return cmp.Or(matchType(matchTypeID, code)[4], playlists(playlist)[1])
}

// Site returns the English name and the floor of the site whose bombs have these
// entity ids, in rising order. Either can be unknown.
func Site(mapID uint64, bombs [2]uint64) (name, floor string) {
	for r := range rows(sitesTSV) {
		if number(r[0]) == mapID && number(r[1]) == bombs[0] && number(r[2]) == bombs[1] {
			return r[4], r[3]
		}
	}
	return "", ""
}

// Floor returns the floor of a map that is at a height, such as "B" or "2F".
func Floor(mapID uint64, z float64) (floor string) {
	const step = 0.6 // how far below its start a floor can dip

	for r := range rows(floorsTSV) { // each map's are in rising order
		start, _ := strconv.ParseFloat(r[2], 64)
		if number(r[0]) == mapID && start <= z+step {
			floor = r[1]
		}
	}
	return floor
}

// Message returns what a translatable line of the feed reports, such as "left".
func Message(id uint64) string { return messages(id)[1] }

// Status returns the name of a status effect, and the item that gives it if it
// is a plate or a heal.
func Status(effectType uint64) (name string, item uint64) {
	r := statuses(effectType)
	return r[1], number(r[2])
}
