package scene

import (
	"encoding/json"
	"errors"
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// storedTrack is a thinned track as a library keeps it. Libraries outlive the
// program, so keys may be added here but not changed.
type storedTrack struct {
	Round    int           `json:"round"`
	PlayerID string        `json:"player_id"`
	Pieces   []storedPiece `json:"pieces"`
}

// storedPiece has lists of the differences between neighbouring samples.
type storedPiece struct {
	T       []int64 `json:"t"` // milliseconds
	X       []int64 `json:"x"` // centimetres
	Y       []int64 `json:"y"`
	Z       []int64 `json:"z"`
	Heading []int64 `json:"heading"` // hundredths of a degree; empty if unknown
	Stance  []int64 `json:"stance"`
	Held    []int   `json:"held"` // which samples are, in rising order
}

// MarshalJSON returns the tracks as a library keeps them.
func (t Tracks) MarshalJSON() ([]byte, error) {
	stored := make([]storedTrack, len(t.tracks))
	for i, track := range t.tracks {
		stored[i] = storedTrack{Round: track.round, PlayerID: track.playerID}
		for _, piece := range track.pieces {
			stored[i].Pieces = append(stored[i].Pieces, storePiece(piece))
		}
	}
	return json.Marshal(stored)
}

func storePiece(samples []sample) storedPiece {
	var held []int
	finer := slices.Clone(samples)
	for i := range finer {
		finer[i].heading *= 100
		if finer[i].held {
			held = append(held, i)
		}
	}
	r := newRun(finer, 0)
	return storedPiece{r.T, r.X, r.Y, r.Z, r.Heading, r.Stance, held}
}

// UnmarshalJSON reads what [Tracks.MarshalJSON] wrote.
func (t *Tracks) UnmarshalJSON(text []byte) error {
	var stored []storedTrack
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	*t = Tracks{}
	for _, from := range stored {
		track := thinTrack{round: from.Round, playerID: from.PlayerID}
		for _, piece := range from.Pieces {
			samples, err := piece.samples()
			if err != nil {
				return err
			}
			track.pieces = append(track.pieces, samples)
		}
		t.tracks = append(t.tracks, track)
	}
	return nil
}

func (p storedPiece) samples() ([]sample, error) {
	n := len(p.T)
	uneven := slices.ContainsFunc([][]int64{p.X, p.Y, p.Z, p.Stance}, func(list []int64) bool { return len(list) != n })
	if n == 0 || uneven || len(p.Heading) != n && len(p.Heading) != 0 {
		return nil, errors.New("a track's lists are empty or differ in length")
	}
	samples := make([]sample, n)
	var t, x, y, z, heading, stance int64
	for i := range samples {
		t, x, y, z, stance = t+p.T[i], x+p.X[i], y+p.Y[i], z+p.Z[i], stance+p.Stance[i]
		s := sample{t: t, heading: math.NaN(), stance: match.Stance(stance)}
		s.at = point{float64(x) / 100, float64(y) / 100, float64(z) / 100}
		_, s.held = slices.BinarySearch(p.Held, i)
		if len(p.Heading) > 0 {
			heading += p.Heading[i]
			s.heading = float64(heading) / 100
		}
		if t < 0 || t > math.MaxUint32 || i > 0 && p.T[i] <= 0 {
			return nil, errors.New("a track's times do not rise")
		}
		if max(math.Abs(s.at[0]), math.Abs(s.at[1]), math.Abs(s.at[2])) > farthest {
			return nil, errors.New("a track leaves the world")
		}
		samples[i] = s
	}
	return samples, nil
}
