package batch

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/internal/filekind"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// groupRounds sorts Siege rounds by match. dir is their folder, if they are all of
// its rounds. The files without a readable header come first, as failures.
func groupRounds(dir string, files []string) []finding {
	var failed, matches []finding
	byID, byStem := map[string]int{}, map[string]int{}
	for _, path := range files {
		id, size, err := roundID(path)
		if err != nil {
			failed = append(failed, finding{Source{Path: path}, errpath.Reword(path, err)})
			continue
		}
		if _, known := byID[id]; !known || id == "" {
			byID[id] = len(matches)
			matches = append(matches, finding{Source: Source{Path: path, whole: dir != ""}})
		}
		byStem[stem(path)] = byID[id]
		m := &matches[byID[id]]
		m.Files = append(m.Files, path)
		m.Size += size
	}
	// A failure leaves incomplete the match that it is named like, or the only one.
	for _, f := range failed {
		if i, alike := byStem[stem(f.Path)]; alike || len(matches) == 1 {
			matches[i].unread = append(matches[i].unread, f.Path)
		}
	}
	if len(matches) == 1 && dir != "" && len(files) > 1 {
		matches[0].Path = dir
	}
	return append(failed, matches...)
}

// stem returns a round's path without the ending that numbers it, such as -R01.rec.
func stem(path string) string {
	if i := strings.LastIndex(filepath.Base(path), "-R"); i >= 0 {
		return filepath.Join(filepath.Dir(path), filepath.Base(path)[:i])
	}
	return path
}

func roundID(path string) (id string, size int64, err error) {
	file, err := archive.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer func() { _ = file.Close() }() // it was only read
	r, err := rec.NewReader(file, file.Size(), rec.Options{})
	if err != nil {
		return "", 0, err
	}
	return r.Header.MatchID, file.Size(), nil
}

// roundsBeside finds the matches of some rounds in dir, with all their rounds there.
func (f *finder) roundsBeside(dir string, paths []string) {
	beside, err := filesIn(dir)
	if err != nil {
		f.fail(dir, err)
		return
	}
	var files []string
	named := map[string]bool{}
	for _, path := range paths {
		files = append(files, filepath.Clean(path))
		named[filepath.Clean(path)] = true
	}
	for _, path := range beside {
		if filekind.HasExtension(path, ".rec") && !ignored(filepath.Base(path)) {
			files = append(files, path)
		}
	}
	slices.Sort(files)
	for _, found := range groupRounds(dir, slices.Compact(files)) {
		if slices.ContainsFunc(append(found.allFiles(), found.Path), func(path string) bool { return named[path] }) {
			f.send(found.Source, found.err)
		}
	}
}

// filesIn returns the files directly in a folder, which may be in a zip.
func filesIn(dir string) ([]string, error) {
	paths, err := archive.List(dir)
	if !errors.Is(err, archive.ErrNotZip) {
		return slices.DeleteFunc(paths, func(path string) bool { return filepath.Dir(path) != dir }), err
	}
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if !e.IsDir() {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths, err
}
