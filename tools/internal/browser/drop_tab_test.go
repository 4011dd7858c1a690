package browser

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/debrief-go/debrief/tools/internal/webpage"
	"github.com/debrief-go/debrief/tools/internal/workspace"
)

var repository = workspace.Shell{Dir: "../../.."}

// dropPage is debrief.html, built once for all tests.
var dropPage = sync.OnceValues(func() ([]byte, error) { return webpage.Build(context.Background(), repository, "v0.0.0") })

// loadsDropPage reports whether an event is the request for the page, or for the script of its worker, which is in memory.
func loadsDropPage(event any) bool {
	e, ok := event.(*network.EventRequestWillBeSent)
	return ok && (strings.HasPrefix(e.Request.URL, "blob:") || strings.HasSuffix(e.Request.URL, "/"+webpage.Name))
}

// dropTab is a tab that has debrief.html.
type dropTab struct{ tab }

// dropPageOnDisk returns the address of a copy of the page.
func dropPageOnDisk(b tab) string {
	b.Helper()
	html, err := dropPage()
	b.must(err)
	path := b.writeFile(b.TempDir(), webpage.Name, html)
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func newDropTab(t testing.TB) dropTab {
	t.Helper()
	_, _ = dropPage() // before the tab's patience starts; dropPageOnDisk has the error
	b := dropTab{newTab(t)}
	b.do(chromedp.Navigate(dropPageOnDisk(b.tab)))
	return b
}

func (b tab) readFile(path string) []byte {
	b.Helper()
	data, err := os.ReadFile(path)
	b.must(err)
	return data
}

func (b tab) writeFile(dir, name string, data []byte) string {
	b.Helper()
	path := filepath.Join(dir, filepath.FromSlash(name))
	b.must(os.MkdirAll(filepath.Dir(path), 0o777))
	b.must(os.WriteFile(path, data, 0o666))
	return path
}

// zipOf returns the path of a zip of a folder.
func (b tab) zipOf(dir string) string {
	b.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	b.must(archive.AddFS(os.DirFS(dir)))
	b.must(archive.Close())
	return b.writeFile(b.TempDir(), "scrims.zip", packed.Bytes())
}

func (b tab) absolute(paths []string) (all []string) {
	for _, path := range paths {
		path, err := filepath.Abs(path)
		b.must(err)
		all = append(all, path)
	}
	return all
}

// drop drags files and folders from the desktop onto the middle of the window.
func (b dropTab) drop(paths ...string) {
	b.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: b.absolute(paths), DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 700, Y: 400, Data: data})
		b.must(err)
	}
}

// pick answers the file chooser of an input.
func (b dropTab) pick(id string, paths ...string) {
	b.Helper()
	found, err := chromedp.Call(b.ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: fmt.Sprintf("document.getElementById(%q)", id)})
	b.must(err)
	_, err = chromedp.Call(b.ctx, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: b.absolute(paths), ObjectID: found.Result.ObjectID})
	b.must(err)
}

// waitScript resolves to "" once a condition holds, or else to all that the page shows.
// In the condition, $ finds an element and inner is the viewer's document.
const waitScript = `(async () => {
	const $ = (selector) => document.querySelector(selector);
	for (const end = Date.now() + 120_000; Date.now() < end; await new Promise((r) => window.setTimeout(r, 25))) {
		const inner = $("iframe")?.contentDocument;
		if (%s) return "";
	}
	return window.location.hash + " " + document.body.innerText.replace(/\s+/g, " ");
})()`

// Conditions for await.
const (
	watching = `inner?.body?.dataset.view && document.activeElement === $("iframe")`
	listed   = `$(".filled") && $("#looking").hidden && $("#cancel").hidden && !$("iframe")`
)

func (b dropTab) await(condition string, args ...any) {
	b.Helper()
	condition = fmt.Sprintf(condition, args...)
	if shown := eval[string](b.tab, waitScript, condition); shown != "" {
		b.Fatalf("waited in vain for %s; the page shows: %s", condition, shown)
	}
}

// tap clicks an element of the page around the viewer.
func (b dropTab) tap(selector string) {
	b.Helper()
	at := b.boxOf(selector, 0)
	b.do(chromedp.MouseClickXY(at.X+at.Width/2, at.Y+at.Height/2))
}

// download clicks a button, and returns the name and the content of the file that it saves.
func (b dropTab) download(selector string) (string, []byte) {
	b.Helper()
	dir := b.TempDir()
	_, err := chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	b.must(err)
	b.tap(selector)
	for ; ; time.Sleep(25 * time.Millisecond) {
		b.must(b.ctx.Err())
		names, err := fs.Glob(os.DirFS(dir), "*")
		b.must(err)
		if len(names) == 1 && !strings.HasSuffix(names[0], ".crdownload") && !strings.HasPrefix(names[0], ".") {
			return names[0], b.readFile(filepath.Join(dir, names[0]))
		}
	}
}

// front makes this the tab that is looked at, as another gets no frames.
func (b dropTab) front() {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	b.must(err)
}
