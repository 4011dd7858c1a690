package library

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/report"
)

func TestOnlyNewWorkIsDone(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, t.TempDir(), 1), t.TempDir()
	update(t, "1 added, 1 kept", dir, Options{}, in)
	before := snap(t, dir)
	update(t, "1 unchanged, 1 kept", dir, Options{}, in)
	before.expectWritten(t, dir)

	path := write(t, in, "été/A.VRF", read(t, valorantSample))
	update(t, "1 added, 1 unchanged, 2 kept", dir, Options{}, in)
	before.expectWritten(t, dir, "index.html", "overlay.html", "matches/*.html", "rounds/*.js", "maps/*.js",
		"reports/*.js", "_library/matches/*.json.gz", "_library/sources/*.json",
		"_library/summaries/*.bin", "_library/walks/*.bin")

	// With its size and time as they were, only reading the file could show that it is now zeros.
	info, err := os.Stat(path)
	must(t, err)
	must(t, os.WriteFile(path, make([]byte, info.Size()), 0o666))
	must(t, os.Chtimes(path, info.ModTime(), info.ModTime()))
	before = snap(t, dir)
	update(t, "2 unchanged, 2 kept", dir, Options{}, in)
	before.expectWritten(t, dir)
	must(t, os.Chtimes(path, time.Time{}, info.ModTime().Add(time.Hour)))
	update(t, "1 unchanged, 1 failed, 2 kept", dir, Options{}, in)
}

func TestCopiesAndZipsAreOneMatch(t *testing.T) {
	t.Parallel()
	in, dir, whole := t.TempDir(), t.TempDir(), read(t, valorantSample)
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	w, err := z.Create("scrims/match.vrf")
	must(t, err)
	_, err = w.Write(whole)
	must(t, errors.Join(err, z.Close()))
	write(t, in, "a cut copy.vrf", whole[:len(whole)/2])
	write(t, in, "b.zip", packed.Bytes())
	write(t, in, "c.vrf", whole)
	update(t, "1 added, 2 unchanged, 1 kept", dir, Options{}, in)
	update(t, "3 unchanged, 1 kept", dir, Options{Salvage: true}, in)
	if s, _ := only(t, dir); !s.match.Complete {
		t.Error("the cut copy was kept")
	}
}

func TestASiegeMatchGainsRoundsAndLosesNone(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, t.TempDir(), 1), t.TempDir()
	update(t, "1 added, 1 kept", dir, Options{}, in)
	copyRounds(t, in, 2)
	update(t, "1 updated, 1 kept", dir, Options{}, filepath.Join(in, "siege-sample-R02.rec"))
	must(t, os.Remove(filepath.Join(in, "siege-sample-R01.rec")))
	update(t, "1 unchanged, 1 kept", dir, Options{}, in)
	late := copyRounds(t, t.TempDir(), 3) // it has fewer rounds than the stored match, but a new one
	for _, path := range []string{copyRounds(t, in, 3, 4), in, late} {
		if s := update(t, "1 failed, 1 kept", dir, Options{}, path); !errors.Is(s.Failed[0].Err, batch.ErrLacksRounds) {
			t.Error(s.Failed[0].Err)
		}
	}
	fresh := t.TempDir()
	update(t, "1 added, 1 kept", fresh, Options{}, copyRounds(t, t.TempDir(), 1, 2))
	update(t, "1 kept", dir, Options{}, t.TempDir())
	expectSameSite(t, dir, fresh)
}

func TestACutReplayFailsIsSalvagedAndIsLaterWhole(t *testing.T) {
	t.Parallel()
	in, dir, whole := filepath.Join(t.TempDir(), "Hélène"), t.TempDir(), read(t, valorantSample)
	path := write(t, in, "cut.vrf", whole[:len(whole)*2/3])
	write(t, in, "text.vrf", []byte("no replay"))
	round := read(t, siegeSample, "siege-sample-R01.rec")
	write(t, in, "short.rec", round[:len(round)/50])
	var first []batch.Result
	for range 2 { // the second time from memory
		s := update(t, "3 failed", dir, Options{}, in)
		if first == nil {
			first = s.Failed
		}
		_, damaged := errors.AsType[*report.DamageError](s.Failed[0].Err)
		if !damaged || s.Failed[0].Err.Error() != first[0].Err.Error() || s.Failed[0].Source.Path != path {
			t.Errorf("got %v after %v", s.Failed[0].Err, first[0].Err)
		}
		for _, want := range []string{"cut.vrf", "damaged", "text.vrf", "short.rec"} {
			if !strings.Contains(unpacked(t, Index(dir)), want) {
				t.Errorf("the index lacks %q", want)
			}
		}
	}
	expectNoFolder := func() {
		t.Helper()
		for name := range snap(t, dir) {
			if strings.Contains(unpacked(t, dir, name), "Hélène") {
				t.Errorf("%s names the replays' folder", name)
			}
		}
	}
	expectNoFolder()
	must(t, os.Remove(filepath.Join(in, "short.rec")))
	s := update(t, "1 added, 1 failed, 1 kept", dir, Options{Salvage: true}, in)
	update(t, "1 unchanged, 1 failed, 1 kept", dir, Options{}, in)
	if len(s.Warned) != 1 || s.Warned[0].Damage == "" || !strings.Contains(unpacked(t, Index(dir)), "cut.vrf") {
		t.Errorf("the damage is not reported: %+v", s.Warned)
	}
	expectNoFolder()

	write(t, in, "cut.vrf", whole)
	update(t, "1 updated, 1 kept", dir, Options{}, path)
	if strings.Contains(unpacked(t, Index(dir)), "cut.vrf") {
		t.Error("the index still lists the damage")
	}
}

func TestABadRoundIsListedWithoutItsFolder(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, filepath.Join(t.TempDir(), "Hélène"), 1), t.TempDir()
	round := read(t, siegeSample, "siege-sample-R02.rec")
	write(t, in, "siege-sample-R02.rec", round[:len(round)/2])
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	w, err := z.CreateRaw(&zip.FileHeader{Name: "deep/er/odd.vrf", Method: 99})
	must(t, err)
	_, err = w.Write(nil)
	must(t, errors.Join(err, z.Close()))
	write(t, in, "odd.zip", packed.Bytes())

	update(t, "1 added, 1 failed, 1 kept", dir, Options{}, in)
	index := unpacked(t, Index(dir))
	if !strings.Contains(index, "siege-sample-R02.rec") || !strings.Contains(index, "odd.") {
		t.Error("the index does not name the bad files")
	}
	for name := range snap(t, dir) {
		if text := unpacked(t, dir, name); strings.Contains(text, "Hélène") || strings.Contains(text, t.Name()) {
			t.Errorf("%s names the replays' folder", name)
		}
	}
}

func TestPagesFollowTheOptionsWithoutTheReplay(t *testing.T) {
	t.Parallel()
	in, dir := t.TempDir(), t.TempDir()
	path := write(t, in, "a.vrf", read(t, valorantSample))
	update(t, "1 added, 1 kept", dir, Options{}, path)
	must(t, os.Remove(path))
	s, key := only(t, dir)
	shown := []string{
		"index.html", "overlay.html", "matches/*.html", "rounds/*.js", "reports/*.js", "_library/summaries/*.bin",
	}

	before := snap(t, dir)
	update(t, "1 kept", dir, Options{Replay: replay.Options{Names: namesOf(t, "a stranger,Zoë,\n")}})
	before.expectWritten(t, dir)

	o := Options{Replay: replay.Options{Names: namesOf(t, s.match.Players[0].PlayerID+",Zoë,\n")}}
	update(t, "1 kept", dir, o)
	before.expectWritten(t, dir, shown...)
	for _, name := range []string{indexFile, pages.file(key), rounds.file(key)} {
		if !strings.Contains(unpacked(t, dir, name), "Zoë") {
			t.Errorf("%s lacks the name", name)
		}
	}

	o.Replay.TradeWindow = time.Millisecond
	update(t, "1 kept", dir, o)
	fresh := t.TempDir()
	update(t, "1 added, 1 kept", fresh, o, valorantSample)
	expectSameSite(t, dir, fresh)
	if strings.Contains(unpacked(t, dir, pages.file(key)), `"trade"]`) {
		t.Error("a kill is a trade within a millisecond")
	}

	update(t, "1 kept", dir, Options{})
	if page := unpacked(t, dir, pages.file(key)); strings.Contains(page, "Zoë") || !strings.Contains(page, `"trade"]`) {
		t.Error("the page does not return to the defaults")
	}
}

