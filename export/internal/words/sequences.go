package words

import "math/bits"

// A sequence is three numbers, in the order of their tables in a block.
type sequence [3]number

const (
	literalCount = iota
	offset
	matchLength
)

// number is a value as zstd writes it: a symbol for its range, and then some low bits.
type number struct {
	value         uint32
	symbol, width uint8
}

const (
	shortestMatch = 3
	// Offsets up to recentOffsets stand for recent distances, and the first for the latest.
	recentOffsets = 3
	// ownTables says that a block describes the table of each of the three numbers.
	ownTables = 2<<6 | 2<<4 | 2<<2
)

// set takes lengths in bytes. again says that the distance is that of the last sequence.
func (s *sequence) set(literals, match, distance int, again bool) {
	o := uint32(distance + recentOffsets)
	if again && literals > 0 { // without literals, the same offset would mean the distance before
		o = 1
	}
	width := uint8(bits.Len32(o) - 1)
	s[offset] = number{o, width, width}
	s[literalCount] = literalRanges.number(uint32(literals))
	s[matchLength] = matchRanges.number(uint32(match - shortestMatch))
}

// ranges has the symbols and widths of the values below 128. From there on each power of
// two has a symbol.
type ranges [128]struct{ symbol, width uint8 }

var (
	literalRanges = newRanges(16, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6)
	matchRanges   = newRanges(32, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5)
)

// newRanges takes how many values have a symbol each, and the widths of the symbols after those.
func newRanges(exact int, widths ...uint8) (r ranges) {
	value := 0
	for symbol, width := range append(make([]uint8, exact), widths...) {
		for range 1 << width {
			r[value].symbol, r[value].width = uint8(symbol), width
			value++
		}
	}
	return r
}

func (r *ranges) number(value uint32) number {
	if value < uint32(len(r)) {
		return number{value, r[value].symbol, r[value].width}
	}
	width := uint8(bits.Len32(value) - 1)
	const lastWidth = 6 // of the power of two that ends r
	return number{value, r[len(r)-1].symbol + width - lastWidth, width}
}

// appendSequences appends their count, their tables and their bits, which a decoder reads backwards.
func appendSequences(dst []byte, sequences []sequence) []byte {
	n := len(sequences)
	switch {
	case n == 0:
		return append(dst, 0)
	case n < 0x80:
		dst = append(dst, byte(n), ownTables)
	default:
		dst = append(dst, byte(0x80|n>>8), byte(n), ownTables)
	}
	var counts [3][maxSymbols]int
	for i := range sequences {
		for k := range counts {
			counts[k][sequences[i][k].symbol]++
		}
	}
	var tables [3]table
	var states [3]uint32
	for k := range tables {
		tables[k].build(&counts[k])
		dst = tables[k].appendShares(dst)
		states[k] = tables[k].anyState(sequences[n-1][k].symbol)
	}
	var w bitBuffer
	for i := n - 1; i >= 0; i-- {
		s := &sequences[i]
		if i < n-1 {
			w, states[offset] = tables[offset].encode(w, states[offset], s[offset].symbol)
			w, states[matchLength] = tables[matchLength].encode(w, states[matchLength], s[matchLength].symbol)
			w, states[literalCount] = tables[literalCount].encode(w, states[literalCount], s[literalCount].symbol)
			w, dst = w.flush(dst)
		}
		w = w.add(s[literalCount].value, s[literalCount].width)
		w = w.add(s[matchLength].value, s[matchLength].width)
		w, dst = w.add(s[offset].value, s[offset].width).flush(dst)
	}
	w = w.add(states[matchLength], stateBits).add(states[offset], stateBits).add(states[literalCount], stateBits)
	return w.add(1, 1).finish(dst) // the last set bit marks the end
}
