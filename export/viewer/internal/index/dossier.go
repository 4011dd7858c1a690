package index

import (
	"math"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// dossier is what a match adds to the report on each of its teams, and what lies behind its players' figures.
type dossier struct {
	Key     string     `json:"key"`
	Teams   []*conduct `json:"teams"`
	Players []record   `json:"players"`
}

// conduct is what one team did in the rounds that count for its statistics.
type conduct struct {
	Rounds  []round  `json:"rounds"`
	Figures []figure `json:"figures"`
	Marks   []mark   `json:"marks"`
}

type round struct {
	Number int          `json:"number"`
	Side   match.Side   `json:"side"`
	Won    bool         `json:"won"`
	Reason match.Reason `json:"reason"`
	Site   string       `json:"site"`
	SiteID string       `json:"siteId,omitzero"`
	Buy    string       `json:"buy"`
	Live   *int64       `json:"live"`
}

// figure is the chances of one statistic, side and value. See [stats.Chance].
type figure struct {
	subject
	// Each is the round, and 1 if it was taken or else 0. The moment follows if
	// there is one, and after that a plant's milliseconds from the start of play.
	Chances [][]int64 `json:"chances"`
}

type subject struct {
	Statistic stats.TeamStatistic `json:"statistic"`
	Side      match.Side          `json:"side"`
	Value     string              `json:"value"`
	Against   string              `json:"against"`
	Shared    bool                `json:"shared,omitzero"`
}

func dossierOf(from Match) dossier {
	m := from.Match
	d, rounds := dossier{Key: from.Key, Teams: []*conduct{}, Players: []record{}}, map[int]match.Round{}
	for _, r := range m.Rounds {
		rounds[r.Round] = r
	}
	for _, t := range m.Teams {
		d.Teams = append(d.Teams, &conduct{roundsOf(m, t.Team, rounds), figuresOf(m, t.Team, rounds), []mark{}})
	}
	for _, p := range m.Players {
		d.Players = append(d.Players, recordOf(from, p.PlayerID, rounds))
	}
	addMarks(from, d.Teams, rounds)
	return d
}

func roundsOf(m *match.Match, team string, started map[int]match.Round) []round {
	rounds := []round{}
	for _, row := range m.TeamRounds {
		if row.Team != team || row.Won == nil {
			continue
		}
		r := round{
			Number: row.Round, Side: row.Side, Won: *row.Won, Reason: row.Reason, Site: row.Site, Buy: row.BuyType,
		}
		if from := started[row.Round]; from.LiveMs != nil {
			r.Live = new(*from.LiveMs - from.StartMs)
		}
		for _, site := range m.Sites {
			if site.Round == row.Round {
				r.SiteID = site.SiteID
			}
		}
		rounds = append(rounds, r)
	}
	return rounds
}

func figuresOf(m *match.Match, team string, rounds map[int]match.Round) []figure {
	figures, places := []figure{}, map[subject]int{}
	for _, c := range stats.Chances(m, team) {
		about := subject{c.Statistic, c.Side, c.Value, c.Against, c.Shared}
		if _, known := places[about]; !known {
			places[about], figures = len(figures), append(figures, figure{subject: about})
		}
		chance := []int64{int64(c.Round), 0}
		if c.Taken {
			chance[1] = 1
		}
		if c.TimeMs != nil {
			chance = append(chance, *c.TimeMs-rounds[c.Round].StartMs)
		}
		if c.TimeMs != nil && c.Seconds != nil {
			chance = append(chance, int64(math.Round(*c.Seconds*1000)))
		}
		f := &figures[places[about]]
		f.Chances = append(f.Chances, chance)
	}
	return figures
}
