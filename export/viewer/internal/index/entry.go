package index

import (
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// entry is a match in the list.
type entry struct {
	Key      string     `json:"key"`
	MapKey   string     `json:"mapKey"`
	Game     match.Game `json:"game"`
	Map      string     `json:"map"`
	Type     string     `json:"type"`
	Mode     string     `json:"mode"`
	Started  string     `json:"started"` // as the recorder's clock read; "" if unknown
	Length   *int64     `json:"length"`
	Complete bool       `json:"complete"`
	Winner   int        `json:"winner"`
	Recorder int        `json:"recorder"` // the team of whoever recorded it
	Teams    []team     `json:"teams"`
	Players  []player   `json:"players"`
}

type team struct {
	ID    string `json:"id"`
	Name  string `json:"name"` // "" if it has none
	Score *int   `json:"score"`
}

type player struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Team       int      `json:"team"`
	Characters []string `json:"characters"`

	Figures map[string]fraction `json:"figures"`
}

func entryOf(from Match) entry {
	m := from.Match
	e := entry{
		Key: from.Key, MapKey: from.MapKey, Game: m.Game, Map: m.Map, Type: m.MatchType, Mode: m.Mode,
		Length: m.DurationMs, Complete: m.Complete, Winner: teamIndex(m, m.Winner), Recorder: recorderOf(m),
		Teams: []team{}, Players: []player{},
	}
	if m.StartedAt != nil {
		e.Started = m.StartedAt.Format("2006-01-02T15:04:05")
	}
	for _, t := range m.Teams {
		e.Teams = append(e.Teams, team{t.Team, t.Name, t.Score})
	}
	for _, p := range m.Players {
		e.Players = append(e.Players, player{
			ID: p.PlayerID, Name: p.Name, Team: teamIndex(m, p.Team), Characters: charactersOf(m, p),
			Figures: fractionsOf(m, playedBy(m, p.PlayerID)),
		})
	}
	return e
}

func teamIndex(m *match.Match, id string) int {
	return slices.IndexFunc(m.Teams, func(t match.Team) bool { return id != "" && t.Team == id })
}

func playerIndex(m *match.Match, id string) int {
	return slices.IndexFunc(m.Players, func(p match.Player) bool { return id != "" && p.PlayerID == id })
}

// teamOf returns the team of a player, or -1 if either is unknown.
func teamOf(m *match.Match, playerID string) int {
	if i := playerIndex(m, playerID); i >= 0 {
		return teamIndex(m, m.Players[i].Team)
	}
	return -1
}

// recorderOf returns -1 unless all rounds that say who recorded them agree on the team.
func recorderOf(m *match.Match) int {
	var teams []int
	for _, d := range m.PlayerDetails {
		if d.Recorder {
			teams = append(teams, teamOf(m, d.PlayerID))
		}
	}
	if len(slices.Compact(teams)) != 1 {
		return -1
	}
	return teams[0]
}

func charactersOf(m *match.Match, p match.Player) []string {
	characters := []string{}
	add := func(character string) {
		if character != "" && !slices.Contains(characters, character) {
			characters = append(characters, character)
		}
	}
	for _, r := range playedBy(m, p.PlayerID) {
		add(r.Character)
	}
	add(p.Character)
	return characters
}
