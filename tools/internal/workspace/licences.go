package workspace

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Licence is a licence or notice of code from outside.
type Licence struct {
	Name string // the module's path, or "go", and then the file's name
	Text []byte
}

// Licences returns those of Go and of the outside modules that some packages link.
func (s Shell) Licences(ctx context.Context, packages string) (all []Licence, err error) {
	linked, errList := s.List(ctx, "-deps", packages)
	goRoot, errRoot := s.Output(ctx, "go", "env", "GOROOT")
	err = errors.Join(errList, errRoot)
	add := func(module, dir string) {
		for _, pattern := range []string{"LICEN[CS]E*", "NOTICE*", "COPYING*"} {
			names, errGlob := fs.Glob(os.DirFS(dir), pattern)
			err = errors.Join(err, errGlob)
			for _, name := range names {
				text, errRead := os.ReadFile(filepath.Join(dir, name))
				all, err = append(all, Licence{path.Join(module, name), text}), errors.Join(err, errRead)
			}
		}
	}
	add("go", goRoot)
	seen := map[string]bool{"": true} // the standard library has no module
	for _, p := range linked {
		if m := p.Module; !seen[m.Path] && !m.Main {
			seen[m.Path] = true
			add(m.Path, m.Dir)
		}
	}
	return all, err
}
