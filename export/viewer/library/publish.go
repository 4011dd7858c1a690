package library

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/debrief-go/debrief/export/viewer/internal/index"
	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/export/viewer/internal/web"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// entry is all that a run holds of each match. Everything else is read one match at a time.
type entry struct {
	key, mapKey string
	game        match.Game
	mapID       string
	startedAt   time.Time
	damage      *failure
	walked      string // the recipe of what names and statistics do not change
	shown       string // and of the rest
}

// publish brings the made files up to date with the stored matches.
func (r *run) publish(ctx context.Context) error {
	before := r.summary
	err := r.publishAll(ctx)
	if err == nil || isFatal(err) || ctx.Err() != nil {
		return err
	}
	// One of the files from which the index and the maps are made is damaged, so all are made again.
	if err := cmp.Or(r.folder.sweep(summaries, nil), r.folder.sweep(walks, nil)); err != nil {
		return err
	}
	r.summary = before
	return r.publishAll(ctx)
}

func (r *run) publishAll(ctx context.Context) error {
	keys, err := r.folder.keys(storedMatches)
	if err != nil {
		return err
	}
	var entries []entry
	var failures []failure
	_ = r.folder.load(failuresFile, &failures) // without it, there are none to list
	wanted := map[string]bool{}
	for done, key := range keys {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.Progress(Writing, done, len(keys))
		wanted[key] = true // the page of a damaged match may be all that is left of it
		e, err := r.publishMatch(key)
		if isFatal(err) {
			return err
		}
		if err != nil {
			source := batch.Source{Path: r.folder.path(storedMatches.file(key))}
			r.summary.Failed = append(r.summary.Failed, batch.Result{Source: source, Err: err})
			failures = append(failures, *failureOf(source, err))
			continue
		}
		entries, wanted[e.mapKey] = append(entries, e), true
	}
	r.summary.Matches = len(entries)
	slices.SortStableFunc(entries, func(a, b entry) int { return b.startedAt.Compare(a.startedAt) })
	if err := r.publishMaps(ctx, entries); err != nil {
		return err
	}
	if err := r.publishIndex(entries, failures); err != nil {
		return err
	}
	for _, s := range []shelf{pages, rounds, grounds, reports, summaries, walks} {
		err = cmp.Or(err, r.folder.sweep(s, wanted))
	}
	return err
}

func (r *run) entryOf(key string, h head) entry {
	e := entry{
		key: key, mapKey: h.mapKey(), game: h.Recording.Game, mapID: h.MapID, startedAt: h.StartedAt, damage: h.Damage,
		walked: digest(r.program, h.Version, h.Recording.SHA256, h.Recording.Unread),
	}
	named := r.name(h.Lineup.match())
	var names []string
	for _, t := range named.Teams {
		names = append(names, t.Name)
	}
	for _, p := range named.Players {
		names = append(names, p.Name)
	}
	e.shown = digest(e.walked, names, r.statistics)
	return e
}

// matchFile is a made file of one match.
type matchFile struct {
	name, recipe string
	write        func(io.Writer, index.Match) error
}

// files has the summary first, as it alone needs more of the match than its scene.
func (e entry) files() []matchFile {
	return []matchFile{
		{summaries.file(e.key), e.shown, writeSummary}, {walks.file(e.key), e.walked, writeWalks},
		{rounds.file(e.key), e.shown, writeRounds}, {pages.file(e.key), e.shown, writePage},
	}
}

// publishMatch makes a match's own files. It reads the whole match only if one of them is out of date.
func (r *run) publishMatch(key string) (entry, error) {
	s, err := r.folder.open(key, false)
	if err != nil {
		return entry{}, err
	}
	e := r.entryOf(key, s.head)
	var m index.Match
	show := sync.OnceValue(func() error {
		s, err := r.folder.open(key, true)
		if err == nil {
			m = r.show(s, e)
		}
		return err
	})
	for _, file := range e.files() {
		err := r.folder.ensure(file.name, file.recipe, func(w io.Writer) error {
			if err := show(); err != nil {
				return err
			}
			return file.write(w, m)
		})
		if err != nil {
			return entry{}, err
		}
		m.Match = nil // it is large, and only the first file needs it
	}
	return e, nil
}

