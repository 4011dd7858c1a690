package cli

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

var valorantSample, siegeSample = fixture.Valorant(), fixture.Siege()

func sampleMatch(t *testing.T, path string) *match.Match {
	t.Helper()
	r, err := replay.Open(path, replay.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	m, err := r.Match(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// mustRun runs a command line that must end with a status.
func mustRun(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := Main(t.Context(), "test", append(args, "--builds", filepath.Join(t.TempDir(), "none")), &out, &errs); got != status {
		t.Fatalf("%q: status %d, want %d\n%s", args, got, status, errs.String())
	}
	return out.String(), errs.String()
}

// statsJSON has the keys of what stats and json print that the tests look at.
type statsJSON struct {
	MatchID            string `json:"match_id"`
	StartedAt          string `json:"started_at"`
	Complete           bool
	Kills, Positions   []struct{}
	Scoreboard, Totals []struct {
		Split         string
		Kills, Trades int
	}
	RoundsWon []teamWins `json:"rounds_won"`
	Matches   int
	Copies    int `json:"copies_skipped"`
	Failed    []unreadFile
}

func runForJSON(t *testing.T, status int, args ...string) (v statsJSON) {
	t.Helper()
	out, _ := mustRun(t, status, args...)
	if err := json.Unmarshal([]byte(out), &v); err != nil {
		t.Fatalf("%q: %v", args, err)
	}
	return v
}

// sampleCopy writes a share of the sample's bytes to a file.
func sampleCopy(t *testing.T, path string, share float64) string {
	t.Helper()
	data, err := os.ReadFile(valorantSample)
	if err == nil {
		err = os.WriteFile(path, data[:int(share*float64(len(data)))], 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStatsOfOneMatch(t *testing.T) {
	for _, sample := range []string{valorantSample, siegeSample} {
		m := sampleMatch(t, sample)
		text, _ := mustRun(t, 0, "stats", sample)
		printed, narrow := runForJSON(t, 0, "stats", sample, "--json"), runForJSON(t, 0, "stats", sample, "--json", "--trade-window", "1ms")
		if len(m.Scoreboard) != 10 || len(printed.Scoreboard) != 10 || printed.MatchID != m.ID || strings.Contains(text, "\x1b") || strings.Contains(text, "failed check") {
			t.Fatalf("%s: got %+v and\n%s", sample, printed, text)
		}
		lost := 0
		for i, s := range m.Scoreboard {
			line := regexp.MustCompile(fmt.Sprintf(` %d +%d +%d +[+-]\d`, *s.CreditedKills, s.Deaths, *s.Assists))
			if !line.MatchString(text) || printed.Scoreboard[i].Kills != s.Kills {
				t.Errorf("%s: no line for %+v in\n%s", sample, s, text)
			}
			lost += s.Trades - narrow.Scoreboard[i].Trades
		}
		if lost <= 0 {
			t.Errorf("%s: a window of 1 ms loses %d trades", sample, lost)
		}
	}
	mustRun(t, 1, "stats", valorantSample, "--json", "--csv")
}

func TestStatsSplitsOneMatch(t *testing.T) {
	m, got := sampleMatch(t, siegeSample), runForJSON(t, 0, "stats", siegeSample, "--json")
	want, kills := 0, map[string]int{}
	for _, s := range m.Scoreboard {
		want += s.Kills
	}
	for _, total := range got.Totals {
		kills[total.Split] += total.Kills
	}
	if want == 0 || kills["all"] != want || kills["side"] != want {
		t.Errorf("got the kills %v, want %d in each split", kills, want)
	}
	unmatched := map[teamWins]int{}
	for _, r := range m.TeamRounds {
		if *r.Won {
			unmatched[teamWins{r.Team, "side", string(r.Side), 0}]++
			unmatched[teamWins{r.Team, "site", r.Site, 0}]++
			unmatched[teamWins{r.Team, "reason", string(r.Reason), 0}]++
		}
	}
	for _, w := range got.RoundsWon {
		key := teamWins{w.Team, w.Split, w.Value, 0}
		if unmatched[key] != w.Rounds {
			t.Errorf("got %v, want %d rounds", w, unmatched[key])
		}
		delete(unmatched, key)
	}
	if len(unmatched) > 0 || len(got.RoundsWon) == 0 {
		t.Errorf("%v are missing from %v", unmatched, got.RoundsWon)
	}
}

func TestAMatchFolderIsOneReplay(t *testing.T) {
	round, err := os.ReadFile(filepath.Join(siegeSample, "siege-sample-R01.rec"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	add := func(name string, data []byte) {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	add("R01.rec", round)
	if got := runForJSON(t, 0, "stats", dir, "--json"); len(got.Scoreboard) != 10 || !got.Complete {
		t.Errorf("one round: got %+v", got)
	}
	add("R02.rec", round[:20])
	if got := runForJSON(t, 0, "stats", dir, "--json"); len(got.Scoreboard) != 10 || got.Complete {
		t.Errorf("beside an unreadable round: got %+v", got)
	}
	sampleCopy(t, filepath.Join(dir, "other.vrf"), 1)
	if got := runForJSON(t, 1, "stats", dir, "--json"); got.Matches != 2 {
		t.Errorf("beside another replay: got %d matches", got.Matches)
	}
}

func TestStatsOfAFolder(t *testing.T) {
	dir := t.TempDir()
	sampleCopy(t, filepath.Join(dir, "a cut copy.vrf"), 0.5)
	sampleCopy(t, filepath.Join(dir, "Ünïcode.VRF"), 1)
	bad := sampleCopy(t, filepath.Join(dir, "empty.vrf"), 0)
	got := runForJSON(t, 1, "stats", dir, valorantSample, siegeSample, "--json")
	if got.Matches != 2 || got.Copies != 2 || len(got.Failed) != 1 || got.Failed[0].Path != bad {
		t.Errorf("got %d matches, %d copies and the failures %v", got.Matches, got.Copies, got.Failed)
	}
	want, kills := 0, map[string]int{}
	for _, s := range slices.Concat(sampleMatch(t, valorantSample).Scoreboard, sampleMatch(t, siegeSample).Scoreboard) {
		want += s.Kills
	}
	for _, total := range got.Totals {
		kills[total.Split] += total.Kills
	}
	if kills["all"] != want || kills["map"] != want || kills["side"] != want || kills["character"] != want {
		t.Errorf("got the kills %v, want %d in each split", kills, want)
	}
	if text, errs := mustRun(t, 1, "stats", dir, "--by", "side"); !strings.Contains(text, "  side: attack") || !strings.Contains(errs, bad+": ") {
		t.Errorf("got\n%s\n%s", text, errs)
	}
	mustRun(t, 1, "stats", t.TempDir())
}

func TestTotalsCSVKeepsNamesText(t *testing.T) {
	var out strings.Builder
	a := &app{stdout: bufio.NewWriter(&out)}
	total := stats.Total{Game: match.Siege, Name: "=1+1,\"é\"", Split: stats.Overall, Matches: 2, Score: match.Score{PlayerID: "@p", Kills: 7}}
	totals, err := new(statsFlags).totals(t.Context(), []stats.Total{total})
	if err := cmp.Or(err, a.printRecords(totals, false), a.stdout.Flush()); err != nil {
		t.Fatal(err)
	}
	text, marked := strings.CutPrefix(out.String(), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || len(rows) != 2 {
		t.Fatalf("%v: %q", err, out.String())
	}
	for column, want := range map[string]string{"name": "'=1+1,\"é\"", "player_id": "'@p", "matches": "2", "kills": "7", "adr": ""} {
		if got := rows[1][slices.Index(rows[0], column)]; got != want {
			t.Errorf("%s: got %q, want %q", column, got, want)
		}
	}
}

func TestJSONCommand(t *testing.T) {
	m, out := sampleMatch(t, valorantSample), filepath.Join(t.TempDir(), "match.json")
	whole, head := runForJSON(t, 0, "json", valorantSample), runForJSON(t, 0, "json", valorantSample, "--header")
	if len(whole.Kills) != len(m.Kills) || len(whole.Positions) == 0 || !whole.Complete {
		t.Errorf("got %d kills and %d positions", len(whole.Kills), len(whole.Positions))
	}
	if head.MatchID != m.ID || head.StartedAt != whole.StartedAt || head.Kills != nil {
		t.Errorf("the header is %+v", head)
	}
	mustRun(t, 0, "json", valorantSample, "--pretty", "-o", out)
	if file, err := os.ReadFile(out); err != nil || !json.Valid(file) || !strings.HasPrefix(string(file), "{\n  \"match_id\": ") {
		t.Errorf("%v: %.40q", err, file)
	}
	own := sampleCopy(t, filepath.Join(t.TempDir(), "own.vrf"), 1)
	mustRun(t, 1, "json", own, "-o", own)
	sampleMatch(t, own)
	round := sampleCopy(t, filepath.Join(t.TempDir(), "R01.REC"), 0)
	if _, errs := mustRun(t, 1, "json", filepath.Dir(round), "-o", round); !strings.Contains(errs, "is a replay") {
		t.Error(errs)
	}
}

func TestStatsAndJSONOfACutFile(t *testing.T) {
	cut, out := sampleCopy(t, filepath.Join(t.TempDir(), "cut.vrf"), 0.6), filepath.Join(t.TempDir(), "match.json")
	for _, args := range [][]string{{"stats", cut}, {"json", cut, "-o", out}} {
		if text, errs := mustRun(t, 1, args...); text != "" || !strings.Contains(errs, "--salvage") {
			t.Errorf("%q: got %q and %q", args, text, errs)
		}
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("json left a file")
	}
	if got := runForJSON(t, 0, "json", cut, "--salvage"); got.Complete || len(got.Kills) == 0 || len(got.Kills) >= len(sampleMatch(t, valorantSample).Kills) {
		t.Errorf("complete: %t, with %d kills", got.Complete, len(got.Kills))
	}
	if text, _ := mustRun(t, 0, "stats", cut, "--salvage"); !strings.Contains(text, "incomplete") {
		t.Errorf("got\n%s", text)
	}
	if got := runForJSON(t, 0, "stats", filepath.Dir(cut), "--salvage", "--json"); got.Matches != 1 {
		t.Errorf("got %d matches", got.Matches)
	}
}

func TestTotalsCSVCannotControlTheTerminal(t *testing.T) {
	var out strings.Builder
	a := &app{stdout: bufio.NewWriter(&out), terminal: true}
	totals, err := new(statsFlags).totals(t.Context(), []stats.Total{{Game: match.Siege, Name: "a\x1b[2J\n"}})
	err = cmp.Or(err, a.printRecords(totals, false), a.stdout.Flush())
	if err != nil || !strings.Contains(out.String(), `"a\x1b[2J\n"`) || strings.Count(out.String(), "\n") != 2 {
		t.Errorf("%v: %q", err, out.String())
	}
}
