package scene

import (
	"math"
	"slices"
	"sort"

	"github.com/debrief-go/debrief/replay/match"
)

// run is a stretch of a track within which the page may interpolate. After its
// last sample the position holds until Until. Each list is of the differences
// between neighbours: milliseconds, centimetres and degrees.
type run struct {
	Until   int64   `json:"until"`
	T       []int64 `json:"t"`
	X       []int64 `json:"x"`
	Y       []int64 `json:"y"`
	Z       []int64 `json:"z"`
	Heading []int64 `json:"heading"` // counts whole turns; empty if unknown
	Stance  []int64 `json:"stance"`
}

type sample struct {
	t       int64
	at      point
	heading float64 // NaN if unknown
	stance  match.Stance
	held    bool // not recorded: it repeats the sample before a pause, and is no sign of life
}

const (
	longestGap = 500 // ms between samples; over a longer one, nothing is assumed to move
	lateSample = 100 // ms after a death in which a sample is of the old life, as moves have their own clock
)

// Tracks holds the thinned tracks of a match.
type Tracks struct {
	tracks []thinTrack
}

// thinTrack is a track in pieces between teleports. Its times are the replay's.
type thinTrack struct {
	round    int
	playerID string
	pieces   [][]sample
}

// Add thins a track, and keeps no reference to it.
func (t *Tracks) Add(game match.Game, track match.Track) {
	a, thinned := axes{game}, thinTrack{round: track.Round, playerID: track.PlayerID}
	var piece thinner
	var last *match.Sample
	for i := range track.Samples {
		p := &track.Samples[i]
		at, ok := a.place(match.Point{X: float64(p.X), Y: float64(p.Y), Z: float64(p.Z) - a.waist()})
		// Times must rise, and of two samples with one time the later counts.
		replaced := i+1 < len(track.Samples) && track.Samples[i+1].TimeMs == p.TimeMs
		if !ok || replaced || last != nil && p.TimeMs <= last.TimeMs {
			continue
		}
		s := sample{t: int64(p.TimeMs), at: at, heading: a.heading(float64(p.Yaw)), stance: p.Stance}
		if last != nil && (last.JumpsTo(p) || math.IsNaN(piece.last().heading) != math.IsNaN(s.heading)) {
			thinned.pieces = append(thinned.pieces, piece.finish())
		}
		piece.add(s)
		last = p
	}
	if last != nil {
		thinned.pieces = append(thinned.pieces, piece.finish())
	}
	t.tracks = append(t.tracks, thinned)
}

// addTracks adds the match's own tracks, and those that were thinned beforehand.
func (b *builder) addTracks(thinned Tracks) {
	thinned.tracks = slices.Clip(thinned.tracks)
	for _, track := range b.m.Tracks {
		thinned.Add(b.m.Game, track)
	}
	for _, track := range thinned.tracks {
		r, s := b.seat(track.round, track.playerID)
		if s == nil {
			continue
		}
		var exits []int64
		for _, k := range r.Kills {
			if k.Victim == s.Player {
				exits = append(exits, r.start+k.T)
			}
		}
		if s.Left != nil {
			exits = append(exits, r.start+*s.Left)
		}
		slices.Sort(exits)
		for i, piece := range track.pieces {
			end := r.start + r.Length + 1
			if i+1 < len(track.pieces) {
				end = track.pieces[i+1][0].t
			}
			s.addRuns(piece, exits, r.start, end)
		}
	}
}

// appendSample keeps times rising: of two samples with one time, the later counts.
func appendSample(samples []sample, s sample) []sample {
	n := len(samples)
	if n == 0 || s.t > samples[n-1].t {
		return append(samples, s)
	}
	if s.t == samples[n-1].t {
		samples[n-1] = s
	}
	return samples
}

// addRuns cuts a piece of a track at each exit, which is a time at which the player dies or leaves.
// The times, like those of the seat's pieces, are the replay's. The runs count from start.
func (s *seat) addRuns(samples []sample, exits []int64, start, end int64) {
	for len(samples) > 0 {
		next, _ := slices.BinarySearch(exits, samples[0].t)
		if samples[0].held || next > 0 && samples[0].t-exits[next-1] <= lateSample {
			samples = samples[1:]
			continue
		}
		until, n := end, len(samples)
		if next < len(exits) {
			until = min(end, exits[next])
			n = sort.Search(n, func(i int) bool { return samples[i].t > exits[next] })
		}
		piece := samples[:n:n]
		if n < len(samples) && piece[n-1].t < until {
			piece = append(piece, interpolated(piece[n-1], samples[n], until))
		}
		r := newRun(piece, until-start)
		r.T[0] -= start
		s.pieces, s.Runs = append(s.pieces, piece), append(s.Runs, r)
		samples = samples[n:]
	}
}

// interpolated returns the sample at a time between two others.
func interpolated(a, b sample, t int64) sample {
	share := float64(t-a.t) / float64(b.t-a.t)
	heading := a.heading + (b.heading-a.heading)*share
	return sample{t: t, at: between(a.at, b.at, share), heading: heading, stance: a.stance}
}

func distance(a, b point) float64 {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return math.Sqrt(x*x + y*y + z*z)
}

func between(a, b point, share float64) point {
	return point{a[0] + (b[0]-a[0])*share, a[1] + (b[1]-a[1])*share, a[2] + (b[2]-a[2])*share}
}

func newRun(samples []sample, until int64) run {
	differences := func(value func(sample) float64) []int64 {
		list, last := make([]int64, len(samples)), int64(0)
		for i, s := range samples {
			v := int64(math.Round(value(s)))
			list[i], last = v-last, v
		}
		return list
	}
	r := run{
		Until:  until,
		T:      differences(func(s sample) float64 { return float64(s.t) }),
		X:      differences(func(s sample) float64 { return s.at[0] * 100 }),
		Y:      differences(func(s sample) float64 { return s.at[1] * 100 }),
		Z:      differences(func(s sample) float64 { return s.at[2] * 100 }),
		Stance: differences(func(s sample) float64 { return float64(s.stance) }),
	}
	if !math.IsNaN(samples[0].heading) {
		r.Heading = differences(func(s sample) float64 { return s.heading })
	}
	return r
}
