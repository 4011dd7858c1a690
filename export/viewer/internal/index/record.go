package index

import (
	"math"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// fraction is the two parts of a [stats.Fraction].
type fraction [2]float64

// record is a player's match, round by round. Each list has an item for each of Rounds.
type record struct {
	Number  int                   `json:"number"` // that the match's page gives the player
	Rounds  []int                 `json:"rounds"`
	Figures map[string][]fraction `json:"figures"`
	// Moments has by round the first kill, death, trade, opening duel, objective and clutch.
	Moments map[string]map[int]int64 `json:"moments"`
}

func playedBy(m *match.Match, playerID string) (rounds []match.PlayerRound) {
	for _, p := range m.PlayerRounds {
		if p.PlayerID == playerID {
			rounds = append(rounds, p)
		}
	}
	return rounds
}

func fractionsOf(m *match.Match, rounds []match.PlayerRound) map[string]fraction {
	fractions := map[string]fraction{}
	for column, f := range stats.Fractions(m, rounds) {
		fractions[column] = fraction{}
		if math.Abs(f.Sum) < math.MaxFloat32 { // JSON has no infinity and no NaN
			fractions[column] = fraction{f.Sum, float64(f.Of)}
		}
	}
	return fractions
}

func recordOf(from Match, playerID string, rounds map[int]match.Round) record {
	r := record{
		Number: from.Scene.Player(playerID) + 1, Rounds: []int{},
		Figures: map[string][]fraction{}, Moments: map[string]map[int]int64{},
	}
	for _, p := range playedBy(from.Match, playerID) {
		r.Rounds = append(r.Rounds, p.Round)
		for column, f := range fractionsOf(from.Match, []match.PlayerRound{p}) {
			r.Figures[column] = append(r.Figures[column], f)
		}
		for name, timeMs := range momentsOf(from.Match, p, rounds[p.Round]) {
			if r.Moments[name] == nil {
				r.Moments[name] = map[int]int64{}
			}
			r.Moments[name][p.Round] = timeMs - rounds[p.Round].StartMs
		}
	}
	return r
}

// momentsOf takes a clutch to start at the last death of a teammate before the decision.
func momentsOf(m *match.Match, p match.PlayerRound, round match.Round) map[string]int64 {
	moments := map[string]int64{}
	first := func(name string, happens bool, timeMs int64) {
		if known, seen := moments[name]; happens && (!seen || timeMs < known) {
			moments[name] = timeMs
		}
	}
	for _, k := range m.Kills {
		if k.Round != p.Round {
			continue
		}
		kills, dies := k.KillerID == p.PlayerID && !k.SelfKill && !k.TeamKill, k.VictimID == p.PlayerID
		first("kill", kills, k.TimeMs)
		first("death", dies, k.TimeMs)
		first("trade", kills && k.Trade, k.TimeMs)
		first("opening", (kills || dies) && k.Opening, k.TimeMs)
		undecided := round.DecidedMs == nil || k.TimeMs <= *round.DecidedMs
		if p.ClutchSize != nil && undecided && !dies && teamOf(m, k.VictimID) == teamIndex(m, p.Team) {
			moments["clutch"] = max(moments["clutch"], k.TimeMs)
		}
	}
	for _, o := range m.Objectives {
		completes := o.Event == match.Plant || o.Event == match.Defuse
		first("objective", completes && o.Round == p.Round && o.PlayerID == p.PlayerID, o.TimeMs)
	}
	return moments
}
