package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/windows"

	"github.com/debrief-go/debrief/cmd/internal/fixture"
	"github.com/debrief-go/debrief/cmd/internal/games"
)

const (
	prompt       = "Press Enter to close this window."
	withKeyboard = "DEBRIEF_TEST_KEYBOARD"
)

func init() {
	standIns["explorer"], standIns["cmd"] = launch, launch
	standIns["rundll32"] = func() int { return 0 } // in place of a browser
}

// launch runs the program that its arguments name, with the console as its keyboard, and passes on
// what that says. If it asks for Enter, launch closes the window, and its status is stayed.
func launch() int {
	// Wine would keep the console, and with it the test's pipe.
	defer func() { _, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("FreeConsole").Call() }()
	c := exec.Command(os.Args[1], os.Args[2:]...)
	if os.Getenv(withKeyboard) != "" {
		keyboard, err := os.OpenFile("CONIN$", os.O_RDWR, 0)
		if err != nil {
			panic(err)
		}
		defer func() { _ = keyboard.Close() }()
		c.Stdin = keyboard
	}
	screen, err := c.StdoutPipe()
	c.Stderr = c.Stdout
	if err != nil || c.Start() != nil {
		panic("the program did not start")
	}
	var said []byte
	for in := bufio.NewReader(io.TeeReader(screen, os.Stdout)); !bytes.HasSuffix(said, []byte(prompt)); {
		next, err := in.ReadByte()
		if err != nil {
			_ = c.Wait() // its status is all that matters
			return c.ProcessState.ExitCode()
		}
		said = append(said, next)
	}
	_, _ = c.Process.Kill(), c.Wait()
	return stayed
}

const stayed = 100

// desktop is a player's computer.
type desktop struct {
	*testing.T
	bin, home string
}

func newDesktop(t *testing.T) desktop {
	// A stand-in may still be running when the test ends, and t.TempDir would fail over that.
	bin, err := os.MkdirTemp("", "desktop-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(bin) })
	self := read(t, os.Args[0])
	for name := range standIns {
		write(t, bin, name+".exe", self)
	}
	d := desktop{t, bin, filepath.Join(t.TempDir(), "Zoë & co")}
	for _, variable := range []string{"AppData", "LOCALAPPDATA", "ProgramFiles(x86)"} {
		t.Setenv(variable, d.home)
	}
	if found, _ := games.Folders(); found != nil {
		t.Skipf("the registry leads to this computer's own replays: %q", found)
	}
	t.Setenv("PATH", bin)
	t.Setenv("TMP", t.TempDir())
	t.Setenv(withKeyboard, "1")
	return d
}

// start has a parent of some name start the program, and checks how that ends and that it says each of want.
func (d desktop) start(parent string, args []string, status int, want ...string) {
	d.Helper()
	c := program(d.T, args...)
	c.Path = filepath.Join(d.bin, parent)
	c.Args = append([]string{c.Path}, c.Args...)
	c.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW} // a console of its own, unseen
	c.WaitDelay = time.Second
	out, _ := c.CombinedOutput()
	said := strings.Join(strings.Fields(string(out)), " ")
	for _, w := range want {
		if c.ProcessState.ExitCode() != status || !strings.Contains(said, w) {
			d.Fatalf("%s %q: status %d, want %d and %q in:\n%s", parent, args, c.ProcessState.ExitCode(), status, w, out)
		}
	}
}

func TestDoubleClick(t *testing.T) {
	d := newDesktop(t)
	demos := filepath.Join(d.home, "VALORANT", "Saved", "Demos")
	siege := filepath.Join(d.home, "Steam", "steamapps", "common", "Tom Clancy's Rainbow Six Siege", "MatchReplay")
	index := filepath.Join(d.home, "debrief", "library", "index.html")

	d.start("cmd.exe", nil, 0, "Available Commands:")
	d.start("explorer.exe", nil, stayed, "Found no replays", demos, "MatchReplay", "Open Career")
	if _, err := os.Stat(filepath.Dir(index)); err == nil {
		t.Error("a library was made of nothing")
	}

	write(t, siege, "Match-1/R01.rec", read(t, fixture.Siege("siege-sample-R01.rec")))
	d.start("explorer.exe", nil, 0, siege, "Added: 1", index)

	patched := bytes.Replace(read(t, sample), []byte("release-13.01"), []byte("release-77.01"), 1)
	replay := write(t, demos, "0f3c.vrf", patched)
	d.start("explorer.exe", nil, stayed, "new build of VALORANT", "Solved", "Added: 1", "Matches in the library: 2", index)
	d.start("cmd.exe", []string{"validate", replay, "--json"}, 0, `"solved_build": true`)
	d.start("explorer.exe", nil, 0, "Unchanged: 2", index)

	bad := write(t, demos, "bad.vrf", []byte("no replay"))
	d.start("explorer.exe", nil, stayed, "error: "+bad, index)

	for _, dir := range []string{demos, siege} {
		if err := os.RemoveAll(dir); err != nil {
			t.Fatal(err)
		}
	}
	d.start("explorer.exe", nil, stayed, "Found no replays", "Matches in the library: 2", index)

	t.Setenv("PATH", t.TempDir()) // so it is the stand-in that opened the pages above
	d.start("explorer.exe", nil, stayed, "open the page yourself")
}

func TestDropOnTheProgram(t *testing.T) {
	d := newDesktop(t)
	round := write(t, d.home, "my scrims/R01.rec", read(t, fixture.Siege("siege-sample-R01.rec")))
	cut := write(t, d.home, "cut.vrf", read(t, sample)[:400_000])
	notes := write(t, d.home, "notes.txt", []byte("gg"))

	d.start("explorer.exe", []string{round}, 0, "match.html")
	d.start("explorer.exe", []string{cut}, stayed, "warning: "+cut+": damaged", "match.html")
	d.start("explorer.exe", []string{filepath.Dir(round), cut}, stayed, "Matches in the library: 2", "index.html")
	d.start("explorer.exe", []string{notes}, stayed, "not a VALORANT or Rainbow Six Siege replay")
	d.start("explorer.exe", []string{"inspect", round}, stayed, "Map:") // from a shortcut

	d.start("cmd.exe", []string{cut}, 1, "--salvage")
	t.Setenv(withKeyboard, "")
	d.start("explorer.exe", []string{notes}, 1, "not a VALORANT")
}
