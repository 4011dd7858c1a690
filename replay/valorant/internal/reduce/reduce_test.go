package reduce

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/replay/match"
)

// lines gives each row of a table as text, with - for null.
func lines(table any, fields ...string) (all []string) {
	rows := reflect.ValueOf(table)
	for i := range rows.Len() {
		var cells []string
		for _, name := range fields {
			cell := reflect.Indirect(rows.Index(i).FieldByName(name))
			if !cell.IsValid() || cell.Kind() == reflect.String && cell.Len() == 0 {
				cell = reflect.ValueOf("-")
			}
			cells = append(cells, fmt.Sprint(cell))
		}
		all = append(all, strings.Join(cells, " "))
	}
	return all
}

func wantRows(t *testing.T, table any, fields string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, lines(table, strings.Fields(fields)...)); diff != "" {
		t.Errorf("%T %s (-want +got):\n%s", table, fields, diff)
	}
}

func checkRow(m *match.Match, c *check) match.Check { return m.Checks[slices.Index(allChecks(), c)] }

func TestEveryRouteIsReached(t *testing.T) {
	if len(routes) > math.MaxUint8 {
		t.Fatalf("%d routes do not fit a Kind", len(routes))
	}
	for i, r := range routes {
		for _, name := range r.names {
			if kind := New(Options{}).Route(r.class, name); int(kind) != i+1 {
				t.Errorf("%s.%s is taken by an earlier route", r.class, name)
			}
		}
	}
}

func TestEveryCheckPassesOnTheTruth(t *testing.T) {
	for _, c := range newScript(noFault).play().match().Checks {
		if c.Passed == nil || !*c.Passed {
			t.Errorf("%s: %s", c.Check, c.Detail)
		}
	}
}

func TestEveryCheckCatchesItsLie(t *testing.T) {
	for _, id := range allChecks() {
		if c := checkRow(newScript(id).play().finish(), id); c.Passed == nil || *c.Passed || strings.Contains(c.Detail, "%!") {
			t.Errorf("%s: %s", c.Check, c.Detail)
		}
	}
}

func TestRoundsAndPlayers(t *testing.T) {
	m := newScript(noFault).play().match()
	wantRows(t, []match.Header{m.Header}, "Map Mode RoundsPlayed Winner Complete", "Ascent Standard 3 Blue true")
	wantRows(t, m.Teams, "Team Score", "Red 0", "Blue 4")
	wantRows(t, m.Players, "PlayerID Team Character", "R Red Sage", "S Red Sage", "b Blue Sage", "c Blue -")
	wantRows(t, m.Rounds, "Round StartMs LiveMs DecidedMs EndMs Attackers Winner WinnerSide Reason Site",
		"1 1000 10000 43000 50000 Red Blue defense defuse A",
		"2 50000 52000 54000 57000 Red Blue defense time -",
		"3 57000 - 58000 58000 Blue Blue attack surrender -")
	wantRows(t, m.PlayerRounds[:8], "PlayerID Side Character Kills Deaths Assists Damage LeftMs ClutchSize KAST",
		"R attack Sage 1 1 0 285 - - true", "S attack Sage 0 0 1 - - 2 true", "b defense Sage 1 1 0 195 - - true", "c defense Sage 0 0 0 - 49000 2 true",
		"R attack Sage 0 0 0 0 - - true", "S attack Sage 0 0 0 - - - true", "b defense Sage 0 0 0 0 - 2 true", "c defense NewAgent 0 0 0 - 53000 - false")
	wantRows(t, m.PlayerRounds[11:], "LeftMs Survived", "57000 false")
	wantRows(t, m.Scoreboard[2:3], "PlayerID Kills Deaths Score ADR HeadshotPct", "R 1 1 280 95 33.333333333333336")
	wantRows(t, m.Economy[:1], "CreditsStart CreditsLive Spent BeforeRewards CreditsEnd LoadoutValue", "800 400 400 400 2300 400")
	wantRows(t, m.Economy[4:5], "CreditsStart Spent CreditsEnd", "2300 0 -")
	wantRows(t, m.TeamEconomy[:2], "Team LoadoutValue BuyingPower", "Red - 1600", "Blue - -")
}

func TestFights(t *testing.T) {
	m := newScript(noFault).play().match()
	wantRows(t, m.Kills, "TimeMs KillerID VictimID Weapon Headshot Wallbang Killer Victim Place Opening",
		"20000 R b Guardian true false {61.54 -66.26 5} {67.54 -66.26 5} A Site true",
		"23000 b R Guardian true false {65.54 -66.26 5} {61.54 -66.26 5} A Site false")
	wantRows(t, m.Damage, "AttackerID VictimID Region Damage Dealt HealthAfter Lethal",
		"R b body 30 30 90 false", "R b body 60 60 40 false", "R b head 40 195 0 true", "b R head 100 195 0 true")
	wantRows(t, m.Health[7:19], "TimeMs PlayerID Health Armor ArmorInferred State", "1000 c 100 0 false alive",
		"4000 b 100 25 true alive", "13000 b 90 5 false alive", "13500 b 95 5 false alive", "15000 b 40 0 false alive",
		"20000 b 0 0 false dead", "22000 b 100 0 false alive", "23000 R 0 0 false dead",
		"50000 R 100 0 false alive", "50000 S 100 0 false alive", "50000 b 100 0 false alive", "51000 c 100 0 false alive")
	wantRows(t, m.Assists, "TimeMs VictimID PlayerID", "20000 b S")
	wantRows(t, m.Downs, "TimeMs Event PlayerID ByID", "22000 revive b -")
	wantRows(t, m.Presence, "TimeMs PlayerID Event", "49000 c left", "51000 c reconnected", "53000 c left")
	wantRows(t, m.Shots, "TimeMs PlayerID Weapon Yaw Pitch AmmoLeft Pellets AltFire", "13000 R Guardian 90 -45 11 1 false")
	wantRows(t, m.Ammo[4:], "TimeMs PlayerID Magazine Reserve", "13000 R 11 -")
	wantRows(t, m.Duels, "PlayerID Life OtherID DamageDealt HeadHits BodyHits Killed", "R 1 b 285 1 2 true", "b 1 R 0 0 0 false", "b 2 R 195 1 0 true")
	wantRows(t, m.Crouches, "PlayerID StartMs EndMs Cut", "R 22000 23000 true")
	wantRows(t, m.Tracks[:4], "Round PlayerID", "1 R", "1 S", "1 b", "1 c")
	wantRows(t, m.Tracks[0].Samples, "TimeMs Pitch Stance", "1050 -10 standing", "22000 0 crouching")
	wantRows(t, m.Tracks[2].Samples, "TimeMs X", "1050 67.54", "22000 65.54")
}

