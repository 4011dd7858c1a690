// Package library keeps matches of both games as a static site, which works from
// disk and on any web host. [Update] writes:
//
//	index.html          the matches, their players and the scouting report
//	overlay.html        the rounds of several matches, played together
//	matches/KEY.html    a match's page, which also works alone
//	rounds/KEY.js       what the overlay draws of a match
//	maps/KEY.js         a map's ground, from all matches on it
//	reports/KEY.js      what the scouting report has of a map
//	_library/           what Update remembers, and no page needs
//
// A KEY is 16 hexadecimal digits of the hash of a match's or a map's id. No file
// has a path of the machine, other than the name of a replay that is damaged.
//
// The matches in _library/matches are the library; all else is made from them,
// with no need of the replays. Each made file starts with a line that says that
// it is ours, and has a digest of all that it was made from. So a file is written
// again only if that changes, and there is no list of files to fall out of step.
// Files appear whole, and before those that lead to them, so a run may be killed at
// any moment. Runs take turns, given a file system with working locks.
package library

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"github.com/debrief-go/debrief/export/viewer/internal/web"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/roster"
)

// Options are the settings of [Update]. The zero value is the default.
type Options struct {
	// Replay says how replays are read. Its Names, TradeWindow and KAST apply to
	// all matches of the library, also to those whose replay is gone, unless
	// an earlier run has chosen others.
	Replay replay.Options
	// Chosen says which of those three are a choice, and not just the default.
	Chosen Chosen
	// Filter picks the matches to add. Others that the library has stay.
	Filter batch.Filter
	// Salvage adds what precedes the damage in a replay, which otherwise fails.
	Salvage bool
	// Version names the program. Under another version, the replays that are
	// found are read again, and all pages are written again.
	Version string
	// Progress, if set, is told how many of a stage's items are done, from 0 on.
	Progress func(stage Stage, done, total int)
}

// Stage is a part of the work of [Update].
type Stage string

// The stages.
const (
	Waiting Stage = "waiting for another run" // only if there is one; it has no items
	Reading Stage = "reading replays"
	Writing Stage = "writing pages"
)

// Summary says what a run did.
type Summary struct {
	Matches int // that the library now has

	// Replays were found. Each is counted once below, or is among Failed or Empty.
	Replays   int
	Added     int // its match is new
	Updated   int // it took the place of a lesser or damaged recording, or of what another version read
	Unchanged int // the library has its match, from it or from one that is as good
	Filtered  int

	// Failed are the replays, and the library's own files, that could not be read.
	// The index lists them until the next run that searches for replays.
	Failed []batch.Result
	// Empty are the replays that have no round to show, such as a deathmatch.
	Empty []batch.Result
	// Warned are those that were added or updated with Damage or Warnings.
	Warned []batch.Result
}

// Index returns the path of the page with which the library in dir opens.
func Index(dir string) string { return filepath.Join(dir, indexFile) }

// Update adds to the library in dir the recordings that [batch.FindWhole] yields for
// paths, and brings its pages up to date. It makes dir if need be. Without paths
// it does only the latter.
//
// A replay that fails is reported, and the run goes on. An error means that the run
// itself could not: dir cannot be written, holds another's file of a name that the
// library needs or a library of a newer format, or ctx ended.
func Update(ctx context.Context, dir string, paths []string, o Options) (Summary, error) {
	if o.Progress == nil {
		o.Progress = func(Stage, int, int) {}
	}
	f, err := openFolder(ctx, dir, func() { o.Progress(Waiting, 0, 0) })
	if err != nil {
		return Summary{}, err
	}
	r := &run{Options: o, folder: f}
	err = r.update(ctx, paths)
	return r.summary, errors.Join(err, f.close())
}

// run is one call of Update.
type run struct {
	Options
	folder     *folder
	program    string // a digest of the version and the pages' scripts
	keptNames  *roster.Roster
	statistics stats.Options
	summary    Summary
}

func (r *run) update(ctx context.Context, paths []string) error {
	scripts, err := web.Digest()
	if err := cmp.Or(err, r.settle()); err != nil {
		return err
	}
	r.program = digest(r.Version, scripts)
	if len(paths) == 0 {
		return r.publish(ctx)
	}
	if recipe, _ := r.folder.madeFrom(indexFile); recipe == "" { // so that a first run that is cut leaves a site
		if err := r.publish(ctx); err != nil {
			return err
		}
		r.summary = Summary{}
	}
	if err := r.addAll(ctx, paths); err != nil {
		return err
	}
	return r.publish(ctx)
}
