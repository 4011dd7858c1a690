package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/replay/match"
)

// nameSide writes a file that names the players of a match's first team, and their team.
func nameSide(t *testing.T, m *match.Match, player, team string) string {
	t.Helper()
	rows := [][]string{{"player_id", "name", "team"}}
	for i, p := range m.Players {
		if p.Team == m.Teams[0].Team {
			rows = append(rows, []string{p.PlayerID, fmt.Sprint(player, i), team})
		}
	}
	var text strings.Builder
	path := filepath.Join(t.TempDir(), "names.csv")
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text.String()), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStatsOfATeam(t *testing.T) {
	for _, sample := range []string{valorantSample, siegeSample} {
		m := sampleMatch(t, sample)
		args := []string{"stats", sample, "--names", nameSide(t, m, "Wolf", "Wolves"), "--team", "WOLVES"}
		won, played := *m.Teams[0].Score, *m.RoundsPlayed

		text, _ := mustRun(t, 0, args...)
		rate := fmt.Sprintf(" %d/%d ", won, played)
		if !strings.HasPrefix(text, "Wolves | ") || !strings.Contains(text, rate) || strings.Count(text, "\nWolf") != 5 {
			t.Errorf("%s: want the team, its five players and %q in\n%s", sample, rate, text)
		}

		var printed struct {
			Team       string
			Totals     []struct{ Name string }
			Statistics []struct {
				Statistic, Map, Side string
				Count                int
				OutOf                int `json:"out_of"`
			} `json:"team_statistics"`
		}
		text, _ = mustRun(t, 0, append(args, "--json")...)
		if err := json.Unmarshal([]byte(text), &printed); err != nil {
			t.Fatal(err)
		}
		other := slices.ContainsFunc(printed.Totals, func(p struct{ Name string }) bool { return !strings.HasPrefix(p.Name, "Wolf") })
		if printed.Team != "Wolves" || other || !strings.Contains(fmt.Sprint(printed.Statistics), fmt.Sprint("{rounds_won all all ", won, played)) {
			t.Errorf("%s: got %+v", sample, printed)
		}

		text, _ = mustRun(t, 0, append(args, "--csv")...)
		row := fmt.Sprintf(`"Wolves","rounds_won","all","all","all","all",%d,%d,`, won, played)
		if !strings.Contains(text, row) || strings.Count(text, "\n") != 1+len(printed.Statistics) {
			t.Errorf("%s: want %d rows with %s in\n%s", sample, len(printed.Statistics), row, text)
		}
	}
}

func TestStatsLeavesOutATeamThatPlaysItself(t *testing.T) {
	names := "player_id,name,team\n"
	for _, p := range sampleMatch(t, valorantSample).Players {
		names += p.PlayerID + ",,Wolves\n"
	}
	path := filepath.Join(t.TempDir(), "names.csv")
	if err := os.WriteFile(path, []byte(names), 0o666); err != nil {
		t.Fatal(err)
	}
	text, errs := mustRun(t, 0, "stats", valorantSample, "--names", path, "--team", "Wolves")
	if !strings.Contains(errs, "fits both sides") || !strings.HasPrefix(text, "Matches: 0") {
		t.Errorf("got\n%s\n%s", text, errs)
	}
}

func TestStatsWarnsOfANameThatFitsSeveralPlayers(t *testing.T) {
	first, second := sampleMatch(t, valorantSample).Players[0], sampleMatch(t, siegeSample).Players[0]
	for _, c := range []struct{ first, second, team, warning string }{
		{"Kim#1", "Kim#2", "kim", `"kim" fits several players, whose sides are added up: Kim#1, Kim#2;`},
		{"Kim#1", "Kim#2", "Kim#2", ""},
		{"Kim", "KIM", "Kim", ""}, // one person's two accounts
	} {
		names := fileWith(t, filepath.Join(t.TempDir(), "names.csv"),
			fmt.Sprintf("player_id,name\n%s,%s\n%s,%s\n", first.PlayerID, c.first, second.PlayerID, c.second))
		_, errs := mustRun(t, 0, "stats", valorantSample, siegeSample, "--names", names, "--team", c.team)
		if !strings.Contains(errs, c.warning) || strings.Contains(errs, "several players") != (c.warning != "") {
			t.Errorf("%+v: %s", c, errs)
		}
	}
}

