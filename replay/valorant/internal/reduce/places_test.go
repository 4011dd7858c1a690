package reduce

import (
	"slices"
	"testing"

	"github.com/debrief-go/debrief/replay/internal/tsv"
	"github.com/debrief-go/debrief/replay/valorant/maps"
)

func TestEveryKnownRegionIsACallout(t *testing.T) {
	for _, row := range tsv.All(regionTable) {
		level, _ := maps.Lookup(row[0])
		name := knownRegions(row[0])[row[1]]
		if !slices.ContainsFunc(level.Callouts, func(c maps.Callout) bool { return c.Name == name }) {
			t.Errorf("%s: the region %s is %q, which is no callout", row[0], row[1], name)
		}
	}
}
