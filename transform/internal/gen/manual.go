package main

import (
	"fmt"
	"strconv"
	"strings"
)

const manualIntro = `<!-- Generated from transform/builds.json by go generate ./transform. -->

# VALORANT builds

Each build, or version, of VALORANT scrambles its replays in its own way. debrief knows the builds below. For a
newer one, see [patch day](valorant.md#patch-day). Replays exist since 11.06, and no replay is known for the numbers
that are missing. China's builds scramble differently from the global builds of the same number.

Real replays confirm only the builds with a number in the second column. The others rest on what other projects
report, and on test vectors, which are scrambled blocks with a known answer. The answer comes from the *game*'s own
routine, as its publisher reports; from the known content of a real *replay*; or from a *peer*, which is another
implementation and so shows agreement and not truth.

`

// manual returns the page that lists the builds.
func manual(builds []build) string {
	var b strings.Builder
	b.WriteString(manualIntro)
	b.WriteString("| Build | Replays in our tests | Test vectors | Replays that others report |\n|---|--:|---|---|\n")
	for _, build := range builds {
		v := build.Verified
		replays, vectors, reported := "", "", ""
		if v.ReplaysChecked > 0 {
			replays = strconv.Itoa(v.ReplaysChecked)
		}
		if v.Vectors > 0 {
			vectors = fmt.Sprintf("%d (%s)", v.Vectors, strings.Join(v.VectorOrigins, ", "))
		}
		if v.ReplaysReported > 0 {
			reported = fmt.Sprintf("%d (%s)", v.ReplaysReported, v.ReportedBy)
		}
		fmt.Fprintf(&b, "| %s | %s | %s | %s |\n", build.Name, replays, vectors, reported)
	}
	return b.String()
}
