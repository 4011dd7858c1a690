package replay_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
)

// eachGame runs a test with the bytes of a sample file of each game.
func eachGame(t *testing.T, test func(t *testing.T, data []byte)) {
	rounds, _ := filepath.Glob(filepath.Join(samples[1], "*.rec"))
	for _, path := range []string{samples[0], rounds[0]} {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Ext(path), func(t *testing.T) { test(t, data) })
	}
}

func open(t *testing.T, data []byte) *replay.Replay {
	t.Helper()
	r, err := replay.NewReader(bytes.NewReader(data), int64(len(data)), replay.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// flaky fails one read, the one with a given number.
type flaky struct {
	io.ReaderAt
	reads   atomic.Int64
	failing int64
	failure error
}

func (f *flaky) ReadAt(b []byte, offset int64) (int, error) {
	if f.reads.Add(1) == f.failing {
		return 0, f.failure
	}
	return f.ReaderAt.ReadAt(b, offset)
}

func TestAFailureToReadIsNeverDamage(t *testing.T) {
	failures := []error{os.ErrDeadlineExceeded, fmt.Errorf("connection lost: %w", io.EOF), io.ErrUnexpectedEOF}
	eachGame(t, func(t *testing.T, data []byte) {
		read := func(in *flaky) (*replay.Replay, *report.Report, error) {
			r, err := replay.NewReader(in, int64(len(data)), replay.Options{})
			if err != nil {
				return nil, nil, err
			}
			rep, err := r.Run(t.Context(), report.Request{Match: true, NoTracks: true, Checkpoints: true})
			return r, rep, err
		}
		sound := &flaky{ReaderAt: bytes.NewReader(data)}
		if _, _, err := read(sound); err != nil {
			t.Fatal(err)
		}
		reads, retried := sound.reads.Load(), false
		for n := int64(1); n <= reads; n += 1 + min(n/8, (reads-n)/2) {
			failure := failures[n%3]
			r, rep, err := read(&flaky{ReaderAt: bytes.NewReader(data), failing: n, failure: failure})
			if _, damage := errors.AsType[*report.DamageError](err); damage || rep != nil || !errors.Is(err, failure) {
				t.Fatalf("read %d of %d fails: got a report: %t, and the error %v", n, reads, rep != nil, err)
			}
			if r != nil && !retried {
				retried = true
				if m, err := r.Match(t.Context()); err != nil || len(m.Kills) == 0 {
					t.Errorf("a second try after read %d: %v", n, err)
				}
			}
		}
		if !retried {
			t.Error("no read failed during the pass")
		}
	})
}

func TestABadRequestIsAnError(t *testing.T) {
	eachGame(t, func(t *testing.T, data []byte) {
		r := open(t, data)
		other, name := match.Siege, "bans"
		if r.Info().Game == other {
			other, name = match.Valorant, "casts"
		}
		foreign := slices.DeleteFunc(match.Tables(other), func(t *table.Table) bool { return t.Name != name })
		for want, request := range map[string]report.Request{
			"no Store":  {Tables: r.Tables()},
			"nil table": {Tables: []*table.Table{nil}, Store: new(table.Memory)},
			name:        {Tables: foreign, Store: new(table.Memory)},
		} {
			if rep, err := r.Run(t.Context(), request); rep != nil || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want an error with %q", err, want)
			}
		}
	})
}

func TestTracksAreKeptOnlyOnRequest(t *testing.T) {
	for _, path := range samples {
		want := readMatch(t, path).Tracks
		r, err := replay.Open(path, replay.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = r.Close() }()
		tables, _ := replay.Select(r.Tables(), "kills", false)
		var got []match.Track
		var progress, progressAtFirst float64
		rep, err := r.Run(t.Context(), report.Request{
			Tables: tables, Store: new(table.Memory),
			Progress: func(done, total int64) { progress = float64(done) / float64(total) },
			EachTrack: func(track match.Track) error {
				if len(got) == 0 {
					progressAtFirst = progress
				}
				track.Samples, track.Places = slices.Clone(track.Samples), slices.Clone(track.Places)
				got = append(got, track)
				return nil
			},
		})
		if err != nil || len(rep.Match.Tracks) > 0 {
			t.Fatalf("%s: %v, or the match has tracks", path, err)
		}
		if len(want) == 0 || fmt.Sprint(got) != fmt.Sprint(want) { // an angle can be NaN
			t.Errorf("%s: the %d tracks that pass are not the match's %d", path, len(got), len(want))
		}
		if r.Info().Game == match.Valorant && progressAtFirst > 0.7 {
			t.Errorf("the first track comes after %.0f%% of the file", 100*progressAtFirst)
		}

		stop := errors.New("enough")
		rep, err = r.Run(t.Context(), report.Request{EachTrack: func(match.Track) error { return stop }})
		if rep != nil || !errors.Is(err, stop) {
			t.Errorf("%s: got %v, want the caller's error", path, err)
		}
	}
}

func TestLimitsReachBothGames(t *testing.T) {
	var o replay.Options
	for _, limits := range []any{&o.Limits.Valorant, &o.Limits.Siege} {
		for _, limit := range reflect.ValueOf(limits).Elem().Fields() {
			limit.SetInt(1000)
		}
	}
	eachGame(t, func(t *testing.T, data []byte) {
		r, err := replay.NewReader(bytes.NewReader(data), int64(len(data)), o)
		if err == nil {
			_, err = r.Match(t.Context())
		}
		if err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v, want an error about a limit", err)
		}
	})
}

