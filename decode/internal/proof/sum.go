// Package proof finds a field's C++ type from the checksum that a replay
// declares for it, which is a CRC-32 of the name and the type.
//
// A member of a struct or an array also hashes a seed, which is the checksum of what encloses it.
// Known checksums come from a list. For any other slot, [Search] tries the listed types, classes
// and enums named after the slot, and last the classes that the replay has declared. It takes one
// hit as a proof, and two as none. A wrong candidate fits with a chance of 1 in 2³², and must then
// also decode to the last bit.
package proof

import (
	"strconv"
	"strings"

	"github.com/debrief-go/debrief/decode/internal/facts"
)

// Proof is a preimage of a slot's checksum.
type Proof struct {
	Seed  uint32 // 0, or the checksum of the enclosing struct or array
	Type  string // in C++
	Index uint32 // within a fixed-size C++ array
	Bits  uint32 // the width of an enum or byte; otherwise 0
}

// Wire returns the name of the wire type that the proven type has.
func (p *Proof) Wire() string {
	if p.Bits > 0 {
		return "Enum(" + strconv.Itoa(int(p.Bits)) + ")"
	}
	if wire := facts.PlainType(p.Type); wire != "" {
		return wire
	}
	return "ObjectNetGuid"
}

// Known returns the listed proof of a slot, or nil.
func Known(name string, sum uint32) *Proof {
	p, ok := facts.KnownProof(sum)
	if !ok || !strings.EqualFold(p.Name, facts.Spell(name)) {
		return nil
	}
	return &Proof{Seed: p.Seed, Type: p.Type, Index: p.Index, Bits: p.Bits}
}

// Sum returns the checksum that p gives a slot whose name is spelled out.
func (p *Proof) Sum(name string) uint32 {
	h := hasher()
	return ^h.tail(h.text(^p.Seed, name), p)
}

// tailWords returns how many words follow the name in the hash.
func (p *Proof) tailWords() int {
	n := len(p.Type) + 1
	if p.spaced() {
		n++
	}
	if p.Bits > 0 {
		n += 2
	}
	return n
}

// spaced reports whether the engine spells the type with a final space.
func (p *Proof) spaced() bool {
	return strings.HasPrefix(p.Type, "TSubclassOf<") && strings.HasSuffix(p.Type, ">")
}
