package decode

import "github.com/debrief-go/debrief/bitio"

// A fast array is a property that travels as a call. Nothing in the schema
// marks one, so it is known by its layout:
//
//	a set bit; the array's key, the base key, a deleted and a changed count (int32)
//	the id (int32) of each deleted item
//	each changed item: its id, its members, 0

// openFastArray reads up to the first changed item, and returns their count.
func openFastArray(r *bitio.Reader) (changed int, ok bool) {
	flag := r.Bit()
	r.Skip(64)
	deleted, changed := int(r.Int32()), int(r.Int32())
	if !flag || deleted < 0 || deleted > r.Left()/32 || changed < 0 {
		return 0, false
	}
	r.Skip(32 * deleted)
	return changed, r.OK()
}

// isFastArray reports whether r is exactly a fast array of g's slots, with no
// more members than one record may have rows.
func isFastArray(g *group, r bitio.Reader) bool {
	changed, ok := openFastArray(&r)
	for rows := 0; ok && changed > 0; changed-- {
		r.Skip(32)
		n, declared := countMembers(&g.Group, &r)
		rows += n
		ok = declared && rows <= maxRows
	}
	return ok && r.Done()
}

// fastArray appends a row for each member of each changed item, under the
// item's id.
func (d *Decoder) fastArray(call *field, r bitio.Reader) {
	p := call.call.properties
	d.Counters.FastArrays++
	changed, _ := openFastArray(&r)
	for range changed {
		id := r.Uint32()
		for m := (member{}); m.next(&r); {
			f := p.field(m.handle)
			row := d.add(RowLeaf, p.leafName(call.name, id, m.handle, f), call.handle, m.handle, &m.bits)
			row.Checksum, row.HasChecksum = f.checksum, true
			d.leaf(p, f, row)
		}
	}
}
