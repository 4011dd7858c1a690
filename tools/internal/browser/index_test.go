package browser

import (
	"flag"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/debrief-go/debrief/export/viewer/library"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/tools/internal/recsynth"
	"github.com/debrief-go/debrief/tools/internal/season"
	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

// shelf is a library, and its matches as they are read without it.
type shelf struct {
	dir, address string
	matches      []*match.Match
}

func newShelf(t testing.TB, o library.Options, paths ...string) shelf {
	t.Helper()
	s := shelf{dir: filepath.Join(t.TempDir(), "a library")}
	if _, err := library.Update(t.Context(), s.dir, paths, o); err != nil {
		t.Fatal(err)
	}
	s.address = indexAddress(s.dir)
	return s
}

func indexAddress(dir string) string {
	path := "/" + strings.TrimPrefix(filepath.ToSlash(library.Index(dir)), "/")
	return (&url.URL{Scheme: "file", Path: path}).String()
}

// readShelf is newShelf for paths that are one match each.
func readShelf(b tab, names *roster.Roster, paths ...string) shelf {
	b.Helper()
	s := newShelf(b, library.Options{Replay: replay.Options{Names: names}}, paths...)
	for _, path := range paths {
		r, err := replay.Open(path, replay.Options{Names: names})
		b.must(err)
		m, err := r.Match(b.Context())
		b.must(err)
		b.must(r.Close())
		s.matches = append(s.matches, m)
	}
	return s
}

// writeSeason returns the names and the matches of a synthetic season.
func writeSeason(b tab, o season.Options) (names *roster.Roster, paths []string) {
	b.Helper()
	s, err := season.Write(b.TempDir(), o)
	b.must(err)
	names, err = roster.Load(s.Names)
	b.must(err)
	for i := range s.Valorant {
		paths = append(paths, s.Valorant[i].Path, s.Siege[i].Path)
	}
	return names, paths
}

// settle waits until the index shows what its address says.
func (b tab) settle() {
	b.Helper()
	eval[bool](b, `(async () => {
		do await new Promise((done) => setTimeout(done, 30));
		while (document.getElementById("screen")?.ariaBusy === "true");
		return true;
	})()`)
}

// browse goes to an address of the index that has pairs of keys and values. It loads the page unless that is open.
func (b tab) browse(s shelf, pairs ...string) {
	b.Helper()
	choice := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		choice.Set(pairs[i], pairs[i+1])
	}
	if strings.HasPrefix(eval[string](b, `location.href`), s.address) {
		eval[string](b, `location.hash = %q`, choice.Encode())
	} else {
		b.do(chromedp.Navigate(s.address + "#" + choice.Encode()))
	}
	b.settle()
}

// pick clicks the first element of a selector with the mouse, and stays in the index.
func (b tab) pick(selector string) {
	b.Helper()
	at := b.boxOf(selector, 0)
	b.do(chromedp.MouseClickXY(at.X+at.Width/2, at.Y+at.Height/2))
	b.settle()
}

// openLink opens the page of a match that the first link of a selector leads to.
func (b tab) openLink(selector string) {
	b.Helper()
	address := eval[string](b, `new URL(document.querySelector(%q).getAttribute("href"), location).href`, selector)
	b.do(chromedp.Navigate(address))
	b.waitFor(`document.body.dataset.game && document.body.dataset.view`)
}

func (b tab) count(selector string) int {
	b.Helper()
	return eval[int](b, `document.querySelectorAll(%q).length`, selector)
}

// waitFor waits for something that the browser does in its own time, such as going back.
func (b tab) waitFor(condition string) {
	b.Helper()
	if !eval[bool](b, `(async () => {
		for (let i = 0; i < 600 && !(%[1]s); i++) await new Promise((done) => setTimeout(done, 50));
		return Boolean(%[1]s);
	})()`, condition) {
		b.Fatalf("it never holds that %s", condition)
	}
	b.settle()
}

