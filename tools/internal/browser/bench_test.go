package browser

import (
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"github.com/debrief-go/debrief/export/viewer"
)

var benchReplay = flag.String("replay", "", "the `replay` of the benchmarks (default: make the match-shaped benchmark)")

func benchmarkReplay(b *testing.B) string {
	path := *benchReplay
	if path == "" {
		path = filepath.Join(b.TempDir(), "match.vrf")
		if out, err := exec.CommandContext(b.Context(), "go", "run", "../../synth", "valorant", "-preset", "benchmark", "-out", path).CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
	return path
}

// BenchmarkPage reports the size of a whole match's page, and in CPU time, which
// a busy machine hardly changes, the cost of opening it and of a frame. Opening
// is all that the tab's process does until the first frames. A frame is all that
// the page's thread does for it, with the painting of the canvases, without a GPU.
// Each figure is the mean of a short stretch of playback, and these cover the timeline.
func BenchmarkPage(b *testing.B) {
	m := readMatch(b, benchmarkReplay(b))
	address, size := writePage(b, m, viewer.Options{})
	shots := map[int]int{}
	for _, s := range m.Shots {
		shots[s.Round]++
	}
	busiest := m.Rounds[0].Round
	for _, r := range m.Rounds {
		if shots[r.Round] > shots[busiest] {
			busiest = r.Round
		}
	}

	b.Run("open", func(b *testing.B) {
		var times []float64
		for b.Loop() {
			tab := newTab(b)
			tab.open(address)
			times = append(times, tab.cpuMs("ProcessTime"))
		}
		report(b, times)
		b.ReportMetric(float64(size)/1e6, "MB")
	})
	const stretches, frames = 20, 12
	one := fmt.Sprint("round=", busiest)
	half := *m
	half.Rounds = m.Rounds[:min(len(m.Rounds), 12)]
	halfAddress, _ := writePage(b, &half, viewer.Options{})
	const orbit = `document.dispatchEvent(new KeyboardEvent("keydown", {key: "e"}))`
	const closeUp = `window.zoomed ??= [..."++++"].map((key) =>
		document.dispatchEvent(new KeyboardEvent("keydown", {key})))`
	for _, run := range []struct{ name, address, fragment, also string }{
		{"2d", address, one, ""},
		{"3d", address, one + "&view=3d", ""},
		{"orbit", address, one + "&view=3d", orbit},
		{"follow", address, one + "&view=3d&player=1", closeUp},
		{"overlay-team", address, "view=overlay&team=1&side=attack", ""},
		{"overlay-player", address, "view=overlay&player=1&side=attack", ""},
		{"overlay-half", halfAddress, "view=overlay", ""},
		{"overlay-everyone", address, "view=overlay", ""},
	} {
		b.Run(run.name, func(b *testing.B) {
			tab := newTab(b)
			tab.open(run.address + "#" + run.fragment)
			var times []float64
			for b.Loop() {
				for i := range stretches {
					eval[bool](tab, `probe.seek(%f)`, float64(i)/stretches)
					before := tab.cpuMs("TaskDuration")
					eval[bool](tab, `probe.play(%d, () => { %s })`, frames, run.also)
					times = append(times, (tab.cpuMs("TaskDuration")-before)/frames)
				}
			}
			report(b, times)
			b.ReportMetric(float64(max(len(tab.texts(".layer")), 1)), "rounds")
		})
	}
}

// cpuMs returns one of Chromium's running totals of CPU time. TaskDuration counts from the first call.
func (b tab) cpuMs(name string) float64 {
	b.Helper()
	clock := performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks}
	_, err := chromedp.Call(b.ctx, performance.Enable, clock)
	b.must(err)
	all, err := chromedp.Call(b.ctx, performance.GetMetrics, cdp.Empty{})
	b.must(err)
	i := slices.IndexFunc(all.Metrics, func(m *performance.Metric) bool { return m.Name == name })
	return 1000 * all.Metrics[i].Value
}

func report(b *testing.B, ms []float64) {
	slices.Sort(ms)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms[len(ms)/2], "ms-median")
	b.ReportMetric(ms[len(ms)-1], "ms-worst")
}
