//go:build !purego

package transform

import (
	"sync"

	"github.com/debrief-go/debrief/transform/internal/step"
)

// The vector code earns its place on the builds whose recipe has a table of bytes, which are
// most. On the others a whole decode gains next to nothing.

// canVectorize reports whether the processor and the system support every
// instruction of runVector: Intel since Ice Lake where it has AVX-512, AMD since Zen 4.
var canVectorize = sync.OnceValue(func() bool {
	const (
		osSavesState = 1 << 27                      // leaf 1, ECX
		vectorState  = 0xe6                         // XCR0: XMM, YMM, masks, ZMM
		wantB        = 1<<8 | 1<<16 | 1<<21 | 1<<30 // leaf 7, EBX: BMI2, AVX-512 F, IFMA, BW
		wantC        = 1<<1 | 1<<8                  // leaf 7, ECX: AVX-512 VBMI, GFNI
	)
	if leaves, _, _ := cpuid(0); leaves < 7 {
		return false
	}
	if _, _, c := cpuid(1); c&osSavesState == 0 || xcr0()&vectorState != vectorState {
		return false
	}
	_, b, c := cpuid(7)
	return b&wantB == wantB && c&wantC == wantC
})

const reciprocal63 = step.Reciprocal63 //nolint:unused // read by the assembly

func cpuid(leaf uint32) (a, b, c uint32)

func xcr0() uint32

// runVector decodes one word of b for each state, eight at a time. There must
// be at least one op and one state, and b must hold that many words.
//
//go:noescape
func runVector(ops []vectorOp, b []byte, states []uint32)
