// Package othergame recognises the files of the many other games that name their replays .replay.
package othergame

import (
	"errors"
	"io"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/internal/filekind"
)

// Owns reports whether a file is named .replay and is not VALORANT's. One that cannot be read may be.
func Owns(path string) bool {
	if !filekind.HasExtension(path, ".replay") {
		return false
	}
	f, err := archive.Open(path)
	if err != nil {
		return errors.Is(err, archive.ErrNotRegular)
	}
	defer func() { _ = f.Close() }() // it was only read
	const headSize = 16
	head, err := io.ReadAll(io.NewSectionReader(f, 0, min(f.Size(), headSize)))
	return err == nil && !container.Sniff(head)
}
