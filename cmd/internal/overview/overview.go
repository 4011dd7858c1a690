// Package overview gathers what is shown of many matches, in a terminal or in a
// workbook: a line for each match, and the totals of players and teams.
package overview

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/roster"
)

// Overview is many matches. Its zero value is empty and ready to use.
type Overview struct {
	// Team, if set, stands for the one team whose statistics and players are wanted:
	// it is the team's name, or a player's.
	Team string
	// Details keeps each match's rounds, kills and scoreboard. Without a Team, it
	// also adds up the statistics of every team, by the names that the matches have.
	Details bool

	matches []Match
	players stats.Totals
	teams   teamTotals
	sides   teamTotals // of the first match, which are shown if it stays the only one
	name    string     // of Team, as a match spells it

	meant []match.Player // whom Team has stood for, where it is no team's name
}

// Match is what is kept of a match: its header, its teams and its players. With
// [Overview.Details] there are also Rounds, Kills, PlayerRounds, Scoreboard and TeamRounds.
// If there is an [Overview.Team], it is the first of Teams.
type Match struct {
	*match.Match
	Path string
}

// Unnamed is the team that the sides without a name add up to, since Red and
// Blue are other people in each match.
const Unnamed = "Unnamed teams"

// Add counts a match. If there is an [Overview.Team], team says which of the match's it is.
func (o *Overview) Add(m *match.Match, path, team string) {
	kept := &match.Match{Header: m.Header, Teams: slices.Clone(m.Teams), Players: m.Players}
	if o.Details {
		kept.Rounds, kept.Kills, kept.TeamRounds = m.Rounds, m.Kills, m.TeamRounds
		kept.PlayerRounds, kept.Scoreboard = m.PlayerRounds, m.Scoreboard
	}
	o.matches = append(o.matches, Match{kept, path})
	if o.Team != "" {
		for i, t := range kept.Teams {
			if t.Team == team {
				kept.Teams[0], kept.Teams[i] = t, kept.Teams[0]
			}
		}
		o.noteName(m, team)
		o.teams.add(o.Team, m, team)
		o.players.Add(onlyTeam(m, team))
		return
	}
	o.players.Add(m)
	if !o.Details {
		return
	}
	for _, t := range m.Teams {
		o.teams.add(o.teams.spelling(cmp.Or(t.Name, Unnamed)), m, t.Team)
		if len(o.matches) == 1 {
			o.sides.add(cmp.Or(t.Name, t.Team), m, t.Team)
		}
	}
}

// noteName remembers what to call the team that was asked for, in a match's own spelling.
func (o *Overview) noteName(m *match.Match, team string) {
	for _, t := range m.Teams {
		if t.Team == team && roster.Sides(&match.Match{Teams: []match.Team{t}}, o.Team) != nil {
			o.name = t.Name
			return
		}
	}
	for _, p := range slices.Backward(m.Players) {
		alone := &match.Match{Teams: []match.Team{{Team: team}}, Players: []match.Player{p}}
		if roster.Sides(alone, o.Team) == nil {
			continue
		}
		p.Name = cmp.Or(p.Name, p.PlayerID)
		o.name = p.Name + "'s side"
		// One person can change their name, and a file of names can give several accounts the same.
		same := func(q match.Player) bool { return q.PlayerID == p.PlayerID || strings.EqualFold(q.Name, p.Name) }
		if !slices.ContainsFunc(o.meant, same) {
			o.meant = append(o.meant, p)
		}
	}
}

// Namesakes returns the players whom [Overview.Team] has stood for, if there are several,
// as Kim stands for Kim#1 and Kim#2.
func (o *Overview) Namesakes() (names []string) {
	if len(o.meant) < 2 {
		return nil
	}
	for _, p := range o.meant {
		names = append(names, p.Name)
	}
	return slices.Sorted(slices.Values(names))
}

// TeamName returns what to call [Overview.Team].
func (o *Overview) TeamName() string { return cmp.Or(o.name, o.Team) }

// onlyTeam returns a match without the rounds of the other team's players.
func onlyTeam(m *match.Match, team string) *match.Match {
	own := *m
	own.PlayerRounds = slices.DeleteFunc(slices.Clone(m.PlayerRounds), func(p match.PlayerRound) bool {
		return p.Team != team
	})
	return &own
}

// teamTotals are by the team's name.
type teamTotals map[string]*stats.TeamTotals

// spelling returns a name in the letter case that it first had, as each host of a custom game types it anew.
func (t *teamTotals) spelling(name string) string {
	for known := range *t {
		if strings.EqualFold(known, name) {
			return known
		}
	}
	return name
}

func (t *teamTotals) add(name string, m *match.Match, team string) {
	if *t == nil {
		*t = teamTotals{}
	}
	if (*t)[name] == nil {
		(*t)[name] = new(stats.TeamTotals)
	}
	(*t)[name].Add(m, team)
}

// Matches returns the matches, newest first.
func (o *Overview) Matches() []Match {
	started := func(m Match) time.Time { return *cmp.Or(m.StartedAt, &time.Time{}) }
	return slices.SortedFunc(slices.Values(o.matches), func(a, b Match) int {
		return cmp.Or(started(b).Compare(started(a)), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Path, b.Path))
	})
}

// Players returns the players' totals, as [stats.Totals.Rows] does.
func (o *Overview) Players() []stats.Total { return o.players.Rows() }

// Team is the statistics of one team.
type Team struct {
	Name   string
	Totals []stats.TeamTotal
}

// Teams returns the teams, starting with the one that played most.
func (o *Overview) Teams() (teams []Team) {
	if o.Team != "" && o.teams != nil {
		return []Team{{o.TeamName(), o.teams[o.Team].Rows()}}
	}
	shown, matches := o.teams, map[string]int{}
	if len(o.matches) == 1 {
		shown = o.sides
	}
	for _, name := range slices.Sorted(maps.Keys(shown)) {
		totals := shown[name].Rows()
		for _, t := range totals {
			if t.Statistic == stats.MatchesWon && t.Map == stats.All {
				matches[name] += t.Of
			}
		}
		teams = append(teams, Team{name, totals})
	}
	slices.SortStableFunc(teams, func(a, b Team) int { return cmp.Compare(matches[b.Name], matches[a.Name]) })
	return teams
}

// ByPlayer cuts the rows of [stats.Totals.Rows] into those of each player,
// starting with whoever played most.
func ByPlayer(totals []stats.Total) (players [][]stats.Total) {
	for _, t := range totals {
		if t.Split == stats.Overall {
			players = append(players, nil)
		}
		players[len(players)-1] = append(players[len(players)-1], t)
	}
	slices.SortStableFunc(players, func(a, b []stats.Total) int {
		return cmp.Or(cmp.Compare(b[0].Score.Rounds, a[0].Score.Rounds), cmp.Compare(a[0].Name, b[0].Name))
	})
	return players
}
