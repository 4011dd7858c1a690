package parquet

import (
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Pool limits how many columns its writers encode at once, and keeps the memory
// for that.
type Pool struct {
	turns chan struct{}

	mu     sync.Mutex
	idle   []*scratch
	blocks [][]byte // empty
}

type scratch struct {
	pool                 *Pool
	zstd                 *zstd.Encoder
	body, packed, header []byte
	indexes              []uint32
}

// NewPool returns a pool for jobs columns at a time.
func NewPool(jobs int) *Pool { return &Pool{turns: make(chan struct{}, jobs)} }

func (p *Pool) get() *scratch {
	p.turns <- struct{}{}
	p.mu.Lock()
	defer p.mu.Unlock()
	if n := len(p.idle); n > 0 {
		s := p.idle[n-1]
		p.idle = p.idle[:n-1]
		return s
	}
	// NewWriter fails only for an invalid option.
	z, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
		zstd.WithWindowSize(512<<10), zstd.WithEncoderCRC(false), zstd.WithAllLitEntropyCompression(true),
		zstd.WithLowerEncoderMem(true), zstd.WithZeroFrames(true))
	return &scratch{pool: p, zstd: z}
}

func (p *Pool) put(s *scratch) {
	p.mu.Lock()
	p.idle = append(p.idle, s)
	p.mu.Unlock()
	<-p.turns
}

// rope is bytes in blocks from a pool. It grows without leaving garbage, and
// its memory serves whichever column needs it next.
type rope struct {
	blocks [][]byte
	size   int64
}

// A block takes its full size only once it holds more than smallBlock.
const (
	blockSize  = 32 << 10
	smallBlock = 2 << 10
)

func (p *Pool) append(r *rope, b []byte) {
	for len(b) > 0 {
		if r.size%blockSize == 0 {
			r.blocks = append(r.blocks, p.block())
		}
		last := &r.blocks[len(r.blocks)-1]
		n := min(len(b), blockSize-len(*last))
		if len(*last)+n > max(cap(*last), smallBlock) {
			*last = append(make([]byte, 0, blockSize), *last...)
		}
		*last, b, r.size = append(*last, b[:n]...), b[n:], r.size+int64(n)
	}
}

func (p *Pool) block() []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.blocks) == 0 {
		return nil
	}
	block := p.blocks[len(p.blocks)-1]
	p.blocks = p.blocks[:len(p.blocks)-1]
	return block
}

// release empties r.
func (p *Pool) release(r *rope) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, block := range r.blocks {
		p.blocks = append(p.blocks, block[:0])
	}
	r.blocks, r.size = r.blocks[:0], 0
}
