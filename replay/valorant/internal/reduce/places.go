package reduce

import (
	"sort"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/maps"
)

// The game divides a map into regions, and says which one a pawn is in. It does
// not say what the region is called.
var currentRegion = new(route)

var placeTopic = topic{
	routes: []*route{on("CalloutRegionTrackingComponent", (*Reducer).addRegion, is("CurrentRegion", asRef))},
	start: func(r *Reducer) {
		r.regionBy = map[uint32]*region{}
		r.level, _ = maps.Lookup(r.options.Header.MapID)
		r.regionNames = knownRegions(r.options.Header.MapID)
	},
}

type placeState struct {
	level       maps.Map
	regionNames map[string]string // by the object's name
	regionBy    map[uint32]*region
	visited     []*region // in this round
}

// region gathers where players are inside one. If the table lacks it, it is named
// after the callout nearest to the middle of that. A round's tracks leave before the
// next is read, so each round has the middle as of its end.
type region struct {
	sumX, sumY, moves float64
	isVisited         bool
	names             []regionName
}

type regionName struct {
	untilMs int64
	name    string
}

func (r *Reducer) addRegion(rec routed) {
	v := rec.value()
	r.addScalar(currentRegion, rec.Actor, 0, v)
	guid := v.guid()
	if guid != 0 && r.regionBy[guid] == nil && r.keep(2) {
		r.regionBy[guid] = new(region)
	}
	if b := r.body(rec.Actor); b != nil {
		b.region = r.regionBy[guid]
	}
}

func (r *Reducer) visit(g *region, s *match.Sample) {
	if !g.isVisited {
		g.isVisited, r.visited = true, append(r.visited, g)
	}
	g.sumX += float64(s.X)
	g.sumY += float64(s.Y)
	g.moves++
}

// settleRegions names each region that has been visited since the last time.
func (r *Reducer) settleRegions() {
	for _, g := range r.visited {
		g.isVisited = false
		g.names = append(g.names, regionName{r.cut.timeMs, r.level.Nearest(g.sumX/g.moves, g.sumY/g.moves)})
	}
	r.visited = r.visited[:0]
}

// regionName returns what a region is called at a time, or "".
func (b *builder) regionName(guid uint32, timeMs int64) string {
	if name := b.regionNames[className(b.objects[guid].path)]; name != "" {
		return name
	}
	g := b.regionBy[guid]
	if g == nil || len(g.names) == 0 {
		return ""
	}
	i := sort.Search(len(g.names)-1, func(i int) bool { return g.names[i].untilMs > timeMs })
	return g.names[i].name
}

// regionOf names the region that a player is in at a time, and returns a later
// time until which that holds. The name is empty in a gap between regions.
func (b *builder) regionOf(p *player, timeMs int64) (name string, untilMs int64) {
	regions := b.history(currentRegion, p.pawns.guid(timeMs))
	return b.regionName(uint32(regions.at(timeMs)), timeMs), min(regions.next(timeMs), p.pawns.next(timeMs))
}

// placeOf names the place of a player who is at a position at a time.
func (b *builder) placeOf(p *player, at *match.Point, timeMs int64) string {
	if p != nil && at != nil {
		if name, _ := b.regionOf(p, timeMs); name != "" {
			return name
		}
	}
	return b.place(at)
}

// place returns the callout nearest to a position.
func (b *builder) place(at *match.Point) string {
	if at == nil {
		return ""
	}
	return b.level.Nearest(at.X, at.Y)
}

// placesOf returns the places that a player passes in the samples of one round.
func (b *builder) placesOf(p *player, samples []match.Sample) (places []match.PlaceChange) {
	region, untilMs, last := "", int64(0), ""
	for i := range samples {
		s := &samples[i]
		if int64(s.TimeMs) >= untilMs {
			region, untilMs = b.regionOf(p, int64(s.TimeMs))
		}
		place := region
		if place == "" {
			place = b.level.Nearest(float64(s.X), float64(s.Y))
		}
		if place != last {
			places, last = append(places, match.PlaceChange{TimeMs: s.TimeMs, Place: place}), place
		}
	}
	return places
}
