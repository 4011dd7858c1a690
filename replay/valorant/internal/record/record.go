// Package record is what the pipeline says about a replay, one thing at a time.
package record

import (
	"github.com/debrief-go/debrief/container"
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/schema"
)

// Kind says what a Record is.
type Kind uint8

// The kinds of record.
const (
	Open     Kind = iota // an actor appears or wakes
	Close                // an actor is destroyed
	Dormant              // an actor falls asleep
	Object               // a GUID gets a path
	Property             // a property takes a value
	Call                 // a function is called
	Moves                // characters move
	Event                // the game marks a moment
	Rewind               // a frame is earlier than the one before it
)

// Record is one thing that a replay says. It and its slices are borrowed until
// the next record; its strings may be kept.
type Record struct {
	Kind     Kind
	TimeMs   uint32
	PacketID uint32
	Channel  uint32
	Actor    uint32
	// Object is the subobject of a Property or a Call, and 0 if that is about
	// the actor. In an Object record it is the GUID that gets a path.
	Object uint32

	// Property and Call.
	Group  string // the label of the block
	Name   string // of the property or the function; "" if unknown
	Handle uint32
	Rows   []decode.Row    // all its rows; a property's own row is the last
	Nested []decode.Extent // the lengths of the arrays within its arrays
	Plan   *decode.Plan    // names the other slots of the group
	Tags   *schema.Group   // the gameplay tags so far, or nil

	Moves []movement.Move

	// Open, Close and Dormant.
	Class     string
	Archetype string
	Spawn     *netrep.Spawn // nil unless a dynamic actor opens

	// Object.
	Path  string
	Outer uint32

	Event *container.Event

	FromMs uint32 // of a Rewind: the time of the frame before
}

// Tag returns the name of a gameplay tag in a value of this record, or "".
// The numbers differ from replay to replay.
func (r *Record) Tag(number uint32) string { return TagName(r.Tags, number) }

// TagName looks a tag up in a table, which may be nil.
func TagName(tags *schema.Group, number uint32) string {
	if tags == nil || uint64(number) >= uint64(len(tags.Slots)) {
		return ""
	}
	return tags.Slots[number].Name
}
