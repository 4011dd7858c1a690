package vrfsynth

import (
	"slices"
	"strings"
)

const gekko = "AggroBot"

type agent struct {
	code, name, id string
	abilities      []ability
}

func (a *agent) folder() string { return "/Game/Characters/" + a.code }

// A use is what an ability does.
type use int

const (
	smoke       use = iota
	toggledWall     // Viper's
	drawnWall       // laid point by point behind a projectile
	movingWall      // slides along a spline, in one piece or in chunks
	solidWall       // Sage's segments
	mesh            // arms from a root
	wallTrap        // lies in wait, and then rises
	tripwire
	trap
	drone // a pawn that travels
	molly
	slowField
	debuff // afflicts the enemies near where it lands
	flash
	healing
	overhealing
	resurrection
	empowerment // an ultimate that is merely active for a while
	wingman     // used only to plant the spike
)

type ability struct {
	slot         int
	use          use
	title, class string // its display name, and its item's class after "Ability_"
	cost, most   int    // the price of a charge, or 0 if it is free; how many can be held
	works
}

// works are what an ability puts in the world and does to players. Classes lack their "_C".
type works struct {
	flies        string // the class of its projectile, after "Projectile_"
	leaves, kind string // the class that stays, and its effect_type
	part         string // a further class, whose meaning depends on the use
	statistic    statistic
	status       *status
}

// folder returns where an ability's classes are, by the key that the game names them after.
func (a *ability) folder(owner *agent) string {
	keys := [...]string{slotGrenade: "4", slotAbility1: "Q", slotSignature: "E", slotUltimate: "X"}
	return owner.folder() + "/S0/Ability_" + keys[a.slot]
}

// A statistic is something that the game counts for a cast.
type statistic struct {
	number uint64
	key    string
}

var (
	enemiesBlinded     = statistic{0, "EnemiesBlinded"}
	damageDealt        = statistic{1, "DamageDealt"}
	enemiesDazed       = statistic{4, "EnemiesDazed"}
	enemiesNearsighted = statistic{8, "EnemiesNearsighted"}
	healingDone        = statistic{9, "HealingDone"}
	enemiesSlowed      = statistic{12, "EnemiesSlowed"}
	enemiesVulnerabled = statistic{16, "EnemiesVulnerabled"}
	enemiesDetained    = statistic{18, "EnemiesDetained"}
	enemiesSuppressed  = statistic{19, "EnemiesSuppressed"}
)

// The names of the statuses.
const (
	slowed      = "slow"
	nearsighted = "nearsight"
	vulnerable  = "vulnerable"
	blinded     = "blind"
)

type status struct {
	name, visual string
	seconds      float64
}

// lineUp returns the agents of the first attackers, and then those of the defenders.
// Unless the options name them, the attackers have a Sage and a Gekko, half the matches
// have a second Sage, and each has the four agents who cheat death or duel.
func (g *game) lineUp() (chosen []*agent) {
	all := agents()
	named := func(name string) *agent {
		return all[slices.IndexFunc(all, func(a *agent) bool { return a.name == name })]
	}
	if g.o.Agents != "" {
		for name := range strings.FieldsSeq(g.o.Agents) {
			chosen = append(chosen, named(name))
		}
		return chosen
	}
	shuffle := func(list []*agent) {
		g.rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	const fixed = 6 // the first of the list, who are in every match
	shuffle(all[fixed:])
	chosen = all[:2*teamSize]
	if g.chance(0.5) {
		shuffle(chosen[2 : 2*teamSize-1])
		return slices.Insert(chosen[:2*teamSize-1], teamSize, chosen[0])
	}
	shuffle(chosen[2:])
	return chosen
}

// isLineUp reports whether names are those of an agent for each player.
func isLineUp(names []string) bool {
	return len(names) == 2*teamSize && !slices.ContainsFunc(names, func(name string) bool {
		return !slices.ContainsFunc(agents(), func(a *agent) bool { return a.name == name })
	})
}