// show gives a stored match the run's names and statistics, and its scene.
func (r *run) show(s *stored, e entry) index.Match {
	stats.Compute(r.name(s.match), r.statistics)
	m := index.Match{Key: e.key, MapKey: e.mapKey, Match: s.match, Scene: scene.New(s.match, s.tracks)}
	m.Scene.MapKey = e.mapKey
	return m
}

func writePage(w io.Writer, m index.Match) error { return web.Member.Write(w, web.JSON(m.Scene)) }

func writeRounds(w io.Writer, m index.Match) error {
	return web.WriteData(w, rounds.dir+"/"+m.Key, web.JSON(m.Scene.ForOverlay()))
}

func writeSummary(w io.Writer, m index.Match) error {
	summary, err := index.Summarize(m)
	if err != nil {
		return err
	}
	_, err = w.Write(summary)
	return err
}

func writeWalks(w io.Writer, m index.Match) error {
	packed := gzip.NewWriter(w)
	return cmp.Or(json.NewEncoder(packed).Encode(m.Scene.Walks()), packed.Close())
}

func (f *folder) readWalks(key string) (scene.Walks, error) {
	var w scene.Walks
	text, err := f.readMade(walks.file(key))
	if err != nil {
		return w, err
	}
	packed, err := gzip.NewReader(bytes.NewReader(text))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(packed, largestMatch)).Decode(&w)
	}
	if err != nil {
		return w, fmt.Errorf("%s: %w", f.path(walks.file(key)), err)
	}
	return w, nil
}

// summariesOf reads what the index has of some matches, one at a time.
func (f *folder) summariesOf(entries []entry) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		for _, e := range entries {
			if !yield(f.readMade(summaries.file(e.key))) {
				return
			}
		}
	}
}

// recipesOf returns those of what is made from several matches.
func recipesOf(entries []entry) (walked, shown string) {
	for _, e := range entries {
		walked, shown = digest(walked, e.walked), digest(shown, e.shown)
	}
	return walked, shown
}

// publishMaps makes the ground and the report of each map.
func (r *run) publishMaps(ctx context.Context, entries []entry) error {
	byMap := map[string][]entry{}
	for _, e := range entries {
		byMap[e.mapKey] = append(byMap[e.mapKey], e)
	}
	for _, key := range slices.Sorted(maps.Keys(byMap)) {
		on := byMap[key]
		walked, shown := recipesOf(on)
		ground := func(w io.Writer) error { return r.writeGround(ctx, w, on) }
		report := func(w io.Writer) error { return index.WriteReport(w, r.folder.summariesOf(on)) }
		if err := r.publishData(grounds, key, walked, ground); err != nil {
			return err
		}
		if err := r.publishData(reports, key, shown, report); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) publishData(s shelf, key, recipe string, data web.Data) error {
	script := func(w io.Writer) error { return web.WriteData(w, s.dir+"/"+key, data) }
	return r.folder.ensure(s.file(key), recipe, script)
}

func (r *run) writeGround(ctx context.Context, w io.Writer, on []entry) error {
	var survey scene.Survey
	for _, e := range on {
		walked, err := r.folder.readWalks(e.key)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		survey.Add(walked)
	}
	return web.JSON(survey.Ground(on[0].game, on[0].mapID))(w)
}

func (r *run) publishIndex(entries []entry, failures []failure) error {
	_, shown := recipesOf(entries)
	// The overlay has no data, but a browser takes its date for that of the files that it loads.
	overlay := func(w io.Writer) error { return web.Overlay.Write(w, web.JSON(nil)) }
	if err := r.folder.ensure(overlayFile, digest(r.program, shown), overlay); err != nil {
		return err
	}
	var listed []index.Failure
	for _, f := range failures {
		listed = append(listed, index.Failure{File: f.File, Cause: f.Cause})
	}
	for _, e := range entries {
		if e.damage != nil {
			listed = append(listed, index.Failure{File: e.damage.File, Cause: e.damage.Cause, Salvaged: true})
		}
	}
	list := func(w io.Writer) error { return index.WriteList(w, r.folder.summariesOf(entries), listed) }
	return r.folder.ensure(indexFile, digest(r.program, shown, listed), func(w io.Writer) error {
		return web.Index.Write(w, list)
	})
}