func TestIndexOfASeason(t *testing.T) {
	b := newTab(t)
	names, paths := writeSeason(b, season.Options{Matches: 4, Half: 3})
	s := readShelf(b, names, paths...)
	for _, part := range []struct {
		name string
		test func(tab, shelf)
	}{
		{"list", listFiltersAndSorts}, {"players", playersEqualStats}, {"trend", trendLeadsToMatches},
		{"figures", figuresEqualStats}, {"rounds", figuresLeadToRounds}, {"marks", marksAreWhereItHappened},
		{"a player's rounds", playersLeadToRounds}, {"narrowing", picturesNarrowInPlace},
		{"phone", screensFitAPhone}, {"paper", reportPrints}, {"missing file", reportNamesAMissingFile},
	} {
		t.Run(part.name, func(t *testing.T) { part.test(tab{t, b.ctx}, s) })
	}
}

func TestIndexOfRealReplays(t *testing.T) {
	b := newTab(t)
	readMatch(t, realSiege)
	s := readShelf(b, nil, realSiege, fixtures+"valorant/13.01-viper/replay.vrf")
	comparePlayers(b, s, "")
	for _, m := range s.matches {
		compareFigures(b, s, "with", m.Players[0].PlayerID, m.Game, m.Map)
	}

	// Only Siege says who recorded it, and one match makes no regular.
	b.browse(s, "game", "valorant")
	b.expect("VALORANT's matches that are won or lost", b.count(".result:is(.won, .lost)"), 0)
	m := s.matches[0]
	own := slices.IndexFunc(m.Teams, func(t match.Team) bool { return t.Name == "YOUR TEAM" })
	want := map[bool]string{true: "Won", false: "Lost"}[m.Winner == m.Teams[own].Team]
	b.browse(s, "game", "siege")
	if got := b.text("td.outcome") + " by " + b.text("td.own bdi"); m.Winner == "" || got != want+" by YOUR TEAM" {
		t.Errorf("got %q, want %s by the recorder's team", got, want)
	}
}

func TestASiteHasOneNameInEveryLanguage(t *testing.T) {
	b, m := newTab(t), siegematch.Play(siegematch.Script{Seed: 1})
	m.Rounds = m.Rounds[:2]
	var paths []string
	for i, language := range []recsynth.Language{recsynth.English, recsynth.Other} {
		paths = append(paths, t.TempDir())
		m.ID = fmt.Sprintf("%s%d", m.ID[:len(m.ID)-1], i)
		_, err := recsynth.WriteMatch(paths[i], m, recsynth.Options{Language: language})
		b.must(err)
	}
	s := readShelf(b, nil, paths...)
	english, who := s.matches[0], s.matches[0].Players[0]
	site := english.Rounds[0].Site
	if other := s.matches[1].Rounds[0].Site; site == "" || other == site {
		t.Fatalf("the recordings call the site %q and %q", site, other)
	}
	compareFigures(b, s, "with", who.PlayerID, match.Siege, english.Map)

	sites, rounds := map[string]bool{"Any site": true}, 0
	for _, r := range english.Rounds { // in both of which the team has one side
		sites[r.Site] = true
		if r.Site == site {
			rounds += len(s.matches)
		}
	}
	b.browse(s, "view", "report", "with", who.PlayerID, "site", site)
	menu := eval[[]string](b, `[...document.querySelector("[data-name=site]").options].map((option) => option.text)`)
	b.expect("the menu", slices.Sorted(slices.Values(menu)), slices.Sorted(maps.Keys(sites)))
	b.expectText("figcaption a", fmt.Sprint(rounds, " rounds"))
	b.openLink(".actions a")
	b.expect("the overlay's site", eval[string](b, `document.getElementById("filter-site").value`), site)
	b.expect("the overlay's rounds", b.count(".layer"), rounds)
}

func TestIndexInFirefox(t *testing.T) {
	f, m := newFirefox(t), readMatch(t, siegeSample)
	address := newShelf(t, library.Options{}, siegeSample).address + "#view=report&with=" + m.Players[0].PlayerID
	f.call("WebDriver:Navigate", map[string]any{"url": address}, new(any))
	var got string
	f.run(`return (async () => {
		const until = async (holds) => { while (!holds()) await new Promise((r) => window.requestAnimationFrame(r)); };
		await until(() => document.getElementById("screen").getAttribute("aria-busy") === "false");
		window.location.hash = document.querySelector(".mark").getAttribute("href");
		await until(() => document.querySelector("dialog[open] a"));
		return JSON.stringify(document.getElementById("rounds-title").textContent);
	})()`, &got)
	f.expect("the rounds of the first mark", got, "Positions 30 s into play, attack")
}

