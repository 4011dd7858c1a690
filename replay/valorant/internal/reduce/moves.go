package reduce

import (
	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/match"
)

var (
	crouchHeld = scalar("", "bCrouchHeld", asBool)

	// The moves follow the crouch key within 50 ms. Real replays confirm it.
	crouchInMoves = tolerant("crouch_matches_moves")
)

var moveTopic = topic{
	routes: []*route{crouchHeld},
	checks: []*check{crouchInMoves},
	start: func(r *Reducer) {
		r.moves = moveLog{bodies: map[uint32]*body{}, whole: r.WantsWholeMoves(), ofEffects: r.takes[effectsStep]}
	},
}

type moveState struct {
	moves moveLog
}

const (
	unitsPerMetre = 100
	walking       = 1 // Unreal's movement mode
)

// body is what the moves say of one pawn. Moves are most of a replay, so all that
// the other topics need of them is gathered as they pass, with or without tracks.
type body struct {
	pawn      uint32
	last      match.Sample
	moved     bool
	away      match.Point // the last move off the map, in the game's units
	isAway    bool        // that is the last move of all
	crouching history
	slow      *status
	region    *region        // nil in a gap between regions
	effect    *effect        // if the pawn is an ability's, and no player
	samples   []match.Sample // that have not left in a track, after those that are lent
	lent      int
}

type moveLog struct {
	bodies  map[uint32]*body
	recent  [251]*body // spares most moves a look-up in bodies
	samples int        // so far

	whole, ofEffects bool // what is wanted of them, which is too slow to look up for each
}

func (r *Reducer) addMoves(moves []movement.Move) {
	for i := range moves {
		m := &moves[i]
		recent := &r.moves.recent[m.Character/2%uint32(len(r.moves.recent))]
		if *recent == nil || (*recent).pawn != m.Character {
			*recent = r.body(m.Character)
		}
		b := *recent
		if b == nil || !isFinite(m) {
			continue
		}
		switch {
		case offMap(m.X, m.Z):
			b.away, b.isAway = match.Point{X: float64(m.X), Y: float64(m.Y), Z: float64(m.Z)}, true
		case b.effect == nil:
			// Field by field, as a whole new value would be put together elsewhere and then copied.
			s := &b.last
			b.moved, b.isAway = true, false
			s.X, s.Y, s.Z = m.X/unitsPerMetre, m.Y/unitsPerMetre, m.Z/unitsPerMetre
			if b.region != nil {
				r.visit(b.region, s)
			}
			if r.moves.whole {
				r.addRestOfMove(b, m)
			}
		case r.moves.ofEffects:
			r.addPawnMove(b.effect, m)
		}
	}
}

// addRestOfMove takes all but the position from a move on the map of a pawn that is no ability's.
func (r *Reducer) addRestOfMove(b *body, m *movement.Move) {
	stance, crouching := match.Standing, 0.0
	if m.Crouching() {
		stance, crouching = match.Crouching, 1
	}
	s := &b.last
	if stance != s.Stance {
		r.set(&b.crouching, crouching)
	}
	if b.slow != nil && m.Mode == walking {
		b.slow.step(r.now, m.VelX*m.VelX+m.VelY*m.VelY)
	}
	s.TimeMs, s.Stance, s.Yaw, s.Pitch = uint32(r.now), stance, m.Yaw, signedPitch(m.Pitch)
	if !r.options.NoTracks {
		r.addSample(b)
	}
}

func (r *Reducer) body(pawn uint32) *body {
	b := r.moves.bodies[pawn]
	if b == nil && r.keep(3) {
		b = &body{pawn: pawn, effect: r.effectOf(pawn)}
		r.moves.bodies[pawn] = b
	}
	return b
}

func isFinite(m *movement.Move) bool {
	const far = 1e7
	return m.Z > -far && m.Z < far && m.X > -far && m.X < far && m.Y > -far && m.Y < far
}

// offMap reports whether a place, in the game's units, is far below the map and to its side, where
// hidden pawns are parked and Iso's arenas are. Depth alone does not tell: players fall on Abyss.
func offMap(x, z float32) bool {
	const far = 40000
	return z < -far && (x < -far || x > far)
}

// onMap returns a point, or nil for one that is off the map.
func onMap(at *match.Point) *match.Point {
	if at == nil || offMap(float32(at.X*unitsPerMetre), float32(at.Z*unitsPerMetre)) {
		return nil
	}
	return at
}

func signedPitch(pitch float32) float32 {
	if pitch > 180 {
		return pitch - 360
	}
	return pitch
}

func (r *Reducer) addSample(b *body) {
	switch n := len(b.samples); {
	case n > 0 && b.samples[n-1].TimeMs == b.last.TimeMs:
		b.samples[n-1] = b.last // a frame can bring several moves, and has one time
	case r.moves.samples == maxSamples:
		r.dropped++
	default:
		r.moves.samples++
		b.samples = append(b.samples, b.last)
	}
}

// position returns where a pawn last was.
func (l *moveLog) position(pawn uint32) *match.Point {
	b := l.bodies[pawn]
	if b == nil || !b.moved {
		return nil
	}
	return &match.Point{X: tidy(float64(b.last.X)), Y: tidy(float64(b.last.Y)), Z: tidy(float64(b.last.Z))}
}

// awayPosition returns where a pawn is if it is off the map, and otherwise nil.
func (l *moveLog) awayPosition(pawn uint32) *match.Point {
	b := l.bodies[pawn]
	if b == nil || !b.isAway {
		return nil
	}
	at, _ := metres(decode.Vector(b.away))
	return &at
}

func (b *builder) buildCrouches() {
	for _, h := range b.byRoute[crouchHeld] {
		p := b.bodyOf[h.actor]
		if p == nil {
			continue
		}
		for start, end := range h.stretches(isSet) {
			span := b.span(p, start, end, b.lifeEnd(p, start))
			b.m.Crouches = append(b.m.Crouches, span)
			body := b.moves.bodies[h.actor]
			if body != nil && body.moved && *span.EndMs-start > 2*sameMomentMs {
				// The moves follow by a tick, and come in batches.
				sinks := body.crouching.at(start+sameMomentMs) == 1
				rises := span.Cut || h.at(end+sameMomentMs) == 1 || body.crouching.at(end+sameMomentMs) == 0
				b.expect(crouchInMoves, sinks && rises,
					"the moves of %s do not follow the crouch from %d to %d ms", p.subject, start, *span.EndMs)
			}
		}
	}
	byTime(b.m.Crouches, spanStart)
}
