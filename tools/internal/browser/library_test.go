package browser

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/debrief-go/debrief/export/viewer/library"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/roster"
	"github.com/debrief-go/debrief/tools/internal/vrfsynth"
)

// site is a library, with the keys of its matches in the order in which they were added.
type site struct {
	dir  string
	keys []string
}

func newSite(t testing.TB) *site { return &site{dir: filepath.Join(t.TempDir(), "a library")} }

func (s *site) add(b tab, path string, names *roster.Roster) {
	b.Helper()
	summary, err := library.Update(b.Context(), s.dir, []string{path}, library.Options{Replay: replay.Options{Names: names}})
	if err != nil || summary.Added != 1 {
		b.Fatalf("%+v, %v", summary, err)
	}
	pages, err := os.ReadDir(filepath.Join(s.dir, "matches"))
	b.must(err)
	for _, page := range pages {
		if key := strings.TrimSuffix(page.Name(), ".html"); !slices.Contains(s.keys, key) {
			s.keys = append(s.keys, key)
		}
	}
}

func (s *site) onDisk() string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.dir), "/")}).String() + "/"
}

// hosted serves the site under a path of a host that has nothing else.
func (s *site) hosted(t testing.TB) string {
	server := httptest.NewServer(http.StripPrefix("/team/a library", http.FileServer(http.Dir(s.dir))))
	t.Cleanup(server.Close)
	return server.URL + "/team/a%20library/"
}

// follow clicks what leads to another page.
func (b tab) follow(selector string, n int) {
	b.Helper()
	at := b.boxOf(selector, n)
	_, err := chromedp.RunResponse(b.ctx, chromedp.MouseClickXY(at.X+at.Width/2, at.Y+at.Height/2))
	b.must(err)
}

// standing returns where a team's living players are 6 s into the play of each round, with y down the screen.
func standing(m *match.Match, team string) (places []text) {
	for _, r := range m.Rounds {
		for _, p := range m.Players {
			at := slices.IndexFunc(m.Tracks, func(t match.Track) bool { return t.Round == r.Round && t.PlayerID == p.PlayerID })
			if p.Team != team || at < 0 {
				continue
			}
			samples := m.Tracks[at].Samples
			if i := slices.IndexFunc(samples, func(s match.Sample) bool { return int64(s.TimeMs) >= *r.LiveMs+6000 }); i >= 0 {
				places = append(places, text{X: float64(samples[i].Y), Y: -float64(samples[i].X)})
			}
		}
	}
	return places
}

// shapeOf returns places as they lie to the first, in shares of the way to the farthest.
func shapeOf(places []text) (shape [][2]float64) {
	farthest := 0.0
	for _, p := range places {
		farthest = max(farthest, math.Hypot(p.X-places[0].X, p.Y-places[0].Y))
	}
	for _, p := range places {
		shape = append(shape, [2]float64{(p.X - places[0].X) / farthest, (p.Y - places[0].Y) / farthest})
	}
	return shape
}

func TestOverlayAcrossMatches(t *testing.T) {
	b, s := newTab(t), newSite(t)
	const markup = `<img src=x onerror=alert(1)>`
	var truths []*match.Match
	var names *roster.Roster
	for seed := range uint64(2) {
		path := filepath.Join(t.TempDir(), "match.vrf")
		truth, err := vrfsynth.WriteFile(path, vrfsynth.Small(seed+1))
		b.must(err)
		if truths = append(truths, truth); names == nil {
			names, err = roster.Read(strings.NewReader("player_id,name\n" + truth.Players[0].PlayerID + "," + markup))
			b.must(err)
		}
		s.add(b, path, names)
	}
	first := slices.IndexFunc(truths[0].Teams, func(t match.Team) bool { return t.Team == truths[0].Players[0].Team })
	teams := []int{first, 1 - first}
	query := fmt.Sprintf("overlay.html?of=%s.%d,%s.%d&name=%s", s.keys[0], teams[0], s.keys[1], teams[1],
		url.QueryEscape(markup))

	var want []text
	var results []string
	for i, m := range truths {
		team := m.Teams[teams[i]].Team
		want = append(want, standing(m, team)...)
		for _, r := range m.Rounds {
			results = append(results, map[bool]string{true: "Won", false: "Lost"}[r.Winner == team])
		}
	}
	for _, root := range []string{s.onDisk(), s.hosted(t)} {
		got := shapeOf(b.open(root + query + "#t=6").figures())
		same := func(p, q [2]float64) bool { return math.Hypot(p[0]-q[0], p[1]-q[1]) < 0.02 }
		if len(want) < 20 || !slices.EqualFunc(got, shapeOf(want), same) {
			t.Errorf("the figures are at\n%.2f\nand the players at\n%.2f", got, shapeOf(want))
		}
		b.expect("results", b.texts(".layer .what"), results)
		b.expect("matches", len(b.texts(".origin")), 2)
		b.expectText("#score .team", markup)
		b.expect("a named player", strings.Count(b.text("#filter-whose"), markup), 2)
		b.press("mdhsn")
		b.expect("after the keys of one match", eval[string](b, `document.body.dataset.view + scrubber.value`), "overlay6000")

		last := truths[1].Rounds[len(truths[1].Rounds)-1]
		b.follow(".layer", len(results)-1)
		b.drawn()
		b.expect("page", eval[string](b, `location.href.split("#")[0]`), root+"matches/"+s.keys[1]+".html")
		b.expect("round", b.round(), last.Round)
		b.expect("time", b.time(), *last.LiveMs-last.StartMs+6000)
		b.follow("#home", 0)
		b.expect("the way back", eval[string](b, `location.href.split("#")[0].replace("index.html", "")`), root)
	}

	b.do(chromedp.Navigate(s.onDisk() + "overlay.html?of=../../elsewhere.0"))
	b.until(`failure.textContent`)
	b.expect("an address without a match", strings.Contains(b.text("#failure"), "names no match"), true)
}

