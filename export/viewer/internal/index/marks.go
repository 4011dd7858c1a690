package index

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/replay/match"
)

// mark is something that a report's pictures show on the map.
type mark struct {
	Kind   string      `json:"kind"` // duel, position, plant, utility, reinforcement or breach
	Name   string      `json:"name"` // won or lost; seconds of play; the site; the ability, item or cause
	Round  int         `json:"round"`
	T      int64       `json:"t"`
	Player int         `json:"player"`
	At     *[3]float64 `json:"at"` // nil if the replay does not say
}

// positionSeconds are the times of play at which a team's default positions are taken.
var positionSeconds = []int{0, 15, 30, 60}

// marker gives each team its marks.
type marker struct {
	m      *match.Match
	teams  []*conduct
	rounds map[int]match.Round
}

func addMarks(from Match, teams []*conduct, rounds map[int]match.Round) {
	k := marker{from.Match, teams, rounds}
	k.addDuels()
	k.addPositions(from.Scene)
	k.addPlants()
	if k.m.Game == match.Siege {
		k.addPlacements()
		k.addBreaches()
	} else {
		k.addAbilities()
	}
}

// add gives a mark to the team of its player. Its time is on the match's clock.
func (k marker) add(playerID string, it mark) { k.addTo(teamOf(k.m, playerID), playerID, it) }

// addToAll is for what matters to the team that did it, and to the one that it was done to.
func (k marker) addToAll(playerID string, it mark) {
	for team := range k.teams {
		k.addTo(team, playerID, it)
	}
}

func (k marker) addTo(team int, playerID string, it mark) {
	if team < 0 {
		return
	}
	c := k.teams[team]
	if !slices.ContainsFunc(c.Rounds, func(r round) bool { return r.Number == it.Round }) {
		return
	}
	decimetres := func(metres float64) float64 { return math.Round(metres*10) / 10 }
	if at := it.At; at != nil {
		it.At = &[3]float64{decimetres(at[0]), decimetres(at[1]), decimetres(at[2])}
	}
	it.T, it.Player = it.T-k.rounds[it.Round].StartMs, playerIndex(k.m, playerID)
	c.Marks = append(c.Marks, it)
}

// addDuels marks where the team's own player stood, as the statistic of opening duels does.
func (k marker) addDuels() {
	for _, kill := range k.m.Kills {
		if !kill.Opening {
			continue
		}
		won := mark{Kind: "duel", Name: "won", Round: kill.Round, T: kill.TimeMs, At: scene.Feet(k.m.Game, kill.Killer)}
		lost := won
		lost.Name, lost.At = "lost", scene.Feet(k.m.Game, kill.Victim)
		k.add(kill.KillerID, won)
		k.add(kill.VictimID, lost)
	}
}

// addPositions marks the living, as long as the round is neither planted nor decided.
func (k marker) addPositions(s *scene.Scene) {
	plants := k.plants()
	for _, r := range k.m.Rounds {
		if r.LiveMs == nil {
			continue
		}
		end := *cmp.Or(r.DecidedMs, &r.EndMs)
		if plant, planted := plants[r.Round]; planted {
			end = min(end, plant.TimeMs)
		}
		for _, seconds := range positionSeconds {
			it := mark{Kind: "position", Name: strconv.Itoa(seconds), Round: r.Round}
			it.T = *r.LiveMs + int64(seconds)*1000
			for _, p := range k.m.Players {
				if at, alive := s.Position(r.Round, p.PlayerID, it.T); alive && it.T < end {
					it.At = &at
					k.add(p.PlayerID, it)
				}
			}
		}
	}
}

// plants returns the plant of each round that the statistics count as planted.
func (k marker) plants() map[int]match.Objective {
	counted, plants := map[int]bool{}, map[int]match.Objective{}
	for _, r := range k.m.TeamRounds {
		counted[r.Round] = r.Planted
	}
	for _, o := range k.m.Objectives {
		if o.Event == match.Plant && counted[o.Round] {
			plants[o.Round] = o
		}
	}
	return plants
}

func (k marker) addPlants() {
	plants := k.plants()
	for _, r := range k.m.Rounds {
		if o, planted := plants[r.Round]; planted {
			at := scene.Place(k.m.Game, o.At)
			k.addToAll(o.PlayerID, mark{Kind: "plant", Name: r.Site, Round: r.Round, T: o.TimeMs, At: at})
		}
	}
}

// addAbilities marks where each effect came to rest, or the middle of a wall. A
// projectile has a mark of its own only if its cast left no effect, as a flash does not.
func (k marker) addAbilities() {
	walls, lasting := map[int][]match.Point{}, map[int]bool{}
	for _, p := range k.m.EffectPoints {
		if p.Kind == "wall" {
			walls[p.EffectID] = append(walls[p.EffectID], p.At)
		}
	}
	for _, e := range k.m.Effects {
		at := cmp.Or(e.Last, e.At)
		if wall := walls[e.EffectID]; wall != nil {
			at = &wall[len(wall)/2]
		}
		if e.CastID != nil {
			lasting[*e.CastID] = true
		}
		k.addUtility(e.PlayerID, cmp.Or(e.Ability, e.Class), e.Round, e.StartMs, at)
	}
	for _, p := range k.m.Projectiles {
		if p.CastID == nil || !lasting[*p.CastID] {
			k.addUtility(p.PlayerID, cmp.Or(p.Ability, p.Class), p.Round, p.StartMs, p.Last)
		}
	}
}

func (k marker) addUtility(playerID, name string, round int, timeMs int64, at *match.Point) {
	k.add(playerID, mark{Kind: "utility", Name: name, Round: round, T: timeMs, At: scene.Place(k.m.Game, at)})
}

// addPlacements marks what players finished placing, or threw.
func (k marker) addPlacements() {
	for _, p := range k.m.Placements {
		if p.CompletedMs == nil {
			continue
		}
		switch p.Kind {
		case "gadget", "projectile":
			k.addUtility(p.PlayerID, p.Item, p.Round, *p.CompletedMs, p.At)
		case "reinforcement":
			it := mark{Kind: p.Kind, Name: p.Item, Round: p.Round, T: *p.CompletedMs, At: scene.Place(k.m.Game, p.At)}
			k.addTo(k.defenders(p.Round), p.PlayerID, it)
		}
	}
}

// defenders returns the team that defends in a round. Only it can reinforce, so the owner need not be known.
func (k marker) defenders(number int) int {
	return slices.IndexFunc(k.teams, func(c *conduct) bool {
		defends := func(r round) bool { return r.Number == number && r.Side == match.Defense }
		return slices.ContainsFunc(c.Rounds, defends)
	})
}

// addBreaches marks the reinforcements that were opened. A defender's hole, such as Mira's window, is no breach.
func (k marker) addBreaches() {
	for _, b := range k.m.Breaches {
		by := teamOf(k.m, b.PlayerID)
		if b.Kind == "holed" && b.Object == "reinforcement" && (by < 0 || by != k.defenders(b.Round)) {
			at := scene.Place(k.m.Game, b.At)
			k.addToAll(b.PlayerID, mark{Kind: "breach", Name: b.Cause, Round: b.Round, T: b.TimeMs, At: at})
		}
	}
}
