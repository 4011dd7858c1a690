package match

import (
	"math"
	"sort"
)

// Stance is a player's posture.
type Stance uint8

// The stances.
const (
	UnknownStance Stance = iota
	Standing
	Crouching
	Prone
)

// String returns the stance as tables spell it, or "" if it is unknown.
func (s Stance) String() string {
	if s > Prone {
		return ""
	}
	return [...]string{"", "standing", "crouching", "prone"}[s]
}

// Track is where one player went in one round while alive. Tracks are in order
// of round and player, and each of their samples is a row of positions.
type Track struct {
	Round    int
	PlayerID string
	Samples  []Sample
	Places   []PlaceChange // in order of time
}

// Sample is a player's position and view at one time.
type Sample struct {
	TimeMs     uint32
	X, Y, Z    float32
	Yaw, Pitch float32 // NaN if unknown
	Stance     Stance
}

// JumpsTo reports whether no player can have run from s to the next sample: it is a teleport.
func (s *Sample) JumpsTo(next *Sample) bool {
	const (
		stride     = 1   // metres that a player may always cover
		fastest    = 25  // m/s, a dash
		longestGap = 500 // ms between the samples of a player who is moving
	)
	reach := float64(stride)
	if gap := int64(next.TimeMs) - int64(s.TimeMs); gap > 0 && gap <= longestGap {
		reach += fastest / 1000.0 * float64(gap)
	}
	x, y, z := float64(next.X-s.X), float64(next.Y-s.Y), float64(next.Z-s.Z)
	return x*x+y*y+z*z > reach*reach
}

// PlaceChange is a player entering a place. It holds until the next change.
type PlaceChange struct {
	TimeMs uint32
	Place  string // the game's own region or room, else the nearest callout; empty if unknown
}

// placeAt returns the place at a time, and the time of the next change.
func (t *Track) placeAt(timeMs uint32) (place string, nextMs int64) {
	next := sort.Search(len(t.Places), func(i int) bool { return t.Places[i].TimeMs > timeMs })
	nextMs = math.MaxInt64
	if next < len(t.Places) {
		nextMs = int64(t.Places[next].TimeMs)
	}
	if next > 0 {
		place = t.Places[next-1].Place
	}
	return place, nextMs
}
