package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
)

func TestAPathInPlaceOfACommandIsViewed(t *testing.T) {
	round := contentOf(t, fixture.Siege("siege-sample-R01.rec"))
	t.Chdir(t.TempDir())
	want, _ := mustRun(t, 0, "view", fileWith(t, "Été 1.rec", round), "-o", "-")
	fileWith(t, filepath.Join("scrim", "R01.rec"), round)
	for _, path := range []string{"Été 1.rec", "*.REC", fileWith(t, "lsit", round)} {
		if got, _ := mustRun(t, 0, path, "-o", "-"); got != want {
			t.Errorf("%s gives another page than view", path)
		}
	}
	want, _ = mustRun(t, 0, "view", "scrim", "-o", "-")
	if got, _ := mustRun(t, 0, "scrim", "-o", "-"); got != want {
		t.Error("a folder gives another page than view")
	}
}

func TestWhatIsNoPath(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"stats", "help", "completion", "--version"} {
		fileWith(t, name, "no replay")
	}
	for line, want := range map[string]string{
		"":                "Available Commands:",
		"stats":           "usage: debrief stats",
		"help":            "Available Commands:",
		"completion bash": "__debrief",
		"--version":       "debrief version test",
		"veiw stats":      "Did you mean this? view",
		"absent.vrf":      "error: absent.vrf: ",
		"./stats":         "not a VALORANT or Rainbow Six Siege replay",
	} {
		var said strings.Builder
		Main(t.Context(), "test", strings.Fields(line), &said, &said)
		if !strings.Contains(said.String(), want) {
			t.Errorf("debrief %s: no %q in:\n%s", line, want, &said)
		}
	}
}

func TestANewBuildIsSolvedOnTheWay(t *testing.T) {
	p := newPatchDay(t, "12.10-sage")
	page := filepath.Join(p.dir, "page.html")
	p.run([]string{"view", p.replay, "-o", page}, 1, "debrief solve")

	head := p.write("head.vrf", p.data[:26_000])
	if said := runAsIs(t, 1, head, "-o", page); !strings.Contains(said, "warning: not solved: "+head) || strings.Contains(said, "debrief solve") {
		t.Errorf("a replay with nothing to solve from: %s", said)
	}
	if _, err := os.Stat(p.builds); err == nil {
		t.Error("a failure saved a builds file")
	}

	p.run([]string{p.replay, "-o", page}, 0, "new build of VALORANT (++Ares-Core+release-99.01)", "Solved", p.builds)
	p.run([]string{"validate", p.replay, "--json"}, 0, `"solved_build": true`, `"lost": 0`)
	if said := runAsIs(t, 0, p.replay, "-o", page); strings.Contains(said, "new build") {
		t.Errorf("the second time: %s", said)
	}
}
