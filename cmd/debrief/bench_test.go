package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/cli"
)

// BenchmarkCommand runs the commands on the sample, or on the replay that
// DEBRIEF_BENCH names.
func BenchmarkCommand(b *testing.B) {
	path, out := cmp.Or(os.Getenv("DEBRIEF_BENCH"), sample), b.TempDir()
	for _, c := range []struct {
		name string
		args []string
	}{
		{"validate", []string{"validate", path}},
		{"stats", []string{"stats", path}},
		{"kills", []string{"export", path, "--out", out, "--tables", "kills,rounds,scoreboard"}},
		{"view", []string{"view", path, "--out", filepath.Join(b.TempDir(), "match.html")}},
		{"raw", []string{"export", path, "--out", out, "--tables", "raw"}},
		{"all", []string{"export", path, "--out", out}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if status := cli.Main(b.Context(), "", c.args, io.Discard, io.Discard); status != 0 {
					b.Fatalf("%q: status %d", c.args, status)
				}
			}
		})
	}
}
