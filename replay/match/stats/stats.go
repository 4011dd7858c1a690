// Package stats derives players' statistics from the events of a match, by the
// same definitions for both games. Each definition has a file of its own.
//
// The games' readers call [Compute], so a match that they return has its
// statistics already; call it again to try another trade window. [Totals] adds
// up many matches.
//
// The games differ in which events count. A VALORANT round owns everything up
// to the start of the next, whereas a Siege round ends at its decision. Rounds
// that are not [match.Round.Played] count in neither.
package stats

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/debrief-go/debrief/replay/match"
)

// Options are the parameters of the statistics.
type Options struct {
	// TradeWindow is how soon a death must be avenged to count as traded.
	// Zero means [DefaultTradeWindow].
	TradeWindow time.Duration
	// KAST is the definition of KAST. It changes no other statistic.
	KAST KASTRule
}

// Compute sets the flags and counts of m's kills, the derived fields of its
// PlayerRounds, its Scoreboard and its TeamRounds, replacing what they held. It reads
// Teams, Players, Rounds, Kills, Health, Objectives, Assists, TeamEconomy and the
// fields of PlayerRounds that a game's reader fills, and removes the PlayerRounds
// of rounds that were not played.
func Compute(m *match.Match, o Options) {
	m.TrackerKAST = o.KAST == TrackerKAST && m.Game == match.Valorant
	forget(m)
	rounds := splitRounds(m)
	for _, r := range rounds {
		r.markKills()
		r.markOpening()
		r.markTrades(cmp.Or(o.TradeWindow, DefaultTradeWindow))
		r.markClutches()
		r.markAlive()
		r.markParticipation()
		if m.TrackerKAST {
			r.markTrackerKAST()
		}
	}
	m.Scoreboard = scoreboard(m)
	m.TeamRounds = teamRounds(m, rounds)
}

// siegeLateMs is how long after the decision Siege can report what decided a round.
const siegeLateMs = 500

// round is the part of a match that one played round's statistics come from.
type round struct {
	match.Round
	game       match.Game
	teams      teams
	players    map[string]*match.PlayerRound
	deaths     []*match.Kill // in order of time
	kills      []*match.Kill // those of them that count
	health     []*match.Health
	objectives []*match.Objective
	assists    []*match.Assist
}

// forget removes what an earlier [Compute] derived, and the PlayerRounds of rounds that were not played.
func forget(m *match.Match) {
	roster, played := teamsOf(m), map[int]bool{}
	for _, r := range m.Rounds {
		played[r.Round] = played[r.Round] || r.Played
	}
	m.PlayerRounds = slices.DeleteFunc(m.PlayerRounds, func(p match.PlayerRound) bool { return !played[p.Round] })
	for i := range m.PlayerRounds {
		p := &m.PlayerRounds[i]
		*p = readFields(p)
		p.Team = cmp.Or(p.Team, roster[p.PlayerID])
	}
	for i := range m.Kills {
		k := &m.Kills[i]
		k.Opening, k.Trade, k.Traded = false, false, false
		k.AttackersAlive, k.DefendersAlive = nil, nil
		k.TeamKill = roster.teammates(k.KillerID, k.VictimID)
		k.SelfKill = k.KillerID != "" && k.KillerID == k.VictimID
	}
}

func teamsOf(m *match.Match) teams {
	roster := teams{}
	for _, p := range m.Players {
		roster[p.PlayerID] = p.Team
	}
	return roster
}

// splitRounds returns the played rounds by number. They point into m, which it does not change.
func splitRounds(m *match.Match) map[int]*round {
	roster, rounds := teamsOf(m), map[int]*round{}
	for _, r := range m.Rounds {
		if r.Played {
			rounds[r.Round] = &round{Round: r, game: m.Game, teams: roster, players: map[string]*match.PlayerRound{}}
		}
	}
	for i, p := range m.PlayerRounds {
		if r := rounds[p.Round]; r != nil {
			r.players[p.PlayerID] = &m.PlayerRounds[i]
		}
	}
	counting := func(at match.Moment) *round {
		r := rounds[at.Round]
		if r == nil || m.Game == match.Siege && at.TimeMs-siegeLateMs > r.decidedMs() {
			return nil
		}
		return r
	}
	for i, k := range m.Kills {
		if r := rounds[k.Round]; r != nil {
			r.deaths = append(r.deaths, &m.Kills[i])
		}
	}
	for i := range m.Assists {
		if r := counting(m.Assists[i].Moment); r != nil {
			r.assists = append(r.assists, &m.Assists[i])
		}
	}
	for i := range m.Health {
		if r := counting(m.Health[i].Moment); r != nil {
			r.health = append(r.health, &m.Health[i])
		}
	}
	for i := range m.Objectives {
		if r := counting(m.Objectives[i].Moment); r != nil {
			r.objectives = append(r.objectives, &m.Objectives[i])
		}
	}
	for _, r := range rounds {
		slices.SortStableFunc(r.deaths, func(a, b *match.Kill) int { return cmp.Compare(a.TimeMs, b.TimeMs) })
		for _, k := range r.deaths {
			if counting(k.Moment) != nil {
				r.kills = append(r.kills, k)
			}
		}
	}
	return rounds
}

// readFields returns p without what this package derives.
func readFields(p *match.PlayerRound) match.PlayerRound {
	q := *p
	q.Kills, q.Deaths, q.TeamKills, q.Headshots, q.Trades = 0, 0, 0, 0, 0
	q.Traded, q.OpeningKill, q.OpeningDeath, q.Objective = false, false, false, false
	q.Won, q.ClutchSize, q.ClutchWon = nil, nil, nil
	return q
}

// decidedMs is the time of the decision; an undecided round never ends.
func (r *round) decidedMs() int64 {
	if r.DecidedMs == nil {
		return math.MaxInt64
	}
	return *r.DecidedMs
}

// player returns a player's row, or a scratch row for someone who has none.
func (r *round) player(id string) *match.PlayerRound {
	if p := r.players[id]; p != nil {
		return p
	}
	return new(match.PlayerRound)
}

// wonBy reports whether a team won the round, or nil if that is not known.
func (r *round) wonBy(team string) *bool {
	if r.Winner == "" || team == "" {
		return nil
	}
	return new(team == r.Winner)
}
