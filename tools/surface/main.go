// Surface lists what the workspace's public packages export, a line each.
//
//	go run ./tools/surface            print the listing
//	go run ./tools/surface -check     fail if it differs from docs/api.txt
//	go run ./tools/surface -write     refresh docs/api.txt
//	go run ./tools/surface -release   promise all of it, in tools/surface/released.txt
//
// Each fails if a promise of the last release is broken. As with Go's own library,
// a struct may gain fields, so a literal without the fields' names is not covered.
package main

import (
	"context"
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/tools/internal/workspace"
)

const (
	listingFile  = "docs/api.txt"
	releasedFile = "tools/surface/released.txt"
)

func main() {
	check := flag.Bool("check", false, "compare the listing with "+listingFile)
	write := flag.Bool("write", false, "write the listing to "+listingFile)
	release := flag.Bool("release", false, "write what is promised from now on to "+releasedFile)
	flag.Parse()
	if flag.NArg() > 0 || flag.NFlag() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(context.Background(), *check, *write, *release); err != nil {
		fmt.Fprintln(os.Stderr, "surface:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, check, write, release bool) error {
	root, err := workspace.Root(ctx)
	if err != nil {
		return err
	}
	lines, promised, err := listing(ctx, workspace.Shell{Dir: root})
	if err != nil {
		return err
	}
	if err := compareWith(filepath.Join(root, releasedFile), promised, keeps); err != nil {
		return err
	}
	switch {
	case release:
		return os.WriteFile(filepath.Join(root, releasedFile), joined(promised), 0o666)
	case write:
		return os.WriteFile(filepath.Join(root, listingFile), joined(lines), 0o666)
	case check:
		return compareWith(filepath.Join(root, listingFile), lines, compare)
	}
	_, err = os.Stdout.Write(joined(lines))
	return err
}

func joined(lines []string) []byte { return []byte(strings.Join(lines, "\n") + "\n") }

func compareWith(file string, current []string, judge func(committed, current []string) error) error {
	committed, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return judge(strings.FieldsFunc(string(committed), func(r rune) bool { return r == '\n' }), current)
}

// listing returns the descriptions and the promises of all public packages, read from what the compiler exports.
func listing(ctx context.Context, sh workspace.Shell) (lines, promised []string, err error) {
	packages, err := sh.List(ctx, "work")
	if err != nil {
		return nil, nil, err
	}
	args := []string{"-export"}
	for _, p := range packages {
		if p.Public() {
			args = append(args, p.ImportPath)
		}
	}
	if packages, err = sh.List(ctx, args...); err != nil {
		return nil, nil, err
	}
	slices.SortFunc(packages, func(a, b workspace.Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	for _, p := range packages {
		open := func(string) (io.ReadCloser, error) { return os.Open(p.Export) }
		compiled, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(p.ImportPath)
		if err != nil {
			return nil, nil, err
		}
		name := strings.TrimPrefix(p.ImportPath, path.Dir(p.Module.Path)+"/")
		for _, line := range describe(compiled) {
			lines = append(lines, name+": "+line)
		}
		for _, line := range promises(compiled) {
			promised = append(promised, name+": "+line)
		}
	}
	return lines, promised, nil
}

func compare(committed, current []string) error {
	var changes strings.Builder
	onlyIn := func(mark string, these, others []string) {
		for _, line := range these {
			if !slices.Contains(others, line) {
				fmt.Fprintf(&changes, "%s %s\n", mark, line)
			}
		}
	}
	onlyIn("-", committed, current)
	onlyIn("+", current, committed)
	if changes.Len() == 0 {
		return nil
	}
	return fmt.Errorf("the exported surface differs from %s:\n%sif that is meant, run: go run ./tools/surface -write", listingFile, &changes)
}
