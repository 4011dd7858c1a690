package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/debrief-go/debrief/replay/match"
)

func sums(differences []int64) []float64 {
	values, sum := make([]float64, len(differences)), int64(0)
	for i, d := range differences {
		sum += d
		values[i] = float64(sum)
	}
	return values
}

func sceneOf(game match.Game, samples []match.Sample, change func(*match.Match)) *round {
	m := &match.Match{
		Header: match.Header{Game: game}, Players: []match.Player{{PlayerID: "a"}},
		Rounds: []match.Round{{Round: 1, EndMs: 100_000}}, Tracks: []match.Track{{Round: 1, PlayerID: "a", Samples: samples}},
	}
	change(m)
	return New(m, Tracks{}).Rounds[0]
}

func TestSiegesKillsAreTheGamesCountWhereItIsKnown(t *testing.T) {
	s := New(&match.Match{
		Header: match.Header{Game: match.Siege}, Players: []match.Player{{PlayerID: "a"}, {PlayerID: "b"}},
		Scoreboard: []match.Score{{PlayerID: "a", Kills: 1, CreditedKills: new(3)}, {PlayerID: "b", Kills: 2}},
	}, Tracks{})
	if a, b := s.Players[0].Cells[0], s.Players[1].Cells[0]; a != "3" || b != "2" {
		t.Errorf("K is %s and %s, want 3 and 2", a, b)
	}
}

func TestThinnedTracksStayClose(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var samples []match.Sample
	var x, y, course, turn float64
	for i := range 8000 {
		if i%40 == 0 {
			turn = r.NormFloat64() * 0.05
		}
		course += turn
		x, y = x+0.05*math.Cos(course), y+0.05*math.Sin(course)
		samples = append(samples, match.Sample{
			TimeMs: uint32(8 * i), X: float32(x), Y: float32(y), Yaw: float32(math.Remainder(course*180/math.Pi, 360)), Stance: match.Stance(1 + i/999%3),
		})
	}
	runs := sceneOf(match.Siege, samples, func(*match.Match) {}).Seats[0].Runs
	if len(runs) != 1 || len(runs[0].T) > len(samples)/10 {
		t.Fatalf("%d runs, the first with %d of %d samples", len(runs), len(runs[0].T), len(samples))
	}
	times, xs, ys, headings, stances := sums(runs[0].T), sums(runs[0].X), sums(runs[0].Y), sums(runs[0].Heading), sums(runs[0].Stance)
	for _, s := range samples {
		next, exact := slices.BinarySearch(times, float64(s.TimeMs))
		last, share := next, 0.0
		if !exact {
			last = next - 1
			share = (float64(s.TimeMs) - times[last]) / (times[next] - times[last])
		}
		mix := func(v []float64) float64 { return v[last] + (v[next]-v[last])*share }
		miss, turned := math.Hypot(mix(xs)/100-float64(s.X), mix(ys)/100-float64(s.Y)), math.Remainder(mix(headings)-90-float64(s.Yaw), 360)
		if miss > 0.06 || math.Abs(turned) > 2 || stances[last] != float64(s.Stance) {
			t.Fatalf("%+v is restored %.3f m and %.1f° off, in stance %v", s, miss, turned, stances[last])
		}
	}
}

