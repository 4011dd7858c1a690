package words

import (
	"encoding/binary"
	"math/bits"
)

const (
	maxSymbols     = 64
	stateBits      = 8
	leastStateBits = 5 // in the format
	stateCount     = 1 << stateBits
)

// table is a Finite State Entropy code. Each symbol owns a share of the states, and the
// larger that is, the fewer bits it takes to move to one of them.
type table struct {
	shares, starts [maxSymbols]uint32
	rounding       [maxSymbols]uint32 // see encode
	states         [stateCount]uint8  // a symbol's own are at its start, in rising order
}

// build makes the code for symbols that occur so often. It changes the counts.
func (t *table) build(counts *[maxSymbols]int) {
	counts[0], counts[1] = counts[0]+1, counts[1]+1 // the format wants two symbols at least
	total, used, commonest := 0, 0, 0
	for symbol, count := range counts {
		total, used = total+count, used+min(count, 1)
		if count > counts[commonest] {
			commonest = symbol
		}
	}
	left := uint32(stateCount)
	for symbol, count := range counts {
		t.shares[symbol] = uint32(min(count, 1) + count*(stateCount-used)/total)
		left -= t.shares[symbol]
	}
	t.shares[commonest] += left

	// The format deals the states out to the symbols with this stride.
	const stride = stateCount/2 + stateCount/8 + 3
	var owners [stateCount]uint8
	dealt := uint32(0)
	for symbol, share := range t.shares {
		most := uint32(stateBits + 1 - bits.Len32(share))
		t.starts[symbol], t.rounding[symbol] = dealt, most<<16-share<<most
		for range share {
			owners[dealt*stride%stateCount] = uint8(symbol)
			dealt++
		}
	}
	next := t.starts
	for state, symbol := range owners {
		t.states[next[symbol]] = uint8(state)
		next[symbol]++
	}
}

// appendShares appends the table's description: each share plus one, in as few bits as what is
// left of the states allows, and after a share of zero how many more zeros follow.
func (t *table) appendShares(dst []byte) []byte {
	w := bitBuffer{}.add(stateBits-leastStateBits, 4)
	for rest, left := t.shares[:], uint32(stateCount); left > 0; {
		share := rest[0]
		width := uint8(bits.Len32(left + 1))
		switch value, spare := share+1, uint32(1)<<width-2-left; {
		case value < spare:
			w = w.add(value, width-1)
		case value < 1<<(width-1):
			w = w.add(value, width)
		default:
			w = w.add(value+spare, width)
		}
		rest, left = rest[1:], left-share
		for more := share == 0; more; {
			zeros := uint32(0)
			for zeros < 3 && rest[zeros] == 0 {
				zeros++
			}
			w, rest, more = w.add(zeros, 2), rest[zeros:], zeros == 3
		}
		w, dst = w.flush(dst)
	}
	return w.finish(dst)
}

func (t *table) anyState(symbol uint8) uint32 { return uint32(t.states[t.starts[symbol]]) }

// encode moves to a state of symbol, and adds the bits that lead a decoder back from there.
func (t *table) encode(w bitBuffer, state uint32, symbol uint8) (bitBuffer, uint32) {
	// Dropping the low bits of x must leave from the symbol's share up to twice that. It takes
	// the most that rounding holds, or one fewer where the sum borrows.
	x, symbol := state+stateCount, symbol%maxSymbols
	width := uint8((x + t.rounding[symbol]) >> 16)
	return w.add(x, width), uint32(t.states[uint8(t.starts[symbol]+x>>(width&31)-t.shares[symbol])])
}

// bitBuffer holds the bits that are not yet appended, the first in the lowest place.
type bitBuffer struct {
	bits  uint64
	count uint8
}

// add adds the low bits of x. There is room for 56 between two calls of flush.
func (w bitBuffer) add(x uint32, width uint8) bitBuffer {
	return bitBuffer{w.bits | uint64(x&(1<<(width&31)-1))<<(w.count&63), w.count + width}
}

// flush appends the whole bytes. It may overwrite spare capacity of dst.
func (w bitBuffer) flush(dst []byte) (bitBuffer, []byte) {
	dst = binary.LittleEndian.AppendUint64(dst, w.bits)[:len(dst)+int(w.count/8)]
	return bitBuffer{w.bits >> (w.count & 56), w.count % 8}, dst
}

// finish appends all the bits, and zeros up to a whole byte.
func (w bitBuffer) finish(dst []byte) []byte {
	_, dst = w.add(0, 7).flush(dst)
	return dst
}
