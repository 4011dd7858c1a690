package stats

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// played is a round with a winner, as one team saw it. It only reads the match.
type played struct {
	scope
	own, theirs match.TeamRound
	won         bool
	events      *round
	site        match.Site // Siege
	spawns      []string   // of the team's attackers, each once
	states      []state
}

// playedBy returns a team's rounds, in order.
func playedBy(m *match.Match, team string) (rounds []*played) {
	events, byNumber := splitRounds(m), map[int]*played{}
	for _, row := range m.TeamRounds {
		if row.Team == team && row.Won != nil {
			r := &played{scope: scope{m.Game, m.Map, row.Side}, own: row, won: *row.Won}
			r.events = cmp.Or(events[row.Round], new(round))
			r.states = r.events.states(team)
			rounds, byNumber[row.Round] = append(rounds, r), r
		}
	}
	for _, row := range m.TeamRounds {
		if r := byNumber[row.Round]; r != nil && row.Team != team {
			r.theirs = row
		}
	}
	for _, site := range m.Sites {
		if r := byNumber[site.Round]; r != nil {
			r.site = site
		}
	}
	for _, d := range m.PlayerDetails {
		r := byNumber[d.Round]
		own := r != nil && r.events.player(d.PlayerID).Team == team
		if own && d.Spawn != "" && !slices.Contains(r.spawns, d.Spawn) {
			r.spawns = append(r.spawns, d.Spawn)
		}
	}
	return rounds
}
