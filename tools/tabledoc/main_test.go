package main

import (
	"os"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/replay"
)

func TestPageIsCurrent(t *testing.T) {
	committed, err := os.ReadFile("../../" + pagePath)
	if err != nil || string(committed) != page() {
		t.Errorf("%s is stale or unreadable (%v): run `go run ./tools/tabledoc` from the root", pagePath, err)
	}
}

func TestEveryTableAndColumnIsDescribed(t *testing.T) {
	seen := map[string]bool{}
	for _, s := range sections() {
		for _, tab := range s.tables {
			if tab.Doc == "" || seen[tab.Name] {
				t.Errorf("table %s has no description, or shares its name and so its folder in a dataset", tab.Name)
			}
			seen[tab.Name] = true
			for _, c := range tab.Columns {
				if c.Doc == "" {
					t.Errorf("%s.%s has no description", tab.Name, c.Name)
				}
			}
		}
	}
}

func TestEveryCheckIsDescribed(t *testing.T) {
	want, err := checksPage(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	committed, err := os.ReadFile("../../" + checksPath)
	if err != nil || string(committed) != want {
		t.Errorf("%s is stale or unreadable (%v): run `go run ./tools/tabledoc` from the root", checksPath, err)
	}
	checks := 0
	for _, sample := range []string{"sample.vrf", "siege-sample"} {
		r, err := replay.Open("../../examples/replays/"+sample, replay.Options{})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = r.Close() })
		m, err := r.Match(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		checks += len(m.Checks)
		for _, c := range m.Checks {
			if !strings.Contains(want, "\n| `"+c.Check+"` |") {
				t.Errorf("the check %s has no comment above its declaration", c.Check)
			}
		}
	}
	if listed := strings.Count(want, "\n| `"); listed != checks {
		t.Errorf("the page lists %d checks, and the two games have %d", listed, checks)
	}
}
