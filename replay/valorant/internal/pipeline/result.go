package pipeline

import (
	"fmt"

	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/netrep"
	"github.com/debrief-go/debrief/schema"
)

const (
	maxDiagnostics = 16384
	maxInferences  = 4096
	maxPlayers     = 4096
)

// Result is the account of one pass.
type Result struct {
	Stream
	Payloads
	Net    netrep.Counters
	Values decode.Counters

	// Diagnostics has a line for each of the first faults.
	Diagnostics        []string
	DiagnosticsDropped int64
	// Inferred counts the call streams that each inference was made for.
	Inferred map[Inference]int64
	Players  map[uint32]Player // by player state
	Groups   []*schema.Group   // as they stand at the end
}

// Stream counts what the ordered pass meets outside packets.
type Stream struct {
	Chunks, Frames int64
	LastMs         uint32 // the time of the last frame
	Objects        int64  // in the object cache at the end of each stream
	// The entries of checkpoints' tables.
	TableObjects, TableGroups, TableSlots int64
	// What no table holds.
	TrailingBytes  int64 // of chunks, after their data
	SkippedBytes   int64 // of frames' external and game data
	Levels         int64 // names of streaming levels
	DroppedExports int64 // fields whose handle is beyond their group's capacity
}

// Payloads counts what workers find in blocks.
type Payloads struct {
	Properties, Calls             int64 // records
	Tails                         int64 // property blocks that go on with calls
	InferredCalls, Unresolved     int64 // call streams whose label leads to no group
	BrokenProperties, BrokenCalls int64 // streams
	SkippedBits                   int64 // of unresolved and broken streams; rows keep them raw
	SkippedBlocks, SkippedRecords int64 // for Config.Only; the records are of the other blocks
	Rows, Moves                   int64
	MovementErrors                int64
	FirstMovementError            string
}

// Inference is a call group that was found by fit and not by name.
type Inference struct {
	Label, Group string
	Rule         schema.Rule
}

// Player is the last that a player state said of its account and its pawn.
type Player struct {
	Subject   string
	Character uint32
}

// tally is a unit's share of a Result.
type tally struct {
	Payloads
	diagnostics []string
	inferred    []Inference
	players     []playerChange
}

type playerChange struct {
	actor uint32
	Player
}

func (t *tally) diagnose(timeMs, packetID, channel, actor uint32, text string) {
	t.diagnostics = append(t.diagnostics,
		fmt.Sprintf("%d ms, packet %d, channel %d, actor %d: %s", timeMs, packetID, channel, actor, text))
}

func isPlayerState(label string) bool {
	return decode.Alias(label) == "/Game/GameModes/Bomb/BombPlayerState.BombPlayerState_C"
}

func (t *tally) notePlayer(actor uint32, r role, v *decode.Value) {
	switch {
	case r == playerSubject && v.Kind() == decode.KindText:
		t.players = append(t.players, playerChange{actor, Player{Subject: v.String()}})
	case r == playerCharacter && v.Int() != 0:
		t.players = append(t.players, playerChange{actor, Player{Character: uint32(v.Int())}})
	}
}

func (r *Result) add(u *Unit) {
	t := &u.tally
	r.Payloads.add(&t.Payloads)
	r.Values.Add(&u.decoder.Counters)
	kept := min(len(t.diagnostics), maxDiagnostics-len(r.Diagnostics))
	r.Diagnostics = append(r.Diagnostics, t.diagnostics[:kept]...)
	r.DiagnosticsDropped += int64(len(t.diagnostics) - kept)
	r.InferredCalls += int64(len(t.inferred))
	for _, inference := range t.inferred {
		if len(r.Inferred) < maxInferences || r.Inferred[inference] > 0 {
			r.Inferred[inference]++
		}
	}
	for _, change := range t.players {
		p, known := r.Players[change.actor]
		if change.Character != 0 {
			p.Character = change.Character
		} else {
			p.Subject = change.Subject
		}
		if known || len(r.Players) < maxPlayers {
			r.Players[change.actor] = p
		}
	}
}

func (p *Payloads) add(later *Payloads) {
	p.Properties += later.Properties
	p.Calls += later.Calls
	p.Tails += later.Tails
	p.Unresolved += later.Unresolved
	p.BrokenProperties += later.BrokenProperties
	p.BrokenCalls += later.BrokenCalls
	p.SkippedBits += later.SkippedBits
	p.SkippedBlocks += later.SkippedBlocks
	p.SkippedRecords += later.SkippedRecords
	p.Rows += later.Rows
	p.Moves += later.Moves
	p.MovementErrors += later.MovementErrors
	if p.FirstMovementError == "" {
		p.FirstMovementError = later.FirstMovementError
	}
}

func (r *Result) finish(o *orderer) {
	r.Stream, r.Net, r.Groups = o.counts, o.conn.Counters(), o.binder.schema.Groups()
}

// Lost returns how many blocks could not be read to their end.
func (r *Result) Lost() int64 { return r.Net.MalformedBlocks + r.BrokenProperties + r.BrokenCalls }

// Clean reports whether every block was cut into its records. A value or a
// movement call that does not decode keeps its bits, and so is no loss.
func (r *Result) Clean() bool {
	return r.Lost()+r.Net.Faults+r.Net.UnfinishedPartials+r.TrailingBytes == 0
}
