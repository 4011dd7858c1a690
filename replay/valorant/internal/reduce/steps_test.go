package reduce

import (
	"slices"
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

func TestStepsCoverTablesAndTopics(t *testing.T) {
	var unlisted []string
	for _, table := range match.Tables(match.Valorant) {
		if _, listed := stepsOf[table.Name]; !listed {
			unlisted = append(unlisted, table.Name)
		}
	}
	if !slices.Equal(unlisted, []string{"matches", "checks"}) || len(stepsOf)+2 != len(match.Tables(match.Valorant)) {
		t.Errorf("%q take every step, and %d tables are listed", unlisted, len(stepsOf))
	}
	all := choose(nil)
	for _, r := range routes {
		if !all.routed[r] {
			t.Errorf("no step has the topic of %s", r.names[0])
		}
	}
	for i, s := range steps {
		for _, earlier := range s.after {
			if !slices.Contains(steps[:i], earlier) {
				t.Errorf("step %d uses one that is not taken before it", i)
			}
		}
	}
}

// A frame with a wrong time may hold nothing that is wanted, and still sets the clock.
func TestARewindSetsTheClock(t *testing.T) {
	r := New(Options{})
	r.Add(0, &record.Record{Kind: record.Rewind, TimeMs: 10, FromMs: 500})
	if r.now != 500 || r.rewinds != 0 {
		t.Errorf("it is %d ms, after %d rewinds", r.now, r.rewinds)
	}
}

func TestADroppedSpikeLiesWhereItCameToRest(t *testing.T) {
	const pickup = "/Game/Weapons/WeaponPickups/EquippablePickupProjectile.EquippablePickupProjectile_C"
	s := newScript(noFault).play()
	s.now = 59000
	s.open(540, pickup, vec{100, 200, 300})
	s.set(engine+"AresEquippable", 520, 0, "Owner", ref(540))
	s.now = 59500
	s.set(pickup, 540, 0, "ReplicatedMovement", writer(func(w *bitio.Writer) {
		decode.WriteMovement(w, pickup, decode.Movement{Location: decode.Vector{X: 400, Y: 500, Z: 100}})
	}))
	custody := s.match().SpikeCustody
	if last := custody[len(custody)-1]; last.State != "loose" || *last.At != (match.Point{X: 4, Y: 5, Z: 1}) {
		t.Errorf("the spike is %s at %v", last.State, last.At)
	}
}
