// Package build turns decoded Siege rounds, one after another, into the match model.
package build

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
)

// Builder builds one match. It keeps no round.
type Builder struct {
	m         *match.Match
	want      Want
	started   bool
	accounts  map[string]string     // by name
	players   map[string]int        // by id, an index into the match's
	operators map[string]uint64     // by id, the first one played
	seats     map[string]round.Seat // by id, as the last round ended; nil before the first
}

// New starts the match whose rounds have these headers.
func New(headers []*rec.Header, want Want) *Builder {
	b := &Builder{
		m: new(match.Match), want: want,
		accounts: map[string]string{}, players: map[string]int{}, operators: map[string]uint64{},
	}
	for _, h := range headers {
		for _, p := range h.Players {
			if round.RealProfile(p.Profile) {
				b.accounts[p.Name] = cmp.Or(b.accounts[p.Name], p.Profile)
			}
		}
	}
	return b
}

// Add adds the next round, and returns the id of each of its players and, if they
// are wanted, their tracks, which the match does not keep.
func (b *Builder) Add(r *round.Round) (ids []string, tracks []match.Track) {
	ids = b.addPlayers(r)
	b.addHeader(r)
	if r.HeaderOnly {
		return ids, nil
	}
	rows := builder{Round: r, m: b.m, number: r.Header.Number(), ids: ids, rooms: make([][]round.Room, len(ids))}
	for _, room := range r.Rooms {
		rows.rooms[room.Player] = append(rows.rooms[room.Player], room)
	}
	rows.addSite()
	rows.addRound()
	rows.addFights()
	rows.addStatuses()
	b.seats = rows.addPresence(b.seats)
	rows.addInventory()
	rows.addObjectives()
	rows.addRoster()
	rows.addScreen()
	rows.addWorld()
	if b.want.sounds {
		rows.addSounds()
	}
	if b.want.paths {
		rows.addPaths()
	}
	if b.want.tracks {
		tracks = rows.tracks()
	}
	return ids, tracks
}

// Finish returns the match, with its statistics.
func (b *Builder) Finish(tradeWindow time.Duration) *match.Match {
	m := b.m
	slices.SortFunc(m.Players, func(a, b match.Player) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(a.Name, b.Name), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	if len(m.Rounds) > 0 {
		m.DurationMs, m.RoundsPlayed = new(int64), new(int)
	}
	for _, r := range m.Rounds {
		*m.DurationMs += r.EndMs
		if r.Played {
			*m.RoundsPlayed++
		}
	}
	nameSites(m)
	stats.Compute(m, stats.Options{TradeWindow: tradeWindow})
	return m
}

// addPlayers returns the id of each player. Someone who left has only a name in
// later rounds, and gets the account that the name has in another.
func (b *Builder) addPlayers(r *round.Round) (ids []string) {
	for _, p := range r.Players {
		b.accounts[p.Name] = cmp.Or(b.accounts[p.Name], p.Profile)
	}
	for _, p := range r.Players {
		id := cmp.Or(p.Profile, b.accounts[p.Name], p.Name)
		ids = append(ids, id)
		if _, ok := b.players[id]; !ok {
			b.players[id] = len(b.m.Players)
			b.m.Players = append(b.m.Players, match.Player{PlayerID: id, Name: p.Name})
		}
		row := &b.m.Players[b.players[id]]
		row.Team = cmp.Or(row.Team, TeamName(p.Team))
		if first := b.operators[id]; first == 0 {
			b.operators[id], row.Character = p.Operator, operatorName(p.Operator)
		} else if p.Operator != 0 && p.Operator != first {
			row.Character = ""
		}
	}
	return ids
}

// addHeader takes what the match is from its first round, and its result from the latest.
func (b *Builder) addHeader(r *round.Round) {
	m, h := b.m, &r.Header
	if !b.started {
		b.started = true
		m.Header = match.Header{
			ID: h.MatchID, Game: match.Siege, Build: h.Version, Mode: names.OrID(names.Mode(h.Mode), h.Mode),
			Map: names.OrID(names.Map(h.Map), h.Map), MapID: names.OrID("", h.Map),
		}
		if !h.Time.IsZero() {
			m.StartedAt = new(h.Time)
		}
		if ms, err := strconv.ParseUint(h.Get("starttime"), 10, 43); err == nil && ms > 0 { // up to the year 2248
			m.StartedUTC = new(time.UnixMilli(int64(ms)).UTC())
		}
		m.MatchType = MatchType(h)
		m.Teams = []match.Team{{Team: TeamName(0)}, {Team: TeamName(1)}}
	}
	m.Winner = TeamName(r.MatchWinner())
	for i, now := range r.Teams {
		t := &m.Teams[i]
		t.Name, t.Score = cmp.Or(t.Name, now.Name), cmp.Or(now.Score, t.Score)
	}
}

// MatchType returns the name of what a match was played as, or else the header's number.
func MatchType(h *rec.Header) string {
	playlist, _ := strconv.ParseUint(h.Get("playlistcategory"), 10, 64)
	return names.OrID(names.MatchKind(h.MatchType, playlist, h.Code), h.MatchType)
}
