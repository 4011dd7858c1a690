package schema_test

import (
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/schema"
)

func TestOnlyAGroupThatWasLookedForChangesTheVersion(t *testing.T) {
	s := schema.New()
	s.Record(bitio.Object{GUID: 3, Path: "Health"})
	subject := schema.Subject{Object: 3}
	if label, group := s.Resolve(subject); label != "Health" || group != nil {
		t.Fatalf("without groups: %q, %v", label, group)
	}
	version := s.Version()
	s.Declare(1, "/Script/Game.ArmorComponent", 4)
	if s.Version() != version {
		t.Error("an unrelated group changed the version")
	}
	s.Declare(2, "/Script/Game.HealthComponent", 4)
	if label, _ := s.Resolve(subject); label != "/Script/Game.HealthComponent" || s.Version() == version {
		t.Errorf("with its group: label %q, version %d after %d", label, s.Version(), version)
	}
}