func TestWhatWasChosenStays(t *testing.T) {
	t.Parallel()
	in, dir, fresh := copyRounds(t, t.TempDir(), 1), t.TempDir(), t.TempDir()
	update(t, "1 added, 1 kept", fresh, Options{}, valorantSample)
	s, key := only(t, fresh)
	first, second := s.match.Players[0].PlayerID, s.match.Players[1].PlayerID
	chosen := replay.Options{Names: namesOf(t, first+",Zoë,\n"), TradeWindow: time.Millisecond, KAST: stats.TrackerKAST}
	update(t, "1 added, 1 kept", dir, Options{Replay: chosen, Chosen: Chosen{true, true, true}}, in)

	update(t, "1 added, 2 kept", dir, Options{}, valorantSample)
	update(t, "1 added, 2 kept", fresh, Options{Replay: chosen}, in)
	expectSameSite(t, dir, fresh)

	defaults := replay.Options{Names: namesOf(t, first+",Anaïs,\n"+second+",Noël,\n")}
	update(t, "2 kept", dir, Options{Replay: defaults})
	if page := unpacked(t, dir, pages.file(key)); !strings.Contains(page, "Zoë") || !strings.Contains(page, "Noël") {
		t.Error("the default names do not just fill the gaps of the chosen ones")
	}

	update(t, "2 kept", dir, Options{Chosen: Chosen{Names: true, KAST: true}})
	update(t, "2 kept", dir, Options{})
	update(t, "2 kept", fresh, Options{Replay: replay.Options{TradeWindow: time.Millisecond}})
	expectSameSite(t, dir, fresh)
}

func TestAnotherVersionReadsAndWritesAgain(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, t.TempDir(), 1), t.TempDir()
	update(t, "1 added, 1 kept", dir, Options{Version: "1"}, in)
	update(t, "1 updated, 1 kept", dir, Options{Version: "2"}, in)
	before := snap(t, dir)
	update(t, "1 kept", dir, Options{Version: "3"})
	before.expectWritten(t, dir, "index.html", "overlay.html", "matches/*.html", "rounds/*.js", "maps/*.js",
		"reports/*.js", "_library/summaries/*.bin", "_library/walks/*.bin")
}

func TestAFilterPicksWhatIsAdded(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, t.TempDir(), 1), t.TempDir()
	update(t, "1 filtered", dir, Options{Filter: batch.Filter{Maps: []string{"Nowhere"}}}, in)
	team := Options{Filter: batch.Filter{Team: "Zoë"}}
	update(t, "1 filtered", dir, team, in)
	r, err := replay.Open(in, replay.Options{})
	must(t, err)
	m, err := r.Match(t.Context())
	must(t, errors.Join(err, r.Close()))
	team.Replay.Names = namesOf(t, m.Players[0].PlayerID+",Zoë,\n")
	update(t, "1 added, 1 kept", dir, team, in)
	update(t, "1 filtered, 1 kept", dir, Options{Filter: batch.Filter{Maps: []string{"Nowhere"}}}, in)
}

func TestRemovingAMatchLeavesOthersFilesAlone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	others := []string{"notes.txt", "matches/mine.html", "matches/0123456789abcdef.html", "maps/0123456789abcdef.js"}
	for _, name := range others {
		write(t, dir, name, []byte("mine"))
	}
	update(t, "1 added, 1 kept", dir, Options{}, copyRounds(t, t.TempDir(), 1))
	_, key := only(t, dir)
	write(t, dir, "matches/"+key+" - Copy.html", read(t, dir, pages.file(key)))
	must(t, os.Remove(filepath.Join(dir, storedMatches.file(key))))
	update(t, "", dir, Options{})

	empty := t.TempDir()
	update(t, "", empty, Options{})
	write(t, empty, "matches/"+key+" - Copy.html", read(t, dir, "matches/"+key+" - Copy.html"))
	for _, name := range others {
		write(t, empty, name, []byte("mine"))
	}
	expectSameSite(t, dir, empty)
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, content, want string }{
		{"index.html", "<!doctype html>my site", "index.html: a library needs this name"},
		{"index.html", "", "index.html: a library needs this name"},
		{"overlay.html/a", "", "overlay.html: a library needs this name"},
		{"_library/books.txt", "", "_library: a library needs this name"},
		{formatFile, `{"format": 2, "more": 1}`, "has format 2, and this debrief reads only 1; use a newer debrief"},
		{formatFile, `{}`, "format.json: it names no format"},
		{formatFile, `{"form`, "format.json: unexpected end"},
		{pages.file("0123456789abcdef"), "<!-- debrief library 0123456789abcdef -->", "_library: missing"},
	} {
		dir := t.TempDir()
		write(t, dir, c.name, []byte(c.content))
		before := snap(t, dir)
		_, err := Update(t.Context(), dir, []string{valorantSample}, Options{})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
		before.expectWritten(t, dir)
	}
}

