package browser

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/debrief-go/debrief/export/viewer"
	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/match"
)

//go:embed probe.js
var probe string

const (
	valorantSample = "../../../examples/replays/sample.vrf"
	siegeSample    = "../../../examples/replays/siege-sample"
	fixtures       = "../../../../shared/fixtures/"
	realSiege      = fixtures + "siege/rounds/Match-2026-03-08_19-55-32-21916"

	patience = 5 * time.Minute // for a whole test, on a slow and busy machine
)

// lead is how long before an event a jump to it lands, in ms.
const lead = 500

var matches = map[string]*match.Match{}

// readMatch reads each replay once, so its callers must not change the match.
func readMatch(t testing.TB, path string) *match.Match {
	t.Helper()
	if _, err := os.Stat(path); err != nil && strings.HasPrefix(path, fixtures) {
		t.Skip("the real replays in ../shared are absent")
	}
	if matches[path] != nil {
		return matches[path]
	}
	r, err := replay.Open(path, replay.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = r.Close() }()
	m, err := r.Match(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	matches[path] = m
	return m
}

// writePage returns the address and the size of a match's page.
func writePage(t testing.TB, m *match.Match, o viewer.Options) (string, int) {
	t.Helper()
	var b bytes.Buffer
	if err := viewer.Write(&b, m, o); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "a match.html")
	if err := os.WriteFile(path, b.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String(), b.Len()
}

// These end the browsers that all tests share, if one of them started them.
var stopChromium, stopFirefox = func() {}, func() {}

func TestMain(m *testing.M) {
	m.Run()
	stopChromium()
	stopFirefox()
}

// browserPages are parts of Chromium's own window that it would render for every tab, though nobody sees them.
const browserPages = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton," +
	"PreloadTopChromeWebUI"

var chromium = sync.OnceValues(func() (context.Context, error) {
	profile, err := os.MkdirTemp("", "chromium-")
	if err != nil {
		return nil, err
	}
	ctx, stopProgram := chromedp.NewExecAllocator(context.Background(),
		chromedp.ExecPath("chromium"), chromedp.UserDataDir(profile), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("headless", true), chromedp.Flag("disable-gpu", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-first-run", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("disable-features", browserPages), chromedp.Flag("disable-dev-shm-usage", true),
		chromedp.WSURLReadTimeout(patience))
	ctx, stopBrowser := chromedp.NewContext(ctx)
	stopChromium = func() {
		stopBrowser()
		stopProgram()
		_ = os.RemoveAll(profile) // a helper process may still be writing to it
	}
	return ctx, chromedp.Do(ctx)
})

// tab is a test's tab in Chromium. The test fails on anything in the console, and
// on any request but that for a page or a library's file.
type tab struct {
	testing.TB
	ctx context.Context
}

func newTab(t testing.TB) tab {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil {
		t.Skip("chromium is not on PATH")
	}
	ctx, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stopTab := chromedp.NewContext(ctx)
	ctx, stopTimer := context.WithTimeout(ctx, patience)

	var mu sync.Mutex
	var faults []string
	t.Cleanup(func() {
		stopTab()
		stopTimer()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	b := tab{t, ctx}
	b.must(chromedp.Listen(ctx, func(event any) {
		if fault := faultIn(event); fault != "" && !loadsDropPage(event) {
			mu.Lock()
			defer mu.Unlock()
			faults = append(faults, fault)
		}
	}))
	_, err = chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: probe})
	b.must(err)
	b.do(chromedp.EmulateViewport(1440, 900))
	return b
}

func faultIn(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return fmt.Sprintf("exception: %s %+v", e.ExceptionDetails.Text, e.ExceptionDetails.Exception)
	case *runtime.EventConsoleAPICalled:
		return fmt.Sprint("the page called console.", e.Type)
	case *log.EventEntryAdded:
		if !strings.Contains(e.Entry.Text, "willReadFrequently") { // advice on the probe's reading of pixels
			return "console: " + e.Entry.Text
		}
	case *network.EventRequestWillBeSent:
		if strings.Contains(e.Request.URL, "/a%20library/") {
			break // its pages load each other's data
		}
		if to := e.Request.URL; !strings.HasPrefix(to, "data:") && (!strings.HasPrefix(to, "file:") || !strings.HasSuffix(to, "match.html")) {
			return "request for " + to
		}
	}
	return ""
}

func (b tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

func eval[T any](b tab, format string, args ...any) T {
	b.Helper()
	v, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	b.must(err)
	return v
}

// open loads a page afresh, even if only the fragment differs from the last.
func (b tab) open(address string) drawing {
	b.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	return b.drawn()
}

// show opens the page of a match.
func (b tab) show(m *match.Match, fragment string) drawing {
	b.Helper()
	address, _ := writePage(b, m, viewer.Options{})
	return b.open(address + fragment)
}

// visit changes the fragment, as a user who edits the address does.
func (b tab) visit(format string, args ...any) drawing {
	b.Helper()
	// The address lags the page, and going to the one that it still has would do nothing.
	eval[string](b, `if (location.hash === "#" + %[1]q) history.replaceState(null, "", "#"); location.hash = %[1]q`,
		fmt.Sprintf(format, args...))
	return b.drawn()
}

func (b tab) resize(width, height int64, options ...chromedp.EmulateViewportOption) {
	b.Helper()
	b.do(chromedp.EmulateViewport(width, height, options...))
}

type box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b tab) boxOf(selector string, n int) box {
	b.Helper()
	return eval[box](b, `{ const e = document.querySelectorAll(%q)[%d]; e.scrollIntoView({block: "nearest"}); e.getBoundingClientRect().toJSON() }`, selector, n)
}

// click clicks the nth element of a selector with the mouse.
func (b tab) click(selector string, n int) drawing {
	b.Helper()
	at := b.boxOf(selector, n)
	b.do(chromedp.MouseClickXY(at.X+at.Width/2, at.Y+at.Height/2))
	return b.drawn()
}

// drag drags the mouse from the middle of the map.
func (b tab) drag(dx, dy float64) drawing {
	b.Helper()
	at := b.boxOf("#action", 0)
	x, y := at.X+at.Width/2, at.Y+at.Height/2
	b.mouse(chromedp.MousePressed, x, y)
	b.mouse(chromedp.MouseMoved, x+dx, y+dy)
	return b.mouse(chromedp.MouseReleased, x+dx, y+dy)
}

// mouse presses the left button, moves with it held, or releases it.
func (b tab) mouse(action input.DispatchMouseEventType, x, y float64) drawing {
	b.Helper()
	b.do(chromedp.MouseEvent(action, x, y, chromedp.ButtonLeft, func(p *input.DispatchMouseEventParams) {
		if action == chromedp.MouseMoved {
			p.Buttons = 1
		}
	}))
	return b.drawn()
}

// touch puts a finger down, moves it up the screen, and lifts it.
func (b tab) touch(x, y, up float64) drawing {
	b.Helper()
	send := func(action input.DispatchTouchEventType, points ...*input.TouchPoint) {
		event := input.DispatchTouchEventParams{Type: action, TouchPoints: append([]*input.TouchPoint{}, points...)}
		_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
		b.must(err)
	}
	send(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	send(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y - 6}) // no finger is quite still
	for moved := 20.0; moved <= up; moved += 20 {
		send(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: y - moved})
	}
	send(input.DispatchTouchEventTypeTouchEnd)
	return b.drawn()
}

