package pipeline

import (
	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/frame"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/table"
	"github.com/debrief-go/debrief/replay/valorant/internal/raw"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
)

// A unit is cut at the first end of a packet after any of these. They keep
// a unit and all that is made of it within a core's own cache.
const (
	unitBytes = 64 << 10
	unitItems = 1024
	unitSteps = 1 << 13
)

// Unit is a run of packets, and what was made of them.
type Unit struct {
	// Done is how far into the file the unit ends, roughly, in bytes.
	Done int64

	// From the ordered pass.
	checkpoint string // or "" in the main stream
	items      []item
	arena      []byte          // the items' payloads, each starting on a byte
	ready      []record.Record // those of the items that need no work
	weight     int             // towards unitItems, whatever is wanted of the unit
	steps      int             // of the ordered pass, beside the weight
	actors     *raw.Actors
	objects    *raw.Objects

	*product // lent from when a worker takes the unit until it is merged
	done     chan struct{}
}

// product is what a worker makes of a unit. It is several times the size of the
// rest, so there are fewer products than units.
type product struct {
	// Records are in wire order, and Routes has Config.Route's answer for each.
	Records []record.Record
	Routes  []uint8

	fields  *raw.Fields
	moves   *raw.Movement
	decoder decode.Decoder
	moved   []movement.Move
	tally   tally
}

type itemKind uint8

const (
	propertyBlock itemKind = iota
	callBlock
	readyRecord // item.at indexes Unit.ready
	fault       // the same, with the cause in the record's Name
)

// item is a block to decode, or the place of a record among the blocks.
type item struct {
	raw.Place
	kind     itemKind
	at, bits uint32 // of the payload: bytes into the arena, and length
	binding  *binding
	labels   *labels
	view     *view
}

func newUnit(cfg *Config) *Unit {
	return &Unit{actors: raw.NewActors(cfg.Actors), objects: raw.NewObjects(cfg.Objects), done: make(chan struct{}, 1)}
}

func newProduct(cfg *Config) *product {
	return &product{fields: raw.NewFields(cfg.Fields), moves: raw.NewMovement(cfg.Movement)}
}

// Batches returns the unit's rows of each table that the Config names.
func (u *Unit) Batches() (batches []*table.Batch) {
	if u.fields != nil {
		batches = append(batches, u.fields.Batch)
	}
	if u.moves != nil {
		batches = append(batches, u.moves.Batch)
	}
	if u.actors != nil {
		batches = append(batches, u.actors.Batch)
	}
	if u.objects != nil {
		batches = append(batches, u.objects.Batch)
	}
	return batches
}

func (u *Unit) full() bool {
	return len(u.arena) >= unitBytes || u.weight >= unitItems || u.steps >= unitSteps
}

// reset makes the unit ready for the rows of a checkpoint, or of the main stream if that is "".
func (u *Unit) reset(checkpoint string) {
	if u.items == nil {
		u.items, u.arena = make([]item, 0, unitItems+64), make([]byte, 0, unitBytes+2*frame.MaxPacket)
	}
	u.items, u.arena, u.ready = u.items[:0], u.arena[:0], u.ready[:0]
	u.checkpoint, u.weight, u.steps = checkpoint, 0, 0
	if u.actors != nil {
		u.actors.Reset(checkpoint)
	}
	if u.objects != nil {
		u.objects.Reset(checkpoint)
	}
}

// take empties a product, and makes it the unit's.
func (u *Unit) take(p *product) {
	u.product = p
	p.Records, p.Routes, p.moved, p.tally = p.Records[:0], p.Routes[:0], p.moved[:0], tally{}
	p.decoder.Reset()
	p.decoder.Counters = decode.Counters{}
	if p.fields != nil {
		p.fields.Reset(u.checkpoint)
	}
	if p.moves != nil {
		p.moves.Batch.Reset()
	}
}

// payload returns the arena from an item's payload on, with [bitio.Pad] bytes to spare.
func (u *Unit) payload(it *item) []byte { return u.arena[it.at : len(u.arena)+bitio.Pad] }
