package scene

import (
	"math"

	"github.com/debrief-go/debrief/replay/match"
)

type point = [3]float64

// axes turns a game's axes into the scene's. VALORANT's are left-handed, and its
// minimaps have +x up and +y to the right. Siege's are the scene's already.
type axes struct{ game match.Game }

// farthest is beyond every map, in metres. A coordinate past it is not drawn.
const farthest = 100_000

// point returns a position to the centimetre, or nil if it is unknown or absurd.
func (a axes) point(p *match.Point) *point {
	if p == nil {
		return nil
	}
	if q, ok := a.place(*p); ok {
		return &q
	}
	return nil
}

func (a axes) place(p match.Point) (point, bool) {
	if a.game == match.Valorant {
		p.X, p.Y = p.Y, p.X
	}
	cm := func(metres float64) float64 { return math.Round(metres*100) / 100 }
	return point{cm(p.X), cm(p.Y), cm(p.Z)}, max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) < farthest
}

// feet returns where a player at p stands.
func (a axes) feet(p *match.Point) *point {
	if p == nil {
		return nil
	}
	return a.point(&match.Point{X: p.X, Y: p.Y, Z: p.Z - a.waist()})
}

// waist is about how far a player's position is above the ground, in metres.
func (a axes) waist() float64 {
	if a.game == match.Valorant {
		return 1
	}
	return 0
}

// heading returns NaN for a yaw that is not finite.
func (a axes) heading(yaw float64) float64 {
	if a.game == match.Valorant {
		return wrapped(90 - yaw)
	}
	return wrapped(90 + yaw)
}

func (a axes) optionalHeading(yaw *float64) *float64 {
	if yaw == nil {
		return nil
	}
	return tenths(new(a.heading(*yaw)))
}

// tenths rounds a number, and returns nil for one that JSON cannot hold.
func tenths(f *float64) *float64 {
	if f == nil || !(math.Abs(*f) < math.MaxFloat32) {
		return nil
	}
	return new(math.Round(*f*10) / 10)
}