func (b tab) press(keys string) drawing {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
	return b.drawn()
}

// scrub moves the timeline to a time from the start of the round.
func (b tab) scrub(ms int64) drawing {
	b.Helper()
	eval[bool](b, `scrubber.value = %d; scrubber.dispatchEvent(new Event("input"))`, ms)
	return b.drawn()
}

func (b tab) time() int64 { return eval[int64](b, `scrubber.valueAsNumber`) }

func (b tab) text(selector string) string {
	b.Helper()
	return eval[string](b, `document.querySelector(%q).textContent`, selector)
}

// texts returns what the elements of a selector show, with one space for each gap.
func (b tab) texts(selector string) []string {
	b.Helper()
	return eval[[]string](b, `[...document.querySelectorAll(%q)].map((e) => e.innerText.replace(/\s+/g, " "))`, selector)
}

// pixel returns red, green, blue and alpha.
func (b tab) pixel(canvas string, x, y float64) [4]int {
	b.Helper()
	return eval[[4]int](b, `probe.pixel(%q, %f, %f)`, canvas, x, y)
}

// drawing is the calls to the canvas in one frame.
type drawing struct {
	Texts        []text
	Cones        []struct{ X, Y, DX, DY float64 }
	Dashed       int         // circles with a dashed rim
	Drones       int         // and bots
	Lines        [][]float64 // x, y, x, y
	Strokes      []string    // the colour of each of Lines
	Tags         []box
	FirstFrameAt float64 // ms after navigation began
}

// text is a string on the canvas, and the shape that was filled before it.
type text struct {
	Text                    string
	Left, Right, X, Y, Size float64
	Fill                    string
	Round                   bool
}

// isMarker reports whether the text is a centred number.
func (t text) isMarker() bool {
	_, err := strconv.Atoi(t.Text)
	return err == nil && t.X != t.Left
}

func (b tab) drawn() drawing {
	b.Helper()
	var d drawing
	b.must(json.Unmarshal([]byte(eval[string](b, `probe.drawn().then(JSON.stringify)`)), &d))
	if d.FirstFrameAt == 0 {
		b.Fatal(b.text("#failure"))
	}
	return d
}

// markers returns the players on the map by their numbers.
func (d drawing) markers() map[int]text {
	found := map[int]text{}
	for _, t := range d.Texts {
		if n, _ := strconv.Atoi(t.Text); t.isMarker() {
			found[n] = t
		}
	}
	return found
}
