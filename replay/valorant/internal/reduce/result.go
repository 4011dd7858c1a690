package reduce

import (
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// Result takes the place of [Reducer.Finish] after the records of the last checkpoint and of
// the stream that follows it. The match has its header, teams and players.
//
// A checkpoint does not tell who has left or has changed their agent. So Result returns
// nil unless the players are just those of the replay's header, with the agents listed there.
func (r *Reducer) Result() *match.Match {
	b := r.newBuilder()
	if b.m.NoAnalytics != "" {
		return nil
	}
	b.buildLineup()
	asListed := func(c *check) bool { return b.checks[c].compared > 0 && b.checks[c].failed == 0 }
	isUnsure := func(p *player) bool { return len(b.statedTeams(p)) == 0 }
	if !asListed(playersInHeader) || !asListed(firstAgentInHeader) || slices.ContainsFunc(b.players, isUnsure) ||
		len(b.results) == 0 || slices.Contains(b.results, nil) || r.dropped > 0 {
		return nil
	}
	b.m.Complete, b.m.RoundsPlayed = true, nil
	b.dropUnwanted()
	return b.m
}
