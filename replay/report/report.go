// Package report holds what the readers of both games say about a replay
// besides its rows: what it is, how decoding went, and where it is damaged.
//
// [Info] comes from the headers alone. A pass over a replay takes a [Request],
// which says what to produce, and gives a [Report]. A few lost blocks only make
// that incomplete; a cut or corrupt file also gives a [DamageError].
package report

import (
	"fmt"
	"time"

	"github.com/debrief-go/debrief/replay/match"
)

// Info is what a replay says of itself before anything is decoded.
type Info struct {
	Game       match.Game
	MatchID    string
	Build      string
	Map        string    // display name, or the game's id for an unknown map
	StartedAt  time.Time // the file names no time zone; zero if unknown
	DurationMs int64     // 0 if the header does not say
	Size       int64     // of all its files, in bytes
	MatchType  string    // as in match.Header; only Siege has one
}

// Line is one "Label: value" line of a report for people.
type Line struct {
	Label string
	Value string
}

// Verdict is the outcome of validation.
type Verdict string

// The verdicts.
const (
	Pass  Verdict = "pass"
	Fail  Verdict = "fail"
	Empty Verdict = "empty" // the file holds nothing to validate
)

// Report says how one pass over a replay went.
type Report struct {
	Verdict Verdict
	// Complete is true for a whole file of which nothing was lost.
	Complete bool
	// Unread says that a lean pass has left a part of the file unread, so that it may be
	// corrupt although the report is Complete.
	Unread bool
	// Lost counts the blocks or messages that could not be read.
	Lost int64
	// Typed of Typeable raw rows were given a value.
	Typed, Typeable int64
	// Warnings are for the user, a line each.
	Warnings []string
	// Diagnostics say where each lost block or message is.
	Diagnostics []string
	Lines       []Line
	// Manifest is the content of manifest.json, as a value for encoding/json.
	// Each game has its own keys.
	Manifest any
	// Match is set if the pass built the match.
	Match *match.Match
	// Extent is how much of the match was there to read.
	Extent Extent
}

// Extent measures a recording, for choosing among those of one match. Unlike a
// file's size, it counts only what could be read.
type Extent struct {
	// Rounds are the numbers of the Siege rounds that have a file, and Finished
	// those that could be read to their end and have a winner. Both rise.
	Rounds   []int `json:"rounds,omitempty"`
	Finished []int `json:"finished,omitempty"`
	// Rest is what was read besides those: in Siege a count of records, and in
	// VALORANT the whole recording, in milliseconds.
	Rest int64 `json:"rest"`
}

// DamageError says that a replay is cut or corrupt from some place on. What
// precedes the place was decoded and is returned beside the error.
type DamageError struct {
	Path   string // empty if the replay was not opened by name
	Offset int64  // of the chunk or block that is damaged, in bytes
	Saved  string // how much precedes the damage, in words
	Err    error
}

// Error names the file, the place and the cause.
func (e *DamageError) Error() string {
	text := fmt.Sprintf("damaged at byte %d: %v", e.Offset, e.Err)
	if e.Path != "" {
		return e.Path + ": " + text
	}
	return text
}

// Unwrap returns the cause.
func (e *DamageError) Unwrap() error { return e.Err }
