// Package recsynth writes a match of package siegematch as Rainbow Six Siege
// .rec files, one a round, as one player's client would record it.
//
// It shares no code with the reader, so that each checks the other. That shows
// the two to be consistent; only real files show either to be right.
//
// The files are as untidy as the game is known or reported to be: a death passes through other life
// states, the deciding kill comes late, a seat stays marked as left, and a site can go unnamed. No
// real Y8S3 round at hand has a body, so that layout's bodies get the updates of Y11S1, and the
// tests check only what the HUD says. Real effect, sound and decal channels vary more than these.
package recsynth

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

// Layout is a season's way of writing the channels.
type Layout string

// The layouts. Y8S3 comes in container format 7 and the others in format 8.
const (
	Y8S3  Layout = "Y8S3"
	Y11S1 Layout = "Y11S1"
	Y11S3 Layout = "Y11S3"
)

// Language is that of the recorder's client.
type Language int

// The languages.
const (
	English Language = iota
	// Other has no word in common with English, and has zero-width spaces as real translations do.
	Other
)

// Spectator is the [Options.Recorder] who is not a player.
const Spectator = -1

// MapID is the id of the made-up map, which is none of the game's. The reader's table of maps has it too.
const MapID = 900_000_000_001

// Options say who records and with what build. The zero value is the first
// player's English client of Y11S1.
type Options struct {
	Layout   Layout
	Code     int    // the build number, if not one that is known to have the layout
	Map      uint64 // if not MapID
	Recorder int    // a player's index, or Spectator
	Language Language
	Start    time.Time // of the first round, if not noon on 1 January 2026
	// FrameMs is the time between frames, which must divide the match's tick and
	// is that tick if zero. With three frames to a tick or more, a moment reaches
	// the timeline, the HUD and the entities in different frames, as in the game.
	FrameMs int
	// Custom makes it a custom game, where a leaver's seat is opened, and not Ranked, where it is held.
	Custom bool
	// Unnamed leaves the teams the names that the game gives them: YOUR TEAM and ENEMY TEAM.
	Unnamed bool
	// Unlisted are the players whom the header leaves out.
	Unlisted []int
	// Bulky writes every body on every tick with noisy animation data, and fills
	// the sound and effect channels, so that a round is as large as a real one.
	Bulky bool
}

// recording is one round on its way to a file.
type recording struct {
	Options
	match *siegematch.Match
	round *siegematch.Round
	rng   *rand.Rand

	framesPerTick int
	lastObject    uint64
	bodies        []uint64 // by player
	things        []uint64 // by thing
}

// WriteRound writes the round of m with the given index.
func WriteRound(w io.Writer, m *siegematch.Match, index int, o Options) error {
	o.Layout, o.Map, o.FrameMs = cmp.Or(o.Layout, Y11S1), cmp.Or(o.Map, MapID), cmp.Or(o.FrameMs, m.TickMs)
	code, known := map[Layout]int{Y8S3: 7787138, Y11S1: 9578674, Y11S3: 9901603}[o.Layout]
	switch {
	case !known:
		return fmt.Errorf("no layout %q: there are %s, %s and %s", o.Layout, Y8S3, Y11S1, Y11S3)
	case o.FrameMs < 0 || m.TickMs%o.FrameMs != 0:
		return fmt.Errorf("frames of %d ms do not divide a tick of %d ms", o.FrameMs, m.TickMs)
	case o.Recorder < Spectator || o.Recorder >= len(m.Players):
		return fmt.Errorf("no player %d to record the match", o.Recorder)
	}
	o.Code = cmp.Or(o.Code, code)
	r := &recording{
		Options: o, match: withNewIDs(m, m.Rounds[index]), round: m.Rounds[index], framesPerTick: m.TickMs / o.FrameMs,
		rng: rand.New(rand.NewPCG(uint64(index), uint64(o.Recorder+1))),
	}
	r.lastObject = 0xf0040000 + r.rng.Uint64N(0x10000)
	entities := r.entityChannel() // first, because it gives out the ids that the others use
	world, hud, empty := r.worldChannel(), r.hudChannel(), &channel{name: "be5e4267"}
	effects, sound := r.effectChannel(), r.soundChannel()
	channels := []*channel{world, entities, effects, sound, hud, empty} // in the game's order
	if o.Layout != Y8S3 {
		channels = []*channel{
			r.controllerChannel(), world, entities, effects, hud, empty, r.timelineChannel(), sound,
			r.decalChannel(), r.markerChannel(),
		}
		channels = slices.DeleteFunc(channels, func(c *channel) bool { return c == nil })
	}
	f := file{header: r.header(), frames: len(r.round.Ticks)*r.framesPerTick + 1, frameMs: o.FrameMs, channels: channels}
	if o.Layout == Y8S3 {
		return f.writeFormat7(w)
	}
	return f.writeFormat8(w)
}

