package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A table that not every command needs belongs in a sync.OnceValue. Bytes stand in for time here.
func TestPackagesBuildLittleAtTheStart(t *testing.T) {
	const (
		mostEach = 48 << 10
		mostAll  = 320 << 10
		forced   = "github.com/xuri/excelize/v2" // compiles its regular expressions
	)
	c := program(t, "--help")
	c.Env = append(c.Env, "GODEBUG=inittrace=1")
	out, err := c.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	all, ours := 0, 0
	for _, m := range regexp.MustCompile(`(?m)^init (\S+) .* (\d+) bytes`).FindAllStringSubmatch(string(out), -1) {
		size, _ := strconv.Atoi(m[2])
		if m[1] == forced {
			continue
		}
		all += size
		if strings.HasPrefix(m[1], "github.com/debrief-go/") {
			ours++
			if size > mostEach {
				t.Errorf("%s allocates %d bytes before main, over %d", m[1], size, mostEach)
			}
		}
	}
	if ours == 0 || all > mostAll {
		t.Errorf("the trace has %d of our packages, and all allocate %d bytes, of %d allowed", ours, all, mostAll)
	}
}
