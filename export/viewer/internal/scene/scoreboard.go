package scene

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/debrief-go/debrief/replay/match"
)

type column struct {
	Title   string `json:"title"`
	Meaning string `json:"meaning"`
	cell    func(match.Score) string
}

const unknown = "–"

func columnsOf(game match.Game) []column {
	score := column{"Score", "the game's score", func(s match.Score) string { return count(s.Score) }}
	kills := column{"K", "kills, which go to whoever downed the victim", func(s match.Score) string {
		return count(cmp.Or(s.CreditedKills, &s.Kills))
	}}
	deaths, headshots := "deaths", "kills by a headshot"
	rounds := column{"KOST", "rounds with a kill, a plant or defuse, survival or a traded death",
		func(s match.Score) string {
			return figure("%.0f%%", s.KOSTPct)
		}}
	if game == match.Valorant {
		score = column{"ACS", "combat score per round", func(s match.Score) string { return figure("%.0f", s.ACS) }}
		kills = column{"K", "kills", func(s match.Score) string { return count(&s.Kills) }}
		deaths, headshots = "deaths, but for those to the spike", "hits to the head"
		rounds = column{"KAST", "rounds with a kill, an assist, survival or a traded death",
			func(s match.Score) string {
				return figure("%.0f%%", s.KASTPct)
			}}
	}
	return []column{
		kills,
		{"D", deaths, func(s match.Score) string { return count(&s.Deaths) }},
		{"A", "assists", func(s match.Score) string { return count(s.Assists) }},
		score,
		{"ADR", "damage per round", func(s match.Score) string { return figure("%.0f", s.ADR) }},
		{"HS", headshots, func(s match.Score) string { return figure("%.0f%%", s.HeadshotPct) }},
		rounds,
		{"Open", "opening kills and deaths", func(s match.Score) string {
			return fmt.Sprintf("%d–%d", s.OpeningKills, s.OpeningDeaths)
		}},
		{"Trades", "kills that avenged a teammate", func(s match.Score) string { return count(&s.Trades) }},
		{"Multi", "rounds with two kills or more", func(s match.Score) string { return count(&s.MultiKills) }},
		{"Clutch", "clutches won, of all", func(s match.Score) string {
			return fmt.Sprintf("%d/%d", s.ClutchesWon, s.Clutches)
		}},
	}
}

func count(n *int) string {
	if n == nil {
		return unknown
	}
	return strconv.Itoa(*n)
}

func figure(format string, f *float64) string {
	if f == nil {
		return unknown
	}
	return fmt.Sprintf(format, *f)
}

func (b *builder) addScoreboard(s *Scene) {
	s.Columns = columnsOf(s.Game)
	for _, score := range b.m.Scoreboard {
		if p := b.player(score.PlayerID); p >= 0 {
			for _, c := range s.Columns {
				s.Players[p].Cells = append(s.Players[p].Cells, c.cell(score))
			}
		}
	}
}
