package reduce

import (
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/internal/replaytest"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// replayCaptured sends a payload from a real full match, under the declarations
// that came with it.
func replayCaptured(t *testing.T, s *stage, id string, actor, object ref) {
	t.Helper()
	file := replaytest.Read(t, "values", "vectors.jsonl")
	for line := range strings.Lines(string(file)) {
		var v struct {
			ID, Kind, Group, Hex string
			Handle               uint32
			BitCount             int `json:"bit_count"`
			Declared             map[string]map[int][2]any
		}
		if err := json.Unmarshal([]byte(line), &v); err != nil {
			t.Fatal(err)
		}
		if v.ID != id {
			continue
		}
		for path, declared := range v.Declared {
			s.slots[path] = make([]decode.Slot, 256)
			for handle, slot := range declared {
				s.slots[path][handle].Name = slot[0].(string)
			}
			s.schema = s.schema.With(decode.Group{Path: path, Slots: s.slots[path]})
		}
		raw, err := hex.DecodeString(v.Hex)
		if err != nil {
			t.Fatal(err)
		}
		if bits := bitio.NewReader(raw, v.BitCount); v.Kind == "rpc" {
			s.invoke(v.Group, actor, v.Handle, bits)
		} else {
			s.property(v.Group, actor, object, v.Handle, bits)
		}
		return
	}
	t.Fatalf("no payload %s", id)
}

func TestCapturedPayloads(t *testing.T) {
	s := newScript(noFault)
	s.setUp()
	s.name(272, "RedTeam", 0)
	s.name(274, "BlueTeam", 0)
	s.records = slices.DeleteFunc(s.records, func(rec record.Record) bool { return rec.Name == "TeamEconomy" })
	s.startRound(1000, 0, 500)
	s.phase(2000, playPhase)
	for _, id := range []string{"team-economy/0", "team-economy/1", "round-results/13.02", "round-results/13.01-defuse"} {
		replayCaptured(t, s.stage, id, gameState, 0)
	}
	replayCaptured(t, s.stage, "round-infos/1", r1+info, 0)
	replayCaptured(t, s.stage, "combat/round-shell", r1+info, r1+report)
	replayCaptured(t, s.stage, "combat/one-hit", r1+info, r1+report)
	replayCaptured(t, s.stage, "damage/13.10-point", 5000, 0)
	m := s.match()

	wantRows(t, m.Rounds, "Winner WinnerSide Reason", "Blue defense elimination")
	wantRows(t, m.Teams, "Score", "0", "2")
	wantRows(t, m.TeamEconomy, "BuyingPower", "4350", "4150")
	wantRows(t, m.Economy[:1], "CreditsEnd LoadoutValue", "2000 200")
	wantRows(t, m.Duels, "Round OtherID DamageDealt HitsDealt BodyHits Killed", "1 00000000-0000-5000-8000-000000000001 9.0068359375 1 1 false")
	wantRows(t, m.Damage, "Damage Dealt Region Lethal", "120 150 - false")
	wantRows(t, []match.Check{checkRow(m, reportRegionsAddUp), checkRow(m, takenIsLifeLost)}, "Passed", "true", "true")
}
