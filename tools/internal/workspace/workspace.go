// Package workspace asks the go command about the workspace and its packages.
package workspace

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Shell runs commands in one folder, with some variables added to the environment.
type Shell struct {
	Dir string
	Env []string
}

// In returns s moved to another folder.
func (s Shell) In(dir string) Shell { return Shell{dir, s.Env} }

// With returns s with more variables, each as NAME=value.
func (s Shell) With(env ...string) Shell { return Shell{s.Dir, slices.Concat(s.Env, env)} }

// Output runs a command and returns what it printed, trimmed. An error quotes
// the command and its complaint.
func (s Shell) Output(ctx context.Context, name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Stderr = s.Dir, &stderr
	cmd.Env = append(cmd.Environ(), s.Env...)
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s, in %s: %w\n%s", name, strings.Join(args, " "), s.Dir, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return string(bytes.TrimSpace(out)), nil
}

// Run is Output for a command whose output does not matter.
func (s Shell) Run(ctx context.Context, name string, args ...string) error {
	_, err := s.Output(ctx, name, args...)
	return err
}

// Root returns the folder of the go.work that governs the current folder.
func Root(ctx context.Context) (string, error) {
	file, err := Shell{}.Output(ctx, "go", "env", "GOWORK")
	if err == nil && !filepath.IsAbs(file) {
		err = errors.New("not in a Go workspace: run this inside the repository")
	}
	return filepath.Dir(file), err
}

// Package is part of what go list says about a package.
type Package struct {
	ImportPath, Name string
	Dir              string
	Export           string // the file of its export data, with -export
	DepOnly          bool   // listed only because of -deps
	Module           struct {
		Path, Dir string
		Main      bool // it is of the workspace
	}

	GoFiles, Imports, TestImports, XTestImports []string

	ImportMap map[string]string // for the imports that are not listed under their own path
}

// Public reports whether another project can import p.
func (p Package) Public() bool {
	return p.Name != "main" && len(p.GoFiles) > 0 && !slices.Contains(strings.Split(p.ImportPath, "/"), "internal")
}

// List runs go list with the given flags and patterns.
func (s Shell) List(ctx context.Context, args ...string) ([]Package, error) {
	const fields = "-json=ImportPath,Name,Dir,Export,DepOnly,Module,GoFiles,Imports,TestImports,XTestImports,ImportMap"
	out, err := s.Output(ctx, "go", append([]string{"list", fields}, args...)...)
	var all []Package
	for d := json.NewDecoder(strings.NewReader(out)); err == nil && d.More(); {
		var p Package
		err = d.Decode(&p)
		all = append(all, p)
	}
	return all, err
}

// Within reports whether an import path is root or lies below it.
func Within(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }
