package siege_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/siege"
	"github.com/debrief-go/debrief/replay/siege/dissect"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/replay/table"
)

const (
	sample      = "../../examples/replays/siege-sample"
	sampleRound = sample + "/siege-sample-R01.rec"
)

func named(tables []*table.Table, names ...string) []*table.Table {
	return slices.DeleteFunc(slices.Clone(tables), func(t *table.Table) bool { return !slices.Contains(names, t.Name) })
}

// timesOut is an input that fails for every read that reaches a byte.
type timesOut struct {
	io.ReaderAt
	from int64
}

func (r *timesOut) ReadAt(b []byte, offset int64) (int, error) {
	if offset+int64(len(b)) > r.from {
		return 0, os.ErrDeadlineExceeded
	}
	return r.ReaderAt.ReadAt(b, offset)
}

func TestAFailureToReadIsNoDamage(t *testing.T) {
	data, err := os.ReadFile(sampleRound)
	if err != nil {
		t.Fatal(err)
	}
	size := int64(len(data))
	check := func(what string, from int64, result bool, err error) {
		t.Helper()
		_, damage := errors.AsType[*report.DamageError](err)
		if result || damage || !errors.Is(err, os.ErrDeadlineExceeded) || strings.Count(err.Error(), "round.rec") != 1 {
			t.Errorf("%s, failing from byte %d: result %v, damage %v: %v", what, from, result, damage, err)
		}
	}
	for _, from := range []int64{0, 100, size / 2, size - 1} {
		in := &timesOut{bytes.NewReader(data), size * size}
		r, err := siege.NewReader(in, size, siege.Options{Name: "round.rec"})
		if err != nil {
			t.Fatal(err)
		}
		other, err := dissect.NewReader(in, size, "round.rec")
		if err != nil {
			t.Fatal(err)
		}
		in.from = from
		rep, err := r.Run(t.Context(), report.Request{Match: true})
		check("Run", from, rep != nil, err)
		m, err := other.Read(t.Context())
		check("dissect", from, m != nil, err)

		in.from = size * size
		if rep, err := r.Run(t.Context(), report.Request{}); err != nil || !rep.Complete {
			t.Errorf("a second try: %v", err)
		}
	}
	r, err := siege.NewReader(&timesOut{bytes.NewReader(data), 100}, size, siege.Options{Name: "round.rec"})
	check("NewReader", 100, r != nil, err)
}

