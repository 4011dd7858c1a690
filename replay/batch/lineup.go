package batch

import (
	"context"
	"fmt"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// lineup is who played in a recording, as the replay names them. It is remembered
// so that a later run can tell, without decoding, whether other names change the
// match and whether a team is in it.
type lineup struct {
	MatchID string       `json:"match_id,omitempty"`
	Teams   []lineupName `json:"teams"`
	Players []lineupName `json:"players"`
}

type lineupName struct {
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	Team string `json:"team,omitempty"` // of a player

	Character string `json:"character,omitempty"` // by which match details can name a player
}

func lineupOf(m *match.Match) *lineup {
	l := &lineup{MatchID: m.ID}
	for _, t := range m.Teams {
		l.Teams = append(l.Teams, lineupName{ID: t.Team, Name: t.Name})
	}
	for _, p := range m.Players {
		l.Players = append(l.Players, lineupName{p.PlayerID, p.Name, p.Team, p.Character})
	}
	return l
}

// named returns a match of only a lineup's teams and players, with the run's names.
func (r *run) named(l *lineup) *match.Match {
	m := &match.Match{Header: match.Header{ID: l.MatchID}}
	for _, t := range l.Teams {
		m.Teams = append(m.Teams, match.Team{Team: t.ID, Name: t.Name})
	}
	for _, p := range l.Players {
		m.Players = append(m.Players, match.Player{PlayerID: p.ID, Name: p.Name, Team: p.Team, Character: p.Character})
	}
	r.Replay.Names.Apply(m)
	return m
}

// namesOf returns a digest of what the run's names make of a lineup, or "" if they
// change nothing.
func (r *run) namesOf(l *lineup) string {
	if l == nil {
		return ""
	}
	named := lineupOf(r.named(l))
	if slices.Equal(named.Teams, l.Teams) && slices.Equal(named.Players, l.Players) {
		return ""
	}
	return digest(fmt.Sprintf("%q", *named))
}

func (r *run) setLineup(j *job, l *lineup) { j.now.Lineup, j.now.Names = l, r.namesOf(l) }

// recallLineup takes a job's lineup from the last run, or from the dataset's copy of its recording.
func (r *run) recallLineup(j *job) {
	l := j.now.Lineup
	if l == nil {
		if e := r.dataset.entryOf(j.now.recording); e.same(j.now.recording) && e.Recipe == j.now.Recipe {
			l = e.Lineup
		}
	}
	r.setLineup(j, l)
}

// fitsTeam decodes a job's source if the filter has a team and its lineup is not known.
func (r *run) fitsTeam(ctx context.Context, j *job) (bool, error) {
	if r.Filter.Team == "" {
		return true, nil
	}
	if j.now.Lineup == nil {
		request := Outline("agents") // a lineup is stored, so it is of the whole stream
		request.Amend = func(m *match.Match) { r.setLineup(j, lineupOf(m)) }
		rep, err := j.Source.decode(ctx, r.Replay, request, &recording{})
		if rep == nil {
			return false, err
		}
		if err != nil && len(j.now.Lineup.Players) == 0 { // cut before anyone appears
			return false, err
		}
	}
	return r.Filter.FitsTeam(r.named(j.now.Lineup)), nil
}
