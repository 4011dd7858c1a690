//go:build unix

package manual

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/debrief-go/debrief/tools/internal/workspace"
)

// notRun are the commands that the pages show and the test leaves out, each with its reason.
var notRun = map[string]string{
	"go test work":                "it is what runs this test",
	"go run ./tools/release page": "it needs git, and compiles everything again; release check builds the page",
}

// browser stands in for the program that opens a page.
const browser = "#!/bin/sh\n"

func TestPagesWorkAsWritten(t *testing.T) {
	guides, err := fs.Glob(os.DirFS(root), "docs/guide/*.md")
	if err != nil || len(guides) == 0 {
		t.Fatalf("found no guides: %v", err)
	}
	clone := newClone(t)
	for _, name := range append([]string{"README.md"}, guides...) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			p := readPage(t, name)
			if strings.Contains(p.prose, "\n\n    ") || strings.Contains(p.prose, "```") {
				t.Errorf("%s has an indented block, which would not be run", name)
			}
			if len(p.blocks) == 0 {
				t.Errorf("%s has no block to run", name)
			}
			r := reader{t: t, shell: clone}
			for _, b := range p.blocks {
				r.take(name, b)
			}
		})
	}
}

// newClone returns a shell in a scratch checkout named debrief, with the program installed
// and a home folder of its own. The checkout's folders are links to the real ones.
func newClone(t *testing.T) workspace.Shell {
	t.Helper()
	scratch := t.TempDir()
	dir, bin, home := filepath.Join(scratch, "debrief"), filepath.Join(scratch, "bin"), filepath.Join(scratch, "home")
	for _, folder := range []string{dir, bin, home} {
		must(t, os.Mkdir(folder, 0o777))
	}
	modules, err := fs.Glob(os.DirFS(root), "*/go.mod")
	must(t, err)
	checkout, err := filepath.Abs(root)
	must(t, err)
	for _, file := range modules {
		must(t, os.Symlink(filepath.Join(checkout, filepath.Dir(file)), filepath.Join(dir, filepath.Dir(file))))
	}
	for _, file := range []string{"go.work", "go.work.sum"} {
		data, err := os.ReadFile(filepath.Join(root, file))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(dir, file), data, 0o666))
	}
	for _, opener := range []string{"xdg-open", "open"} {
		must(t, os.WriteFile(filepath.Join(bin, opener), []byte(browser), 0o777))
	}
	shell := workspace.Shell{Dir: dir}.With(goSettings(t)...).With(
		"GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "HOME="+home, "XDG_CONFIG_HOME=", "XDG_DATA_HOME=")
	must(t, shell.Run(t.Context(), "go", "install", "./cmd/debrief"))
	return shell
}

// goSettings keep the go command's caches when the home folder changes, and have it
// look in the module cache before it asks the network.
func goSettings(t *testing.T) []string {
	t.Helper()
	setting := func(name string) string {
		value, err := workspace.Shell{}.Output(t.Context(), "go", "env", name)
		must(t, err)
		return value
	}
	return []string{
		"GOENV=" + setting("GOENV"), "GOCACHE=" + setting("GOCACHE"), "GOPATH=" + setting("GOPATH"),
		"GOPROXY=file://" + setting("GOMODCACHE") + "/cache/download," + setting("GOPROXY"),
		"GOSUMDB=off", "GOWORK=",
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A reader follows one page.
type reader struct {
	t       *testing.T
	shell   workspace.Shell
	duckDB  string // the last command that opened DuckDB
	printed string // by the last block
}

var (
	duckDBCommand = regexp.MustCompile(`(?m)^duckdb .*`)
	pythonImport  = regexp.MustCompile(`(?m)^(import|from) .*`)
)

func (r *reader) take(page string, b block) {
	var err error
	switch {
	case b.file != "":
		file := filepath.Join(r.shell.Dir, b.file)
		must(r.t, os.MkdirAll(filepath.Dir(file), 0o777))
		err = os.WriteFile(file, []byte(b.text), 0o666)
	case b.language == "sh":
		if command := duckDBCommand.FindString(b.text); command != "" {
			r.need("DuckDB's program", "duckdb", "--version")
			r.duckDB = command
		}
		err = r.run(runnable(b.text), "")
	case b.language == "sql" && r.duckDB != "":
		err = r.run(r.duckDB, b.text)
	case b.language == "python":
		imports := strings.Join(pythonImport.FindAllString(b.text, -1), "; ")
		r.need("python3 that can "+imports, "python3", "-c", imports)
		err = r.run("python3 -", b.text)
	case b.language == "text":
		if strings.Trim(b.text, ". \n") == "" {
			r.t.Errorf("%s:%d shows no line of the output, so any output would pass", page, b.line)
		}
		if !shows(lines(b.text), lines(r.printed)) {
			r.t.Errorf("%s:%d shows\n%s\nbut the output is\n%s", page, b.line, b.text, r.printed)
		}
	default:
		r.t.Errorf("%s:%d: there is no way to run this block of %q", page, b.line, b.language)
	}
	if err != nil {
		r.t.Fatalf("%s:%d: %v", page, b.line, err)
	}
}

// need skips the rest of the page unless a command works.
func (r *reader) need(what, name string, args ...string) {
	if err := r.shell.Run(r.t.Context(), name, args...); err != nil {
		r.t.Skipf("the rest of the page needs %s: %v", what, err)
	}
}

// run runs a script with some input, and stays in the folder where it ends.
func (r *reader) run(script, input string) error {
	ended := filepath.Join(r.t.TempDir(), "folder")
	var stdout bytes.Buffer
	script += "\n" + `printf %s "$PWD" >"$0"`
	bash := exec.CommandContext(r.t.Context(), "bash", "-e", "-o", "pipefail", "-c", script, ended)
	bash.Dir, bash.Stdin, bash.Stdout, bash.Stderr = r.shell.Dir, strings.NewReader(input), &stdout, r.t.Output()
	bash.Env = append(bash.Environ(), r.shell.Env...)
	if err := bash.Run(); err != nil {
		return err
	}
	dir, err := os.ReadFile(ended)
	r.shell, r.printed = r.shell.In(string(dir)), stdout.String()
	return err
}

// runnable returns a script without the commands of notRun.
func runnable(script string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(script, "\n"), func(line string) bool {
		command, _, _ := strings.Cut(line, " #")
		return notRun[strings.TrimSpace(command)] != ""
	}), "\n")
}

// lines returns those that are not empty, with single spaces between their words.
func lines(text string) (all []string) {
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			all = append(all, strings.Join(words, " "))
		}
	}
	return all
}

// shows reports whether the lines of a page are those that were printed, where "..." stands for any.
func shows(shown, printed []string) bool {
	switch {
	case len(shown) == 0:
		return len(printed) == 0
	case shown[0] == "...":
		return shows(shown[1:], printed) || len(printed) > 0 && shows(shown, printed[1:])
	}
	return len(printed) > 0 && shown[0] == printed[0] && shows(shown[1:], printed[1:])
}

func TestWrongOutputIsNoticed(t *testing.T) {
	const printed = "a  1\n\nb 2\nc 3\n"
	for shown, want := range map[string]bool{
		"a 1\nb 2\nc 3": true, "...\nb 2\n...": true, "a 1\n...\nc 3": true,
		"a 1\nc 3": false, "a 1\nb 2": false, "...\nb 3\n...": false, "...\nc 3\n...\na 1": false,
	} {
		if got := shows(lines(shown), lines(printed)); got != want {
			t.Errorf("%q: got %v, want %v", shown, got, want)
		}
	}
}
