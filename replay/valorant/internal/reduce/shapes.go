package reduce

import (
	"slices"
	"strings"

	"github.com/debrief-go/debrief/decode"
	"github.com/debrief-go/debrief/movement"
	"github.com/debrief-go/debrief/replay/match"
)

var (
	splinePosition = scalar("SplineMovementComponent", "ServerPosition", asFloat) // an index into Trajectory
	cellOutline    = has("ConvexHullPoints", is("ConvexHullPoints", asVector))
)

var shapeTopic = topic{
	routes: []*route{
		on("", (*Reducer).addActorMove, has("ReplicatedMovement")).decoded(), // its type depends on the actor's class
		on("", (*Reducer).addLanding, has("MulticastTriggerExplodeIndicator", is("IndicatorLocation", asVector))),
		line(wallPoint, "MulticastAddSmokeScreenPoint|MulticastAddAnchor|MulticastAddTunnelPoint", "Translation"),
		line(wirePoint, "MulticastInitializeTrapAnchors", "WallStartPoint", "WallEndPoint"),
		line(wallPoint, "MulticastInitializeWall", "WallStartLocation", "WallEndLocation"),
		line(wallPoint, "MulticastInitialize", "RootLocation", "Destination"), // an arm of Deadlock's mesh
		on("SplineMovementComponent", (*Reducer).addTrajectory, has("Trajectory", is("Trajectory", asVector))),
		splinePosition,
		on("GroundVolumeComponent", (*Reducer).addCells, has("FragmentInfo")).decoded(),
	},
}

// The kinds of effect_points.
const (
	pathPoint       = "path"
	wallPoint       = "wall"
	wirePoint       = "wire"
	outlinePoint    = "outline"
	trajectoryPoint = "trajectory"
)

// form is an effect's shape and the way that it went.
type form struct {
	shape      []match.EffectPoint // without rounds or ids
	stops      []stop
	walks      bool // it has moves as a player has, which are finer than its ReplicatedMovement
	spline     array
	trajectory []*stop      // parallel to spline, with the time at which each point first came
	cells      map[int]bool // by the game's id
}

type stop struct {
	timeMs int64
	at     match.Point
}

// line routes a call whose parameters are points of its actor's shape.
func line(kind, function string, parameters ...string) *route {
	f := has(function)
	for _, name := range parameters {
		f.members = append(f.members, is(name, asVector))
	}
	return on("", func(r *Reducer, rec routed) {
		for _, name := range parameters {
			r.addShapePoint(r.effectOf(rec.Actor), kind, rec.param(name).point(), nil)
		}
	}, f)
}

func (r *Reducer) addShapePoint(e *effect, kind string, at *match.Point, part *int) {
	if e != nil && at != nil && r.keep(2) {
		now := match.Moment{TimeMs: r.now}
		e.shape = append(e.shape, match.EffectPoint{Moment: now, Kind: kind, At: *at, Part: part})
	}
}

func (r *Reducer) addStopOnPath(e *effect, at match.Point) {
	if r.keep(1) {
		e.stops = append(e.stops, stop{r.now, at})
	}
}

func (r *Reducer) addActorMove(rec routed) {
	a := r.actors[rec.Actor]
	if a == nil || len(rec.Rows) == 0 {
		return
	}
	// The scale depends on the actor's class, which the decoder knows.
	v := &rec.Rows[len(rec.Rows)-1].Value
	at, ok := metres(v.Movement().Location)
	if v.Kind() != decode.KindMovement || !ok {
		return
	}
	a.last = at
	if a.firstMs == never {
		a.first, a.firstMs = at, r.now
	}
	if a.effect != nil && !a.effect.walks {
		r.addStopOnPath(a.effect, at)
	}
}

// addPawnMove takes a move of a drone, a bot or the like, unless it stands still.
func (r *Reducer) addPawnMove(e *effect, m *movement.Move) {
	at, _ := metres(decode.Vector{X: float64(m.X), Y: float64(m.Y), Z: float64(m.Z)})
	e.walks = true
	if last := e.placeAt(r.now); e.closeMs == never && (last == nil || *last != at) {
		r.addStopOnPath(e, at)
	}
}

// addLanding takes where a grenade goes off, which its last movement is short of.
func (r *Reducer) addLanding(rec routed) {
	if e, at := r.effectOf(rec.Actor), rec.param("IndicatorLocation").point(); e != nil && at != nil {
		r.addStopOnPath(e, *at)
	}
}

func (r *Reducer) addTrajectory(rec routed) {
	e := r.effectOf(rec.Actor)
	if e == nil {
		return
	}
	for _, i := range r.update(&e.spline, rec) {
		at := e.spline[i].get("Trajectory").point()
		if grow := i + 1 - len(e.trajectory); grow > 0 {
			e.trajectory = append(e.trajectory, make([]*stop, grow)...)
		}
		switch known := e.trajectory[i]; {
		case at == nil:
		case known == nil:
			e.trajectory[i] = &stop{r.now, *at}
		default:
			known.at = *at
		}
	}
}

