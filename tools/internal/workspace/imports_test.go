package workspace

import (
	"slices"
	"strings"
	"testing"
)

const (
	project = "github.com/debrief-go/debrief/"
	arrow   = "github.com/apache/arrow-go"
	excel   = "github.com/xuri/excelize"
	cobra   = "github.com/spf13/cobra"
	zstd    = "github.com/klauspost/compress"
	xsync   = "golang.org/x/sync"
	xtext   = "golang.org/x/text"
	flock   = "github.com/gofrs/flock"
	gocmp   = "github.com/google/go-cmp"
	chrome  = "github.com/chromedp"
)

var layers = []string{"bitio", "transform", "container", "frame", "schema", "netrep", "decode", "movement"}

// graph says what each module of the product may import besides itself and the
// standard library, and what its tests may import on top of that.
var graph = map[string]struct{ code, tests []string }{
	"bitio":     {},
	"transform": {},
	"container": {code: []string{"bitio"}},
	"frame":     {code: []string{"bitio"}},
	"schema":    {code: []string{"bitio"}},
	"netrep":    {code: []string{"bitio"}},
	"decode":    {code: []string{"bitio"}},
	"movement":  {code: []string{"bitio"}},
	"replay":    {code: append([]string{zstd, xsync, flock, xtext}, layers...), tests: []string{gocmp}},
	"export": {
		code:  []string{"replay", arrow, "github.com/google/flatbuffers", excel, zstd, xsync, flock},
		tests: []string{gocmp, chrome},
	},
	"cmd": {
		code: []string{
			"export", "replay", "transform", cobra, "github.com/spf13/pflag", "github.com/schollz/progressbar",
			"github.com/rivo/uniseg", flock, "golang.org/x/sys/windows", "golang.org/x/term", xsync,
			"github.com/inconshreveable/mousetrap",
		},
		tests: append([]string{gocmp, chrome, arrow, excel, zstd, "github.com/rogpeppe/go-internal"}, layers...),
	},
}

// allowed reports whether a package of module may import path.
func allowed(module, path string, inTest bool) bool {
	if module == "tools" || module == "examples" { // not the product, and imported by none of it
		return true
	}
	rule, known := graph[module]
	if !known || path == "unsafe" || path == "C" {
		return false
	}
	if first, _, _ := strings.Cut(path, "/"); !strings.Contains(first, ".") {
		return true
	}
	roots := append([]string{module}, rule.code...)
	if inTest {
		roots = append(roots, rule.tests...)
	}
	return slices.ContainsFunc(roots, func(root string) bool { return Within(strings.TrimPrefix(path, project), root) })
}

func TestImportGraph(t *testing.T) {
	root, err := Root(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, build := range []struct{ os, tags string }{{"linux", ""}, {"windows", ""}, {"darwin", "noexport"}} {
		// Without cgo enabled, go list would leave out the files that use it.
		packages, err := Shell{root, []string{"GOOS=" + build.os, "CGO_ENABLED=1"}}.List(t.Context(), "-tags="+build.tags, "work")
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(packages, func(p Package) bool { return slices.Contains(p.Imports, project+"bitio") }) {
			t.Fatal("go list shows no import of bitio")
		}
		for _, p := range packages {
			module := strings.TrimPrefix(p.Module.Path, project)
			for i, path := range slices.Concat(p.Imports, p.TestImports, p.XTestImports) {
				if !allowed(module, path, i >= len(p.Imports) || strings.HasSuffix(p.ImportPath, "/internal/fixture")) { // which only tests import
					t.Errorf("%s may not import %s (%s)", strings.TrimPrefix(p.ImportPath, project), path, build.os)
				}
			}
		}
	}
}

func TestGraphForbids(t *testing.T) {
	for _, edge := range [][2]string{
		{"frame", project + "schema"}, {"transform", project + "bitio"}, {"decode", gocmp},
		{"replay", arrow + "/v18/arrow"}, {"replay", cobra}, {"replay", project + "export"},
		{"export", project + "container"}, {"cmd", project + "tools/synth"},
		{"replay", excel + "/v2"}, {"bitio", "unsafe"}, {"cmd", "C"}, {"newmodule", "fmt"},
	} {
		if allowed(edge[0], edge[1], true) {
			t.Errorf("%s may import %s", edge[0], edge[1])
		}
	}
}
