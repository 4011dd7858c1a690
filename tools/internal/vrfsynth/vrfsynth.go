// Package vrfsynth plays a scripted five-against-five match of VALORANT on Ascent,
// records it as a .vrf file, and returns what truly happened.
//
// The truth is written down as the match is played. It shares the types of
// package match with the reader, and none of its logic, so the two can be compared.
//
// A script gives each round a winner and a way to end. The players walk, look,
// shoot and miss by themselves; the script only steers them, and turns a hit that
// would contradict it into a miss. The game's own rules then decide the round.
//
// The files are as untidy as the game is known or reported to be. A death is marked before the
// stream tells of it, and a corpse can be hit. Items lose their owner between rounds, and a new
// body gets no reset. A frame can hold two moves of one player, a phase can be sent twice, and a
// surrender ends the recording without a phase of its own.
//
// No real file at hand shows these things, so they are assumptions:
//
//   - the class names of some projectiles, what owns some actors, and all kits and damage figures,
//     which are simplified;
//   - that armour is bought without a call that states its value, and that overheal has a section
//     of its own on every pawn;
//   - that a combat report has one interaction for each life of the other player;
//   - the units of DefuseProgress, the damage types of the spike and of a fall, what goes with a
//     second life, and how an observer appears.
//
// The files have no partial bunches, dormant actors, changes of agent or damage to objects. No kill
// shares a frame with another kill or a resurrection, except that the spike kills several at once.
package vrfsynth

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/transform"
)

// DefaultBranch is the build whose names and handles every file has.
const DefaultBranch = "++Ares-Core+release-13.01"

// maxRounds is the longest array of round results that readers accept, less a margin.
const maxRounds = 120

// Options describe a match. The same Options give the same file.
type Options struct {
	Seed uint64
	// Build gives the header its branch and the payloads their scrambling. Nil means [DefaultBranch].
	Build *transform.Build

	Swiftplay bool // the mode, with halves of 4 rounds and one deciding round for overtime
	Half      int  // rounds in a half; 0 means the mode's own
	Rounds    int  // the length that the script aims at; 0 leaves it to the seed
	Overtime  bool // with Rounds 0: the teams draw level
	Surrender bool // the losers give up two rounds early
	// Agents names the ten agents, between spaces, the first attackers first. Empty leaves them to the seed.
	Agents string
	// Accounts are the players' ids, in the same order. An empty one is made up.
	Accounts [2 * teamSize]string
	Split    bool      // the map is [ascent.Split]
	Start    time.Time // zero leaves it to the seed
	// Watch, if set, is told how many are alive at the end of each frame of a round that is in play.
	Watch func(round, attackers, defenders int)

	Assists     AssistSource
	Eventful    bool // every round tries for the rare events that the match has not yet had
	TrackerKAST bool // the truth has tracker.gg's KAST

	Stride     int     // ticks of 1/128 s from one move to the next; 0 means 16
	BuySeconds float64 // length of the buy phase; 0 means 10
	Noise      bool    // add the footsteps, key presses, timers and scenery of a real match
	NoTracks   bool    // leave positions out of the truth, to bound memory
}

// Sample returns the options of examples/replays/sample.vrf. Its seed is chosen to show nearly every feature.
func Sample() Options {
	return Options{
		Seed: 30, Half: 3, Rounds: 6, Eventful: true,
		Agents: "Sage Gekko Phoenix Iso Viper Sage KAY/O Clove Cypher Reyna",
	}
}

// Small returns the options of a match of two rounds, which is quick to make.
func Small(seed uint64) Options { return Options{Seed: seed, Half: 1, Stride: 32, BuySeconds: 6} }

// Benchmark returns the options of a match with the size and the mix of rows of a
// real one, times scale. Past [maxRounds] rounds, it grows by longer buy phases.
func Benchmark(scale float64) Options {
	const rounds, buySeconds, playSeconds = 18, 34, 68
	o := Options{Seed: 1, Stride: 1, Noise: true, NoTracks: true}
	o.Rounds = min(max(2, int(rounds*scale)), maxRounds)
	o.Half = max(1, o.Rounds*2/3)
	o.BuySeconds = max(buySeconds, (buySeconds+playSeconds)*rounds*scale/float64(o.Rounds)-playSeconds)
	return o
}

// Write plays a match, records it in w and returns the truth. Of the tables of
// the model, only Checks is left empty.
func Write(w io.WriteSeeker, o Options) (*match.Match, error) {
	if o.Swiftplay {
		o.Half = cmp.Or(o.Half, 4)
	}
	o.Half, o.Stride, o.BuySeconds = cmp.Or(o.Half, 12), cmp.Or(o.Stride, 16), cmp.Or(o.BuySeconds, 10)
	if err := o.check(); err != nil {
		return nil, err
	}
	t, _ := transform.Lookup(DefaultBranch)
	if o.Build != nil {
		var err error
		if t, err = transform.New(*o.Build); err != nil {
			return nil, err
		}
	}
	g := newGame(o, t)
	if err := g.startFile(w, t.Build().Branch); err != nil {
		return nil, err
	}
	g.play()
	if err := errors.Join(g.net.Err(), g.endFile()); err != nil {
		return nil, err
	}
	return g.truth, nil
}

func (o *Options) check() error {
	longest := maxRounds
	if o.Swiftplay {
		longest = min(longest, 2*o.Half+1)
	}
	switch {
	case o.Half < 1 || o.Half >= maxRounds || o.Rounds == 0 && 2*o.Half+4 > maxRounds:
		return fmt.Errorf("a half of %d rounds does not fit a match of at most %d", o.Half, maxRounds)
	case o.Rounds != 0 && (o.Rounds <= o.Half || o.Rounds > longest):
		return fmt.Errorf("with halves of %d rounds a match has %d to %d rounds, not %d", o.Half, o.Half+1, longest, o.Rounds)
	case !o.Swiftplay && o.Rounds > 2*o.Half && o.Rounds%2 != 0:
		return fmt.Errorf("overtime is played in pairs of rounds, so a match cannot have %d", o.Rounds)
	case o.Agents != "" && !isLineUp(strings.Fields(o.Agents)):
		return fmt.Errorf("%q is not ten agents that the script knows", o.Agents)
	case o.Stride < 1 || o.Stride > 32:
		return fmt.Errorf("the stride is %d ticks, and must be 1 to 32", o.Stride)
	case !(o.BuySeconds >= 5 && o.BuySeconds <= 900):
		return fmt.Errorf("the buy phase is %g s, and must be 5 to 900", o.BuySeconds)
	}
	return nil
}

// WriteFile is [Write] to a file, which appears whole or not at all.
func WriteFile(path string, o Options) (*match.Match, error) {
	f, err := os.Create(path + ".part")
	if err != nil {
		return nil, err
	}
	truth, err := Write(f, o)
	if err = errors.Join(err, f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(f.Name()))
	}
	return truth, nil
}
