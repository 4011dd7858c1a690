package scene

import (
	"strconv"

	"github.com/debrief-go/debrief/export/viewer/internal/plan"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// buildingOf returns what tells a Siege map's floors and its outdoors.
func buildingOf(mapID string, outdoors []string) plan.Building {
	id, _ := strconv.ParseUint(mapID, 10, 64) // no map has the id 0
	return plan.Building{Outdoors: outdoors, FloorAt: func(z float64) string { return names.Floor(id, z) }}
}

// outdoorsOf returns the first words of the names of a Siege map's places in the open. Rooms
// are named in the recorder's language, but attackers start outdoors in all of them.
func outdoorsOf(m *match.Match) []string {
	attackers, teams := map[int]string{}, map[string]string{}
	for _, r := range m.Rounds {
		attackers[r.Round] = r.Attackers
	}
	for _, p := range m.Players {
		teams[p.PlayerID] = p.Team
	}
	started := map[playerRound]bool{}
	lead := map[string]int{} // how many more attackers than defenders start in rooms with a first word
	for _, v := range m.RoomVisits {
		s := playerRound{v.Round, v.PlayerID}
		if started[s] || v.Room == "" || attackers[v.Round] == "" {
			continue
		}
		started[s] = true
		if teams[v.PlayerID] == attackers[v.Round] {
			lead[plan.FirstWord(v.Room)]++
		} else {
			lead[plan.FirstWord(v.Room)]--
		}
	}
	// Only the usual word counts, as a recording that begins late finds attackers indoors.
	usual := "EXT"
	for word, n := range lead {
		if n > 0 && (n > lead[usual] || n == lead[usual] && word > usual) {
			usual = word
		}
	}
	return []string{"EXT", usual}
}
