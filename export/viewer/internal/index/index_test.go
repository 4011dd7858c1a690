package index

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"runtime"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// oneOnOne is a round that starts at 100 s, is live at 110 s, and that the attacker "a" wins against "d" at 190 s.
func oneOnOne(game match.Game) *match.Match {
	return &match.Match{
		Header:  match.Header{Game: game, Map: "Villa"},
		Teams:   []match.Team{{Team: "A"}, {Team: "D"}},
		Players: []match.Player{{PlayerID: "a", Team: "A"}, {PlayerID: "d", Team: "D"}},
		Rounds: []match.Round{{
			Round: 1, StartMs: 100_000, LiveMs: new(int64(110_000)), DecidedMs: new(int64(190_000)), EndMs: 200_000,
			Attackers: "A", Winner: "A", Played: true,
		}, {Round: 2, StartMs: 200_000, EndMs: 300_000}},
		PlayerRounds: []match.PlayerRound{
			{Round: 1, PlayerID: "a", Side: match.Attack}, {Round: 1, PlayerID: "d", Side: match.Defense},
		},
	}
}

func shelved(m *match.Match) Match {
	stats.Compute(m, stats.Options{})
	return Match{Match: m, Scene: scene.New(m, scene.Tracks{})}
}

func wantMarks(t *testing.T, m *match.Match, want ...string) {
	t.Helper()
	var got []string
	for team, c := range dossierOf(shelved(m)).Teams {
		for _, it := range c.Marks {
			got = append(got, fmt.Sprint(m.Teams[team].Team, ": ", it.Kind, " ", it.Name, " ", it.T/1000, " s ", it.At))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func at(seconds int64) match.Moment { return match.Moment{Round: 1, TimeMs: seconds * 1000} }

func TestPositionsEndWithADeathOrThePlant(t *testing.T) {
	m := oneOnOne(match.Siege)
	for _, id := range []string{"a", "d"} {
		track := match.Track{Round: 1, PlayerID: id}
		for ms := uint32(100_000); ms < 190_000; ms += 100 {
			if id == "a" || ms <= 130_000 {
				track.Samples = append(track.Samples, match.Sample{TimeMs: ms, X: float32(ms-100_000) / 1000})
			}
		}
		m.Tracks = append(m.Tracks, track)
	}
	m.Kills = []match.Kill{{Moment: at(130), KillerID: "a", VictimID: "d", Killer: &match.Point{X: 30}}}
	m.Objectives = []match.Objective{{Moment: at(160), Event: match.Plant, PlayerID: "a", At: &match.Point{X: 60}}}
	wantMarks(t, m,
		"A: duel won 30 s &[30 0 0]",
		"A: position 0 10 s &[10 0 0]", "A: position 15 25 s &[25 0 0]", "A: position 30 40 s &[40 0 0]",
		"A: plant  60 s &[60 0 0]",
		"D: duel lost 30 s <nil>", "D: position 0 10 s &[10 0 0]", "D: position 15 25 s &[25 0 0]",
		"D: plant  60 s &[60 0 0]")
}

func TestACastIsMarkedOnceWhereItLands(t *testing.T) {
	m := oneOnOne(match.Valorant)
	hand, ground := &match.Point{X: 1, Y: 2}, &match.Point{X: 10, Y: 20}
	m.Projectiles = []match.Projectile{
		{Round: 1, PlayerID: "a", Ability: "Smoke", CastID: new(1), StartMs: 120_000, At: hand, Last: ground},
		{Round: 1, PlayerID: "d", Ability: "Flash", CastID: new(2), StartMs: 125_000, At: hand, Last: ground},
		{Round: 2, PlayerID: "d", Ability: "In a round that does not count", At: hand, Last: ground},
	}
	m.Effects = []match.Effect{
		{Round: 1, EffectID: 5, PlayerID: "a", Ability: "Smoke", CastID: new(1), StartMs: 122_000, At: ground},
		{Round: 1, EffectID: 6, PlayerID: "a", Ability: "Wall", StartMs: 130_000, At: hand},
		{Round: 1, EffectID: 7, Ability: "Nobody's", StartMs: 130_000, At: hand},
	}
	for _, x := range []float64{2, 4, 6} {
		m.EffectPoints = append(m.EffectPoints, match.EffectPoint{EffectID: 6, Kind: "wall", At: match.Point{X: x}})
	}
	wantMarks(t, m,
		"A: utility Smoke 22 s &[20 10 0]", "A: utility Wall 30 s &[0 4 0]", "D: utility Flash 25 s &[20 10 0]")
}

func TestSiegeMarksWhatIsFinishedOrOpened(t *testing.T) {
	m := oneOnOne(match.Siege)
	wall, done := &match.Point{X: 1, Y: 2, Z: 3}, new(int64(105_000))
	m.Placements = []match.Placement{
		{Round: 1, Kind: "reinforcement", Item: "Wall", CompletedMs: done, At: wall},
		{Round: 1, Kind: "reinforcement", Item: "Given up", PlayerID: "d", At: wall},
		{Round: 1, Kind: "barricade", Item: "Door", PlayerID: "d", CompletedMs: done, At: wall},
		{Round: 1, Kind: "gadget", Item: "Wire", PlayerID: "d", CompletedMs: done, At: wall},
	}
	m.Breaches = []match.Breach{
		{Moment: at(108), Kind: "holed", Object: "reinforcement", Cause: "Black Mirror", PlayerID: "d", At: wall},
		{Moment: at(140), Kind: "holed", Object: "barricade", PlayerID: "a", At: wall},
		{Moment: at(150), Kind: "holed", Object: "reinforcement", Cause: "Charge", PlayerID: "a", At: wall},
	}
	wantMarks(t, m, "A: breach Charge 50 s &[1 2 3]",
		"D: reinforcement Wall 5 s &[1 2 3]", "D: utility Wire 5 s &[1 2 3]", "D: breach Charge 50 s &[1 2 3]")
}

func TestARecordHasEachRoundAndItsMoments(t *testing.T) {
	m := oneOnOne(match.Siege)
	m.Players = append([]match.Player{{PlayerID: "e", Team: "D"}}, m.Players...)
	m.PlayerRounds = append(m.PlayerRounds, match.PlayerRound{Round: 1, PlayerID: "e", Side: match.Defense})
	m.Kills = []match.Kill{
		{Moment: at(130), KillerID: "a", VictimID: "d"}, {Moment: at(132), KillerID: "e", VictimID: "a"},
		{Moment: at(195), VictimID: "e"},
	}
	m.Objectives = []match.Objective{{Moment: at(120), Event: match.Plant, PlayerID: "a"}}
	var got []string
	for _, r := range dossierOf(shelved(m)).Players {
		got = append(got, fmt.Sprint(r.Number, r.Rounds, r.Figures["kills"], r.Moments))
	}
	want := []string{
		"2 [1] [[1 1]] map[clutch:map[1:30000] death:map[1:95000] kill:map[1:32000] trade:map[1:32000]]",
		"1 [1] [[1 1]] map[death:map[1:32000] kill:map[1:30000] objective:map[1:20000] opening:map[1:30000]]",
		"3 [1] [[0 1]] map[death:map[1:30000] opening:map[1:30000]]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheRecorderIsKnownOnlyIfAllRoundsAgree(t *testing.T) {
	for want, recorders := range map[int][]string{0: {"a"}, 1: {"d", "d"}, -1: {"a", "d"}} {
		m := oneOnOne(match.Siege)
		for _, id := range recorders {
			m.PlayerDetails = append(m.PlayerDetails, match.PlayerDetail{PlayerID: id, Recorder: true})
		}
		if got := recorderOf(m); got != want {
			t.Errorf("recorded by %q: got team %d, want %d", recorders, got, want)
		}
	}
}

func repeated(summary []byte, n int, each func()) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for i := 0; i < n && yield(bytes.Clone(summary), nil); i++ {
			each()
		}
	}
}

func summaryOf(t testing.TB) []byte {
	m := oneOnOne(match.Siege)
	m.Players[0].Name, m.PlayerRounds[0].Damage = "line\nbreak", new(math.NaN())
	summary, err := Summarize(shelved(m))
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

func TestWritingKeepsNoMatch(t *testing.T) {
	const matches = 2000
	summary, seen, live := summaryOf(t), 0, []uint64{}
	measure := func() {
		seen++
		if seen == 1 || seen == matches {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			live = append(live, memory.HeapAlloc)
		}
	}
	if err := WriteReport(io.Discard, repeated(summary, matches, measure)); err != nil {
		t.Fatal(err)
	}
	if grown := int(live[1]) - int(live[0]); grown > matches*len(summary)/20 {
		t.Errorf("%d matches of %d bytes leave %d bytes", matches, len(summary), grown)
	}
}

func TestAnErrorEndsTheWriting(t *testing.T) {
	err := WriteList(io.Discard, func(yield func([]byte, error) bool) { yield(nil, io.ErrUnexpectedEOF) }, nil)
	if !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("got %v", err)
	}
}

// FuzzWriteList holds that whatever a stored summary has become, the list is JSON or an error.
func FuzzWriteList(f *testing.F) {
	whole := summaryOf(f)
	f.Add(whole)
	f.Add(whole[:len(whole)/2])
	f.Add([]byte("{\n{\n"))
	f.Fuzz(func(t *testing.T, summary []byte) {
		var list bytes.Buffer
		err := WriteList(&list, repeated(summary, 2, func() {}), []Failure{{File: "a", Cause: "b"}})
		if err == nil && !json.Valid(list.Bytes()) || err != nil && bytes.Equal(summary, whole) {
			t.Errorf("got %v and %s", err, list.Bytes())
		}
	})
}
