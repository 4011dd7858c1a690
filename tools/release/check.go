package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/tools/internal/webpage"
	"github.com/debrief-go/debrief/tools/internal/workspace"
)

const (
	arrow  = "github.com/apache/arrow-go"
	cobra  = "github.com/spf13/cobra"
	sample = "examples/replays/sample.vrf"
)

// trial is a scratch repository, and a user who fetches modules from it.
type trial struct {
	repo
	temp, project string
	modules       []mod
	user          workspace.Shell
}

// check does what users do, against a pinned copy of the working tree. The
// workspace hides missing requirements and stale sums; this does not.
func (r repo) check(ctx context.Context) (err error) {
	temp, err := os.MkdirTemp("", "release-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(temp)) }()
	t, err := newTrial(ctx, r, temp)
	if err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{t.pin, t.getLibraries, t.loadAlone, t.install, t.installWithoutExport, t.runArchive} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

// newTrial commits r's working tree to the main branch of a new repository, so
// that it matters neither how r was cloned nor whether its pins are fresh.
func newTrial(ctx context.Context, r repo, temp string) (*trial, error) {
	all, err := readModules(r.Dir)
	if err != nil {
		return nil, err
	}
	dir, config := filepath.Join(temp, "repo"), filepath.Join(temp, "gitconfig")
	t := &trial{temp: temp, project: path.Dir(all[0].path), modules: all}
	// With the flags of a release, the build cache is shared whatever the folder.
	t.repo = repo{r.In(dir).With("GIT_CONFIG_GLOBAL="+config, "GIT_ALLOW_PROTOCOL=file", "CGO_ENABLED=0"), r.log}
	settings := fmt.Appendf(nil, "[user]\nname = release check\nemail = check@example.invalid\n[url %q]\ninsteadOf = https://%s\n", fileURL(dir), t.project)
	if err := errors.Join(os.WriteFile(config, settings, 0o666), os.Mkdir(dir, 0o777)); err != nil {
		return nil, err
	}
	for _, args := range [][]string{
		{"init", "--initial-branch=main"},
		{"--work-tree", r.Dir, "add", "--all"},
		{"commit", "-m", "Copy the working tree"},
		{"reset", "--hard"},
	} {
		if err := t.Run(ctx, "git", args...); err != nil {
			return nil, err
		}
	}
	t.user, err = outside(ctx, t.In(temp), filepath.Join(temp, "modules"), t.project)
	return t, err
}

// downloaded reports whether the user's module cache has anything of a module.
func (t *trial) downloaded(module string) bool {
	_, err := os.Stat(filepath.Join(t.temp, "modules", "cache", "download", module))
	return err == nil
}

// getLibraries starts with an empty cache, and takes export last: nothing
// before it may bring in Arrow, and no library cobra.
func (t *trial) getLibraries(ctx context.Context) error {
	for _, m := range t.modules {
		if slices.Contains([]string{"export", "cmd", "examples", "tools"}, m.dir) {
			continue
		}
		if err := t.get(ctx, m.dir, "main"); err != nil {
			return err
		}
		if t.downloaded(arrow) || t.downloaded(cobra) {
			return fmt.Errorf("a program that imports only %s downloads Arrow or cobra", m.dir)
		}
	}
	t.say("ok: none of those downloads Arrow or cobra")
	return t.get(ctx, "export", "main")
}

// get builds and runs a new program that imports all public packages of a module.
func (t *trial) get(ctx context.Context, dir, version string) error {
	packages, err := t.List(ctx, "./"+dir+"/...")
	if err != nil {
		return err
	}
	program := "package main\n"
	for _, p := range packages {
		if p.Public() {
			program += fmt.Sprintf("import _ %q\n", p.ImportPath)
		}
	}
	if !strings.Contains(program, "import") {
		return fmt.Errorf("%s has no public package", dir)
	}
	home, err := os.MkdirTemp(t.temp, "user-")
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(home, "main.go"), []byte(program+"func main() {}\n"), 0o666); err != nil {
		return err
	}
	target := t.project + "/" + dir + "@" + version
	for _, args := range [][]string{{"mod", "init", "user"}, {"get", target}, {"mod", "tidy"}, {"run", "-trimpath", "."}} {
		if err := t.user.In(home).Run(ctx, "go", args...); err != nil {
			return err
		}
	}
	t.say("ok: go get %s", target)
	return nil
}

// loadAlone holds every go.sum against what git hands out.
func (t *trial) loadAlone(ctx context.Context) error {
	for _, m := range t.modules {
		if err := t.user.In(filepath.Join(t.Dir, m.dir)).Run(ctx, "go", "list", "-deps", "-test", "./..."); err != nil {
			return err
		}
	}
	t.say("ok: each module loads without the workspace")
	return nil
}

// goInstall returns the installed CLI, and whether it links Arrow.
func (t *trial) goInstall(ctx context.Context, tags string) (string, bool, error) {
	bin := filepath.Join(t.temp, "bin"+tags)
	if err := t.user.With("GOBIN="+bin).Run(ctx, "go", "install", "-trimpath", "-tags="+tags, t.project+"/cmd/debrief@main"); err != nil {
		return "", false, err
	}
	info, err := buildinfo.ReadFile(cliIn(bin))
	if err != nil {
		return "", false, err
	}
	return cliIn(bin), strings.Contains(info.String(), arrow), nil
}

func cliIn(dir string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(dir, "debrief.exe")
	}
	return filepath.Join(dir, "debrief")
}

