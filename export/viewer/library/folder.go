package library

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/debrief-go/debrief/replay/staged"
)

// format is the version of what is in stateDir. It rises when an earlier program would misread that.
const format = 1

const (
	indexFile   = "index.html"
	overlayFile = "overlay.html"

	stateDir     = "_library"
	formatFile   = stateDir + "/format.json"
	lockFile     = stateDir + "/lock"          // the system frees it if its run is killed
	stagingDir   = stateDir + "/staging"       // files that are being written
	failuresFile = stateDir + "/failures.json" // of the last search
	settingsFile = stateDir + "/settings.json"
)

// shelf is a folder with a file for each key.
type shelf struct{ dir, extension string }

var (
	storedMatches = shelf{stateDir + "/matches", ".json.gz"}
	sightings     = shelf{stateDir + "/sources", ".json"}
	summaries     = shelf{stateDir + "/summaries", ".bin"}
	walks         = shelf{stateDir + "/walks", ".bin"}
	pages         = shelf{"matches", ".html"}
	rounds        = shelf{"rounds", ".js"}
	grounds       = shelf{"maps", ".js"}
	reports       = shelf{"reports", ".js"}
)

func (s shelf) file(key string) string { return s.dir + "/" + key + s.extension }

const keyLength = 16

// digest returns a key that stands for some values, which must hold no pointers.
func digest(values ...any) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%#v", values))
	return hex.EncodeToString(sum[:keyLength/2])
}

// keyOf is like digest for names that must never change, as they are those of stored files and of links.
func keyOf(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:keyLength/2])
}

// folder is one run's sole access to a library's files. Names have slashes.
type folder struct {
	dir  string
	lock *flock.Flock
}

// folderError is a failure of the library's folder and not of a match, so it ends the run.
type folderError struct{ error }

func (e folderError) Unwrap() error { return e.error }

func isFatal(err error) bool {
	_, fatal := errors.AsType[folderError](err)
	return fatal
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// failed names the file once, and leaves out the system call.
func (f *folder) failed(name string, err error) error {
	if err == nil {
		return nil
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return folderError{fmt.Errorf("%s: %w", f.path(name), err)}
}

var errForeign = errors.New("a library needs this name, and debrief did not write what has it; " +
	"move that away, or choose another folder")

// openFolder changes nothing in a folder that it refuses.
func openFolder(ctx context.Context, dir string, waiting func()) (*folder, error) {
	f := &folder{dir: dir}
	if err := f.failed("", os.MkdirAll(dir, 0o777)); err != nil {
		return nil, err
	}
	_, formatErr := f.checkFormat()
	_, indexErr := f.madeFrom(indexFile)
	_, overlayErr := f.madeFrom(overlayFile)
	if err := cmp.Or(formatErr, indexErr, overlayErr); err != nil {
		return nil, err
	}
	if err := f.failed(stateDir, os.MkdirAll(f.path(stateDir), 0o777)); err != nil {
		return nil, err
	}
	f.lock = flock.New(f.path(lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	locked, err := f.lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = f.lock.TryLockContext(ctx, 100*time.Millisecond)
	}
	if err != nil {
		return nil, cmp.Or(ctx.Err(), f.failed(lockFile, err))
	}
	if err := f.begin(); err != nil {
		return nil, errors.Join(err, f.close())
	}
	return f, nil
}

// begin clears what a run that was killed has left, and gives a new library its format.
func (f *folder) begin() error {
	exists, err := f.checkFormat() // again, as another run may have come first
	if err != nil {
		return err
	}
	left, _ := os.ReadDir(f.path(stagingDir)) // what stays there does no harm
	for _, e := range left {
		if strings.HasSuffix(e.Name(), stagedSuffix) {
			_ = os.Remove(f.path(path.Join(stagingDir, e.Name())))
		}
	}
	if exists {
		return nil
	}
	return f.save(formatFile, formatRecord{format})
}

func (f *folder) close() error { return f.failed(lockFile, f.lock.Close()) }

type formatRecord struct {
	Format int `json:"format"`
}

// checkFormat reports whether there is a library already. One that cannot be used is an error.
func (f *folder) checkFormat() (exists bool, err error) {
	entries, err := os.ReadDir(f.path(stateDir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, f.failed(stateDir, err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { // these come before the format
		return e.Name() == path.Base(lockFile) || e.Name() == path.Base(stagingDir)
	})
	if len(entries) == 0 {
		return false, f.checkNoPages()
	}
	var found formatRecord
	err = f.load(formatFile, &found)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if keys, _ := f.keys(storedMatches); len(keys) > 0 { // so it is ours, and has lost the file
			return false, nil
		}
		return false, f.failed(stateDir, errForeign)
	case found.Format < 1:
		err = fmt.Errorf("%w; if it is damaged, delete it", cmp.Or(err, errors.New("it names no format")))
	case found.Format > format:
		const text = "the library has format %d, and this debrief reads only %d; use a newer debrief"
		err = fmt.Errorf(text, found.Format, format)
	}
	return true, f.failed(formatFile, err)
}

// checkNoPages refuses a site that was copied without stateDir. A new library would remove its
// pages, which may be all that is left of their matches.
func (f *folder) checkNoPages() error {
	keys, err := f.keys(pages)
	for _, key := range keys {
		if _, foreign := f.madeFrom(pages.file(key)); foreign == nil {
			const text = "missing, and this site was made from it; put it back, or move %q away to start anew"
			return f.failed(stateDir, fmt.Errorf(text, pages.dir))
		}
	}
	return err
}

const stagedSuffix = ".staged"

// write makes a file appear whole. An error of content's own is returned as it is.
func (f *folder) write(name string, content func(io.Writer) error) error {
	err := cmp.Or(os.MkdirAll(f.path(stagingDir), 0o777), os.MkdirAll(f.path(path.Dir(name)), 0o777))
	if err != nil {
		return f.failed(path.Dir(name), err)
	}
	file, err := staged.Create(f.path(path.Join(stagingDir, rand.Text()+stagedSuffix)), f.path(name))
	if err != nil {
		return f.failed(name, err)
	}
	defer file.Discard()
	w := bufio.NewWriterSize(file, 64<<10) // remembers its first error
	err = content(w)
	if err := cmp.Or(f.failed(name, w.Flush()), err); err != nil {
		return err
	}
	return f.failed(name, file.Publish())
}

// read returns a small file.
func (f *folder) read(name string) ([]byte, error) {
	const limit = 64 << 20
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, limit))
}

func (f *folder) load(name string, v any) error {
	text, err := f.read(name)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, v)
}

// save stores v as JSON, unless the file has that already.
func (f *folder) save(name string, v any) error {
	text, err := json.Marshal(v)
	if err != nil {
		return err
	}
	text = append(text, '\n')
	if old, _ := f.read(name); bytes.Equal(old, text) {
		return nil
	}
	return f.write(name, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// keys returns those of a shelf's files, in order. Files with other names are not the library's.
func (f *folder) keys(s shelf) ([]string, error) {
	entries, err := os.ReadDir(f.path(s.dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, f.failed(s.dir, err)
	}
	var keys []string
	for _, e := range entries {
		key, fits := strings.CutSuffix(e.Name(), s.extension)
		if fits && len(key) == keyLength && strings.Trim(key, "0123456789abcdef") == "" {
			keys = append(keys, key)
		}
	}
	return keys, nil
}
