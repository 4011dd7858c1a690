package reduce

import (
	"math"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	// A shot leaves the rounds that the magazine has within 50 ms. Real replays confirm it.
	shotAmmo = tolerant("shot_ammo_matches_magazine")
	// A shot has a direction of length 1 for each pellet. Real replays confirm it.
	shotVectors = exact("shot_has_unit_vectors")
	// A gun's shot starts above the shooter's position, within 2 m. Real replays confirm it.
	shotOrigin = tolerant("shot_starts_above_shooter")
)

var shotTopic = topic{
	routes: []*route{
		on("", (*Reducer).addShot, has("ReplayPlayContinuousEffectAtLocation",
			is("Location|248", asVector), is("Rotation|249", asRotator))),
	},
	checks: []*check{shotAmmo, shotVectors, shotOrigin},
}

type shotState struct {
	shots []shot
}

// shot is a firing effect. The call arrives on the replay's controller, and its
// gameplay tags say who fired what.
type shot struct {
	timeMs               int64
	state, firingState   uint32
	ammoLeft             int // the tag is absent when this is 0
	pellets              *int
	vectors, unitVectors int
	origin, shooter      *match.Point
	yaw, pitch           *float64
}

func (r *Reducer) addShot(rec routed) {
	s, fired := shot{timeMs: r.now}, false
	for tag, e := range rec.tagged() {
		switch name, _ := strings.CutPrefix(tag, "FiringState."); {
		case name == tag:
		case name == "FiringPlayerState":
			s.state, fired = e.Object, true
		case name == "FiringState":
			s.firingState = e.Object
		case name == "AmmoRemaining":
			s.ammoLeft = int(max(0, min(e.Float, huge)))
		case name == "NumProjectiles":
			s.pellets = new(int(max(0, min(e.Float, huge))))
		case strings.HasPrefix(name, "AttackVector."):
			s.vectors++
			if math.Abs(distance(match.Point(e.Vector), match.Point{})-1) < 0.001 {
				s.unitVectors++
			}
		}
	}
	if !fired || !r.keep(3) {
		return
	}
	s.origin = onMap(rec.param("Location").point())
	s.yaw, s.pitch = rec.param("Rotation").aim()
	s.shooter = r.moves.position(r.history(spawnedCharacter, s.state).guid(r.now))
	r.shots = append(r.shots, s)
}

func isAlternateFire(firingState string) bool {
	firingState = strings.ToLower(firingState)
	marks := []string{"altfire", "zoomedfire", "zoomedfiring", "firingstateburst", "burstfiringstate", "burstmode"}
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(firingState, mark) })
}

func (b *builder) buildShots() {
	for i := range b.shots {
		s := &b.shots[i]
		weapon := b.actorOf(s.firingState)
		row := match.Shot{
			Moment: b.moment(s.timeMs), PlayerID: b.playerBy[s.state].id(), Weapon: b.item(weapon),
			At: s.origin, Yaw: s.yaw, Pitch: s.pitch, AmmoLeft: &s.ammoLeft, Pellets: s.pellets,
		}
		if path := b.objects[s.firingState].path; path != "" {
			row.AltFire = new(isAlternateFire(path))
		}
		b.m.Shots = append(b.m.Shots, row)
		b.checkShot(s, b.stores[weapon].magazine, equippableOf(b.classOf(weapon)) != nil)
	}
}

func (b *builder) checkShot(s *shot, magazine *history, isGun bool) {
	if magazine != nil { // which can lag behind the effect
		left := float64(s.ammoLeft)
		later := magazine.between(s.timeMs, s.timeMs+sameMomentMs)
		agrees := magazine.at(s.timeMs) == left ||
			slices.ContainsFunc(later, func(c change) bool { return c.value == left })
		b.expect(shotAmmo, agrees,
			"the shot at %d ms leaves %d rounds but the magazine has %g", s.timeMs, s.ammoLeft, magazine.at(s.timeMs))
	}
	if s.pellets != nil {
		b.expect(shotVectors, s.vectors == *s.pellets && s.unitVectors == s.vectors,
			"the shot at %d ms has %d pellets and %d directions, %d of length 1",
			s.timeMs, *s.pellets, s.vectors, s.unitVectors)
	}
	if s.origin != nil && s.shooter != nil && isGun { // a turret fires from elsewhere
		const reach = 2 // metres
		b.expect(shotOrigin, s.origin.Z > s.shooter.Z && distance(*s.origin, *s.shooter) < reach,
			"the shot at %d ms starts at %.2f with the shooter at %.2f", s.timeMs, *s.origin, *s.shooter)
	}
}