func (t *trial) install(ctx context.Context) error {
	cli, linksArrow, err := t.goInstall(ctx, "")
	if err != nil {
		return err
	}
	if !linksArrow || !t.downloaded(arrow) || !t.downloaded(cobra) {
		return errors.New("the full CLI shows no trace of Arrow or cobra, so their absence elsewhere proves nothing")
	}
	return t.export(ctx, cli, "go install")
}

func (t *trial) installWithoutExport(ctx context.Context) error {
	cli, linksArrow, err := t.goInstall(ctx, "noexport")
	if err != nil {
		return err
	}
	if linksArrow {
		return errors.New("with -tags noexport, the CLI still links Arrow")
	}
	if err := t.Run(ctx, cli, "validate", sample); err != nil {
		return err
	}
	out := filepath.Join(t.temp, "refused")
	_, complaint, _ := strings.Cut(fmt.Sprint(t.Run(ctx, cli, "export", sample, "--out", out)), "\n")
	if _, err := os.Stat(out); err == nil || !strings.Contains(complaint, "noexport") {
		return fmt.Errorf("with -tags noexport, export must write nothing and name the tag; it said %q", complaint)
	}
	t.say("ok: -tags noexport links no Arrow, validates, and refuses to export")
	return nil
}

func (t *trial) runArchive(ctx context.Context) error {
	dist := filepath.Join(t.temp, "dist")
	archives, err := t.build(ctx, dist, []string{runtime.GOOS + "/" + runtime.GOARCH}, webpage.Build)
	if err != nil {
		return err
	}
	if err := t.In(dist).Run(ctx, "tar", "-xf", filepath.Base(archives[0])); err != nil {
		return err
	}
	return t.export(ctx, cliIn(dist), "the archive")
}

// export has a CLI export the sample, and looks at the result.
func (t *trial) export(ctx context.Context, cli, origin string) error {
	out := filepath.Join(filepath.Dir(cli), "out")
	if err := t.Run(ctx, cli, "export", sample, "--out", out); err != nil {
		return err
	}
	var manifest struct{ Complete bool }
	text, errManifest := os.ReadFile(filepath.Join(out, "manifest.json"))
	fields, errFields := os.ReadFile(filepath.Join(out, "fields.parquet"))
	if err := errors.Join(errManifest, errFields, json.Unmarshal(text, &manifest)); err != nil {
		return err
	}
	if !manifest.Complete || !bytes.HasSuffix(fields, []byte("PAR1")) {
		return fmt.Errorf("the CLI from %s makes an incomplete export of the sample", origin)
	}
	t.say("ok: the CLI from %s exports the sample", origin)
	return nil
}
