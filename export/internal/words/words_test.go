package words

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// column returns a few bytes of header, and then the words of some things that take turns
// and change with a given chance.
func column(r *rand.Rand, size, things int, chance float64, mask uint32) []byte {
	b, values := make([]byte, size%word), make([]uint32, things)
	for i := 0; len(b) < size; i++ {
		if r.IntN(200) == 0 {
			i += r.IntN(things)
		}
		if r.Float64() < chance {
			values[i%things] = r.Uint32() & mask
		}
		b = binary.LittleEndian.AppendUint32(b, values[i%things])
	}
	return b
}

// newCheck returns a function that compresses with one Encoder, and has another library read the frame.
func newCheck(t testing.TB) func(t *testing.T, src []byte) []byte {
	reader, err := zstd.NewReader(nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(reader.Close)
	var used Encoder
	return func(t *testing.T, src []byte) []byte {
		frame := used.Append([]byte("before"), src)[len("before"):]
		got, err := reader.DecodeAll(frame, nil)
		if err != nil || !bytes.Equal(got, src) {
			t.Fatalf("%d bytes come back as %d: %v", len(src), len(got), err)
		}
		if !bytes.Equal(frame, new(Encoder).Append(nil, src)) {
			t.Fatalf("the frame of %d bytes depends on earlier ones", len(src))
		}
		return frame
	}
}

func TestFramesReadBack(t *testing.T) {
	check, r := newCheck(t), rand.New(rand.NewPCG(1, 2))
	for i := range 1500 {
		size := r.IntN(MaxSize>>r.IntN(12) + 1)
		if i < 20 {
			size = i
		}
		chance := [...]float64{0, 0.001, 0.1, 0.5, 0.99, 1}[r.IntN(6)]
		check(t, column(r, size, 1+r.IntN(12), chance, ^uint32(0)>>r.IntN(32)))
	}
	check(t, column(r, MaxSize, 1, 1, 0xff)) // nearly every word is a sequence
	check(t, make([]byte, MaxSize))
	noise := column(r, MaxSize-400, 1, 1, ^uint32(0))
	check(t, append(noise, noise[:400]...)) // the most literals, and the longest distance
}

func TestFramesAreAboutAsSmallAsThoseOfTheGeneralEncoder(t *testing.T) {
	general, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		t.Fatal(err)
	}
	check, r := newCheck(t), rand.New(rand.NewPCG(3, 4))
	for _, chance := range []float64{0.1, 0.5, 1} {
		src := column(r, 32<<10, 10, chance, 0x03ff_ffff)
		if got, want := len(check(t, src)), len(general.EncodeAll(src, nil)); got > want+want/10 {
			t.Errorf("with a chance of %g: %d bytes, against %d", chance, got, want)
		}
	}
}

func FuzzFramesReadBack(f *testing.F) {
	f.Add(column(rand.New(rand.NewPCG(5, 6)), 1001, 3, 0.3, 0xfff))
	check := newCheck(f)
	f.Fuzz(func(t *testing.T, src []byte) { check(t, src[:min(len(src), MaxSize)]) })
}
