package export_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/export"
	"github.com/debrief-go/debrief/replay/staged"
	"github.com/debrief-go/debrief/replay/table"
)

// stageTables starts an export of tables that each hold one value.
func stageTables(dir string, value uint64, names ...string) (*export.Folder, error) {
	f, err := export.Create(dir, export.Options{Format: export.CSV})
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		tab := &table.Table{Name: name, Columns: []table.Column{{Name: "x", Type: table.Int64}}}
		sink, err := f.Create(tab)
		if err == nil {
			err = feed(sink, tab, [][]table.Cell{{cellOf(table.Int64, value)}}, 1)
		}
		if err != nil {
			f.Abort()
			return nil, err
		}
	}
	return f, f.WriteManifest(map[string]uint64{"value": value})
}

func exportTables(dir string, value uint64, names ...string) error {
	f, err := stageTables(dir, value, names...)
	if err != nil {
		return err
	}
	return f.Commit()
}

// contents maps everything under dir to its text.
func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		var text []byte
		if err == nil && !e.IsDir() {
			text, err = os.ReadFile(filepath.Join(dir, name))
		}
		all[name] = string(text)
		return err
	}))
	delete(all, ".")
	return all
}

func wantNames(t *testing.T, dir string, want ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(contents(t, dir))); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

func staging(t *testing.T, dir string) string {
	t.Helper()
	found, err := filepath.Glob(filepath.Join(dir, ".debrief-*"))
	if err != nil || len(found) != 1 {
		t.Fatalf("staging directories: %q, %v", found, err)
	}
	return found[0]
}

func TestFolderReplacesOnlyItsOwn(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "match.vrf", "replay")
	put(t, dir, "notes.csv", "mine")
	must(t, exportTables(dir, 1, "kills", "stale", "edited"))
	put(t, dir, "edited.csv", "x\n7\n")
	must(t, exportTables(dir, 2, "kills", "rounds"))

	wantNames(t, dir, "edited.csv", "kills.csv", "manifest.json", "match.vrf", "notes.csv", "rounds.csv")
	got := contents(t, dir)
	var manifest struct {
		Value int
		Files []struct{ Name string }
	}
	must(t, json.Unmarshal([]byte(got["manifest.json"]), &manifest))
	if got["kills.csv"] != "x\n2\n" || got["edited.csv"] != "x\n7\n" || manifest.Value != 2 || len(manifest.Files) != 2 {
		t.Errorf("got %q", got)
	}
}

func TestFolderRefusesForeignFiles(t *testing.T) {
	for name, prepare := range map[string]func(dir string){
		"manifest.json": func(dir string) { put(t, dir, "manifest.json", `{"files": []}`) },
		"rounds.csv":    func(dir string) { put(t, dir, "rounds.csv", "mine") },
		"kills.csv":     func(dir string) { put(t, dir, "kills.csv", "x\n9\n") }, // the size is unchanged
		"teams.csv":     func(dir string) { must(t, os.Mkdir(filepath.Join(dir, "teams.csv"), 0o777)) },
	} {
		dir := t.TempDir()
		must(t, exportTables(dir, 1, "kills"))
		prepare(dir)
		before := contents(t, dir)
		err := exportTables(dir, 2, "kills", "rounds", "teams")
		if !errors.Is(err, export.ErrForeignFile) || !strings.Contains(err.Error(), filepath.Join(dir, name)) {
			t.Errorf("%s: got %v", name, err)
		}
		if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestManifestCannotClaimOtherFiles(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "out")
	must(t, os.Mkdir(dir, 0o777))
	put(t, outer, "a.csv", "")
	put(t, dir, "match.vrf", "")
	put(t, dir, "manifest.json", `{"written_by": "debrief", "files": [{"name": "../a.csv"}, {"name": "match.vrf"}]}`)
	must(t, exportTables(dir, 1))
	wantNames(t, outer, "a.csv", "out", "out/manifest.json", "out/match.vrf")
	if err := exportTables(dir, 1, "../a"); err == nil {
		t.Error("a table's name left the folder")
	}
}

func TestFailureLeavesTheEarlierExport(t *testing.T) {
	for name, fail := range map[string]func(f *export.Folder, dir string) error{
		"abort": func(f *export.Folder, _ string) error {
			f.Abort()
			return f.Commit()
		},
		"open sink": func(f *export.Folder, _ string) error {
			_, err := f.Create(everyColumn())
			must(t, err)
			return f.Commit()
		},
		"failed rename": func(f *export.Folder, dir string) error {
			// On Windows this has to wait until the file is flushed and closed.
			must(t, staged.Remove(filepath.Join(staging(t, dir), "teams.csv.new")))
			return f.Commit()
		},
	} {
		dir := t.TempDir()
		must(t, exportTables(dir, 1, "kills", "stale"))
		before := contents(t, dir)
		f, err := stageTables(dir, 2, "kills", "rounds", "teams")
		must(t, err)
		if fail(f, dir) == nil {
			t.Errorf("%s: Commit succeeded", name)
		}
		if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAbortRemovesTheDirectoriesItMade(t *testing.T) {
	dir := t.TempDir()
	f, err := stageTables(filepath.Join(dir, "a", "b"), 1, "kills")
	must(t, err)
	f.Abort()
	wantNames(t, dir)

	put(t, dir, "file", "")
	if _, err := export.Create(filepath.Join(dir, "file"), export.Options{}); err == nil || !strings.Contains(err.Error(), "file: cannot write") {
		t.Errorf("got %v", err)
	}
	wantNames(t, dir, "file")
}

func TestExportRecoversFromOneKilledInCommit(t *testing.T) {
	dir, newer := t.TempDir(), t.TempDir()
	must(t, exportTables(dir, 1, "kills", "stale"))
	must(t, exportTables(newer, 2, "kills"))
	left := filepath.Join(dir, ".debrief-staging-1")
	must(t, os.Mkdir(left, 0o777))
	must(t, os.Rename(filepath.Join(dir, "manifest.json"), filepath.Join(left, "manifest.json.old")))
	must(t, os.Rename(filepath.Join(newer, "manifest.json"), filepath.Join(left, "manifest.json.new")))
	must(t, os.Rename(filepath.Join(newer, "kills.csv"), filepath.Join(dir, "kills.csv")))

	must(t, exportTables(dir, 3, "kills"))
	wantNames(t, dir, "kills.csv", "manifest.json")
}
