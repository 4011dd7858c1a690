package movement_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/movement"
)

const vectorsFile = "../../shared/fixtures/values/vectors.jsonl"

// columns is a move as vrfkit gives it.
type columns struct {
	Character uint32  `json:"character_net_guid"`
	X         float32 `json:"pos_x"`
	Y         float32 `json:"pos_y"`
	Z         float32 `json:"pos_z"`
	Yaw       float32 `json:"yaw"`
	Pitch     float32 `json:"pitch"`
	VelX      float32 `json:"vel_x"`
	VelY      float32 `json:"vel_y"`
	VelZ      float32 `json:"vel_z"`
	Timestamp uint32  `json:"timestamp"`
	State     uint8   `json:"movement_state"`
	Type      uint8   `json:"move_type"`
}

type vector struct {
	ID, Hex, Origin string
	BitCount        int `json:"bit_count"`
	Expected        struct {
		Error bool
		Moves []columns
	}
	raw []byte
}

// loadVectors returns nil if the outside test files are absent.
func loadVectors(tb testing.TB) (all []vector) {
	data, err := os.ReadFile(vectorsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		if !bytes.Contains(line, []byte(`"kind":"movement"`)) {
			continue
		}
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			tb.Fatal(err)
		}
		if v.raw, err = hex.DecodeString(v.Hex); err != nil {
			tb.Fatal(err)
		}
		all = append(all, v)
	}
	return all
}

func TestVectors(t *testing.T) {
	all := loadVectors(t)
	if all == nil {
		t.Skip(vectorsFile + " is absent")
	}
	for _, v := range all {
		moves, err := movement.Append(nil, bitio.NewReader(v.raw, v.BitCount))
		var got []columns
		for _, m := range moves {
			got = append(got, columns{m.Character, m.X, m.Y, m.Z, m.Yaw, m.Pitch, m.VelX, m.VelY, m.VelZ, m.Timestamp, m.State, m.Type})
		}
		if v.Origin == "captured" && !movement.IsUsual(bitio.NewReader(v.raw, v.BitCount)) {
			t.Errorf("%s: the fast reader gives up on a call from the game", v.ID)
		}
		// As text, so that 0 and -0 differ.
		if fmt.Sprint(got) != fmt.Sprint(v.Expected.Moves) || (err != nil) != v.Expected.Error {
			t.Errorf("%s: got %v, %v; want %+v", v.ID, got, err, v.Expected)
		}
	}
}

// randomMoves returns moves that the wire holds exactly, in runs of up to run.
// With wild, their numbers are of every size; otherwise they are a match's.
func randomMoves(rng *rand.Rand, n, run int, wild bool) []movement.Move {
	number := func(limit int64, scale float64) float32 {
		if wild {
			limit = 1 << rng.IntN(62)
		}
		return float32(float64(rng.Int64N(2*limit)-limit) / scale)
	}
	var moves []movement.Move
	for character := uint32(2); len(moves) < n; character += 2 {
		for range 1 + rng.IntN(run) {
			m := movement.Move{
				Character: character, Timestamp: rng.Uint32N(12000), Type: 1, Flags: uint8(rng.Uint32()), Mode: uint8(rng.Uint32()),
				State: uint8(rng.Uint32()), Input: [3]int16{int16(rng.Uint32()), int16(rng.Uint32()), int16(rng.Uint32())},
				X: number(1e6, 100), Y: number(1e6, 100), Z: number(1e5, 100),
				Yaw: float32(rng.IntN(65536)) * 360 / 65536, Pitch: float32(rng.IntN(65536)) * 360 / 65536,
			}
			if rng.IntN(8) == 0 {
				m.HasDepth, m.Depth = true, uint8(rng.Uint32())
			}
			if wild {
				m.Type, m.Timestamp = uint8(rng.IntN(2)), rng.Uint32()>>rng.IntN(32)
			}
			if m.Type == 1 && rng.IntN(3) > 0 {
				m.VelX, m.VelY, m.VelZ = number(6750, 10), number(6750, 10), number(100, 10)
			}
			moves = append(moves, m)
		}
	}
	return moves
}

