// Package probe shows what is inside Siege replays, below the level of rounds
// and kills, so that a person can map a season that the reader does not know.
//
// Each function takes files, folders and zips, and writes tab-separated lines under a
// heading. A file that cannot be read to its end gives what precedes the damage,
// the other files are still read, and the errors are returned together. Nothing
// that is written can control a terminal.
//
// The file names things by the CRC-32 of their name. A hash whose name is unknown is shown, and can
// be given, as its four bytes in file order. A value has a length and no type, so the column value
// is a guess, in which 5f is a float. The column bytes is the fact.
//
// These commands, after "debrief probe", do the work of replay-tool's inspection programs:
//
//	inspect       find --number ID --context 64; census --of entities
//	probe         props --near VictimName --within 1; find --text WORD; census --unknown
//	deepscan      census; census --of strings; census --name Health --values 100
//	killdecode    props --near VictimName --changes
//	healthdump    props --near Health --changes; census --class PlayerLifeViewModel
//	sesweapon     entities --component view; props --name 0e9ebe88,TotalAmmo,WeaponIcon --changes
//	opslot        find --number ASSET --channel entity
//	ammoref       props --class WeaponAmmoViewModel --player NAME; entities --component firing
//	hashscan      find --number ID, on a folder
//	enumstats     census --class 2b9d6947 --by build,HeroTeam,a9260be4,IsHeadshot
//	bonediscover  census --of bones
package probe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// file is an open round.
type file struct {
	*rec.Reader
	name string // within the folder that was named, or else as it was named
	out  *output
}

// walk is like Walk, and also stops once the output has failed.
func (f *file) walk(ctx context.Context, visit func(*rec.Record) error) (*rec.Contents, error) {
	return f.Walk(ctx, func(r *rec.Record) error {
		if f.out.err != nil {
			return f.out.err
		}
		return visit(r)
	})
}

// each calls read for every round among paths. A folder stands for the files in
// and below it that start like a replay, but for unfinished recordings. A zip that is
// named stands for its rounds.
func each(ctx context.Context, out *output, paths []string, read func(*file) error) error {
	t := &tour{ctx: ctx, out: out, read: read}
	for _, root := range paths {
		err := t.visitRoot(root)
		if stop := t.stopped(); stop != nil {
			return stop
		}
		if err != nil {
			t.fail(root, err)
		}
	}
	return t.failures
}

// tour is one call of each.
type tour struct {
	ctx      context.Context
	out      *output
	read     func(*file) error
	found    bool  // a round in the current zip or folder
	failures error // on one line
}

func (t *tour) stopped() error { return errors.Join(t.out.err, t.ctx.Err()) }

func (t *tour) fail(path string, err error) {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err // its path is not escaped
	}
	err = fmt.Errorf("%s: %w", safe(path), err)
	if t.failures != nil {
		err = fmt.Errorf("%w; %w", t.failures, err)
	}
	t.failures = err
}

// visitRoot visits a path that was named.
func (t *tour) visitRoot(root string) error {
	t.found = false
	info, err := archive.Stat(root)
	if err != nil {
		return err
	}
	switch entries, err := archive.List(root); {
	case !errors.Is(err, archive.ErrNotZip):
		for _, path := range entries {
			if t.stopped() == nil {
				t.visit(path, strings.TrimPrefix(path, filepath.Clean(root)+string(filepath.Separator)))
			}
		}
		return cmp.Or(err, t.nothingIn("zip archive"))
	case info.Mode().IsRegular():
		return open(root, &file{name: root, out: t.out}, t.read)
	case !info.IsDir(): // opening a pipe would wait for its writer
		return errors.New("not a regular file")
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		if err != nil {
			t.fail(path, err)
		} else if isRegular(path) && !strings.EqualFold(filepath.Ext(name), ".tmprec") {
			t.visit(path, filepath.FromSlash(name))
		}
		return t.stopped()
	})
	return cmp.Or(err, t.nothingIn("folder"))
}

// visit reads a file of a zip or a folder, unless it neither is a round nor is named as one.
func (t *tour) visit(path, name string) {
	err := open(path, &file{name: name, out: t.out}, t.read)
	if errors.Is(err, rec.ErrNotReplay) && !strings.EqualFold(filepath.Ext(path), ".rec") {
		return
	}
	t.found = true
	if err != nil {
		t.fail(path, err)
	}
}

func (t *tour) nothingIn(kind string) error {
	if t.found {
		return nil
	}
	return errors.New("no Siege replay in this " + kind)
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func open(path string, f *file, read func(*file) error) error {
	in, err := archive.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }() // only read
	f.Reader, err = rec.NewReader(in, in.Size(), rec.Options{})
	if kind := archive.Kind(in); err != nil && kind != "" {
		return fmt.Errorf("%w: it is a %s archive; unpack it first", rec.ErrNotReplay, kind)
	}
	if err != nil {
		return err
	}
	return read(f)
}
