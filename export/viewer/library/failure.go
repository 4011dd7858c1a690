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
	cause := strings.TrimPrefix(err.Error(), s.Path+": ")
	for _, path := range []string{file, s.Path} {
		if dir, _ := filepath.Split(path); len(dir) > 1 {
			cause = strings.ReplaceAll(cause, dir, "")
		}
	}
	f := &failure{
		File: filepath.Base(file), Cause: cause,
		UnknownBuild: errors.Is(err, valorant.ErrUnknownBuild), Empty: errors.Is(err, errEmpty),
	}
	f.Cause = strings.TrimPrefix(f.Cause, f.File+": ")
	if damage, ok := errors.AsType[*report.DamageError](err); ok {
		f.Saved = damage.Saved
	}
	return f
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
