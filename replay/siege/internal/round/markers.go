package round

import (
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/marker"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// MarkerKind is what a marker is.
type MarkerKind string

// The kinds of marker.
const (
	Ping    MarkerKind = "ping"
	Spot    MarkerKind = "spot"
	Tracker MarkerKind = "tracker"
)

// Marker is a ping, or a stretch in which one side is shown where a player is.
type Marker struct {
	Moment
	End      *Moment // a spot's last sign, or a tracker's removal
	Kind     MarkerKind
	Side     match.Side // that sees it
	Player   int        // who made it
	Inferred bool       // Player is
	Target   int
	Label    string        // what is pinged, or the operator who tracks
	Position entity.Vector // at first
}

// markers is the state of the marker channel.
type markers struct {
	events marker.Events
	signs  []sign
}

// sign is a marker as it is written, often again and again.
type sign struct {
	Moment
	marker.Marker
}

func (d *decoder) readMarkers(payload []byte) error {
	const signRows = 4
	m := &d.small.markers
	err := m.events.Decode(payload)
	for _, written := range m.events.Markers {
		m.signs = append(m.signs, sign{d.at, written})
		d.Counts.Markers++
		d.rows += signRows
	}
	return err
}

// ownerOf returns the player who has a body.
func (d *decoder) ownerOf(body uint64) int {
	if t := d.scene.things[body]; t != nil && t.body != nil {
		return t.owner
	}
	return Nobody
}

func (d *decoder) joinMarkers() {
	const spotGap = 2.5                     // seconds between the signs of one scan, at most
	spots := map[uint64]int{}               // by body, an index into Markers
	trackers := map[uint64]map[uint32]int{} // by body and source, those not yet removed
	watching := d.deviceViews()
	for _, s := range d.small.markers.signs {
		m := Marker{Moment: s.Moment, Side: allied(s.Alliance), Target: d.ownerOf(s.Subject), Position: s.Position}
		switch {
		case s.Class == marker.Tracker:
			d.track(s, m, trackers)
		case s.Removed:
		case s.Class == marker.Ping:
			m.Kind, m.Player, m.Target = Ping, d.withID(s.Subject), Nobody
			m.Label = names.OrID(names.PingLabel(s.Label), s.Label)
			if m.Label != "(repeat)" {
				d.Markers = append(d.Markers, m)
			}
		case s.Class == marker.Spot:
			if i, ok := spots[s.Subject]; ok && s.Time-d.Markers[i].End.Time <= spotGap {
				*d.Markers[i].End = s.Moment
				continue
			}
			m.Kind, m.End = Spot, new(s.Moment)
			m.Player = d.only(func(player int) bool {
				v := latest(watching[player], s.Time)
				return d.Side(player) == m.Side && v != nil && (v.End == nil || v.End.Time >= s.Time)
			})
			m.Inferred = m.Player != Nobody
			spots[s.Subject], d.Markers = len(d.Markers), append(d.Markers, m)
		}
	}
}

// track starts, continues or ends the trackers on a body.
func (d *decoder) track(s sign, m Marker, trackers map[uint64]map[uint32]int) {
	operator, kind := names.TrackerSource(s.Source)
	open := trackers[s.Subject]
	i, tracked := open[s.Source]
	switch {
	case s.Removed && tracked:
		d.Markers[i].End = new(s.Moment)
		delete(open, s.Source)
	case s.Removed && kind == "": // "no source", as at a death; its number grows as seasons add abilities
		for _, i := range open {
			d.Markers[i].End = new(s.Moment)
		}
		delete(trackers, s.Subject)
	case !s.Removed && !tracked:
		if open == nil {
			open = map[uint32]int{}
			trackers[s.Subject] = open
		}
		if kind != "pulse" {
			open[s.Source] = len(d.Markers)
		}
		m.Kind, m.Label = Tracker, names.OrID(operator, uint64(s.Source))
		m.Player = d.only(func(player int) bool {
			return operator != "" && names.Operator(d.Players[player].Operator) == operator
		})
		m.Inferred = m.Player != Nobody
		d.Markers = append(d.Markers, m)
	}
}

// deviceViews returns each player's views through drones and cameras.
func (d *decoder) deviceViews() [][]View {
	views := make([][]View, len(d.Players))
	for _, v := range d.Views {
		if v.Kind == Drone || v.Kind == Camera {
			views[v.Player] = append(views[v.Player], v)
		}
	}
	return views
}
