package match

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/debrief-go/debrief/replay/table"
)

// WriteJSON writes the match as one object and a line break. The object has the
// columns of matches, and then for each other table of the game an array of its
// rows, without their match_id. Values are as in [table.Cell.AppendJSON]. With
// indent, each key and each row has a line of its own.
func (m *Match) WriteJSON(w io.Writer, indent bool) error {
	return m.WriteJSONContext(context.Background(), w, JSONOptions{Indent: indent})
}

// JSONOptions say what [Match.WriteJSONContext] writes, and how.
type JSONOptions struct {
	// Indent gives each key and each row a line of its own.
	Indent bool
	// Tables, if there are any, are those of [Tables] that get an array.
	Tables []*table.Table
	// Tracks, if set, takes the place of Match.Tracks, so that they need not all be in
	// memory. It calls each with every track in order, and returns each's first error.
	Tracks func(each func(Track) error) error
}

// WriteJSONContext is [Match.WriteJSON], which stops with ctx's error when that ends.
func (m *Match) WriteJSONContext(ctx context.Context, w io.Writer, o JSONOptions) error {
	var end, top, inner, colon = "", "", "", ":"
	if o.Indent {
		end, top, inner, colon = "\n", "\n  ", "\n    ", ": "
	}
	out := bufio.NewWriterSize(w, 64<<10) // remembers its first error
	var text []byte
	emit := func() error {
		if err := ctx.Err(); err != nil {
			return err
		}
		_, err := out.Write(text)
		text = text[:0]
		return err
	}
	before := "{"
	key := func(name string) {
		text = append(text, before+top+`"`+name+`"`+colon...)
		before = ","
	}

	all := sources()
	err := m.batches(&all[0], func(b *table.Batch) error {
		for row := range b.Rows() {
			for i, cell := range row {
				key(b.Table.Columns[i].Name)
				text = cell.AppendJSON(text)
			}
		}
		return emit()
	})
	if err != nil {
		return err
	}
	for _, s := range all[1:] {
		given := slices.ContainsFunc(o.Tables, func(t *table.Table) bool { return t != nil && t.Name == s.table.Name })
		if !s.in(m.Game) || len(o.Tables) > 0 && !given {
			continue
		}
		key(s.table.Name)
		text = append(text, '[')
		comma := ""
		err := m.batchesWith(o.Tracks, &s, func(b *table.Batch) error {
			for row := range b.Rows() {
				text = append(append(text, comma...), inner...)
				text = table.AppendJSON(text, b.Table.Columns[1:], row[1:])
				comma = ","
			}
			return emit()
		})
		if err != nil {
			return err
		}
		if comma != "" {
			text = append(text, top...)
		}
		text = append(text, ']')
	}
	text = append(text, end+"}\n"...)
	if err := emit(); err != nil {
		return err
	}
	return out.Flush()
}

// batchesWith is batches, with the positions from tracks unless that is nil.
func (m *Match) batchesWith(tracks func(func(Track) error) error, s *source, write func(*table.Batch) error) error {
	if tracks == nil || s.columns != nil {
		return m.batches(s, write)
	}
	b := table.NewBatch(s.table)
	return tracks(func(t Track) error { return fillPositions(b, []Track{t}, m.flusher(b, write)) })
}

// MarshalJSON returns what [Match.WriteJSON] writes.
func (m *Match) MarshalJSON() ([]byte, error) {
	var b bytes.Buffer
	err := m.WriteJSON(&b, false)
	return b.Bytes(), err
}
