package match

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/debrief-go/debrief/replay/table"
)

// batchRows is how many rows are handed to a sink at once.
const batchRows = 4096

// source ties a table to the field of Match that holds its rows.
type source struct {
	table   *table.Table
	game    Game     // empty for both
	index   []int    // of the field in Match
	columns []column // all but match_id; nil for positions
}

var sources = sync.OnceValue(func() []source {
	return appendSources(nil, reflect.TypeFor[Match](), nil, "")
})

func appendSources(all []source, t reflect.Type, index []int, game Game) []source {
	for f := range t.Fields() {
		index := slices.Concat(index, f.Index)
		if g, ok := f.Tag.Lookup("game"); ok && f.Anonymous {
			all = appendSources(all, f.Type, index, Game(g))
			continue
		}
		name := f.Tag.Get("table")
		if name == "" {
			continue
		}
		s := source{game: game, index: index, table: &table.Table{
			Name: name, Kind: table.Match, Doc: f.Tag.Get("doc"), Columns: []table.Column{table.MatchID()},
		}}
		if f.Tag.Get("game") == "both" {
			s.game = ""
		}
		switch f.Type {
		case reflect.TypeFor[[]Track]():
			s.table.Columns = append(s.table.Columns, positionColumns()...)
		case reflect.TypeFor[Header]():
			s.columns = columnsOf(f.Type)[1:]
		default:
			s.columns = slices.DeleteFunc(columnsOf(f.Type.Elem()), func(c column) bool {
				return c.only != "" && c.only != name
			})
		}
		for _, c := range s.columns {
			s.table.Columns = append(s.table.Columns, c.Column)
		}
		all = append(all, s)
	}
	return all
}

func (s *source) in(g Game) bool { return s.game == "" || s.game == g }

// Tables returns the match tables of a game. One that both games have has the
// same columns in each.
func Tables(g Game) []*table.Table {
	var tables []*table.Table
	for _, s := range sources() {
		if s.in(g) {
			tables = append(tables, s.table)
		}
	}
	return tables
}

// WriteTables writes those of tables that are of kind [table.Match], also the
// ones with no rows. They must come from [Tables].
func (m *Match) WriteTables(ctx context.Context, to table.Store, tables []*table.Table) error {
	all := sources()
	for _, t := range tables {
		if t.Kind != table.Match {
			continue
		}
		i := slices.IndexFunc(all, func(s source) bool { return s.table.Name == t.Name })
		if i < 0 {
			return fmt.Errorf("a match has no table %q", t.Name)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		sink, err := to.Create(all[i].table)
		if err != nil {
			return err
		}
		err = m.batches(&all[i], func(b *table.Batch) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return sink.Write(b)
		})
		if err := cmp.Or(err, sink.Close()); err != nil {
			return err
		}
	}
	return nil
}

// flusher returns a function that gives the rows of b their match_id, writes them and empties b.
func (m *Match) flusher(b *table.Batch, write func(*table.Batch) error) func() error {
	return func() error {
		b.Vectors[0].Repeat(m.ID, b.Len)
		defer b.Reset()
		return write(b)
	}
}

// batches hands the rows of one table to write, in batches that it borrows.
func (m *Match) batches(s *source, write func(*table.Batch) error) error {
	b := table.NewBatch(s.table)
	flush := m.flusher(b, write)
	if s.columns == nil {
		return fillPositions(b, m.Tracks, flush)
	}
	rows := reflect.ValueOf(m).Elem().FieldByIndex(s.index)
	if rows.Kind() != reflect.Slice {
		rows = reflect.ValueOf([]Header{m.Header})
	}
	entries := map[string]uint32{}
	for start := 0; start < rows.Len(); start += batchRows {
		part := rows.Slice(start, min(start+batchRows, rows.Len()))
		for i := range s.columns {
			clear(entries)
			s.columns[i].fill(&b.Vectors[1+i], part, entries)
		}
		b.Len = part.Len()
		if err := flush(); err != nil {
			return err
		}
	}
	return nil
}
