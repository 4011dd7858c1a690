package browser

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/debrief-go/debrief/tools/internal/vrfsynth"
	"github.com/debrief-go/debrief/tools/internal/webpage"
)

const realValorantToDrop = fixtures + "valorant/13.01-harbor/replay.vrf"

func TestDropPageIsSmallAndReproducible(t *testing.T) {
	b := tab{TB: t}
	page, err := dropPage()
	b.must(err)
	if len(page) >= 8_000_000 {
		t.Errorf("the page has %d bytes", len(page))
	}
	again, err := webpage.Build(t.Context(), repository, "v0.0.0")
	b.must(err)
	b.expect("a second build is the same", bytes.Equal(page, again), true)
	for _, licence := range []string{"debrief/LICENSE", "go/LICENSE", "klauspost/compress/LICENSE"} {
		b.expect(licence, bytes.Contains(page, []byte(licence+" ==")), true)
	}
}

func TestDropGivesWhatTheProgramGives(t *testing.T) {
	readMatch(t, realValorantToDrop) // or skip
	program := filepath.Join(t.TempDir(), "debrief.exe")
	tab{TB: t}.must(repository.Run(t.Context(), "go", "build", "-o", program, "./cmd/debrief"))
	b := newDropTab(t)
	for _, path := range []string{realValorantToDrop, realSiege} {
		same := func(button string, args ...string) {
			t.Helper()
			want, err := exec.CommandContext(t.Context(), program, append(args, path, "--names", "none")...).Output()
			b.must(err)
			if name, got := b.download(button); !bytes.Equal(got, want) {
				t.Errorf("%s is not what %v gives:\n%.600s\nwant\n%.600s", name, args, got, want)
			}
		}
		b.drop(path)
		b.await(watching+` && inner.title.startsWith(%q)`, readMatch(t, path).Map)
		same("#save-scoreboard", "stats", "--csv")
		b.tap("#save-tables")
		same(`[value="scoreboard"]`, "export", "--out", "-", "--format", "csv", "--tables", "scoreboard")
		b.tap("#tables form button")

		shown := eval[string](b.tab, `document.querySelector("iframe").contentDocument.getElementById("board").textContent`)
		name, saved := b.download("#save-page")
		b.expect(name+" is named for its day", strings.HasSuffix(name, readMatch(t, path).StartedAt.Format("-2006-01-02-1504.html")), true)
		other := newTab(t)
		other.show(readMatch(t, path), "")
		b.expect("the scoreboard on the screen", shown, other.text("#board"))
		other.open("file:///" + strings.TrimPrefix(filepath.ToSlash(b.writeFile(t.TempDir(), "match.html", saved)), "/"))
		b.expect("the scoreboard of the saved page", other.text("#board"), shown)
		b.front()
	}
}

// smallValorant returns the path of a match that is quick to decode.
func smallValorant(b tab, seed uint64) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "small.vrf"))
	b.must(err)
	_, err = vrfsynth.Write(file, vrfsynth.Small(seed))
	b.must(errors.Join(err, file.Close()))
	return file.Name()
}

// Where untidyFolder has its matches.
const untidyValorant, untidySiege = "june/A MATCH.VRF", "siege/week 1/Match-1"

// untidyFolder holds a short match of each game as people keep them.
func untidyFolder(b tab) string {
	dir := filepath.Join(b.TempDir(), "Scrims é")
	b.writeFile(dir, untidyValorant, b.readFile(smallValorant(b, 1)))
	for i := range 2 {
		round := b.readFile(fmt.Sprintf("%s/siege-sample-R%02d.rec", siegeSample, i+1))
		b.writeFile(dir, fmt.Sprintf("%s/R%d.Rec", untidySiege, i+1), round)
	}
	b.writeFile(dir, untidySiege+"/notes.csv", []byte("not, names"))
	b.writeFile(dir, "empty.vrf", nil)
	return dir
}

func listLine(b tab, path string) string {
	m := readMatch(b, path)
	return fmt.Sprint(m.StartedAt.Format("2 Jan 2006 15:04"), " ", cmp.Or(m.Teams[0].Name, "Team "+m.Teams[0].Team), " ", *m.Teams[0].Score)
}

