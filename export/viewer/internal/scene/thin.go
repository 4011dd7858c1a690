package scene

import (
	"math"
	"slices"
)

const (
	slackMetres  = 0.05 // how far thinning may move a position
	slackDegrees = 1.5  // and turn a view
	thinWindow   = 256  // samples; bounds the cost of the search
)

// thinner leaves out the samples that interpolation restores to within the slack,
// and unwraps headings so that interpolation turns the short way. The end of a
// pause is kept, as it can be where a dead player is revived.
type thinner struct {
	kept   []sample
	window []sample // the last that was kept, and those since
}

func thin(samples []sample) []sample {
	var t thinner
	for _, s := range samples {
		t.add(s)
	}
	return t.finish()
}

// last returns the sample that was added last.
func (t *thinner) last() *sample { return &t.window[len(t.window)-1] }

// add takes the next sample, which must be later than the last.
func (t *thinner) add(s sample) {
	if len(t.window) == 0 {
		t.kept, t.window = append(t.kept, s), append(t.window, s)
		return
	}
	last := t.last()
	s.heading = last.heading + wrapped(s.heading-last.heading)
	if s.t-last.t > longestGap {
		held := *last
		held.t, held.held = s.t-1, true
		t.push(held)
	}
	t.push(s)
}

func (t *thinner) push(s sample) {
	paused := s.t-t.last().t >= longestGap
	t.window = append(t.window, s)
	if len(t.window) > thinWindow || s.stance != t.window[0].stance || paused {
		t.kept, t.window = appendNeeded(t.kept, t.window), append(t.window[:0], s)
	}
}

// finish returns the samples that are kept, and starts afresh.
func (t *thinner) finish() []sample {
	if len(t.window) > 1 {
		t.kept = appendNeeded(t.kept, t.window)
	}
	kept := slices.Clone(t.kept)
	t.kept, t.window = t.kept[:0], t.window[:0]
	return kept
}

// appendNeeded appends the last of some samples, after those between the ends that are needed.
func appendNeeded(kept, samples []sample) []sample {
	a, b := &samples[0], &samples[len(samples)-1]
	perMs := 1 / float64(b.t-a.t)
	vx, vy, vz := (b.at[0]-a.at[0])*perMs, (b.at[1]-a.at[1])*perMs, (b.at[2]-a.at[2])*perMs
	spin := (b.heading - a.heading) * perMs
	worst, largest := 0, 1.0 // the square of a miss, in slacks
	for i := 1; i < len(samples)-1; i++ {
		s := &samples[i]
		ms := float64(s.t - a.t)
		x, y, z := a.at[0]+vx*ms-s.at[0], a.at[1]+vy*ms-s.at[1], a.at[2]+vz*ms-s.at[2]
		turn := a.heading + spin*ms - s.heading
		if miss := (x*x + y*y + z*z) * (1 / (slackMetres * slackMetres)); miss > largest {
			worst, largest = i, miss
		}
		if miss := turn * turn * (1 / (slackDegrees * slackDegrees)); miss > largest {
			worst, largest = i, miss
		}
	}
	if worst == 0 {
		return append(kept, *b)
	}
	return appendNeeded(appendNeeded(kept, samples[:worst+1]), samples[worst:])
}

// wrapped returns the same angle from -180 to 180 degrees. It is many times as fast as math.Remainder.
func wrapped(degrees float64) float64 { return degrees - 360*math.RoundToEven(degrees/360) }