func TestWhatIsMissingOrDamagedIsMended(t *testing.T) {
	t.Parallel()
	in, dir, fresh := copyRounds(t, t.TempDir(), 1), t.TempDir(), t.TempDir()
	update(t, "1 added, 1 kept", fresh, Options{}, in)
	must(t, os.CopyFS(dir, os.DirFS(fresh)))
	for name := range snap(t, dir) {
		must(t, os.Remove(filepath.Join(dir, name)))
		left := write(t, dir, stagingDir+"/left"+stagedSuffix, nil)
		if s, err := Update(t.Context(), dir, []string{in}, Options{}); err != nil || s.Matches != 1 {
			t.Fatalf("without %s: %+v, %v", name, s, err)
		}
		if _, err := os.Stat(left); err == nil {
			t.Error("a staged file is left")
		}
		expectSameSite(t, dir, fresh)
	}

	_, key := only(t, dir)
	for _, name := range []string{summaries.file(key), walks.file(key)} {
		whole := read(t, dir, name)
		write(t, dir, name, whole[:len(whole)/2])
		must(t, errors.Join(os.Remove(Index(dir)), os.RemoveAll(filepath.Join(dir, grounds.dir))))
		update(t, "1 kept", dir, Options{})
		expectSameSite(t, dir, fresh)
	}

	write(t, dir, storedMatches.file(key), []byte("damaged"))
	update(t, "1 failed", dir, Options{})
	if !strings.Contains(unpacked(t, Index(dir)), "stored match is damaged") || snap(t, dir)[pages.file(key)] == nil {
		t.Error("the damage is not listed, or the match's page is gone")
	}
	update(t, "1 added, 1 kept", dir, Options{}, in)
	expectSameSite(t, dir, fresh)

	for _, stale := range []shelf{summaries, walks, rounds, pages} {
		cutAfterItsHead(t, dir, key, stale)
		update(t, "1 updated, 1 kept", dir, Options{}, in)
		expectSameSite(t, dir, fresh)
	}
}

// cutAfterItsHead damages a stored match, and removes a made file so that the next run has to read it.
func cutAfterItsHead(t *testing.T, dir, key string, stale shelf) {
	whole := read(t, dir, storedMatches.file(key))
	write(t, dir, storedMatches.file(key), whole[:len(whole)-20])
	must(t, os.Remove(filepath.Join(dir, stale.file(key))))
}

func TestALesserRecordingDoesNotMendAMatch(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	update(t, "1 added, 1 kept", dir, Options{}, copyRounds(t, t.TempDir(), 1, 2))
	_, key := only(t, dir)
	page := read(t, dir, pages.file(key))
	cutAfterItsHead(t, dir, key, rounds)
	update(t, "1 unchanged, 1 failed", dir, Options{}, copyRounds(t, t.TempDir(), 1))
	if !bytes.Equal(read(t, dir, pages.file(key)), page) {
		t.Error("the page of both rounds is gone")
	}
}

func TestRunsTakeTurns(t *testing.T) {
	t.Parallel()
	in, dir := copyRounds(t, t.TempDir(), 1), t.TempDir()
	holder, err := openFolder(t.Context(), dir, func() {})
	must(t, err)

	ctx, cancel := context.WithCancel(t.Context())
	_, err = Update(ctx, dir, []string{in}, Options{Progress: func(Stage, int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a run that is stopped while it waits: %v", err)
	}

	var waiting, running sync.WaitGroup
	var results [2]Summary
	var errs [2]error
	waiting.Add(len(results))
	o := Options{Progress: func(stage Stage, _, _ int) {
		if stage == Waiting {
			waiting.Done()
		}
	}}
	for i := range results {
		running.Go(func() { results[i], errs[i] = Update(t.Context(), dir, []string{in}, o) })
	}
	waiting.Wait()
	must(t, holder.close())
	running.Wait()
	must(t, errors.Join(errs[:]...))
	if results[0].Added+results[1].Added != 1 || results[0].Unchanged+results[1].Unchanged != 1 {
		t.Errorf("got %+v", results)
	}
}
