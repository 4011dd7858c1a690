package roster

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/valorant/details"
)

// maxBytes limits each file. It holds some 400,000 players.
const maxBytes = 32 << 20

const howToSave = `in Excel, choose Save As and the type "CSV UTF-8 (Comma delimited)"; ` +
	`in LibreOffice, "Text CSV" with the character set "Unicode (UTF-8)"`

// Load reads a file as [Read] does, or the .csv, .tsv and .json files in and below
// a folder, in order of name. A CSV's name for a player beats that of match details,
// and of those the last file's counts. CSV files must agree.
func Load(path string) (*Roster, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, errpath.Reword(path, err)
	}
	files := []string{path}
	if info.IsDir() {
		files, err = filesIn(path)
		if err != nil {
			return nil, err
		}
	}
	r := newRoster()
	for _, file := range files {
		if err := r.load(file); err != nil {
			return nil, errpath.Reword(file, err)
		}
	}
	return r, nil
}

// filesIn passes over hidden files and folders, and the lock files of Excel and LibreOffice.
func filesIn(dir string) (files []string, err error) {
	root := dir + string(filepath.Separator) // which makes WalkDir enter dir if that is a link
	err = filepath.WalkDir(root, func(path string, e fs.DirEntry, err error) error {
		if err != nil {
			return errpath.Reword(path, err)
		}
		hidden := strings.HasPrefix(e.Name(), ".") || strings.HasPrefix(e.Name(), "~$")
		if hidden && e.IsDir() && path != root {
			return fs.SkipDir
		}
		if hidden {
			return nil
		}
		switch strings.ToLower(filepath.Ext(path)) {
		case ".csv", ".tsv", ".json":
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				files = append(files, path)
			}
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: no .csv, .tsv or .json file with names in this folder", dir)
	}
	return files, err
}

func (r *Roster) load(path string) error {
	f, err := os.OpenFile(path, os.O_RDONLY|withoutWaiting, 0) // a pipe is read, but its writer is not awaited
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }() // it was only read
	return r.read(f, path)
}

// Read reads names in UTF-8, or in UTF-16 with a byte order mark. They are either
// match details as package details reads them, or a table with the columns
// player_id, name and optionally team.
//
// A table is separated by commas, semicolons, tabs or bars. Its columns may have any
// order and letter case. Other columns, empty rows and lines above the header are
// passed over. An error names the line.
func Read(in io.Reader) (*Roster, error) {
	r := newRoster()
	if err := r.read(in, ""); err != nil {
		return nil, err
	}
	return r, nil
}

// read adds a file, whose name may be empty.
func (r *Roster) read(in io.Reader, name string) error {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	switch {
	case err != nil:
		return err
	case len(text) > maxBytes:
		return fmt.Errorf("larger than the limit of %d MiB for a file of names", maxBytes>>20)
	case bytes.HasPrefix(text, []byte("PK\x03\x04")), bytes.HasPrefix(text, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("it is a workbook, and not CSV; " + howToSave)
	case !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) && !strings.EqualFold(filepath.Ext(name), ".json"):
		return r.readTable(string(text), name)
	}
	d, err := details.Read(bytes.NewReader(text))
	if err != nil {
		return err
	}
	for id, name := range d.Names {
		l := r.players[fold(id)]
		l.accountName = tidyAccount(name)
		r.players[fold(id)] = l
	}
	for at, name := range d.NamesBySeat() {
		r.seats[seat{d.MatchID, at}] = tidyAccount(name)
	}
	return nil
}

func tidyAccount(name string) string { return strings.Replace(tidy(name), " #", "#", 1) }
