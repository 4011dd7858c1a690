package reduce

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestByTimeIsAStableSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for n := range 60 {
		rows := make([]change, n)
		for i := range rows {
			rows[i] = change{rng.Int64N(8), float64(i)}
		}
		want := slices.Clone(rows)
		slices.SortStableFunc(want, func(a, b change) int { return cmp.Compare(a.timeMs, b.timeMs) })
		byTime(rows, func(c *change) int64 { return c.timeMs })
		if !slices.Equal(rows, want) {
			t.Fatalf("got %v, want %v", rows, want)
		}
	}
}
