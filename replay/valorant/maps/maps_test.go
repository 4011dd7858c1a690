package maps

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

func Example() {
	ascent, _ := Lookup("/Game/Maps/Ascent/Ascent")
	u, v := ascent.Minimap.Project(13.822, -104.179)
	fmt.Printf("%s, %s, at %.4f %.4f\n", ascent.Name, ascent.Nearest(13.822, -104.179), u, v)
	// Output: Ascent, Defender Side Spawn, at 0.0846 0.4765
}

func TestEveryCalloutIsOnItsMinimap(t *testing.T) {
	total := 0
	for _, line := range strings.Split(strings.TrimSpace(mapTable), "\n")[1:] {
		path, _, _ := strings.Cut(line, "\t")
		m, ok := Lookup(strings.ToUpper(path))
		if !ok || (m.Minimap != nil) != (m.Kind == "standard") {
			t.Fatalf("%s: got %+v", path, m)
		}
		for _, c := range m.Callouts {
			total++
			if math.IsNaN(c.X + c.Y + c.Z) {
				t.Errorf("%s: %+v is malformed", path, c)
			}
			if m.Minimap == nil {
				continue
			}
			if u, v := m.Minimap.Project(c.X, c.Y); !(u > 0 && u < 1 && v > 0 && v < 1) {
				t.Errorf("%s: %s is at %v, %v", path, c.Name, u, v)
			}
		}
	}
	if want := strings.Count(calloutTable, "\n") - 1; total != want {
		t.Errorf("%d callouts belong to a map, want %d", total, want)
	}
}

func TestSummitHasCallouts(t *testing.T) {
	if m, _ := Lookup("/Game/Maps/Plummet/Plummet"); m.Name != "Summit" || m.Nearest(77, 115) != "A Site" {
		t.Errorf("got %s, and %q", m.Name, m.Nearest(77, 115))
	}
}

func TestUnknownMap(t *testing.T) {
	for _, path := range []string{"", "map_path", "/Game/Maps/New/New"} {
		if m, ok := Lookup(path); ok || m.Nearest(0, 0) != "" {
			t.Errorf("%q: got %+v", path, m)
		}
	}
}
