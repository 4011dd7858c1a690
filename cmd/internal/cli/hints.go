package cli

import (
	"errors"
	"fmt"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/replay/siege"
	"github.com/debrief-go/debrief/replay/valorant"
)

// advised adds to a library's error the command or flag that helps. Main does so
// for the error that ends a command.
func (a *app) advised(err error) error {
	switch {
	case errors.Is(err, valorant.ErrUnknownBuild) && a.buildsErr != nil:
		return fmt.Errorf("%w; the builds that `debrief solve` recovered cannot be read: %w", err, a.buildsErr)
	case errors.Is(err, replay.ErrManyMatches):
		return fmt.Errorf("%w; `debrief list` shows them all", err)
	case errors.Is(err, valorant.ErrUnknownBuild) && !a.solvesOnTheWay:
		return fmt.Errorf("%w; `debrief solve` can recover it from this file", err)
	case errors.Is(err, roster.ErrNoHeader):
		return fmt.Errorf("%w; `debrief list --players --csv` writes one", err)
	case errors.Is(err, replay.ErrNeedsCheckpoints):
		return fmt.Errorf("%w (--checkpoints)", err)
	case errors.Is(err, replay.ErrNotReplay) && errors.Is(err, siege.ErrNoRounds):
		return fmt.Errorf("%w; name one file, or give many to `debrief batch`", err)
	}
	return err
}

// offerSalvage says of damage what --salvage would do, in a command that has that flag.
func offerSalvage(err error) error {
	if damage, ok := errors.AsType[*report.DamageError](err); ok {
		return fmt.Errorf("%w; --salvage would save %s", damage, damage.Saved)
	}
	return err
}

// hinted gives both kinds of advice, for one bad replay among many.
func (a *app) hinted(err error) error { return a.advised(offerSalvage(err)) }
