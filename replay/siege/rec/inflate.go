package rec

import (
	"context"
	"io"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// inflater is the source of a file's inflated blocks. It works a few blocks
// ahead of its reader, each in a slot of a ring.
type inflater struct {
	ctx     context.Context
	r       *Reader
	blocks  []Block
	largest Block // the most that any block has, packed and inflated
	end     error // what follows the last block
	zstd    *zstd.Decoder
	slots   []slot
	started int
	used    int
}

type slot struct {
	busy         sync.WaitGroup
	packed, room []byte
	data         []byte // the inflated block
	err          error
}

func newInflater(ctx context.Context, l *lister) (*inflater, error) {
	jobs := max(1, min(l.r.jobs, len(l.blocks), maxJobs))
	d, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(jobs), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	f := &inflater{ctx: ctx, r: l.r, blocks: l.blocks, end: l.err, zstd: d}
	if f.end == nil {
		f.end = io.EOF
	}
	for _, b := range f.blocks {
		f.largest.Packed, f.largest.Inflated = max(f.largest.Packed, b.Packed), max(f.largest.Inflated, b.Inflated)
	}
	f.slots = make([]slot, jobs) // a core each: the reader works on one, or waits for it
	return f, nil
}

// maxJobs is as many inflating goroutines as one reader of records keeps busy.
const maxJobs = 4

func (f *inflater) next() ([]byte, int64, error) {
	if err := f.ctx.Err(); err != nil {
		return nil, 0, err
	}
	if f.used == len(f.blocks) {
		return nil, f.r.size, f.end
	}
	for ; f.started < min(f.used+len(f.slots), len(f.blocks)); f.started++ {
		s, b := &f.slots[f.started%len(f.slots)], f.blocks[f.started]
		if len(f.slots) == 1 {
			s.err = f.inflate(s, b)
		} else {
			s.busy.Go(func() { s.err = f.inflate(s, b) })
		}
	}
	s, b := &f.slots[f.used%len(f.slots)], f.blocks[f.used]
	f.used++
	s.busy.Wait()
	return s.data, b.Offset, s.err
}

func (f *inflater) inflate(s *slot, b Block) error {
	const spare = 64 // lets zstd copy in wide steps up to the last byte
	// A slot is made once, for any block. Fresh memory costs about as much as inflating into it.
	if s.room == nil {
		s.packed, s.room = make([]byte, f.largest.Packed), make([]byte, f.largest.Inflated+spare)
	}
	s.packed = s.packed[:b.Packed]
	if n, err := f.r.in.ReadAt(s.packed, b.Offset); n < len(s.packed) {
		return &Error{b.Offset, err}
	}
	data, err := f.zstd.DecodeAll(s.packed, s.room[:0:b.Inflated+spare])
	if err != nil {
		return errorAt(b.Offset, ErrCorrupt, "zstd: %v", err)
	}
	if b.exact && int64(len(data)) != b.Inflated {
		return errorAt(b.Offset, ErrCorrupt, "a block inflates to %d bytes instead of %d", len(data), b.Inflated)
	}
	s.data = data
	return nil
}

// wait waits for the blocks that are under way.
func (f *inflater) wait() {
	for i := range f.slots {
		f.slots[i].busy.Wait()
	}
}

func (f *inflater) close() {
	f.wait()
	f.zstd.Close()
}
