package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
)

// sighting is what a source held when it was last read. It spares the next run from
// reading files whose sizes and times are unchanged. Its key is a hash of their place.
type sighting struct {
	Stamp     string          `json:"stamp"` // of the files and the program
	Info      report.Info     `json:"info"`
	Recording batch.Recording `json:"recording"` // zero until it is hashed; it has an Extent once it is decoded
	Lineup    lineup          `json:"lineup"`
	Failure   *failure        `json:"failure,omitempty"`
	Knowledge string          `json:"knowledge,omitempty"` // under which it failed
}

// job is the work on one source.
type job struct {
	batch.Result
	seen     sighting
	distinct batch.Source // without the files that repeat another; zero until they are hashed
}

// addAll adds the recordings under paths, and stores the list of those that fail.
func (r *run) addAll(ctx context.Context, paths []string) error {
	for range batch.FindWhole(paths...) { //nolint:errcheck // this only counts; the second search reports
		if err := ctx.Err(); err != nil {
			return err
		}
		r.summary.Replays++
	}
	var failed []*job
	done := 0
	for source, err := range batch.FindWhole(paths...) {
		r.Progress(Reading, done, r.summary.Replays)
		j := &job{Result: batch.Result{Source: source, Err: err}}
		if err == nil {
			j.Err = r.visit(ctx, j)
		}
		if ctx.Err() != nil || isFatal(j.Err) {
			return cmp.Or(ctx.Err(), j.Err)
		}
		if j.Err != nil {
			failed = append(failed, j)
		}
		done++
	}
	r.summary.Replays = done // files may have come or gone meanwhile
	return r.report(failed)
}

// report comes last, as a cut copy is no failure once the library has its match from a better one.
func (r *run) report(failed []*job) error {
	list := []*failure{}
	for _, j := range failed {
		if j.seen.Recording.Extent != nil {
			if better, err := r.wanted(j.seen.Recording); !better && err == nil {
				r.summary.Unchanged++
				continue
			}
		}
		list = append(list, failureOf(j.Source, j.Err))
		if errors.Is(j.Err, errEmpty) {
			r.summary.Empty = append(r.summary.Empty, j.Result)
		} else {
			r.summary.Failed = append(r.summary.Failed, j.Result)
		}
	}
	return r.folder.save(failuresFile, list)
}

// visit adds a source with what is remembered of it, and then remembers more.
func (r *run) visit(ctx context.Context, j *job) error {
	stamp, err := j.Source.Stamp()
	if err != nil {
		return err
	}
	place, err := filepath.Abs(j.Source.Path)
	if err != nil {
		return err
	}
	file := sightings.file(keyOf(place))
	stamp = digest(stamp, r.Version)
	if r.folder.load(file, &j.seen) != nil || j.seen.Stamp != stamp {
		j.seen = sighting{Stamp: stamp}
		j.seen.Info, err = j.Source.Info(ctx, r.Replay)
		if err != nil {
			return err
		}
	}
	err = r.add(ctx, j)
	if ctx.Err() != nil || isFatal(err) {
		return err
	}
	if saveErr := r.folder.save(file, j.seen); isFatal(saveErr) { // a date that JSON cannot hold is only not saved
		return saveErr
	}
	return err
}

// add does no more with a source than it takes to know that the library has no use for it.
func (r *run) add(ctx context.Context, j *job) error {
	if !r.Filter.FitsHeader(j.seen.Info) {
		r.summary.Filtered++
		return nil
	}
	if j.seen.Recording.SHA256 == "" {
		if err := j.identify(ctx); err != nil {
			return err
		}
	}
	old, err := r.folder.open(matchKey(j.seen.Recording), false)
	current := err == nil && old.head.Recording.Same(j.seen.Recording) && old.head.Version == r.Version
	switch {
	case isFatal(err) && !errors.Is(err, fs.ErrNotExist):
		return err
	case current && !r.needsMending(old.head):
		r.summary.Unchanged++
		return nil
	case j.seen.Failure != nil && j.seen.Knowledge == r.knowledge():
		return recalled{j.Source.Path, *j.seen.Failure}
	case j.seen.Failure == nil && j.seen.Recording.Extent != nil:
		if useful, err := r.admit(j); !useful {
			return err
		}
	}
	s, err := r.decode(ctx, j)
	if err != nil {
		return err
	}
	if useful, err := r.admit(j); !useful {
		return err
	}
	if err := r.folder.write(storedMatches.file(matchKey(s.head.Recording)), s.write); err != nil {
		return r.fail(j, fmt.Errorf("%s: cannot be kept: %w", j.Source.Path, err))
	}
	if old == nil {
		r.summary.Added++
	} else {
		r.summary.Updated++
	}
	if j.Damage != "" || len(j.Warnings) > 0 {
		j.Outcome, j.MatchID = batch.Written, j.seen.Info.MatchID
		r.summary.Warned = append(r.summary.Warned, j.Result)
	}
	return nil
}

