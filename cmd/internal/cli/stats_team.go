package cli

import (
	"math"

	"github.com/debrief-go/debrief/cmd/internal/overview"
	"github.com/debrief-go/debrief/cmd/internal/rows"
	"github.com/debrief-go/debrief/replay/table"
)

// teamRecords has a row for each team statistic.
func teamRecords(o *overview.Overview) rows.List {
	r := rows.List{Columns: []string{
		"game", "team", "statistic", "map", "side", "value", "against", "count", "out_of", "pct", "mean_seconds",
	}}
	for _, team := range o.Teams() {
		for _, t := range team.Totals {
			var row []table.Cell
			for _, text := range []string{
				string(t.Game), team.Name, string(t.Statistic), t.Map, string(t.Side), t.Value, t.Against,
			} {
				row = append(row, rows.TextOrNull(text))
			}
			r.Rows = append(r.Rows, append(row, rows.Integer(int64(t.Count)), rows.Integer(int64(t.Of)),
				roundedOrNull(new(100*t.Rate())), roundedOrNull(t.MeanSeconds)))
		}
	}
	return r
}

func roundedOrNull(x *float64) table.Cell {
	if x == nil {
		return table.Cell{Null: true}
	}
	return table.Cell{Type: table.Float64, Bits: math.Float64bits(math.Round(*x*1e4) / 1e4)}
}
