package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/table"
)

// currentFormat numbers the layout of the dataset's state. Format 1 had no
// formatFile, and its entries no Extent and no Sizes. New columns are no new format.
const currentFormat = 2

// format is the content of formatFile.
type format struct {
	Version int `json:"format_version"`
	// Columns has, as in plan, the declarations that all of a game's files follow.
	Columns map[match.Game]string `json:"columns"`
}

func (d *dataset) format() (format, error) {
	f := load[format](d, formatFile)
	if f.Version > currentFormat {
		const text = "%s: the dataset has format %d, and this version of debrief knows none after %d"
		return f, fmt.Errorf(text, d.root.Name(), f.Version, currentFormat)
	}
	return f, nil
}

// spoiledFile is a file of the dataset that could not be upgraded, or is not as it was written.
type spoiledFile struct {
	path string
	info fs.FileInfo
	err  error
}

// remains reports whether nothing has replaced the file since.
func (f spoiledFile) remains() bool {
	now, err := os.Stat(f.path)
	return err == nil && now.Size() == f.info.Size() && now.ModTime().Equal(f.info.ModTime())
}

// upgrade gives all files the columns that their tables have now, a match at a
// time. Until that has worked for every file of a game, each run tries again.
func (r *run) upgrade(ctx context.Context) (spoiled []spoiledFile, err error) {
	d := r.dataset
	was, err := d.format()
	if err != nil {
		return nil, err
	}
	now := format{Version: currentFormat, Columns: cloned(was.Columns)}
	encoder, canUpgrade := r.encoder.(Upgrader)
	for _, game := range games() {
		u := upgrade{dataset: d, encoder: encoder, game: game, columns: r.plans[game].columns}
		if !canUpgrade || was.Columns[game] == u.columns {
			continue
		}
		if err := u.all(ctx); err != nil {
			return nil, err
		}
		spoiled = append(spoiled, u.spoiled...)
		if len(u.spoiled) == 0 {
			now.Columns[game] = u.columns
		}
	}
	if now.Version == was.Version && maps.Equal(now.Columns, was.Columns) {
		return spoiled, nil
	}
	return spoiled, d.locked(func() error { return d.store(formatFile, now) })
}

// adopt makes an entry for the files of a match that have none, or a spoiled one,
// so that a lesser recording cannot take their place. The caller holds the lock.
func (r *run) adopt(ctx context.Context, found recording) error {
	encoder, canUpgrade := r.encoder.(Upgrader)
	if !canUpgrade || r.dataset.entryOf(found).SHA256 != "" {
		return nil
	}
	extension := r.encoder.Extension()
	stored := slices.DeleteFunc(slices.Clone(replay.Tables(found.Game)), func(t *table.Table) bool {
		info, err := r.dataset.root.Lstat(found.tableFile(t.Name, extension))
		return err != nil || !info.Mode().IsRegular()
	})
	if len(stored) == 0 {
		return nil
	}
	u := upgrade{dataset: r.dataset, encoder: encoder, game: found.Game, columns: r.plans[found.Game].columns}
	return u.match(ctx, found.fileName()+extension, stored)
}

// upgrade is that of one game's files.
type upgrade struct {
	*dataset
	encoder Upgrader
	game    match.Game
	columns string
	spoiled []spoiledFile
}

// all goes by the files and not by the entries, which may have been deleted.
func (u *upgrade) all(ctx context.Context) error {
	tablesByFile := map[string][]*table.Table{}
	for _, t := range replay.Tables(u.game) {
		dir := path.Join(t.Name, string(u.game))
		files, err := fs.ReadDir(u.root.FS(), dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return u.failed(dir, err)
		}
		for _, f := range files {
			if f.Type().IsRegular() && !ignored(f.Name()) {
				tablesByFile[f.Name()] = append(tablesByFile[f.Name()], t)
			}
		}
	}
	for _, file := range slices.Sorted(maps.Keys(tablesByFile)) {
		if err := u.locked(func() error { return u.match(ctx, file, tablesByFile[file]) }); err != nil {
			return err
		}
	}
	return nil
}

// match upgrades the files of one name. It keeps their entry's Recipe, so that
// they are written again if their replay comes back.
func (u *upgrade) match(ctx context.Context, file string, tables []*table.Table) error {
	extension := path.Ext(file)
	entryName := entryFile(u.game, strings.TrimSuffix(file, extension))
	e := load[entry](u.dataset, entryName)
	listed := e.SHA256 != "" && e.Extension == extension
	if listed && e.Columns == u.columns {
		return nil
	}
	e.Sizes, e.Columns = cloned(e.Sizes), u.columns
	files := &staging{dataset: u.dataset, files: map[string]*stagedFile{}}
	defer files.discard()
	var done []string
	for _, t := range tables {
		if err := ctx.Err(); err != nil {
			return err
		}
		name := path.Join(t.Name, string(u.game), file)
		info, err := u.file(files, name, t, &e)
		_, unreadable := errors.AsType[*fs.PathError](err)
		switch {
		case files.err != nil:
			return files.err
		case unreadable: // which says nothing of the file
			return datasetError{errpath.Reword(u.path(name), err)}
		case errors.Is(err, errors.ErrUnsupported): // not a file of ours
		case err != nil:
			err = fmt.Errorf("%s: cannot be given this version's columns: %w", u.path(name), err)
			u.spoiled = append(u.spoiled, spoiledFile{u.path(name), info, err})
			e.Columns = ""
			if _, known := e.Sizes[t.Name]; !known {
				e.Sizes[t.Name] = 0 // so that it counts as missing
			}
		default:
			done = append(done, t.Name)
			e.Sizes[t.Name] = files.files[t.Name].size
		}
	}
	if e.SHA256 == "" && len(done) > 0 { // the entry is lost, and the rows deserve as much care as any
		e.SHA256, e.Extension, e.Tables, listed = "unknown", extension, union(done), true
	}
	if !listed {
		return files.commit(nil, done, "", nil)
	}
	return files.commit(nil, done, entryName, &e)
}

// file stages the upgrade of one file, and returns what the old one is like.
func (u *upgrade) file(files *staging, name string, t *table.Table, e *entry) (fs.FileInfo, error) {
	f, err := u.root.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }() // it was only read
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if t.Name == "rounds" && u.game == match.Siege && e.Extent == nil {
		// Without this number, a stricter rule guards the match.
		last, _ := u.encoder.Highest(io.NewSectionReader(f, 0, info.Size()), path.Ext(name), "round")
		e.LastRound = max(e.LastRound, int(last))
	}
	w, err := files.create(t.Name, name)
	if err != nil {
		return nil, err
	}
	defer w.file.Finish()
	return info, u.encoder.Upgrade(w, io.NewSectionReader(f, 0, info.Size()), path.Ext(name), t)
}