func TestStatsOfManyHasOneLineForEachMatchAndPlayer(t *testing.T) {
	text, _ := mustRun(t, 0, "stats", valorantSample, siegeSample)
	const perGame = 1 + 1 + 2 + 1 + 11 + 1 // a title, the match and ten players, with headings and gaps
	if lines := strings.Count(text, "\n"); lines != 2*perGame+1 || strings.Count(text, "won by ") != 2 {
		t.Errorf("got %d lines:\n%s", lines, text)
	}
	text, _ = mustRun(t, 0, "stats", siegeSample, "--by", "Side, map")
	if strings.Count(text, "  map: ") != 10 || !strings.Contains(text, "  side: ") || strings.Contains(text, "character: ") {
		t.Errorf("by side and map:\n%s", text)
	}
	if _, errs := mustRun(t, 1, "stats", siegeSample, "--by", "weapon"); !strings.Contains(errs, `not "weapon"`) {
		t.Error(errs)
	}
	if text, _ = mustRun(t, 0, "stats", valorantSample, siegeSample, "--json"); strings.Contains(text, "team_statistics") {
		t.Error("without --team the JSON has team statistics")
	}
}

func TestOnlyAWorkbookIsNamedAsOne(t *testing.T) {
	dir := t.TempDir()
	for i, args := range [][]string{
		{"json"}, {"list"}, {"view"}, {"inspect"}, {"validate"}, {"fields"}, {"solve"}, {"export"}, {"batch"},
		{"probe", "dump"}, {"stats", "--json"}, {"stats", "--csv"},
	} {
		out := filepath.Join(dir, "m"+[]string{".xlsx", ".XLSX", ".Xlsx"}[i%3])
		if _, errs := mustRun(t, 1, append(args, valorantSample, "-o", out)...); !strings.Contains(errs, "workbook") {
			t.Errorf("%s: got %s", args, errs)
		}
	}
	mustRun(t, 1, "batch", valorantSample, "-o", filepath.Join(dir, "lake"), "--counts", filepath.Join(dir, "c.xlsx"))
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("%v are left; %v", left, err)
	}
}

func TestAnOutputNamedAsData(t *testing.T) {
	for _, format := range []string{"csv", "json"} {
		out := filepath.Join(t.TempDir(), "a."+strings.ToUpper(format))
		want, _ := mustRun(t, 0, "list", siegeSample, "--"+format)
		if mustRun(t, 0, "list", siegeSample, "-o", out); contentOf(t, out) != want {
			t.Errorf("list wrote %s", contentOf(t, out))
		}
		_, without := mustRun(t, 0, "stats", siegeSample, "-o", out)
		_, with := mustRun(t, 0, "stats", siegeSample, "-o", out, "--"+format)
		if !strings.Contains(without, "gets plain text") || with != "" {
			t.Errorf("stats says %q, and with --%s %q", without, format, with)
		}
	}
}

func TestTheSplitByMatchTypeIsOnRequest(t *testing.T) {
	for _, args := range [][]string{{"--csv"}, {"--json"}, {"--csv", siegeSample}, {"--json", siegeSample}} {
		args = append([]string{"stats", siegeSample}, args...)
		usual, _ := mustRun(t, 0, args...)
		asked, _ := mustRun(t, 0, append(args, "--by", "match_type")...)
		const split = `"match_type",`
		if strings.Contains(usual, split) || !strings.Contains(asked, split) {
			t.Errorf("%q has %d such rows, and %d with --by", args, strings.Count(usual, split), strings.Count(asked, split))
		}
	}
}

func TestAWarningAmongManyMatchesNamesItsOwn(t *testing.T) {
	dir := t.TempDir()
	round := fileWith(t, filepath.Join(dir, "m", "R02.rec"), contentOf(t, fixture.Siege("siege-sample-R02.rec")))
	if _, stderr := mustRun(t, 0, "stats", dir); !strings.Contains(stderr, "warning: "+round+": missing round") {
		t.Errorf("%s", stderr)
	}
}