func TestANewerPageGetsNoDataFromTheCache(t *testing.T) {
	b, s := newTab(t), newSite(t)
	s.add(b, siegeSample, nil)
	lastYear := time.Now().AddDate(-1, 0, 0) // a browser trusts its copy of an old file for long
	for _, name := range []string{"overlay.html", "rounds/" + s.keys[0] + ".js"} {
		b.must(os.Chtimes(filepath.Join(s.dir, name), lastYear, lastYear))
	}
	b.open(s.hosted(t) + "overlay.html?of=" + s.keys[0] + ".0")

	names, err := roster.Read(strings.NewReader("player_id,name\n" + readMatch(t, siegeSample).Players[0].PlayerID + ",Zoë"))
	b.must(err)
	_, err = library.Update(b.Context(), s.dir, nil, library.Options{Replay: replay.Options{Names: names}})
	b.must(err)
	b.do(chromedp.Reload())
	b.drawn()
	b.expect("the new name", strings.Contains(b.text("#filter-whose"), "Zoë"), true)
}

func TestTheGroundComesFromAllMatchesOfAMap(t *testing.T) {
	readMatch(t, realSiege)
	others, err := filepath.Glob(fixtures + "siege/rounds/Match-2026-03-30*")
	b, s := newTab(t), newSite(t)
	b.must(err)
	s.add(b, others[0], nil)
	page := s.onDisk() + "matches/" + s.keys[0] + ".html"
	b.open(page)
	alone, err := os.Stat(filepath.Join(s.dir, "matches", s.keys[0]+".html"))
	b.must(err)
	if slices.Contains(b.texts("#floors button"), "Roof") {
		t.Fatal("the first match has the roof already")
	}

	s.add(b, realSiege, nil)
	b.open(page).label("Eastern Roof")
	b.expect("floors", b.texts("#floors button"), "[All B 1F 2F Roof]")
	now, err := os.Stat(filepath.Join(s.dir, "matches", s.keys[0]+".html"))
	b.must(err)
	b.expect("the page was written at", now.ModTime(), alone.ModTime())
}

func TestALibraryOpensFromDiskInFirefox(t *testing.T) {
	f, s := newFirefox(t), newSite(t)
	s.add(f.tab, siegeSample, nil)
	for _, page := range []string{"matches/" + s.keys[0] + ".html", "overlay.html?of=" + s.keys[0] + ".0"} {
		f.call("WebDriver:Navigate", map[string]any{"url": s.onDisk() + page}, new(any))
		var got string
		f.run(`return (async () => {
			const failure = document.getElementById("failure");
			while (!document.body.dataset.game && !failure.textContent) await new Promise((r) => window.requestAnimationFrame(r));
			return JSON.stringify(failure.textContent || document.getElementById("home").href);
		})()`, &got)
		f.expect(page+": the way back, which comes with the map's ground", got, s.onDisk()+"index.html")
	}
}

// BenchmarkOverlayAcross plays a team's rounds on one side in 30 copies of a match, measured as in [BenchmarkPage].
func BenchmarkOverlayAcross(b *testing.B) {
	tab, s := newTab(b), newSite(b)
	s.add(tab, benchmarkReplay(b), nil)
	data, err := os.ReadFile(filepath.Join(s.dir, "rounds", s.keys[0]+".js"))
	tab.must(err)
	var parts []string
	for i := range 30 {
		key := fmt.Sprintf("%016x", i)
		copied := strings.Replace(string(data), s.keys[0], key, 1)
		tab.must(os.WriteFile(filepath.Join(s.dir, "rounds", key+".js"), []byte(copied), 0o666))
		parts = append(parts, key+".0")
	}
	tab.open(s.onDisk() + "overlay.html?of=" + strings.Join(parts, ",") + "#side=attack")
	opening := tab.cpuMs("ProcessTime")
	const stretches, frames = 5, 4
	var times []float64
	for b.Loop() {
		for i := range stretches {
			eval[bool](tab, `probe.seek(%f)`, float64(i)/stretches)
			before := tab.cpuMs("TaskDuration")
			eval[bool](tab, `probe.play(%d, () => {})`, frames)
			times = append(times, (tab.cpuMs("TaskDuration")-before)/frames)
		}
	}
	report(b, times)
	b.ReportMetric(opening, "ms-opening")
	b.ReportMetric(eval[float64](tab, `performance.memory.usedJSHeapSize`)/(1<<20), "MiB-heap")
	b.ReportMetric(float64(len(tab.texts(".layer"))), "rounds")
}
