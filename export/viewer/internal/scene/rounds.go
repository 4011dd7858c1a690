package scene

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

type round struct {
	Number     int           `json:"number"`
	Length     int64         `json:"length"`
	Live       *int64        `json:"live"`
	Decided    *int64        `json:"decided"`
	Attackers  int           `json:"attackers"`
	Winner     int           `json:"winner"`
	WinnerSide match.Side    `json:"winnerSide"`
	Reason     match.Reason  `json:"reason"`
	Site       string        `json:"site"`
	SiteID     string        `json:"siteId,omitzero"`
	Seats      []*seat       `json:"seats"`
	Kills      []kill        `json:"kills"`
	Downs      []down        `json:"downs"`
	Shots      []shot        `json:"shots"`
	Objectives []objective   `json:"objectives"`
	Attempts   []attempt     `json:"attempts"`
	Casts      []cast        `json:"casts"`
	Buys       []buy         `json:"buys"`
	Things     []thing       `json:"things"`
	Clock      []change[int] `json:"clock"`
	seats      map[int]*seat // by player
	proxied    []span        // when Wingman has the spike
	start      int64         // on the match's clock
}

// seat is one player in one round.
type seat struct {
	Player    int                 `json:"player"`
	Side      match.Side          `json:"side"`
	Character string              `json:"character"`
	Loadout   []string            `json:"loadout"`
	Worth     *int                `json:"worth"` // of the loadout, in credits
	Runs      []run               `json:"runs"`
	Health    []change[condition] `json:"health"`
	Item      []change[string]    `json:"item"`
	Credits   []change[int]       `json:"credits"`
	Carrying  []span              `json:"carrying"`
	Watching  []span              `json:"watching"`
	Statuses  []span              `json:"statuses"`
	Left      *int64              `json:"left"` // when the player left the match
	pieces    [][]sample          // of Runs, with the times of the replay
}

// change is a value that holds from a time on.
type change[T any] struct {
	T     int64 `json:"t"`
	Value T     `json:"value"`
}

type condition struct {
	Health *float64    `json:"health"`
	Armor  *float64    `json:"armor"`
	State  match.State `json:"state"`
}

type span struct {
	From  int64  `json:"from"`
	Until int64  `json:"until"`
	Name  string `json:"name"`
}

// span places a stretch in the round. One without an end outlasts the round.
func (r *round) span(start int64, end *int64, name string) span {
	s := span{start - r.start, r.Length + 1, name}
	if end != nil && *end-r.start < r.Length {
		s.Until = *end - r.start
	}
	return s
}

func (r *round) since(ms *int64) *int64 {
	if ms == nil {
		return nil
	}
	return new(*ms - r.start)
}

func (b *builder) addRounds(s *Scene) {
	for _, from := range b.m.Rounds {
		r := &round{
			Number: from.Round, Length: max(from.EndMs-from.StartMs, 1), start: from.StartMs, seats: map[int]*seat{},
			Attackers: b.team(from.Attackers), Winner: b.team(from.Winner), WinnerSide: from.WinnerSide,
			Reason: from.Reason, Site: from.Site,
		}
		r.Live, r.Decided = r.since(from.LiveMs), r.since(from.DecidedMs)
		b.rounds[from.Round] = r
		s.Rounds = append(s.Rounds, r)
	}
	for _, site := range b.m.Sites {
		if r := b.rounds[site.Round]; r != nil {
			r.SiteID = site.SiteID
		}
	}
	for _, c := range b.m.Clock {
		if r := b.rounds[c.Round]; r != nil {
			r.Clock = append(r.Clock, change[int]{c.TimeMs - r.start, c.Seconds})
		}
	}
}

// seat returns a player's seat in a round, which it adds if need be, or nil if either is unknown.
func (b *builder) seat(number int, playerID string) (*round, *seat) {
	r, p := b.rounds[number], b.player(playerID)
	if r == nil || p < 0 {
		return nil, nil
	}
	if r.seats[p] == nil {
		r.seats[p] = &seat{Player: p}
		at, _ := slices.BinarySearchFunc(r.Seats, p, func(s *seat, p int) int { return s.Player - p })
		r.Seats = slices.Insert(r.Seats, at, r.seats[p])
	}
	return r, r.seats[p]
}

func (b *builder) addSeats() {
	for _, p := range b.m.PlayerRounds {
		if r, s := b.seat(p.Round, p.PlayerID); s != nil {
			s.Side, s.Character, s.Left = p.Side, p.Character, r.since(p.LeftMs)
		}
	}
	for _, p := range b.m.PlayerDetails { // also of rounds that were not played out
		if _, s := b.seat(p.Round, p.PlayerID); s != nil {
			s.Character = cmp.Or(s.Character, p.Operator)
		}
	}
	for _, h := range b.m.Health {
		if r, s := b.seat(h.Round, h.PlayerID); s != nil {
			now := condition{tenths(h.Health), tenths(h.Armor), h.State}
			s.Health = append(s.Health, change[condition]{h.TimeMs - r.start, now})
		}
	}
	for _, e := range b.m.Equips {
		if r, s := b.seat(e.Round, e.PlayerID); s != nil {
			s.Item = append(s.Item, change[string]{e.TimeMs - r.start, plainName(e.Item)})
		}
	}
	for _, c := range b.m.Credits {
		if r, s := b.seat(c.Round, c.PlayerID); s != nil {
			s.Credits = append(s.Credits, change[int]{c.TimeMs - r.start, c.Credits})
		}
	}
	for _, v := range b.m.Views {
		if r, s := b.seat(v.Round, v.PlayerID); s != nil && (v.Kind == "drone" || v.Kind == "camera") {
			s.Watching = append(s.Watching, r.span(v.StartMs, v.EndMs, v.Kind))
		}
	}
	for _, v := range b.m.Statuses {
		if r, s := b.seat(v.Round, v.VictimID); s != nil {
			s.Statuses = append(s.Statuses, r.span(v.StartMs, v.EndMs, v.Status))
		}
	}
}
