package stats_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"weak"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// threeASide is a match of the team "us" (u1 to u3) against "them" (t1 to t3). We
// attack, and each round is live at 10 s, decided at 90 s and won by the team that is named for it.
func threeASide(game match.Game, winners ...string) *match.Match {
	m := &match.Match{
		Header: match.Header{Game: game, Map: "Villa", Winner: "us"}, Teams: []match.Team{{Team: "us"}, {Team: "them"}},
	}
	for _, id := range []string{"u1", "u2", "u3", "t1", "t2", "t3"} {
		team, side := "us", match.Attack
		if id[0] == 't' {
			team, side = "them", match.Defense
		}
		m.Players = append(m.Players, match.Player{PlayerID: id, Team: team})
		for i := range winners {
			m.PlayerRounds = append(m.PlayerRounds, match.PlayerRound{Round: i + 1, PlayerID: id, Side: side})
		}
	}
	for i, winner := range winners {
		m.Rounds = append(m.Rounds, match.Round{
			Round: i + 1, LiveMs: new(int64(10_000)), DecidedMs: new(int64(90_000)), Attackers: "us", Winner: winner, Played: true,
		})
	}
	return m
}

func secondsInto(round int, seconds int64) match.Moment {
	return match.Moment{Round: round, TimeMs: seconds * 1000}
}

func teamRows(matches ...*match.Match) []stats.TeamTotal {
	var totals stats.TeamTotals
	for _, m := range matches {
		stats.Compute(m, stats.Options{})
		totals.Add(m, "us")
	}
	return totals.Rows()
}

// wantTeamRows compares the rows of a statistic that are about attack on Villa.
func wantTeamRows(t *testing.T, rows []stats.TeamTotal, statistic stats.TeamStatistic, want ...string) {
	t.Helper()
	var got []string
	for _, r := range rows {
		if r.Statistic != statistic || r.Map != "Villa" || r.Side != match.Attack {
			continue
		}
		text := r.Value
		if r.Against != stats.All {
			text += " v " + r.Against
		}
		text += fmt.Sprintf(" %d/%d", r.Count, r.Of)
		if r.MeanSeconds != nil {
			text += fmt.Sprint(" in ", *r.MeanSeconds)
		}
		got = append(got, text)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", statistic, diff)
	}
}

func TestTeamRoundsWithoutAWinnerDoNotCount(t *testing.T) {
	m := threeASide(match.Valorant, "us", "them", "", "us")
	m.Rounds[3].Played = false
	wantTeamRows(t, teamRows(m), stats.RoundsWon, "all 1/2")
	var totals stats.TeamTotals
	totals.Add(m, "nobody")
	if rows := totals.Rows(); len(rows) > 0 {
		t.Errorf("a team that did not play has %v", rows)
	}
}

func TestTeamBuys(t *testing.T) {
	m := threeASide(match.Valorant, "them", "us", "them", "us")
	for i, values := range [][2]int{{3900, 4000}, {4999, 15_000}, {20_000, 9999}} {
		m.TeamEconomy = append(m.TeamEconomy,
			match.TeamEconomy{Round: i + 1, Team: "us", LoadoutValue: &values[0]},
			match.TeamEconomy{Round: i + 1, Team: "them", LoadoutValue: &values[1]})
	}
	rows := teamRows(m)
	wantTeamRows(t, rows, stats.PistolsWon, "all 0/1")
	wantTeamRows(t, rows, stats.WonAfterPistolLoss, "all 1/1")
	wantTeamRows(t, rows, stats.WonAfterPistolWin)
	wantTeamRows(t, rows, stats.WonByBuy,
		"eco 1/1", "eco v semi_buy 1/1", "full 0/1", "full v semi_eco 0/1", "pistol 0/1", "pistol v pistol 0/1")
}

func TestTeamStates(t *testing.T) {
	m := threeASide(match.Valorant, "us", "them")
	m.Kills = []match.Kill{
		{Moment: secondsInto(1, 20), KillerID: "u1", VictimID: "t1"}, // together, so there is no 3 v 2
		{Moment: secondsInto(1, 20), KillerID: "t1", VictimID: "u1"},
		{Moment: secondsInto(1, 40), KillerID: "t2", VictimID: "u2"}, // 2 v 2 again, after u1 is raised
		{Moment: secondsInto(1, 95), KillerID: "t2", VictimID: "u3"}, // after the decision
		{Moment: secondsInto(2, 30), KillerID: "t1", VictimID: "u1"},
		{Moment: secondsInto(2, 40), KillerID: "t1", VictimID: "u2"},
	}
	m.Health = []match.Health{
		{Moment: secondsInto(1, 20), PlayerID: "u1", State: match.Dead},
		{Moment: secondsInto(1, 25), PlayerID: "t3", State: match.Down},
		{Moment: secondsInto(1, 30), PlayerID: "u1", State: match.Alive},
	}
	left := slices.IndexFunc(m.PlayerRounds, func(p match.PlayerRound) bool { return p.Round == 2 && p.PlayerID == "u3" })
	m.PlayerRounds[left].LeftMs = new(int64(5000)) // before play starts
	wantTeamRows(t, teamRows(m), stats.WonFromState, "1 v 3 0/1", "2 v 2 1/1", "2 v 3 0/1", "3 v 2 1/1", "3 v 3 1/1")
}

