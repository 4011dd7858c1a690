package webpage

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/ascii85"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/debrief-go/debrief/tools/internal/vrfsynth"
	"github.com/debrief-go/debrief/tools/internal/workspace"
)

// packFiles returns the elements that hold the program and the samples.
func packFiles(ctx context.Context, sh workspace.Shell) (_ string, err error) {
	dir, err := os.MkdirTemp("", "webpage-")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := errors.Join(
		sh.Run(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", filepath.Join(dir, "program.wasm"), program),
		writeValorantSample(filepath.Join(dir, "sample.vrf")),
		os.CopyFS(filepath.Join(dir, "siege-sample"), os.DirFS(filepath.Join(sh.Dir, siegeSample))),
	); err != nil {
		return "", err
	}
	var elements strings.Builder
	for _, kind := range []struct{ attribute, pattern string }{
		{`id="program"`, "*.wasm"}, {`data-sample="valorant"`, "*.vrf"}, {`data-sample="siege"`, "*/*.rec"},
	} {
		paths, errGlob := fs.Glob(os.DirFS(dir), kind.pattern)
		err = errors.Join(err, errGlob)
		for _, path := range paths {
			data, errRead := fs.ReadFile(os.DirFS(dir), path)
			text, errPack := pack(data)
			err = errors.Join(err, errRead, errPack)
			fmt.Fprintf(&elements, "<script %s data-path=\"%s\" type=\"application/gzip\">%s</script>\n",
				kind.attribute, html.EscapeString(path), text)
		}
	}
	return elements.String(), err
}

// writeValorantSample writes a match like examples/replays/sample.vrf, with half as many moves. They are
// scrambled and so do not compress: that file would be a quarter of the page. Another seed gives it its own id.
func writeValorantSample(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	o := vrfsynth.Sample()
	o.Seed, o.Stride, o.BuySeconds = o.Seed+1, 32, 6
	_, err = vrfsynth.Write(file, o)
	return errors.Join(err, file.Close())
}

// pack returns data as packed.js reads it. Ascii85 makes the page half a megabyte smaller than base64 would.
func pack(data []byte) (string, error) {
	var text bytes.Buffer
	digits := ascii85.NewEncoder(&text)
	packed := gzip.NewWriter(digits)
	_, err := packed.Write(data)
	err = cmp.Or(err, packed.Close(), digits.Close())
	return strings.ReplaceAll(text.String(), "<", "~"), err
}