func listFiltersAndSorts(b tab, s shelf) {
	b.browse(s, "game", "valorant")
	b.expect("VALORANT's matches", b.count("tbody tr"), len(s.matches)/2)
	_, regular, _ := strings.Cut(b.text(".heading .note"), "those of \u2068")
	regular, _, _ = strings.Cut(regular, "\u2069, who played most")
	var results []string
	for _, m := range slices.Backward(s.matches) {
		at := slices.IndexFunc(m.Players, func(p match.Player) bool { return p.Name == regular })
		if m.Game == match.Valorant && at >= 0 {
			results = append(results, map[bool]string{true: "Won", false: "Lost"}[m.Winner == m.Players[at].Team])
		}
	}
	if got := b.texts(".result:is(.won, .lost)"); len(got) < 3 || !slices.Equal(got, results) {
		b.Errorf("the results of %q are %q, want %q", regular, got, results)
	}

	var want []string
	newest := func(x, y *match.Match) int { return y.StartedAt.Compare(*x.StartedAt) }
	for _, m := range slices.SortedFunc(slices.Values(s.matches), newest) {
		own := slices.IndexFunc(m.Teams, func(t match.Team) bool { return t.Name == season.Roster })
		if m.Winner == m.Teams[own].Team {
			want = append(want, fmt.Sprintf("%d–%d", *m.Teams[own].Score, *m.Teams[1-own].Score))
		}
	}
	b.browse(s, "team", strings.ToUpper(season.Roster), "result", "won")
	got := b.texts("td.score")
	if len(want) == 0 || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		b.Errorf("the wins are %q, want %q", got, want)
	}

	b.browse(s)
	b.pick("th.map a")
	if maps := b.texts("td.map bdi"); !slices.IsSorted(maps) || len(maps) != len(s.matches) {
		b.Errorf("sorted by map: %q", maps)
	}
	b.do(chromedp.KeyEvent("/"))
	eval[bool](b, `document.activeElement.select(), true`) // as the driver types even a key that the page has taken
	b.do(chromedp.KeyEvent("ascént"))
	b.settle()
	if maps := slices.Compact(b.texts("td.map bdi")); !slices.Equal(maps, []string{"Ascent"}) {
		b.Errorf("a search for Ascent finds %q", maps)
	}
	eval[bool](b, `history.back(), true`)
	b.waitFor(fmt.Sprintf(`q.value === "" && document.querySelectorAll("tbody tr").length === %d`, len(s.matches)))
	first := b.text("td.map bdi")
	b.openLink("tbody a")
	if got := b.text("#map"); got != first {
		b.Errorf("the line of %s opens %s", first, got)
	}
}

func trendLeadsToMatches(b tab, s shelf) {
	b.browse(s, "view", "players", "game", "valorant", "team", season.Roster)
	name := b.text("td.name bdi")
	b.pick("td.name a")
	var want []string
	for _, m := range s.matches {
		for _, score := range m.Scoreboard {
			plays := func(p match.Player) bool { return p.PlayerID == score.PlayerID && p.Name == name }
			if m.Game == match.Valorant && slices.ContainsFunc(m.Players, plays) {
				want = append(want, printed(score.ACS, 0, " on "+m.Map))
			}
		}
	}
	got := eval[[]string](b, `[...document.querySelectorAll(".chart:first-child .point title")]
		.map((title) => title.textContent.split(",")[0])`)
	if len(want) < 2 || !slices.Equal(got, want) {
		b.Fatalf("the ACS of %s is %q, want %q", name, got, want)
	}
	eval[bool](b, `document.querySelector(".point[tabindex='0']").focus(), true`)
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	b.openLink(".point:focus")
	if got := b.text("#map"); !strings.HasSuffix(want[len(want)-2], got) {
		b.Errorf("the point before the last opens %s", got)
	}
}

func screensFitAPhone(b tab, s shelf) {
	b.resize(390, 844)
	defer b.resize(1440, 900)
	screens := [][]string{
		{}, {"view", "players"}, {"view", "players", "player", s.matches[0].Players[0].PlayerID}, {"view", "report"},
	}
	for _, m := range s.matches[:2] {
		screens = append(screens, []string{"view", "report", "team", season.Roster, "map", m.Map})
	}
	for _, pairs := range screens {
		b.browse(s, pairs...)
		if width := eval[int](b, `document.documentElement.scrollWidth`); width > 390 || b.count("main a") == 0 {
			b.Errorf("%q is %d pixels wide, with %d links", pairs, width, b.count("main a"))
		}
	}
}

