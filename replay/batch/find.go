package batch

import (
	"errors"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/internal/filekind"
	"github.com/debrief-go/debrief/replay/internal/othergame"
)

// Find yields the recordings in paths, in an order that depends on names alone.
//
// A folder is searched to any depth, through links too, for .vrf and .rec files
// and VALORANT's .replay files, in any letter case. So is a .zip. A file that is named
// in paths is taken whatever it is called. Siege rounds that share a folder and a match
// id are one Source. Copies of a match are each yielded.
//
// What cannot be read is yielded as a Source with only its Path, and an error
// that names it; the search goes on. So is a link that leads nowhere, as it may
// stand for a folder. Find holds the names of the folders that it is in, and
// nothing of those that it has left.
func Find(paths ...string) iter.Seq2[Source, error] { return find(paths, false) }

// FindWhole is [Find], but a Siege round that is named brings the other rounds of
// its match that are in its folder.
func FindWhole(paths ...string) iter.Seq2[Source, error] { return find(paths, true) }

func find(paths []string, siblings bool) iter.Seq2[Source, error] {
	return func(yield func(Source, error) bool) {
		f := finder{yield: yield}
		var folders []string
		rounds := map[string][]string{}
		for _, path := range paths {
			info, err := archive.Stat(path)
			var entries []string
			if err == nil {
				entries, err = archive.List(path)
			}
			switch {
			case err != nil && !errors.Is(err, archive.ErrNotZip):
				f.fail(path, err)
			case info.IsDir():
				f.folder(path, info)
			case err == nil && !slices.Contains(entries, filepath.Clean(path)):
				f.zipped(entries)
			case filekind.HasExtension(path, ".rec"):
				dir := filepath.Dir(path)
				if rounds[dir] == nil {
					folders = append(folders, dir)
				}
				rounds[dir] = append(rounds[dir], path)
			default:
				f.file(path)
			}
		}
		for _, dir := range folders {
			slices.Sort(rounds[dir])
			named := slices.Compact(rounds[dir])
			if siblings {
				f.roundsBeside(dir, named)
			} else {
				f.sendAll(groupRounds("", named))
			}
		}
	}
}

// Packed returns the archives that [Find] passes over in the folders among paths,
// although they may hold replays: those of another kind than zip, and zips of archives.
func Packed(paths ...string) (archives []string) {
	f := finder{onlyPacked: true, yield: func(s Source, err error) bool {
		if err == nil { // Find reports the others
			archives = append(archives, s.Path)
		}
		return true
	}}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			f.folder(path, info)
		}
	}
	return archives
}

// needsUnpacking reports whether a file is an archive in which no replay can be seen,
// but may be: one of another kind than zip, or a zip that has only other archives.
func needsUnpacking(path string) bool {
	if !filekind.IsArchiveName(path) {
		return false
	}
	entries, err := archive.List(path)
	if !errors.Is(err, archive.ErrNotZip) {
		return len(entries) > 0 && !slices.ContainsFunc(entries, archive.IsReplayName)
	}
	f, err := archive.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // it was only read
	return archive.Kind(f) != ""
}

var errDangling = errors.New("a link to something that is not there")

type finder struct {
	yield   func(Source, error) bool
	stopped bool
	inside  []fs.FileInfo // the folders being searched, which a link may lead back to

	onlyPacked bool // it looks for what [Packed] returns, and not for replays
}

func (f *finder) send(s Source, err error) {
	f.stopped = f.stopped || !f.yield(s, err)
}

// finding is what Find yields.
type finding struct {
	Source
	err error
}

func (f *finder) sendAll(all []finding) {
	for _, one := range all {
		f.send(one.Source, one.err)
	}
}

func (f *finder) fail(path string, err error) { f.send(Source{Path: path}, errpath.Reword(path, err)) }

// ignored reports whether a name is that of a dataset's own state, of what macOS
// puts beside each file on a foreign disk, or of what Windows keeps on each drive.
func ignored(name string) bool {
	return name == stateDir || strings.HasPrefix(name, "._") ||
		strings.EqualFold(name, "$RECYCLE.BIN") || name == "System Volume Information"
}

func (f *finder) folder(dir string, info fs.FileInfo) {
	same := func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }
	if f.stopped || slices.ContainsFunc(f.inside, same) {
		return
	}
	f.inside = append(f.inside, info)
	defer func() { f.inside = f.inside[:len(f.inside)-1] }()

	entries, err := os.ReadDir(dir)
	if err != nil {
		f.fail(dir, err)
	}
	var rounds []string
	for _, entry := range entries {
		if f.stopped {
			return
		}
		if ignored(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		var target fs.FileInfo // of anything but a plain file
		var err error
		if !entry.Type().IsRegular() {
			target, err = os.Stat(path)
		}
		switch {
		case target != nil && target.IsDir():
			f.folder(path, target)
		case f.onlyPacked:
			if needsUnpacking(path) {
				f.send(Source{Path: path}, nil)
			}
		case filekind.HasExtension(path, ".vrf", ".replay") && !othergame.Owns(path):
			f.file(path)
		case filekind.HasExtension(path, ".zip"):
			f.zipInFolder(path)
		case filekind.HasExtension(path, ".rec"):
			rounds = append(rounds, path)
		case errors.Is(err, fs.ErrNotExist) && entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0:
			f.fail(path, errDangling) // Windows' junctions are irregular
		case err != nil:
			f.fail(path, err)
		}
	}
	if !f.stopped {
		f.sendAll(groupRounds(dir, rounds))
	}
}

// zipInFolder passes over a file that is no zip, and a zip without replays.
func (f *finder) zipInFolder(path string) {
	entries, err := archive.List(path)
	switch {
	case err != nil && !errors.Is(err, archive.ErrNotZip):
		f.fail(path, err)
	case slices.ContainsFunc(entries, archive.IsReplayName):
		f.zipped(entries)
	}
}

// zipped finds the recordings among the entries of a zip.
func (f *finder) zipped(entries []string) {
	rounds := map[string][]string{}
	for _, path := range entries {
		switch {
		case f.stopped:
			return
		case filekind.HasExtension(path, ".rec"):
			rounds[filepath.Dir(path)] = append(rounds[filepath.Dir(path)], path)
		case !othergame.Owns(path):
			f.file(path)
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(rounds)) {
		if !f.stopped {
			f.sendAll(groupRounds(dir, rounds[dir]))
		}
	}
}

func (f *finder) file(path string) {
	file, err := archive.Open(path)
	if err != nil {
		f.fail(path, err)
		return
	}
	_ = file.Close() // only its size is needed
	f.send(Source{Path: path, Files: []string{path}, Size: file.Size()}, nil)
}