func TestDropFoldersAndZips(t *testing.T) {
	for name, add := range map[string]func(dropTab, string){
		"dropped": func(b dropTab, dir string) { b.drop(dir) },
		"picked":  func(b dropTab, dir string) { b.pick("folder", dir) },
		"zipped":  func(b dropTab, dir string) { b.pick("files", b.zipOf(dir)) },
	} {
		t.Run(name, func(t *testing.T) {
			b := newDropTab(t)
			dir := untidyFolder(b.tab)
			add(b, dir)
			b.await(listed)
			b.expectText("#count", "2 matches")
			b.expectText(".match", listLine(b.tab, filepath.Join(dir, untidyValorant)))
			b.expectText(".match", listLine(b.tab, filepath.Join(dir, untidySiege)))
			b.expect("remarks", b.texts(".match p"), "[]")
			b.expect("unread", len(b.texts("#unread li")), 1)
			b.expectText("#unread", "empty.vrf Not a VALORANT or Rainbow Six Siege replay: the file is empty.")
			b.expectText("#said", "1 file could not be read")
		})
	}
}

func TestDropRoundsJoinAndFilesOfOneNameDoNot(t *testing.T) {
	b := newDropTab(t)
	for i, round := range []string{"R01", "R02"} {
		b.drop(siegeSample + "/siege-sample-" + round + ".rec")
		b.await(watching+` && inner.querySelectorAll(".round").length === %d`, i+1)
	}
	b.drop(b.writeFile(t.TempDir(), "siege-sample-R01.rec", b.readFile(valorantSample)[:20]))
	b.await(listed + ` && $("#unread li")`)
	b.tap(".match button")
	b.await(watching + ` && inner.querySelectorAll(".round").length === 2`)
}

// The results of a search can be dropped together.
func TestDropKeepsFilesOfOneName(t *testing.T) {
	b := newDropTab(t)
	b.drop(smallValorant(b.tab, 1), smallValorant(b.tab, 2))
	b.await(listed + ` && $("#count").textContent === "2 matches"`)
	b.pick("files", smallValorant(b.tab, 3), smallValorant(b.tab, 4))
	b.await(listed + ` && $("#count").textContent === "4 matches"`)
}

func TestDropAFolderWithNamesAndACutRound(t *testing.T) {
	b := newDropTab(t)
	dir, first := t.TempDir(), siegeSample+"/siege-sample-R01.rec"
	id := readMatch(t, first).Players[0].PlayerID
	b.writeFile(dir, "R01.rec", b.readFile(first))
	b.writeFile(dir, "R02.rec", b.readFile(siegeSample + "/siege-sample-R02.rec")[:50_000])
	b.writeFile(dir, "Names.csv", []byte("player_id,name\n"+id+",Zoë\n"))
	b.drop(dir)
	b.await(watching + ` && inner.body.textContent.includes("Zoë")`)
	b.expectText("#said", "Round 2 (R02.rec) is damaged")
	b.tap("#dismiss")
	b.await(watching) // which has the keys again

	b.drop(b.writeFile(t.TempDir(), "as Excel's tabs.txt", []byte("player_id\tname\r\n"+id+"\tYulia\r\n")))
	b.await(watching + ` && inner.body.textContent.includes("Yulia")`)
	b.drop(filepath.Dir(b.writeFile(t.TempDir(), "clip.mp4", []byte("no replay"))))
	b.await(watching + ` && $("#said").textContent.includes("holds no replay")`)
}

