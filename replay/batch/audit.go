package batch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

// audit returns the dataset's files whose size is not the one that was written. A run mends
// those of the replays that it meets, and any other would fail each query of its table.
// A file that is gone is not among them, as that is how a user drops a match or a table.
func (d *dataset) audit(ctx context.Context) (spoiled []spoiledFile, err error) {
	for _, game := range games() {
		dir := path.Join(matchesDir, string(game))
		entries, err := fs.ReadDir(d.root.FS(), dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, d.failed(dir, err)
		}
		for _, e := range entries {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			fileName := strings.TrimSuffix(e.Name(), ".json")
			if d.resized(game, fileName) == nil {
				continue
			}
			err := d.locked(func() error { // another run may have been replacing the match
				spoiled = append(spoiled, d.resized(game, fileName)...)
				return nil
			})
			if err != nil {
				return nil, err
			}
		}
	}
	return spoiled, nil
}

// resized is audit for one match.
func (d *dataset) resized(game match.Game, fileName string) (spoiled []spoiledFile) {
	const text = "%s: it has %d bytes, and was written with %d; add the match's replay again, or delete the file"
	e := load[entry](d, entryFile(game, fileName))
	for _, table := range e.Tables {
		name := path.Join(table, string(game), fileName+e.Extension)
		info, err := d.root.Stat(name)
		if written := e.Sizes[table]; err == nil && written > 0 && info.Size() != written {
			err := fmt.Errorf(text, d.path(name), info.Size(), written)
			spoiled = append(spoiled, spoiledFile{d.path(name), info, err})
		}
	}
	return spoiled
}
