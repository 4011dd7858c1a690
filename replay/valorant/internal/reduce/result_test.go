package reduce

import (
	"reflect"
	"slices"
	"testing"

	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

func TestResultRefusesWhatACheckpointCannotTell(t *testing.T) {
	s := newScript(noFault).play()
	want := s.match()
	if got := s.feed().Result(); got == nil || !reflect.DeepEqual(got.Teams, want.Teams) ||
		!reflect.DeepEqual(got.Players, want.Players) || got.Winner != want.Winner {
		t.Fatalf("got %+v, want %+v and %+v", got, want.Teams, want.Players)
	}
	for name, isAbsent := range map[string]func(*record.Record) bool{
		"a player who has left":   func(r *record.Record) bool { return r.Actor == uint32(b2) },
		"a player without a pawn": func(r *record.Record) bool { return r.Actor == uint32(b2) && r.Name == "SpawnedCharacter" },
		"no results":              func(r *record.Record) bool { return r.Name == "RoundResults" },
		"no teams":                func(r *record.Record) bool { return r.Name == "241" || r.Name == "TeamComponents" },
	} {
		s := newScript(noFault).play()
		s.records = slices.DeleteFunc(s.records, func(r record.Record) bool { return isAbsent(&r) })
		if m := s.feed().Result(); m != nil {
			t.Errorf("%s: got %+v and %+v", name, m.Teams, m.Players)
		}
	}
	for _, fault := range []*check{firstAgentInHeader, playersInHeader} {
		if m := newScript(fault).play().feed().Result(); m != nil {
			t.Errorf("%s fails, and yet there is %+v", fault.name, m.Players)
		}
	}
}
