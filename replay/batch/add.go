package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// job is the work on one source.
type job struct {
	Result
	before, now sighting
	distinct    Source // without the files that repeat another; zero until they are hashed
	last        bool   // it has waited for all others
	notes       []failure
}

var (
	errWait  = errors.New("the job waits for all others")
	errAgain = errors.New("the match needs other tables than it seemed to")
)

// add brings the dataset up to date with one source, and fills in its result.
func (r *run) add(ctx context.Context, j *job) error {
	if !j.last {
		fits, err := r.admit(ctx, j)
		if err != nil {
			return err
		}
		if !fits {
			j.Outcome = Filtered
			return r.remember(j)
		}
	}
	j.Outcome, j.MatchID = Unchanged, j.now.MatchID
	if len(r.plans[j.now.Game].tables) > 0 {
		if j.now.SHA256 != j.before.SHA256 {
			j.Outcome = Duplicate
		}
		err := errAgain
		for errors.Is(err, errAgain) {
			err = r.write(ctx, j)
		}
		if err != nil {
			return err
		}
	}
	j.Damage = j.now.Damage
	return r.remember(j)
}

// remember stores what is new about a job's source.
func (r *run) remember(j *job) error {
	now, before := j.now, j.before
	nothingLearnt := now.Extent == before.Extent && now.Lineup == before.Lineup
	if now.Stamp == before.Stamp && now.is(before.product) && nothingLearnt {
		return nil
	}
	return r.dataset.store(sightingFile(now.Path), now)
}

// admit looks at a source as far as it takes to tell whether it passes the filter.
func (r *run) admit(ctx context.Context, j *job) (bool, error) {
	if r.Filter.asksHeader() {
		info, err := j.Source.Info(ctx, r.Replay)
		if err != nil || !r.Filter.FitsHeader(info) {
			return false, err
		}
	}
	if err := r.look(ctx, j); err != nil {
		return false, err
	}
	r.recallLineup(j)
	return r.fitsTeam(ctx, j)
}

// look finds out what a source holds, from the last run if its files are unchanged.
func (r *run) look(ctx context.Context, j *job) error {
	stamp, err := j.Source.Stamp()
	if err != nil {
		return err
	}
	path := absolute(j.Source.Files[0])
	j.before = load[sighting](r.dataset, sightingFile(path))
	j.now = j.before
	if stamp != j.before.Stamp || j.before.Recipe != r.plans[j.before.Game].recipe {
		j.now = sighting{Path: path, Stamp: stamp}
		j.distinct, j.now.recording, err = j.Source.identify(ctx)
		if err != nil {
			return err
		}
		info, err := j.distinct.Info(ctx, r.Replay)
		if err != nil {
			return err
		}
		j.now.Game, j.now.MatchID, j.now.Recipe = info.Game, info.MatchID, r.plans[info.Game].recipe
	}
	r.notePresent(j.now.recording)
	return nil
}

// write decodes a source into the dataset, if it has anything to add. A new
// recording is decoded in any case, to measure it and to report its damage.
func (r *run) write(ctx context.Context, j *job) error {
	e := r.dataset.entryOf(j.now.recording)
	if j.now.Extent == nil && e.is(j.now.product) && e.Complete {
		j.now.product = e.product
	}
	var tables []string
	switch {
	case j.now.Extent != nil:
		d := r.decide(e, j)
		if d.wait && !j.last {
			return errWait
		}
		if len(d.tables) == 0 {
			r.explain(j, e, d)
			return nil
		}
		tables = d.tables
	case e.is(j.now.product):
		tables = r.lacking(e)
	default:
		tables = r.replacement(e, j).tables
	}

	files := &staging{dataset: r.dataset, files: map[string]*stagedFile{}}
	defer files.discard()
	if err := r.decode(ctx, j, tables, files); err != nil {
		return err
	}
	return r.dataset.locked(func() error {
		if err := r.adopt(ctx, j.now.recording); err != nil {
			return err
		}
		return r.publish(j, files)
	})
}