func TestIndexWithBadFilesAndHostileNames(t *testing.T) {
	b := newTab(t)
	b.browse(newShelf(b, library.Options{}, t.TempDir()))
	if got := b.text("main h2"); got != "No matches yet" {
		t.Errorf("an empty library says %q", got)
	}

	hostile := `<img src=x onerror=alert(1)>&"'</script>#` + strings.Repeat("W", 30)
	dir, list := t.TempDir(), "player_id,name,team\n"
	for _, p := range readMatch(t, valorantSample).Players {
		quoted := strings.ReplaceAll(hostile, `"`, `""`)
		list += fmt.Sprintf("%s,\"%s\",\"%s%s\"\n", p.PlayerID, quoted, quoted, p.Team)
	}
	whole, err := os.ReadFile(valorantSample)
	b.must(err)
	b.must(os.WriteFile(filepath.Join(dir, "cut.vrf"), whole[:len(whole)*3/4], 0o600))
	b.must(os.WriteFile(filepath.Join(dir, "&lt;bad.vrf"), []byte("no replay"), 0o600))
	b.must(os.WriteFile(filepath.Join(dir, "names.csv"), []byte(list), 0o600))
	names, err := roster.Load(filepath.Join(dir, "names.csv"))
	b.must(err)
	s := newShelf(b, library.Options{Replay: replay.Options{Names: names}, Salvage: true}, dir)

	b.browse(s)
	if got := b.texts("tbody .flag"); !slices.Equal(got, []string{"Incomplete"}) {
		t.Errorf("the cut match is marked %q", got)
	}
	if got := b.text("#failures"); !strings.Contains(got, "&lt;bad.vrf") || b.text("#failures li p") == "" {
		t.Errorf("the bad files are %q", got)
	}
	b.resize(390, 844)
	for _, view := range []string{"", "players", "report"} {
		b.browse(s, "view", view, "team", hostile+"Red")
		b.expect("the width of the view "+view, eval[int](b, `document.documentElement.scrollWidth`) <= 390, true)
		if !strings.Contains(b.text("main"), hostile) || b.count("img") > 0 {
			t.Errorf("the name is not text in the view %q", view)
		}
	}
	b.resize(1440, 900)
	b.browse(s, "view", "players")
	b.pick("td.kills a")
	if !strings.HasPrefix(b.text("dialog[open] h2"), "\u2068"+hostile+"\u2069") || b.count("img") > 0 {
		t.Error("the name is not text in the list of rounds")
	}
	b.browse(s, "view", "report", "team", "constructor", "rounds", `"]`, "sort", "__proto__")
	if got := b.text("main h2"); got != "No match of constructor fits" {
		t.Errorf("an unknown team gives %q", got)
	}
}

var benchLibrary = flag.String("library", "", "the `folder` of BenchmarkIndex (default: make one of 200 matches)")

// BenchmarkIndex reports the CPU time in which the tab's process opens each screen of a
// library, which by default has a synthetic season of 100 matches in each game.
func BenchmarkIndex(b *testing.B) {
	var s shelf
	if *benchLibrary == "" {
		names, paths := writeSeason(tab{TB: b}, season.Options{Matches: 100})
		s = newShelf(b, library.Options{Replay: replay.Options{Names: names}}, paths...)
	} else {
		dir := filepath.Join(b.TempDir(), "a library") // the only folder from which a tab may load files
		tab{TB: b}.must(os.CopyFS(dir, os.DirFS(*benchLibrary)))
		s.address = indexAddress(dir)
	}
	for _, run := range []struct {
		name  string
		pairs []string
	}{
		{"matches", nil},
		{"players", []string{"view", "players"}},
		{"report", []string{"view", "report", "team", season.Roster, "map", "Ascent"}},
		{"report-all-maps", []string{"view", "report", "team", season.Roster, "game", "valorant"}},
	} {
		b.Run(run.name, func(b *testing.B) {
			var times []float64
			for b.Loop() {
				tab := newTab(b)
				tab.browse(s, run.pairs...)
				if tab.count("tbody tr") == 0 {
					b.Fatal(tab.text("main"))
				}
				times = append(times, tab.cpuMs("ProcessTime"))
			}
			report(b, times)
		})
	}
}