func call(moves ...movement.Move) *bitio.Writer {
	var w bitio.Writer
	movement.Write(&w, moves)
	return &w
}

func TestRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 3000 {
		want := randomMoves(rng, rng.IntN(30), 20, i%2 == 0)
		// At every alignment, and with set bits on both sides.
		var w bitio.Writer
		args := call(want...)
		w.Bits(0xff, i%8)
		w.Append(args.Raw(), args.Len())
		w.Uint64(1<<64 - 1)
		r := w.Reader()
		r.Skip(i % 8)
		if got, err := movement.Append(nil, r.Window(args.Len())); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
}

func TestWriteMatchesACapturedCall(t *testing.T) {
	const captured = "08220c04040c80080100001082083e000000a412002000001000100090a5eabe210435a01727000020fd4210b00e304a0a0a00000000"
	m := movement.Move{Character: 132, Timestamp: 22, X: 1382.22, Y: -10417.9, Z: 400.3, Yaw: 33.6236572265625, Type: 1, Mode: 1}
	if got := hex.EncodeToString(call(m).Raw()); got != captured {
		t.Errorf("got  %s\nwant %s", got, captured)
	}
}

func TestCrouchAndDirection(t *testing.T) {
	m := movement.Move{Flags: movement.FlagCrouch, Input: [3]int16{32767, -32767, 0}}
	if x, y, z := m.Direction(); !m.Crouching() || x != 1 || y != -1 || z != 0 {
		t.Errorf("got %v and %v, %v, %v", m.Crouching(), x, y, z)
	}
	if m.Flags = ^m.Flags; m.Crouching() {
		t.Error("crouching without the flag")
	}
}

// updates makes a call around an array of whole bytes.
func updates(array ...byte) bitio.Reader {
	var w bitio.Writer
	w.Bit(false)
	w.Packed(2)
	w.Packed(uint32(8 * len(array)))
	w.Bytes(array)
	w.Packed(0)
	return w.Reader()
}

func TestFaults(t *testing.T) {
	// A packed number below 128 is one byte, twice the number.
	const one, two, character, stream, bits8, bits32, bits40 = 2, 4, 6, 8, 16, 64, 80
	for name, c := range map[string]struct {
		args  bitio.Reader
		count int
	}{
		"nothing":                        {bitio.Reader{}, 0},
		"no terminators":                 {updates(one, one, character, bits32, 1, 0, 0, 0), 0},
		"an unknown member":              {updates(one, one, 20, bits8, 9, 0, 0), 0},
		"a short GUID, so no GUID":       {updates(one, one, character, bits8, 1, stream, bits8, 0, 0, 0), 2},
		"an index past the length":       {updates(one, two, 0, 0), 1},
		"a member past the end":          {updates(one, one, character, bits32, 1), 1},
		"an odd byte after the array":    {updates(0, 0, 1), 1},
		"an even byte after the array":   {updates(0, 0, 2), 0},
		"257 characters":                 {updates(3, 4, 0), 1},
		"a cut index hides the others":   {updates(one, one, stream, bits8, 0, stream, bits8, 0, 0, 1), 1},
		"a stream too short for a count": {updates(one, one, character, bits32, 1, 0, 0, 0, stream, bits8, 0, 0, 0), 1},
		"a cut move":                     {updates(one, one, character, bits32, 1, 0, 0, 0, stream, bits40, 0, 0, 0x52, 9, 0, 0, 0), 1},
	} {
		moves, err := movement.Append(nil, c.args)
		count := 0
		if e, ok := errors.AsType[*movement.Error](err); ok && errors.Is(err, movement.ErrMalformed) {
			count = e.Count
		}
		if len(moves) != 0 || count != c.count || (err == nil) != (c.count == 0) {
			t.Errorf("%s: got %d moves and %d faults (%v), want %d faults", name, len(moves), count, err, c.count)
		}
	}
}

