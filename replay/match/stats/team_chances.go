package stats

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/debrief-go/debrief/replay/match"
)

// Chance is what one round, or one match as a whole, adds to a [TeamTotal] of its map.
//
// A total counts its chances that are Taken. It is out of the Shared chances of its
// statistic and side if there are any, and else out of its own.
type Chance struct {
	Statistic      TeamStatistic
	Side           match.Side
	Value, Against string // a Siege site is its id, if it has one
	Taken          bool
	Shared         bool     // by every value, even those of other matches; it has none itself
	Round          int      // 0 for the match
	TimeMs         *int64   // of the opening duel, the plant or the state that it is about
	Seconds        *float64 // of a plant, as in [TeamTotal.MeanSeconds]
}

// Chances lists what [TeamTotals.Add] counts for a team, so that a figure can be traced
// to its rounds. They are in order of statistic, side and round.
func Chances(m *match.Match, team string) []Chance {
	t := TeamTotals{ledger: &ledger{mapName: m.Map}}
	t.Add(m, team)
	slices.SortStableFunc(t.ledger.chances, func(a, b Chance) int {
		return cmp.Or(cmp.Compare(a.Statistic, b.Statistic), allFirst(a.Side, b.Side), cmp.Compare(a.Round, b.Round))
	})
	return t.ledger.chances
}

// ledger writes down the chances on one map. A nil ledger writes nothing.
type ledger struct {
	mapName string
	round   *played // that is being counted; nil for the match
	chances []Chance
}

func (l *ledger) turnTo(r *played) {
	if l != nil {
		l.round = r
	}
}

func (l *ledger) note(key teamKey, c Chance) {
	if l == nil || key.mapName != l.mapName {
		return
	}
	c.Statistic, c.Side, c.Value, c.Against = key.statistic, key.side, key.value, key.against
	if r := l.round; r != nil {
		c.Round, c.TimeMs = r.own.Round, r.timeOf(key)
		if c.Statistic == Planted && c.Taken {
			c.Seconds = r.own.PlantSeconds
		}
	}
	l.chances = append(l.chances, c)
}

// timeOf returns the moment that a statistic is about, or nil if it is about the whole round.
func (r *played) timeOf(key teamKey) *int64 {
	switch key.statistic {
	case OpeningsWon, WonAfterOpeningKill, WonAfterOpeningDeath:
		return new(r.events.opening().TimeMs)
	case Planted, WonAfterPlant:
		for _, o := range slices.Backward(r.events.objectives) {
			if o.Event == match.Plant {
				return new(o.TimeMs)
			}
		}
	case WonFromState:
		for _, s := range r.states {
			if strconv.Itoa(s.own) == key.value && strconv.Itoa(s.theirs) == key.against {
				return new(s.timeMs)
			}
		}
	}
	return nil
}
