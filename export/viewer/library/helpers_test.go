package library

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/replay/roster"
)

const (
	valorantSample = "../../../examples/replays/sample.vrf"
	siegeSample    = "../../../examples/replays/siege-sample"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func write(t testing.TB, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, data, 0o666))
	return path
}

// copyRounds puts some rounds of the Siege sample into dir.
func copyRounds(t testing.TB, dir string, numbers ...int) string {
	t.Helper()
	for _, n := range numbers {
		name := fmt.Sprintf("siege-sample-R%02d.rec", n)
		write(t, dir, name, read(t, siegeSample, name))
	}
	return dir
}

func namesOf(t testing.TB, csv string) *roster.Roster {
	t.Helper()
	names, err := roster.Read(strings.NewReader("player_id,name,team\n" + csv))
	must(t, err)
	return names
}

// update runs Update and checks its counts, of which want has those that are not 0.
func update(t testing.TB, want, dir string, o Options, paths ...string) Summary {
	t.Helper()
	s, err := Update(t.Context(), dir, paths, o)
	must(t, err)
	var got []string
	for i, n := range []int{s.Added, s.Updated, s.Unchanged, s.Filtered, len(s.Failed), len(s.Empty), s.Matches} {
		if n > 0 {
			label := []string{"added", "updated", "unchanged", "filtered", "failed", "empty", "kept"}[i]
			got = append(got, fmt.Sprint(n, " ", label))
		}
	}
	if strings.Join(got, ", ") != want {
		t.Fatalf("got %q, want %q; failed: %v", got, want, s.Failed)
	}
	return s
}

// snapshot has each file under a folder, by its name with slashes.
type snapshot map[string]fs.FileInfo

func snap(t testing.TB, dir string) snapshot {
	t.Helper()
	s := snapshot{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			s[name], err = os.Stat(filepath.Join(dir, name))
		}
		return err
	}))
	return s
}

var anyKey = regexp.MustCompile(`[0-9a-f]{16}`)

// expectWritten checks which files are new or were written again, with * for their keys.
func (s snapshot) expectWritten(t testing.TB, dir string, want ...string) {
	t.Helper()
	var got []string
	for name, now := range snap(t, dir) {
		if old := s[name]; old == nil || !old.ModTime().Equal(now.ModTime()) {
			got = append(got, anyKey.ReplaceAllString(name, "*"))
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("written: %q, want %q", got, want)
	}
}

// expectSameSite compares all that two libraries show.
func expectSameSite(t testing.TB, a, b string) {
	t.Helper()
	all := snap(t, a)
	maps.Copy(all, snap(t, b))
	for name := range all {
		if !strings.HasPrefix(name, stateDir) && !bytes.Equal(read(t, a, name), read(t, b, name)) {
			t.Errorf("%s differs", name)
		}
	}
}

// unpacked returns a file's text, and after it all that is packed in it.
func unpacked(t testing.TB, path ...string) string {
	t.Helper()
	data := read(t, path...)
	var packs [][]byte
	if at := bytes.Index(data, []byte("\x1f\x8b\x08")); at >= 0 {
		packs = append(packs, data[at:])
	}
	if at := bytes.Index(data, []byte("H4sI")); at >= 0 {
		pack, err := base64.StdEncoding.DecodeString(string(data[at : at+bytes.IndexAny(data[at:], `"<`)]))
		must(t, err)
		packs = append(packs, pack)
	}
	for _, pack := range packs {
		in, err := gzip.NewReader(bytes.NewReader(pack))
		must(t, err)
		text, err := io.ReadAll(in)
		must(t, err)
		data = append(data, text...)
	}
	return string(data)
}

// only returns the one match of a library, and its key.
func only(t testing.TB, dir string) (*stored, string) {
	t.Helper()
	f := &folder{dir: dir}
	keys, err := f.keys(storedMatches)
	if err != nil || len(keys) != 1 {
		t.Fatalf("matches %q, %v", keys, err)
	}
	s, err := f.open(keys[0], true)
	must(t, err)
	return s, keys[0]
}
