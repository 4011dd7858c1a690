package build

import (
	"cmp"
	"fmt"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
)

// Checks merges the rounds' cross-checks, and compares the rounds with each other.
type Checks struct {
	sums    []round.Check
	carried round.Check
	number  int // of the last round
	teams   [2]round.Team
}

// Add adds the next round.
func (c *Checks) Add(r *round.Round) {
	number := r.Header.Number()
	for i, check := range r.Checks {
		if i == len(c.sums) {
			c.sums = append(c.sums, round.Check{Name: check.Name})
		}
		sum := &c.sums[i]
		sum.Compared += check.Compared
		if sum.Failure == "" && check.Failure != "" {
			sum.Failure = fmt.Sprintf("round %d: %s", number, check.Failure)
		}
	}
	for team, t := range r.Teams {
		before := c.teams[team].Score
		if before != nil && t.StartingScore != nil && c.number+1 == number {
			c.carried.Expect(*before == *t.StartingScore,
				"round %d: team %d starts on %d after ending on %d", number, team, *t.StartingScore, *before)
		}
	}
	// Each round starts with the score that the round before ended on.
	c.carried.Name, c.number, c.teams = "score_carries_over", number, r.Teams
}

// Rows returns the table of checks.
func (c *Checks) Rows() (rows []match.Check) {
	for _, sum := range append(c.sums, c.carried) {
		row := match.Check{Check: sum.Name, Detail: "nothing to compare"}
		if sum.Compared > 0 {
			row.Passed = new(sum.Failure == "")
			row.Detail = cmp.Or(sum.Failure, fmt.Sprintf("%d compared", sum.Compared))
		}
		rows = append(rows, row)
	}
	return rows
}
