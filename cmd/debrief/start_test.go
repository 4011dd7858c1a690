package main

import (
	"regexp"
	"strconv"
	"testing"
)

// A table that not every command needs belongs in a sync.OnceValue. Bytes stand in for time here.
func TestPackagesBuildLittleAtTheStart(t *testing.T) {
	const mostEach, mostAll = 48 << 10, 96 << 10
	c := program(t, "--help")
	c.Env = append(c.Env, "GODEBUG=inittrace=1")
	out, err := c.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	all := 0
	// Only our own packages count, since this test's program links libraries that debrief does not.
	line := regexp.MustCompile(`(?m)^init (github.com/debrief-go/\S+) .* (\d+) bytes`)
	for _, m := range line.FindAllStringSubmatch(string(out), -1) {
		size, _ := strconv.Atoi(m[2])
		all += size
		if size > mostEach {
			t.Errorf("%s allocates %d bytes before main, over %d", m[1], size, mostEach)
		}
	}
	if all == 0 || all > mostAll {
		t.Errorf("our packages allocate %d bytes before main, not from 1 to %d", all, mostAll)
	}
}