func TestTeamOpeningsAreWhereItsOwnPlayerWas(t *testing.T) {
	m := threeASide(match.Valorant, "us", "us", "them", "us")
	m.Kills = []match.Kill{
		{Moment: secondsInto(1, 15), KillerID: "u2", VictimID: "u3", Place: "Spawn"},
		{Moment: secondsInto(1, 20), KillerID: "u1", VictimID: "t1", KillerPlace: "Main", Place: "Site"},
		{Moment: secondsInto(2, 20), KillerID: "t1", VictimID: "u1", KillerPlace: "Site", Place: "Main"},
		{Moment: secondsInto(3, 20), KillerID: "t1", VictimID: "u1", KillerPlace: "Site"},
	}
	rows := teamRows(m)
	wantTeamRows(t, rows, stats.OpeningsWon, "all 1/3", " 0/1", "Main 1/2")
	wantTeamRows(t, rows, stats.WonAfterOpeningKill, "all 1/1", "Main 1/1")
	wantTeamRows(t, rows, stats.WonAfterOpeningDeath, "all 1/2", " 0/1", "Main 1/1")
}

func TestTeamPlantsInValorant(t *testing.T) {
	m := threeASide(match.Valorant, "us", "them", "them", "us")
	for round, site := range []string{"A", "A", "B"} {
		m.Rounds[round].Site = site
		m.Objectives = append(m.Objectives, match.Objective{Moment: secondsInto(round+1, 30+10*int64(round)), Event: match.Plant})
	}
	m.Rounds[2].LiveMs = nil
	rows := teamRows(m)
	wantTeamRows(t, rows, stats.Planted, "all 3/4 in 25", "A 2/4 in 25", "B 1/4")
	wantTeamRows(t, rows, stats.WonAfterPlant, "all 1/3", "A 1/2", "B 0/1")
	wantTeamRows(t, teamRows(threeASide(match.Valorant, "us")), stats.Planted, "all 0/1")
}

func TestASiegeSiteIsOneInEveryLanguage(t *testing.T) {
	var matches []*match.Match
	for _, name := range []string{"Подвал", "", "Vault"} {
		m := threeASide(match.Siege, "us", "them")
		m.Rounds[0].Site = name
		m.Sites = []match.Site{{Round: 1, SiteID: "1-2-3"}, {Round: 2, SiteID: "1-4-5"}}
		matches = append(matches, m)
	}
	matches[0].Objectives = []match.Objective{{Moment: secondsInto(1, 70), Event: match.Plant}}
	rows := teamRows(matches...)
	wantTeamRows(t, rows, stats.SitePlayed, "1-4-5 3/6", "Vault 3/6")
	wantTeamRows(t, rows, stats.WonOnSite, "1-4-5 0/3", "Vault 3/3")
	wantTeamRows(t, rows, stats.Planted, "all 1/6 in 60", "1-4-5 0/3", "Vault 1/3 in 60")
	slices.Reverse(matches)
	if diff := cmp.Diff(rows, teamRows(matches...)); diff != "" {
		t.Errorf("the order of matches matters: %s", diff)
	}
}

func TestPicksAndBansCountOnceForAMatch(t *testing.T) {
	first, second, unbanned := threeASide(match.Siege, "us", "them"), threeASide(match.Siege, "us"), threeASide(match.Siege, "us")
	for i := range first.PlayerRounds {
		first.PlayerRounds[i].Character = "Striker" // whom several may play
	}
	second.PlayerRounds[0].Character = "Ash"
	for round := 1; round <= 2; round++ {
		first.Bans = append(first.Bans, match.Ban{Round: round, Team: "us", Side: match.Attack, Operator: "Iana"})
	}
	second.Bans = []match.Ban{{Round: 1, Team: "them", Side: match.Attack, Operator: "Sens"}}
	rows := teamRows(first, second, unbanned)
	wantTeamRows(t, rows, stats.Picked, "Ash 1/2", "Striker 1/2")
	wantTeamRows(t, rows, stats.PickedInRounds, "Ash 1/3", "Striker 2/3")
	wantTeamRows(t, rows, stats.WonWithPick, "Ash 1/1", "Striker 1/2")
	wantTeamRows(t, rows, stats.Banned, "Iana 1/2", "Sens 0/2")
	wantTeamRows(t, rows, stats.BannedAgainst, "Iana 0/2", "Sens 1/2")
}

