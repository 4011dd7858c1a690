package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/debrief-go/debrief/tools/internal/webpage"
	"github.com/debrief-go/debrief/tools/internal/workspace"
)

const (
	allTargets = "darwin/amd64,darwin/arm64,linux/amd64,linux/arm64,windows/amd64,windows/arm64"
	commands   = "./cmd/..."
)

// entry is a file in an archive.
type entry struct {
	name string
	mode fs.FileMode
	data []byte
}

// pageMaker is [webpage.Build], or a stand-in for a repository that has no page.
type pageMaker func(ctx context.Context, sh workspace.Shell, version string) ([]byte, error)

// version returns the version of the commands as they are in the working tree.
func (r repo) version(ctx context.Context) (string, error) {
	version, errVersion := r.versionAt(ctx, "cmd", "HEAD")
	changes, errStatus := r.Output(ctx, "git", "status", "--porcelain", "--untracked-files=no")
	if changes != "" {
		version += "+dirty"
	}
	return version, errors.Join(errVersion, errStatus)
}

// page writes debrief.html to the folder out, and returns it.
func (r repo) page(ctx context.Context, out string, makePage pageMaker) ([]byte, error) {
	version, err := r.version(ctx)
	if err := errors.Join(err, os.MkdirAll(out, 0o777)); err != nil {
		return nil, err
	}
	page, err := makePage(ctx, r.Shell, version)
	if err != nil {
		return nil, err
	}
	name := filepath.Join(out, webpage.Name)
	if err := os.WriteFile(name, page, 0o666); err != nil {
		return nil, err
	}
	r.say("%s", name)
	return page, nil
}

// build writes the page, an archive of it and the commands for each target, and
// checksums.txt to the folder out. It returns the archives' paths. The same sources
// and the same Go give the same bytes.
func (r repo) build(ctx context.Context, out string, targets []string, makePage pageMaker) ([]string, error) {
	version, errVersion := r.version(ctx)
	when, errTime := r.commitTime(ctx, "HEAD")
	page, errPage := r.page(ctx, out, makePage)
	if err := errors.Join(errVersion, errTime, errPage); err != nil {
		return nil, err
	}
	var archives []string
	sums := fmt.Appendf(nil, "%x  %s\n", sha256.Sum256(page), webpage.Name)
	for _, target := range targets {
		system, arch, ok := strings.Cut(target, "/")
		if !ok {
			return nil, fmt.Errorf("%q is not a target like linux/amd64", target)
		}
		entries, err := repo{r.With("GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0"), r.log}.contents(ctx, version)
		if err != nil {
			return nil, err
		}
		pack, extension := packTar, ".tar.gz"
		if system == "windows" {
			pack, extension = packZip, ".zip"
		}
		var archive bytes.Buffer
		if err := pack(&archive, append(entries, entry{webpage.Name, 0o644, page}), when); err != nil {
			return nil, err
		}
		name := filepath.Join(out, fmt.Sprintf("debrief_%s_%s_%s%s", version, system, arch, extension))
		if err := os.WriteFile(name, archive.Bytes(), 0o666); err != nil {
			return nil, err
		}
		r.say("%s", name)
		archives = append(archives, name)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), filepath.Base(name))
	}
	return archives, os.WriteFile(filepath.Join(out, "checksums.txt"), sums, 0o666)
}

// contents builds the commands, and returns them with the texts that go with
// them: ours, and the licences of the outside modules that they link.
func (r repo) contents(ctx context.Context, version string) (entries []entry, err error) {
	bin, err := os.MkdirTemp("", "release-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(bin)) }()
	if err := r.Run(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", bin, commands); err != nil {
		return nil, err
	}
	licences, err := r.Licences(ctx, commands)
	add := func(from string, mode fs.FileMode, patterns ...string) {
		for _, pattern := range patterns {
			names, errGlob := fs.Glob(os.DirFS(from), pattern)
			err = errors.Join(err, errGlob)
			for _, name := range names {
				data, errRead := os.ReadFile(filepath.Join(from, name))
				entries, err = append(entries, entry{name, mode, data}), errors.Join(err, errRead)
			}
		}
	}
	add(bin, 0o755, "*")
	add(r.Dir, 0o644, "README.md", "LICENSE", "NOTICE.md")
	for _, l := range licences {
		entries = append(entries, entry{"licenses/" + l.Name, 0o644, l.Text})
	}
	return entries, err
}

func packTar(w io.Writer, entries []entry, when time.Time) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	for _, e := range entries {
		if err := archive.WriteHeader(&tar.Header{Name: e.name, Mode: int64(e.mode), Size: int64(len(e.data)), ModTime: when}); err != nil {
			return err
		}
		if _, err := archive.Write(e.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), packed.Close())
}

func packZip(w io.Writer, entries []entry, when time.Time) error {
	archive := zip.NewWriter(w)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name, Method: zip.Deflate, Modified: when}
		header.SetMode(e.mode)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
