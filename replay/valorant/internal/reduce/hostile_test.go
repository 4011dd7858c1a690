package reduce

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// mangle returns the script after edits of four bytes each: which record, what
// to do to it, and an operand.
func mangle(base *stage, edits []byte) *stage {
	s := *base
	s.records = slices.Concat(base.events, base.records)
	s.events = nil
	for ; len(edits) >= 4; edits = edits[4:] {
		rec, n := &s.records[(int(edits[0])<<8|int(edits[1]))%len(s.records)], int(edits[3])
		other := &s.records[n*len(s.records)/256]
		switch how := edits[2] % 8; {
		case how == 0:
			*rec, *other = *other, *rec
		case how == 1:
			*rec = *other
		case how == 2:
			rec.TimeMs = uint32(n) << (n % 25)
		case how == 3:
			rec.Actor, rec.Outer = other.Actor, other.Object
		case rec.Kind == record.Event:
			e := *rec.Event
			e.Time1, e.Words = other.TimeMs, []uint32{uint32(n) << 24, other.Actor}
			rec.Event = &e
		case len(rec.Rows) > 0:
			rec.Rows = slices.Clone(rec.Rows)
			bits := &rec.Rows[len(rec.Rows)-1-int(edits[2]/8)%len(rec.Rows)].Bits
			if size := bits.Left(); size > 0 {
				raw := bits.AppendRaw(nil)
				raw[n%len(raw)] ^= edits[1] | 1<<(n%8)
				*bits = bitio.NewReader(raw, size)
			}
		}
	}
	return &s
}

// wantSound tests what holds for the match of any input.
func wantSound(t *testing.T, m *match.Match) {
	t.Helper()
	if _, err := json.Marshal(m); err != nil { // a number that is not finite
		t.Fatal(err)
	}
	for i, r := range m.Rounds {
		if i > 0 && (r.Round <= m.Rounds[i-1].Round || r.StartMs <= m.Rounds[i-1].StartMs) {
			t.Fatalf("rounds out of order: %+v", m.Rounds)
		}
	}
	for _, track := range m.Tracks {
		if !slices.IsSortedFunc(track.Samples, func(a, b match.Sample) int { return int(a.TimeMs) - int(b.TimeMs) }) {
			t.Fatalf("samples out of order: %+v", track)
		}
	}
}

func TestMangledRecords(t *testing.T) {
	base, rng := newScript(noFault).play().stage, rand.New(rand.NewPCG(4, 8))
	for range 600 {
		edits := make([]byte, 4*(1+rng.IntN(60)))
		for i := range edits {
			edits[i] = byte(rng.Uint32())
		}
		wantSound(t, mangle(base, edits).finish())
	}
}

func FuzzReducer(f *testing.F) {
	base := newScript(noFault).play().stage
	f.Add([]byte{})
	f.Add([]byte{0, 90, 4, 1, 0, 200, 2, 7, 0, 130, 3, 99})
	f.Fuzz(func(t *testing.T, edits []byte) { wantSound(t, mangle(base, edits).finish()) })
}

func TestCyclesAndNumbersThatAreNot(t *testing.T) {
	s, nan := newScript(noFault).play(), math.NaN()
	s.open(2000, smokeClass, vec{nan, 0, 0})
	s.set(smokeClass, 2000, 0, "Instigator", ref(2002))
	s.set(smokeClass, 2002, 0, "Owner", ref(2000))
	s.name(r1+firing, "FiringState", r1+firing)
	s.move(r1+pawn, movement.Move{X: float32(nan)})
	s.hit(r1, b1, 200, float32(math.Inf(1)), float32(nan), false, section(b1+health, float32(nan), 0, true))
	m := s.finish()
	wantSound(t, m)
	wantRows(t, m.Effects[1:], "PlayerID At", "- -")
	wantRows(t, m.Shots, "PlayerID Weapon", "R -")
	wantRows(t, m.Damage[4:], "Region Damage Dealt HealthAfter", "- - - -")
}

func TestTimesThatRestart(t *testing.T) {
	s := newScript(noFault).play()
	s.records = slices.Repeat(s.records, 50)
	m := s.finish()
	wantSound(t, m)
	if c := checkRow(m, clockRises); *c.Passed || len(m.Rounds) != 4 {
		t.Errorf("%d rounds; %s", len(m.Rounds), c.Detail)
	}
}

func TestLimits(t *testing.T) {
	s := newScript(noFault).play()
	for i := range maxRounds {
		s.phase(s.now+1, resetPhase)
		s.phase(s.now+1, buyPhase)
		s.set(s.playerClass, ref(5000+i), 0, "Subject", string(rune(0x100+i)), "SpawnedCharacter", ref(9000+i))
	}
	if m := s.finish(); m.Complete || len(m.Rounds) != maxRounds || len(m.Players) != maxPlayers {
		t.Errorf("complete: %t, with %d rounds and %d players", m.Complete, len(m.Rounds), len(m.Players))
	}

	r := newScript(noFault).play().feed()
	r.Add(0, &record.Record{Kind: record.Open, TimeMs: 60000, Actor: 2002, Class: smokeClass + strings.Repeat("x", maxText)})
	r.facts, r.moves.samples = maxFacts, maxSamples
	r.addMoves([]movement.Move{{Character: uint32(r1 + pawn)}})
	r.Add(0, &record.Record{Kind: record.Open, TimeMs: 60000, Actor: 2000, Class: smokeClass})
	if m := r.Finish(Ending{0, true, true}); m.Complete || r.dropped != 3 || len(m.Effects) != 1 {
		t.Errorf("complete: %t, with %d dropped and %d effects", m.Complete, r.dropped, len(m.Effects))
	}
}

func TestAFullReducerReadsNoStatistics(t *testing.T) {
	s := newScript(noFault).play()
	targets := slices.Repeat(list{{"AffectedPlayer", b1}}, maxLength)
	effects := slices.Repeat(list{{"AffectedTargetsArray", targets}}, 8)
	s.set(castGroup, r1+pawn, 5000, "AbilityCastsThisRound", list{{"Effects", effects}})
	r := s.feed()
	s.set(castGroup, r1+pawn, 5000, "AbilityCastsThisRound", list{{"DestroyedCount", 1}})
	touch := &s.records[len(s.records)-1]
	r.facts = maxFacts - 100
	// Reading them would grow a slice many times, for each such update.
	if n := testing.AllocsPerRun(10, func() { r.Add(r.Route(touch.Group, touch.Name), touch) }); n > 4 || r.dropped == 0 {
		t.Errorf("%g allocations, and %d dropped", n, r.dropped)
	}
}

func TestManyStartsAtOneInstantCutOnce(t *testing.T) {
	s := newScript(noFault)
	s.set(engine+"CalloutRegionTrackingComponent", r1+pawn, r1+72, "CurrentRegion", item)
	for range 50 {
		s.phase(1000, resetPhase)
		s.move(r1+pawn, movement.Move{})
		s.phase(1000, buyPhase)
	}
	if cuts := len(s.feed().regionBy[uint32(item)].names); cuts != 1 {
		t.Errorf("the moves are cut %d times", cuts)
	}
}

func BenchmarkMoves(b *testing.B) {
	rec := record.Record{Kind: record.Moves, Moves: make([]movement.Move, 10)}
	for i := range rec.Moves {
		rec.Moves[i].Character = uint32(r1 + pawn + ref(i)*100)
	}
	s := newScript(noFault).play()
	for b.Loop() { // the 1.8 million moves of a full match
		r := s.feed()
		for tick := range uint32(180000) {
			rec.TimeMs = s.now + tick*8
			r.Add(0, &rec)
			if tick%8000 == 0 {
				r.cutMoves(r.now)
			}
		}
		r.Finish(Ending{0, true, true})
	}
}
