package decode

import "github.com/debrief-go/debrief/bitio"

// flatten appends one row for each member of an array, and descends into the
// members that are arrays by name. It keeps what it finds before any damage,
// and returns how many bits follow the array. Leaves carry the function's
// handle, or their own if that is NoHandle.
func (d *Decoder) flatten(p *Plan, path *Name, function uint32, r bitio.Reader, depth int) (unconsumed int64) {
	c := &d.Counters
	length := r.Packed()
	if r.OK() && depth > 1 {
		d.Nested = append(d.Nested, Extent{path, length})
	}
	for elements := 0; r.OK(); elements++ {
		rest := r
		if length > maxElements {
			d.truncate(p, childKey{parent: path}, function, &rest)
			return 0
		}
		if r.Left() == 0 {
			c.ArrayImplicitEnds++
			return 0
		}
		index, ok := nextElement(&r, length)
		switch {
		case !r.OK():
		case !ok:
			return d.trailer(&r)
		case elements == maxElements:
			d.truncate(p, childKey{parent: path}, function, &rest)
			return 0
		default:
			c.ArrayElements++
			if !d.element(p, path, index, function, &r, depth) {
				return 0
			}
		}
	}
	c.ArrayErrors++
	return 0
}

// trailer consumes the one byte that may follow an array's terminator, and
// returns how many bits are left.
func (d *Decoder) trailer(r *bitio.Reader) int64 {
	if r.Left() == 8 && r.Uint8()&1 != 0 {
		d.Counters.ArrayErrors++
	}
	return int64(r.Left())
}

// element appends the rows of one element. It returns false if a limit has
// made it take the rest of the array.
func (d *Decoder) element(p *Plan, path *Name, index, function uint32, r *bitio.Reader, depth int) bool {
	var m member
	for members := 0; r.Left() > 0; members++ {
		rest := *r
		if !m.next(r) {
			return true
		}
		if members == maxMembers || d.size() >= d.limit {
			d.truncate(p, childKey{parent: path, index: int32(index), form: withIndex}, function, &rest)
			return false
		}
		switch f := p.field(m.handle); {
		case m.bits.Left() == 0:
		case f != nil && f.shownAs != nil && depth < maxDepth:
			inner := p.memberName(path, index, f.shownAs)
			d.Counters.ArrayUnconsumedDeep += d.flatten(p, inner, function, m.bits, depth+1)
		default:
			d.Counters.ArrayFields++
			name := p.leafName(path, index, m.handle, f)
			d.leaf(p, f, d.add(RowLeaf, name, leafHandle(function, m.handle), m.handle, &m.bits))
		}
	}
	d.Counters.ArrayImplicitEnds++
	return true
}

func leafHandle(function, member uint32) uint32 {
	if function == NoHandle {
		return member
	}
	return function
}

// leaf types the row of a member, whose slot f may be nil.
func (d *Decoder) leaf(p *Plan, f *field, row *Row) {
	if f != nil && d.value(p, f, row) == mismatched {
		d.Counters.ArrayLeafErrors++
	}
	d.share(row)
}

// truncate keeps what is left of an array as one leaf named "_raw".
func (d *Decoder) truncate(p *Plan, under childKey, function uint32, rest *bitio.Reader) {
	d.Counters.ArrayTruncations++
	if rest.Left() > 0 {
		under.member, under.form = p.family.names.intern("_raw"), under.form|withMember
		d.share(d.add(RowLeaf, p.child(under), function, NoHandle, rest))
	}
}

// inventory appends one row for each element of an item slot's array of
// object references, named by the element's index on the wire.
func (d *Decoder) inventory(p *Plan, f *field, r bitio.Reader) {
	c := &d.Counters
	length := r.Packed()
	for elements := 0; r.Left() > 0; elements++ {
		index, ok := nextElement(&r, length)
		if !ok {
			c.ArrayUnconsumedRoot += d.trailer(&r)
			break
		}
		if length > maxElements || elements == maxElements {
			c.ArrayTruncations++
			return
		}
		c.ArrayElements++
		var item Value
		for m := (member{}); m.next(&r); {
			switch {
			case item.Kind() != KindNone || m.bits.Left() == 0:
			case item.read(Type{code: objectGUID}, &m.bits, nil, 0):
				name := p.child(childKey{parent: f.name, index: int32(index), form: withIndex})
				d.addMember(name, m.handle, &item, f.itemType)
				c.ArrayFields++
				c.MultiContentsItems++
			default:
				c.ArrayErrors++
			}
		}
	}
	if !r.OK() {
		c.ArrayErrors++
	}
}

// addMember appends a row that has a value and no bits.
func (d *Decoder) addMember(name *Name, member uint32, v *Value, typeName *Name) {
	row := d.add(RowMember, name, 0, member, &bitio.Reader{})
	row.Value, row.Type, row.Source = *v, typeName, SourceTable
}
