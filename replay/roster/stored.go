package roster

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/debrief-go/debrief/replay/valorant/details"
)

// stored is a roster as JSON. Libraries of matches keep it, so keys may be added but not changed.
type stored struct {
	Players map[string]storedPlayer `json:"players"` // by folded id
	Seats   []storedSeat            `json:"seats,omitempty"`
}

type storedPlayer struct {
	Name        string `json:"name,omitempty"`
	Team        string `json:"team,omitempty"`
	AccountName string `json:"account_name,omitempty"`
}

type storedSeat struct {
	MatchID string `json:"match_id"`
	Team    string `json:"team"`
	Agent   string `json:"agent"`
	Name    string `json:"name"`
}

// MarshalJSON returns all the names of r, and not the files that gave them.
func (r *Roster) MarshalJSON() ([]byte, error) {
	s := stored{Players: map[string]storedPlayer{}}
	for id, l := range r.players {
		s.Players[id] = storedPlayer{l.Name, l.Team, l.accountName}
	}
	for at, name := range r.seats {
		s.Seats = append(s.Seats, storedSeat{at.match, at.Team, at.Agent, name})
	}
	slices.SortFunc(s.Seats, func(a, b storedSeat) int {
		return cmp.Or(cmp.Compare(a.MatchID, b.MatchID), cmp.Compare(a.Team, b.Team), cmp.Compare(a.Agent, b.Agent))
	})
	return json.Marshal(s)
}

// UnmarshalJSON reads what [Roster.MarshalJSON] wrote.
func (r *Roster) UnmarshalJSON(text []byte) error {
	var s stored
	if err := json.Unmarshal(text, &s); err != nil {
		return err
	}
	r.players, r.seats = map[string]listing{}, map[seat]string{}
	for id, p := range s.Players {
		r.players[id] = listing{Entry: Entry{p.Name, p.Team}, accountName: p.AccountName}
	}
	for _, at := range s.Seats {
		r.seats[seat{at.MatchID, details.Seat{Team: at.Team, Agent: at.Agent}}] = at.Name
	}
	return nil
}
