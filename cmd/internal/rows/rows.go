// Package rows gives a match's tables and the players' totals as cells, from which
// the program and the web page write the same JSON and CSV.
package rows

import (
	"context"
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

func totalColumns() (columns []table.Column) {
	for _, name := range []string{"game", "player_id", "name", "split", "value", "matches", "matches_won"} {
		columns = append(columns, table.Column{Name: name})
	}
	return append(columns, Table("scoreboard").Columns[scoreFrom:]...)
}

// EachTotal calls use with the cells of each total, whose figures are named and
// written just as in the table scoreboard.
func EachTotal(ctx context.Context, totals []stats.Total, use func([]table.Column, []table.Cell)) error {
	var m match.Match
	for _, t := range totals {
		m.Scoreboard = append(m.Scoreboard, t.Score)
	}
	columns := totalColumns()
	return Each(ctx, &m, "scoreboard", func(score []table.Cell) {
		t := &totals[0]
		totals = totals[1:]
		use(columns, append([]table.Cell{
			TextOrNull(string(t.Game)), TextOrNull(t.Score.PlayerID), TextOrNull(t.Name),
			TextOrNull(string(t.Split)), TextOrNull(t.Value),
			Integer(int64(t.Matches)), Integer(int64(t.MatchesWon)),
		}, score[scoreFrom:]...))
	})
}

// TotalsCSV calls use with the header, and then with the line of each total.
func TotalsCSV(ctx context.Context, totals []stats.Total, use func(line []byte)) error {
	var names []table.Cell
	for _, c := range totalColumns() {
		names = append(names, table.TextCell(c.Name))
	}
	use(table.AppendCSV([]byte("\ufeff"), names)) // without the mark Excel does not take it for UTF-8
	return EachTotal(ctx, totals, func(_ []table.Column, cells []table.Cell) { use(table.AppendCSV(nil, cells)) })
}
