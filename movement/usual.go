package movement

import (
	"encoding/binary"

	"github.com/debrief-go/debrief/bitio"
)

// The game writes every call in one shape. This file reads that shape alone,
// with its position in a register and several fields to a load, and gives any
// other call up to the general reader without judging it.

const (
	// usualMembers is what follows an element's index, with the GUID masked out:
	// member 2 of 32 bits, and the handle of member 3.
	usualMembers = wireCharacter<<1 | 32<<1<<8 | wireStream<<1<<48
	membersMask  = 0xff_0000_0000_ffff

	// Up to these widths a component is exact as a float32, and two components
	// of a position or all of a velocity come from one load.
	maxPositionWidth, maxVelocityWidth = 25, 18
)

// appendUsual is Append for a call of the usual shape without any fault. For
// any other it reports false. Unless whole is set, it is AppendPositions.
func appendUsual(dst []Move, r bitio.Reader, whole bool) ([]Move, bool) {
	if r.Left() < 128 {
		return dst, false
	}
	// What wholeBytes cuts off either end is framing, which r reads.
	b, origin := wholeBytes(r), (r.Pos()+7)&^7
	if r.Bits(9)>>1 != wireUpdates<<1 || int(r.Packed()) != r.Left()-8 {
		return dst, false
	}
	length := r.Bits(8) // a packed number of one byte, like each index
	at, end := uint(r.Pos()-origin), uint(r.Pos()-origin+r.Left()-16)
	r.Skip(r.Left() - 16)
	if length&1 != 0 || r.Uint16() != 0 || !r.OK() {
		return dst, false
	}
	var tail span
	for at < end {
		s, bit := spanAt(b, at, &tail), at&7
		index, members, size := s.load(bit)&0xff, s.load(bit+8), s.load(bit+64)
		// The stream's size has two bytes, and its byte count starts the stream.
		count := uint(uint16(size >> 16))
		if index&1 != 0 || index-1 >= length || members&membersMask != usualMembers || size&0x101 != 1 ||
			size>>1&0x7f|size>>2&0x3f80 != uint64(8*(count+5)) || count < 4 || size>>32&0xff_ffff != streamStart<<16 {
			return dst, false
		}
		move := at + 80 + 40
		last := move + 8*(count-3)
		at += 80 + 8*(count+5) + 8
		if at > end || uint8(binary.LittleEndian.Uint16(b[at>>3-1:])>>bit) != 0 {
			return dst, false
		}
		for marker, bit := uint64(1), bit+120; ; marker = marker%lastMarker + 1 {
			head := s.load(bit)
			if head&7 == 0 {
				break
			}
			if len(dst) == cap(dst) {
				dst = append(dst, Move{})[:len(dst)]
			}
			dst = dst[:len(dst)+1]
			m := &dst[len(dst)-1]
			m.Character = uint32(members >> 16)
			size := m.readUsual(s, bit, whole)
			move += size
			if head&15 != marker|8 || size == 0 || move > last {
				return dst, false
			}
			if last-move <= trailerBits {
				break
			}
			s, bit = spanAt(b, move, &tail), move&7
		}
	}
	return dst, true
}

// wholeBytes borrows the bytes that lie wholly within a window.
func wholeBytes(r bitio.Reader) []byte {
	r.Skip(-r.Pos() & 7)
	return r.Bytes(r.Left() / 8)
}

// readUsual sets X, Y and Z from a move of type 1 whose marker is at a position, and if whole
// is set every other field but Character. It returns how many bits the move has, or 0 to give up.
func (m *Move) readUsual(s *span, start uint, whole bool) uint {
	time, at := s.load(start+76), start+76+7
	switch {
	case time&0x101 == 1:
		m.Timestamp, time, at = uint32(time>>1&0x7f|time>>2&0x3f80), time>>16, at+16
	case time&1 == 0:
		m.Timestamp, time, at = uint32(time>>1&0x7f), time>>8, at+8
	case time&0x1_0000 == 0:
		m.Timestamp, time, at = uint32(time>>1&0x7f|time>>2&0x3f80|time>>3&0x1f_c000), time>>24, at+24
	default:
		return 0
	}
	width := uint(time)&127 - 64
	if width-1 >= maxPositionWidth {
		return 0
	}
	xy, z := s.load(at), s.load(at+2*width)
	m.X = component(xy, width, 1) / positionScale
	m.Y = component(xy, width, 2) / positionScale
	m.Z = component(z, width, 1) / positionScale

	depth := z >> (width & 63)
	at += 3*width + 1 + 8*uint(depth&1)
	view, v := s.load(at), s.load(at+41)
	width = uint(view>>34)&127 - 64
	if width-1 >= maxVelocityWidth || v>>(3*width&63)&1 != 0 {
		return 0
	}
	if whole {
		m.HasDepth, m.Depth = depth&1 != 0, uint8(depth>>1&-(depth&1))
		m.Pitch, m.Yaw = float32(uint16(view>>1))*degreesPerBit, float32(uint16(view>>17))*degreesPerBit
		m.VelX = component(v, width, 1) / velocityScale
		m.VelY = component(v, width, 2) / velocityScale
		m.VelZ = component(v, width, 3) / velocityScale
		head, input := s.load(start), s.load(start+28)^0x8000_8000_8000
		m.Type, m.Flags, m.State, m.Mode = 1, uint8(head>>4), uint8(head>>12), uint8(head>>20)
		m.Input[0], m.Input[1], m.Input[2] = int16(input), int16(input>>16), int16(input>>32)
	}
	return at + 41 + 3*width + 1 - start
}

// span holds an element's head and a usual move, which have under 512 bits, so
// that loads need no bounds checks.
type span [72]byte

// spanAt returns the bytes of b from a bit position on. Near the end of b it
// copies them to tail, whose other bytes are meaningless.
func spanAt(b []byte, at uint, tail *span) *span {
	b = b[at>>3:]
	if len(b) >= len(tail) {
		return (*span)(b)
	}
	copy(tail[:], b)
	return tail
}

// load returns at least 57 bits from a position on.
func (s *span) load(at uint) uint64 {
	return binary.LittleEndian.Uint64(s[at>>3&63:][:8]) >> (at & 7)
}

// component returns the nth signed number of this width, counting from 1.
// Dividing it as a float32 gives what dividing it as a float64 and then
// rounding would.
func component(bits uint64, width, nth uint) float32 {
	return float32(int64(bits<<(-(nth*width)&63)) >> (-width & 63))
}