// decode stages some tables of a job's source.
func (r *run) decode(ctx context.Context, j *job, tables []string, files *staging) (err error) {
	if j.distinct.Files == nil {
		j.distinct, _, err = j.Source.identify(ctx)
		if err != nil {
			return err
		}
	}
	store := stagingStore{files, r.encoder, j.now.recording}
	request := report.Request{
		Tables: tablesNamed(j.now.Game, tables), Store: table.WithMatchID(store, j.now.MatchID), Rate: r.Rate,
	}
	request.Amend = func(m *match.Match) { r.setLineup(j, lineupOf(m)) }
	rep, err := j.distinct.decode(ctx, r.Replay, request, &j.now.recording)
	switch {
	case files.err != nil:
		return files.err
	case rep != nil && j.now.Cut && r.Salvage:
		j.now.Damage = cause(j.Source.Path, err)
	case err != nil:
		return err
	case rep.Verdict == report.Fail:
		j.now.Damage = cmp.Or(strings.Join(rep.Warnings, "; "), "part of it could not be read")
	default:
		j.Warnings = rep.Warnings
	}
	// The rows must be those of the content that was hashed.
	if stamp, err := j.Source.Stamp(); err != nil || stamp != j.now.Stamp {
		return cmp.Or(err, fmt.Errorf("%s: it changed while it was being read", j.Source.Path))
	}
	return files.flush() // before the lock is taken
}

// publish moves a job's staged tables into the dataset, as far as they belong
// there. The caller holds the lock.
func (r *run) publish(j *job, files *staging) error {
	old := r.dataset.entryOf(j.now.recording)
	d := r.decide(old, j)
	switch {
	case d.wait && !j.last:
		return errWait
	case !includes(slices.Collect(maps.Keys(files.files)), d.tables):
		return errAgain
	case len(d.tables) == 0:
		r.explain(j, old, d)
		return nil
	}

	next := old
	if d.replace {
		next = entry{product: j.now.product, Columns: r.plans[j.now.Game].columns, Extension: r.encoder.Extension()}
	}
	if next.is(j.now.product) { // raw tables alone gave it no lineup
		next.Lineup = cmp.Or(j.now.Lineup, next.Lineup)
	}
	next.Tables = union(next.Tables, d.tables)
	next.Sizes, next.Filled = cloned(next.Sizes), cloned(next.Filled)
	var moves []move
	for _, table := range d.tables {
		next.Sizes[table] = files.files[table].size
		delete(next.Filled, table)
		if !next.is(j.now.product) {
			next.Filled[table] = j.now.product
		}
	}
	for _, table := range old.Tables {
		if old.Extension != next.Extension || !slices.Contains(next.Tables, table) {
			moves = append(moves, move{To: next.tableFile(table, old.Extension)})
		}
	}
	lost := r.dataset.missing(old, old.Tables)
	if err := files.commit(moves, d.tables, next.entryFile(), &next); err != nil {
		return err
	}
	j.Outcome = Written
	r.explain(j, next, d)
	lost = slices.DeleteFunc(lost, func(table string) bool { return !slices.Contains(d.tables, table) })
	r.note(j, next, lost, "missing or damaged in the dataset, and written again")
	return nil
}

// cloned is maps.Clone, but never nil.
func cloned[K comparable, V any](m map[K]V) map[K]V { return maps.Collect(maps.All(m)) }

// explain says where a job's match is not simply its best recording.
func (r *run) explain(j *job, e entry, d decision) {
	if d.refusal != "" {
		text := "not used: " + d.refusal
		j.Warnings = append(j.Warnings, text)
		j.notes = append(j.notes, failure{Path: absolute(j.Source.Path), Cause: text})
	}
	var filled []string
	for _, table := range e.Tables {
		if e.Filled[table].same(j.now.recording) {
			filled = append(filled, table)
		}
	}
	r.note(j, e, filled, "written from a less complete recording than the match's other tables")
}

// note says something of a match's tables, in a warning and in the report.
func (r *run) note(j *job, e entry, tables []string, text string) {
	if len(tables) > 0 {
		j.Warnings = append(j.Warnings, strings.Join(tables, ", ")+": "+text)
	}
	for _, table := range tables {
		path := absolute(r.dataset.path(e.tableFile(table, e.Extension)))
		j.notes = append(j.notes, failure{Path: path, Cause: text + ": " + absolute(j.Source.Path), Salvaged: true})
	}
}
