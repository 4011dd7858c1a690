package pipeline

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/transform"
)

// Config says what to decode and what to make of it.
type Config struct {
	File *container.Reader
	Size int64 // of the file, which sets the limit on the work
	// Chunks are all ReplayData, which make one stream, or all checkpoints, each
	// of which is a stream of its own.
	Chunks    []container.Chunk
	Transform transform.Transform
	Types     decode.Options
	Jobs      int // 0 for all cores

	// The tables for which units hold batches; nil for those not wanted.
	Fields, Movement, Actors, Objects *table.Table
	// Route, if set, makes units hold records: all but those properties and calls
	// for which it returns 0.
	Route func(group, name string) uint8
	// Only, if set, skips the blocks and records that would give no wanted record.
	// Fields cannot then be filled, and the Result knows only what was decoded.
	Only *Kinds
}

// ChunkError is damage that ends the stream. All that precedes it was delivered.
type ChunkError struct {
	Chunk container.Chunk
	Err   error
}

func (e *ChunkError) Error() string { return e.Err.Error() }

// Unwrap returns the cause.
func (e *ChunkError) Unwrap() error { return e.Err }

// Run decodes the chunks and calls merge with each unit, in order, on the
// calling goroutine. A unit is borrowed until merge returns. There is a Result
// unless the error is from ctx or merge, or is [container.ErrLimit] for too much work.
func Run(ctx context.Context, cfg *Config, merge func(*Unit) error) (*Result, error) {
	jobs := cfg.Jobs
	if jobs <= 0 || jobs > runtime.GOMAXPROCS(0) {
		jobs = runtime.GOMAXPROCS(0)
	}
	res := &Result{Inferred: make(map[Inference]int64), Players: make(map[uint32]Player)}
	o := newOrderer(cfg)
	deliver := func(u *Unit) error {
		if err := o.budget.err(); err != nil {
			return err
		}
		res.add(u)
		return merge(u)
	}
	var err error
	if jobs == 1 {
		w, p := newWorker(cfg, &o.budget), newProduct(cfg)
		err = o.runAlone(ctx, func(u *Unit) error {
			u.take(p)
			w.work(u)
			return deliver(u)
		})
	} else {
		err = o.runParallel(ctx, jobs, deliver)
	}
	if err != nil {
		return nil, err
	}
	res.finish(o)
	if o.damage != nil {
		return res, o.damage
	}
	return res, nil
}

// Scrambled calls yield with the payload of each property block as it is in the
// file, for which cfg needs no Transform.
func Scrambled(ctx context.Context, cfg *Config,
	yield func(raw []byte, bits int, actor uint32) error,
) (*Stream, error) {
	o := newOrderer(cfg)
	err := o.runAlone(ctx, func(u *Unit) error {
		for i := range u.items {
			if it := &u.items[i]; it.kind == propertyBlock {
				if err := yield(u.payload(it)[:(it.bits+7)/8], int(it.bits), it.Actor); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if err == nil && o.damage != nil {
		err = o.damage
	}
	return &o.counts, err
}

// runAlone does everything on the calling goroutine.
func (o *orderer) runAlone(ctx context.Context, use func(*Unit) error) error {
	o.unit = newUnit(o.cfg)
	o.pass = func(u *Unit) (*Unit, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return u, use(u)
	}
	return o.run(1)
}

// waitingUnits keep the workers busy while the ordered pass waits for a chunk to be unpacked.
const waitingUnits = 12

func (o *orderer) runParallel(ctx context.Context, jobs int, deliver func(*Unit) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var g errgroup.Group
	defer func() {
		cancel()
		_ = g.Wait() // its error is returned below, unless an earlier one is
	}()

	// No more units or products exist than each queue holds, so sending never blocks.
	units := waitingUnits + 2*jobs
	products := make(chan *product, 2*jobs)
	for range cap(products) {
		products <- newProduct(o.cfg)
	}
	free, todo, inOrder := make(chan *Unit, units), make(chan *Unit, units), make(chan *Unit, units)
	o.unit = newUnit(o.cfg)
	for range units - 1 {
		free <- newUnit(o.cfg)
	}
	o.pass = func(u *Unit) (*Unit, error) {
		todo <- u
		inOrder <- u
		select {
		case next := <-free:
			return next, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	g.Go(func() error {
		defer close(todo)
		defer close(inOrder)
		return o.run(jobs)
	})
	for range jobs {
		g.Go(func() error {
			newWorker(o.cfg, &o.budget).serve(ctx, products, todo)
			return nil
		})
	}
	for u := range inOrder {
		select {
		case <-u.done:
		case <-ctx.Done():
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := deliver(u); err != nil {
			return err
		}
		products <- u.product
		u.product = nil
		free <- u
	}
	return g.Wait()
}

// serve works on units until there are no more. It takes a product before it takes a unit, as
// otherwise later units could hold all products while the one to be merged next has none.
func (w *worker) serve(ctx context.Context, products <-chan *product, todo <-chan *Unit) {
	for {
		select {
		case <-ctx.Done():
			return
		case p := <-products:
			u, more := <-todo
			if !more {
				return
			}
			u.take(p)
			w.work(u)
			u.done <- struct{}{}
		}
	}
}
