package reduce

import (
	"reflect"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/match/stats"
)

// step is a part of the work on a match. Only the steps that a wanted table needs are
// taken, and only the records of their topics are decoded. What a step needs for
// nothing but a check is not listed, since the checks need every step.
type step struct {
	build  func(*builder) // nil if it only gathers for other steps
	topics []*topic
	after  []*step // whose results it uses
}

func does(build func(*builder), topics ...*topic) *step { return &step{build: build, topics: topics} }

func (s *step) using(earlier ...*step) *step {
	s.after = earlier
	return s
}

var (
	// lineupStep is always taken: the rounds, and who plays on which side.
	lineupStep = does((*builder).buildLineup, &roundTopic, &playerTopic, &reportTopic, &teamTopic)

	movesStep      = does(nil)                  // their positions
	wholeMovesStep = does(nil).using(movesStep) // and the view, the stance and the speed
	placesStep     = does(nil, &placeTopic).using(movesStep)
	shapesStep     = does(nil, &shapeTopic)
	inventoryStep  = does(nil, &inventoryTopic)
	chargesStep    = does(nil, &chargeTopic)

	presenceStep     = does((*builder).buildPresence)
	deathsStep       = does((*builder).buildDeaths, &deathTopic, &damageTopic, &downTopic)
	healthStep       = does((*builder).buildHealth).using(deathsStep)
	playerRoundsStep = does((*builder).buildPlayerRounds, &scoreboardTopic)
	economyStep      = does((*builder).buildEconomy, &economyTopic).using(chargesStep)
	loadoutsStep     = does((*builder).buildLoadouts).using(playerRoundsStep, healthStep, inventoryStep, chargesStep)
	teamEconomyStep  = does((*builder).buildTeamEconomy, &teamEconomyTopic).using(loadoutsStep)
	weaponsStep      = does((*builder).buildWeapons, &weaponTopic).using(deathsStep)
	shotsStep        = does((*builder).buildShots, &shotTopic)
	castsStep        = does((*builder).buildCasts, &castTopic).using(inventoryStep)
	abilitiesStep    = does((*builder).buildAbilities, &abilityTopic).using(chargesStep)
	statusesStep     = does((*builder).buildStatuses, &statusTopic, &blindTopic).using(deathsStep, castsStep)
	effectsStep      = does((*builder).buildEffects, &effectTopic).using(castsStep, shapesStep, wholeMovesStep)
	soundsStep       = does((*builder).buildSounds, &soundTopic)
	spikeStep        = does((*builder).buildSpike, &spikeTopic, &attemptTopic)
	clockStep        = does((*builder).buildClock, &clockTopic).using(spikeStep)
	killsStep        = does((*builder).buildKills).using(deathsStep)
	assistsStep      = does((*builder).buildAssists, &scoreboardTopic).using(deathsStep)
	tracksStep       = does((*builder).buildTracks).using(healthStep, placesStep, wholeMovesStep)
	crouchesStep     = does((*builder).buildCrouches, &moveTopic).using(deathsStep)
	pingsStep        = does((*builder).buildPings, &pingTopic)

	statsStep = does((*builder).buildStats).using(playerRoundsStep, healthStep, spikeStep, killsStep, assistsStep)
)

// steps is in the order in which they are taken.
var steps = []*step{
	movesStep, wholeMovesStep, placesStep, shapesStep, inventoryStep, chargesStep,
	lineupStep, presenceStep, deathsStep, healthStep, playerRoundsStep, economyStep, loadoutsStep, teamEconomyStep,
	weaponsStep, shotsStep, castsStep, abilitiesStep, statusesStep, effectsStep, soundsStep, spikeStep, clockStep,
	killsStep, assistsStep, tracksStep, crouchesStep, pingsStep, statsStep,
}

// stepsOf has the steps that fill all columns of a table. One that it lacks needs every step.
var stepsOf = map[string][]*step{
	"teams": {}, "players": {}, "agents": {}, "combat_reports": {},
	"rounds":   {spikeStep}, // for the site
	"presence": {presenceStep},
	// A place is named after where all players have been in its region, so it takes every move.
	"kills":         {statsStep, clockStep, placesStep},
	"positions":     {tracksStep},
	"scoreboard":    {statsStep},
	"player_rounds": {statsStep, loadoutsStep},
	"team_rounds":   {statsStep, teamEconomyStep},
	"team_economy":  {teamEconomyStep},
	"assists":       {assistsStep},
	"damage":        {healthStep}, "health": {healthStep}, "downs": {healthStep, movesStep},
	"economy": {economyStep}, "credits": {economyStep}, "purchases": {economyStep},
	"equips": {weaponsStep}, "ammo": {weaponsStep}, "reloads": {weaponsStep}, "shots": {shotsStep},
	"casts": {castsStep}, "cast_effects": {castsStep}, "statuses": {statusesStep},
	"charges": {abilitiesStep}, "cooldowns": {abilitiesStep}, "ultimates": {abilitiesStep},
	"effects": {effectsStep}, "projectiles": {effectsStep}, "effect_points": {effectsStep}, "walls_up": {effectsStep},
	"spikes": {spikeStep}, "objectives": {spikeStep, movesStep}, "spike_custody": {spikeStep, shapesStep},
	"clock": {clockStep}, "sounds": {soundsStep}, "crouches": {crouchesStep}, "pings": {pingsStep},
}

// selection is what a reducer does for the tables that are wanted. It never changes.
type selection struct {
	takes  map[*step]bool
	routed map[*route]bool
}

// choose takes the names of tables, or nil for all.
func choose(tables []string) selection {
	s := selection{map[*step]bool{}, map[*route]bool{}}
	s.add(lineupStep)
	if tables == nil {
		s.add(steps...)
	}
	for _, name := range tables {
		needed, listed := stepsOf[name]
		if !listed {
			needed = steps
		}
		s.add(needed...)
	}
	return s
}

func (s selection) add(needed ...*step) {
	for _, step := range needed {
		s.takes[step] = true
		s.add(step.after...)
		for _, t := range step.topics {
			for _, r := range t.routes {
				s.routed[r] = true
			}
		}
	}
}

// WantsMoves reports whether any wanted table needs the moves.
func (r *Reducer) WantsMoves() bool { return r.takes[movesStep] }

// WantsWholeMoves reports whether any needs more of a move than its position.
func (r *Reducer) WantsWholeMoves() bool { return r.takes[wholeMovesStep] }

func (b *builder) buildLineup() {
	b.buildRounds()
	b.buildPlayers()
	b.buildReports()
	b.buildTeams()
	b.buildSides()
}

func (b *builder) buildStats() {
	stats.Compute(b.m, b.options.Stats)
	b.checkScoreboard()
}

// dropUnwanted empties the tables that were built only on the way to others, as they may lack columns.
func (b *builder) dropUnwanted() {
	if b.options.Tables == nil {
		return
	}
	kept := append([]string{"teams", "players"}, b.options.Tables...)
	for _, f := range reflect.VisibleFields(reflect.TypeFor[match.Match]()) {
		if name := f.Tag.Get("table"); name != "" && !f.Anonymous && !slices.Contains(kept, name) {
			reflect.ValueOf(b.m).Elem().FieldByIndex(f.Index).SetZero()
		}
	}
}
