package pipeline

import (
	"errors"
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/frame"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/replay/valorant/internal/raw"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
	"github.com/debrief-go/debrief/schema"
)

// orderer is the ordered pass: all the work that needs to know what came before.
type orderer struct {
	cfg  *Config
	unit *Unit
	// pass hands a unit on, and returns the one to fill next.
	pass    func(*Unit) (*Unit, error)
	stopped error // from pass or the budget
	budget  budget

	root       *decode.Schema
	binder     *binder
	conn       *netrep.Conn
	checkpoint string
	packetID   uint32
	frame      frame.Frame
	event      netrep.Event

	chunk    container.Chunk
	progress int64
	counts   Stream
	damage   *ChunkError
}

func newOrderer(cfg *Config) *orderer {
	o := &orderer{cfg: cfg, budget: budget{fileSize: cfg.Size}, root: decode.NewSchema(cfg.Types)}
	o.binder = newBinder(cfg, o.root)
	o.conn = netrep.NewConn(o)
	return o
}

// run goes through the chunks until they end or one is damaged. Its error is from
// pass or the budget.
func (o *orderer) run(jobs int) error {
	chunks := newUnpacker(o.cfg, jobs)
	defer chunks.wait()
	o.unit.reset("")
	for _, c := range o.cfg.Chunks {
		o.chunk = c
		data, err := chunks.next()
		switch {
		case err != nil:
		case c.Kind == container.KindCheckpoint:
			err = o.readCheckpoint(data)
		default:
			err = o.readFrames(frame.NewReader(data, frame.Flags(o.cfg.File.Header.Flags)))
		}
		if o.stopped != nil {
			return o.stopped
		}
		if err != nil {
			o.damage = &ChunkError{c, err}
			break
		}
		o.counts.Chunks++
		o.counts.TrailingBytes += int64(c.Trailing)
	}
	if o.checkpoint == "" {
		o.listObjects()
	}
	o.cut()
	return o.stopped
}

// cut hands the current unit on.
func (o *orderer) cut() {
	if o.stopped != nil {
		return
	}
	o.unit.Done = o.progress
	o.unit.arena = slices.Grow(o.unit.arena, bitio.Pad)
	o.budget.spend(o.unit.weight + o.unit.steps + o.binder.steps)
	o.binder.steps = 0
	next, err := o.unit, o.budget.err()
	if err == nil {
		next, err = o.pass(o.unit)
	}
	if err != nil {
		o.stopped = err
		o.unit = newUnit(o.cfg) // takes what little is added before the pass notices
	} else {
		o.unit = next
	}
	o.unit.reset(o.checkpoint)
}

func (o *orderer) readCheckpoint(data bitio.Reader) error {
	tables, frames, err := frame.ReadCheckpoint(data, frame.Flags(o.cfg.File.Header.Flags))
	if err != nil {
		return err
	}
	o.checkpoint = o.chunk.ID
	if o.checkpoint == "" {
		o.checkpoint = fmt.Sprint("checkpoint at byte ", o.chunk.Offset)
	}
	o.unit.steps += checkpointSteps + exportSteps*len(tables.Exports)
	o.cut()
	if o.stopped != nil {
		return nil
	}
	o.binder, o.packetID = newBinder(o.cfg, o.root), 0
	o.conn.Reset(o)
	if err := o.apply(tables.Exports, tables.Objects); err != nil || o.stopped != nil {
		return err
	}
	var groups int64
	for _, e := range tables.Exports {
		if e.Declares {
			groups++
		}
	}
	if groups != int64(len(o.binder.schema.Groups())) {
		return errors.New("the checkpoint's tables list a group twice")
	}
	o.counts.TableObjects += int64(len(tables.Objects))
	o.counts.TableGroups += groups
	o.counts.TableSlots += int64(len(tables.Exports)) - groups
	err = o.readFrames(frames)
	o.listObjects()
	return err
}

func (o *orderer) readFrames(frames *frame.Reader) error {
	f := &o.frame
	for o.stopped == nil && frames.Next(f) {
		if len(f.Exports)+len(f.Objects) > 0 {
			if err := o.apply(f.Exports, f.Objects); err != nil {
				return fmt.Errorf("frame at %d ms: %w", f.TimeMs, err)
			}
		}
		if f.TimeMs < o.counts.LastMs && o.cfg.Route != nil {
			o.keep(readyRecord, record.Record{Kind: record.Rewind, FromMs: o.counts.LastMs})
		}
		o.counts.Frames++
		o.counts.LastMs = f.TimeMs
		o.counts.Levels += int64(len(f.Levels))
		o.counts.SkippedBytes += int64(f.Skipped)
		for i := 0; i < len(f.Packets) && o.stopped == nil; i++ {
			o.readPacket(&f.Packets[i])
		}
		if err := o.binder.schema.Err(); err != nil {
			return fmt.Errorf("frame at %d ms: %w", f.TimeMs, err)
		}
		o.unit.weight++
		if o.unit.full() {
			o.cut()
		}
	}
	return frames.Err()
}

