package main

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
)

func TestAKilledRunLeavesALibraryThatTheNextMends(t *testing.T) {
	view := func(dir string) []string {
		return []string{"view", sample, fixture.Siege(), "--names", "none", "--library", dir}
	}
	site := func(dir string) map[string]string {
		files := contents(t, dir)
		maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasPrefix(name, "_library") })
		return files
	}
	killed, whole := t.TempDir(), t.TempDir()
	for _, sign := range []string{"_library/matches/*", "matches/*", "maps/*"} {
		run := program(t, view(killed)...)
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		ended := make(chan error, 1)
		go func() { ended <- run.Wait() }()
		for len(ended) == 0 {
			if found, _ := filepath.Glob(filepath.Join(killed, sign)); len(found) > 0 {
				_ = run.Process.Kill() // it may just have ended
			}
			time.Sleep(time.Millisecond)
		}
		files := site(killed)
		for name, text := range files {
			if filepath.Ext(name) != "" && !strings.HasSuffix(text, "</html>\n") && !strings.HasSuffix(text, "\");\n") {
				t.Errorf("killed at %s: %s is not whole", sign, name)
			}
		}
		if files["index.html"] == "" {
			t.Errorf("killed at %s: there is no index", sign)
		}
	}
	for _, dir := range []string{killed, whole} {
		if said, err := program(t, view(dir)...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, said)
		}
	}
	if got, want := site(killed), site(whole); !maps.Equal(got, want) || len(want) < 10 {
		t.Errorf("the site differs from that of one run:\n%s\n%s", names(got), names(want))
	}
}
