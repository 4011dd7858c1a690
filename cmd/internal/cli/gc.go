package cli

import (
	"slices"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// How far the heap may grow between collections. Each floor is about what a full match
// needs. Most of that is buffers that hold no pointers, so collecting it often is cheap, and
// keeps the peak near what is in use.
var (
	growthInStream    = collector.Growth{FloorMiB: 25, Percent: 20}
	growthInTables    = collector.Growth{FloorMiB: 28, Percent: 20} // some of the match's, and no raw one
	growthInTracks    = collector.Growth{FloorMiB: 52, Percent: 20}
	growthInRawExport = collector.Growth{FloorMiB: 39, Percent: 10}
	growthInExport    = collector.Growth{FloorMiB: 63, Percent: 15}
	growthInMatch     = collector.DefaultGrowth
	growthInBatch     = collector.Growth{FloorMiB: 16, Percent: 300} // each replay's whole state becomes garbage
)

func growthFor(r report.Request) collector.Growth {
	raw := slices.ContainsFunc(r.Tables, func(t *table.Table) bool { return t.Kind != table.Match })
	match := slices.ContainsFunc(r.Tables, func(t *table.Table) bool { return t.Kind == table.Match })
	switch {
	case raw && match:
		return growthInExport
	case raw:
		return growthInRawExport
	case r.EachTrack != nil:
		return growthInTracks
	case r.Match:
		return growthInMatch
	case match || len(r.Rows) > 0:
		return growthInTables
	}
	return growthInStream
}
