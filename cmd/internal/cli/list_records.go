package cli

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/debrief-go/debrief/cmd/internal/rows"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/replay/table"
)

// records are a list for programs, with the same columns in JSON and in CSV.
type records struct {
	columns []string
	rows    [][]table.Cell
}

func matchRecords(matches []batch.Listing) records {
	r := records{columns: []string{
		"started_at", "game", "map", "match_type", "team_a", "score_a", "team_b", "score_b", "duration_ms", "path",
		"match_id", "copies", "complete", "problem",
	}}
	for _, m := range matches {
		var teams [2]match.Team
		copy(teams[:], m.Teams)
		row := []table.Cell{
			timeOrNull(m.StartedAt), rows.TextOrNull(string(m.Game)), rows.TextOrNull(m.Map),
			rows.TextOrNull(m.MatchType),
		}
		for _, t := range teams {
			score := table.Cell{Null: true}
			if t.Score != nil {
				score = rows.Integer(int64(*t.Score))
			}
			row = append(row, rows.TextOrNull(cmp.Or(t.Name, t.Team)), score)
		}
		duration, complete := rows.Integer(m.DurationMs), table.Cell{Type: table.Bool}
		duration.Null = m.DurationMs <= 0
		if m.Complete {
			complete.Bits = 1
		}
		r.rows = append(r.rows, append(row, duration, rows.TextOrNull(m.Path), rows.TextOrNull(m.MatchID),
			rows.Integer(int64(m.Copies)), complete, rows.TextOrNull(m.Problem)))
	}
	return r
}

func playerRecords(players []roster.Seen) records {
	r := records{columns: []string{
		"player_id", "name", "team", "game", "matches", "characters", "usual_teammates", "last_played", "last_map",
	}}
	for _, p := range players {
		r.rows = append(r.rows, []table.Cell{
			rows.TextOrNull(p.PlayerID), rows.TextOrNull(p.Name), rows.TextOrNull(p.Team),
			rows.TextOrNull(string(p.Game)), rows.Integer(int64(p.Matches)),
			rows.TextOrNull(strings.Join(p.Characters, ", ")),
			rows.TextOrNull(strings.Join(p.Teammates, ", ")), timeOrNull(p.LastPlayed), rows.TextOrNull(p.LastMap),
		})
	}
	return r
}

func timeOrNull(t time.Time) table.Cell {
	return table.Cell{Type: table.Timestamp, Null: t.IsZero(), Bits: uint64(t.UnixMilli())}
}

// objects returns each row as JSON.
func (r records) objects() []json.RawMessage {
	var columns []table.Column
	for _, name := range r.columns {
		columns = append(columns, table.Column{Name: name})
	}
	objects := []json.RawMessage{}
	for _, row := range r.rows {
		objects = append(objects, table.AppendJSON(nil, columns, row))
	}
	return objects
}

// printRecords prints an array of objects, or else CSV.
func (a *app) printRecords(r records, asJSON bool) error {
	if asJSON {
		return a.printJSON(r.objects())
	}
	var header []table.Cell
	for _, name := range r.columns {
		header = append(header, table.TextCell(name))
	}
	text := table.AppendCSV([]byte("\ufeff"), header) // without the mark Excel does not take it for UTF-8
	for _, row := range r.rows {
		text = table.AppendCSV(text, row)
	}
	_, err := a.linesOut().Write(text)
	return err
}