func TestDropNamesAndHostileText(t *testing.T) {
	const hostile = `=1+1</script><img src=x onerror=alert(1)>`
	b := newDropTab(t)
	m := readMatch(t, siegeSample)
	names := func(team string) string {
		text := "player_id;name;team\n"
		for _, p := range m.Players {
			if p.Team == m.Teams[0].Team {
				text += p.PlayerID + ";" + hostile + p.Name + ";" + team + "\n"
			}
		}
		return b.writeFile(t.TempDir(), "our &amp; names.CSV", []byte(text))
	}
	b.drop(names("Before"))
	b.await(`$("#names-title").textContent === "our &amp; names.CSV"`)
	b.tap("#try-siege")
	b.await(watching + ` && inner.getElementById("score").textContent.includes("Before")`)
	b.do(chromedp.KeyEvent("n"))
	b.await(`location.hash.includes("round=2")`)

	b.drop(names(hostile)) // on the viewer, which keeps its moment
	b.await(watching+` && inner.getElementById("score").textContent.includes(%q)`, hostile)
	b.await(`inner.querySelector(".round[aria-pressed=true]").textContent === "2"`)
	_, scoreboard := b.download("#save-scoreboard")
	b.expect("a formula is text", bytes.Contains(scoreboard, []byte(`"'`+hostile)), true)
	b.expect("images", eval[int](b.tab, `document.images.length + frames[0].document.images.length`), 0)

	b.tap("#back")
	b.drop(b.writeFile(t.TempDir(), "wrong.csv", []byte("a,b\n")))
	b.await(`$("#said").textContent.includes(": wrong.csv: no header")`)
	b.expectText(".team", hostile)
	b.tap("#forget-names")
	b.await(`$(".team").textContent.startsWith(%q)`, m.Teams[0].Name)
}

func TestDropOffersToSalvage(t *testing.T) {
	b := newDropTab(t)
	whole := b.readFile(smallValorant(b.tab, 1))
	b.drop(b.writeFile(t.TempDir(), "cut.vrf", whole[:len(whole)*9/10]))
	b.await(listed)
	b.expectText(".match p", "What can be salvaged: the first")
	b.expectText(".match p", "Damaged at byte")
	b.expectText(".match button", "Salvage")
	b.tap(".match button")
	b.await(watching + ` && !inner.getElementById("incomplete").hidden`)
}

func TestDropGoesOnAfterACancelAndACrash(t *testing.T) {
	b := newDropTab(t)
	eval[bool](b.tab, `new MutationObserver((_, observer) => {
		if (!document.querySelector(".match progress[value]")) return;
		observer.disconnect();
		document.getElementById("cancel").click();
	}).observe(document.body, { subtree: true, attributes: true });
	const { terminate } = Worker.prototype;
	Worker.prototype.terminate = function () { window.ended = true; terminate.call(this) };
	true`)
	b.tap("#try-valorant")
	b.await(listed + ` && window.ended`)
	b.expectText(".result", "Cancelled")

	// Go panics on a file whose size is no number.
	eval[bool](b.tab, `const { postMessage } = Worker.prototype;
	Worker.prototype.postMessage = function (message) {
		if (!message.files) return postMessage.call(this, message);
		Worker.prototype.postMessage = postMessage;
		this.postMessage({ ...message, files: new Map([["sample.vrf", { size: "large" }]]) });
	}; true`)
	b.tap(".match button")
	b.await(`$(".match .bad")`)
	b.expectText(".match .bad", "The decoder crashed")
	b.expectText(".match .bad", "panic:")
	b.tap(".match button")
	b.await(watching)
}

func TestDropAddressesKeysAndBack(t *testing.T) {
	b := newDropTab(t)
	key := "#match=siege-" + readMatch(t, siegeSample).ID
	at := func(view, round string) {
		t.Helper()
		b.await(watching+` && inner.body.dataset.view === %q && location.hash.startsWith(%q) && location.hash.includes(%q)`, view, key, round)
	}
	b.tap("#try-siege")
	at("2d", "")
	b.do(chromedp.KeyEvent("o"))
	at("overlay", "view=overlay")
	b.do(chromedp.KeyEvent("n"))
	at("2d", "round=2")
	eval[bool](b.tab, `history.back(), true`)
	at("overlay", "view=overlay")
	eval[bool](b.tab, `history.back(), true`)
	b.await(listed + ` && document.activeElement.matches(".match button")`)
	eval[bool](b.tab, `history.forward(), true`)
	at("overlay", "view=overlay")

	b.do(chromedp.Navigate(dropPageOnDisk(b.tab) + key + "&round=3&view=3d"))
	b.await(`$("#said").textContent.includes("Add its replay")`)
	b.drop(siegeSample, smallValorant(b.tab, 1))
	at("3d", "round=3")
}

