package pass

import (
	"fmt"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
)

// CheckRate refuses what is no [report.Request.Rate].
func CheckRate(hz float64) error {
	if hz >= 0 && hz <= report.HighestRate {
		return nil
	}
	return fmt.Errorf("a rate of %g is not between 0 and %d samples a second", hz, report.HighestRate)
}

// Thinning says what [report.Request.Rate] did to the samples of positions.
type Thinning struct {
	RateHz  float64 `json:"rate_hz"`
	Kept    int64   `json:"samples_kept"`
	Dropped int64   `json:"samples_dropped"`
}

// Thinning returns the counts for the manifest, which grow with each call of
// [Pass.AddTracks], or nil if the request has no rate.
func (p *Pass) Thinning() *Thinning {
	if p.request.Rate == 0 {
		return nil
	}
	return &p.thinning
}

// thinned returns tracks at the request's rate, and leaves the game's own as they are.
func (p *Pass) thinned(tracks []match.Track) []match.Track {
	if p.request.Rate == 0 {
		return tracks
	}
	fewer := make([]match.Track, len(tracks))
	for i, t := range tracks {
		fewer[i] = t
		fewer[i].Samples = thin(t.Samples, p.request.Rate)
		p.thinning.Kept += int64(len(fewer[i].Samples))
		p.thinning.Dropped += int64(len(t.Samples) - len(fewer[i].Samples))
	}
	return fewer
}

// thin keeps the first sample, both ends of each jump, and the last sample of each
// period. Periods count from time 0, so they are the same for all players. The last
// is the one to keep because it is where a player stands if no more samples come.
func thin(samples []match.Sample, hz float64) []match.Sample {
	period := func(s *match.Sample) int64 { return int64(float64(s.TimeMs) * hz / 1000) }
	var kept []match.Sample
	arrived := true // at the start, or by a jump
	for i := range samples {
		s, last := &samples[i], i == len(samples)-1
		leaves := last || s.JumpsTo(&samples[i+1])
		if arrived || leaves || period(s) != period(&samples[i+1]) {
			kept = append(kept, *s)
		}
		arrived = leaves
	}
	return kept
}
