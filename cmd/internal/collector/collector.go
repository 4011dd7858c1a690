// Package collector sets how often the programs collect garbage.
package collector

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

// Growth says how far the heap may grow before the next collection.
type Growth struct {
	// FloorMiB is how large the heap may always get. Below what a command needs anyway,
	// collecting would free next to nothing.
	FloorMiB int
	// Percent is of what the last collection left.
	Percent int
}

// DefaultGrowth is Go's own, from a size that a short replay does not reach.
var DefaultGrowth = Growth{FloorMiB: 16, Percent: 100}

const (
	goFloorMiB = 4 // Go's own, at 100%; it scales with the percentage
	// A large heap grows by no more than roomPerCore, unless that is under leastPercent.
	roomPerCore  = 24 << 20
	leastPercent = 20
)

var (
	wanted atomic.Pointer[Growth]
	start  sync.Once
)

// Tune sets the growth, unless the user has set GOGC.
func Tune(g Growth) {
	if os.Getenv("GOGC") != "" {
		return
	}
	wanted.Store(&g)
	adjust()
	start.Do(adjustAfterEachCollection)
}

func adjustAfterEachCollection() {
	runtime.AddCleanup(new([64]byte), func(struct{}) {
		adjust()
		adjustAfterEachCollection()
	}, struct{}{})
}

func adjust() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(wanted.Load().percent(int64(live[0].Value.Uint64()), runtime.GOMAXPROCS(0)))
}

// percent returns the value of GOGC for a heap with so many live bytes.
func (g *Growth) percent(live int64, cores int) int {
	live = max(live, 1<<20)
	withinRoom := int(100 * roomPerCore * int64(cores) / live)
	toFloor := min(int(100*(int64(g.FloorMiB)<<20-live)/live), 100*g.FloorMiB/goFloorMiB)
	return max(toFloor, min(g.Percent, max(withinRoom, leastPercent)))
}
