package library

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"slices"
	"time"

	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/replay/batch"
	"github.com/debrief-go/debrief/replay/match"
)

// stored is a match as the library keeps it: three JSON values in one gzip
// stream. Keys may be added, but a change to one needs a new format.
type stored struct {
	head   head
	match  *match.Match // with the replay's own names, and without tracks, sounds and ammunition
	tracks scene.Tracks
}

// head is the first value, and all that a run reads of a match that needs no work.
type head struct {
	Recording batch.Recording `json:"recording"`
	Version   string          `json:"version"` // of the program that decoded it
	MapID     string          `json:"map_id"`
	StartedAt time.Time       `json:"started_at"`
	Lineup    lineup          `json:"lineup"`
	Damage    *failure        `json:"damage,omitempty"` // of a recording that was read in part
}

func matchKey(r batch.Recording) string { return keyOf("match", string(r.Game), r.MatchID) }

func (h head) mapKey() string { return keyOf("map", string(h.Recording.Game), h.MapID) }

// lineup is who played, which tells without the match what a names file makes of it.
type lineup struct {
	MatchID string         `json:"match_id"`
	Teams   []match.Team   `json:"teams"`
	Players []match.Player `json:"players"`
}

// match returns a match of only the teams and players.
func (l lineup) match() *match.Match {
	m := &match.Match{Header: match.Header{ID: l.MatchID}}
	m.Teams, m.Players = slices.Clone(l.Teams), slices.Clone(l.Players)
	return m
}

// largestMatch is in bytes of JSON. A full match has about a twentieth of it.
const largestMatch = 256 << 20

var errTooLarge = fmt.Errorf("the match is over the library's limit of %d MiB", largestMatch>>20)

func (s *stored) write(w io.Writer) error {
	makeFinite(reflect.ValueOf(s.match))
	packed := gzip.NewWriter(w)
	text := bufio.NewWriter(&limitedWriter{packed, largestMatch}) // remembers its first error
	lines := json.NewEncoder(text)
	return cmp.Or(
		lines.Encode(s.head), writeMatch(text, s.match), text.WriteByte('\n'), lines.Encode(s.tracks),
		text.Flush(), packed.Close(),
	)
}

// limitedWriter fails with errTooLarge once its room is used up.
type limitedWriter struct {
	w    io.Writer
	room int
}

func (l *limitedWriter) Write(b []byte) (int, error) {
	l.room -= len(b)
	if l.room < 0 {
		return 0, errTooLarge
	}
	return l.w.Write(b)
}

// makeFinite replaces the numbers that a damaged replay can have and JSON cannot. One
// that may be unknown becomes so, and any other is put beyond all that is drawn.
func makeFinite(v reflect.Value) {
	wild := func(v reflect.Value) bool { return v.CanFloat() && !(math.Abs(v.Float()) <= math.MaxFloat64) }
	switch {
	case wild(v):
		v.SetFloat(math.MaxFloat32)
	case v.Kind() == reflect.Pointer && wild(v.Elem()):
		v.SetZero()
	case v.Kind() == reflect.Pointer:
		makeFinite(v.Elem())
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			makeFinite(v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				makeFinite(field)
			}
		}
	}
}

// readStored reads a match, or only its head.
func readStored(r io.Reader, whole bool) (*stored, error) {
	packed, err := gzip.NewReader(r)
	if err != nil {
		return nil, err
	}
	s, in := &stored{}, json.NewDecoder(io.LimitReader(packed, largestMatch+1))
	if err := in.Decode(&s.head); err != nil {
		return nil, err
	}
	if s.head.Recording.Extent == nil {
		return nil, errors.New("it does not say how complete it is")
	}
	if !whole {
		return s, nil
	}
	s.match, err = readMatch(in)
	if err := cmp.Or(err, in.Decode(&s.tracks)); err != nil {
		return nil, err
	}
	if _, err := in.Token(); !errors.Is(err, io.EOF) { // the checksum is at the end
		return nil, cmp.Or(err, errors.New("something follows the match"))
	}
	if len(s.match.Rounds) == 0 {
		return nil, errors.New("it has no round")
	}
	return s, nil
}

// open reads the match with a key, or only its head.
func (f *folder) open(key string, whole bool) (*stored, error) {
	file, err := os.Open(f.path(storedMatches.file(key)))
	if err != nil {
		return nil, f.failed(storedMatches.file(key), err)
	}
	defer func() { _ = file.Close() }() // it was only read
	s, err := readStored(file, whole)
	if err == nil && matchKey(s.head.Recording) != key {
		err = errors.New("it is another match's file")
	}
	if err != nil {
		const text = "%s: this stored match is damaged (%w); delete it, and add its replay again"
		return nil, fmt.Errorf(text, file.Name(), err)
	}
	return s, nil
}

// verify tests the checksum of the match with a key, which is much quicker than reading it.
func (f *folder) verify(key string) error {
	file, err := os.Open(f.path(storedMatches.file(key)))
	if err != nil {
		return f.failed(storedMatches.file(key), err)
	}
	defer func() { _ = file.Close() }() // it was only read
	packed, err := gzip.NewReader(file)
	if err == nil {
		_, err = io.Copy(&limitedWriter{io.Discard, largestMatch}, packed)
	}
	return err
}