func TestMovesBeforeAFaultAreKept(t *testing.T) {
	want := randomMoves(rand.New(rand.NewPCG(3, 4)), 5, 3, false)
	w := call(want...)
	// Cut into the terminator of the parameters.
	if got, err := movement.Append(nil, bitio.NewReader(w.Raw(), w.Len()-1)); err == nil || !slices.Equal(got, want) {
		t.Errorf("got %d of %d moves and %v", len(got), len(want), err)
	}
}

func TestAppendDoesNotAllocate(t *testing.T) {
	moves := randomMoves(rand.New(rand.NewPCG(5, 6)), 40, 4, false)
	r := call(moves...).Reader()
	if n := testing.AllocsPerRun(10, func() { moves, _ = movement.Append(moves[:0], r) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzAppend(f *testing.F) {
	rng := rand.New(rand.NewPCG(7, 8))
	for i := range 6 {
		w := call(randomMoves(rng, 3, 3, i%2 == 0)...)
		f.Add(w.Raw(), uint8(-w.Len()&7))
	}
	for _, v := range loadVectors(f) {
		f.Add(v.raw, uint8(-v.BitCount&7))
	}
	f.Fuzz(func(t *testing.T, data []byte, spare uint8) {
		compareReaders(t, data, max(8*len(data)-int(spare&7), 0))
	})
}

// compareReaders requires Append and AppendPositions to agree with the general reader,
// whatever follows the window.
func compareReaders(t *testing.T, data []byte, size int) {
	want, wantErr := movement.AppendAny(nil, bitio.NewReader(data, size))
	padded := append(slices.Clone(data), bytes.Repeat([]byte{0xff}, 80)...)
	got, err := movement.Append(nil, bitio.NewReader(padded, size))
	// As text if need be, since a NaN does not equal itself.
	same := slices.Equal(got, want) || fmt.Sprint(got) == fmt.Sprint(want)
	if !same || len(got) > size/128 || fmt.Sprint(err) != fmt.Sprint(wantErr) {
		t.Fatalf("%d bits of %x gave %v, %v; want %v, %v", size, data, got, err, want, wantErr)
	}
	got, err = movement.AppendPositions(nil, bitio.NewReader(padded, size))
	if !slices.EqualFunc(got, want, samePosition) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
		t.Fatalf("%d bits of %x gave the positions %v, %v; want %v, %v", size, data, got, err, want, wantErr)
	}
}

func samePosition(a, b movement.Move) bool {
	same := func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) }
	return a.Character == b.Character && same(a.X, b.X) && same(a.Y, b.Y) && same(a.Z, b.Z)
}

func TestEveryFlippedBitReadsTheSameBothWays(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 12))
	for range 40 {
		moves := randomMoves(rng, 1+rng.IntN(8), 9, false)
		moves[0].Timestamp = rng.Uint32N(1 << 21)
		w := call(moves...)
		if !movement.IsUsual(w.Reader()) {
			t.Fatalf("the fast reader gives up on %+v", moves)
		}
		for bit := range w.Len() {
			w.Raw()[bit/8] ^= 1 << (bit % 8)
			compareReaders(t, w.Raw(), w.Len())
			w.Raw()[bit/8] ^= 1 << (bit % 8)
		}
	}
}

// BenchmarkAppend decodes calls like a full match's, with ten characters and
// one or two moves each.
func BenchmarkAppend(b *testing.B) {
	rng := rand.New(rand.NewPCG(9, 10))
	calls := make([]bitio.Reader, 1024)
	for i := range calls {
		calls[i] = call(randomMoves(rng, 14, 2, false)...).Reader()
	}
	var moves []movement.Move
	total := 0
	for i := 0; b.Loop(); i++ {
		moves, _ = movement.Append(moves[:0], calls[i%len(calls)])
		total += len(moves)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(total), "ns/move")
}
