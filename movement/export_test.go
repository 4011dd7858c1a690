package movement

import "github.com/debrief-go/debrief/bitio"

// AppendAny is Append without its fast path.
var AppendAny = appendAny

// IsUsual reports whether the fast path reads a call.
func IsUsual(r bitio.Reader) bool {
	_, ok := appendUsual(nil, r, true)
	return ok
}
