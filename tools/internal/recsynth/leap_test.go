package recsynth_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/tools/internal/recsynth"
	sm "github.com/debrief-go/debrief/tools/internal/siegematch"
)

type meteredReader struct {
	io.ReaderAt
	read atomic.Int64
}

func (m *meteredReader) ReadAt(p []byte, at int64) (int, error) {
	m.read.Add(int64(len(p)))
	return m.ReaderAt.ReadAt(p, at)
}

// lightRecords lists the records of the channels that have a reader, but for
// entities, and returns how many bytes of the file were read to get them.
func lightRecords(t *testing.T, data []byte, o rec.Options) (list []string, read int64, err error) {
	in := &meteredReader{ReaderAt: bytes.NewReader(data)}
	r, err := rec.NewReader(in, int64(len(data)), o)
	if err != nil {
		t.Fatal(err)
	}
	_, err = r.Walk(t.Context(), func(r *rec.Record) error {
		switch r.Channel {
		case rec.HUD, rec.Controller, rec.Timeline, rec.World:
			list = append(list, fmt.Sprint(r.Channel, r.Frame, r.Offset, crc32.ChecksumIEEE(r.Payload)))
		case rec.Entity:
			if o.NoEntities {
				return errors.New("the entity channel was visited")
			}
		}
		return nil
	})
	return list, in.read.Load(), err
}

func TestWalkWithoutEntities(t *testing.T) {
	m := sm.Play(sm.Script{Seed: 1, Plans: make([]sm.Plan, 1)})
	for _, layout := range layouts {
		for _, bulky := range []bool{false, true} {
			data := encode(t, m, 0, recsynth.Options{Layout: layout, Bulky: bulky})
			want, _, err := lightRecords(t, data, rec.Options{})
			if err != nil {
				t.Fatal(err)
			}
			for _, jobs := range []int{1, 2} {
				o := rec.Options{NoEntities: true, Jobs: jobs}
				got, read, err := lightRecords(t, data, o)
				if err != nil || !slices.Equal(got, want) {
					t.Errorf("%s, bulky %t: %d records and %v, want the %d of a whole walk", layout, bulky, len(got), err, len(want))
				}
				if bulky && read > int64(len(data))*2/3 {
					t.Errorf("%s: %d bytes of %d were read", layout, read, len(data))
				}
				if _, _, err := lightRecords(t, data[:len(data)-9], o); !errors.Is(err, rec.ErrTruncated) {
					t.Errorf("%s, bulky %t: a cut file gives %v", layout, bulky, err)
				}
			}
		}
	}
}

// The search overwrites the block that the walk stands in.
func TestWalkGoesOnAfterASearchThatFindsNothing(t *testing.T) {
	m := sm.Play(sm.Script{Seed: 1, Plans: make([]sm.Plan, 1)})
	data := encode(t, m, 0, recsynth.Options{Bulky: true})
	// In the list of channels, the numbers that a channel is found by precede its name.
	data[bytes.Index(data, binary.LittleEndian.AppendUint32(nil, uint32(rec.HUD)))-1]++
	want, _, err := lightRecords(t, data, rec.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, jobs := range []int{1, 2} {
		got, read, err := lightRecords(t, data, rec.Options{NoEntities: true, Jobs: jobs})
		if err != nil || !slices.Equal(got, want) || read < int64(len(data)) {
			t.Errorf("%d records from %d bytes and %v, want the %d of a whole walk", len(got), read, err, len(want))
		}
	}
}