// WriteMatch writes every round of m into a folder, which it creates, under the
// names that the game would give them. It returns their paths.
func WriteMatch(dir string, m *siegematch.Match, o Options) ([]string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	var paths []string
	for i, round := range m.Rounds {
		var b buffer
		if err := WriteRound(&b, m, i, o); err != nil {
			return nil, err
		}
		path := filepath.Join(dir, fmt.Sprintf("%s-R%02d.rec", filepath.Base(dir), round.Number))
		if err := os.WriteFile(path, b, 0o666); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// withNewIDs returns the match as a round has it: a player's id changes each time they return.
func withNewIDs(m *siegematch.Match, round *siegematch.Round) *siegematch.Match {
	renamed := *m
	renamed.Players = slices.Clone(m.Players)
	for i, state := range round.Ticks[0].Players {
		renamed.Players[i].ID += uint64(state.Returns)
	}
	return &renamed
}

func (r *recording) newObject() uint64 {
	r.lastObject++
	return r.lastObject
}

// How many frames after its tick a moment reaches a channel.
const (
	timelineLag = iota
	hudLag
	entityLag
)

func (r *recording) frame(ms, lag int) int {
	if r.framesPerTick <= entityLag {
		lag = 0
	}
	return ms/r.FrameMs + lag
}

// ticks calls f for each tick after the first, with the tick before it and its events.
func (r *recording) ticks(f func(was, now *siegematch.Tick, events []siegematch.Event)) {
	events := r.round.Events
	for i := 1; i < len(r.round.Ticks); i++ {
		now, n := &r.round.Ticks[i], 0
		for n < len(events) && events[n].Ms == now.Ms {
			n++
		}
		f(&r.round.Ticks[i-1], now, events[:n])
		events = events[n:]
	}
}

func (r *recording) attacks(player int) bool {
	return r.match.Players[player].Team == r.round.Attackers
}

// alliance is the game's number for a player's side.
func (r *recording) alliance(player int) int { return pick(r.attacks(player), 3, 4) }

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// spawnMs returns when a player's body is created, or Never. An attacker's is
// there, hidden, two seconds before the action phase.
func (r *recording) spawnMs(player int) int {
	tick := 0
	if r.attacks(player) {
		tick = max(1, (r.round.PrepMs-2000)/r.match.TickMs)
	}
	if tick >= len(r.round.Ticks) || r.round.Ticks[tick].Players[player].Left {
		return siegematch.Never
	}
	return r.round.Ticks[tick].Ms
}

// ownTeam returns the team from whose view the round is recorded.
func (r *recording) ownTeam() int {
	if r.Recorder == Spectator {
		return 0
	}
	return r.match.Players[r.Recorder].Team
}

// say translates text for the recorder: in the other language, letters are Cyrillic.
func (r *recording) say(text string) string {
	if r.Language == English || text == "" {
		return text
	}
	out := []rune{}
	for _, c := range text {
		switch {
		case c >= 'a' && c <= 'z':
			c += 'а' - 'a'
		case c >= 'A' && c <= 'Z':
			c += 'А' - 'A'
		case c == ' ':
			out = append(out, '\u200b')
		}
		out = append(out, c)
	}
	return string(out)
}
