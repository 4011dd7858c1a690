package exporttest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/debrief-go/debrief/container/oodle"
	"github.com/debrief-go/debrief/export"
	"github.com/debrief-go/debrief/export/viewer"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/report"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/tools/internal/vrfsynth"
)

const realFiles = "../../../../shared/fixtures"

// parquetFiles is a store that keeps each table as the bytes of its file.
type parquetFiles struct {
	encoder *export.Encoder
	files   sync.Map
}

func (p *parquetFiles) Create(t *table.Table) (table.Sink, error) {
	file := new(bytes.Buffer)
	p.files.Store(t.Name, file)
	return p.encoder.NewSink(file, t)
}

func (p *parquetFiles) bytes(t *table.Table) []byte {
	file, _ := p.files.Load(t.Name)
	return file.(*bytes.Buffer).Bytes()
}

// salvage returns the report of a pass, also beside damage.
func salvage(t *testing.T, r *replay.Replay, request report.Request) *report.Report {
	t.Helper()
	rep, err := r.Run(t.Context(), request)
	if rep == nil {
		t.Fatal(err)
	}
	return rep
}

func exportOf(t *testing.T, r *replay.Replay, lean bool, tables ...*table.Table) (*parquetFiles, *report.Report) {
	t.Helper()
	encoder, err := export.NewEncoder(export.Options{})
	must(t, err)
	store := &parquetFiles{encoder: encoder}
	return store, salvage(t, r, report.Request{Tables: tables, Store: store, Lean: lean})
}

func open(t *testing.T, path string, o replay.Options) *replay.Replay {
	t.Helper()
	r, err := replay.Open(path, o)
	must(t, err)
	t.Cleanup(func() { _ = r.Close() })
	return r
}

// wantSameTables exports each table alone, and compares it with that of a full export,
// whose report it returns. A lean pass for the whole match must know of the same losses.
func wantSameTables(t *testing.T, r *replay.Replay) *report.Report {
	t.Helper()
	all, full := exportOf(t, r, false, r.Tables()...)
	for _, one := range r.Tables() {
		if alone, _ := exportOf(t, r, true, one); !bytes.Equal(alone.bytes(one), all.bytes(one)) {
			t.Errorf("%s alone differs from that of a full export", one.Name)
		}
	}
	got := salvage(t, r, report.Request{Match: true, NoTracks: true, Lean: true})
	want := salvage(t, r, report.Request{Match: true, NoTracks: true})
	if !reflect.DeepEqual(got.Match, want.Match) || got.Lost != want.Lost || !slices.Equal(got.Warnings, want.Warnings) {
		t.Errorf("a lean pass gives another match, or loses %d blocks and not %d", got.Lost, want.Lost)
	}
	return full
}

// wantSameAlone is wantSameTables for an outline and a page too.
func wantSameAlone(t *testing.T, r *replay.Replay) *report.Report {
	t.Helper()
	full := wantSameTables(t, r)
	got, want := salvage(t, r, batch.Outline()), full.Match
	if m := got.Match; !reflect.DeepEqual(m.Teams, want.Teams) || !reflect.DeepEqual(m.Players, want.Players) ||
		m.Winner != want.Winner || m.Mode != want.Mode || m.NoAnalytics != want.NoAnalytics {
		t.Errorf("the outline has %+v, %+v and %+v;\nwant %+v, %+v and %+v",
			m.Header, m.Teams, m.Players, want.Header, want.Teams, want.Players)
	}
	if !reflect.DeepEqual(got.Extent, full.Extent) {
		t.Errorf("the outline's extent is %+v, want %+v", got.Extent, full.Extent)
	}
	wantSamePage(t, r)
	return full
}

func wantSamePage(t *testing.T, r *replay.Replay) {
	t.Helper()
	var lean viewer.Options
	var got, want bytes.Buffer
	part := salvage(t, r, lean.Tracks.Request(r.Info().Game)).Match
	whole := salvage(t, r, report.Request{Match: true}).Match
	gotErr, wantErr := viewer.Write(&got, part, lean), viewer.Write(&want, whole, viewer.Options{})
	if (gotErr == nil) != (wantErr == nil) || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("the page differs from that of the whole match; the errors are %v and %v", gotErr, wantErr)
	}
}

func synthetic(t *testing.T, o vrfsynth.Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "match.vrf")
	_, err := vrfsynth.WriteFile(path, o)
	must(t, err)
	return path
}

func realReplays(t *testing.T, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(realFiles, pattern))
	if len(paths) == 0 {
		t.Skip("the real files in ../shared are absent")
	}
	return paths
}

func TestATableAloneIsTheSameInSamples(t *testing.T) {
	for _, name := range []string{"sample.vrf", "siege-sample"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantSameAlone(t, open(t, filepath.Join(samples, name), replay.Options{}))
		})
	}
}

func TestATableAloneIsTheSameInRealReplays(t *testing.T) {
	for _, path := range append(realReplays(t, "valorant/*/replay.vrf"), realReplays(t, "siege/rounds/*")...) {
		t.Run(path[len(realFiles):], func(t *testing.T) {
			t.Parallel()
			wantSameAlone(t, open(t, path, replay.Options{}))
		})
	}
}

func TestATableAloneIsTheSameInUntidyMatches(t *testing.T) {
	for i, o := range []vrfsynth.Options{
		{Half: 1, Noise: true, Assists: vrfsynth.InHits},
		{Half: 2, Surrender: true, Assists: vrfsynth.InCounters},
		{Half: 2, Swiftplay: true, Split: true},
	} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			o.Seed, o.Stride, o.BuySeconds, o.Eventful = uint64(40+i), 32, 6, true
			wantSameAlone(t, open(t, synthetic(t, o), replay.Options{}))
		})
	}
}

func TestATableAloneIsTheSameAfterACut(t *testing.T) {
	for seed := range uint64(2) {
		path := synthetic(t, vrfsynth.Options{Seed: seed, Half: 2, Stride: 32, BuySeconds: 6})
		must(t, os.Truncate(path, int64(len(read(t, path)))*int64(2+seed)/4))
		if full := wantSameAlone(t, open(t, path, replay.Options{})); full.Complete || len(full.Match.Kills) == 0 {
			t.Errorf("seed %d: the cut does not fall within the match", seed)
		}
	}
}

// A block that is skipped is not known to be lost, so no table may depend on that.
func TestATableAloneIsTheSameWithLostBlocks(t *testing.T) {
	flipBits := func(src []byte, size int64) ([]byte, error) {
		data := make([]byte, size)
		err := new(oodle.Decoder).Decode(data, src)
		rng := rand.New(rand.NewPCG(uint64(size), 1))
		for range size / 40000 {
			data[rng.IntN(len(data))] ^= 1 << rng.IntN(8)
		}
		return data, err
	}
	r := open(t, synthetic(t, vrfsynth.Small(5)), replay.Options{Decompress: flipBits})
	if full := wantSameTables(t, r); full.Lost == 0 || len(full.Match.Kills) == 0 {
		t.Errorf("%d blocks are lost, and %d kills are left", full.Lost, len(full.Match.Kills))
	}
}
