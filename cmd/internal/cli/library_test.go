package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/transform"
)

// expectSaid checks that a text has some phrases, whatever its spacing.
func expectSaid(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), phrase) {
			t.Errorf("no %q in:\n%s", phrase, text)
		}
	}
}

func TestViewPutsSeveralMatchesIntoTheUsersLibrary(t *testing.T) {
	useHome(t)
	in := t.TempDir()
	for _, name := range []string{"PATH", "TMPDIR", "TMP"} {
		t.Setenv(name, in) // so that no browser opens
	}
	dir, err := defaultLibrary()
	if err != nil || !strings.HasPrefix(dir, os.Getenv("HOME")) {
		t.Fatal(dir, err)
	}
	round := contentOf(t, fixture.Siege("siege-sample-R01.rec"))
	fileWith(t, filepath.Join(in, "siege", "a.rec"), round)
	whole := sampleCopy(t, filepath.Join(in, "a.vrf"), 1)
	for _, one := range [][]string{{filepath.Join(in, "siege")}, {in, "--map", "ascent"}} {
		if stdout, _ := mustRun(t, 0, append([]string{"view"}, one...)...); !strings.HasSuffix(stdout, "match.html\n") {
			t.Errorf("%q gives %s, want the page of one match", one, stdout)
		}
	}
	mustRun(t, 1, "view", in, whole, "--out", filepath.Join(in, "page.html"))
	if _, err := os.Stat(dir); err == nil {
		t.Fatal("there is a library already")
	}

	stdout, stderr := mustRun(t, 0, "view", in)
	expectSaid(t, stderr, "Added: 2", "Matches in the library: 2", "open the page yourself")
	if index := filepath.Join(dir, "index.html"); stdout != index+"\n" || !strings.HasSuffix(contentOf(t, index), "</html>\n") {
		t.Errorf("the index is %q", stdout)
	}
	_, stderr = mustRun(t, 0, "view", whole, whole)
	expectSaid(t, stderr, "Unchanged: 2", "Matches in the library: 2")
}

func TestViewSaysWhyAFolderHasNoMatch(t *testing.T) {
	useHome(t)
	in := t.TempDir()
	fileWith(t, filepath.Join(in, "scrims.7z"), "7z\xbc\xaf\x27\x1c")
	_, stderr := mustRun(t, 1, in)
	expectSaid(t, stderr, "scrims.7z: if this archive holds replays, unpack it", "no .vrf or .rec file")
	fileWith(t, filepath.Join(in, "a.vrf"), "")
	_, stderr = mustRun(t, 1, in)
	expectSaid(t, stderr, "a.vrf: not a VALORANT or Rainbow Six Siege replay: the file is empty")
}

func TestViewLibraryNamesBadFilesAndTriesThemAgain(t *testing.T) {
	useHome(t)
	unknown, dir := unknownBuild(t), t.TempDir()
	in := filepath.Dir(unknown)
	fileWith(t, filepath.Join(in, "a.rec"), contentOf(t, fixture.Siege("siege-sample-R01.rec")))
	for range 2 {
		_, stderr := mustRun(t, 1, "view", in, "--library", dir)
		expectSaid(t, stderr, "new.vrf: unknown build", "`debrief solve`", "Failed: 1", "Matches in the library: 1")
		if strings.Contains(stderr, "open the page") {
			t.Error("a library that is named is opened")
		}
	}

	builds := filepath.Join(t.TempDir(), "builds.json")
	for _, build := range transform.Builds() {
		if build.Name == "13.01" {
			build.Branch = strings.Replace(build.Branch, "13.01", "77.01", 1)
			if err := (&app{buildsFile: builds}).saveBuild(t.Context(), builds, build); err != nil {
				t.Fatal(err)
			}
		}
	}
	expectSaid(t, runAsIs(t, 0, "view", in, "--library", dir, "--builds", builds), "Added: 1", "Unchanged: 1")
	_, stderr := mustRun(t, 0, "view", "--library", dir)
	expectSaid(t, stderr, "Matches in the library: 2")
}

func TestViewLibraryRemembersItsFlags(t *testing.T) {
	useHome(t)
	dir, round := t.TempDir(), fixture.Siege("siege-sample-R01.rec")
	names := filepath.Join(t.TempDir(), "names.csv")
	mustRun(t, 0, "list", round, "--players", "-o", names)
	fileWith(t, names, strings.ReplaceAll(contentOf(t, names), ",,", ",Owls,"))
	indexAfter := func(flags ...string) string {
		mustRun(t, 0, append([]string{"view", round, "--library", dir}, flags...)...)
		return contentOf(t, filepath.Join(dir, "index.html"))
	}
	plain := indexAfter()
	for flag, values := range map[string][2]string{
		"--names": {names, "none"}, "--trade-window": {"1ms", "5s"}, "--kast": {"tracker", "standard"},
	} {
		if chosen := indexAfter(flag, values[0]); chosen == plain || indexAfter() != chosen {
			t.Errorf("%s does nothing, or is forgotten", flag)
		}
		if indexAfter(flag, values[1]) != plain {
			t.Errorf("%s cannot be taken back", flag)
		}
	}
}

func TestViewLibraryRefusals(t *testing.T) {
	site := filepath.Dir(fileWith(t, filepath.Join(t.TempDir(), "index.html"), "my site"))
	cut := sampleCopy(t, filepath.Join(t.TempDir(), "cut.vrf"), 0.5)
	for want, args := range map[string][]string{
		"index.html: a library needs this name": {valorantSample, "--library", site},
		"--out and --minimap are for":           {valorantSample, "--library", t.TempDir(), "--out", "-"},
		"no .vrf or .rec file":                  {t.TempDir(), "--library", t.TempDir()},
		"no match fits":                         {valorantSample, "--library", t.TempDir(), "--map", "bind"},
		"--salvage would save":                  {cut, "--library", t.TempDir()},
		"missing.vrf":                           {"missing.vrf", "--library", t.TempDir()},
		"cut.vrf":                               {valorantSample, "--library", cut},
		"wrong number of arguments":             {},
	} {
		_, stderr := mustRun(t, 1, append([]string{"view"}, args...)...)
		expectSaid(t, stderr, want)
	}
}
