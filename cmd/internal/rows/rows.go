// Package rows gives a match's tables and the players' totals as cells, from which
// the program and the web page write the same JSON and CSV.
package rows

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/table"
)

// Table returns a table that both games have.
func Table(name string) *table.Table {
	tables := match.Tables(match.Valorant)
	return tables[slices.IndexFunc(tables, func(t *table.Table) bool { return t.Name == name })]
}

// Each calls use with each row of such a table.
func Each(ctx context.Context, m *match.Match, name string, use func([]table.Cell)) error {
	return m.WriteTables(ctx, rowFunc(use), []*table.Table{Table(name)})
}

// rowFunc is a store, and its only sink, that calls itself with each row.
type rowFunc func([]table.Cell)

func (f rowFunc) Create(*table.Table) (table.Sink, error) { return f, nil }
func (f rowFunc) Close() error                            { return nil }

func (f rowFunc) Write(b *table.Batch) error {
	for row := range b.Rows() {
		f(row)
	}
	return nil
}

// TextOrNull returns the cell of a text, which is null if that is empty.
func TextOrNull(s string) table.Cell {
	c := table.TextCell(s)
	c.Null = s == ""
	return c
}

// Integer returns the cell of a whole number.
func Integer(n int64) table.Cell { return table.Cell{Type: table.Int64, Bits: uint64(n)} }

// Usual removes the totals that are only given on request: those by match type.
func Usual(totals []stats.Total) []stats.Total {
	return slices.DeleteFunc(totals, func(t stats.Total) bool { return t.Split == stats.ByMatchType })
}

// scoreFrom is where the figures begin in the table scoreboard, after match_id, player_id and team.
const scoreFrom = 3

// Totals returns a row for each total, whose figures are named and written just as in the table scoreboard.
func Totals(ctx context.Context, totals []stats.Total) (List, error) {
	l := List{Columns: []string{"game", "player_id", "name", "split", "value", "matches", "matches_won"}}
	for _, c := range Table("scoreboard").Columns[scoreFrom:] {
		l.Columns = append(l.Columns, c.Name)
	}
	var m match.Match
	for _, t := range totals {
		m.Scoreboard = append(m.Scoreboard, t.Score)
	}
	err := Each(ctx, &m, "scoreboard", func(score []table.Cell) {
		t := &totals[len(l.Rows)]
		l.Rows = append(l.Rows, append([]table.Cell{
			TextOrNull(string(t.Game)), TextOrNull(t.Score.PlayerID), TextOrNull(t.Name),
			TextOrNull(string(t.Split)), TextOrNull(t.Value),
			Integer(int64(t.Matches)), Integer(int64(t.MatchesWon)),
		}, score[scoreFrom:]...)) // these are numbers, which borrow nothing
	})
	return l, err
}

// List is a list for programs, with the same columns in JSON and in CSV.
type List struct {
	Columns []string
	Rows    [][]table.Cell
}

// Objects returns each row as JSON.
func (l List) Objects() []json.RawMessage {
	var columns []table.Column
	for _, name := range l.Columns {
		columns = append(columns, table.Column{Name: name})
	}
	objects := []json.RawMessage{}
	for _, row := range l.Rows {
		objects = append(objects, table.AppendJSON(nil, columns, row))
	}
	return objects
}

// CSV calls use with the line of the header, and then with that of each row.
func (l List) CSV(use func(line []byte)) {
	var header []table.Cell
	for _, name := range l.Columns {
		header = append(header, table.TextCell(name))
	}
	use(table.AppendCSV([]byte("\ufeff"), header)) // without the mark Excel does not take it for UTF-8
	for _, row := range l.Rows {
		use(table.AppendCSV(nil, row))
	}
}
