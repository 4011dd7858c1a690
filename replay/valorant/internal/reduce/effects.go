package reduce

import (
	"math"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	wallActivated = scalar("", "WallActivated", asBool)

	// An actor that opens with a movement starts it within 1 cm of its spawn position. Real replays
	// confirm it.
	movementFromSpawn = tolerant("movement_starts_at_spawn")
	// Every effect but Cypher's darts leads to a player. Real replays confirm it.
	effectHasOwner = tolerant("effects_have_owners")
)

var effectTopic = topic{
	routes: []*route{wallActivated, trackedBy},
	checks: []*check{movementFromSpawn, effectHasOwner},
}

type effectState struct {
	effects []*effect // in order of opening
	unaimed []*effect // this frame's projectiles
}

// effect is an actor that an ability leaves in the world or sends through it.
type effect struct {
	*actor
	kind       string
	id         int      // 0 for a helper
	yaw, pitch *float64 // of the thrower's view
	form
	origin
}

// The kinds of actor that are not in the table of effects.
const (
	projectile = "projectile"
	helper     = "helper" // a part of another actor
)

// effectKind classifies an actor by its class path, and gives "" for most.
func effectKind(path string) string {
	class := strings.ToLower(className(path))
	if known, ok := kits().actors[class]; ok {
		return known.kind
	}
	agent, rest := agentFolder(strings.ToLower(path))
	role, _, _ := strings.Cut(class, "_")
	switch {
	case role == projectile:
		return projectile
	case agent == "", role == "ability", role == "equippable", role == "gun", strings.HasSuffix(class, "_pc_c"):
		return "" // the map's own things, items in a player's hands, and the forms that a player takes
	}
	rest = strings.ReplaceAll(rest, "throughwall", "")
	if strings.Contains(rest, "smokescreen") || strings.Contains(rest, "movingcover") {
		return "wall"
	}
	for _, row := range facts().effects {
		if strings.Contains(rest, row[0]) {
			return row[1]
		}
	}
	switch {
	case !strings.Contains("/"+rest, "/ability_"):
		return ""
	case role == "pawn", role == "aipawn":
		return "pawn"
	}
	return "other"
}

func (r *Reducer) addEffect(a *actor) {
	kind := effectKind(a.path)
	if kind == "" || !r.keep(4) {
		return
	}
	a.effect = &effect{actor: a, kind: kind}
	r.effects = append(r.effects, a.effect)
	if kind == projectile {
		r.unaimed = append(r.unaimed, a.effect)
	}
	if body := r.moves.bodies[a.guid]; body != nil {
		body.effect = a.effect
	}
}

// effectOf returns the effect that an actor is, or nil.
func (w *world) effectOf(guid uint32) *effect {
	if a := w.actors[guid]; a != nil {
		return a.effect
	}
	return nil
}

// noteAims takes the view of those who threw something in the frame that has ended.
// A projectile's own rotation will not do: a grenade leaves 8° above the crosshair.
// One that starts elsewhere, as a fragment or a drone's dart does, was not aimed by that view.
func (r *Reducer) noteAims() {
	const reach = 5 // metres
	for _, e := range r.unaimed {
		pawn := r.history(instigator, e.guid).guid(r.now)
		if at := r.moves.position(pawn); at != nil && e.spawn != nil && distance(*at, *e.spawn) <= reach {
			view := &r.moves.bodies[pawn].last
			e.yaw, e.pitch = new(tidy(float64(view.Yaw))), new(tidy(float64(view.Pitch)))
		}
	}
	r.unaimed = r.unaimed[:0]
}

func (b *builder) buildEffects() {
	b.noteAims()
	b.traceEffects()
	var rows []*effect
	points := 0
	for _, e := range b.effects {
		points += b.mostPoints(e)
		if e.kind != helper {
			rows = append(rows, e)
			e.id = len(rows)
		}
	}
	b.m.EffectPoints = slices.Grow(b.m.EffectPoints, points) // the largest table but for the positions
	for _, e := range rows {
		last := b.buildPoints(e)
		if e.kind != projectile {
			b.buildEffect(e, last)
			continue
		}
		b.m.Projectiles = append(b.m.Projectiles, match.Projectile{
			Round: b.roundAt(e.openMs), EffectID: e.id, Class: e.class, PlayerID: e.player.id(),
			StartMs: e.openMs, EndMs: stated(e.closeMs), At: e.spawn, Last: last,
			Ability: e.ability, CastID: e.cast.number(), Yaw: e.yaw, Pitch: e.pitch,
		})
	}
	byTime(b.m.WallsUp, func(w *match.WallUp) int64 { return w.StartMs })
	byTime(b.m.EffectPoints, func(p *match.EffectPoint) int64 { return p.TimeMs })
	b.checkSpawns()
}

func (b *builder) buildEffect(e *effect, last *match.Point) {
	if !strings.Contains(e.class, "TrackingDart") { // Cypher's darts are reported to have none
		b.expect(effectHasOwner, e.player != nil, "%s at %d ms has no owner", e.class, e.openMs)
	}
	activated := b.history(wallActivated, e.guid)
	during := history{changes: activated.between(e.openMs-1, e.closeMs)}
	for start, end := range during.stretches(isSet) {
		b.m.WallsUp = append(b.m.WallsUp, match.WallUp{Span: b.span(e.player, start, end, e.closeMs), EffectID: e.id})
	}
	b.m.Effects = append(b.m.Effects, match.Effect{
		Round: b.roundAt(e.openMs), EffectID: e.id, Type: e.kind, Class: e.class, PlayerID: e.player.id(),
		StartMs: e.openMs, EndMs: stated(e.closeMs), At: e.spawn, Last: last,
		// A wall that was never raised never sends the property, so the class must tell.
		Toggled: activated != nil || strings.Contains(e.class, "SmokeScreenManager"),
		Ability: e.ability, CastID: e.cast.number(),
	})
}

func (b *builder) checkSpawns() {
	for _, a := range b.opened {
		if a.spawn != nil && a.firstMs == a.openMs {
			off := max(math.Abs(a.first.X-a.spawn.X), math.Abs(a.first.Y-a.spawn.Y), math.Abs(a.first.Z-a.spawn.Z))
			b.expect(movementFromSpawn, off*unitsPerMetre <= 1,
				"%s at %d ms spawns at %.2f but moves from %.2f", a.class, a.openMs, *a.spawn, a.first)
		}
	}
}
