// Package words compresses a page of numbers as one zstd frame (RFC 8878).
//
// A general encoder looks for a repeat at every byte, in a table larger than a core's
// first cache. In numbers a repeat is a whole value, so this one looks once for each
// word of four bytes. That is about twice as fast, for a frame of much the same size.
//
// A frame has one block: first the literals, which are the words that repeat nothing, with
// a Huffman code; then the sequences, each of which says how many literals come next and
// which earlier bytes to copy after them.
package words

import (
	"encoding/binary"
	"math/bits"

	"github.com/klauspost/compress/huff0"
)

// MaxSize is the most bytes that [Encoder.Append] takes. With it, one block is enough, and
// the count of its sequences fits two bytes.
const MaxSize = 96 << 10

const (
	word     = 4
	hashBits = 12

	// frameStart is the magic number, and flags for one segment whose size follows in four bytes.
	frameStart = "\x28\xb5\x2f\xfd\xa0"

	// A block's header has these in its low three bits, and then the block's size.
	blockHeader     = 3 // bytes
	lastBlock       = 1
	compressedBlock = 2 << 1

	// The header of the literals has one of these in its low four bits, and then sizes.
	rawLiterals     = 0 | 3<<2 // one size of 20 bits
	huffmanLiterals = 2 | 3<<2 // four streams; 18 bits for the size before, and 18 for that after
	fewestHuffman   = 64       // bytes that can repay a code
)

// Encoder keeps the memory for compressing. The zero Encoder is ready to use, by one
// goroutine at a time. What it writes does not depend on what it wrote before.
type Encoder struct {
	literals  []byte
	sequences []sequence
	huffman   huff0.Scratch
}

// Append appends the frame of src, which has at most [MaxSize] bytes. Words are counted
// from the end of src, since a page starts with a header.
func (e *Encoder) Append(dst, src []byte) []byte {
	dst = binary.LittleEndian.AppendUint32(append(dst, frameStart...), uint32(len(src)))
	start := len(dst)
	e.split(src)
	dst = appendSequences(e.appendLiterals(append(dst, 0, 0, 0)), e.sequences)
	size := len(dst) - start - blockHeader
	if size >= len(src) {
		return append(appendBytesOf(dst[:start], lastBlock|uint64(len(src))<<3, blockHeader), src...)
	}
	appendBytesOf(dst[:start], lastBlock|compressedBlock|uint64(size)<<3, blockHeader)
	return dst
}

// appendBytesOf appends the low n bytes of x.
func appendBytesOf(dst []byte, x uint64, n int) []byte {
	for i := range n {
		dst = append(dst, byte(x>>(8*i)))
	}
	return dst
}

func wordAt(b []byte, at int) uint32 { return binary.LittleEndian.Uint32(b[at : at+word]) }

func hash(w uint32) uint32 { return w * 0x9e3779b9 >> (32 - hashBits) }

// split cuts src into literals and sequences.
func (e *Encoder) split(src []byte) {
	literals, sequences := e.literals[:0], e.sequences[:0]
	pending := 0                   // where the literals of the next sequence begin
	var seen [1 << hashBits]uint16 // by hash, the number of the latest such word
	first := len(src) % word
	// Where several things take turns in a column, the last distance tends to hold.
	distance := word
	for at := first + word; at < len(src); {
		w := wordAt(src, at)
		from := first + word*int(seen[hash(w)])
		seen[hash(w)] = uint16(at / word)
		if wordAt(src, at-distance) == w {
			from = at - distance
		} else if wordAt(src, from) != w {
			at += word
			continue
		}
		end := at + word
		for end < len(src) && wordAt(src, end) == wordAt(src, end-at+from) {
			seen[hash(wordAt(src, end))] = uint16(end / word)
			end += word
		}
		again := len(sequences) > 0 && at-from == distance
		distance = at - from
		if at-pending >= word && from >= word { // the high bytes of the number before tend to repeat too
			at -= bits.LeadingZeros32(wordAt(src, at-word)^wordAt(src, from-word)) / 8
		}
		literals = append(literals, src[pending:at]...)
		sequences = append(sequences, sequence{})
		sequences[len(sequences)-1].set(at-pending, end-at, distance, again)
		at, pending = end, end
	}
	e.literals, e.sequences = append(literals, src[pending:]...), sequences
}

func (e *Encoder) appendLiterals(dst []byte) []byte {
	size := uint64(len(e.literals))
	if size >= fewestHuffman {
		e.huffman.Reuse = huff0.ReusePolicyNone
		// It fails for bytes that a code does not shorten, and for those that are all alike.
		coded, _, err := huff0.Compress4X(e.literals, &e.huffman)
		if err == nil {
			return append(appendBytesOf(dst, huffmanLiterals|size<<4|uint64(len(coded))<<22, 5), coded...)
		}
	}
	return append(appendBytesOf(dst, rawLiterals|size<<4, 3), e.literals...)
}
