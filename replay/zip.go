package replay

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/internal/filekind"
	"github.com/debrief-go/debrief/replay/internal/othergame"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// ErrManyMatches says that a zip, which was opened as one match, holds several.
var ErrManyMatches = errors.New("it holds several matches")

// openZipped opens the one match among the entries of a zip, or of a folder in one.
func openZipped(path string, entries []string, o Options) (*Replay, error) {
	var rounds, others []string
	for _, entry := range slices.DeleteFunc(entries, othergame.Owns) {
		switch {
		case !archive.IsReplayName(entry):
			return openFile(entry, o) // which says to unpack it
		case filekind.HasExtension(entry, ".rec"):
			rounds = append(rounds, entry)
		default:
			others = append(others, entry)
		}
	}
	switch {
	case len(rounds)+len(others) == 0:
		return nil, fmt.Errorf("%s: %w: it is a zip archive without one", path, ErrNotReplay)
	case len(others) == 1 && len(rounds) == 0:
		return openFile(others[0], o)
	case len(rounds) == 1 && rounds[0] == filepath.Clean(path): // one round, and no others are missed
		return openFile(rounds[0], o)
	case len(others) > 0:
		return nil, fmt.Errorf("%s: %w; name one, such as %s", path, ErrManyMatches, others[0])
	case !ofOneMatch(rounds, o):
		one := filepath.Dir(rounds[0])
		if one == filepath.Clean(path) {
			one = rounds[0]
		}
		return nil, fmt.Errorf("%s: %w; name one, such as %s", path, ErrManyMatches, one)
	}
	o.Name = path
	return OpenRounds(rounds, o)
}

// ofOneMatch passes over a round without a readable header, which the match reports.
func ofOneMatch(rounds []string, o Options) bool {
	ids := map[string]bool{}
	for _, round := range rounds {
		f, err := archive.Open(round)
		if err != nil {
			continue
		}
		if r, err := rec.NewReader(f, f.Size(), rec.Options{Limits: o.Limits.Siege}); err == nil {
			ids[r.Header.MatchID] = true
		}
		_ = f.Close() // it was only read
		if len(ids) > 1 {
			return false
		}
	}
	return true
}
