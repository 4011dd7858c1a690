package valorant_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/debrief-go/debrief/replay/internal/replaytest"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/replay/valorant"
)

// skipped is what a manifest says was not decoded.
type skipped struct {
	Chunks  int `json:"chunks_not_decoded"`
	Blocks  int `json:"blocks_not_decoded"`
	Records int `json:"records_not_decoded"`
}

func runSkipping(t *testing.T, file []byte, request report.Request) (*report.Report, skipped) {
	t.Helper()
	r, err := valorant.NewReader(bytes.NewReader(file), int64(len(file)), valorant.Options{})
	if err != nil {
		t.Fatal(err)
	}
	rep, err := r.Run(t.Context(), request)
	if rep == nil {
		t.Fatal(err)
	}
	var manifest struct{ Quality skipped }
	text, _ := json.Marshal(rep.Manifest)
	if err := json.Unmarshal(text, &manifest); err != nil {
		t.Fatal(err)
	}
	return rep, manifest.Quality
}

func sampleFile(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("../../examples/replays/sample.vrf")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestOnlyALeanPassSkips(t *testing.T) {
	file := sampleFile(t)
	for _, one := range valorant.Tables() {
		whole, known := map[string]bool{
			"fields": true, "matches": true, "checks": true, "kills": false, "actors": false, "movement": false,
		}[one.Name]
		if !known {
			continue
		}
		request := report.Request{Tables: []*table.Table{one}, Store: replaytest.Discard()}
		rep, n := runSkipping(t, file, request)
		if n != (skipped{}) || one.Kind == table.Match && len(rep.Match.Shots) == 0 {
			t.Errorf("%s without Lean: %+v is skipped, or the match is not whole", one.Name, n)
		}
		request.Lean = true
		rep, n = runSkipping(t, file, request)
		if (n.Blocks == 0) != whole || (n.Records == 0) != whole || n.Chunks > 0 || !rep.Complete {
			t.Errorf("%s: %+v is skipped, and complete is %t", one.Name, n, rep.Complete)
		}
	}
	if rep, n := runSkipping(t, file, report.Request{Match: true, Lean: true}); n.Blocks > 0 ||
		n.Records == 0 || len(rep.Match.Checks) == 0 {
		t.Errorf("the whole match: %+v is skipped", n)
	}
}

func TestALeanMatchHasNoHalfFilledRows(t *testing.T) {
	rep, _ := runSkipping(t, sampleFile(t), report.Request{Rows: []string{"scoreboard"}, Lean: true})
	if m := rep.Match; len(m.Scoreboard) == 0 || len(m.Players) == 0 || m.Kills != nil || m.Checks != nil {
		t.Errorf("%d scores, %d players, %d kills, %d checks", len(m.Scoreboard), len(m.Players), len(m.Kills), len(m.Checks))
	}
}

func TestTheResultComesFromTheLastCheckpoint(t *testing.T) {
	check := func(t *testing.T, file []byte, glances bool) {
		t.Helper()
		got, n := runSkipping(t, file, report.Request{Rows: []string{"teams"}, Lean: true})
		want, _ := runSkipping(t, file, report.Request{Match: true, NoTracks: true})
		if (n.Chunks > 0) != glances || got.Unread != glances {
			t.Errorf("%d chunks are skipped, and Unread is %t", n.Chunks, got.Unread)
		}
		if g, w := got.Match, want.Match; !reflect.DeepEqual(g.Teams, w.Teams) ||
			!reflect.DeepEqual(g.Players, w.Players) || g.Winner != w.Winner || got.Complete != want.Complete {
			t.Errorf("got %+v and %+v, want %+v and %+v", g.Teams, g.Players, w.Teams, w.Players)
		}
	}
	sample := sampleFile(t)
	check(t, sample, true)
	check(t, sample[:len(sample)-100], false)
	for name, glances := range map[string]bool{
		"12.08-ascent": true, "12.10-sage": true, "13.00-cypher": true, "13.01-harbor": true,
		"13.01-viper": false, // its player changes agents
	} {
		t.Run(name, func(t *testing.T) { check(t, replaytest.Read(t, "valorant", name, "replay.vrf"), glances) })
	}
}
