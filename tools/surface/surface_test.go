package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/debrief-go/debrief/tools/internal/workspace"
)

func TestListing(t *testing.T) {
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.work":               {Data: []byte("go 1.26.0\nuse ./lib")},
		"lib/go.mod":            {Data: []byte("module example.com/toy/lib\ngo 1.26.0")},
		"lib/internal/in/in.go": {Data: []byte("package in\ntype Hidden struct{ N int }")},
		"lib/tool/main.go":      {Data: []byte("package main\nfunc Hidden() {}\nfunc main() {}")},
		"lib/lib.go": {Data: []byte(`package lib
			import "example.com/toy/lib/internal/in"
			type Kind uint8
			const ( A Kind = iota + 1; b )
			var Err error
			type base struct{ ID int }
			func (base) Promoted() {}
			type Reader struct { base; Kind; Hook func(n int) error; secret int }
			func (r *Reader) Read(into []byte, more ...int) (n int, err error) { return }
			func (r *Reader) private() {}
			type Sink interface{ Close() error }
			type Shown = in.Hidden
			func First[T any](of []T) T { return of[0] }`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	lines, _, err := listing(t.Context(), workspace.Shell{Dir: dir, Env: []string{"GOWORK="}})
	const want = `lib: const A Kind = 1
lib: var Err error
lib: func First[T any]([]T) T
lib: type Kind uint8
lib: type Reader struct
lib: field Reader.ID int
lib: field Reader embeds Kind
lib: field Reader.Hook func(int) error
lib: method (Reader) Promoted()
lib: method (*Reader) Read([]byte, ...int) (int, error)
lib: type Shown = in.Hidden
lib: type Shown struct
lib: field Shown.N int
lib: type Sink interface
lib: method (Sink) Close() error`
	if got := strings.Join(lines, "\n"); err != nil || got != want {
		t.Errorf("%v\n%s", err, got)
	}
}

func TestCompare(t *testing.T) {
	if err := compare([]string{"a", "b"}, []string{"a", "b"}); err != nil {
		t.Error(err)
	}
	if err := compare([]string{"a", "b"}, []string{"a", "c"}); err == nil || !strings.Contains(err.Error(), ":\n- b\n+ c\n") {
		t.Errorf("got %v", err)
	}
}

func TestWhatBreaksARelease(t *testing.T) {
	const released = `package lib
		import "example.com/toy/lib/internal/in"
		type Key struct { N int }
		type Sink interface { Close() }
		type Kind = in.Kind
		const First Kind = 1
		func Open(string) {}`
	dir := t.TempDir()
	err := os.CopyFS(dir, fstest.MapFS{
		"go.work":               {Data: []byte("go 1.26.0\nuse ./lib")},
		"lib/go.mod":            {Data: []byte("module example.com/toy/lib\ngo 1.26.0")},
		"lib/internal/in/in.go": {Data: []byte("package in\ntype Kind int")},
	})
	promisesOf := func(source string) (promised []string) {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, "lib", "lib.go"), []byte(source), 0o666)
		}
		if err == nil {
			_, promised, err = listing(t.Context(), workspace.Shell{Dir: dir, Env: []string{"GOWORK="}})
		}
		if err != nil {
			t.Fatal(err)
		}
		return promised
	}
	promised := promisesOf(released)
	for _, c := range []struct{ old, now, broken string }{
		{"N int", "N, M int", ""},
		{"= in.Kind", "in.Kind", ""},
		{"N int", "N int; more []int", "lib: type Key is comparable"},
		{"Close()", "Close(); Flush()", "lib: type Sink asks for 1 methods"},
		{"Open(string)", "Open(string, ...int)", "lib: func Open(string)"},
		{"const First Kind = 1", "", "lib: const First Kind = 1"},
	} {
		_, broken, _ := strings.Cut(fmt.Sprint(keeps(promised, promisesOf(strings.Replace(released, c.old, c.now, 1)))), "\n")
		if broken != c.broken {
			t.Errorf("%q for %q breaks %q, want %q", c.now, c.old, broken, c.broken)
		}
	}
}
