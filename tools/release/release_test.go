package main

import (
	"archive/zip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/debrief-go/debrief/tools/internal/workspace"
)

// toyProject is on a host whose layout the go command knows without asking.
// Git is told to find it in a local folder, and may use no other protocol.
const toyProject = "github.com/debrief-go/toy"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// toy returns a repository with the modules low <- mid <- cmd, never pinned.
// mid requires low at a version that does not exist, and cmd requires nothing.
func toy(t *testing.T) *trial {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("needs git")
	}
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"go.work":             "go 1.26.0\nuse (\n./cmd\n./low\n./mid\n)\nreplace @/low v0.0.0 => ./low\n",
		"low/go.mod":          "module @/low\ngo 1.26.0\n",
		"low/low.go":          "package low\nconst Word = `first`\n",
		"mid/go.mod":          "module @/mid\ngo 1.26.0\nrequire @/low v0.0.0\n",
		"mid/mid.go":          "package mid\nimport `@/low`\nconst Word = low.Word\n",
		"cmd/go.mod":          "module @/cmd\ngo 1.26.0\n",
		"cmd/debrief/main.go": "package main\nimport (`os`; `@/mid`)\nvar version string\nfunc main() { os.Stdout.WriteString(mid.Word + ` ` + version) }\n",
		"LICENSE":             "root", "low/LICENSE": "low", "mid/LICENSE": "mid", "cmd/LICENSE": "cmd",
	} {
		files[name] = &fstest.MapFile{Data: []byte(strings.NewReplacer("@", toyProject, "`", `"`).Replace(text))}
	}
	source := t.TempDir()
	ok(t, os.CopyFS(source, files))
	sh := workspace.Shell{Dir: source, Env: []string{"GOWORK=", "GOPROXY=off"}}
	return must(newTrial(t.Context(), repo{sh, io.Discard}, t.TempDir()))
}

func (tr *trial) change(t *testing.T, name, text string) {
	ok(t, os.WriteFile(filepath.Join(tr.Dir, name), []byte(text), 0o666))
	ok(t, tr.commit(t.Context(), "Change "+name, "For a test."))
}

func (tr *trial) head(t *testing.T) string {
	return must(tr.Output(t.Context(), "git", "rev-parse", "HEAD"))
}

// expect holds that the workspace and a user of the given version both get word
// from the lowest module, and that all sums are right.
func (tr *trial) expect(t *testing.T, version, word string) {
	t.Helper()
	ctx := t.Context()
	ok(t, tr.loadAlone(ctx))
	inside := must(tr.Output(ctx, "go", "run", "-trimpath", "./cmd/debrief"))
	outside := must(tr.user.Output(ctx, "go", "run", "-trimpath", toyProject+"/cmd/debrief@"+version))
	if changes := must(tr.Output(ctx, "git", "status", "--porcelain")); inside != word || outside != word || changes != "" {
		t.Fatalf("want %q; the workspace has %q, %s has %q; uncommitted: %q", word, inside, version, outside, changes)
	}
}

func TestPinTagAndPinAgain(t *testing.T) {
	tr, ctx := toy(t), t.Context()
	pinsNothing := func() {
		t.Helper()
		before := tr.head(t)
		ok(t, tr.pin(ctx))
		if tr.head(t) != before {
			t.Fatal("pin made a commit, with nothing to change")
		}
	}
	ok(t, tr.pin(ctx))
	tr.expect(t, "main", "first")
	ok(t, tr.get(ctx, "mid", "main"))
	pinsNothing()

	tr.change(t, "low/low.go", "package low\nconst Word = \"second\"\n")
	ok(t, tr.tag(ctx, "v0.1.0"))
	tr.expect(t, "v0.1.0", "second")
	pinsNothing()
	if err := tr.tag(ctx, "v0.1.0"); err == nil || !strings.Contains(err.Error(), "not above") {
		t.Errorf("the same tag again: %v", err)
	}

	tr.change(t, "low/low.go", "package low\nconst Word = \"third\"\n")
	changed := tr.head(t)
	ok(t, tr.pin(ctx))
	tr.expect(t, "main", "third")
	goMod := string(must(os.ReadFile(filepath.Join(tr.Dir, "mid/go.mod"))))
	if !strings.Contains(goMod, "/low v0.1.1-0.") || !strings.Contains(goMod, changed[:12]) {
		t.Errorf("mid is not pinned to %s, above the release:\n%s", changed, goMod)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	tr, ctx := toy(t), t.Context()
	refused := func(want string, action func() error) {
		t.Helper()
		before := tr.head(t)
		if err := action(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		left := must(tr.Output(ctx, "git", "tag")) + must(tr.Output(ctx, "git", "worktree", "list"))
		if tr.head(t) != before || strings.Contains(left, "\n") || !strings.HasSuffix(left, "[main]") {
			t.Errorf("after %q the repository has changed: %s", want, left)
		}
	}
	pin := func() error { return tr.pin(ctx) }
	for _, version := range []string{"0.1.0", "v1", "v2.0.0"} {
		refused("cannot be a version", func() error { return tr.tag(ctx, version) })
	}
	ok(t, os.Remove(filepath.Join(tr.Dir, "mid/LICENSE")))
	refused("commit or remove", pin)
	ok(t, tr.commit(ctx, "Drop a licence", "For a test."))
	refused("mid needs its own LICENSE", pin)
	tr.change(t, "low/low_test.go", "package low_test\nimport _ \""+toyProject+"/mid\"\n")
	refused("import cycle", pin)
}

func toyPage(_ context.Context, _ workspace.Shell, version string) ([]byte, error) {
	return []byte("page " + version), nil
}

func TestBuild(t *testing.T) {
	tr, ctx, out := toy(t), t.Context(), t.TempDir()
	ok(t, tr.Run(ctx, "git", "tag", "cmd/v1.2.3"))
	host := runtime.GOOS + "/" + runtime.GOARCH
	archives := must(tr.build(ctx, out, []string{host, "windows/amd64"}, toyPage))

	var sums string
	for _, name := range append([]string{filepath.Join(out, "debrief.html")}, archives...) {
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(must(os.ReadFile(name))), filepath.Base(name))
	}
	if got := string(must(os.ReadFile(filepath.Join(out, "checksums.txt")))); got != sums {
		t.Errorf("checksums.txt:\n%swant\n%s", got, sums)
	}
	again := must(tr.build(ctx, t.TempDir(), []string{host}, toyPage))
	if !slices.Equal(must(os.ReadFile(again[0])), must(os.ReadFile(archives[0]))) {
		t.Error("a second build gives other bytes")
	}
	ok(t, tr.In(out).Run(ctx, "tar", "-xf", filepath.Base(archives[0])))
	if got := must(tr.Output(ctx, cliIn(out))); got != "first v1.2.3" {
		t.Errorf("the unpacked command prints %q", got)
	}
	windows := must(zip.OpenReader(filepath.Join(out, "debrief_v1.2.3_windows_amd64.zip")))
	if names := []string{windows.File[0].Name, windows.File[1].Name}; !slices.Equal(names, []string{"debrief.exe", "LICENSE"}) {
		t.Errorf("the Windows archive begins with %q", names)
	}
	for name, want := range map[string]string{"debrief.html": "page v1.2.3", "licenses/go/LICENSE": "Copyright"} {
		if got := string(must(fs.ReadFile(windows, name))); !strings.HasPrefix(got, want) {
			t.Errorf("%s in the Windows archive: %.40q", name, got)
		}
	}
	ok(t, windows.Close())
}
