package pipeline

import (
	"errors"
	"fmt"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/replay/valorant/internal/record"
	"github.com/debrief-go/debrief/transform"
)

// The names of rows that hold bits which could not be cut into records. The
// first is the one that scripts written for vrfkit look for.
var (
	unresolvedName = &decode.Name{Text: "__vrfkit_unresolved_class_net_cache_payload__"}
	brokenName     = &decode.Name{Text: "__unreadable_rest_of_block__"}
)

// worker decodes units, one at a time.
type worker struct {
	cfg        *Config
	unscramble *transform.Decoder
	inferrer   inferrer
	budget     *budget

	unit *Unit
	item *item
	// index counts the records of the current packet.
	index, packetID uint32
	// text counts the names in the unit's rows, as a step's worth at least for each.
	text int
}

func newWorker(cfg *Config, b *budget) *worker {
	return &worker{cfg: cfg, budget: b, unscramble: cfg.Transform.NewDecoder()}
}

func (w *worker) work(u *Unit) {
	if w.budget.err() != nil {
		return
	}
	w.unit, w.index, w.text, w.inferrer.budget = u, 0, 0, inferenceBudget
	for i := 0; i < len(u.items) && w.hasRoom(); i++ {
		it := &u.items[i]
		switch it.kind {
		case readyRecord:
			u.Records, u.Routes = append(u.Records, u.ready[it.at]), append(u.Routes, 0)
			continue
		case fault:
			f := &u.ready[it.at]
			u.tally.diagnose(f.TimeMs, f.PacketID, f.Channel, f.Actor, f.Name)
			continue
		}
		if !w.cfg.Only.needsBlock(it) {
			u.tally.SkippedBlocks++
			continue
		}
		if it.PacketID != w.packetID {
			w.index, w.packetID = 0, it.PacketID
		}
		w.item = it
		raw := u.payload(it)
		w.unscramble.Decode(raw, int(it.bits), it.Actor)
		payload := bitio.NewReader(raw, int(it.bits))
		if it.kind == propertyBlock {
			w.properties(payload)
		} else {
			w.calls(it.binding, payload)
		}
	}
	if u.moves != nil {
		u.moves.Fill(u.moved)
	}
	w.budget.spend(w.text/textPerStep + int(u.tally.Moves) + (inferenceBudget-w.inferrer.budget)/fitsPerStep)
	if !w.hasRoom() {
		w.budget.crowded.Store(true)
	}
}

func (w *worker) hasRoom() bool { return w.text <= maxUnitSteps*textPerStep }

// addRows counts rows, and writes them if they are wanted.
func (w *worker) addRows(label string, rows []decode.Row) {
	u := w.unit
	u.tally.Rows += int64(len(rows))
	for i := range rows {
		w.text += max(textPerStep, len(label)+len(rows[i].Name.String()))
	}
	if u.fields != nil && w.hasRoom() {
		u.fields.Add(&w.item.Place, label, w.index, rows)
	}
	w.index++
}

func (w *worker) properties(payload bitio.Reader) {
	u, b := w.unit, w.item.binding
	b.prepare(w.item.view)
	stream := netrep.Properties(payload)
	var rec netrep.Record
	for stream.Next(&rec) {
		if !w.hasRoom() {
			return
		}
		if w.skipsProperty(b, rec.Handle) {
			u.tally.SkippedRecords++
			continue
		}
		u.tally.Properties++
		rows, nested := len(u.decoder.Rows), len(u.decoder.Nested)
		use := b.use(rec.Handle)
		if w.skipsValue(use) {
			u.decoder.Rows = append(u.decoder.Rows, decode.Row{Name: b.plan.Name(rec.Handle), Bits: rec.Bits})
		} else {
			u.decoder.Property(b.plan, rec.Handle, rec.Bits)
		}
		if use.role != plainField {
			u.tally.notePlayer(w.item.Actor, use.role, &u.decoder.Rows[len(u.decoder.Rows)-1].Value)
		}
		w.emit(record.Property, b, rec.Handle, rows, nested)
	}
	switch rest := stream.Rest(); {
	case stream.Broken():
		u.tally.BrokenProperties++
		w.giveUp(b.label, rest)
	case rest.Left() > 0:
		u.tally.Tails++
		w.calls(w.inferrer.known(w.cfg, w.item), rest)
	}
}

