package probe

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// maxDepth is how far a chain of links is followed. Real ones have at most
// seven, and a damaged file can make a cycle.
const maxDepth = 24

// screen follows the HUD channel of one file.
type screen struct {
	hud.Tree
	reader  hud.Reader
	changed []bool
	seats   map[string]*hud.Object // by name
}

// apply applies a payload and returns its operations, each with whether it
// changed anything. They see the tree as it is after all of them.
func (s *screen) apply(payload []byte) (iter.Seq2[*hud.Op, bool], error) {
	var op hud.Op
	s.changed = s.changed[:0]
	for s.reader.Reset(payload); s.reader.Next(&op); {
		changed, err := s.Apply(&op)
		if err != nil {
			return nil, err
		}
		s.changed = append(s.changed, changed != nil)
		if changed != nil && op.Field == hud.PlayerName && len(op.Value) > 0 {
			if s.seats == nil {
				s.seats = map[string]*hud.Object{}
			}
			s.seats[string(op.Value)] = changed
		}
	}
	return func(yield func(*hud.Op, bool) bool) {
		s.reader.Reset(payload)
		for i := 0; s.reader.Next(&op); i++ {
			if op.Kind != hud.Root && !yield(&op, s.changed[i]) {
				return
			}
		}
	}, nil
}

// lineage yields an object and those above it.
func lineage(o *hud.Object) iter.Seq[*hud.Object] {
	return func(yield func(*hud.Object) bool) {
		for depth := 0; o != nil && depth < maxDepth && yield(o); depth++ {
			o, _, _ = o.Parent()
		}
	}
}

// owner returns the name of the player under whose seat an object is, or "".
func owner(o *hud.Object) string {
	for above := range lineage(o) {
		if name := above.Value(hud.PlayerName); name != nil {
			return string(name)
		}
	}
	return ""
}

func classOf(o *hud.Object) string {
	if o == nil || o.Class == 0 {
		return ""
	}
	return o.Class.String()
}

// pathOf returns the links that lead to an object, from the class of the topmost.
func pathOf(o *hud.Object) string {
	var steps []string
	for above := range lineage(o) {
		if parent, field, index := above.Parent(); parent != nil {
			steps = append(steps, fieldName(field, index))
		} else {
			steps = append(steps, classOf(above))
		}
	}
	slices.Reverse(steps)
	return strings.Join(steps, "/")
}

func fieldName(field names.Hash, index int) string {
	if index < 0 {
		return field.String()
	}
	return fmt.Sprintf("%s[%d]", field, index)
}

func opName(op *hud.Op) string {
	switch {
	case op.Kind == hud.Unread:
		return "(unread)"
	case op.Indexed:
		return fieldName(op.Field, int(op.Index))
	}
	return op.Field.String()
}

func opValue(op *hud.Op) string {
	switch {
	case op.Kind == hud.Unread:
		return op.Err.Error()
	case op.Kind == hud.Set:
		return reading(op.Value)
	case op.Child == 0:
		return "> nothing"
	}
	return fmt.Sprintf("> %s %s", op.Class, objectID(op.Child))
}

// reading returns what a value may be. The file gives it a length and no type.
func reading(value []byte) string {
	text := string(bytes.ReplaceAll(value, []byte("\u200b"), nil))
	isText := utf8.ValidString(text) && safe(text) == text
	var guess string
	switch len(value) {
	case 1:
		return strconv.Itoa(int(value[0]))
	case 4:
		bits := binary.LittleEndian.Uint32(value)
		guess = number(bits)
		if f := math.Abs(float64(math.Float32frombits(bits))); f > 1e-6 && f < 1e7 {
			guess = strconv.FormatFloat(float64(math.Float32frombits(bits)), 'g', -1, 32) + "f"
		}
	case 8:
		guess = labelled(binary.LittleEndian.Uint64(value))
	default:
		if !isText {
			return "0x" + hex.EncodeToString(value)
		}
	}
	if isText {
		return strings.TrimSpace(guess + ` "` + text + `"`)
	}
	return guess
}

// labelled returns an id with its name, if any table has one.
func labelled(id uint64) string {
	asset, _ := names.Asset(id)
	for _, name := range []string{names.Item(id), names.Operator(id), names.Operator(names.OperatorByIcon(id)), asset} {
		if name != "" {
			return fmt.Sprintf("%d (%s)", id, name)
		}
	}
	if id>>56 != 0 || id>>24 == 0xf0 { // a message, a player or an object
		return fmt.Sprintf("%#x", id)
	}
	return number(id)
}

// hashes is a set of names to keep. An empty one keeps all.
type hashes []names.Hash

func parseHashes(texts []string) (set hashes) {
	for _, text := range texts {
		set = append(set, names.Parse(text))
	}
	return set
}

func (set hashes) keeps(h names.Hash) bool { return len(set) == 0 || slices.Contains(set, h) }
