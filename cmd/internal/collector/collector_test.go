package collector

import "testing"

func TestTheHeapGrowsToItsFloorAndALargeOneByLess(t *testing.T) {
	for _, c := range []struct {
		growth  Growth
		liveMiB int64
		cores   int
		want    int
	}{
		{Growth{32, 10}, 0, 2, 800}, // makes Go's floor of 4 MiB one of 32
		{Growth{32, 10}, 16, 2, 100},
		{Growth{32, 10}, 31, 2, 10},
		{Growth{32, 10}, 1024, 2, 10},
		{Growth{16, 300}, 16, 2, 300},
		{Growth{16, 300}, 96, 2, 50},
		{Growth{16, 300}, 128, 16, 300},
		{Growth{16, 300}, 1024, 2, leastPercent},
	} {
		if got := c.growth.percent(c.liveMiB<<20, c.cores); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