func (j *job) identify(ctx context.Context) error {
	distinct, recording, err := j.Source.Identify(ctx, j.seen.Info)
	if err == nil {
		j.distinct, j.seen.Recording = distinct, recording
	}
	return err
}

// admit reports whether a source that has been decoded is to be stored. If not, it counts it or says why.
func (r *run) admit(j *job) (bool, error) {
	if !r.Filter.FitsTeam(r.name(j.seen.Lineup.match())) {
		r.summary.Filtered++
		return false, nil
	}
	better, err := r.wanted(j.seen.Recording)
	if err != nil {
		return false, fmt.Errorf("%s: %w, which stays as it is; put all rounds in one folder", j.Source.Path, err)
	}
	if !better {
		r.summary.Unchanged++
	}
	return better, nil
}

// wanted reports whether the library lacks a decoded recording's match, or has a lesser one.
func (r *run) wanted(found batch.Recording) (bool, error) {
	old, _ := r.folder.open(matchKey(found), false) // one whose head is damaged is as good as none
	if old == nil {
		return true, nil
	}
	return found.Replaces(old.head.Recording)
}

// needsMending reports whether a stored match is about to be read whole, and is damaged after
// its head. Testing every match would make each run take long.
func (r *run) needsMending(h head) bool {
	key := matchKey(h.Recording)
	stale := slices.ContainsFunc(r.entryOf(key, h).files(), func(f matchFile) bool {
		recipe, _ := r.folder.madeFrom(f.name) // publish reports an error
		return recipe != f.recipe
	})
	return stale && r.folder.verify(key) != nil
}

// knowledge is a digest of what, besides the program, can make a replay readable that was not.
func (r *run) knowledge() string { return digest(r.Salvage, r.Replay.Builds, r.Replay.Limits) }

// fail remembers an error, unless it is the system's and so may pass.
func (r *run) fail(j *job, err error) error {
	if _, passing := errors.AsType[syscall.Errno](err); !passing {
		j.seen.Failure, j.seen.Knowledge = failureOf(j.Source, err), r.knowledge()
	}
	return err
}

// decode returns a source's match as it is to be stored.
func (r *run) decode(ctx context.Context, j *job) (*stored, error) {
	if j.distinct.Files == nil {
		if err := j.identify(ctx); err != nil {
			return nil, err
		}
	}
	s, options := &stored{}, r.Replay
	options.Names = nil
	request := report.Request{Match: true, NoTracks: true, EachTrack: func(t match.Track) error {
		s.tracks.Add(j.seen.Info.Game, t)
		return nil
	}}
	j.seen.Failure = nil
	rep, damage := j.seen.Recording.Decode(ctx, j.distinct, options, request)
	if damage != nil && (rep == nil || !r.Salvage) {
		return nil, r.fail(j, damage)
	}
	m := rep.Match
	if len(m.Rounds) == 0 {
		empty := fmt.Errorf("%s: %w: %s", j.Source.Path, errEmpty, cmp.Or(m.NoAnalytics, "the replay has no round"))
		return nil, r.fail(j, cmp.Or(damage, empty))
	}
	m.Sounds, m.Ammo = nil, nil
	j.seen.Lineup = lineup{m.ID, slices.Clone(m.Teams), slices.Clone(m.Players)}
	s.match = m
	s.head = head{
		Recording: j.seen.Recording, Version: r.Version,
		MapID: cmp.Or(m.MapID, m.Map), StartedAt: j.seen.Info.StartedAt, Lineup: j.seen.Lineup,
	}
	if damage == nil && rep.Verdict == report.Fail { // as for a Siege match with a bad round
		damage = errors.New(cmp.Or(strings.Join(rep.Warnings, "; "), "part of it could not be read"))
	} else {
		j.Warnings = rep.Warnings
	}
	if damage != nil {
		s.head.Damage = failureOf(j.Source, damage)
		j.Damage = s.head.Damage.Cause
	}
	return s, nil
}
