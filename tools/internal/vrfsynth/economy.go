package vrfsynth

import (
	"slices"

	"github.com/debrief-go/debrief/bitio"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/tools/internal/vrfnet"
)

const maxCredits = 9000

// A reward is credits that the game grants, under the name that it gives them.
type reward struct {
	name     string
	credits  int
	deferred bool // it is paid at the reset
}

var (
	gameStart     = reward{"GameStart", 800, false}
	overtimeStart = reward{"OvertimeStart", 5000, false}
	killReward    = reward{"Kill", 200, false}
	plantReward   = reward{"BombPlanted", 300, false}
	recovery      = reward{"StrikeRecovery", 400, false}
	winReward     = reward{"WinRound", 3000, true}
)

// A purse is a player's money.
type purse struct {
	money, granted     int
	changedAt, earlier int      // the tick of the last change, and the money before that tick
	owed               int      // deferred rewards
	rewards            []reward // since the round started
}

func (g *game) setMoney(p *player, money int) {
	if money == p.money {
		return
	}
	if p.changedAt != g.tick {
		p.changedAt, p.earlier = g.tick, p.money
	}
	p.money = money
	p.wallet.Set(vrfnet.Int("Money", money), vrfnet.Int("TotalMoneyGranted", p.granted))
	row := match.Credit{Moment: g.now(), PlayerID: p.id, Credits: money}
	noteChange(&g.truth.Credits, row, func(c match.Credit) (match.Moment, string) { return c.Moment, c.PlayerID })
	if money == p.earlier { // the frame's changes cancel out
		g.truth.Credits = slices.DeleteFunc(g.truth.Credits, func(c match.Credit) bool { return c == row })
	}
}

func (g *game) addMoney(p *player, credits int) {
	p.granted += credits
	g.setMoney(p, min(maxCredits, p.money+credits))
}

func (g *game) pay(p *player, r reward) {
	g.track(p, r)
	if r.deferred {
		p.owed += r.credits
	} else {
		g.addMoney(p, r.credits)
	}
}

// track tells a player of a reward, without paying it.
func (g *game) track(p *player, r reward) {
	p.rewards = append(p.rewards, r)
	p.sendRewards()
	g.truth.Purchases = append(g.truth.Purchases,
		match.Purchase{Moment: g.now(), PlayerID: p.id, Event: "reward", Item: r.name, Credits: &r.credits})
}

// sendRewards sends one element for each kind of reward, with its number of instances.
func (p *player) sendRewards() {
	var kinds []reward
	instances := map[reward]int{}
	for _, r := range p.rewards {
		if !slices.Contains(kinds, r) {
			kinds = append(kinds, r)
		}
		instances[r]++
	}
	var elements [][]field
	for _, r := range kinds {
		var fields []field
		for _, amount := range [9]int{1: r.credits} {
			fields = append(fields, vrfnet.Int("Rewards", amount))
		}
		var strategy uint64
		if r.deferred {
			strategy = 1
		}
		elements = append(elements, append(fields,
			vrfnet.Name("RewardName", r.name), vrfnet.Encode("LocalizedRewardName", r.writeLabel),
			vrfnet.Int("InstancesOfReward", instances[r]),
			vrfnet.Bits("RewardGrantStrategy", strategy, 2), vrfnet.Bits("Source", 0, 3)))
	}
	p.info.Set(vrfnet.Array("TrackedRewards", elements...))
}

// writeLabel writes an FText that is an entry of a string table.
func (r reward) writeLabel(w *bitio.Writer) {
	w.Uint32(0)
	w.Uint8(11)
	w.Name(1, bitio.Name{Text: "/Game/GameModes/Bomb/BombMode_Strings.BombMode_Strings"})
	w.Text(r.name + "RewardLabel")
}

// openPurse starts a player's round. Whoever was away is paid late, and their teammates get a grant.
func (g *game) openPurse(p *player) {
	p.rewards = nil
	p.sendRewards()
	g.addMoney(p, p.owed)
	p.owed = 0
	if absent := p.team.absent; absent != nil && absent != p {
		g.pay(p, recovery)
	}
	p.wallet.Set(vrfnet.Int("StartOfRoundMoney", p.money))
	p.tally.economy = match.Economy{Round: g.round.number, PlayerID: p.id, CreditsStart: new(p.money), Spent: new(0)}
}