// addCells takes the outline of each new cell of a ground volume, which is a fast array.
func (r *Reducer) addCells(rec routed) {
	e := r.effectOf(rec.Actor)
	if e == nil {
		return
	}
	for i := range rec.Rows {
		row := &rec.Rows[i]
		isOutline := row.Kind == decode.RowLeaf && row.Name.Member == cellOutline.names[0] && len(row.Name.Index) > 0
		if !isOutline || e.cells[row.Name.Index[0]] {
			continue
		}
		var corners array
		if len(r.merge(&corners, &cellOutline, row.Bits, rec.Plan.Members(rec.Handle))) == 0 {
			continue
		}
		if e.cells == nil {
			e.cells = map[int]bool{}
		}
		part := len(e.cells)
		e.cells[row.Name.Index[0]] = true
		for _, corner := range corners.sent() {
			r.addShapePoint(e, outlinePoint, corner.get("ConvexHullPoints").point(), new(part))
		}
	}
}

// placeAt returns where an effect was at a time, or nil.
func (e *effect) placeAt(timeMs int64) *match.Point {
	if past := window(e.stops, 0, timeMs, func(s *stop) int64 { return s.timeMs }); len(past) > 0 {
		return &past[len(past)-1].at
	}
	return e.spawn
}

// buildPoints adds the rows of an effect's shape and path, with those of its parts.
// It returns where the effect, or else its middle part, came to rest; nil if neither moved.
func (b *builder) buildPoints(e *effect) (last *match.Point) {
	last = b.buildForm(e, e.id, nil)
	var rests []*match.Point
	parts := 0
	for _, p := range e.parts {
		before := len(b.m.EffectPoints)
		switch class := strings.ToLower(p.class); {
		case strings.Contains(class, "_secondwire") && e.spawn != nil && p.spawn != nil:
			b.addPoint(e.id, wirePoint, stop{p.openMs, *e.spawn}, nil)
			b.addPoint(e.id, wirePoint, stop{p.openMs, *p.spawn}, nil)
		case strings.Contains(class, "_wall_segment") && p.spawn != nil:
			b.addPoint(e.id, wallPoint, stop{p.openMs, *p.spawn}, new(parts))
		case len(p.shape) > 0 || len(p.trajectory) > 0: // unlike a warning or an orb, it is a piece of the whole
			rests = append(rests, b.buildForm(p, e.id, new(parts)))
		}
		if len(b.m.EffectPoints) > before {
			parts++
		}
	}
	if last == nil && len(rests) > 0 {
		return rests[len(rests)/2]
	}
	return last
}

// mostPoints returns how many rows an actor can add.
func (b *builder) mostPoints(e *effect) int {
	const ofAPart = 2 // the ends of a wire
	return ofAPart + len(e.shape) + len(e.trajectory) + max(len(e.stops), len(b.history(splinePosition, e.guid).all()))
}

// buildForm adds the rows of one actor, and returns where it came to rest or nil.
func (b *builder) buildForm(e *effect, id int, part *int) *match.Point {
	for _, p := range e.shape {
		if p.Part == nil {
			p.Part = part
		}
		b.addPoint(id, p.Kind, stop{p.TimeMs, p.At}, p.Part)
	}
	for _, s := range e.trajectory {
		if s != nil {
			b.addPoint(id, trajectoryPoint, *s, part)
		}
	}
	path := e.stops
	if len(e.trajectory) > 0 {
		path = slide(e.trajectory, b.history(splinePosition, e.guid).between(e.openMs-1, e.closeMs))
	}
	for _, s := range path {
		b.addPoint(id, pathPoint, s, part)
	}
	if len(path) == 0 {
		return nil
	}
	return new(path[len(path)-1].at)
}

// slide returns the places of a moving wall, given its fractional indexes into its trajectory.
func slide(trajectory []*stop, positions []change) (path []stop) {
	end := len(trajectory) - 1
	for _, c := range positions {
		index := min(max(c.value, 0), float64(end))
		pair := []*stop{trajectory[int(index)], trajectory[min(int(index)+1, end)]}
		if slices.Contains(pair, nil) {
			continue
		}
		from, to, k := pair[0].at, pair[1].at, index-float64(int(index))
		between := func(a, b float64) float64 { return tidy(a + k*(b-a)) }
		at := match.Point{X: between(from.X, to.X), Y: between(from.Y, to.Y), Z: between(from.Z, to.Z)}
		path = append(path, stop{c.timeMs, at})
	}
	return path
}

func (b *builder) addPoint(id int, kind string, s stop, part *int) {
	row := match.EffectPoint{Moment: b.moment(s.timeMs), EffectID: id, Kind: kind, At: s.at, Part: part}
	b.m.EffectPoints = append(b.m.EffectPoints, row)
}