type cancelling struct {
	cancel  func()
	written int
}

func (c *cancelling) Write(b []byte) (int, error) {
	c.cancel()
	c.written += len(b)
	return len(b), nil
}

func TestJSONStopsWithItsContext(t *testing.T) {
	m := readMatch(t, samples[0])
	whole := &cancelling{cancel: func() {}}
	if err := m.WriteJSON(whole, true); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cut := &cancelling{cancel: cancel}
	if err := m.WriteJSONContext(ctx, cut, match.JSONOptions{Indent: true}); !errors.Is(err, context.Canceled) || cut.written > whole.written/4 {
		t.Errorf("got %v after %d of %d bytes", err, cut.written, whole.written)
	}
}

func TestEachTrackAndTheMatchHaveEverything(t *testing.T) {
	for _, path := range samples {
		want := readMatch(t, path)
		want.Tracks = nil
		request := report.Request{Match: true, NoTracks: true, EachTrack: func(match.Track) error { return nil }}
		got := reflect.ValueOf(*run(t, path, request).Match)
		for _, f := range reflect.VisibleFields(got.Type()) {
			whole := reflect.ValueOf(*want).FieldByIndex(f.Index)
			if !f.Anonymous && !reflect.DeepEqual(got.FieldByIndex(f.Index).Interface(), whole.Interface()) {
				t.Errorf("%s: %s is not the whole match's", path, f.Name)
			}
		}
	}
}

func run(t testing.TB, path string, request report.Request) *report.Report {
	t.Helper()
	r, err := replay.Open(path, replay.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	rep, err := r.Run(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return rep
}

// Siege skips whole channels for the tables that are not asked for, which must not show in the one that is.
func TestASiegeTableIsTheSameAlone(t *testing.T) {
	rounds, _ := filepath.Glob(filepath.Join(samples[1], "*.rec"))
	var all table.Memory
	tables := match.Tables(match.Siege)
	run(t, rounds[0], report.Request{Tables: tables, Store: &all})
	for i, one := range tables {
		var alone table.Memory
		run(t, rounds[0], report.Request{Tables: tables[i : i+1], Store: &alone})
		if !reflect.DeepEqual(alone.Rows(one.Name), all.Rows(one.Name)) {
			t.Errorf("%s has other rows alone", one.Name)
		}
	}
}

func TestDescribeTellsAFailureToReadFromDamage(t *testing.T) {
	eachGame(t, func(t *testing.T, data []byte) {
		in := &flaky{ReaderAt: bytes.NewReader(data), failure: os.ErrDeadlineExceeded}
		r, err := replay.NewReader(in, int64(len(data)), replay.Options{})
		if err != nil {
			t.Fatal(err)
		}
		in.failing = in.reads.Load() + 1
		lines, _ := r.Describe()
		last := lines[len(lines)-1]
		if last.Label != "Read error" || !strings.Contains(last.Value, in.failure.Error()) {
			t.Errorf("the last line is %v", last)
		}
		lines, _ = r.Describe()
		if last := lines[len(lines)-1]; last.Label == "Read error" || last.Label == "Damage" {
			t.Errorf("a second try ends in %v", last)
		}
	})
}

func TestRecordsStopWithTheirContext(t *testing.T) {
	data, err := os.ReadFile(samples[0])
	if err != nil {
		t.Fatal(err)
	}
	for _, stopAt := range []int{1, 1000} { // among the events, and in the main stream
		ctx, cancel := context.WithCancel(t.Context())
		records := 0
		for _, err = range open(t, data).Valorant().Records(ctx) {
			if err == nil {
				records++
			}
			if records == stopAt {
				cancel()
			}
		}
		cancel()
		if records != stopAt || !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled after %d records: got %d and %v", stopAt, records, err)
		}
	}
}
