package library

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/debrief-go/debrief/export/viewer/internal/index"
	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
)

// formatOne is a library that an earlier program wrote of two synthetic matches. It is
// never to be written again: a change that cannot read it breaks its users' libraries.
const formatOne = "testdata/format-1"

func TestFormatOneStillOpens(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(formatOne)))
	update(t, "2 kept", dir, Options{})
	for key, want := range map[string]struct {
		game          match.Game
		text          string
		rounds, kills int
		at            [3]float64 // of the first player, 5 s into play
	}{
		"7031aa69e05d59cd": {match.Valorant, "Ascent", 2, 13, [3]float64{-34, 43, 4}},
		"146d2f177d4d53eb": {match.Siege, "Back Alley", 1, 8, [3]float64{44, 67, 0}},
	} {
		s, err := (&folder{dir: dir}).open(key, true)
		must(t, err)
		m := (&run{}).show(s, entry{})
		first := m.Match.Rounds[0]
		at, _ := m.Scene.Position(first.Round, m.Match.Players[0].PlayerID, *first.LiveMs+5000)
		at = [3]float64{math.Round(at[0]), math.Round(at[1]), math.Round(at[2])}
		rounds, kills := len(m.Match.Rounds), len(m.Match.Kills)
		if m.Match.Game != want.game || rounds != want.rounds || kills != want.kills || at != want.at {
			t.Errorf("%s: %s, %d rounds, %d kills, at %v", key, m.Match.Game, rounds, kills, at)
		}
		page := unpacked(t, dir, pages.file(key))
		if !strings.Contains(page, want.text) || !strings.Contains(page, "</html>") {
			t.Errorf("%s: the page was not made anew", key)
		}
	}
}

func TestAStoredMatchIsTheReplaysOwn(t *testing.T) {
	t.Parallel()
	const fixtures = "../../../../shared/fixtures/"
	for _, path := range []string{
		valorantSample, siegeSample,
		fixtures + "valorant/13.01-viper/replay.vrf", fixtures + "siege/rounds/Match-2026-03-08_19-55-32-21916",
	} {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if _, err := os.Stat(path); err != nil && strings.HasPrefix(path, fixtures) {
				t.Skip("the real replays in ../shared are absent")
			}
			r, err := replay.Open(path, replay.Options{})
			must(t, err)
			want, err := r.Match(t.Context())
			must(t, errors.Join(err, r.Close()))
			dir := t.TempDir()
			update(t, "1 added, 1 kept", dir, Options{}, path)
			s, _ := only(t, dir)
			got := (&run{}).show(s, entry{})

			direct := (&run{}).show(&stored{match: want}, entry{})
			if !cmp.Equal(got.Scene.Walks(), direct.Scene.Walks()) {
				t.Error("the tracks cover other ground")
			}
			for _, track := range want.Tracks {
				mid := track.Samples[len(track.Samples)/2]
				feet := scene.Feet(want.Game, &match.Point{X: float64(mid.X), Y: float64(mid.Y), Z: float64(mid.Z)})
				at, ok := got.Scene.Position(track.Round, track.PlayerID, int64(mid.TimeMs))
				if !ok || math.Hypot(at[0]-feet[0], at[1]-feet[1]) > 0.1 {
					t.Errorf("round %d, %s: at %v, want %v", track.Round, track.PlayerID, at, *feet)
				}
			}
			want.Tracks, want.Sounds, want.Ammo = nil, nil, nil
			var a, b bytes.Buffer
			must(t, errors.Join(want.WriteJSON(&a, true), got.Match.WriteJSON(&b, true)))
			if a.String() != b.String() {
				t.Error(cmp.Diff(a.String(), b.String()))
			}
		})
	}
}

