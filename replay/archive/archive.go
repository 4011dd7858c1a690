// Package archive reads replays inside .zip files, which is how matches are
// usually shared.
//
// A path goes on through a zip as through a folder, as in
// scrims.zip/Match-1/R01.rec. [List] gives such paths, and [Open] and [Stat] take
// them as well as ordinary ones. An entry's name only ever becomes part of such a
// path: no file is created or looked up by it.
package archive

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The errors that a caller may want to tell apart. No error of this package names
// the path that it was given, other than as an [fs.PathError].
var (
	ErrNotZip     = errors.New("neither a zip archive nor in one")
	ErrNotRegular = errors.New("not a regular file")
	ErrLimit      = errors.New("over a limit")
)

// File is an open file, or an entry of a zip. Goroutines may read it at once.
type File interface {
	io.ReaderAt
	io.Closer
	Size() int64
}

type plainFile struct {
	*os.File
	size int64
}

func (f plainFile) Size() int64 { return f.size }

// Open opens a regular file, or an entry that [List] gives. Reading past an entry's
// first 64 KiB unpacks it to a temporary file and verifies its checksum.
func Open(path string) (File, error) {
	at, err := locate(path)
	if err != nil {
		return nil, err
	}
	if at.inner == "" {
		return at.open()
	}
	z, err := at.openZip()
	if err != nil {
		return nil, err
	}
	defer recent.Put(z)
	e, err := z.open(at.inner)
	if err != nil {
		return nil, errors.Join(err, z.in.Close())
	}
	return e, nil
}

// Stat describes the file on disk that holds path, which for a path into a zip is the zip.
func Stat(path string) (fs.FileInfo, error) {
	at, err := locate(path)
	return at.info, err
}

// List returns, in order, the paths of the replays in a zip, or at or below a path
// into one. Those are the entries named .vrf, .rec or .replay in any letter case,
// and archives, which may hide more. Any other path gives [ErrNotZip].
func List(path string) ([]string, error) {
	at, err := locate(path)
	if err != nil {
		return nil, err
	}
	if !at.isZip() {
		return nil, ErrNotZip
	}
	z, err := at.openZip()
	if err != nil {
		return nil, err
	}
	defer recent.Put(z)
	defer func() { _ = z.in.Close() }() // it was only read
	var paths []string
	for _, name := range z.below(at.inner) {
		paths = append(paths, filepath.Join(at.file, filepath.FromSlash(name)))
	}
	if paths == nil && at.inner != "" {
		return nil, errNoEntry
	}
	return paths, nil
}

// place is a path, split where it leaves the disk.
type place struct {
	file  string
	info  fs.FileInfo // of file
	inner string      // within the zip, with slashes; empty for the file itself
}

func locate(path string) (place, error) {
	info, missing := os.Stat(path)
	if missing == nil {
		return place{file: path, info: info}, nil
	}
	path = filepath.Clean(path)
	for file := path; file != filepath.Dir(file); file = filepath.Dir(file) {
		info, err := os.Stat(file)
		if err != nil {
			continue
		}
		at := place{file, info, strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(path, file)), "/")}
		if at.isZip() {
			return at, nil
		}
		break
	}
	return place{}, missing
}

func (at place) open() (File, error) {
	if !at.info.Mode().IsRegular() { // opening a pipe would wait for its writer
		return nil, ErrNotRegular
	}
	f, err := os.Open(at.file)
	if err != nil {
		return nil, err
	}
	return plainFile{f, at.info.Size()}, nil
}

// isZip is false for a file that cannot be read, which whoever opens it will report.
func (at place) isZip() bool {
	f, err := at.open()
	if err != nil {
		return false
	}
	defer func() { _ = f.Close() }() // it was only read
	return Kind(f) == "zip"
}

// Kind returns the kind of archive that a file starts as, such as "zip" or "RAR",
// or "" if it is none.
func Kind(in io.ReaderAt) string {
	const tarMagicAt = 257
	head := make([]byte, tarMagicAt+len("ustar"))
	n, _ := in.ReadAt(head, 0) // a short file is no failure
	for _, k := range []struct {
		at          int
		magic, kind string
	}{
		{0, "PK\x03\x04", "zip"}, {0, "PK\x05\x06", "zip"}, {0, "PK\x07\x08", "split zip"},
		{0, "Rar!\x1a\x07", "RAR"}, {0, "7z\xbc\xaf\x27\x1c", "7z"}, {0, "\x1f\x8b", "gzip"},
		{0, "\xfd7zXZ\x00", "xz"}, {0, "BZh", "bzip2"}, {tarMagicAt, "ustar", "tar"},
	} {
		if bytes.HasPrefix(head[min(k.at, n):n], []byte(k.magic)) {
			return k.kind
		}
	}
	return ""
}
