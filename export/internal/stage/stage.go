// Package stage cuts a table's rows into pages at places that depend on the
// rows alone, and lets one page be encoded while the next fills.
package stage

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/table"
)

// A page ends at pageRows rows, or before the row that would take its text and
// bytes past pageBytes. Text that repeats is seldom written out row by row, so
// it counts at a discount.
const (
	pageRows  = 1 << 13
	pageBytes = 256 << 10
	fullPrice = 16
)

// Encoder takes a table page by page. Its calls never overlap.
type Encoder interface {
	// Page borrows a page, and may change it. Every entry of a Dict column is
	// used, and entries are in order of first use, but need not be distinct.
	Page(b *table.Batch) error
	// Finish takes the last page, which it may keep. That is empty only if the whole table is.
	Finish(b *table.Batch) error
}

// Sink is a [table.Sink] that feeds an [Encoder].
type Sink struct {
	to      Encoder
	overlap bool

	page, spare *table.Batch
	cost        int64      // of the text in page
	busy        chan error // the outcome of encoding spare; nil if that is done
	err         error

	used    []int    // for each column, how many values of the batch are copied
	entries []uint32 // for each entry of a batch, 1 + its number in page
}

// New returns a sink for t. With overlap, pages are encoded on a goroutine that
// ends before Close returns.
func New(t *table.Table, to Encoder, overlap bool) *Sink {
	return &Sink{to: to, overlap: overlap, page: table.NewBatch(t), used: make([]int, len(t.Columns))}
}

// Write copies the rows of b.
func (s *Sink) Write(b *table.Batch) error {
	clear(s.used)
	for row := 0; row < b.Len && s.err == nil; {
		n := min(b.Len-row, pageRows-s.page.Len)
		cost := s.price(b, row, n)
		for n > 1 && s.cost+cost > fullPrice*pageBytes {
			n /= 2
			cost = s.price(b, row, n)
		}
		if n == 0 || s.page.Len > 0 && s.cost+cost > fullPrice*pageBytes {
			s.flush()
			continue
		}
		for i := range b.Vectors {
			s.copyColumn(b, i, row, n)
		}
		s.cost += cost
		s.page.Len += n
		row += n
	}
	return s.err
}

// Close encodes what remains.
func (s *Sink) Close() error {
	s.wait()
	if s.err == nil {
		s.err = s.to.Finish(s.page)
	}
	s.page, s.spare, s.to = nil, nil, nil
	return s.err
}

func (s *Sink) wait() {
	if s.busy != nil {
		s.err, s.busy = cmp.Or(s.err, <-s.busy), nil
	}
}

func (s *Sink) flush() {
	s.wait()
	if s.err != nil {
		return
	}
	if full := s.page; s.overlap {
		if s.spare == nil {
			s.spare = table.NewBatch(full.Table)
		}
		busy := make(chan error, 1)
		s.page, s.spare, s.busy = s.spare, full, busy
		go func() { busy <- s.to.Page(full) }()
	} else {
		s.err = s.to.Page(full)
	}
	s.page.Reset()
	s.cost = 0
}

// values returns how many of n rows of column i have a value.
func values(b *table.Batch, i, row, n int) int {
	v := &b.Vectors[i]
	if !b.Table.Columns[i].Nullable {
		return n
	}
	all := len(v.Words) + len(v.Longs)
	if t := b.Table.Columns[i].Type; t == table.String || t == table.Bytes {
		all = len(v.Ends)
	}
	if n == b.Len {
		return all
	}
	count := 0
	for _, valid := range v.Valid[row : row+n] {
		if valid {
			count++
		}
	}
	return count
}

// start returns where entry i begins.
func start(v *table.Vector, i int) uint32 {
	if i == 0 {
		return 0
	}
	return v.Ends[i-1]
}

// price returns the cost of the text in the next n rows, counting an entry once
// for each use.
func (s *Sink) price(b *table.Batch, row, n int) (cost int64) {
	for i, c := range b.Table.Columns {
		v, first, size := &b.Vectors[i], s.used[i], int64(0)
		switch {
		case c.Type == table.String || c.Type == table.Bytes:
			size = int64(start(v, first+values(b, i, row, n)) - start(v, first))
		case c.Type == table.Dict && len(v.Ends) == 1:
			size = int64(values(b, i, row, n)) * int64(v.Ends[0])
		case c.Type == table.Dict:
			for _, w := range v.Words[first:][:values(b, i, row, n)] {
				size += int64(v.Ends[w] - start(v, int(w)))
			}
		}
		if c.Type != table.Dict || c.Shape != table.Repeating {
			size *= fullPrice
		}
		cost += size
	}
	return cost
}

func (s *Sink) copyColumn(b *table.Batch, i, row, n int) {
	from, to := &b.Vectors[i], &s.page.Vectors[i]
	first, count := s.used[i], values(b, i, row, n)
	s.used[i] += count
	if b.Table.Columns[i].Nullable {
		to.Valid = append(grow(to.Valid, n), from.Valid[row:row+n]...)
	}
	switch b.Table.Columns[i].Type {
	case table.Int64, table.Uint64, table.Float64, table.Timestamp:
		to.Longs = append(grow(to.Longs, count), from.Longs[first:first+count]...)
	case table.String, table.Bytes:
		begin, end := start(from, first), start(from, first+count)
		shift := uint32(len(to.Data)) - begin
		to.Data = appendData(to.Data, from.Data[begin:end])
		to.Ends = append(grow(to.Ends, count), from.Ends[first:first+count]...)
		for j := len(to.Ends) - count; j < len(to.Ends); j++ {
			to.Ends[j] += shift
		}
	case table.Dict:
		s.copyDict(to, from, from.Words[first:first+count])
	default:
		to.Words = append(grow(to.Words, count), from.Words[first:first+count]...)
	}
}

func (s *Sink) copyDict(to, from *table.Vector, words []uint32) {
	s.entries = append(s.entries[:0], make([]uint32, len(from.Ends))...)
	to.Words = grow(to.Words, len(words))[:len(to.Words)+len(words)]
	out, entries := to.Words[len(to.Words)-len(words):], s.entries
	for j, w := range words {
		if entries[w] == 0 {
			to.Data = appendData(to.Data, from.Entry(int(w)))
			entries[w] = 1 + to.EndEntry()
		}
		out[j] = entries[w] - 1
	}
}

// grow makes room for n more values: for a whole page, unless they are few.
func grow[T any](s []T, n int) []T {
	if len(s)+n <= cap(s) || len(s)+n <= 512 {
		return slices.Grow(s, n)
	}
	return append(make([]T, 0, pageRows), s...)
}

// appendData doubles the memory that it outgrows, where append adds a quarter.
func appendData(data, more []byte) []byte {
	if len(data)+len(more) > cap(data) && cap(data) < pageBytes {
		data = append(make([]byte, 0, max(len(data)+len(more), min(2*cap(data), pageBytes))), data...)
	}
	return append(data, more...)
}
