// Package pipeline composes the layers into one parallel pass over a replay.
//
//	unpack   per chunk, ahead of the rest      read, decompress
//	order    one goroutine; owns all state     frames, bunches, attribution; cuts units
//	work     per unit, on every core           unscramble, records, values, columns
//	merge    the caller's goroutine, in order  counters, and the caller's function
//
// A unit carries copies of its payloads and an immutable view of the schema as
// it stood at each block, so workers share nothing that changes. Units are cut
// by the data alone, which makes every result independent of the number of cores.
//
// With [Config.Only], workers pass over the blocks and records that are not wanted.
// The ordered pass still frames them all, so it finds the same damage.
package pipeline
