package reduce

import (
	"fmt"
	"math"

	"github.com/debrief-go/debrief/replay/match"
)

// check is a row of the checks table. The comment above each declaration says when it holds,
// and tools/tabledoc makes docs/checks.md of those.
type check struct {
	name     string
	tolerant bool
}

// exact declares a check that fails at its first disagreement.
func exact(name string) *check { return &check{name: name} }

// tolerant declares a check that allows one exception in twenty, or a single one in five. Lag
// and a player's stunts make a few in a full match, whereas a wrong reading upsets nearly all.
func tolerant(name string) *check { return &check{name: name, tolerant: true} }

var (
	// No record is earlier than one before it. A record that is takes the later time. Real replays
	// confirm it.
	clockRises = exact("time_never_falls")
	// Nothing was left out for being past a limit. Otherwise matches.complete is false. Real replays
	// confirm it.
	withinLimits = exact("within_limits")

	limitTopic = topic{checks: []*check{clockRises, withinLimits}}
)

// tally counts the comparisons of one check.
type tally struct {
	compared, failed int
	first            string // the first disagreement
	note             string
}

// allChecks returns the checks in the order of their table.
func allChecks() (all []*check) {
	for _, t := range topics {
		all = append(all, t.checks...)
	}
	return all
}

func newTallies() map[*check]*tally {
	tallies := map[*check]*tally{}
	for _, c := range allChecks() {
		tallies[c] = new(tally)
	}
	return tallies
}

// passes reports whether a check that compared something holds.
func (c *check) passes(t *tally) bool {
	rare := 20*t.failed <= t.compared || t.failed == 1 && t.compared >= 5
	return t.failed == 0 || c.tolerant && rare
}

// expect counts a comparison for a check that a topic lists. The text says what is
// wrong if it failed.
func (b *builder) expect(c *check, ok bool, format string, args ...any) {
	t := b.checks[c]
	t.compared++
	if ok {
		return
	}
	t.failed++
	if t.failed == 1 {
		t.first = fmt.Sprintf(format, args...)
	}
}

func (b *builder) buildChecks() {
	b.expect(clockRises, b.rewinds == 0,
		"%d records are earlier than one before them, and take that one's time", b.rewinds)
	b.expect(withinLimits, b.dropped == 0,
		"%d items are left out, past the limit of %d players, %d rounds, %d facts, %d positions, "+
			"%d bytes of text or an array's length", b.dropped, maxPlayers, maxRounds, maxFacts, maxSamples, maxText)
	for _, c := range allChecks() {
		t, row := b.checks[c], match.Check{Check: c.name, Detail: "nothing to compare"}
		if t.compared > 0 {
			row.Passed, row.Detail = new(c.passes(t)), fmt.Sprintf("%d compared", t.compared)
		}
		if t.failed > 0 {
			row.Detail = fmt.Sprintf("%d of %d disagree; first: %s", t.failed, t.compared, t.first)
		}
		if t.note != "" {
			row.Detail += "; " + t.note
		}
		b.m.Checks = append(b.m.Checks, row)
	}
}

// sameAmount compares amounts of life, which the game adds up in float32.
func sameAmount(a, b float64) bool { return math.Abs(a-b) <= 0.05 }