func TestDropOnAHostSendsNothing(t *testing.T) {
	page, err := dropPage()
	tab{TB: t}.must(err)
	var others atomic.Int32
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/"+webpage.Name {
			others.Add(1)
		}
		_, _ = w.Write(page) // the browser says if it is cut
	}))
	defer host.Close()
	b := dropTab{newTab(t)}
	b.do(chromedp.Navigate(host.URL + "/" + webpage.Name))
	b.drop(untidyFolder(b.tab)) // a host's page is given a folder in another way
	b.await(listed + ` && document.querySelectorAll(".team").length === 4`)
	b.tap(".match button")
	b.await(watching)

	// This tab's console is not watched, as the policy's refusals are written there.
	ctx, stop := chromedp.NewContext(b.ctx)
	defer stop()
	b.ctx = ctx
	b.do(chromedp.Navigate(host.URL + "/" + webpage.Name))
	refused := eval[[]string](b.tab, `{
		const attempt = 'fetch("%s/out", { mode: "no-cors" }).then(() => "sent", () => "refused")';
		const worker = new Worker(URL.createObjectURL(new Blob([attempt + ".then(postMessage)"])));
		Promise.all([
			fetch("/out").then(() => "sent", () => "refused"),
			Object.assign(new Image(), { src: "/out" }).decode().then(() => "sent", () => "refused"),
			new Promise((done) => (worker.onmessage = ({ data }) => done(data))),
		]);
	}`, host.URL)
	b.expect("the page, an image and a worker", refused, "[refused refused refused]")
	b.expect("requests for anything but the page", others.Load(), 0)
}

func TestDropInFirefox(t *testing.T) {
	f := newFirefox(t)
	await := func(condition string) {
		t.Helper()
		var shown string
		f.run("return "+fmt.Sprintf(waitScript, condition)+".then(JSON.stringify)", &shown)
		if shown != "" {
			t.Fatalf("waited in vain for %s; the page shows: %s", condition, shown)
		}
	}
	send := func(command, selector, text string) {
		t.Helper()
		var found struct{ Value map[string]string }
		f.call("WebDriver:FindElement", map[string]any{"using": "css selector", "value": selector}, &found)
		for _, id := range found.Value {
			f.call(command, map[string]any{"id": id, "text": text}, new(any))
		}
	}
	press := func(key string) {
		var actions map[string]any
		f.must(json.Unmarshal(fmt.Appendf(nil, `{"actions": [{"type": "key", "id": "keys", "actions": [
			{"type": "keyDown", "value": %[1]q}, {"type": "keyUp", "value": %[1]q}]}]}`, key), &actions))
		f.call("WebDriver:PerformActions", actions, new(any))
	}
	f.call("WebDriver:Navigate", map[string]any{"url": dropPageOnDisk(f.tab)}, new(any))
	send("WebDriver:ElementSendKeys", "#files", f.zipOf(untidyFolder(f.tab)))
	await(listed + ` && document.querySelectorAll(".team").length === 4`)
	send("WebDriver:ElementClick", ".match button", "")
	await(watching)
	press("o")
	await(`window.location.hash.includes("view=overlay")`)
	press("n")
	await(`window.location.hash.includes("round=2") && inner.body.dataset.view === "2d"`)
	f.run(`window.history.back(); return "0"`, new(int))
	await(`inner.body.dataset.view === "overlay"`)
	f.run(`window.history.back(); return "0"`, new(int))
	await(listed)
}

// BenchmarkDrop reports the CPU time of the tab's process, with its worker and the
// compiling of WebAssembly, from opening debrief.html until a whole match is shown.
// It also reports how long one waits for that after the drop.
func BenchmarkDrop(b *testing.B) {
	path := benchmarkReplay(b)
	var times []float64
	var waited time.Duration
	for b.Loop() {
		tab := newDropTab(b)
		dropped := time.Now()
		tab.drop(path)
		tab.await(watching)
		waited += time.Since(dropped)
		times = append(times, tab.cpuMs("ProcessTime"))
	}
	report(b, times)
	b.ReportMetric(float64(waited.Milliseconds())/float64(len(times)), "ms-waited")
	page, _ := dropPage() // the tabs had it
	b.ReportMetric(float64(len(page))/1e6, "MB")
}
