package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"github.com/debrief-go/debrief/replay"
	"github.com/debrief-go/debrief/replay/archive"
	"github.com/debrief-go/debrief/replay/internal/errpath"
	"github.com/debrief-go/debrief/replay/report"
)

// Source is one recording of a match.
type Source struct {
	// Path names it for people: the file, or the folder of a Siege match. Where
	// a folder holds rounds of several matches, it is the match's first file.
	Path string
	// Files are the replay, or the rounds of a Siege match. They may lie in a zip,
	// where package archive reads them.
	Files []string
	// Size is that of all Files, in bytes.
	Size int64

	whole  bool     // Files are all of the match's rounds in their folder, so any other is missing
	unread []string // rounds that seem to be the match's, but have no readable header
}

// Open reads the headers of a source that [Find] yielded without an error.
func (s Source) Open(o replay.Options) (*replay.Replay, error) {
	files := s.allFiles()
	if len(files) == 1 && !s.whole {
		return replay.Open(files[0], o)
	}
	return replay.OpenRounds(files, o)
}

func (s Source) allFiles() []string { return slices.Concat(s.Files, s.unread) }

// Info returns what the headers say. If they have no match id, the content gives one.
func (s Source) Info(ctx context.Context, o replay.Options) (report.Info, error) {
	rp, err := s.Open(o)
	if err != nil {
		return report.Info{}, err
	}
	info := rp.Info()
	_ = rp.Close() // it was only read
	if info.MatchID == "" {
		_, content, err := s.identify(ctx)
		if err != nil {
			return report.Info{}, err
		}
		info.MatchID = "sha256-" + content.SHA256[:32]
	}
	return info, nil
}

// decode makes a pass over the source, and notes in r how complete it is.
func (s Source) decode(
	ctx context.Context, o replay.Options, request report.Request, r *recording,
) (*report.Report, error) {
	rp, err := s.Open(o)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rp.Close() }() // it was only read
	rep, err := rp.Run(ctx, request)
	if rep != nil {
		_, r.Cut = errors.AsType[*report.DamageError](err)
		r.Extent, r.Complete, r.Lost = new(rep.Extent), rep.Complete, rep.Lost
	}
	return rep, err
}

// absolute returns path itself if the working directory is unknown.
func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// Stamp returns a digest of the names, sizes and times of a source's files. It reads none of them.
func (s Source) Stamp() (string, error) {
	var facts []any
	for _, file := range s.allFiles() {
		info, err := archive.Stat(file)
		if err != nil {
			return "", errpath.Reword(file, err)
		}
		facts = append(facts, filepath.Base(file), info.Size(), info.ModTime().UnixNano())
	}
	return digest(facts), nil
}

// identify hashes a source, and returns it without the files that repeat another.
// The hash of a single file is its plain SHA-256.
func (s Source) identify(ctx context.Context) (Source, recording, error) {
	var r recording
	byHash := map[string]string{}
	for _, file := range s.Files {
		hash, size, err := hashFile(ctx, file)
		if err != nil {
			return s, r, errpath.Reword(file, err)
		}
		if byHash[hash] == "" {
			byHash[hash], r.SHA256 = file, hash
			r.Size += size
		}
	}
	// In order of content, so that names cannot decide between two views of a round.
	s.Files = nil
	all := sha256.New()
	for _, hash := range slices.Sorted(maps.Keys(byHash)) {
		s.Files = append(s.Files, byHash[hash])
		all.Write([]byte(hash))
	}
	if len(s.Files) > 1 {
		r.SHA256 = hex.EncodeToString(all.Sum(nil))
	}
	// Reading these tells a damaged round from one that cannot be read just now.
	var unread []string
	for _, file := range s.unread {
		hash, _, err := hashFile(ctx, file)
		if err != nil && !errors.Is(err, archive.ErrNotRegular) {
			return s, r, errpath.Reword(file, err)
		}
		unread = append(unread, hash)
	}
	if len(unread) > 0 {
		slices.Sort(unread)
		r.Unread = digest(unread)
	}
	return s, r, nil
}

func hashFile(ctx context.Context, name string) (hash string, size int64, err error) {
	f, err := archive.Open(name)
	if err != nil {
		return "", 0, err
	}
	defer func() { _ = f.Close() }() // it was only read
	h := sha256.New()
	for {
		n, err := io.Copy(h, io.NewSectionReader(f, size, 16<<20))
		size += n
		if n == 0 || err != nil || ctx.Err() != nil {
			return hex.EncodeToString(h.Sum(nil)), size, cmp.Or(err, ctx.Err())
		}
	}
}

// digest returns a short hash of v as fmt prints it.
func digest(v any) string {
	sum := sha256.Sum256(fmt.Append(nil, v))
	return hex.EncodeToString(sum[:16])
}
