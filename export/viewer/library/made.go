package library

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/debrief-go/debrief/replay/staged"
)

// A made file is one that can be made again from the stored matches. Its first line
// is a comment with its recipe, which is a digest of all that it is made from.

// firstLine returns what stands before and after the recipe.
func firstLine(name string) (before, after string) {
	if strings.HasSuffix(name, ".html") {
		return "<!-- debrief library ", " -->\n"
	}
	return "// debrief library ", "\n"
}

// madeFrom returns the recipe of a file, or "" if it is not there. Another's file is an error.
func (f *folder) madeFrom(name string) (string, error) {
	info, err := os.Lstat(f.path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", f.failed(name, err)
	case info.IsDir() || info.Mode()&(fs.ModeSymlink|fs.ModeNamedPipe) != 0:
		return "", f.failed(name, errForeign)
	}
	file, err := os.Open(f.path(name))
	if err != nil {
		return "", f.failed(name, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	before, _ := firstLine(name)
	start, err := io.ReadAll(io.LimitReader(file, int64(len(before)+keyLength)))
	recipe, ours := strings.CutPrefix(string(start), before)
	if err == nil && !ours && !strings.HasPrefix(name, stateDir) { // there, it is ours and damaged
		err = errForeign
	}
	return recipe, f.failed(name, err)
}

// ensure writes a made file, unless it is there and was made by the same recipe.
func (f *folder) ensure(name, recipe string, content func(io.Writer) error) error {
	if old, err := f.madeFrom(name); err != nil || old == recipe {
		return err
	}
	before, after := firstLine(name)
	return f.write(name, func(w io.Writer) error {
		if _, err := io.WriteString(w, before+recipe+after); err != nil {
			return err
		}
		return content(w)
	})
}

// readMade returns what follows the first line.
func (f *folder) readMade(name string) ([]byte, error) {
	text, err := f.read(name)
	_, rest, _ := bytes.Cut(text, []byte("\n"))
	return rest, f.failed(name, err)
}

// sweep removes the made files of a shelf whose keys are not wanted.
func (f *folder) sweep(s shelf, wanted map[string]bool) error {
	keys, err := f.keys(s)
	for _, key := range keys {
		if wanted[key] || err != nil {
			continue
		}
		if _, foreign := f.madeFrom(s.file(key)); foreign == nil {
			err = f.failed(s.file(key), staged.Remove(f.path(s.file(key))))
		}
	}
	return err
}
