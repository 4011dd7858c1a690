package transform

import (
	"encoding/binary"
	"math/bits"

	"github.com/debrief-go/debrief/transform/internal/step"
)

// A Decoder unscrambles payloads as [Transform.Decode] does, and long ones
// several times as fast. The states of a payload's words have to be computed one
// after another, but they depend on its seed alone, and a replay repeats its
// seeds. A Decoder remembers them, in under 1 MiB, and so can work on
// many words at once. It is for one goroutine at a time.
type Decoder struct {
	c      *compiled
	slots  *[1 << slotBits]slot // nil until a payload needs it
	states []uint32             // what the slots point into; emptied when full
}

// A slot holds the states of the payloads with one seed and word count.
type slot struct {
	seed  uint32
	words uint16 // 0 in an empty slot
	start uint32 // of the words' states in Decoder.states
	after step.Stream
}

const (
	slotBits  = 12
	maxStates = 1 << 17

	// Payloads with fewer words gain nothing from the cache, and those with
	// more are too rare to earn their room in it.
	minWords = 4
	maxWords = 1 << 12
)

// NewDecoder returns a Decoder for t's build.
func (t Transform) NewDecoder() *Decoder { return &Decoder{c: t.c} }

// Decode is [Transform.Decode].
func (d *Decoder) Decode(b []byte, bits int, actor uint32) {
	c, words := d.c, bits>>6
	rest, seed := step.Whole(b, bits), step.Seed(bits, actor)
	var stream step.Stream
	if words < minWords || words > maxWords || c.vector == nil && c.stages == nil {
		stream = step.NewStream(seed, c.program.Addend)
	} else {
		s := d.slot(seed, words)
		states := d.states[s.start:][:words]
		if c.vector != nil {
			runVector(c.vector, rest[:8*words], states)
		} else {
			runStages(c.stages, rest, states)
		}
		rest, stream = rest[8*words:], s.after
	}
	c.program.FlipTail(b, bits, c.units(rest, stream))
}

func (d *Decoder) slot(seed uint32, words int) *slot {
	if d.slots == nil {
		d.slots, d.states = new([1 << slotBits]slot), make([]uint32, 0, maxStates)
	}
	// Multiplying by 2³²/φ spreads neighbouring seeds evenly over the slots.
	s := &d.slots[(seed+uint32(words)<<16)*0x9e3779b9>>(32-slotBits)]
	if s.seed == seed && int(s.words) == words {
		return s
	}
	if len(d.states)+words > maxStates {
		clear(d.slots[:])
		d.states = d.states[:0]
	}
	start := len(d.states)
	d.states = d.states[:start+words]
	stream, states := step.NewStream(seed, d.c.program.Addend), d.states[start:]
	for i := range states {
		states[i], stream = stream.State, stream.Next()
	}
	*s = slot{seed, uint16(words), uint32(start), stream}
	return s
}

// runStages decodes one word of b for each state. It is the portable twin of
// runVector. Each stage runs over many words, so that choosing it costs little.
func runStages(stages []step.Stage, b []byte, states []uint32) {
	var buf [64]uint64
	for len(states) > 0 {
		words := buf[:min(len(states), len(buf))]
		for i := range words {
			words[i] = binary.LittleEndian.Uint64(b[8*i:])
		}
		for i := range stages {
			if s := &stages[i]; s.Keyed() {
				runKeyed(s.Step, words, states)
			} else {
				runKeyless(s, words)
			}
		}
		for i, v := range words {
			binary.LittleEndian.PutUint64(b[8*i:], v)
		}
		b, states = b[8*len(words):], states[len(words):]
	}
}

func runKeyed(s step.Step, words []uint64, states []uint32) {
	states = states[:len(words)]
	left, factor := s.KeyParts()
	key := func(i int) uint32 { return bits.RotateLeft32(states[i], left) * factor }
	switch s.Op {
	case step.Add:
		for i := range words {
			words[i] += uint64(key(i))
		}
	case step.Sub:
		for i := range words {
			words[i] -= uint64(key(i))
		}
	case step.Xor:
		for i := range words {
			words[i] ^= uint64(key(i))
		}
	case step.Xnor:
		for i := range words {
			words[i] ^= ^uint64(key(i))
		}
	case step.Rotl:
		for i, v := range words {
			words[i] = bits.RotateLeft64(v, step.Count64(key(i)))
		}
	case step.Rotr:
		for i, v := range words {
			words[i] = bits.RotateLeft64(v, -step.Count64(key(i)))
		}
	}
}

func runKeyless(s *step.Stage, words []uint64) {
	if s.Table != nil {
		for i, v := range words {
			words[i] = step.Substitute(v, s.Table)
		}
	}
	if s.Perm != 0 {
		for i, v := range words {
			words[i] = step.Permute(v, s.Perm)
		}
	}
	if s.Not {
		for i := range words {
			words[i] = ^words[i]
		}
	}
}
