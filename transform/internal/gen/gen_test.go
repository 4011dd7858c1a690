package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const moduleDir = "../.."

func loadBuilds(t *testing.T) []build {
	builds, err := load(moduleDir)
	if err != nil {
		t.Fatal(err)
	}
	return builds
}

// readOutside reads a file that is not part of the module.
func readOutside(t *testing.T, path string) string {
	data, err := os.ReadFile(filepath.Join(moduleDir, path))
	if os.IsNotExist(err) {
		t.Skipf("%s is absent", path)
	} else if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestCodeIsCurrent(t *testing.T) {
	want, err := code(loadBuilds(t))
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(moduleDir, codeFile)); !bytes.Equal(got, want) {
		t.Errorf("%s is out of date: run go generate ./transform", codeFile)
	}
}

func TestManualIsCurrent(t *testing.T) {
	if readOutside(t, manualFile) != manual(loadBuilds(t)) {
		t.Errorf("%s is out of date: run go generate ./transform", manualFile)
	}
}

func TestVectorsAreAsClaimed(t *testing.T) {
	origins := map[string][]string{}
	for line := range strings.Lines(readOutside(t, "../../shared/fixtures/transform/vectors.tsv")) {
		f := strings.Split(line, "\t")
		origins[f[0]] = append(origins[f[0]], f[6])
	}
	for _, b := range loadBuilds(t) {
		count, kinds := len(origins[b.Name]), slices.Compact(slices.Sorted(slices.Values(origins[b.Name])))
		if v := b.Verified; v.Vectors != count || !slices.Equal(v.VectorOrigins, kinds) {
			t.Errorf("%s claims %d vectors from %v, but has %d from %v", b.Name, v.Vectors, v.VectorOrigins, count, kinds)
		}
	}
}
