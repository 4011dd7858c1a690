//go:build !noexport

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/replay/match"
)

// runQueries reads a JSON array of queries and prints the rows of each.
const runQueries = `
import duckdb, json, sys
duckdb.sql("SET threads = 1")
duckdb.execute(open("lake/views.sql", encoding="utf-8").read())
json.dump([[dict(zip(r.columns, row)) for row in r.fetchall()] for r in map(duckdb.sql, json.load(sys.stdin))], sys.stdout)
`

// sumOver adds up what f gives for each row.
func sumOver[T any](rows []T, f func(T) float64) (sum float64) {
	for _, row := range rows {
		sum += f(row)
	}
	return sum
}

func oneIf(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// recipeSums gives, for each recipe, a column and the sum that it must have,
// worked out from the match without SQL or Parquet.
func recipeSums(m *match.Match) map[string]map[string]float64 {
	sums := map[string]map[string]float64{
		"Scoreboard": {"kills": sumOver(m.Scoreboard, func(s match.Score) float64 { return float64(s.Kills) })},
		"Kills by weapon": {"kills": sumOver(m.Kills, func(k match.Kill) float64 {
			return oneIf(k.KillerID != "" && !k.SelfKill && !k.TeamKill)
		})},
		"After the plant": {"plants": sumOver(m.Objectives, func(o match.Objective) float64 { return oneIf(o.Event == match.Plant) })},
		"Health at each kill": {"time_ms": sumOver(m.Kills, func(k match.Kill) float64 {
			return float64(k.TimeMs) * min(1, sumOver(m.Health, func(h match.Health) float64 {
				return oneIf(h.PlayerID == k.KillerID && h.Round == k.Round && h.TimeMs <= k.TimeMs)
			}))
		})},
	}
	attackWins := map[[3]int]float64{} // by round and players alive
	for _, k := range m.Kills {
		if r := m.Rounds[k.Round-1]; k.TimeMs <= *r.DecidedMs {
			attackWins[[3]int{k.Round, *k.AttackersAlive, *k.DefendersAlive}] = oneIf(r.WinnerSide == match.Attack)
		}
	}
	sums["Man advantage"] = map[string]float64{
		"rounds":      float64(len(attackWins)),
		"attack_wins": sumOver(slices.Collect(maps.Values(attackWins)), func(won float64) float64 { return won }),
	}
	if m.Game == match.Siege {
		sums["Site win rates"] = map[string]float64{
			"rounds": float64(*m.RoundsPlayed),
			"held":   sumOver(m.Rounds, func(r match.Round) float64 { return oneIf(r.WinnerSide == match.Defense) }),
		}
		sums["Picks and bans"] = map[string]float64{"picked": float64(len(m.PlayerRounds)), "banned": float64(len(m.Bans))}
		sums["Who opened which wall"] = map[string]float64{"second": sumOver(m.Breaches, func(b match.Breach) float64 {
			return float64(b.TimeMs/1000) * oneIf(b.Kind == "holed" && b.Object == "reinforcement")
		})}
		return sums
	}
	sums["Buy types"] = map[string]float64{"won": float64(len(m.Rounds)), "rounds": float64(2 * len(m.Rounds))}
	sums["What abilities achieve"] = map[string]float64{"total": sumOver(m.CastEffects, func(e match.CastEffect) float64 { return e.Value * oneIf(e.Total) })}
	sums["Line-ups"] = map[string]float64{"seconds": sumOver(m.Projectiles, func(p match.Projectile) float64 {
		if p.CastID == nil || p.EndMs == nil {
			return 0
		}
		return float64(*p.EndMs-p.StartMs) / 1000
	})}
	sums["Default positions"] = map[string]float64{"rounds": sumOver(m.Tracks, func(t match.Track) float64 {
		return oneIf(slices.ContainsFunc(t.Samples, func(s match.Sample) bool {
			into := int64(s.TimeMs) - *m.Rounds[t.Round-1].LiveMs
			return into >= 14000 && into <= 15000
		}))
	})}
	return sums
}

func TestCookbook(t *testing.T) {
	if err := exec.Command("python3", "-c", "import duckdb").Run(); err != nil {
		t.Skipf("needs python3 with duckdb: %v", err)
	}
	page, err := os.ReadFile("../../../docs/cookbook.md")
	if err != nil {
		t.Fatal(err)
	}
	recipes := map[string]string{}
	for _, found := range regexp.MustCompile("(?s)### ([^\r\n]+).*?```sql(.*?)```").FindAllStringSubmatch(string(page), -1) {
		recipes[found[1]] = found[2]
	}
	tested := map[string]bool{}
	for _, sample := range []string{valorantSample, siegeSample} {
		dir, sums := t.TempDir(), recipeSums(sampleMatch(t, sample))
		mustRun(t, 0, "batch", sample, "--out", filepath.Join(dir, "lake"))
		var titles, queries []string
		for title := range sums {
			titles, queries, tested[title] = append(titles, title), append(queries, recipes[title]), true
		}
		for i, rows := range duckDB(t, dir, queries) {
			for column, want := range sums[titles[i]] {
				got := sumOver(rows, func(row map[string]any) float64 { n, _ := row[column].(float64); return n })
				if want == 0 || math.Abs(got-want) > want*1e-6 {
					t.Errorf("%s, %s: %s adds up to %v, want %v and more than 0", sample, titles[i], column, got, want)
				}
			}
		}
	}
	if n := bytes.Count(page, []byte("```sql")); len(tested) != n {
		t.Errorf("%d of %d recipes are tested", len(tested), n)
	}
}

// countDrawn follows the cookbook's example, and prints how many samples and deaths its plot shows.
const countDrawn = `
cells, marks = axes.collections
print(int(cells.get_array().sum()), marks.get_offsets()[:, 0].count(), Path("deaths.png").read_bytes()[1:4].decode())
`

func TestCookbookPlot(t *testing.T) {
	if err := exec.Command("python3", "-c", "import duckdb, matplotlib").Run(); err != nil {
		t.Skipf("needs python3 with duckdb and matplotlib: %v", err)
	}
	page, err := os.ReadFile("../../../docs/cookbook.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```python")
	example, _, _ = strings.Cut(example, "```")
	dir, m := t.TempDir(), sampleMatch(t, valorantSample)
	mustRun(t, 0, "batch", valorantSample, "--out", filepath.Join(dir, "lake"))
	samples := sumOver(m.Tracks, func(t match.Track) float64 { return float64(len(t.Samples)) })
	deaths := sumOver(m.Kills, func(k match.Kill) float64 { return oneIf(k.Victim != nil) })
	want := fmt.Sprintln(int(samples), int(deaths), "PNG")

	var stderr bytes.Buffer
	python := exec.Command("python3", "-c", example+countDrawn)
	python.Dir, python.Stderr = dir, &stderr
	if got, err := python.Output(); err != nil || !slices.Equal(strings.Fields(string(got)), strings.Fields(want)) {
		t.Errorf("got %q (%v), want %q\n%s", got, err, want, &stderr)
	}
}

func duckDB(t *testing.T, dir string, queries []string) (results [][]map[string]any) {
	t.Helper()
	input, err := json.Marshal(queries)
	if err != nil {
		t.Fatal(err)
	}
	var stderr bytes.Buffer
	python := exec.Command("python3", "-c", runQueries)
	python.Dir, python.Stdin, python.Stderr = dir, bytes.NewReader(input), &stderr
	out, err := python.Output()
	if err == nil {
		err = json.Unmarshal(out, &results)
	}
	if err != nil || len(results) != len(queries) {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	return results
}
