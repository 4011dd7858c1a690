package rec

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/debrief-go/debrief/replay/siege/names"
)

// This file is the walk under [Options.NoEntities]. The entity channel is most
// of a file, and nothing says where it ends. But each later channel opens with
// its name and two numbers that the list of channels also gives, so they can be
// found from the end of the file without inflating the blocks before them.

// opening is how a channel starts in the main stream, up to its count of records.
type opening [13]byte

func (c *Channel) opening() (o opening) {
	binary.LittleEndian.PutUint32(o[:], uint32(c.Name))
	binary.LittleEndian.PutUint64(o[4:], c.numbers)
	return o
}

func (w *walker) omits(channel names.Hash) bool { return w.noEntities && channel == Entity }

// awaited returns the unread channels that have a reader, but for the entity channel.
func (w *walker) awaited() (left []*Channel) {
	for i := range w.c.Channels {
		c := &w.c.Channels[i]
		if !c.Whole && (c.Name == HUD || c.Name == Controller || c.Name == Timeline || c.Name == World) {
			left = append(left, c)
		}
	}
	return left
}

// leap moves the stream to the records of the first awaited channel and returns
// that channel. It returns nil, and leaves the stream alone, if that is near
// anyway or cannot be found: walking on then meets the channel or the damage.
func (w *walker) leap(f *inflater) *Channel {
	s, left := &w.s, w.awaited()
	near := func(c *Channel) bool { o := c.opening(); return bytes.Contains(s.piece, o[:]) }
	if s.err != nil || !errors.Is(f.end, io.EOF) || slices.ContainsFunc(left, near) ||
		slices.ContainsFunc(f.blocks, func(b Block) bool { return !b.exact }) {
		return nil
	}
	// The search borrows the memory of the current block, and has to put that back if it fails.
	current := f.used - 1
	lent := &f.slots[current%len(f.slots)]
	first, block, start := f.search(lent, left)
	if first == nil {
		if err := f.inflate(lent, f.blocks[current]); err != nil {
			s.err, s.piece = err, nil
		}
		return nil
	}
	s.pos += int64(len(s.piece)) + f.skipTo(block)
	s.piece, s.offset = lent.data, f.blocks[block].Offset
	s.take(start + len(opening{}))
	return first
}

// search inflates the unread blocks into s, from the last backwards, until it has
// met every channel. It returns the earliest, or nil, and where that opens: in
// which block, which s then holds, and at which of its bytes.
func (f *inflater) search(s *slot, left []*Channel) (first *Channel, block, start int) {
	var following []byte // the start of the next block, for an opening that spans two
	for block = len(f.blocks) - 1; block >= f.used; block-- {
		if f.ctx.Err() != nil || f.inflate(s, f.blocks[block]) != nil {
			break
		}
		data := append(s.data, following...)
		following = slices.Clone(data[:min(len(data), len(opening{})-1)])
		start = len(data)
		left = slices.DeleteFunc(left, func(c *Channel) bool {
			o := c.opening()
			at := bytes.Index(data, o[:])
			if at >= 0 && at < start {
				first, start = c, at
			}
			return at >= 0
		})
		if len(left) == 0 {
			return first, block, start
		}
	}
	return nil, 0, 0
}

// skipTo makes a block the current one, and returns how much the unread ones before it inflate to.
func (f *inflater) skipTo(block int) (skipped int64) {
	f.wait()
	for _, b := range f.blocks[f.used:block] {
		skipped += b.Inflated
	}
	f.used, f.started = block+1, block+1
	return skipped
}
