package scene

import (
	"slices"
	"sort"

	"github.com/debrief-go/debrief/replay/match"
)

// Place returns a game's position on the scene's axes, or nil if it is unknown or absurd.
func Place(game match.Game, p *match.Point) *[3]float64 { return axes{game}.point(p) }

// Feet is [Place] for the ground under a player who is at p.
func Feet(game match.Game, p *match.Point) *[3]float64 { return axes{game}.feet(p) }

// Player returns a player's index, or -1.
func (s *Scene) Player(id string) int {
	return slices.IndexFunc(s.Players, func(p player) bool { return p.id == id })
}

// Position returns where a living player's feet are drawn at a time of the match's own clock.
func (s *Scene) Position(number int, playerID string, timeMs int64) ([3]float64, bool) {
	at := slices.IndexFunc(s.Rounds, func(r *round) bool { return r.Number == number })
	who := s.Player(playerID)
	if at < 0 || s.Rounds[at].seats[who] == nil {
		return point{}, false
	}
	seat, start := s.Rounds[at].seats[who], s.Rounds[at].start
	for i, piece := range seat.pieces {
		if timeMs < piece[0].t || timeMs >= start+seat.Runs[i].Until {
			continue
		}
		next := sort.Search(len(piece), func(i int) bool { return piece[i].t > timeMs })
		if next == len(piece) {
			return piece[next-1].at, true
		}
		return interpolated(piece[next-1], piece[next], timeMs).at, true
	}
	return point{}, false
}
