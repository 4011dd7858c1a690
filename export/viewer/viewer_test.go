package viewer

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/replay/match"
)

func TestRefusals(t *testing.T) {
	var small, wide, photo bytes.Buffer
	for _, err := range []error{
		png.Encode(&small, image.NewGray(image.Rect(0, 0, 2, 2))),
		png.Encode(&wide, image.NewGray(image.Rect(0, 0, 9000, 1))),
		jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 2, 2)), nil),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	rounds := []match.Round{{Round: 1}}
	ascent := match.Match{Header: match.Header{Game: match.Valorant, MapID: "/Game/Maps/Ascent/Ascent"}, Rounds: rounds}
	for want, c := range map[string]struct {
		m     match.Match
		image []byte
	}{
		"has no round":      {},
		"is a deathmatch":   {m: match.Match{Header: match.Header{NoAnalytics: "it is a deathmatch"}}},
		`not for "Bank"`:    {match.Match{Header: match.Header{Game: match.Siege, Map: "Bank"}, Rounds: rounds}, small.Bytes()},
		"not a PNG or JPEG": {ascent, []byte{}},
		"limit of 8192":     {ascent, wide.Bytes()},
	} {
		var page bytes.Buffer
		if err := Write(&page, &c.m, Options{Minimap: c.image}); err == nil || !strings.Contains(err.Error(), want) || page.Len() > 0 {
			t.Errorf("got %v and %d bytes, want %q and none", err, page.Len(), want)
		}
	}
	if err := Write(new(bytes.Buffer), &ascent, Options{Minimap: photo.Bytes()}); err != nil {
		t.Errorf("a JPEG: %v", err)
	}
}

// A damaged replay can put any number anywhere, and name players and rounds that do not exist.
func TestWildMatchesGiveTheSamePageTwice(t *testing.T) {
	for seed := range uint64(16) {
		r := rand.New(rand.NewPCG(seed, 0))
		number := func() float64 {
			if r.IntN(8) == 0 {
				return []float64{math.NaN(), math.Inf(1), -1e30, 9e4}[r.IntN(4)]
			}
			return r.Float64() * 12
		}
		id := func() string { return []string{"a", "b", "stranger", ""}[r.IntN(4)] }
		at := func() *match.Point { return &match.Point{X: number(), Y: number(), Z: number()} }
		m := &match.Match{
			Header:  match.Header{Game: []match.Game{match.Valorant, match.Siege}[seed%2]},
			Players: []match.Player{{PlayerID: "a"}, {PlayerID: "b", Team: "none"}},
			Rounds:  []match.Round{{Round: 1, EndMs: 5000}, {Round: 2, StartMs: 9, EndMs: -1}},
		}
		for range 30 {
			when := match.Moment{Round: r.IntN(4), TimeMs: r.Int64N(6000)}
			track := match.Track{Round: when.Round, PlayerID: id()}
			for i := range r.IntN(40) {
				track.Samples = append(track.Samples, match.Sample{
					TimeMs: uint32(i*100 + r.IntN(150)), X: float32(number()), Y: float32(number()), Z: float32(number()), Yaw: float32(number()),
				})
			}
			m.Tracks = append(m.Tracks, track)
			m.Kills = append(m.Kills, match.Kill{Moment: when, KillerID: id(), VictimID: id(), Victim: at()})
			m.Shots = append(m.Shots, match.Shot{Moment: when, PlayerID: id(), At: at(), Yaw: new(number()), Pitch: new(number())})
			m.Health = append(m.Health, match.Health{Moment: when, PlayerID: id(), Health: new(number())})
			m.RoomVisits = append(m.RoomVisits, match.RoomVisit{Moment: when, PlayerID: id(), Room: "1F " + id()})
			m.Placements = append(m.Placements, match.Placement{Round: when.Round, Kind: "projectile", CompletedMs: &when.TimeMs, At: at(), Yaw: new(number())})
			m.EntityPositions = append(m.EntityPositions, match.EntityPosition{Moment: when, At: *at()})
			m.Effects = append(m.Effects, match.Effect{Round: when.Round, EffectID: r.IntN(9), At: at()})
			m.Projectiles = append(m.Projectiles, match.Projectile{Round: when.Round, EffectID: r.IntN(20), At: at()})
			for _, kind := range []string{"wall", "wire", "outline", "cell", "path", "trajectory"} {
				m.EffectPoints = append(m.EffectPoints, match.EffectPoint{
					Moment: when, EffectID: r.IntN(20), Kind: kind, At: *at(), Part: new(r.IntN(4) - 1),
				})
			}
			m.Casts = append(m.Casts, match.Cast{Round: when.Round, TimeMs: &when.TimeMs, PlayerID: id(), At: at()})
			m.Markers = append(m.Markers, match.Marker{Moment: when, Kind: "ping", TargetID: id(), At: at()})
			m.Breaches = append(m.Breaches, match.Breach{Moment: when, Kind: "holed", Object: "reinforcement", At: at()})
			m.Objectives = append(m.Objectives, match.Objective{Moment: when, Event: match.PlantStart, PlayerID: id()})
		}
		var pages [2]bytes.Buffer
		for i := range pages {
			if err := Write(&pages[i], m, Options{}); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		if !bytes.Equal(pages[0].Bytes(), pages[1].Bytes()) {
			t.Errorf("seed %d: the pages differ", seed)
		}
	}
}
