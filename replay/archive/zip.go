package archive

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/debrief-go/debrief/replay/internal/filekind"
)

// The limits. All are checked from the zip's directory, before anything is
// unpacked. Replays are compressed already, so zipping hardly shrinks them.
const (
	maxDirectory = 4 << 20 // bytes
	maxEntries   = 5000    // of a zip that has replays
	maxEntrySize = 1 << 30
	freeSize     = 16 << 20 // all replays may take this much,
	maxGrowth    = 20       // and this many times the zip's size
)

var errNoEntry = fmt.Errorf("%w as a replay in its zip archive", fs.ErrNotExist)

// zipFile is a zip's directory, and the open file that it is of.
type zipFile struct {
	in      *source
	info    fs.FileInfo          // of the file when the directory was read
	entries map[string]*zip.File // those that List gives, by their cleaned names
	names   []string             // those names, in order
}

// recent has directories that were just read. A zip is opened anew for each of its
// entries, and reading the directory each time would take the square of their number.
var recent sync.Pool

// openZip returns the caller's own zipFile, to be put into recent after use.
func (at place) openZip() (*zipFile, error) {
	f, err := at.open()
	if err != nil {
		return nil, err
	}
	z, _ := recent.Get().(*zipFile)
	if z != nil && unchanged(z.info, at.info) {
		z.in.File = f
		return z, nil
	}
	z, err = readZip(f)
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	z.info = at.info
	return z, nil
}

func unchanged(then, now fs.FileInfo) bool {
	return then.Size() == now.Size() && then.ModTime().Equal(now.ModTime()) && os.SameFile(then, now)
}

func readZip(f File) (*zipFile, error) {
	in := &source{File: f, left: maxDirectory}
	r, err := zip.NewReader(in, f.Size())
	_, unreadable := errors.AsType[*fs.PathError](err)
	switch {
	case errors.Is(err, ErrLimit), unreadable:
		return nil, err
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // names are cleaned below
		return nil, fmt.Errorf("the zip archive is cut short or corrupt: %w", err)
	}
	in.lifted = true
	z := &zipFile{in: in, entries: map[string]*zip.File{}}
	var total uint64
	for i, e := range r.File {
		name := cleanName(e.Name)
		if !e.Mode().IsRegular() || !listed(name) {
			continue
		}
		for z.entries[name] != nil { // a zip can hold one name twice
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(name, path.Ext(name)), i+1, path.Ext(name))
		}
		z.entries[name] = e
		if !IsReplayName(name) {
			continue
		}
		total += e.UncompressedSize64
		switch allowed := freeSize + maxGrowth*uint64(f.Size()); {
		case len(r.File) > maxEntries:
			return nil, overLimit("it has %d entries, and the limit is %d", len(r.File), maxEntries)
		case e.UncompressedSize64 > maxEntrySize:
			return nil, overLimit("%.200s has %d bytes, and the limit is %d", name, e.UncompressedSize64, maxEntrySize)
		case total > allowed:
			return nil, overLimit("its replays unpack to more than %d bytes, the limit for a zip of its size", allowed)
		}
	}
	z.names = slices.Sorted(maps.Keys(z.entries))
	return z, nil
}

func overLimit(format string, args ...any) error {
	return fmt.Errorf("the zip archive is %w: %s; unpack it first", ErrLimit, fmt.Sprintf(format, args...))
}

// source is the file that package zip reads. It bounds what reading the directory can cost.
type source struct {
	File
	left   int
	lifted bool
}

func (r *source) ReadAt(b []byte, offset int64) (int, error) {
	if !r.lifted {
		r.left -= len(b)
		if r.left < 0 {
			return 0, overLimit("its list of entries takes more than %d MiB", maxDirectory>>20)
		}
	}
	return r.File.ReadAt(b, offset)
}

// cleanName returns a relative path with slashes that no system reads as leading
// out of the zip. Windows drops the dots and spaces at the end of each part, and
// some of its programs write backslashes.
func cleanName(name string) string {
	if !utf8.ValidString(name) { // the format's own code page, in which every byte is a different character
		name, _ = charmap.CodePage437.NewDecoder().String(name)
	}
	var parts []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '/' || r == '\\' }) {
		part = strings.Map(func(r rune) rune {
			if r == ':' || unicode.IsControl(r) {
				return '_'
			}
			return r
		}, strings.TrimRight(part, ". "))
		if part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, "/")
}

// IsReplayName reports whether a file is named as a replay of either game. Other
// games also name theirs .replay.
func IsReplayName(name string) bool { return filekind.HasExtension(name, ".vrf", ".rec", ".replay") }

// listed leaves out what macOS puts beside each file.
func listed(name string) bool {
	wanted := IsReplayName(name) || filekind.IsArchiveName(name)
	return wanted && !strings.HasPrefix(path.Base(name), "._")
}

// below returns the names of an entry or of those in a folder, which "" stands for all of.
func (z *zipFile) below(name string) []string {
	if name == "" {
		return z.names
	}
	if z.entries[name] != nil {
		return []string{name}
	}
	first, _ := slices.BinarySearch(z.names, name+"/")
	end := first
	for end < len(z.names) && strings.HasPrefix(z.names[end], name+"/") {
		end++
	}
	return z.names[first:end]
}

// open returns an entry, which then owns the zip's file.
func (z *zipFile) open(name string) (*entry, error) {
	const encrypted = 1 // among the flags
	e := z.entries[name]
	switch {
	case e == nil:
		return nil, errNoEntry
	case !IsReplayName(name):
		return nil, errors.New("it is an archive inside an archive; unpack the outer one first")
	case e.Flags&encrypted != 0:
		return nil, errors.New("the zip archive has a password; unpack it first")
	case e.Method != zip.Store && e.Method != zip.Deflate:
		return nil, fmt.Errorf("the zip archive uses compression method %d, and not deflate; unpack it first", e.Method)
	}
	return openEntry(z.in.File, e)
}
