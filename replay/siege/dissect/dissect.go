package dissect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/siege/internal/files"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// Replay is one round, or the rounds of one match.
type Replay struct{ files *files.Set }

// Open reads the header of a round, or those of the rounds in a match's folder,
// which it chooses and orders as package siege does. Close the replay after use.
func Open(path string) (*Replay, error) {
	set, err := files.Open(path, files.Options{Name: path})
	if err != nil {
		return nil, err
	}
	return &Replay{set}, nil
}

// NewReader reads the header of one round. The name is for errors.
func NewReader(in io.ReaderAt, size int64, name string) (*Replay, error) {
	set, err := files.New(in, size, files.Options{Name: name})
	if err != nil {
		return nil, err
	}
	return &Replay{set}, nil
}

// Close closes the files that [Open] opened.
func (r *Replay) Close() error { return r.files.Close() }

// Read reads every round. A damaged one is left out with a warning, unless no other remains.
func (r *Replay) Read(ctx context.Context) (*Match, error) {
	rounds := make([]*Round, len(r.files.Rounds))
	warnings := make([]error, len(rounds))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var inputs pass.Inputs
	for i, recordings := range r.files.Watched(&inputs).Rounds {
		group.Go(func() error {
			decoded, path, err := decode(ctx, recordings)
			if _, damaged := errors.AsType[*rec.Error](err); damaged {
				warnings[i] = err
				return nil
			}
			if err != nil {
				return err
			}
			rounds[i] = newRound(decoded)
			if n := decoded.Counts.Lost; n > 0 {
				warnings[i] = errpath.Prefix(path, fmt.Errorf("%d messages could not be read", n))
			}
			return nil
		})
	}
	err := group.Wait()
	if err := cmp.Or(inputs.Failure(), err); err != nil {
		return nil, err
	}
	m := new(Match)
	for i, document := range rounds {
		switch {
		case document == nil:
			m.Warnings = append(m.Warnings, fmt.Errorf("left out %w", warnings[i]))
			continue
		case warnings[i] != nil:
			m.Warnings = append(m.Warnings, warnings[i])
		}
		m.Rounds = append(m.Rounds, document)
	}
	if len(m.Rounds) == 0 {
		return nil, warnings[0]
	}
	for _, f := range r.files.Skipped {
		if f.Status != files.Stray {
			m.Warnings = append(m.Warnings, fmt.Errorf("left out %s: %w", f.Path, f.Err))
		}
	}
	m.Stats = sum(m.Rounds)
	return m, nil
}

// Header returns the first round's fields that come from its header, and the name
// of who recorded it, which is "" for a spectator. It reads on only if the header
// does not list the recorder. The round has no teams, players, feedback or statistics.
func (r *Replay) Header(ctx context.Context) (header *Round, recorder string) {
	recordings := r.files.Rounds[0]
	h := recordings[0].Header
	if i := slices.IndexFunc(h.Players, func(p rec.Player) bool { return p.ID == h.RecorderID }); i >= 0 {
		return fromHeader(h), h.Players[i].Name
	}
	// What precedes any damage is enough: the roster is at the start.
	if decoded, _, _ := decode(ctx, recordings[:1]); decoded != nil && decoded.Recorder != round.Nobody {
		recorder = decoded.Players[decoded.Recorder].Name
	}
	return fromHeader(h), recorder
}

// decode decodes what the document needs of the best recording of a round, and returns that one's path.
func decode(ctx context.Context, recordings []*files.File) (*round.Round, string, error) {
	// So few blocks are inflated that more workers would cost more than they save.
	options := rec.Options{NoEntities: true, Jobs: 1}
	f := files.Choose(ctx, recordings, options)
	reader, err := f.Reader(options)
	var decoded *round.Round
	if err == nil {
		unused := []names.Hash{rec.Entity, rec.Controller, rec.Marker, rec.Sound, rec.Effect, rec.Decal}
		decoded, err = round.Decode(ctx, reader, round.Options{Skip: unused})
	}
	if err != nil {
		err = errpath.Prefix(f.Path, err)
	}
	return decoded, f.Path, err
}
