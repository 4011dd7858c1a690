//go:build !noexport

package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/replay/match"
)

func jsonKeys(t *testing.T, args ...string) (keys map[string]json.RawMessage) {
	t.Helper()
	text, _ := mustRun(t, 0, append([]string{"json"}, args...)...)
	if err := json.Unmarshal([]byte(text), &keys); err != nil {
		t.Fatal(err)
	}
	return keys
}

func sameJSON(a, b json.RawMessage) bool { return bytes.Equal(a, b) }

func TestJSONOfSomeTables(t *testing.T) {
	for game, sample := range map[match.Game]string{match.Valorant: valorantSample, match.Siege: siegeSample} {
		all := jsonKeys(t, sample)
		var names []string
		for _, t := range match.Tables(game) {
			names = append(names, t.Name)
		}
		// The tables of samples are decoded only if one of them is named.
		large := []string{"positions", "entity_positions", "sounds"}
		small := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(large, name) })
		for _, list := range [][]string{{"matches"}, {"kills", "positions"}, {"sounds"}, small} {
			want := maps.Clone(all)
			maps.DeleteFunc(want, func(key string, _ json.RawMessage) bool {
				return slices.Contains(names, key) && !slices.Contains(list, key)
			})
			got := jsonKeys(t, sample, "--tables", strings.ToUpper(strings.Join(list, ",")))
			if !maps.EqualFunc(got, want, sameJSON) {
				t.Errorf("%s: %q differs from those tables of the whole, and has %q", game, list, slices.Sorted(maps.Keys(got)))
			}
		}
	}
	for list, want := range map[string]string{"kils": `no table "kils"`, "bones": "only export", "raw": "only export"} {
		if _, got := mustRun(t, 1, "json", siegeSample, "--tables", list); !strings.Contains(got, want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

// thinning is a part of the manifest.
type thinning struct {
	RateHz  float64 `json:"rate_hz"`
	Kept    int64   `json:"samples_kept"`
	Dropped int64   `json:"samples_dropped"`
}

// exportPositions returns the rows of positions.csv, and the manifest's thinning.
func exportPositions(t *testing.T, args ...string) ([][]string, *thinning) {
	t.Helper()
	dir := t.TempDir()
	mustRun(t, 0, append([]string{"export", "--tables", "positions", "--format", "csv", "--out", dir}, args...)...)
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	var manifest struct{ Thinning *thinning }
	if err := json.Unmarshal(read("manifest.json"), &manifest); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(read("positions.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:], manifest.Thinning
}

// apart reports whether two rows of positions are of different tracks, or a teleport apart.
func apart(a, b []string) bool {
	const round, player, x, y = 1, 3, 4, 5
	step := func(column int) float64 {
		from, _ := strconv.ParseFloat(a[column], 64)
		to, _ := strconv.ParseFloat(b[column], 64)
		return to - from
	}
	return a[round] != b[round] || a[player] != b[player] || math.Hypot(step(x), step(y)) > 5
}

func wantThinned(t *testing.T, path string) {
	t.Helper()
	all, none := exportPositions(t, path)
	kept, counts := exportPositions(t, path, "--rate", "2")
	want := thinning{RateHz: 2, Kept: int64(len(kept)), Dropped: int64(len(all) - len(kept))}
	if none != nil || counts == nil || *counts != want || want.Dropped < want.Kept {
		t.Fatalf("%s: the manifests say %+v and %+v, and the files %+v", path, none, counts, want)
	}
	rest := kept
	for i, row := range all {
		switch {
		case len(rest) > 0 && slices.Equal(row, rest[0]):
			rest = rest[1:]
		case i > 0 && slices.Equal(row, all[i-1]):
		case i == 0, i == len(all)-1, apart(all[i-1], row), apart(row, all[i+1]):
			t.Fatalf("%s: %q is lost", path, row)
		}
	}
	if len(rest) > 0 {
		t.Errorf("%s: %q is invented", path, rest[0])
	}

	whole, thin := jsonKeys(t, path), jsonKeys(t, path, "--rate", "2")
	if n := bytes.Count(thin["positions"], []byte(`"time_ms"`)); n != len(kept) || string(thin["rate_hz"]) != "2.0" {
		t.Errorf("%s: json has %d samples at %s Hz, and export %d", path, n, thin["rate_hz"], len(kept))
	}
	thin["positions"], thin["rate_hz"] = whole["positions"], whole["rate_hz"]
	if !maps.EqualFunc(thin, whole, sameJSON) {
		t.Errorf("%s: the rate changes another table", path)
	}
}

func TestRateOfTheSamples(t *testing.T) {
	wantThinned(t, valorantSample)
	wantThinned(t, siegeSample)
}

func TestRateOfRealReplays(t *testing.T) {
	wantThinned(t, fixture.RealValorant(t, "12.10-sage"))
	wantThinned(t, fixture.RealSiege(t, "rounds/Match-2026-03-08*/*R01.rec"))
}

func TestBadRates(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	for _, command := range []string{"export", "json", "batch"} {
		for _, hz := range []string{"0", "-4", "NaN", "inf", "1001", "fast", "0,5", ""} {
			_, got := mustRun(t, 1, command, valorantSample, "--out", out, "--rate="+hz)
			if _, err := os.Stat(out); err == nil || !strings.Contains(got, "samples a second") {
				t.Errorf("%s --rate %q: got %q, and of the output %v", command, hz, got, err)
			}
		}
	}
}
