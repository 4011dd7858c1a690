package parquet

import (
	"math/bits"
	"slices"

	"github.com/klauspost/compress/s2"

	"github.com/debrief-go/debrief/export/internal/stage"
	"github.com/debrief-go/debrief/replay/table"
)

const (
	// A dictionary of numbers past this size takes no more pages: the rest of its
	// chunk is PLAIN. One of text ends the row group instead, because fastparquet
	// drops values of a text column that has pages of both kinds.
	dictionaryValues = 1 << 16
	// A chunk of one page is not worth compressing below this size.
	smallestCompressed = 128
)

// chunk encodes one column of the current row group.
type chunk struct {
	table.Column
	chunkInfo // but for the stored sizes and the bounds

	words numberDictionary[uint32]
	longs numberDictionary[uint64]
	texts textDictionary

	dictionaryPage rope
	pages          rope // data pages, with their headers
	rows           int
	bounds         bounds
}

func (c *chunk) reset() {
	c.words.reset()
	c.longs.reset()
	c.texts.reset()
	c.chunkInfo, c.rows, c.bounds = chunkInfo{}, 0, bounds{}
}

func (c *chunk) storedSize() int64 { return c.dictionaryPage.size + c.pages.size }

func (c *chunk) dictionaryLen() int {
	return len(c.words.values) + len(c.longs.values) + len(c.texts.values.Ends)
}

// encoding chooses the encoding of the next page, which has count values.
func (c *chunk) encoding(count int) int {
	kind := physical(c.Type)
	switch {
	case c.Shape == table.Rising && kind == typeInt64, c.Shape != table.Repeating && kind == typeInt32:
		if count == 0 {
			return encodingPlain
		}
		return encodingDelta
	case kind == typeBoolean,
		c.Shape == table.Varied,
		c.Shape == table.Rising && c.Type != table.Dict,
		kind != typeByteArray && c.dictionaryLen() > dictionaryValues:
		return encodingPlain
	}
	return encodingDictionary
}

// add encodes the rows of v as one page; last says that it ends the chunk.
func (c *chunk) add(s *scratch, v *table.Vector, rows int, last bool) {
	count := len(v.Words) + len(v.Longs)
	if c.Type == table.String || c.Type == table.Bytes {
		count = len(v.Ends)
	}
	if c.Type == table.String || c.Type == table.Dict {
		stage.MendText(v)
	}
	c.rows += rows
	c.nulls += int64(rows - count)

	body := s.body[:0]
	if c.Nullable {
		body = appendLevels(body, v.Valid, count)
	}
	encoding := c.encoding(count)
	switch {
	case encoding == encodingDictionary:
		indexes := c.index(s, v, count)
		width := aligned(max(1, bits.Len(uint(max(c.dictionaryLen(), 1)-1))))
		body = appendHybrid(append(body, byte(width)), indexes, width)
	case c.Type == table.Dict:
		c.bounds.addEntries(c.Type, v)
		for _, w := range v.Words {
			body = appendEntry(body, v.Entry(int(w)))
		}
	case physical(c.Type) == typeByteArray:
		c.bounds.addEntries(c.Type, v)
		body = appendPlainEntries(body, v)
	case len(v.Longs) > 0:
		body, encoding = appendNumbers(c, body, v.Longs, encoding)
	case count > 0:
		body, encoding = appendNumbers(c, body, v.Words, encoding)
	}
	s.body = body
	if c.bounds.hasNaN(c.Type) {
		c.nans += countNaNs(v)
	}

	if c.pages.size == 0 {
		c.chooseCodec(last, len(body))
	}
	c.encodings |= 1<<encodingRLE | 1<<encoding
	c.appendPage(s, &c.pages, page{values: rows, encoding: encoding})
	if last && c.encodings&(1<<encodingDictionary) != 0 {
		c.endDictionary(s)
	}
}

// chooseCodec is called with the first page. Snappy is three or four times as
// fast as zstd and takes a third more room, so zstd is kept for the columns on
// which that third is most: text, and floats that repeat or run smoothly.
func (c *chunk) chooseCodec(only bool, size int) {
	switch {
	case only && size+8*c.dictionaryLen()+len(c.texts.values.Data) < smallestCompressed:
		c.codec = codecNone
	case c.Type == table.String,
		c.Type == table.Dict && (only || c.Shape == table.Varied),
		isFloat(c.Type) && c.Shape != table.Varied:
		c.codec = codecZstd
	default:
		c.codec = codecSnappy
	}
}

func (c *chunk) index(s *scratch, v *table.Vector, count int) []uint32 {
	s.indexes = slices.Grow(s.indexes[:0], count)[:count]
	known := c.dictionaryLen()
	switch {
	case c.Type == table.Dict:
		c.texts.index(s.indexes, v)
		for i, w := range v.Words {
			v.Words[i] = s.indexes[w]
		}
		return v.Words
	case physical(c.Type) == typeByteArray:
		c.texts.index(s.indexes, v)
	case len(v.Longs) > 0:
		c.longs.index(s.indexes, v.Longs)
		addNumbers(&c.bounds, c.Type, c.longs.values[known:])
	case len(v.Words) > 0:
		c.words.index(s.indexes, v.Words)
		addNumbers(&c.bounds, c.Type, c.words.values[known:])
	}
	return s.indexes
}

// appendNumbers also returns the encoding that it used.
func appendNumbers[T number](c *chunk, body []byte, values []T, encoding int) ([]byte, int) {
	addNumbers(&c.bounds, c.Type, values)
	switch {
	case c.Type == table.Bool:
		return appendPacked(body, values, 1), encodingPlain
	case encoding == encodingDelta:
		if packed, ok := appendDelta(body, values, c.Shape == table.Rising); ok {
			return packed, encodingDelta
		}
	}
	return appendPlain(body, values), encodingPlain
}

func (c *chunk) endDictionary(s *scratch) {
	// Only one of the three has values.
	s.body = appendPlain(s.body[:0], c.words.values)
	s.body = appendPlain(s.body, c.longs.values)
	s.body = appendPlainEntries(s.body, &c.texts.values)
	c.bounds.addEntries(c.Type, &c.texts.values)
	c.encodings |= 1 << encodingPlain
	c.appendPage(s, &c.dictionaryPage, page{dictionary: true, values: c.dictionaryLen(), encoding: encodingPlain})
}

// appendPage appends s.body as a page.
func (c *chunk) appendPage(s *scratch, to *rope, p page) {
	stored := s.compress(c.codec)
	p.size, p.stored = len(s.body), len(stored)
	s.header = p.appendHeader(s.header[:0])
	c.rawSize += int64(len(s.header) + p.size)
	s.pool.append(to, s.header)
	s.pool.append(to, stored)
}

// compress returns s.body as a page stores it, borrowed until the next call.
func (s *scratch) compress(codec int) []byte {
	switch codec {
	case codecSnappy:
		s.packed = s2.EncodeSnappy(slices.Grow(s.packed[:0], s2.MaxEncodedLen(len(s.body))), s.body)
	case codecZstd:
		s.packed = s.zstd.EncodeAll(s.body, s.packed[:0])
	default:
		return s.body
	}
	return s.packed
}
