package batch

import "github.com/debrief-go/debrief/replay/report"

// Outline returns the cheapest request whose report has a match with its header,
// teams and players, and the rows of any further tables that are named. Without
// those, most of a VALORANT replay is not read; see [report.Request.Lean].
func Outline(tables ...string) report.Request {
	return report.Request{Rows: append([]string{"teams", "players"}, tables...), Lean: true}
}
