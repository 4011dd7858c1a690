package web

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
)

// Lineup is the part of a match that names change, as the replay has it. The page
// keeps it, so that later names reach the list without any decoding.
type Lineup struct {
	ID      string
	Players []match.Player
	Teams   []match.Team
}

// Team is a team in the list.
type Team struct {
	Name  string `json:"name"`
	Score *int   `json:"score"`
}

// Naming is what names make of a lineup.
type Naming struct {
	Teams []Team `json:"teams"`
	Named int    `json:"named"` // how many of the players the names know
}

// name gives m a copy of the lineup, with names.
func (l Lineup) name(m *match.Match, names *roster.Roster) (n Naming) {
	m.ID, m.Players, m.Teams = l.ID, slices.Clone(l.Players), slices.Clone(l.Teams)
	names.Apply(m)
	for _, t := range m.Teams {
		n.Teams = append(n.Teams, Team{cmp.Or(t.Name, "Team "+t.Team), t.Score})
	}
	for i, p := range m.Players {
		if p.Name != l.Players[i].Name || names.Player(p.PlayerID) != (roster.Entry{}) {
			n.Named++
		}
	}
	return n
}
