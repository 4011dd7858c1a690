package stats

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

// TeamStatistic names a rate: how often something happened, out of how often it could have.
type TeamStatistic string

// The team statistics. Each is a count out of a number of matches or of rounds.
// Those with a value, such as a site, say which in brackets.
const (
	MatchesWon TeamStatistic = "matches_won"
	RoundsWon  TeamStatistic = "rounds_won"

	PistolsWon         TeamStatistic = "pistols_won"
	WonAfterPistolWin  TeamStatistic = "won_after_pistol_win"  // of rounds that follow a pistol round won
	WonAfterPistolLoss TeamStatistic = "won_after_pistol_loss" // of rounds that follow a pistol round lost
	WonByBuy           TeamStatistic = "won_by_buy"            // [the team's buy type, against the other's]

	Planted       TeamStatistic = "planted"         // [site] of the rounds on a side; in Siege, on that site
	WonAfterPlant TeamStatistic = "won_after_plant" // [site] held in attack, retaken in defense

	OpeningsWon          TeamStatistic = "openings_won"            // [where the team's player was] of opening duels
	WonAfterOpeningKill  TeamStatistic = "won_after_opening_kill"  // [likewise]
	WonAfterOpeningDeath TeamStatistic = "won_after_opening_death" // [likewise]
	WonFromState         TeamStatistic = "won_from_state"          // [the team's players alive, against the other's]

	SitePlayed   TeamStatistic = "site_played"    // [Siege's bomb site] of the rounds on a side
	WonOnSite    TeamStatistic = "won_on_site"    // [likewise]
	SpawnUsed    TeamStatistic = "spawn_used"     // [spawn] by any of the team, of its rounds in attack
	WonFromSpawn TeamStatistic = "won_from_spawn" // [likewise]

	Picked         TeamStatistic = "picked"           // [character] of matches
	PickedInRounds TeamStatistic = "picked_in_rounds" // [character] of rounds
	WonWithPick    TeamStatistic = "won_with_pick"    // [character] of the rounds with it
	Banned         TeamStatistic = "banned"           // [operator] by the team, of matches with bans
	BannedAgainst  TeamStatistic = "banned_against"   // [operator] by its opponents, likewise
)

// All stands in a [TeamTotal] for every map, side or value together.
const All = "all"

// TeamTotal is one statistic of a team, for one map, side and value. Any of
// those can be [All], or empty if the replays do not say.
type TeamTotal struct {
	Game      match.Game
	Statistic TeamStatistic
	Map       string
	Side      match.Side // the team's; for a ban, the operator's
	Value     string     // as the statistic says, and All if it has none
	Against   string     // the opponents' value, likewise
	Count, Of int        // Of is never 0
	// MeanSeconds is set for [Planted]: from the start of play, over the plants whose time is known.
	MeanSeconds *float64
}

// Rate returns Count as a fraction of Of.
func (t TeamTotal) Rate() float64 { return float64(t.Count) / float64(t.Of) }

// TeamTotals adds up one team's matches, from their TeamRounds. A round counts
// if it was played and has a winner. Its size depends on the number of maps,
// places and characters, not of matches, and its rows not on their order. The
// zero value is empty and ready to use.
type TeamTotals struct {
	counters  map[teamKey]*counter
	chances   map[teamKey]int   // see share
	siteNames map[string]string // by site id
	ledger    *ledger           // only for [Chances]
}

// scope is the matches or rounds that a statistic is taken over.
type scope struct {
	game    match.Game
	mapName string
	side    match.Side
}

type teamKey struct {
	scope
	statistic      TeamStatistic
	value, against string
}

type counter struct {
	count, of int
	timed     int   // how many of count have a time
	ms        int64 // their sum, which unlike a float's is the same in any order
}

