package stats

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// scoreboard has a line for every player, by team and then best first.
func scoreboard(m *match.Match) []match.Score {
	tallies, unrated := map[string]*tally{}, unratedRounds(m)
	for _, p := range m.Players {
		tallies[p.PlayerID] = new(tally)
	}
	for i := range m.PlayerRounds {
		if t := tallies[m.PlayerRounds[i].PlayerID]; t != nil {
			t.add(m.Game, &m.PlayerRounds[i], !unrated[m.PlayerRounds[i].Round])
		}
	}
	var lines []match.Score
	for _, p := range m.Players {
		line := tallies[p.PlayerID].score(m.Game)
		line.PlayerID, line.Team = p.PlayerID, p.Team
		lines = append(lines, line)
	}
	slices.SortFunc(lines, func(a, b match.Score) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(or(b.Score, 0), or(a.Score, 0)),
			cmp.Compare(b.Kills, a.Kills), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	return lines
}

// tally adds up a player's rounds.
type tally struct {
	sums                 match.Score // the counts; the ratios are left to score
	kast, kost, survived int
	headHits, hits       int
	gameKills            int // as the game's own scoreboard counts them, where the replay has that
	rated                int // rounds that count for KAST
	scored, damaged      int // rounds whose score, and whose damage, is known
}

// add counts one round. VALORANT's kills and deaths are those of the in-game
// scoreboard where the replay has it.
func (t *tally) add(game match.Game, p *match.PlayerRound, rated bool) {
	s := &t.sums
	s.Rounds++
	if game == match.Valorant {
		s.Kills += or(p.CreditedKills, p.Kills)
		s.Deaths += or(p.CreditedDeaths, p.Deaths)
	} else {
		s.Kills += p.Kills
		s.Deaths += p.Deaths
	}
	t.gameKills += or(p.CreditedKills, p.Kills)
	s.CreditedKills = sum(s.CreditedKills, p.CreditedKills)
	s.Assists = sum(s.Assists, p.Assists)
	s.Score = sum(s.Score, p.Score)
	s.Damage = sum(s.Damage, p.Damage)
	s.Headshots += p.Headshots
	s.TeamKills += p.TeamKills
	s.Trades += p.Trades
	t.headHits += or(p.HeadHits, 0)
	t.hits += or(p.Hits, 0)

	count(&t.scored, p.Score != nil)
	count(&t.damaged, p.Damage != nil)
	count(&t.rated, rated)
	count(&t.kast, rated && p.KAST)
	count(&t.kost, p.KOST)
	count(&t.survived, p.Survived)
	count(&s.RoundsWon, or(p.Won, false))
	count(&s.OpeningKills, p.OpeningKill)
	count(&s.OpeningDeaths, p.OpeningDeath)
	count(&s.Traded, p.Traded)
	count(&s.Objectives, p.Objective)
	count(&s.Clutches, p.ClutchSize != nil)
	count(&s.ClutchesWon, or(p.ClutchWon, false))
	count(&s.MultiKills, p.Kills >= 2)
	count(&s.Kills2, p.Kills == 2)
	count(&s.Kills3, p.Kills == 3)
	count(&s.Kills4, p.Kills == 4)
	count(&s.Kills5, p.Kills >= 5)
}

// Fraction is a figure before its division, so that it can be added up over rounds and matches.
type Fraction struct {
	Sum float64 // times 100 for a percentage
	Of  int     // for a count, the rounds in which it is known
}

// Fractions returns what some of a match's PlayerRounds add to a player's figures, by the
// names of the scoreboard's columns. Adding up both parts gives the figures of [Totals], but
// that kills, kd and kpr go by the game's own count of kills in Siege too.
func Fractions(m *match.Match, rounds []match.PlayerRound) map[string]Fraction {
	t, unrated, assisted := tally{}, unratedRounds(m), 0
	for i, p := range rounds {
		t.add(m.Game, &rounds[i], !unrated[p.Round])
		count(&assisted, p.Assists != nil)
	}
	s, fractions := &t.sums, t.ratios(m.Game, t.gameKills)
	for column, n := range map[string]int{
		"rounds": s.Rounds, "kills": t.gameKills, "deaths": s.Deaths, "trades": s.Trades, "objectives": s.Objectives,
		"opening_kills": s.OpeningKills, "opening_deaths": s.OpeningDeaths, "multi_kills": s.MultiKills,
		"clutches": s.Clutches, "clutches_won": s.ClutchesWon,
	} {
		fractions[column] = Fraction{float64(n), s.Rounds}
	}
	fractions["assists"] = Fraction{float64(or(s.Assists, 0)), assisted}
	return fractions
}

// ratios defines them. ACS and ADR are score and damage per round. The headshot
// share is of hits in VALORANT, and of kills in Siege.
func (t *tally) ratios(game match.Game, kills int) map[string]Fraction {
	s := &t.sums
	percent := func(part, whole int) Fraction { return Fraction{100 * float64(part), whole} }
	headshots := percent(s.Headshots, s.Kills)
	if game == match.Valorant {
		headshots = percent(t.headHits, t.hits)
	}
	return map[string]Fraction{
		"acs": {float64(or(s.Score, 0)), t.scored}, "adr": {or(s.Damage, 0), t.damaged},
		"kd": {float64(kills), s.Deaths}, "kpr": {float64(kills), s.Rounds},
		"kast_pct": percent(t.kast, t.rated), "kost_pct": percent(t.kost, s.Rounds),
		"survival_pct": percent(t.survived, s.Rounds), "hs_pct": headshots,
	}
}

// score returns the counts with their ratios. In Siege the headshot share is 0 without kills.
func (t *tally) score(game match.Game) match.Score {
	s, f := t.sums, t.ratios(game, t.sums.Kills)
	s.ACS, s.ADR, s.KD, s.KPR = f["acs"].ratio(), f["adr"].ratio(), f["kd"].ratio(), f["kpr"].ratio()
	s.KASTPct, s.KOSTPct, s.SurvivalPct = f["kast_pct"].ratio(), f["kost_pct"].ratio(), f["survival_pct"].ratio()
	s.HeadshotPct = f["hs_pct"].ratio()
	if game != match.Valorant && s.Rounds > 0 && s.HeadshotPct == nil {
		s.HeadshotPct = new(0.0)
	}
	return s
}

func (f Fraction) ratio() *float64 {
	if f.Of == 0 {
		return nil
	}
	return new(f.Sum / float64(f.Of))
}

func count(n *int, when bool) {
	if when {
		*n++
	}
}

func or[T any](p *T, otherwise T) T {
	if p == nil {
		return otherwise
	}
	return *p
}

// sum is nil only if both terms are.
func sum[T int | float64](a, b *T) *T {
	if b == nil {
		return a
	}
	return new(or(a, 0) + *b)
}
