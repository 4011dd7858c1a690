package decode

import "github.com/debrief-go/debrief/bitio"

// maxRows is how many rows and extents one record may give before the rest of
// it is kept as raw bits.
const maxRows = 1 << 15

// Decoder cuts records into rows. The zero Decoder is ready to use, by one
// goroutine at a time.
type Decoder struct {
	// Rows holds the rows of the records since the last Reset. They borrow the
	// records' bytes.
	Rows []Row
	// Nested holds the lengths of the arrays inside those records' arrays.
	Nested []Extent
	// Counters are the caller's to read and to clear; Reset leaves them alone.
	Counters Counters

	limit int // on size, for the record in hand
}

// Reset empties Rows and Nested, and ends their loan.
func (d *Decoder) Reset() { d.Rows, d.Nested = d.Rows[:0], d.Nested[:0] }

// Property appends the rows of the property at a handle: those of its members,
// if it is an array that is cut up, and then its own.
func (d *Decoder) Property(p *Plan, handle uint32, w bitio.Reader) {
	f := p.field(handle)
	if f == nil {
		d.share(d.add(RowProperty, nil, handle, handle, &w))
		d.Counters.NoFieldName++
		return
	}
	d.limit = d.size() + maxRows
	d.declared(p, f, RowProperty, handle, &w)
}

func (d *Decoder) size() int { return len(d.Rows) + len(d.Nested) }

// add appends a row without a value, which takes the rest of w. The result is valid until the next add.
func (d *Decoder) add(kind RowKind, name *Name, handle, member uint32, w *bitio.Reader) *Row {
	d.Rows = append(d.Rows, Row{})
	row := &d.Rows[len(d.Rows)-1]
	row.Kind, row.Name, row.Handle, row.Member = kind, name, handle, member
	w.Cut(w.Left(), &row.Bits)
	return row
}

// declared appends the rows of a property or parameter that has a slot.
func (d *Decoder) declared(p *Plan, f *field, kind RowKind, handle uint32, w *bitio.Reader) {
	before := len(d.Rows)
	if f.expand != expandNone && w.Left() > 0 {
		d.expand(p, f, kind, handle, *w)
	}
	parent := len(d.Rows) > before
	row := d.add(kind, f.name, handle, f.handle, w)
	row.Checksum, row.HasChecksum = f.checksum, true
	if f.expand != expandNone {
		row.measure()
	}
	if parent {
		d.Counters.RawOrSkip++
		return
	}
	result := d.value(p, f, row)
	d.share(row)
	switch result {
	case decoded:
		d.Counters.DecodedOK++
	case mismatched:
		d.Counters.DecodedErr++
		d.Counters.note(failure{p.label.Text, f.declared.Text, row.Bits.Left()})
	case unreadable:
		d.Counters.RawOrSkip++
	case untyped:
		d.Counters.NotInTable++
	}
}

func (d *Decoder) expand(p *Plan, f *field, kind RowKind, handle uint32, w bitio.Reader) {
	switch f.expand {
	case expandLeaves:
		if kind == RowProperty {
			handle = NoHandle
		}
		d.Counters.ArrayUnconsumedRoot += d.flatten(p, f.name, handle, w, 1)
	case expandStructs:
		d.structs(p, f, w)
	case expandItems:
		d.inventory(p, f, w)
	case expandNone:
	}
}

// share counts a row towards the typed share.
func (d *Decoder) share(row *Row) {
	if row.Bits.Left() > 0 {
		d.Counters.TypeableRows++
		if row.Source != SourceNone {
			d.Counters.TypedRows++
		}
	}
}

// measure notes the length of the array in the row's window.
func (row *Row) measure() {
	if r := row.Bits; r.Left() > 0 {
		row.Length = r.Packed()
		row.IsArray = r.OK()
	}
}

// outcome is how far typing a row got, from worst to best.
type outcome uint8

const (
	untyped    outcome = iota
	unreadable         // its type has no reader
	mismatched
	decoded
)

// value gives a row the first value that its field's types yield.
func (d *Decoder) value(p *Plan, f *field, row *Row) outcome {
	result := untyped
	if f.effects.name != nil {
		result = row.try(p, &f.effects, SourceTable)
		if result == decoded {
			d.Counters.EffectBlobs++
			return decoded
		}
	}
	proven := p.proven(f)
	for i := range proven {
		result = max(result, row.try(p, &proven[i], SourceChecksum))
		if result == decoded {
			d.Counters.TypedByChecksum++
			return decoded
		}
	}
	if len(proven) > 0 {
		d.Counters.ProvenUndecoded++
	}
	listed := p.listed(f)
	for i := range listed {
		result = max(result, row.try(p, &listed[i], SourceTable))
		if result != decoded {
			continue
		}
		if listed[i].override {
			d.Counters.TypedByOverride++
		} else {
			d.Counters.TypedByTable++
		}
		break
	}
	return result
}

func (row *Row) try(p *Plan, c *choice, source Source) outcome {
	if codes[c.typ.code].kind >= KindEffects {
		row.measure()
	}
	switch {
	case row.Value.read(c.typ, &row.Bits, p, 0):
		row.Type, row.Source = c.name, source
		return decoded
	case c.typ.partial(), c.typ.code == array && p.lacksReader(row.Bits, 0):
		return unreadable
	}
	return mismatched
}