// An archive's member with an unknown compression is there but cannot be opened, whoever runs the test.
func TestARoundThatCannotBeOpenedIsAnError(t *testing.T) {
	for name, fails := range map[string]bool{"R09.rec": true, "notes.txt": false} {
		var packed bytes.Buffer
		w := zip.NewWriter(&packed)
		err := w.AddFS(os.DirFS(sample))
		_, unknown := w.CreateRaw(&zip.FileHeader{Name: name, Method: 77})
		path := filepath.Join(t.TempDir(), "match.zip")
		if err := errors.Join(err, unknown, w.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		r, err := siege.OpenRounds([]string{
			filepath.Join(path, filepath.Base(sampleRound)), filepath.Join(path, name),
		}, siege.Options{})
		if err == nil {
			err = r.Close()
		}
		if fails != (err != nil) || fails && !strings.Contains(err.Error(), name) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestRequestsAreChecked(t *testing.T) {
	r := open(t, sampleRound, siege.Options{})
	for want, req := range map[string]report.Request{
		"no Store": {Tables: siege.Tables()},
		`"casts"`:  {Tables: named(match.Tables(match.Valorant), "casts"), Store: new(memory)},
	} {
		if _, err := r.Run(t.Context(), req); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error about %s: %v", want, err)
		}
	}
}

func TestTracksAreKeptOnlyWhenAsked(t *testing.T) {
	r := open(t, sample, siege.Options{})
	whole := run(t, sample).Match
	var kept memory
	if err := whole.WriteTables(t.Context(), &kept, named(siege.Tables(), "positions")); err != nil {
		t.Fatal(err)
	}

	var streamed memory
	var handed []match.Track
	rep, err := r.Run(t.Context(), report.Request{
		Tables: named(siege.Tables(), "positions", "kills"), Store: &streamed,
		EachTrack: func(track match.Track) error {
			handed = append(handed, match.Track{Round: track.Round, PlayerID: track.PlayerID})
			return nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(rep.Match.Tracks) != 0 || len(whole.Tracks) == 0 {
		t.Errorf("%d tracks are kept unasked, and %d when asked", len(rep.Match.Tracks), len(whole.Tracks))
	}
	same := func(a, b match.Track) bool { return a.Round == b.Round && a.PlayerID == b.PlayerID }
	if !slices.EqualFunc(handed, whole.Tracks, same) {
		t.Errorf("%d tracks are handed over, want the match's %d in order", len(handed), len(whole.Tracks))
	}
	if !reflect.DeepEqual(streamed.tables["positions"], kept.tables["positions"]) {
		t.Error("positions written round by round differ from those of the whole match")
	}
}

// Work is skipped for the tables that are not asked for, which must not show in those that are.
func TestATableAloneHasTheSameRows(t *testing.T) {
	r := open(t, sampleRound, siege.Options{})
	tables := match.Tables(match.Siege)
	var together memory
	if _, err := r.Run(t.Context(), report.Request{Tables: tables, Store: &together}); err != nil {
		t.Fatal(err)
	}
	for _, one := range tables {
		var alone memory
		if _, err := r.Run(t.Context(), report.Request{Tables: []*table.Table{one}, Store: &alone}); err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(alone.tables[one.Name].rows, together.tables[one.Name].rows) {
			t.Errorf("%s differs when it is written alone", one.Name)
		}
	}
}

func TestWhatIsSkippedIsCounted(t *testing.T) {
	counters := func(tables ...string) map[string]int64 {
		request := report.Request{Tables: named(siege.Tables(), tables...), Store: new(memory)}
		rep, err := open(t, sampleRound, siege.Options{}).Run(t.Context(), request)
		if err != nil {
			t.Fatal(err)
		}
		return manifestOf(t, rep).Counters
	}
	whole := counters()
	for name, decoded := range map[string][]string{
		"bans":       nil,
		"properties": nil,
		"entities":   {"entity_messages"},
		"kills":      {"entity_messages"},
		"bones":      {"entity_messages"},
		"sounds":     {"entity_messages", "sounds_played"},
		"effects":    {"entity_messages", "effects_started"},
		"matches":    {"entity_messages", "sounds_played", "effects_started", "decals"},
	} {
		got := counters(name)
		for _, counter := range []string{"entity_messages", "sounds_played", "effects_started", "decals"} {
			want := int64(0)
			if slices.Contains(decoded, counter) {
				want = whole[counter]
			}
			if got[counter] != want || whole[counter] == 0 {
				t.Errorf("%s: %s is %d of %d, want %d", name, counter, got[counter], whole[counter], want)
			}
		}
		if got["records"] != whole["records"] || (got["undecoded_records"] == 0) != (name == "matches") {
			t.Errorf("%s: %d of %d records are not decoded", name, got["undecoded_records"], got["records"])
		}
	}
}

func TestTheTableMatchesTellsOfALossInAnyChannel(t *testing.T) {
	f := unpack(t, killRound)
	sounds := channel(f, rec.Sound)
	sounds.Snapshot = append(sounds.Snapshot, 0)
	for _, request := range []report.Request{
		{Tables: named(siege.Tables(), "matches"), Store: new(memory)},
		{Rows: []string{"matches"}},
		{Match: true, NoTracks: true},
	} {
		rep, err := runBytes(t, f.Bytes(), request)
		if err != nil || rep.Match.Complete || rep.Lost != 1 || len(rep.Match.Sounds) > 0 {
			t.Errorf("%v: %+v", err, rep)
		}
	}
}

func TestTheCallersLimitsHold(t *testing.T) {
	for _, path := range []string{sampleRound, sample} {
		for _, limits := range []rec.Limits{{Inflated: 50_000}, {Block: 1000}} {
			r, err := replay.Open(path, replay.Options{Limits: replay.Limits{Siege: limits}})
			if err == nil {
				_, err = r.Run(t.Context(), report.Request{})
				err = errors.Join(err, r.Close())
			}
			if !errors.Is(err, rec.ErrLimit) {
				t.Errorf("%s with %+v: %v", path, limits, err)
			}
		}
	}
}
