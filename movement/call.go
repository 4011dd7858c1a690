package movement

import "github.com/debrief-go/debrief/bitio"

// Handles, as the wire has them: one more than the slot.
const (
	wireUpdates   = 2
	wireCharacter = 3
	wireStream    = 4
)

// maxCharacters is the longest updates array.
const maxCharacters = 256

// Append decodes the arguments of one call and appends its moves to dst. The
// moves before a fault are kept, and the error is then an [*Error].
func Append(dst []Move, r bitio.Reader) ([]Move, error) {
	if moves, ok := appendUsual(dst, r, true); ok {
		return moves, nil
	}
	return appendAny(dst, r)
}

// AppendPositions is a faster [Append] for a caller who needs only Character, X, Y and Z.
// It finds the same moves and faults, but their other fields are meaningless.
func AppendPositions(dst []Move, r bitio.Reader) ([]Move, error) {
	if moves, ok := appendUsual(dst, r, false); ok {
		return moves, nil
	}
	return appendAny(dst, r)
}

// appendAny is Append for a call of any shape.
func appendAny(dst []Move, r bitio.Reader) ([]Move, error) {
	if r.Left() == 0 {
		return dst, nil
	}
	var faults Error
	for r.Skip(1); r.Left() > 0; {
		handle := r.Packed()
		if handle == 0 {
			break
		}
		w := r.Window(int(r.Packed()))
		if handle != wireUpdates || !r.OK() {
			continue
		}
		var framed bool
		dst, framed = appendUpdates(dst, &w, &faults)
		if !framed {
			return dst, &Error{Count: 1, Reason: "unreadable array of characters"}
		}
	}
	switch {
	case !r.OK():
		return dst, &Error{Count: 1, Reason: "unreadable parameter"}
	case faults.Count > 0:
		return dst, new(faults)
	}
	return dst, nil
}

// appendUpdates reads the array, and reports whether its length and indexes
// could be read.
func appendUpdates(dst []Move, r *bitio.Reader, faults *Error) ([]Move, bool) {
	length := r.Packed()
	if length > maxCharacters {
		return dst, false
	}
	for more := true; more && r.Left() > 0; {
		switch index := r.Packed(); {
		case index == 0:
			if r.Left() == 8 && r.Bit() {
				faults.add("a cut number follows the array")
			}
			return dst, r.OK()
		case index > length:
			faults.add("index past the array's length")
			return dst, true
		}
		dst, more = appendElement(dst, r, faults)
		if !more {
			return dst, true
		}
	}
	return dst, r.OK()
}

// appendElement reads one character's members, and reports whether the array
// goes on.
func appendElement(dst []Move, r *bitio.Reader, faults *Error) ([]Move, bool) {
	var character uint32
	var named bool
	for r.Left() > 0 {
		handle := r.Packed()
		if handle == 0 {
			break
		}
		switch w := r.Window(int(r.Packed())); {
		case !r.OK():
		case handle == wireCharacter && w.Left() < 32:
			faults.add("short character GUID")
		case handle == wireCharacter:
			character, named = w.Uint32(), true
		case handle == wireStream && !named:
			faults.add("moves without a character")
		case handle == wireStream:
			var fault string
			dst, fault = appendStream(dst, &w, character)
			if fault != "" {
				faults.add(fault)
				return dst, false
			}
		}
	}
	if !r.OK() {
		faults.add("unreadable member")
	}
	return dst, r.OK()
}
