// Package parquet writes flat tables as Parquet files.
//
// Each column is encoded a page at a time, in parallel with the others, so a
// row group is held only in compressed form. Pages are V1 and compressed with
// zstd or Snappy; values are PLAIN, dictionary or DELTA_BINARY_PACKED, which every
// common reader accepts. The output depends on the pages alone.
//
// Headers and footer are written here too. Arrow's package for them links its
// compute kernels, which triple the program's size and idle memory.
//
// [Open] reads the footer of a file that this package wrote, and
// [Writer.Rearrange] copies its chunks into a file with other columns.
package parquet

import (
	"bufio"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/debrief-go/debrief/replay/table"
)

// A row group ends with the page that reaches groupRows, or with the one after
// its pages and its dictionaries of text reach groupBytes.
const (
	groupRows  = 1 << 18
	groupBytes = 2 << 20
)

// parallelRows is the fewest rows that repay starting goroutines.
const parallelRows = 1024

// Writer writes one table. It is a stage.Encoder.
type Writer struct {
	out         *bufio.Writer
	pool        *Pool
	arrowSchema string
	columns     []table.Column
	chunks      []chunk // of the current row group

	offset     int64  // of the current row group
	rows       int64  // in the finished row groups
	groups     []byte // the metadata of the finished row groups
	groupCount int
}

// NewWriter starts a file. arrowSchema is the value of its ARROW:schema metadata.
func NewWriter(to io.Writer, t *table.Table, arrowSchema string, pool *Pool) *Writer {
	w := &Writer{
		out: bufio.NewWriter(to), pool: pool, arrowSchema: arrowSchema,
		columns: t.Columns, chunks: make([]chunk, len(t.Columns)), offset: int64(len(magic)),
	}
	for i, c := range t.Columns {
		w.chunks[i].Column = c
	}
	w.write([]byte(magic))
	return w
}

// write leaves an error for Flush to report.
func (w *Writer) write(b []byte) { _, _ = w.out.Write(b) }

// Page adds a page to every column.
func (w *Writer) Page(b *table.Batch) error {
	var size int64
	for i := range w.chunks {
		size += w.chunks[i].storedSize() + int64(len(w.chunks[i].texts.values.Data))
	}
	if w.chunks[0].rows+b.Len < groupRows && size < groupBytes {
		w.encode(b, false)
		return nil
	}
	w.endGroup(b)
	for i := range w.chunks {
		w.chunks[i].reset()
	}
	return w.out.Flush()
}

// Finish adds the last page and ends the file.
func (w *Writer) Finish(b *table.Batch) error {
	if b.Len > 0 {
		w.endGroup(b)
	}
	w.write(w.footer())
	return w.out.Flush()
}

func (w *Writer) endGroup(last *table.Batch) {
	w.encode(last, true)
	written := make([]chunkInfo, len(w.chunks))
	for i := range w.chunks {
		written[i] = w.writeChunk(&w.chunks[i])
	}
	w.describeGroup(written, int64(w.chunks[0].rows))
}

func (w *Writer) writeChunk(c *chunk) chunkInfo {
	defer w.pool.release(&c.dictionaryPage)
	defer w.pool.release(&c.pages)
	if c.nulls == int64(c.rows) {
		// Its pages may have an empty dictionary, which fastparquet cannot read.
		return w.writeNulls(c.rows)
	}
	for _, block := range slices.Concat(c.dictionaryPage.blocks, c.pages.blocks) {
		w.write(block)
	}
	info := c.chunkInfo
	info.stored, info.dictionarySize = c.storedSize(), c.dictionaryPage.size
	info.least, info.most, info.bounded = c.bounds.plain(c.Type)
	return info
}

// writeNulls writes a chunk, of any type, that has no value.
func (w *Writer) writeNulls(rows int) chunkInfo {
	body := appendSameLevels(nil, rows, false)
	header := page{values: rows, encoding: encodingPlain, size: len(body), stored: len(body)}.appendHeader(nil)
	w.write(header)
	w.write(body)
	size := int64(len(header) + len(body))
	return chunkInfo{
		encodings: 1<<encodingRLE | 1<<encodingPlain, codec: codecNone, rawSize: size, stored: size, nulls: int64(rows),
	}
}

func (w *Writer) encode(b *table.Batch, last bool) {
	var taken atomic.Int64
	work := func() {
		s := w.pool.get()
		defer w.pool.put(s)
		for i := taken.Add(1) - 1; i < int64(len(w.chunks)); i = taken.Add(1) - 1 {
			w.chunks[i].add(s, &b.Vectors[i], b.Len, last)
		}
	}
	var helpers sync.WaitGroup
	if b.Len >= parallelRows {
		for range min(cap(w.pool.turns), len(w.chunks)) - 1 {
			helpers.Go(work)
		}
	}
	work()
	helpers.Wait()
}
