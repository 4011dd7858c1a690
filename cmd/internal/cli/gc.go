package cli

import (
	"slices"

	"github.com/debrief-go/debrief/cmd/internal/collector"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// How far the heap may grow between collections. Each floor is a little under what a full match
// needs. Most of that is buffers that hold no pointers, so collecting it often is cheap, and
// keeps the peak near what is in use.
var (
	growthInStream    = collector.Growth{FloorMiB: 22, Percent: 20}
	growthInRawExport = collector.Growth{FloorMiB: 33, Percent: 10}
	growthInExport    = collector.Growth{FloorMiB: 60, Percent: 15}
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
	case r.Match && r.EachTrack == nil:
		return growthInMatch
	}
	return growthInStream
}
