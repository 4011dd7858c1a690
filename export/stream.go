package export

import (
	"errors"
	"fmt"
	"io"

	"github.com/apache/arrow-go/v18/arrow/ipc"

	"github.com/debrief-go/debrief/export/internal/stage"
	"github.com/debrief-go/debrief/replay/table"
)

// Stream is a [table.Store] that writes one table to a pipe or a connection.
// Rows go out as they come, and [Arrow] is the IPC stream format.
//
// The last rows, up to 8,192, and the format's ending wait for [Stream.Commit];
// defer [Stream.Abort]. So after a failure a short table has written nothing, and
// a long one in Parquet or Arrow is an error to its reader. CSV and NDJSON have
// no ending, and stop after a whole row.
type Stream struct {
	to      io.Writer
	encoder *Encoder

	pages    *heldPages // nil until Create
	finished bool
}

// NewStream fails only for an unknown format.
func NewStream(w io.Writer, o Options) (*Stream, error) {
	encoder, err := NewEncoder(o)
	if err != nil {
		return nil, err
	}
	return &Stream{to: w, encoder: encoder}, nil
}

// Create starts the table. It is an error to create a second.
func (s *Stream) Create(t *table.Table) (table.Sink, error) {
	if s.finished {
		return nil, errFinished
	}
	if s.pages != nil {
		return nil, fmt.Errorf("a stream holds one table, and %s is a second", t.Name)
	}
	pages, err := s.newPages(t)
	if err != nil {
		return nil, err
	}
	s.pages = &heldPages{to: pages}
	return stage.New(t, s.pages, s.encoder.jobs > 1), nil
}

func (s *Stream) newPages(t *table.Table) (stage.Encoder, error) {
	if s.encoder.format != Arrow {
		return s.encoder.newPages(s.to, t)
	}
	schema := arrowSchema(t, false)
	stream := ipc.NewWriter(s.to, ipc.WithSchema(schema))
	return &recordPages{schema: schema, write: stream.Write, end: stream.Close, borrows: true}, nil
}

// Commit writes the rest of the table, whose sink must be closed without an error.
func (s *Stream) Commit() error {
	if s.finished {
		return errFinished
	}
	if s.pages == nil || s.pages.last == nil {
		return errors.New("the stream's table is not closed, or has failed")
	}
	s.finished = true
	return s.pages.to.Finish(s.pages.last)
}

// Abort drops the rest of the table. It does nothing after Commit, and must not
// be called while the sink is in use.
func (s *Stream) Abort() {
	if !s.finished && s.pages != nil && s.pages.begun && s.encoder.format == Arrow {
		// Readers take a stream that stops between messages for a whole one, so
		// stop within one: its marker, a length of 8, and only one byte of those.
		const cutMessage = "\xff\xff\xff\xff" + "\x08\x00\x00\x00" + "\x00"
		_, _ = io.WriteString(s.to, cutMessage) // the caller has a failure to report already
	}
	s.finished = true
}

// heldPages passes on every page but the last.
type heldPages struct {
	to    stage.Encoder
	begun bool
	last  *table.Batch
}

func (p *heldPages) Page(b *table.Batch) error {
	p.begun = true
	return p.to.Page(b)
}

func (p *heldPages) Finish(b *table.Batch) error {
	p.last = b
	return nil
}
