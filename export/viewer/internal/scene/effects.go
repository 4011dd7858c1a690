package scene

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// line is a wall or a wire, which can take a while to unfold.
type line struct {
	Wire   bool    `json:"wire"`
	Points []point `json:"points"`
	T      []int64 `json:"t"` // when each of Points appears
}

// patch is a piece of ground that a fire or the like covers.
type patch struct {
	From    int64   `json:"from"`
	Until   int64   `json:"until"`
	Corners []point `json:"corners"` // or just its middle
}

// How long something is drawn, in ms, that is over at once or has no stated end.
const burstMs, pingMs = 700, 4000

// addEffects adds what abilities and gadgets put in the world, and their flights.
func (b *builder) addEffects() {
	points, raised := map[int][]*match.EffectPoint{}, map[int][]match.WallUp{}
	for i := range b.m.EffectPoints {
		p := &b.m.EffectPoints[i]
		points[p.EffectID] = append(points[p.EffectID], p)
	}
	for _, w := range b.m.WallsUp {
		raised[w.EffectID] = append(raised[w.EffectID], w)
	}
	for _, e := range b.m.Effects {
		r := b.rounds[e.Round]
		if r == nil {
			continue
		}
		t := thing{
			span: r.span(e.StartMs, e.EndMs, cmp.Or(e.Ability, plainName(e.Class))),
			Kind: e.Type, Owner: b.player(e.PlayerID), Guessed: e.Inferred != nil && *e.Inferred, At: b.point(e.At),
		}
		if e.Type == "explosion" || e.Type == "flash" || e.Type == "emp" {
			t.Kind, t.Until = "burst", t.From+burstMs
		}
		t.shape(b.formsOf(r, points[e.EffectID]))
		if !e.Toggled {
			t.Active = []span{{From: t.From, Until: t.Until}}
		}
		for _, w := range raised[e.EffectID] {
			t.Active = append(t.Active, r.span(w.StartMs, w.EndMs, ""))
		}
		r.add(t)
		delete(points, e.EffectID) // so that rows that share an id cannot multiply its points
	}
	for _, p := range b.m.Projectiles {
		r := b.rounds[p.Round]
		if r == nil {
			continue
		}
		t := thing{
			span: r.span(p.StartMs, p.EndMs, cmp.Or(p.Ability, plainName(p.Class))),
			Kind: "throw", Owner: b.player(p.PlayerID), At: b.point(p.At),
		}
		if t.At != nil {
			t.Path = t.flight(*t.At, b.formsOf(r, points[p.EffectID])["path"][whole])
		}
		r.add(t)
		delete(points, p.EffectID)
	}
}

// form is an effect's points of one kind, by their part.
type form map[int][]sample

// whole is the part of a point that belongs to none.
const whole = -1

func (f form) parts() [][]sample {
	var parts [][]sample
	for _, part := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, f[part])
	}
	return parts
}

// formsOf sorts an effect's points by their kind.
func (b *builder) formsOf(r *round, points []*match.EffectPoint) map[string]form {
	forms := map[string]form{}
	for _, p := range points {
		at, ok := b.place(p.At)
		if !ok {
			continue
		}
		if forms[p.Kind] == nil {
			forms[p.Kind] = form{}
		}
		part := whole
		if p.Part != nil {
			part = *p.Part
		}
		forms[p.Kind][part] = append(forms[p.Kind][part], sample{t: p.TimeMs - r.start, at: at, heading: math.NaN()})
	}
	return forms
}

// shape gives an effect its lines, patches and paths. What it is drawn as follows from those.
func (t *thing) shape(forms map[string]form) {
	t.addLines(forms["wall"], false)
	t.addLines(forms["wire"], true)
	for _, corners := range forms["outline"].parts() {
		t.Patches = append(t.Patches, patch{corners[0].t, t.Until, pointsOf(corners)})
	}
	t.addCells(slices.Concat(forms["cell"].parts()...))
	for _, part := range slices.Sorted(maps.Keys(forms["trajectory"])) {
		t.addFront(forms["trajectory"][part], forms["path"][part])
	}
	if forms["trajectory"][whole] == nil {
		var path []sample
		for _, s := range forms["path"][whole] {
			path = appendSample(path, s)
		}
		t.follow(path)
	}

	switch {
	case t.Fronts != nil || forms["wall"] != nil && t.Lines != nil:
		t.Kind = "wall"
	case t.Lines != nil:
		t.Kind = "wire"
	case t.Kind == "recon" && t.Path != nil:
		t.Kind = "pawn"
	case slices.Contains([]string{"wall", "recon", "trap", "orb", "other"}, t.Kind):
		t.Kind = "gadget"
		if t.Patches != nil {
			t.Kind = "zone"
		}
	}
}

