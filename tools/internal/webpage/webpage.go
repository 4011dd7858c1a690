// Package webpage builds debrief.html: the page of cmd/internal/web, with its decoder
// as WebAssembly, a sample of each game and the licences, as one file.
package webpage

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/debrief-go/debrief/tools/internal/workspace"
)

// Name is what the file is called.
const Name = "debrief.html"

// Where the parts are, from the root of the repository.
const (
	program     = "./cmd/internal/web/wasm"
	sources     = "cmd/internal/web/page"
	siegeSample = "examples/replays/siege-sample"
)

// Build returns the page. The shell must be in the root of the repository.
// The same sources and the same Go give the same bytes.
func Build(ctx context.Context, sh workspace.Shell, version string) ([]byte, error) {
	sh = sh.With("GOOS=js", "GOARCH=wasm", "GOWASM=")
	goRoot, err := sh.Output(ctx, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	parts := os.DirFS(filepath.Join(sh.Dir, sources))
	markup, errMarkup := fs.ReadFile(parts, "page.html")
	ownStyle, errStyle := fs.ReadFile(parts, "page.css")
	script, errScript := join(parts, "main.js")
	worker, errWorker := join(parts, "worker.js")
	glue, errGlue := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	inner, errViewer := askViewer()
	files, errFiles := packFiles(ctx, sh)
	terms, errTerms := licences(ctx, sh)
	if err := errors.Join(errMarkup, errStyle, errScript, errWorker, errGlue, errViewer, errFiles, errTerms); err != nil {
		return nil, err
	}
	style := inner.colours + "\n" + string(ownStyle)
	// The worker and the viewer's frame inherit the policy, which names no host at all.
	policy := fmt.Sprintf("default-src 'none'; script-src %s %s 'wasm-unsafe-eval'; style-src %s %s; img-src data:; "+
		"worker-src blob:; frame-src blob:; base-uri 'none'; form-action 'none'",
		hashSource(script), inner.scripts, hashSource(style), inner.styles)
	return []byte(strings.NewReplacer(
		"{{policy}}", policy, "{{style}}", style, "{{script}}", script, "{{worker}}", string(glue)+worker,
		"{{files}}", files, "{{licences}}", html.EscapeString(terms), "{{version}}", html.EscapeString(version),
	).Replace(string(markup))), nil
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// licences returns our licence and notice, and the licences of Go and of the modules that the program links.
func licences(ctx context.Context, sh workspace.Shell) (string, error) {
	texts, err := sh.Licences(ctx, program)
	var all strings.Builder
	for _, name := range []string{"LICENSE", "NOTICE.md"} {
		text, errRead := os.ReadFile(filepath.Join(sh.Dir, name))
		err = errors.Join(err, errRead)
		fmt.Fprintf(&all, "== debrief/%s ==\n\n%s\n", name, text)
	}
	for _, l := range texts {
		fmt.Fprintf(&all, "== %s ==\n\n%s\n", l.Name, l.Text)
	}
	return all.String(), err
}
