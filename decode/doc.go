// Package decode turns the fields of a VALORANT replay into named, typed rows.
//
// A replay names its fields and says how many bits each has, but not what type.
// This package finds the type and reads the value. Typing only adds: a [Row]
// keeps its bits whether or not they gave a value, and no input is an error.
//
// # One field
//
// Given a type, [Type.Decode] reads a window of bits. A window decodes only if
// the reads use it up exactly.
//
// # A replay
//
// A [Schema] is an immutable view of the groups that a replay has declared so
// far, and a [Plan] is what a view knows about one label. A [Decoder] cuts a
// property or a call into rows by its plan. Schemas and plans are safe for
// concurrent use; each goroutine has a Decoder of its own.
//
// A row takes the first of these that gives a value:
//
//  1. An effect array, for the three parameters that hold one.
//  2. The type that the slot's checksum proves. The checksum is a hash of the
//     name and the C++ type ([Sum]), so a candidate can be tested.
//  3. A table of overrides, by group and name.
//  4. Tables by group and name, by name, and by checksum.
//
// # Arrays
//
// Every array has one layout, in which all numbers are packed:
//
//	array    length, element..., 0
//	element  index+1, member..., 0
//	member   handle+1, size in bits, the bits
//
// The length is the whole array's, but only what changed is sent. A member's
// handle is a slot of the enclosing group, and members are known by that slot's
// name, since handles move between builds. The arrays that analysis needs give
// one row for each member, such as Rounds[0].Reports[0].bDied, and then a row
// of their own. Any other array is one value of kind [KindArray].
//
// In the table fields, combat reports, casts, changes of life, fast arrays (by item id),
// RoundResults, TeamEconomy, RoundInfos and inventory slots are cut up in that way. The members of
// the last four have no bits of their own. An unknown member of RoundResults, TeamEconomy or
// RoundInfos is skipped and counted, and any other fault there gives no rows. A member or parameter
// whose slot the replay has not declared is named _h and its handle. So is a parameter of an
// inherited function whose name several classes have.
//
// # Values
//
// Bool is a flag, and Float and Double are real numbers. The integers and enums are integers, but a
// UInt64 with its top bit set has no value. An ObjectNetGuid is an object's GUID, or 0 for none. A
// GameplayTag is a handle of the group NetworkGameplayTagNodeIndex, and differs between replays.
// Every other type gives text:
//
//	FString, FName, FText, NetId  the text; an engine name is its number, and an FText its key
//	TeamRole, RoundOutcome        a word, such as defender or defuse
//	Guid, ByteArray               hexadecimal
//	Vector...                     (x,y,z)
//	Quaternion                    (x,y,z) of a unit quaternion, so w = sqrt(1 - x² - y² - z²)
//	RotationShort, RotationByte   rot(pitch,yaw,roll) in degrees
//	Transform                     xform(quat(x,y,z,w);(x,y,z);(x,y,z))
//	RepMovement...(s)             JSON with location, rotation and linear_velocity; the
//	                              location came in units of 1/s cm
//	...Effects                    [{"tag":237,"value":132}]
//	InputEvent                    {"type":0,"pressed":true,"input":14,"time":-1,"result":0}
//	EmptyTagContainer             []; any other container stays raw
//	NoPredictionKey               none; any other key stays raw
//	Array                         {"length":2,"items":[{"index":0,"handle":64,"name":"Wins","value":13}]}
//
// A number in a text has the fewest digits that read back as itself, and no exponent. A tie goes
// away from zero, as in vrfkit.
//
// An input event's type is 0 for a button of the item in hand, 1 for an inventory slot's key, 3 for
// a movement key, 4 for a change of item and 10 for the use key. Any other is given in hexadecimal.
// Of the buttons, input 0 fires, 1 is alternate fire and 14 crouches; the others are not known.
// Most events are releases that reset every button, so count presses and not rows.
package decode
