package replaytool

import (
	"context"
	"io"

	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// Options are the program's flags.
type Options struct {
	Pretty bool // indent
	Header bool // leave out the analysis, and do not read what only it needs
}

// Round is a decoded round. It does not refer to its input.
type Round struct {
	decoded *round.Round
	options Options
}

// Read decodes as much of a .rec file as o needs.
func Read(ctx context.Context, in io.ReaderAt, size int64, o Options) (*Round, error) {
	reader, err := rec.NewReader(in, size, rec.Options{NoEntities: o.Header})
	if err != nil {
		return nil, err
	}
	unused := []names.Hash{rec.Marker, rec.Sound, rec.Effect, rec.Decal}
	if o.Header {
		unused = append(unused, rec.Entity, rec.Controller)
	}
	decoded, err := round.Decode(ctx, reader, round.Options{Skip: unused})
	if err != nil {
		return nil, err
	}
	return &Round{decoded, o}, nil
}

// Lost returns how many messages could not be read.
func (r *Round) Lost() int64 { return r.decoded.Counts.Lost }

// WriteJSON writes one JSON object and a newline. No text in it can control a terminal.
func (r *Round) WriteJSON(ctx context.Context, out io.Writer) error {
	o := r.options
	e := &encoder{ctx: ctx, w: out, pretty: o.Pretty, buf: make([]byte, 0, 2*flushSize)}
	w := &writer{encoder: e, Round: r.decoded}
	w.indexes = make([]int, len(w.Players))
	for i, p := range w.Players {
		w.indexes[i] = round.Nobody
		if !p.Absent {
			w.indexes[i], w.roster = len(w.roster), append(w.roster, i)
		}
	}
	w.object("", func() {
		w.object("header", w.header)
		if !o.Header {
			w.object("analysis", w.analysis)
		}
		w.libraryLoadouts()
		w.defuserTicks()
	})
	w.buf = append(w.buf, '\n')
	w.flush()
	return w.err
}