func TestRunsEndAtDeathsTeleportsAndLeaving(t *testing.T) {
	samples := []match.Sample{
		{TimeMs: 0}, {TimeMs: 100, X: 2.5}, // a dash
		{TimeMs: 200, X: 30}, {TimeMs: 3000, X: 30.5}, // a teleport, a wait and a step
		{TimeMs: 3101, X: 30.5}, // just after the death
		{TimeMs: 9000, X: 30.5}, // revived on the spot
	}
	r := sceneOf(match.Valorant, samples, func(m *match.Match) {
		m.Kills = []match.Kill{{Moment: match.Moment{Round: 1, TimeMs: 3100}, VictimID: "a"}}
		m.PlayerRounds = []match.PlayerRound{{Round: 1, PlayerID: "a", LeftMs: new(int64(9500))}}
	})
	var got []string
	for _, run := range r.Seats[0].Runs {
		got = append(got, fmt.Sprint(sums(run.T), sums(run.Y), run.Until))
	}
	if want := []string{"[0 100] [0 250] 200", "[200 2999 3000 3100] [3000 3000 3050 3050] 3100", "[9000] [3050] 9500"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReusedEntityKeepsItsPathsApart(t *testing.T) {
	r := sceneOf(match.Siege, nil, func(m *match.Match) {
		for _, start := range []int64{1000, 5000} {
			m.Placements = append(m.Placements, match.Placement{
				Round: 1, EntityID: 7, Kind: "projectile", StartMs: start, CompletedMs: new(start + 50), EndMs: new(start + 900), At: &match.Point{X: 99},
			})
			for _, ms := range []int64{start, start + 100} {
				m.EntityPositions = append(m.EntityPositions, match.EntityPosition{Moment: match.Moment{Round: 1, TimeMs: ms}, EntityID: 7, At: match.Point{X: float64(ms) / 100}})
			}
		}
	})
	var got []string
	for _, thing := range r.Things {
		got = append(got, fmt.Sprint(thing.From, thing.Until, *thing.At, sums(thing.Path.X)))
	}
	if want := []string{"1050 1900 [10 0 0] [1000 1100]", "5050 5900 [50 0 0] [5000 5100]"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnEntityHasOnePositionAtATime(t *testing.T) {
	var all []match.EntityPosition
	for i := range 1000 {
		all = append(all, match.EntityPosition{Moment: match.Moment{Round: 1, TimeMs: int64(i / 500)}, EntityID: 7, At: match.Point{X: float64(i)}})
	}
	if got := byEntity(all)[entity{1, 7}]; len(got) != 2 || got[0].At.X != 499 || got[1].At.X != 999 {
		t.Errorf("%d positions, from %v", len(got), got[0])
	}
}

func TestEachHitGoesToOneShot(t *testing.T) {
	var shots []match.Shot
	for _, at := range []match.Moment{{Round: 1, TimeMs: 9000}, {Round: 2, TimeMs: 900}, {Round: 2, TimeMs: 1000}, {Round: 2, TimeMs: 1100}} {
		shots = append(shots, match.Shot{Moment: at, PlayerID: "a", Weapon: "MP5"})
	}
	for _, c := range []struct {
		ms           int64
		weapon, want string
	}{
		{1036, "MP5", "map[2:b]"}, {1060, "", "map[2:b]"}, {1090, "MP5", "map[3:b]"}, {1300, "MP5", "map[3:b]"},
		{1400, "MP5", "map[]"}, {800, "MP5", "map[]"}, {1000, "Claymore", "map[]"}, {9000, "MP5", "map[]"},
	} {
		hit := match.Damage{Moment: match.Moment{Round: 2, TimeMs: c.ms}, AttackerID: "a", VictimID: "b", Weapon: c.weapon}
		if got := fmt.Sprint(victimsOf(shots, []match.Damage{hit})); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestPlainName(t *testing.T) {
	for name, want := range map[string]string{
		"Ability_Thorne_Q_SlowField_C": "Slow Field", "DmgType_Bomb_C": "Bomb", "Ability_Rift_E_TransformRift_Smoke_C": "Transform Rift Smoke",
		"416-C Carbine": "416-C Carbine", "_C": "_C", "": "",
	} {
		if got := plainName(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestAttemptsEnd(t *testing.T) {
	r := sceneOf(match.Valorant, nil, func(m *match.Match) {
		m.Kills = []match.Kill{{Moment: match.Moment{Round: 1, TimeMs: 4500}, VictimID: "a"}}
		m.SpikeCustody = []match.Custody{{Round: 1, StartMs: 1500, PlayerID: "a", Proxy: true}}
		for i, step := range []match.Step{
			match.PlantStart, match.PlantAbort, match.PlantStart, match.Plant,
			match.DefuseStart, match.DefuseStart, match.Detonation, match.DefuseStart,
		} {
			moment := match.Moment{Round: 1, TimeMs: 1000 * int64(i)}
			m.Objectives = append(m.Objectives, match.Objective{Moment: moment, Event: step, PlayerID: "a"})
		}
	})
	const want = "[{{0 1000 plant} 0 abandoned false} {{2000 3000 plant} 0 done true} " +
		"{{4000 4500 defuse} 0  false} {{5000 6000 defuse} 0  false} {{7000 100001 defuse} 0  false}]"
	if got := fmt.Sprint(r.Attempts); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAHoleBelongsToOneLifeOfAPanel(t *testing.T) {
	r := sceneOf(match.Siege, nil, func(m *match.Match) {
		m.Breaches = []match.Breach{{Moment: match.Moment{Round: 1, TimeMs: 3500}, Kind: "holed", EntityID: 7}}
		for _, start := range []int64{1000, 3000, 5000} {
			m.Placements = append(m.Placements, match.Placement{
				Round: 1, EntityID: 7, Kind: "barricade", At: &match.Point{},
				StartMs: start, CompletedMs: new(start + 100), EndMs: new(start + 900),
			})
		}
	})
	var whole []span
	for _, panel := range r.Things {
		whole = append(whole, panel.Active...)
	}
	if got := fmt.Sprint(whole); got != "[{1100 1900 } {3100 3500 } {5100 5900 }]" {
		t.Errorf("the panels are whole in %s", got)
	}
}
