// Package scene turns a match into what the page draws, in which the two games
// look alike. web/types.js describes the same data for the script.
//
// Axes are those of the screen: x to the right, y up, z towards the viewer, in
// metres. A heading is degrees anticlockwise from +x. Times are milliseconds from
// the start of the round. A player is an index into Players, or -1 for nobody.
package scene

import (
	"cmp"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/export/viewer/internal/plan"
	"github.com/debrief-go/debrief/replay/match"
)

// Scene is a whole match.
type Scene struct {
	Game     match.Game `json:"game"`
	Map      string     `json:"map"`
	Mode     string     `json:"mode"`
	Date     string     `json:"date"`
	Complete bool       `json:"complete"`
	Winner   int        `json:"winner"`
	Teams    []team     `json:"teams"`
	Players  []player   `json:"players"`
	Rounds   []*round   `json:"rounds"`
	Columns  []column   `json:"columns"`
	Ground
	Minimap *minimap `json:"minimap"`
	// MapKey names the ground that the scene shares with others, if it is in a library.
	MapKey string `json:"mapKey,omitempty"`

	spots    []plan.Spot // from which Ground is made
	outdoors []string    // as in plan.Building
}

type team struct {
	Name  string `json:"name"`
	Score *int   `json:"score"`
}

type player struct {
	Name    string   `json:"name"` // "" if the replay has none
	ShortID string   `json:"shortId"`
	Team    int      `json:"team"`
	Cells   []string `json:"cells"` // one for each of Columns
	id      string
}

// Tables are those whose rows [New] reads, besides teams, players and positions.
var Tables = []string{
	"rounds", "kills", "damage", "health", "shots", "equips", "objectives", "player_rounds", "scoreboard",
	"team_rounds", "clock", "downs", "statuses", "effects", "projectiles", "effect_points",
	"credits", "casts", "walls_up", "spike_custody",
	"loadouts", "player_details", "defuser_carriers", "views", "placements", "room_visits", "entity_positions",
	"markers", "breaches",
}

// builder holds what is needed to translate the rows of one match.
type builder struct {
	axes
	m       *match.Match
	teams   map[string]int
	players map[string]int
	rounds  map[int]*round
}

// New returns the scene of a match, some or all of whose tracks may be thinned already.
func New(m *match.Match, thinned Tracks) *Scene {
	s := &Scene{Game: m.Game, Map: m.Map, Mode: m.Mode, Complete: m.Complete}
	if m.StartedAt != nil {
		s.Date = m.StartedAt.Format("2 Jan 2006")
	}
	b := &builder{
		axes: axes{m.Game}, m: m, teams: map[string]int{}, players: map[string]int{}, rounds: map[int]*round{},
	}
	for i, t := range m.Teams {
		b.teams[t.Team] = i
		s.Teams = append(s.Teams, team{cmp.Or(t.Name, "Team "+t.Team), t.Score})
	}
	s.Winner = b.team(m.Winner)
	byTeam := func(p, q match.Player) int { return cmp.Compare(uint(b.team(p.Team)), uint(b.team(q.Team))) }
	for i, p := range slices.SortedStableFunc(slices.Values(m.Players), byTeam) {
		b.players[p.PlayerID] = i
		shortID, _, _ := strings.Cut(p.PlayerID, "-")
		s.Players = append(s.Players, player{Name: p.Name, ShortID: shortID, Team: b.team(p.Team), id: p.PlayerID})
	}
	b.addScoreboard(s)
	b.addRounds(s)
	b.addSeats()
	b.addFights()
	b.addShots()
	b.addObjectives()
	b.addTracks(thinned)
	b.addEffects()
	b.addPlacements()
	b.addMarkers()
	b.addBreaches()
	b.addPlays(s)
	b.addPlan(s)
	return s
}

func (b *builder) team(id string) int   { return indexOr(b.teams, id) }
func (b *builder) player(id string) int { return indexOr(b.players, id) }

func indexOr(index map[string]int, id string) int {
	if i, ok := index[id]; ok {
		return i
	}
	return -1
}

// plainName makes "Slow Field" of a class such as "Ability_Thorne_Q_SlowField_C".
// Any other name stays as it is.
func plainName(name string) string {
	parts := strings.Split(name, "_")
	if len(parts) < 3 || parts[len(parts)-1] != "C" {
		return name
	}
	var text []byte
	for _, c := range []byte(strings.Join(parts[min(3, len(parts)-2):len(parts)-1], " ")) {
		if n := len(text); n > 0 && 'A' <= c && c <= 'Z' && 'a' <= text[n-1] && text[n-1] <= 'z' {
			text = append(text, ' ')
		}
		text = append(text, c)
	}
	return string(text)
}
