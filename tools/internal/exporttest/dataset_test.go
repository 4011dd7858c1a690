package exporttest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/table"
)

var oneJob = batch.Options{Replay: replay.Options{Jobs: 1}}

// fewTables keeps a test quick, as every file is flushed to the disk.
var fewTables = only("ammo", "matches", "players", "rounds")

func only(names ...string) batch.Options {
	o := oneJob
	o.Tables = slices.DeleteFunc(slices.Concat(replay.Tables(match.Valorant), replay.Tables(match.Siege)),
		func(t *table.Table) bool { return !slices.Contains(names, t.Name) })
	return o
}

// reported returns the base names of the files in a dataset's report.
func reported(t *testing.T, dataset string) (names []string) {
	t.Helper()
	var failures []struct{ Path, Cause string }
	must(t, json.Unmarshal(read(t, filepath.Join(dataset, "_report.json")), &failures))
	for _, f := range failures {
		if f.Cause == "" || !filepath.IsAbs(f.Path) {
			t.Errorf("the report has %+v", f)
		}
		names = append(names, filepath.Base(f.Path))
	}
	return names
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestAFolderAsPeopleKeepIt(t *testing.T) {
	in, out := t.TempDir(), t.TempDir()
	sample := read(t, filepath.Join(samples, "sample.vrf"))
	put(t, filepath.Join(in, "a cut.vrf"), sample[:len(sample)*2/3])
	put(t, filepath.Join(in, "été 2026", "Finale.VRF"), sample)
	put(t, filepath.Join(in, "z", "copy of it.vrf"), sample)
	put(t, filepath.Join(in, "empty.vrf"), nil)
	put(t, filepath.Join(in, "notes.txt"), []byte("gg"))
	siegeMatch(t, filepath.Join(in, "siege"), "first-match", 1, 2)
	siegeMatch(t, filepath.Join(in, "siege", "nested"), "second-match", 2, 1)

	o := only("matches", "rounds", "actors", "properties")
	wantRun(t, "3 written, 1 duplicate, 2 failed", out, o, in)
	wantEqual(t, "report", reported(t, out), []string{"a cut.vrf", "empty.vrf"})
	ids := column(t, out, "matches", "match_id")
	wantEqual(t, "games", column(t, out, "matches", "game"), []string{"siege", "siege", "valorant"})
	wantEqual(t, "Siege rounds", column(t, out, "rounds", "match_id")[:3], []string{"first-match", "first-match", "second-match"})
	wantEqual(t, "ids of properties", slices.Compact(column(t, out, "properties", "match_id")), ids[:2])
	wantEqual(t, "ids of actors", slices.Compact(column(t, out, "actors", "match_id")), ids[2:])

	before := hashes(t, out)
	wantRun(t, "4 unchanged, 2 failed", out, o, in)
	wantEqual(t, "dataset", hashes(t, out), before)

	// A failure stays in the report until its folder is searched again.
	must(t, os.Remove(filepath.Join(in, "empty.vrf")))
	wantRun(t, "1 unchanged", out, o, filepath.Join(in, "z"))
	wantEqual(t, "report", reported(t, out), []string{"a cut.vrf", "empty.vrf"})
	wantRun(t, "4 unchanged, 1 failed", out, o, in)
	wantEqual(t, "report", reported(t, out), []string{"a cut.vrf"})
}

func TestSalvageGivesWayToTheWholeFile(t *testing.T) {
	in, out := t.TempDir(), t.TempDir()
	sample := read(t, filepath.Join(samples, "sample.vrf"))
	o := only("matches")
	o.Salvage = true
	put(t, filepath.Join(in, "cut.vrf"), sample[:len(sample)*2/3])
	wantRun(t, "1 written, 1 damaged", out, o, in)
	wantEqual(t, "complete", column(t, out, "matches", "complete"), []string{"false"})
	put(t, filepath.Join(in, "whole.vrf"), sample)
	wantRun(t, "1 written, 1 unchanged, 1 damaged", out, o, in)
	wantEqual(t, "complete", column(t, out, "matches", "complete"), []string{"true"})
}

func TestADamagedRoundIsReportedAndTheRestWritten(t *testing.T) {
	in, out := t.TempDir(), t.TempDir()
	for _, name := range []string{"copy", "match"} {
		last := siegeMatch(t, filepath.Join(in, name), "some-match", 1, 2)[1]
		must(t, os.Truncate(last, int64(len(read(t, last))*3/4)))
	}
	for _, want := range []string{"1 written, 1 duplicate, 2 damaged", "2 unchanged, 2 damaged"} {
		wantRun(t, want, out, fewTables, in)
		wantEqual(t, "report", reported(t, out), []string{"copy", "match"})
		wantEqual(t, "complete", column(t, out, "matches", "complete"), []string{"false"})
	}
}

func TestACutFileOfTheDatasetIsReportedWhenItsReplayIsGone(t *testing.T) {
	gone, kept, out := t.TempDir(), t.TempDir(), t.TempDir()
	siegeMatch(t, gone, "older-match", 1, 1)
	siegeMatch(t, kept, "newer-match", 2, 1)
	wantRun(t, "2 written", out, only("rounds"), gone, kept)
	file := filepath.Join(out, "rounds", "siege", "older-match.parquet")
	whole := read(t, file)
	for _, size := range []int{len(whole) / 2, 0} {
		put(t, file, whole[:size])
		wantRun(t, "1 unchanged, 1 failed", out, only("rounds"), kept)
		wantEqual(t, "report", reported(t, out), []string{"older-match.parquet"})
	}
	must(t, os.Remove(file))
	wantRun(t, "1 unchanged", out, only("rounds"), kept)
	wantEqual(t, "report", reported(t, out), nil)

	put(t, file, whole[:10])
	wantRun(t, "1 written, 1 unchanged", out, only("rounds"), gone, kept)
	wantEqual(t, "the file", read(t, file), whole)
}

func TestTheFullestRecordingWinsInAnyOrder(t *testing.T) {
	short, long, first, second := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	siegeMatch(t, short, "same-match", 1, 1)
	siegeMatch(t, long, "same-match", 1, 2)
	wantRun(t, "2 written", first, fewTables, short, long)
	wantRun(t, "1 written, 1 duplicate", second, fewTables, long, short)
	wantEqual(t, "rounds", column(t, first, "rounds", "round"), []string{"1", "2"})
	wantEqual(t, "dataset", hashes(t, second), hashes(t, first))
	wantRun(t, "2 unchanged", first, fewTables, short, long)
}

func TestOnlyNewOrChangedWorkIsDone(t *testing.T) {
	in, out := t.TempDir(), t.TempDir()
	files := siegeMatch(t, in, "some-match", 1, 2)
	rounds := filepath.Join(out, "rounds", "siege", "some-match.parquet")
	wantRun(t, "1 written", out, only("rounds"), in)
	first, err := os.Stat(rounds)
	must(t, err)

	must(t, os.Chtimes(files[0], time.Time{}, time.Now().Add(time.Hour)))
	put(t, filepath.Join(in, "z copy.rec"), read(t, files[1]))
	wantRun(t, "1 unchanged", out, only("rounds"), in)
	must(t, os.Remove(filepath.Join(in, "z copy.rec")))
	wantRun(t, "1 written", out, only("rounds", "teams"), in)
	if now, err := os.Stat(rounds); err != nil || !os.SameFile(first, now) || !now.ModTime().Equal(first.ModTime()) {
		t.Errorf("rounds was written again: %v", err)
	}

	must(t, os.Remove(rounds))
	wantRun(t, "1 written", out, only("rounds"), in)
	wantEqual(t, "rounds", column(t, out, "rounds", "round"), []string{"1", "2"})

	// A changed source replaces its match, in the tables of earlier runs too.
	siegeMatch(t, in, "some-match", 1, 3)
	wantRun(t, "1 written", out, only("teams"), in)
	wantEqual(t, "rounds", column(t, out, "rounds", "round"), []string{"1", "2", "3"})

	o := only("teams")
	o.Replay.TradeWindow = time.Second
	wantRun(t, "1 written", out, o, in)
	o.Replay.KAST = stats.TrackerKAST
	wantRun(t, "1 written", out, o, in)
	o.Version = "next"
	wantRun(t, "1 written", out, o, in)
	wantRun(t, "1 unchanged", out, o, in)
}

func TestLimitsHoldInABatch(t *testing.T) {
	in, _ := someRounds(t, 1)
	valorant := filepath.Join(samples, "sample.vrf")
	out, o := t.TempDir(), only("matches")
	o.Replay.Limits.Siege.Inflated, o.Replay.Limits.Valorant.ChunkSize = 1000, 1000
	wantRun(t, "2 failed", out, o, in, valorant)

	// What was cut by a limit is read again once that is lifted, and not the other way round.
	o.Salvage = true
	_, err := run(t.Context(), out, o, in, valorant)
	must(t, err)
	if got := column(t, out, "matches", "complete"); !slices.Contains(got, "false") {
		t.Errorf("nothing is salvaged: %q", got)
	}
	wantRun(t, "2 written", out, only("matches"), in, valorant)
	_, err = run(t.Context(), out, o, in, valorant)
	must(t, err)
	wantEqual(t, "complete", column(t, out, "matches", "complete"), []string{"true", "true"})
}

func TestAnIDNeverChoosesAPath(t *testing.T) {
	top := t.TempDir()
	in, out := filepath.Join(top, "in"), filepath.Join(top, "a", "b", "c", "dataset")
	ids := []string{
		"../../../escaped", `..\..\..\escaped`, filepath.Join(top, "escaped"), "C:escaped", "nul", "..", "_hidden-name",
		"same-but-case", "SAME-BUT-CASE", "game=other", "a*b?", "two\nlines", strings.Repeat("long", 64),
	}
	for i, id := range ids {
		siegeMatch(t, filepath.Join(in, fmt.Sprint(i)), id, 1, 1)
	}
	siegeMatch(t, filepath.Join(in, "no id"), "", 1, 1)
	wantRun(t, fmt.Sprint(len(ids)+1, " written"), out, only("matches"), in)

	got := column(t, out, "matches", "match_id")
	for _, id := range ids {
		if !slices.Contains(got, id) {
			t.Errorf("no row has the id %q", id)
		}
	}
	if !slices.ContainsFunc(got, func(id string) bool { return strings.HasPrefix(id, "sha256-") }) {
		t.Errorf("the match with no id is not among %q", got)
	}
	for name, hash := range hashes(t, top) {
		inside, ok := strings.CutPrefix(name, "a/b/c/dataset/")
		if hash != "folder" && !strings.HasPrefix(name, "in/") && (!ok || strings.Trim(inside, "abcdefghijklmnopqrstuvwxyz0123456789-_./") != "") {
			t.Errorf("%q was written", name)
		}
	}
}

func TestARunThatFailsInTheMiddleOfAMatchIsResumed(t *testing.T) {
	short, long, out, clean := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	siegeMatch(t, short, "same-match", 1, 1)
	siegeMatch(t, long, "same-match", 1, 2)
	wantRun(t, "1 written", out, fewTables, short)

	// The tables before this one are replaced, and then the dataset cannot be written.
	obstacle := filepath.Join(out, "players", "siege", "same-match.parquet")
	must(t, os.Remove(obstacle))
	put(t, filepath.Join(obstacle, "file"), nil)
	_, err := run(t.Context(), out, fewTables, long)
	if err == nil || !strings.Contains(err.Error(), obstacle+": cannot write") {
		t.Fatalf("got %v", err)
	}
	must(t, os.RemoveAll(obstacle))

	// The next run finishes that, even without the recording.
	wantRun(t, "1 unchanged", out, fewTables, short)
	wantEqual(t, "rounds", column(t, out, "rounds", "round"), []string{"1", "2"})
	wantRun(t, "1 duplicate", out, fewTables, long)
	wantRun(t, "2 written", clean, fewTables, short, long)
	wantEqual(t, "dataset", hashes(t, out), hashes(t, clean))
}

func TestACancelledRunLeavesNothingStaged(t *testing.T) {
	in, out := t.TempDir(), t.TempDir()
	for i := range 3 {
		siegeMatch(t, filepath.Join(in, fmt.Sprint(i)), fmt.Sprint("match-number-", i), 1, 1)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o := fewTables
	o.Progress = func(s batch.Summary, _ *batch.Result) {
		if s.Written > 0 {
			cancel()
		}
	}
	if s, err := run(ctx, out, o, in); !errors.Is(err, context.Canceled) || s.Written != 1 || s.Failed != 0 {
		t.Errorf("got %+v, %v", s, err)
	}
	wantEqual(t, "staging", hashes(t, filepath.Join(out, "_debrief", "staging")), map[string]string{".": "folder"})
	wantRun(t, "2 written, 1 unchanged", out, fewTables, in)
}

func TestAForeignReportIsLeftAlone(t *testing.T) {
	out := t.TempDir()
	put(t, filepath.Join(out, "_report.json"), []byte(`{"mine": true}`))
	before := hashes(t, out)
	if _, err := run(t.Context(), out, oneJob, samples); err == nil || !strings.Contains(err.Error(), "_report.json") {
		t.Errorf("got %v", err)
	}
	wantEqual(t, "folder", hashes(t, out), before)
}