func (o *orderer) apply(exports []frame.Export, objects []bitio.Object) error {
	s := o.binder.schema
	rewritten := s.Rewritten()
	for i := 0; i < len(exports) && s.Err() == nil; i++ {
		e := &exports[i]
		if e.Declares {
			s.Declare(e.Group, e.Path, int(e.Capacity))
		}
		if e.HasField && !s.Fill(e.Group, e.Handle, schema.Slot{Name: e.Name.String(), Checksum: e.Checksum}) {
			o.counts.DroppedExports++
		}
	}
	o.unit.steps += len(exports) + (s.Rewritten()-rewritten)/slotsPerStep
	for i := 0; i < len(objects) && o.stopped == nil; i++ {
		o.Record(objects[i])
		if o.unit.full() {
			o.cut()
		}
	}
	o.unit.weight += o.binder.update() / slotsPerStep
	return s.Err()
}

// Path implements [netrep.Objects].
func (o *orderer) Path(guid uint32) string { return o.binder.schema.Path(guid) }

// Record implements [netrep.Objects].
func (o *orderer) Record(object bitio.Object) {
	o.binder.schema.Record(object)
	o.unit.weight++
	o.unit.steps += len(object.Path) / textPerStep
	if o.cfg.Route != nil {
		o.keep(readyRecord, record.Record{Kind: record.Object, Object: object.GUID, Outer: object.Outer,
			Path: object.Path})
	}
}

// keep adds a record that needs no decoding to the unit.
func (o *orderer) keep(kind itemKind, rec record.Record) {
	u := o.unit
	rec.TimeMs, rec.PacketID = o.frame.TimeMs, o.packetID
	u.items = append(u.items, item{kind: kind, at: uint32(len(u.ready))})
	u.ready = append(u.ready, rec)
}

func (o *orderer) readPacket(packet *bitio.Reader) {
	u, e := o.unit, &o.event
	crowded := u.weight + u.steps + maxUnitSteps
	for o.conn.Feed(*packet); o.conn.Next(e); u.weight++ {
		if u.weight+u.steps > crowded {
			o.budget.crowded.Store(true)
			break
		}
		switch e.Kind {
		case netrep.Content:
			o.addBlock(e)
		case netrep.Fault:
			u.steps += faultSteps
			o.keep(fault, record.Record{Channel: e.Channel, Actor: e.Actor,
				Name: fmt.Sprintf("%s; %d bits lost", e.Cause, e.Lost)})
		default:
			u.steps += actorSteps
			o.actorEvent(e)
		}
	}
	o.packetID++
	if u.full() {
		o.progress = o.chunk.Offset + int64(o.chunk.Size)*int64(packet.Pos()/8)/int64(o.chunk.PlainSize)
		o.cut()
	}
}

// addBlock fills its item field by field, which is faster than copying one into place.
func (o *orderer) addBlock(e *netrep.Event) {
	u, b := o.unit, &e.Block
	u.items = append(u.items, item{})
	it := &u.items[len(u.items)-1]
	it.TimeMs, it.PacketID, it.Channel, it.Actor = o.frame.TimeMs, o.packetID, e.Channel, e.Actor
	it.Object, it.IsActor, it.at, it.bits = b.Object, b.IsActor, uint32(len(u.arena)), uint32(b.Payload.Left())
	o.binder.attribute(it, e)
	u.arena = b.Payload.AppendRaw(u.arena)
}

func (o *orderer) actorEvent(e *netrep.Event) {
	if o.unit.actors == nil && o.cfg.Route == nil {
		return
	}
	s := o.binder.schema
	rec := record.Record{Kind: record.Open, Channel: e.Channel, Actor: e.Actor}
	switch {
	case e.Kind == netrep.Close:
		rec.Kind = record.Close
	case e.Kind == netrep.Dormant:
		rec.Kind = record.Dormant
	case e.Spawn != nil:
		rec.Spawn = new(*e.Spawn)
	}
	if e.Archetype != 0 {
		rec.Class, rec.Archetype = s.Class(e.Archetype), s.Path(e.Archetype)
	} else if e.Kind != netrep.Open {
		rec.Class = s.Path(e.Actor)
	}
	if o.unit.actors != nil {
		place := raw.Place{TimeMs: o.frame.TimeMs, PacketID: o.packetID, Channel: e.Channel, Actor: e.Actor}
		o.unit.actors.Add(&place, &rec)
	}
	if o.cfg.Route != nil {
		o.keep(readyRecord, rec)
	}
}

// listObjects adds the rows of the object cache as it stands.
func (o *orderer) listObjects() {
	o.counts.Objects += int64(o.binder.schema.ObjectCount())
	if o.cfg.Objects == nil {
		return
	}
	for i, object := range o.binder.schema.Objects() {
		o.unit.objects.Add(object)
		if i%(4*unitItems) == 4*unitItems-1 {
			o.cut()
		}
	}
}
