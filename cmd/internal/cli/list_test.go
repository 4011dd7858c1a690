package cli

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/replay/match"
)

type listed struct {
	StartedAt                string `json:"started_at"`
	Game, Map, Path, Problem string
	Type                     string `json:"match_type"`
	TeamA                    string `json:"team_a"`
	ScoreA                   *int   `json:"score_a"`
	ScoreB                   *int   `json:"score_b"`
	DurationMs               int64  `json:"duration_ms"`
	Copies                   int
	Complete                 *bool
}

func listOf(t *testing.T, args ...string) (matches []listed) {
	t.Helper()
	out, _ := mustRun(t, 0, append([]string{"list", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(out), &matches); err != nil {
		t.Fatal(err)
	}
	return matches
}

// zipped writes a zip of files and folders, each under its own name.
func zipped(t *testing.T, path string, contents ...string) string {
	t.Helper()
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, content := range contents {
		files := []string{content}
		if isFolder(content) {
			files, _ = filepath.Glob(filepath.Join(content, "*")) // the pattern is sound
		}
		for _, file := range files {
			to, err := w.Create(filepath.ToSlash(file[len(filepath.Dir(content))+1:]))
			if err == nil {
				_, err = to.Write([]byte(contentOf(t, file)))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return fileWith(t, path, data.String())
}

// namesFor names the players of a match's second team PREFIX1 and so on, and the team Owls.
func namesFor(m *match.Match, prefix string) string {
	text, n := "Player ID;Name;Team\n", 0
	for _, p := range m.Players {
		if p.Team == m.Teams[1].Team {
			n++
			text += fmt.Sprintf("%s;%s%d;Owls\n", p.PlayerID, prefix, n)
		}
	}
	return text
}

func useHome(t *testing.T) (config string) {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{
		"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "AppData", "LOCALAPPDATA", "ProgramFiles(x86)",
	} {
		t.Setenv(variable, home)
	}
	config, err := os.UserConfigDir()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(config, "debrief")
}

func TestListSaysWhatTheMatchesSay(t *testing.T) {
	paths := []string{valorantSample, siegeSample, fixture.Shared(t, "fixtures/valorant"), fixture.RealSiege(t, "rounds")}
	matches := listOf(t, paths...)
	if len(matches) < 12 {
		t.Fatalf("%d matches", len(matches))
	}
	for i, l := range matches {
		m := sampleMatch(t, l.Path)
		got := fmt.Sprintln(l.StartedAt, l.Game, l.Map, l.Type, *l.ScoreA, *l.ScoreB, l.DurationMs)
		want := fmt.Sprintln(m.StartedAt.Format("2006-01-02T15:04:05.000"), m.Game, m.Map, m.MatchType,
			*m.Teams[0].Score, *m.Teams[1].Score, *m.DurationMs)
		if got != want || i > 0 && matches[i-1].StartedAt < l.StartedAt {
			t.Errorf("line %d, %s: %s want %s", i, l.Path, got, want)
		}
	}
}

func TestListCallsNothingCompleteThatItHasNotRead(t *testing.T) {
	data := []byte(contentOf(t, valorantSample))
	clear(data[len(data)/4:][:2000])
	corrupt := fileWith(t, filepath.Join(t.TempDir(), "corrupt.vrf"), string(data))
	mustRun(t, 1, "validate", corrupt)
	if got := listOf(t, corrupt)[0]; got.Complete != nil || got.ScoreA == nil {
		t.Errorf("by its end alone: %+v", got)
	}
	if got := listOf(t, corrupt, valorantSample)[0]; got.Complete == nil || !*got.Complete || got.Path != valorantSample {
		t.Errorf("among copies: %+v", got)
	}
}

func TestListKeepsWhatItCannotDecode(t *testing.T) {
	dir := t.TempDir()
	m := sampleMatch(t, valorantSample)
	unknown := m.Build[:len(m.Build)-2] + "zz"
	fileWith(t, filepath.Join(dir, "new.replay"), strings.Replace(contentOf(t, valorantSample), m.Build, unknown, 1))
	fileWith(t, filepath.Join(dir, "empty.vrf"), "")
	fileWith(t, filepath.Join(dir, "fortnite.replay"), "\x7f\xe2\xa2\x1c")
	got := listOf(t, dir)
	if len(got) != 2 || got[0].Map != m.Map || got[0].ScoreA != nil || !strings.Contains(got[0].Problem, "debrief solve") ||
		!strings.Contains(got[1].Problem, "the file is empty") {
		t.Errorf("%+v", got)
	}
	text, _ := mustRun(t, 0, "list", dir)
	if lines := strings.Split(text, "\n"); len(lines) != 4 || !strings.Contains(lines[2], got[1].Path+"  (not a") {
		t.Errorf("%s", text)
	}
	mustRun(t, 1, "list", dir, filepath.Join(dir, "typo"))
}

func TestListLooksWhereTheGamesSave(t *testing.T) {
	useHome(t)
	steam := ".local/share/Steam"
	if runtime.GOOS == "windows" { // where the registry may also lead to real replays
		steam = "Steam"
	} else if _, stderr := mustRun(t, 1, "list"); !strings.Contains(stderr, steam) {
		t.Errorf("%s", stderr)
	}
	round := filepath.Join(os.Getenv("HOME"), steam, "steamapps/common/Tom Clancy's Rainbow Six Siege/MatchReplay/M/1.rec")
	fileWith(t, round, contentOf(t, fixture.Siege("siege-sample-R01.rec")))
	if got := listOf(t); !slices.ContainsFunc(got, func(l listed) bool { return l.Path == round }) {
		t.Errorf("%+v", got)
	}
}

func TestFilters(t *testing.T) {
	v, s := sampleMatch(t, valorantSample), sampleMatch(t, siegeSample)
	names := fileWith(t, filepath.Join(t.TempDir(), "names.csv"), namesFor(s, "Owl"))
	later, newer := v.StartedAt, valorantSample
	if s.StartedAt.After(*later) {
		later, newer = s.StartedAt, siegeSample
	}
	for _, c := range []struct{ flag, value, want string }{
		{"--map", "nowhere," + strings.ToUpper(v.Map), valorantSample},
		{"--map", strings.ReplaceAll(s.Map, " ", "-"), siegeSample},
		{"--type", s.MatchType, siegeSample},
		{"--since", later.Format("2006-01-02 15:04"), newer},
		{"--team", "owls", siegeSample},
		{"--team", v.Players[0].PlayerID, valorantSample},
	} {
		args := []string{valorantSample, siegeSample, "--names", names, c.flag, c.value}
		if got := listOf(t, args...); len(got) != 1 || got[0].Path != c.want {
			t.Errorf("list %s %s: %+v", c.flag, c.value, got)
		}
		if _, stderr := mustRun(t, 0, append([]string{"view", "-o", "-"}, args...)...); !strings.Contains(stderr, c.want) {
			t.Errorf("view %s %s: %s", c.flag, c.value, stderr)
		}
		lake := t.TempDir()
		mustRun(t, 0, append([]string{"batch", "--tables", "teams", "-o", lake}, args...)...)
		written, _ := filepath.Glob(filepath.Join(lake, "teams", "*", "*"))
		if len(written) != 1 || strings.Contains(written[0], s.ID) != (c.want == siegeSample) {
			t.Errorf("batch %s %s: %q", c.flag, c.value, written)
		}
	}
	got := listOf(t, siegeSample, "--names", names, "--team", "owl3")
	if got[0].TeamA != "Owls" || *got[0].ScoreA != *s.Teams[1].Score {
		t.Errorf("the team does not come first: %+v", got)
	}
	for _, command := range []string{"list", "view"} {
		if _, stderr := mustRun(t, 1, command, siegeSample, "--map", "x"); !strings.Contains(stderr, "maps: "+s.Map) {
			t.Errorf("%s: %s", command, stderr)
		}
	}
}

func TestParseSince(t *testing.T) {
	now := time.Date(2026, 3, 2, 1, 0, 0, 0, time.FixedZone("", 9*3600))
	for text, want := range map[string]string{
		"2026-03-01": "2026-03-01 00:00:00", "2026-3-1T18:30": "2026-03-01 18:30:00", "2d": "2026-02-28 00:00:00",
		"0D": "2026-03-02 00:00:00", "01/02/2026": "", "2026-02-30": "", "-1d": "", "": "",
	} {
		got, err := parseSince(text, now)
		if (err != nil) != (want == "") || err == nil && got.Format(time.DateTime) != want {
			t.Errorf("%q: %v, %v", text, got, err)
		}
	}
}

func TestThePlayerListIsAFileOfNames(t *testing.T) {
	file := filepath.Join(useHome(t), "names.csv")
	fileWith(t, file, "player_id,name\nabsent,=Kept\n")
	mustRun(t, 0, "list", valorantSample, "--players", "--csv", "-o", file)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(contentOf(t, file), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	m := sampleMatch(t, valorantSample)
	if len(rows) != len(m.Players)+2 || rows[len(rows)-1][1] != "'=Kept" {
		t.Fatalf("%q", rows)
	}
	for _, p := range m.Players {
		row := rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == p.PlayerID })]
		for _, other := range m.Players {
			if strings.Contains(row[6], other.PlayerID[:8]) != (other.Team == p.Team && other != p) {
				t.Errorf("%s of %s among the teammates of %q", other.PlayerID, other.Team, row)
			}
		}
		if row[4] != "1" || row[5] != p.Character {
			t.Errorf("%q, want %v", row, p)
		}
	}
	fileWith(t, file, strings.Replace(contentOf(t, file), `",,,`, `",Zoë,,`, 1))
	for _, args := range [][]string{
		{"stats"}, {"list", "--players"}, {"json", "--tables", "players"},
		{"export", "--tables", "players", "--format", "csv", "-o", "-"},
	} {
		named, _ := mustRun(t, 0, append(args, valorantSample)...)
		plain, _ := mustRun(t, 0, append(args, valorantSample, "--names", "none")...)
		if !strings.Contains(named, "Zoë") || strings.Contains(plain, "Zoë") {
			t.Errorf("%q gives\n%s\nand without names\n%s", args, named, plain)
		}
	}
	fileWith(t, file, "player_id,name\n,Lee\n")
	if _, stderr := mustRun(t, 1, "stats", valorantSample); !strings.Contains(stderr, "names.csv: line 2") {
		t.Errorf("%s", stderr)
	}
	mustRun(t, 0, "inspect", valorantSample) // which uses no names
}

func TestThePlayerListLosesNoNames(t *testing.T) {
	file, id := filepath.Join(t.TempDir(), "names.csv"), sampleMatch(t, siegeSample).Players[0].PlayerID
	args := []string{"list", siegeSample, "--players", "--csv", "-o", file}
	fileWith(t, file, "something else")
	mustRun(t, 0, args...)
	mustRun(t, 0, args...) // it has only what the replay says
	for _, row := range []string{id + ",Zoë,", id + ",,Owls", "absent,Lee,", id + ",Zo\xeb,"} {
		text := "player_id,name,team\n" + row
		fileWith(t, file, text)
		if _, stderr := mustRun(t, 1, args...); contentOf(t, file) != text || !strings.Contains(stderr, "another name") {
			t.Errorf("%q: %s", row, stderr)
		}
		if utf8.ValidString(row) {
			mustRun(t, 0, append(args, "--names", file)...)
		}
	}
}

func TestNamesFromDetailsWithEncryptedIDs(t *testing.T) {
	const sage = "569fdd95-4d10-43ab-ca70-79becc718b46"
	path := fixture.Shared(t, "fixtures/valorant/12.10-sage/replay.vrf")
	m, dir := sampleMatch(t, path), t.TempDir()
	const form = `{"matchInfo": {"matchId": %q}, "players": [
		{"puuid": "Xq3-secret", "gameName": %q, "tagLine": "EU", "teamId": %q, "characterId": %q}]}`
	details := func(matchID, name string) string {
		return fileWith(t, filepath.Join(dir, "details.json"), fmt.Sprintf(form, matchID, name, m.Players[0].Team, sage))
	}
	for _, args := range [][]string{
		{"list", "--players", "--csv"}, {"stats"}, {"json", "--tables", "players"}, {"view", "-o", "-"},
		{"export", "--tables", "players", "--format", "csv", "-o", "-"},
		{"batch", "--tables", "players", "-o", filepath.Join(dir, "lake")},
	} {
		for matchID, warnings := range map[string]int{m.ID: 0, "another": 1} {
			out, stderr := mustRun(t, 0, append(args, path, "--names", details(matchID, "Zoë"))...)
			shows := args[0] != "view" && args[0] != "batch"
			if strings.Count(stderr, "names none of") != warnings || shows && strings.Contains(out, "Zoë") != (warnings == 0) {
				t.Errorf("%s with the details of %s: %.300s%s", args[0], matchID, out, stderr)
			}
		}
	}
	for _, name := range []string{"Ann", "Kim"} {
		args := []string{"batch", path, "--tables", "players", "-o", filepath.Join(dir, "lake"), "--json", "--team", name}
		if out, _ := mustRun(t, 0, append(args, "--names", details(m.ID, name))...); !strings.Contains(out, `"written": 1`) {
			t.Errorf("%s: %s", name, out)
		}
	}
}

func TestBatchWritesAMatchAgainWhenItsNamesChange(t *testing.T) {
	dir, s := t.TempDir(), sampleMatch(t, siegeSample)
	lake, names := filepath.Join(dir, "lake"), filepath.Join(dir, "names.csv")
	moved := zipped(t, filepath.Join(dir, "moved.zip"), siegeSample)
	players := func() string { return contentOf(t, filepath.Join(lake, "players", "siege", s.ID+".parquet")) }
	byNames := map[string]string{} // the table that each file of names gives
	for i, step := range []struct {
		from, names, tables string
		written             int
	}{
		{siegeSample, "player_id,name\n", "players", 2},
		{siegeSample, "player_id,name\nstranger,Lee\n", "players", 0},
		{siegeSample, namesFor(s, "A"), "players", 1},
		{siegeSample, namesFor(s, "A"), "players", 0},
		{moved, namesFor(s, "A"), "players", 0},
		{moved, namesFor(s, "B"), "kills", 2}, // and the table that was there, too
		{siegeSample, namesFor(s, "B"), "players", 0},
		{siegeSample, strings.ReplaceAll(namesFor(s, "B"), "Owls", "Larks"), "players", 1},
		{siegeSample, "player_id,name\n", "players", 1},
	} {
		fileWith(t, names, step.names)
		args := []string{"batch", valorantSample, step.from, "--names", names, "--tables", step.tables, "--json"}
		out, _ := mustRun(t, 0, append(args, "-o", lake)...)
		var got struct{ Written int }
		if err := json.Unmarshal([]byte(out), &got); err != nil || got.Written != step.written {
			t.Fatalf("step %d: %s, %v", i, out, err)
		}
		if byNames[step.names] == "" {
			fresh := t.TempDir()
			mustRun(t, 0, "batch", siegeSample, "--names", names, "--tables", "players", "-o", fresh)
			byNames[step.names] = contentOf(t, filepath.Join(fresh, "players", "siege", s.ID+".parquet"))
		}
		if players() != byNames[step.names] {
			t.Errorf("step %d: players differs from that of a new dataset", i)
		}
	}
	if byNames[namesFor(s, "A")] == byNames[namesFor(s, "B")] {
		t.Error("the names are not in the table")
	}
}

func TestEveryCommandReadsAZip(t *testing.T) {
	dir := t.TempDir()
	siege := zipped(t, filepath.Join(dir, "s.zip"), siegeSample)
	valorant := zipped(t, filepath.Join(dir, "v.zip"), valorantSample)
	both := zipped(t, filepath.Join(t.TempDir(), "both.zip"), siegeSample, valorantSample)
	for _, c := range []struct {
		zip, plain string
		args       []string
	}{
		{siege, siegeSample, []string{"stats"}},
		{siege, siegeSample, []string{"view", "-o", "-"}},
		{siege, siegeSample, []string{"export", "--tables", "kills", "--format", "csv", "-o", "-"}},
		{filepath.Join(siege, "siege-sample"), siegeSample, []string{"probe", "dump"}},
		{filepath.Join(both, "siege-sample"), siegeSample, []string{"json", "--tables", "rounds"}},
		{filepath.Join(both, "sample.vrf"), valorantSample, []string{"inspect"}},
		{valorant, valorantSample, []string{"fields"}},
		{both, filepath.Dir(valorantSample), []string{"stats", "--csv"}},
		{dir, filepath.Dir(valorantSample), []string{"validate"}},
	} {
		got, _ := mustRun(t, 0, append(c.args, c.zip)...)
		if want, _ := mustRun(t, 0, append(c.args, c.plain)...); got != want || got == "" {
			t.Errorf("%q of %s:\n%.500s\nwant\n%.500s", c.args, c.zip, got, want)
		}
	}
	if _, stderr := mustRun(t, 1, "json", both); !strings.Contains(stderr, "several matches") {
		t.Errorf("%s", stderr)
	}
	before := contentOf(t, siege)
	if mustRun(t, 1, "list", siege, "-o", siege); contentOf(t, siege) != before {
		t.Error("-o replaced a zip of replays")
	}
}