func TestTeamTotalsKeepNothingOfAMatch(t *testing.T) {
	var totals stats.TeamTotals
	add := func() weak.Pointer[match.Kill] {
		m := threeASide(match.Siege, "us", "them")
		m.Kills = []match.Kill{{Moment: secondsInto(1, 20), KillerID: "u1", VictimID: "t1", KillerPlace: "Main"}}
		stats.Compute(m, stats.Options{})
		totals.Add(m, "us")
		return weak.Make(&m.Kills[0])
	}
	kill := add()
	rows := len(totals.Rows())
	for range 50 {
		add()
	}
	runtime.GC()
	if kept, now := kill.Value() != nil, len(totals.Rows()); kept || now != rows {
		t.Errorf("the first match is kept: %t; its %d rows have become %d", kept, rows, now)
	}
}

func TestChancesLeadToTheirMoments(t *testing.T) {
	m := threeASide(match.Valorant, "us", "them")
	m.Kills = []match.Kill{
		{Moment: secondsInto(2, 20), KillerID: "t1", VictimID: "u1", Place: "Hall"},
		{Moment: secondsInto(2, 30), KillerID: "u2", VictimID: "t1"},
	}
	m.Objectives = []match.Objective{{Moment: secondsInto(2, 40), Event: match.Plant}}
	m.Rounds[1].Site = "B"
	stats.Compute(m, stats.Options{})
	var got []string
	for _, c := range stats.Chances(m, "us") {
		if c.Side == match.Attack && c.TimeMs != nil && c.Round == 2 {
			got = append(got, fmt.Sprintf("%s %s/%s %t at %d", c.Statistic, c.Value, c.Against, c.Taken, *c.TimeMs/1000))
		}
	}
	want := []string{
		"openings_won Hall/all false at 20", "openings_won all/all false at 20",
		"planted / false at 40", "planted B/all true at 40", "planted all/all true at 40",
		"won_after_opening_death Hall/all false at 20", "won_after_opening_death all/all false at 20",
		"won_after_plant B/all false at 40", "won_after_plant all/all false at 40",
		"won_from_state 3/3 false at 10", "won_from_state 2/3 false at 20", "won_from_state 2/2 false at 30",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFractionsAreThePartsOfRatios(t *testing.T) {
	m := threeASide(match.Siege, "us", "them")
	m.Kills = []match.Kill{
		{Moment: secondsInto(1, 20), KillerID: "u1", VictimID: "t1", Headshot: new(true)},
		{Moment: secondsInto(1, 30), KillerID: "u1", VictimID: "t2"},
		{Moment: secondsInto(2, 30), KillerID: "t2", VictimID: "u1"},
	}
	stats.Compute(m, stats.Options{})
	rounds := slices.DeleteFunc(m.PlayerRounds, func(p match.PlayerRound) bool { return p.PlayerID != "u1" })
	rounds[1].CreditedKills, rounds[1].Assists = new(1), new(3) // a down that a teammate finished
	want := map[string]stats.Fraction{
		"acs": {}, "adr": {}, "kd": {Sum: 3, Of: 1}, "kpr": {Sum: 3, Of: 2}, "hs_pct": {Sum: 100, Of: 2},
		"kast_pct": {Sum: 100, Of: 2}, "kost_pct": {Sum: 100, Of: 2}, "survival_pct": {Sum: 100, Of: 2},
		"rounds": {Sum: 2, Of: 2}, "kills": {Sum: 3, Of: 2}, "deaths": {Sum: 1, Of: 2}, "assists": {Sum: 3, Of: 1},
		"opening_kills": {Sum: 1, Of: 2}, "opening_deaths": {Sum: 1, Of: 2}, "multi_kills": {Sum: 1, Of: 2},
		"trades": {Of: 2}, "objectives": {Of: 2}, "clutches": {Of: 2}, "clutches_won": {Of: 2},
	}
	if diff := cmp.Diff(want, stats.Fractions(m, rounds)); diff != "" {
		t.Error(diff)
	}
}
