package scene

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/debrief-go/debrief/replay/match"
)

// hall returns the spots of a room that is 10 m deep and lies from one x to another, in metres.
func hall(from, to, z int32) (spots [][3]int32) {
	for x := 100 * from; x < 100*to; x += 50 {
		for y := int32(0); y < 1000; y += 50 {
			spots = append(spots, [3]int32{x, y, 100 * z})
		}
	}
	return spots
}

func TestOneLateRecordingPutsNoFloorOutdoors(t *testing.T) {
	rooms := map[string][][3]int32{"1F Bar": hall(0, 10, 0), "2F Gym": hall(0, 10, 4), "EXT Yard": hall(-20, -10, 0)}
	var v Survey
	v.Add(Walks{[]string{"EXT", "EXT"}, rooms})
	want := v.Ground(match.Siege, "")
	v.Add(Walks{[]string{"EXT", "2F"}, rooms}) // it first saw the attackers there
	if got := v.Ground(match.Siege, ""); !reflect.DeepEqual(got, want) {
		t.Errorf("the labels are %v, and were %v", got.Labels, want.Labels)
	}
}

func TestASurveyJoinsMatches(t *testing.T) {
	type rooms = map[string][][3]int32
	first := Walks{[]string{"EXT"}, rooms{"1F Bar": hall(0, 10, 0), "EXT Yard": hall(-20, -10, 0)}}
	for want, second := range map[string]Walks{
		"[1F 2F] [Bar Gym Yard]": {[]string{"EXT"}, rooms{"2F Gym": hall(0, 10, 4)}},
		// The rooms share a metre, as at a doorway.
		"[1F] [Bar Stage Yard]": {[]string{"EXT"}, rooms{"1F Bar": hall(0, 9, 0), "1F Stage": hall(9, 12, 0)}},
		"[1F] [Bar Yard 車庫]": {
			[]string{"EXT", "屋外"},
			rooms{"1F バー": hall(2, 12, 0), "屋外 庭": hall(-25, -15, 0), "屋外 車庫": hall(30, 40, 0)},
		},
	} {
		var v Survey
		v.Add(first)
		v.Add(second)
		g := v.Ground(match.Siege, "")
		var floors, labels []string
		for _, f := range g.Floors {
			floors = append(floors, f.Name)
		}
		for _, l := range g.Labels {
			labels = append(labels, l.Text)
		}
		slices.Sort(labels)
		if got := fmt.Sprint(floors, labels); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		held := len(v.spots)
		v.Add(first)
		v.Add(second)
		if len(v.spots) != held {
			t.Errorf("%s: the same matches again make %d spots of %d", want, len(v.spots), held)
		}
	}
}
