package reduce

import "github.com/debrief-go/debrief/replay/match"

var (
	aggregateKills   = scalar("BasicCombatStatsComponent", "AggregateKills", asInt32)
	aggregateDeaths  = scalar("BasicCombatStatsComponent", "AggregateDeaths", asInt32)
	aggregateAssists = scalar("BasicCombatStatsComponent", "AggregateAssists", asInt32)
	combatScore      = scalar("PlayerScoreComponent", "Score", asInt32)

	// The game's counts of kills, deaths and assists only rise.
	aggregatesRise = exact("aggregates_never_fall")
	// Each player has as many kills as the game's scoreboard. Where a replay lacks the game's list of
	// who is credited, each count may be off by one if their sum is right.
	killsInAggregates = exact("kills_match_aggregates")
)

var scoreboardTopic = topic{
	routes: []*route{aggregateKills, aggregateDeaths, aggregateAssists, combatScore},
	checks: []*check{aggregatesRise, killsInAggregates},
}

// buildPlayerRounds fills what package stats cannot derive from the kills.
func (b *builder) buildPlayerRounds() {
	type dealt struct {
		damage         float64
		headHits, hits int
	}
	totals := map[playerRound]dealt{}
	for _, d := range b.duels {
		if enemies(d.player, d.other) {
			k := playerRound{d.Round, d.player}
			t := totals[k]
			t.damage += d.DamageDealt
			t.headHits += d.HeadHits
			t.hits += d.HeadHits + d.BodyHits + d.LegHits
			totals[k] = t
		}
	}
	for i := range b.rounds {
		r := &b.rounds[i]
		for _, p := range b.players {
			if !p.plays() {
				continue
			}
			row := match.PlayerRound{
				Round: r.number, PlayerID: p.subject, Team: p.team, Side: b.side(p, i),
				Character: p.agent(min(r.liveMs, r.lastMs)), LeftMs: leftMs(p, r),
				CreditedKills: b.rise(aggregateKills, p, r), CreditedDeaths: b.rise(aggregateDeaths, p, r),
				Assists: b.rise(aggregateAssists, p, r), Score: b.rise(combatScore, p, r),
			}
			if t := totals[playerRound{r.number, p}]; p.reports {
				row.Damage, row.HeadHits, row.Hits = &t.damage, &t.headHits, &t.hits
			}
			b.m.PlayerRounds = append(b.m.PlayerRounds, row)
		}
	}
}

// rise returns how much one of the game's counters rose in a round. A counter that
// was never sent is 0, but if nobody's was although players died, it is unknown.
func (b *builder) rise(counter *route, p *player, r *round) *int {
	witness := counter
	if counter == aggregateAssists { // a match can well be without assists
		witness = aggregateDeaths
	}
	if len(b.byRoute[counter])+len(b.byRoute[witness]) == 0 && len(b.log.deaths) > 0 {
		return nil
	}
	h := b.history(counter, p.state)
	return new(int(h.at(r.lastMs) - h.at(r.startMs-1)))
}

// leftMs returns when a player lost their pawn in a round. Whoever has none
// when the barriers drop, or at a surrender before that, misses all of it.
func leftMs(p *player, r *round) *int64 {
	from := min(r.liveMs, r.decidedMs, r.lastMs)
	if p.pawns.at(from) == 0 {
		return new(r.startMs)
	}
	for _, c := range p.pawns.between(from, r.lastMs) {
		if c.value == 0 {
			return &c.timeMs
		}
	}
	return nil
}

func (b *builder) checkScoreboard() {
	for _, counter := range []*route{aggregateKills, aggregateDeaths, aggregateAssists} {
		for _, h := range b.byRoute[counter] {
			before := 0.0
			for _, c := range h.changes {
				b.expect(aggregatesRise, c.value >= before,
					"at %d ms a counter of %s falls from %g to %g", c.timeMs, b.playerBy[h.actor].id(), before, c.value)
				before = c.value
			}
		}
	}
	counted, credited := map[*player]int{}, map[*player]int{}
	for _, row := range b.m.PlayerRounds {
		counted[b.named[row.PlayerID]] += row.Kills
	}
	for _, p := range b.players {
		credited[p] = int(b.history(aggregateKills, p.state).at(never))
	}
	b.checkKillCounts(killsInAggregates, "on the game's scoreboard", counted, nil, credited)
}
