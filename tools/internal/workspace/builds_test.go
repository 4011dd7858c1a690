package workspace

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

type importerFunc func(path string) (*types.Package, error)

func (f importerFunc) Import(path string) (*types.Package, error) { return f(path) }

// typeErrors checks the packages that go list gives for args, and their tests, for a system
// such as windows/amd64. It compiles nothing, and reads only the declarations of dependencies.
func typeErrors(t *testing.T, sh Shell, system string, args ...string) (errs []error) {
	goos, arch, _ := strings.Cut(system, "/")
	sh = sh.With("GOOS="+goos, "GOARCH="+arch, "CGO_ENABLED=0")
	packages, err := sh.List(t.Context(), append([]string{"-deps", "-test"}, args...)...)
	if err != nil {
		t.Fatal(err)
	}
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	for _, p := range packages { // each comes after those that it imports
		if checked[p.ImportPath] != nil || strings.HasSuffix(p.ImportPath, ".test") {
			continue
		}
		var files []*ast.File
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		config := types.Config{
			IgnoreFuncBodies: p.DepOnly, Sizes: types.SizesFor("gc", arch),
			Error: func(err error) { errs = append(errs, err) },
			Importer: importerFunc(func(path string) (*types.Package, error) {
				return checked[cmp.Or(p.ImportMap[path], path)], nil
			}),
		}
		path, _, _ := strings.Cut(p.ImportPath, " ")                         // before the test that it is built for
		checked[p.ImportPath], _ = config.Check(path, positions, files, nil) // Error has had them all
	}
	return errs
}

func TestOtherBuildsTypeCheck(t *testing.T) {
	root, err := Root(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for system, args := range map[string][]string{
		"windows/amd64": {"work"}, "darwin/arm64": {"work"}, "linux/amd64": {"-tags=noexport,purego", "./cmd/debrief"},
		"js/wasm": {"./cmd/internal/web/wasm"},
	} {
		if errs := typeErrors(t, Shell{Dir: root}, system, args...); errs != nil {
			t.Errorf("%s %s:\n%v", system, args, errors.Join(errs...))
		}
	}
}

func TestTypeCheckFindsATestThatIsOnlyForUnix(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.mod":      {Data: []byte("module toy\ngo 1.26.0")},
		"toy_test.go": {Data: []byte("package toy\nimport `syscall`\nfunc pipe() { _ = syscall.Mkfifo(``, 0) }")},
	})
	if err != nil {
		t.Fatal(err)
	}
	sh := Shell{Dir: dir, Env: []string{"GOWORK=off"}}
	if errs := typeErrors(t, sh, "darwin/arm64", "."); errs != nil {
		t.Error(errs)
	}
	if errs := typeErrors(t, sh, "windows/amd64", "."); len(errs) != 1 || !strings.Contains(errs[0].Error(), "Mkfifo") {
		t.Errorf("got %v", errs)
	}
}
