package export

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/apache/arrow-go/v18/arrow/ipc"
	"github.com/apache/arrow-go/v18/arrow/memory"

	"github.com/debrief-go/debrief/export/internal/parquet"
	"github.com/debrief-go/debrief/export/internal/stage"
	"github.com/debrief-go/debrief/replay/table"
)

// Format is a file format, and the extension of its files.
type Format string

// The formats.
const (
	// Parquet is compressed with zstd or Snappy, by column, and has statistics for each row group.
	Parquet Format = "parquet"
	// Arrow is the IPC file format, also called Feather. It is not compressed,
	// since Arrow JS has no codec by default. Dict columns are plain strings in it.
	Arrow Format = "arrow"
	// CSV has a line of column names, then rows as [table.AppendCSV] writes them.
	CSV Format = "csv"
	// NDJSON has a line for each row, as [table.AppendJSON] writes it.
	NDJSON Format = "ndjson"
)

func (f Format) known() bool {
	return slices.Contains([]Format{Parquet, Arrow, CSV, NDJSON}, f)
}

// Options say how tables are written.
type Options struct {
	// Format is Parquet if empty.
	Format Format
	// Jobs is how many columns are encoded at once: all cores if it is not
	// positive. With 1, all work is done inside a sink's calls.
	Jobs int
}

// Encoder writes tables in one format. It is safe for concurrent use, and its
// sinks share their working memory, so keep one for many tables.
type Encoder struct {
	format Format
	jobs   int
	pool   *parquet.Pool
}

// NewEncoder fails only for an unknown format.
func NewEncoder(o Options) (*Encoder, error) {
	e := &Encoder{format: Format(strings.ToLower(string(cmp.Or(o.Format, Parquet)))), jobs: o.Jobs}
	if !e.format.known() {
		return nil, fmt.Errorf("unknown format %q: use parquet, arrow, csv or ndjson", o.Format)
	}
	if e.jobs <= 0 {
		e.jobs = runtime.GOMAXPROCS(0)
	}
	e.pool = parquet.NewPool(e.jobs)
	return e, nil
}

// Extension returns the extension of the format's files, with its dot.
func (e *Encoder) Extension() string { return "." + string(e.format) }

// NewSink returns a sink that writes t to w. The file is whole once the sink is
// closed, which does not close w.
func (e *Encoder) NewSink(w io.Writer, t *table.Table) (table.Sink, error) {
	pages, err := e.newPages(w, t)
	if err != nil {
		return nil, err
	}
	return stage.New(t, pages, e.jobs > 1), nil
}

func (e *Encoder) newPages(w io.Writer, t *table.Table) (stage.Encoder, error) {
	switch e.format {
	case Parquet:
		return e.newParquet(w, t)
	case Arrow:
		return newArrowFile(w, t)
	default:
		return newTextPages(w, t, e.format), nil
	}
}

func newArrowFile(w io.Writer, t *table.Table) (*recordPages, error) {
	schema := arrowSchema(t, false)
	file, err := ipc.NewFileWriter(w, ipc.WithSchema(schema))
	if err != nil {
		return nil, err
	}
	return &recordPages{schema: schema, write: file.Write, end: file.Close, borrows: true}, nil
}

// newParquet starts a file whose metadata has the Arrow schema of t.
func (e *Encoder) newParquet(w io.Writer, t *table.Table) (*parquet.Writer, error) {
	payload := ipc.GetSchemaPayload(Schema(t), memory.DefaultAllocator)
	defer payload.Release()
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	_, err := payload.WritePayload(encoder)
	if err := cmp.Or(err, encoder.Close()); err != nil {
		return nil, err
	}
	return parquet.NewWriter(w, t, text.String(), e.pool), nil
}