// Add counts a match for one of its teams, given as [match.Team.Team], and keeps
// no reference to it.
func (t *TeamTotals) Add(m *match.Match, team string) {
	if !slices.ContainsFunc(m.Teams, func(other match.Team) bool { return other.Team == team }) {
		return
	}
	if t.counters == nil {
		t.counters, t.chances, t.siteNames = map[teamKey]*counter{}, map[teamKey]int{}, map[string]string{}
	}
	for _, s := range (scope{m.Game, m.Map, All}).everywhere() {
		t.rate(s, MatchesWon, All, All, m.Winner == team)
	}
	rounds := playedBy(m, team)
	for i, r := range rounds {
		t.ledger.turnTo(r)
		for _, s := range r.everywhere() {
			t.rate(s, RoundsWon, All, All, r.won)
			t.addBuys(s, r, rounds[:i])
			t.addPlant(s, r)
			t.addOpening(s, r)
			t.addStates(s, r)
		}
		t.addSite(r)
		t.addSpawns(r)
	}
	t.addPicks(rounds)
	t.addBans(m, team)
}

// everywhere returns s, and s widened to all maps, to both sides, and to both of those.
func (s scope) everywhere() (scopes []scope) {
	for _, mapName := range andAll(s.mapName) {
		for _, side := range andAll(s.side) {
			scopes = append(scopes, scope{s.game, mapName, side})
		}
	}
	return scopes
}

// onAnyMap returns s, and s widened to all maps.
func (s scope) onAnyMap() (scopes []scope) {
	for _, mapName := range andAll(s.mapName) {
		scopes = append(scopes, scope{s.game, mapName, s.side})
	}
	return scopes
}

// places returns what a place counts under. Its name means nothing without its map.
func (s scope) places(place string) []string {
	if s.mapName == All {
		return []string{All}
	}
	return andAll(place)
}

func andAll[T ~string](value T) []T { return slices.Compact([]T{value, All}) }

func (t *TeamTotals) counter(key teamKey) *counter {
	c := t.counters[key]
	if c == nil {
		c = new(counter)
		t.counters[key] = c
	}
	return c
}

// rate counts a chance for one value, and whether it was taken.
func (t *TeamTotals) rate(s scope, statistic TeamStatistic, value, against string, taken bool) {
	key := teamKey{s, statistic, value, against}
	c := t.counter(key)
	c.of++
	count(&c.count, taken)
	t.ledger.note(key, Chance{Taken: taken})
}

// share counts a chance for every value of a statistic, even those that are yet
// to be seen, and the values that took it.
func (t *TeamTotals) share(s scope, statistic TeamStatistic, values ...string) {
	t.chances[teamKey{scope: s, statistic: statistic}]++
	t.ledger.note(teamKey{scope: s, statistic: statistic}, Chance{Shared: true})
	for _, value := range values {
		t.claim(s, statistic, value, true)
	}
}

// claim gives a value its row among those that share their chances, whether or not it took this one.
func (t *TeamTotals) claim(s scope, statistic TeamStatistic, value string, taken bool) {
	key := teamKey{s, statistic, value, All}
	count(&t.counter(key).count, taken)
	t.ledger.note(key, Chance{Taken: taken})
}

// Rows returns the totals in order of game, statistic, map, side and value, with [All] first.
func (t *TeamTotals) Rows() []TeamTotal {
	named := map[teamKey]counter{}
	for key, c := range t.counters {
		key.value = t.nameSite(key)
		sum := named[key]
		named[key] = counter{sum.count + c.count, sum.of + c.of, sum.timed + c.timed, sum.ms + c.ms}
	}
	rows := make([]TeamTotal, 0, len(named))
	for key, c := range named {
		row := TeamTotal{
			Game: key.game, Statistic: key.statistic, Map: key.mapName, Side: key.side,
			Value: key.value, Against: key.against,
			Count: c.count, Of: cmp.Or(c.of, t.chances[teamKey{scope: key.scope, statistic: key.statistic}]),
		}
		if c.timed > 0 {
			row.MeanSeconds = new(float64(c.ms) / float64(c.timed) / 1000)
		}
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b TeamTotal) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Statistic, b.Statistic), allFirst(a.Map, b.Map),
			allFirst(a.Side, b.Side), allFirst(a.Value, b.Value), allFirst(a.Against, b.Against))
	})
	return rows
}

func allFirst[T ~string](a, b T) int {
	switch {
	case a == b:
		return 0
	case a == All:
		return -1
	case b == All:
		return 1
	}
	return cmp.Compare(a, b)
}
