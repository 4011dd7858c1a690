package reduce

import (
	"cmp"
	"slices"
	"strings"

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
	allResults := len(b.results) > 0 && !slices.Contains(b.results, nil)
	if !allResults || !b.playersAsListed() || r.dropped > 0 {
		return nil
	}
	b.m.Complete, b.m.RoundsPlayed = true, nil
	b.dropUnwanted()
	return b.m
}

// playersAsListed reports whether each account of the header, and no other, has a
// stated team and a pawn of the agent that the header gives it.
func (b *builder) playersAsListed() bool {
	listed := b.listedAgents()
	for _, p := range b.players {
		_, agent := b.agentOfPawn(p.firstPawn())
		agent = cmp.Or(agent, b.selectedAgent(p, b.now)) // for one that is newer than our table
		if !p.plays() || agent == "" || !strings.EqualFold(agent, listed[p.subject]) || len(b.statedTeams(p)) == 0 {
			return false
		}
	}
	return len(listed) > 0 && len(b.players) == len(listed)
}
