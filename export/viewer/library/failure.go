package library

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/valorant"
)

var errEmpty = errors.New("nothing to view")

// failure is an error as it is stored and shown on the site, where it must name no folder.
type failure struct {
	File  string `json:"file"`
	Cause string `json:"cause"`

	// What callers ask of the error.
	UnknownBuild bool   `json:"unknown_build,omitempty"`
	Empty        bool   `json:"empty,omitempty"`
	Saved        string `json:"saved,omitempty"` // as in report.DamageError
}

func failureOf(s batch.Source, err error) *failure {
	file := s.Path
	if len(s.Files) > 0 { // a Siege match's folder may be the user's home
		file = s.Files[0]
	}
	cause := withoutFolders(strings.ReplaceAll(err.Error(), s.Path+": ", ""), file)
	f := &failure{
		File: filepath.Base(file), Cause: strings.TrimPrefix(cause, filepath.Base(file)+": "),
		UnknownBuild: errors.Is(err, valorant.ErrUnknownBuild), Empty: errors.Is(err, errEmpty),
	}
	if damage, ok := errors.AsType[*report.DamageError](err); ok {
		f.Saved = damage.Saved
	}
	return f
}

// withoutFolders takes out of a text each folder that leads to a file, as the text may name the zip that it is in.
func withoutFolders(text, file string) string {
	for {
		dir, _ := filepath.Split(file)
		if len(dir) < 2 || dir == file {
			return text
		}
		text, file = strings.ReplaceAll(text, dir, ""), dir[:len(dir)-1]
	}
}

// recalled is the error that an earlier run had with a source.
type recalled struct {
	path string
	failure
}

func (e recalled) Error() string { return e.path + ": " + e.Cause }

func (e recalled) Unwrap() error {
	switch {
	case e.UnknownBuild:
		return valorant.ErrUnknownBuild
	case e.Empty:
		return errEmpty
	case e.Saved != "":
		return &report.DamageError{Path: e.path, Saved: e.Saved, Err: errors.New(e.Cause)}
	}
	return nil
}
