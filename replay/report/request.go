package report

import (
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/table"
)

// HighestRate is a sample for each millisecond, which is the unit of time.
const HighestRate = 1000

// Request says what one pass over a replay is to produce. Work for anything
// else is skipped; the zero Request decodes the replay and keeps nothing, which
// validates it.
type Request struct {
	// Tables are written to Store. They must be among the replay's own.
	Tables []*table.Table
	Store  table.Store
	// Match asks for Report.Match. A table of kind Match also builds one, but
	// without tracks, and perhaps without the rows of other tables.
	Match bool
	// Rows asks for a part of Report.Match in place of Match: its header, its teams
	// and players, and the rows of the tables with these names, if the game has them.
	Rows []string
	// Lean skips those blocks and values of a VALORANT replay that nothing in the request
	// needs. The tables are the same, but Report.Match has no other rows than were asked
	// for, and the report counts only what was decoded. It still knows of every loss with
	// Match, or with "matches" among the Rows. Nothing is skipped if Tables has fields,
	// matches or checks.
	//
	// For Rows of teams and players alone, it reads just the last checkpoint and what
	// follows, if those tell them. Damage within an earlier chunk then goes unnoticed.
	Lean bool
	// NoTracks leaves the tracks out of Report.Match. They are most of its size.
	// Without EachTrack it also leaves out Siege's EntityPositions and Sounds.
	NoTracks bool
	// EachTrack, if set, is given every track in order, round by round, from one
	// goroutine at a time. The track's slices are borrowed until it returns, and its
	// error ends the pass. With NoTracks, memory does not grow with the positions.
	EachTrack func(match.Track) error
	// Rate, if above 0, thins every track to about this many of its own samples a
	// second: the last of each period, the track's first, and both ends of a teleport.
	// Nothing is interpolated, and no other table depends on it. It is at most [HighestRate].
	Rate float64
	// Checkpoints decodes VALORANT's checkpoints even if none of their tables is written.
	Checkpoints bool
	// Amend, if set, may change the match, apart from its tracks, once it is built
	// and before its tables are written.
	Amend func(*match.Match)
	// Progress, if set, is told how many of the replay's bytes are done, from
	// one goroutine at a time.
	Progress func(done, total int64)
}