func TestAbilitiesAndSpike(t *testing.T) {
	m := newScript(noFault).play().match()
	wantRows(t, m.Casts, "CastID TimeMs PlayerID SlotName At", "1 3000 R grenade_ability -", "2 10500 R ability2 {1 0 0}", "3 11000 R ability1 {1 0 0}")
	wantRows(t, m.CastEffects, "CastID Statistic Value Total TargetID", "1 EnemiesSlowed 0 true -", "2 EnemiesSlowed 1 true -", "2 EnemiesSlowed 2 false c")
	wantRows(t, m.Cooldowns, "PlayerID StartMs EndMs Seconds StampMs", "R 10500 - 30 10500")
	wantRows(t, m.Statuses, "VictimID Status StartMs EndMs Cut", "c slow 11000 50000 true", "b vulnerable 14000 18000 false")
	wantRows(t, m.Effects, "Type PlayerID StartMs EndMs At", "smoke R 10500 - {1 2 20}")
	wantRows(t, m.SpikeCustody[:4], "StartMs EndMs State PlayerID Proxy At",
		"1000 4000 loose - false {1 2 3}", "4000 25000 carried S false -", "25000 30000 carried S true -", "50000 56000 loose - false {1 2 3}")
	wantRows(t, m.Objectives, "TimeMs Event PlayerID Place",
		"30000 plant S A Site", "32000 defuse_start b A Site", "34000 defuse_abort b A Site", "36000 defuse_start c A Site", "43000 defuse c A Site")
	wantRows(t, m.Spikes, "PlanterID Site DefusedMs DefuserID DetonatedMs SecondsLeft", "S A 43000 c - 32")
}

func TestVariantsGiveTheSameMatch(t *testing.T) {
	for name, vary := range map[string]func(s *script, want *match.Match){
		"team states": func(s *script, _ *match.Match) { s.teamStates = true },
		"no tracks":   func(s *script, want *match.Match) { s.options.NoTracks, want.Tracks = true, nil },
		"Swiftplay": func(s *script, want *match.Match) {
			s.stateClass, s.playerClass = swiftplay+"GameState.Swiftplay_EoRCredits_GameState_C", swiftplay+"PlayerState.Swiftplay_EoRCredits_PlayerState_C"
			want.Mode = "Swiftplay"
		},
	} {
		s, want := newScript(noFault), newScript(noFault).play().match()
		vary(s, want)
		got := s.play().match()
		if failed := strings.Join(lines(got.Checks, "Passed", "Detail"), "\n"); strings.Contains(failed, "false") {
			t.Errorf("%s: %s", name, failed)
		}
		got.Checks, want.Checks = nil, nil
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestModeWithoutAnalytics(t *testing.T) {
	s := newScript(noFault)
	s.stateClass = "/Game/GameModes/Deathmatch/DeathmatchGameState.DeathmatchGameState_C"
	m := s.play().match()
	if m.Mode != "DeathmatchGameState" || !strings.Contains(m.NoAnalytics, m.Mode) || m.Players != nil || m.Kills != nil || m.RoundsPlayed != nil {
		t.Errorf("got %+v with %d players", m.Header, len(m.Players))
	}
}

func TestCutReplayIgnoresLaterEvents(t *testing.T) {
	s := newScript(noFault).play()
	for s.records[len(s.records)-1].TimeMs > 21000 {
		s.records = s.records[:len(s.records)-1]
	}
	m := s.feed().Finish(Ending{LastMs: 21000})
	wantRows(t, m.Kills, "TimeMs", "20000")
	wantRows(t, m.Rounds, "Round EndMs Attackers Winner Reason", "1 21000 Red - -")
	if m.Complete || m.Winner != "" || m.Objectives != nil {
		t.Errorf("got %+v and %v", m.Header, m.Objectives)
	}
}

func TestReportShowsASecondKillOfOneVictimOnce(t *testing.T) {
	s := newScript(noFault).play()
	s.now = 22500
	s.event("characterDeath", r1+pawn, b1+pawn)
	m := s.match()
	wantRows(t, m.PlayerRounds[:1], "Kills", "2")
	wantRows(t, []match.Check{checkRow(m, killsInReports)}, "Passed", "true")
}
