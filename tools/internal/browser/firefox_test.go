package browser

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/debrief-go/debrief/export/viewer"
)

// firefox is a test's tab in Firefox, which is driven through Marionette. Its messages are a length, a colon and JSON.
type firefox struct {
	tab // without a Chromium, for its checks
	in  *bufio.Reader
	out net.Conn
}

// sharedFirefox is the connection that the first test made.
var sharedFirefox *firefox

func newFirefox(t *testing.T) firefox {
	t.Helper()
	if sharedFirefox == nil {
		sharedFirefox = new(startFirefox(t))
	}
	f := firefox{tab{TB: t}, sharedFirefox.in, sharedFirefox.out}
	f.must(f.out.SetDeadline(time.Now().Add(patience)))
	var opened struct{ Handle string }
	f.call("WebDriver:NewWindow", map[string]any{"type": "tab"}, &opened)
	f.call("WebDriver:CloseWindow", map[string]any{}, new(any))
	f.call("WebDriver:SwitchToWindow", map[string]any{"handle": opened.Handle}, new(any))
	return f
}

func startFirefox(t *testing.T) firefox {
	t.Helper()
	program, err := exec.LookPath("firefox-esr")
	if err != nil {
		t.Skip("firefox-esr is not on PATH")
	}
	stopFirefox() // one that failed to start
	f := firefox{tab: tab{TB: t}}
	profile, err := os.MkdirTemp("", "firefox-")
	f.must(err)
	const preferences = `user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);`
	f.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	running, stop := context.WithCancel(context.Background())
	cmd := exec.CommandContext(running, program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	stopFirefox = func() {
		stop()
		_ = cmd.Wait()            // it was killed
		_ = os.RemoveAll(profile) // a helper process may still be writing to it
	}
	f.must(cmd.Start())

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var port []byte
	for len(port) == 0 {
		f.must(ctx.Err())
		time.Sleep(100 * time.Millisecond)
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort")) // absent until Firefox listens
	}
	f.out, err = new(net.Dialer).DialContext(ctx, "tcp", "127.0.0.1:"+string(port))
	f.must(err)
	f.must(f.out.SetDeadline(time.Now().Add(patience)))
	f.in = bufio.NewReader(f.out)
	f.receive(new(any)) // a greeting
	timeouts := map[string]any{"script": patience.Milliseconds()}
	f.call("WebDriver:NewSession", map[string]any{"timeouts": timeouts}, new(any))
	return f
}

func (f firefox) receive(into any) {
	f.Helper()
	var length int
	_, err := fmt.Fscanf(f.in, "%d:", &length)
	f.must(err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.in, message)
	f.must(err)
	f.must(json.Unmarshal(message, into))
}

func (f firefox) call(command string, parameters map[string]any, result any) {
	f.Helper()
	message, err := json.Marshal([]any{0, 1, command, parameters})
	f.must(err)
	_, err = fmt.Fprintf(f.out, "%d:%s", len(message), message)
	f.must(err)
	var failure map[string]any
	f.receive(&[]any{new(int), new(int), &failure, result})
	if failure != nil {
		f.Fatalf("%s: %v", command, failure)
	}
}

// run runs the body of a function in the page, and reads the JSON that it returns.
func (f firefox) run(script string, into any) {
	f.Helper()
	var result struct{ Value string }
	f.call("WebDriver:ExecuteScript", map[string]any{"script": script}, &result)
	f.must(json.Unmarshal([]byte(result.Value), into))
}

func TestFirefox(t *testing.T) {
	f := newFirefox(t)
	for _, path := range []string{valorantSample, siegeSample} {
		m := readMatch(t, path)
		address, _ := writePage(t, m, viewer.Options{})
		f.call("WebDriver:Navigate", map[string]any{"url": address}, new(any))
		var failure string
		f.run(`return (async () => {
			const failure = document.getElementById("failure");
			while (!document.body.dataset.game && !failure.textContent) await new Promise((r) => window.requestAnimationFrame(r));
			return JSON.stringify(failure.textContent);
		})()`, &failure)
		if failure != "" {
			t.Fatal(failure)
		}
		f.run(probe+`window.errors = []; window.onerror = (message) => window.errors.push(message); return "0"`, new(int))

		for _, keys := range []string{"k", "d", "hm", "sm"} {
			var got struct {
				Frame  drawing
				Time   int64
				Alpha  int
				Errors []string
			}
			f.run(fmt.Sprintf(`return (async () => {
				let frame;
				for (const key of %q) {
					document.dispatchEvent(new KeyboardEvent("keydown", { key }));
					frame = await window.probe.drawn();
				}
				const marker = frame.texts.find((text) => text.text === "1");
				const [time, alpha] = [document.getElementById("scrubber").valueAsNumber, window.probe.pixel("action", marker.x, marker.y)[3]];
				return JSON.stringify({ frame, time, alpha, errors: window.errors });
			})()`, keys), &got)
			what := fmt.Sprintf("%s after %q", m.Game, keys)
			f.expect(what+": time", got.Time+m.Rounds[0].StartMs, m.Kills[0].TimeMs-lead)
			f.expect(what+": errors", got.Errors, "[]")
			f.expect(what+": a marker is painted", got.Alpha > 128, true)
			f.compare(m, m.Rounds[0], got.Time+m.Rounds[0].StartMs, got.Frame)
		}
	}
}