func TestNumbersThatJSONLacksAreStored(t *testing.T) {
	s, err := readStored(bytes.NewReader(storedFiles(t)[0]), true)
	must(t, err)
	s.match.Shots = []match.Shot{{At: &match.Point{X: math.Inf(-1), Y: 2}, Yaw: new(math.NaN()), Pitch: new(0.0)}}
	var b bytes.Buffer
	must(t, s.write(&b))
	s, err = readStored(&b, true)
	must(t, err)
	want := []match.Shot{{At: &match.Point{X: math.MaxFloat32, Y: 2}, Pitch: new(0.0)}}
	if diff := cmp.Diff(want, s.match.Shots); diff != "" {
		t.Error(diff)
	}
}

func storedFiles(t testing.TB) (files [][]byte) {
	t.Helper()
	keys, err := (&folder{dir: formatOne}).keys(storedMatches)
	must(t, err)
	for _, key := range keys {
		files = append(files, read(t, formatOne, storedMatches.file(key)))
	}
	return files
}

func storedTexts(t testing.TB) (texts [][]byte) {
	t.Helper()
	for _, file := range storedFiles(t) {
		in, err := gzip.NewReader(bytes.NewReader(file))
		must(t, err)
		text, err := io.ReadAll(in)
		must(t, err)
		texts = append(texts, text)
	}
	return texts
}

// showText reads a stored match that is not packed yet, and makes of it all that a run does.
func showText(t *testing.T, text []byte) (readable bool) {
	var file bytes.Buffer
	packed, err := gzip.NewWriterLevel(&file, gzip.NoCompression)
	must(t, err)
	_, err = packed.Write(text)
	must(t, errors.Join(err, packed.Close()))
	s, err := readStored(&file, true)
	if err != nil {
		return false
	}
	m := (&run{}).show(s, entry{})
	for _, write := range []func(io.Writer, index.Match) error{writeWalks, writeSummary, writeRounds} {
		_ = write(io.Discard, m) // a run reports an error, so only a panic or a hang is a fault
	}
	return true
}

// shortened returns a JSON value with at most two items in each list.
func shortened(v any) any {
	switch v := v.(type) {
	case []any:
		v = v[:min(len(v), 2)]
		for i := range v {
			v[i] = shortened(v[i])
		}
		return v
	case map[string]any:
		for key := range v {
			v[key] = shortened(v[key])
		}
	}
	return v
}

func FuzzStored(f *testing.F) {
	for _, text := range storedTexts(f) {
		var seed bytes.Buffer
		in := json.NewDecoder(bytes.NewReader(text))
		in.UseNumber()
		for in.More() {
			var v any
			must(f, in.Decode(&v))
			must(f, json.NewEncoder(&seed).Encode(shortened(v)))
		}
		f.Add(seed.Bytes())
	}
	f.Add([]byte(`{"recording":{"extent":{}}} {"Rounds":[{"Round":1}],"Players":[{"PlayerID":"a"}]}
		[{"round":1,"player_id":"a","pieces":[{"t":[1,1],"x":[0,1],"y":[0,1],"z":[0,1],"stance":[0,0]}]}]`))
	f.Fuzz(func(t *testing.T, text []byte) { showText(t, text) })
}

func TestOtherDigitsInAStoredMatchDoNoHarm(t *testing.T) {
	t.Parallel()
	readable := 0
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 0))
		text := storedTexts(t)[seed%2]
		for range len(text) / 200 {
			if i := r.IntN(len(text)); '1' <= text[i] && text[i] <= '9' {
				text[i] = byte('1' + r.IntN(9))
			}
		}
		if showText(t, text) {
			readable++
		}
	}
	if readable < 6 {
		t.Errorf("only %d were read, which tests little", readable)
	}
}

func TestACutStoredMatchIsAnError(t *testing.T) {
	file := storedFiles(t)[0]
	for _, lacking := range []int{1, 8, 9, len(file) / 2, len(file) - 11, len(file)} {
		if _, err := readStored(bytes.NewReader(file[:len(file)-lacking]), true); err == nil {
			t.Errorf("no error without the last %d bytes", lacking)
		}
	}
}