// calls decodes a call stream, whose group it infers if b is nil.
func (w *worker) calls(b *binding, payload bitio.Reader) {
	u, it := w.unit, w.item
	if b == nil || len(b.group.Slots) == 0 {
		g, rule := w.inferrer.infer(it, payload)
		if g == nil {
			u.tally.Unresolved++
			u.tally.SkippedBits += int64(payload.Left())
			w.keepWhole(it.labels.calls, unresolvedName, decode.NoHandle, payload)
			return
		}
		u.tally.inferred = append(u.tally.inferred, Inference{it.labels.calls, g.Path, rule})
		b = w.inferrer.bind(w.cfg, it.view, g)
	}
	b.prepare(it.view)
	stream := netrep.Calls(payload, len(b.group.Slots))
	var rec netrep.Record
	for w.hasRoom() && stream.Next(&rec) {
		isMoves := b.use(rec.Handle).role == movementCall && rec.Bits.Left() > 0
		if w.skipsCall(b, rec.Handle, isMoves) {
			u.tally.SkippedRecords++
			continue
		}
		u.tally.Calls++
		if isMoves {
			w.movement(b, &rec)
			continue
		}
		rows, nested := len(u.decoder.Rows), len(u.decoder.Nested)
		u.decoder.Call(b.plan, rec.Handle, rec.Bits)
		w.emit(record.Call, b, rec.Handle, rows, nested)
	}
	if stream.Broken() {
		u.tally.BrokenCalls++
		w.giveUp(b.label, stream.Rest())
	}
}

func (w *worker) movement(b *binding, call *netrep.Record) {
	u, it := w.unit, w.item
	start := len(u.moved)
	var err error
	if only := w.cfg.Only; only != nil && only.PositionsAlone {
		u.moved, err = movement.AppendPositions(u.moved, call.Bits)
	} else {
		u.moved, err = movement.Append(u.moved, call.Bits)
	}
	moves := u.moved[start:]
	u.tally.Moves += int64(len(moves))
	if u.moves != nil {
		u.moves.Add(&it.Place, len(moves))
	}
	if w.cfg.Route != nil {
		w.keep(record.Moves, b.label, 0).Moves = moves
	} else if u.moves == nil {
		u.moved = u.moved[:0]
	}
	if err != nil {
		if e, ok := errors.AsType[*movement.Error](err); ok {
			u.tally.MovementErrors += int64(e.Count)
		}
		if u.tally.FirstMovementError == "" {
			u.tally.FirstMovementError = err.Error()
		}
		u.tally.diagnose(it.TimeMs, it.PacketID, it.Channel, it.Actor, err.Error())
		w.keepWhole(b.label, b.plan.Name(call.Handle), call.Handle, call.Bits)
		return
	}
	u.tally.Rows++
	w.text += max(textPerStep, len(b.label))
	if u.fields != nil {
		u.fields.AddMovementCall(&it.Place, b.label, w.index, b.plan.Name(call.Handle), call.Handle, call.Bits.Left())
	}
	w.index++
}

// emit accounts for the rows that the decoder has just added, from the given lengths on.
func (w *worker) emit(kind record.Kind, b *binding, handle uint32, rowsAt, nestedAt int) {
	d := &w.unit.decoder
	rows := d.Rows[rowsAt:]
	w.addRows(b.label, rows)
	route := w.route(b, handle)
	if route == 0 {
		d.Rows, d.Nested = d.Rows[:rowsAt], d.Nested[:nestedAt]
		return
	}
	rec := w.keep(kind, b.label, route)
	rec.Name, rec.Handle, rec.Rows, rec.Nested = b.plan.Name(handle).String(), handle, rows, d.Nested[nestedAt:]
	rec.Plan, rec.Tags = b.plan, w.item.view.tags
}

// route returns Config.Route's answer for a slot, which a binding has at hand if the slot has a name.
func (w *worker) route(b *binding, handle uint32) uint8 {
	if u := b.use(handle); u.named || w.cfg.Route == nil {
		return u.route
	}
	return w.cfg.Route(b.label, b.plan.Name(handle).String())
}

// keep adds a record about the current block to the unit.
func (w *worker) keep(kind record.Kind, label string, route uint8) *record.Record {
	u, it := w.unit, w.item
	u.Routes = append(u.Routes, route)
	u.Records = append(u.Records, record.Record{})
	rec := &u.Records[len(u.Records)-1]
	rec.Kind, rec.TimeMs, rec.PacketID, rec.Channel = kind, it.TimeMs, it.PacketID, it.Channel
	rec.Actor, rec.Object, rec.Group = it.Actor, it.Object, label
	return rec
}

// giveUp keeps the rest of a broken stream as one row.
func (w *worker) giveUp(label string, rest bitio.Reader) {
	it := w.item
	w.unit.tally.SkippedBits += int64(rest.Left())
	w.unit.tally.diagnose(it.TimeMs, it.PacketID, it.Channel, it.Actor,
		fmt.Sprintf("a record of %q runs past the end of its block; %d bits kept raw", label, rest.Left()))
	w.keepWhole(label, brokenName, decode.NoHandle, rest)
}

// keepWhole makes one row, without a value, of bits that were not cut up.
func (w *worker) keepWhole(label string, name *decode.Name, handle uint32, bits bitio.Reader) {
	rows := []decode.Row{{Kind: decode.RowCall, Name: name, Handle: handle, Member: decode.NoHandle, Bits: bits}}
	w.addRows(label, rows)
	if w.cfg.Route == nil {
		return
	}
	if route := w.cfg.Route(label, name.String()); route != 0 {
		rec := w.keep(record.Call, label, route)
		rec.Name, rec.Handle, rec.Rows = name.String(), handle, rows
	}
}
