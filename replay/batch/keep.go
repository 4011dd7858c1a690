package batch

import (
	"context"
	"errors"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
)

// This file has the choice among recordings, for a program that keeps matches in a store of its own.

// Recording is the content of a source, whatever its files are called. It can be stored as JSON.
type Recording recording

// Identify hashes the source that has some headers. It returns the source without
// the files that repeat another, which is the one to decode.
func (s Source) Identify(ctx context.Context, info report.Info) (Source, Recording, error) {
	distinct, r, err := s.identify(ctx)
	r.Game, r.MatchID = info.Game, info.MatchID
	return distinct, Recording(r), err
}

// Decode makes a pass over a source, as [replay.Replay.Run] does, and notes in r how complete it is.
func (r *Recording) Decode(
	ctx context.Context, s Source, o replay.Options, request report.Request,
) (*report.Report, error) {
	return s.decode(ctx, o, request, (*recording)(r))
}

// Same reports whether two recordings have the same bytes.
func (r Recording) Same(other Recording) bool { return recording(r).same(recording(other)) }

// ErrLacksRounds says that a Siege recording has more than a stored one, but not all of its rounds.
var ErrLacksRounds = errors.New("it lacks a round of the stored match")

// Replaces reports whether r is to take the place of a stored recording of its
// match. Both must have been decoded. The error is nil or [ErrLacksRounds].
func (r Recording) Replaces(stored Recording) (bool, error) {
	found, old := recording(r), recording(stored)
	switch {
	case found.same(old): // only the decoder tells the two apart
		return found.Complete || found.compareExtent(old) >= 0, nil
	case found.hasRoundsOf(old):
		return found.beats(old), nil
	case found.beats(old) || !includes(old.Extent.Rounds, found.Extent.Rounds):
		return false, ErrLacksRounds
	}
	return false, nil
}