// gearValue is what a player's armour, guns and charges cost. The dead keep only their charges.
func (p *player) gearValue() (value int) {
	for _, c := range p.abilities {
		value += c.count * c.cost
	}
	if !p.alive {
		return value
	}
	for _, w := range p.guns() {
		value += w.price
	}
	return value + p.armorKind.price
}

// openShop tells what each team can field, which purchases then do not change.
func (g *game) openShop() {
	for _, t := range g.teams {
		t.worth, t.absent = 0, nil
		for _, p := range t.players {
			t.worth += p.money + p.gearValue()
		}
		g.truth.TeamEconomy = append(g.truth.TeamEconomy,
			match.TeamEconomy{Round: g.round.number, Team: t.name, BuyingPower: new(t.worth)})
	}
	g.sendTeams()
}

// trueTeamEconomy returns the running round's row of the team with an index.
func (g *game) trueTeamEconomy(index int) *match.TeamEconomy {
	return &g.truth.TeamEconomy[len(g.truth.TeamEconomy)-len(g.teams)+index]
}

// closeShop notes what the players take into the round.
func (g *game) closeShop() {
	for i, t := range g.teams {
		total, present := 0, 0
		for _, p := range t.players {
			p.tally.economy.CreditsLive = new(p.money)
			if p.pawn == nil {
				continue
			}
			value, armor := p.gearValue(), p.armorKind
			if p.armor.life == 0 { // its item lingers, but it is no armour any more
				value, armor = value-armor.price, armorKind{}
			}
			p.tally.StartWeapon, p.tally.StartArmor = p.guns()[0].item.name, armor.name
			p.tally.StartLoadoutValue = &value
			total, present = total+value, present+1
		}
		row := g.trueTeamEconomy(i)
		row.LoadoutValue, row.AverageLoadout = &total, new(total/present)
	}
}

// awardRound announces the rewards for a round that was played out.
func (g *game) awardRound(winner *team) {
	loss := reward{"LoseRound", 1900 + 500*min(2, winner.other.lossStreak), true}
	for _, p := range g.players {
		if p.team == winner {
			g.pay(p, winReward)
		} else {
			g.pay(p, loss)
		}
	}
	winner.lossStreak = 0
	winner.other.lossStreak++
}

// resetEconomy sets everyone's credits for a new half, or for a round of overtime.
func (g *game) resetEconomy() {
	start := gameStart
	if g.round.number > g.o.Half {
		start = overtimeStart
	}
	for _, p := range g.players {
		p.team.lossStreak, p.owed = 0, 0
		g.track(p, start)
		g.setMoney(p, start.credits)
	}
}

// closePurses pays the deferred rewards at the reset, and tells each player their figures.
func (g *game) closePurses() {
	for _, p := range g.players {
		e := &p.tally.economy
		e.BeforeRewards = new(p.money)
		if p.pawn == nil {
			p.team.absent = p
		} else {
			g.addMoney(p, p.owed)
			p.owed = 0
		}
		e.CreditsEnd, e.LoadoutValue = new(p.money), new(p.gearValue())
		p.roundInfos = append(p.roundInfos, []field{
			vrfnet.Int("RoundNumber", g.round.number-1),
			vrfnet.Int("StartOfRoundMoney", 0), vrfnet.Int("StartOfRoundLoadoutValue", 0),
			vrfnet.Int("EndOfRoundMoney", p.money), vrfnet.Int("EndOfRoundLoadoutValue", *e.LoadoutValue),
		})
		p.info.Set(vrfnet.Int("EndOfRoundBeforeRewardsMoney", *e.BeforeRewards),
			vrfnet.Array("RoundInfos", p.roundInfos...))
	}
	if g.o.Swiftplay && g.round.number == 2*g.o.Half && g.matchWinner() == nil {
		g.resetEconomy() // for the deciding round, without a change of sides
	}
}