// addLines adds a line for each part. Parts with one point are the middles of blocks in a row, and make one line.
func (t *thing) addLines(f form, wire bool) {
	parts := f.parts()
	if blocks := slices.Concat(parts...); len(blocks) == len(parts) && len(blocks) > 1 {
		n := len(blocks)
		first, last := between(blocks[0].at, blocks[1].at, -0.5), between(blocks[n-1].at, blocks[n-2].at, -0.5)
		blocks[0].at, blocks[n-1].at = first, last
		parts = [][]sample{blocks}
	}
	for _, part := range parts {
		l := line{Wire: wire, Points: pointsOf(part)}
		for _, s := range part {
			l.T = append(l.T, s.t)
		}
		if len(part) > 1 {
			t.Lines = append(t.Lines, l)
		}
	}
}

// addCells adds Siege's cells, of which each time's list replaces the one before.
func (t *thing) addCells(cells []sample) {
	slices.SortStableFunc(cells, func(a, b sample) int { return cmp.Compare(b.t, a.t) })
	until := t.Until
	for i, c := range cells {
		if i > 0 && c.t < cells[i-1].t {
			until = cells[i-1].t
		}
		t.Patches = append(t.Patches, patch{c.t, until, []point{c.at}})
	}
}

// addFront adds a piece of a moving wall, which faces the far end of its trajectory.
func (t *thing) addFront(trajectory, path []sample) {
	from, to := trajectory[0].at, trajectory[len(trajectory)-1].at
	front := t.flight(from, path)
	front.Heading = make([]int64, len(front.T))
	front.Heading[0] = int64(math.Round(math.Atan2(to[1]-from[1], to[0]-from[0]) * 180 / math.Pi))
	t.Fronts = append(t.Fronts, front)
}

// flight returns the path of something that keeps moving, however seldom the replay says where it is.
func (t *thing) flight(start point, later []sample) *run {
	path := []sample{{t: t.From, at: start, heading: math.NaN()}}
	for _, s := range later {
		path = appendSample(path, s)
	}
	return new(newRun(path, t.Until))
}

func pointsOf(samples []sample) []point {
	points := make([]point, len(samples))
	for i, s := range samples {
		points[i] = s.at
	}
	return points
}

// addMarkers adds Siege's pings to the map, and being spotted or tracked to a player's statuses.
func (b *builder) addMarkers() {
	for _, m := range b.m.Markers {
		if r, s := b.seat(m.Round, m.TargetID); s != nil && m.Kind != "ping" {
			status := map[string]string{"spot": "spotted", "tracker": "tracked"}[m.Kind]
			s.Statuses = append(s.Statuses, r.span(m.TimeMs, cmp.Or(m.EndMs, new(m.TimeMs+burstMs)), status))
		} else if r := b.rounds[m.Round]; r != nil && m.Kind == "ping" {
			r.add(thing{
				span: r.span(m.TimeMs, new(m.TimeMs+pingMs), joined("Ping", m.Label)),
				Kind: "ping", Owner: b.player(m.PlayerID), At: b.point(m.At),
			})
		}
	}
}

// addBreaches marks opened reinforcements, and blasts that hit the building, for the rest of their round.
func (b *builder) addBreaches() {
	for _, e := range b.m.Breaches {
		r := b.rounds[e.Round]
		opened, blasted := e.Kind == "holed" && e.Object == "reinforcement", e.Kind == "blast" && e.Object == "map_part"
		if r == nil || !opened && !blasted {
			continue
		}
		t := thing{
			span: r.span(e.TimeMs, nil, joined("Blast", e.Cause)),
			Kind: "blast", Owner: b.player(e.PlayerID), At: b.point(e.At),
		}
		if opened {
			t.Kind, t.Name = "breach", joined("Breach", e.Cause)
			r.Casts = append(r.Casts, cast{T: t.From, Player: t.Owner, Name: t.Name, Major: true, At: t.At})
		}
		r.add(t)
	}
}

func joined(name, detail string) string {
	if detail == "" {
		return name
	}
	return name + ": " + detail
}
