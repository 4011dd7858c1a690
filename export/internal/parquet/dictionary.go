package parquet

import (
	"bytes"
	"hash/maphash"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/debrief-go/debrief/replay/table"
)

// Both dictionaries number their values in order of first use, so the random
// seeds, which keep a crafted file from causing collisions, reach no output.

// numberDictionary is an open-addressed set of numbers, at most half full.
type numberDictionary[T number] struct {
	values []T
	slots  []numberSlot[T]
	seed   uint64
	shift  int
	warmth uint32 // of what warm read, so that the compiler keeps the reads
}

type numberSlot[T number] struct {
	value T
	entry uint32 // 1 + its index in values, or 0
}

// home is Fibonacci hashing, which spreads runs of numbers evenly.
func home[T number](x T, seed uint64, shift int) uint64 {
	return (uint64(x) ^ seed) * 0x9e3779b97f4a7c15 >> shift
}

func (d *numberDictionary[T]) reset() {
	d.values = d.values[:0]
	clear(d.slots)
}

// index sets out[i] to the number of values[i].
func (d *numberDictionary[T]) index(out []uint32, values []T) {
	if len(values) > 1 && runLength(values) == len(values) {
		d.index(out, values[:1])
		for done := 1; done < len(values); done *= 2 {
			copy(out[done:len(values)], out[:done])
		}
		return
	}
	if len(d.slots) <= 8*len(values) {
		d.warm()
	}
	for i := d.indexKnown(out, values); i < len(values); i += d.indexKnown(out[i:], values[i:]) {
		d.add(values[i])
	}
}

// warm reads through the slots, which other columns have pushed out of the cache since the
// last page. In order that is much faster than it is slot by slot.
func (d *numberDictionary[T]) warm() {
	const perLine = 8
	var sum uint32
	for i := 0; i < len(d.slots); i += perLine {
		sum += d.slots[i].entry
	}
	d.warmth = sum
}

// indexKnown stops at the first value that is new, and returns its place. It
// makes no call, so that its loop keeps everything in registers.
func (d *numberDictionary[T]) indexKnown(out []uint32, values []T) int {
	slots, seed, shift := d.slots, d.seed, d.shift&63
	if len(slots) == 0 {
		return 0
	}
	out = out[:len(values)]
	for i, x := range values {
		for at := home(x, seed, shift); ; at++ {
			slot := slots[at&uint64(len(slots)-1)]
			if slot.entry == 0 {
				return i
			}
			if slot.value == x {
				out[i] = slot.entry - 1
				break
			}
		}
	}
	return len(values)
}

func (d *numberDictionary[T]) add(x T) {
	d.values = append(d.values, x)
	// A small table is kept sparse, so that a lookup rarely takes a second probe.
	n, first := len(d.values), len(d.values)-1
	if 2*n > len(d.slots) || len(d.slots) < 1<<11 && 8*n > len(d.slots) {
		size := max(32, 4*len(d.slots))
		if size > 1<<17 {
			size /= 2
		}
		d.slots, first = make([]numberSlot[T], size), 0
		d.seed, d.shift = rand.Uint64(), bits.LeadingZeros64(uint64(len(d.slots)-1))
	}
	for i, x := range d.values[first:] {
		at := int(home(x, d.seed, d.shift))
		for d.slots[at].entry != 0 {
			at = (at + 1) & (len(d.slots) - 1)
		}
		d.slots[at] = numberSlot[T]{x, uint32(first + i + 1)}
	}
}

// textDictionary is an open-addressed set of byte strings, at most half full.
type textDictionary struct {
	values table.Vector
	slots  []textSlot
	seed   maphash.Seed
}

type textSlot struct {
	hash  uint32
	entry uint32 // 1 + its number, or 0
}

func (d *textDictionary) reset() {
	d.values.Data, d.values.Ends = d.values.Data[:0], d.values.Ends[:0]
	clear(d.slots)
}

// index sets out[i] to the number of entry i of v.
func (d *textDictionary) index(out []uint32, v *table.Vector) {
	if d.slots == nil {
		d.seed, d.slots = maphash.MakeSeed(), make([]textSlot, 16)
	}
	d.values.Data = slices.Grow(d.values.Data, len(v.Data))
	for i := range v.Ends {
		entry := v.Entry(i)
		hash, mask := uint32(maphash.Bytes(d.seed, entry)), uint32(len(d.slots)-1)
		at := hash & mask
		for ; d.slots[at].entry != 0; at = (at + 1) & mask {
			if s := d.slots[at]; s.hash == hash && bytes.Equal(d.values.Entry(int(s.entry-1)), entry) {
				break
			}
		}
		if d.slots[at].entry == 0 {
			d.values.Data = append(d.values.Data, entry...)
			d.slots[at] = textSlot{hash, 1 + d.values.EndEntry()}
		}
		out[i] = d.slots[at].entry - 1
		if 2*len(d.values.Ends) > len(d.slots) {
			d.grow()
		}
	}
}

func (d *textDictionary) grow() {
	old := d.slots
	d.slots = make([]textSlot, 4*len(old))
	mask := uint32(len(d.slots) - 1)
	for _, s := range old {
		if s.entry == 0 {
			continue
		}
		at := s.hash & mask
		for d.slots[at].entry != 0 {
			at = (at + 1) & mask
		}
		d.slots[at] = s
	}
}
