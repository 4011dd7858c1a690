package reduce

import (
	"slices"
	"sort"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

const maxCredits = 9000

var (
	money         = scalar("MoneyManagementComponent", "Money", asInt32)
	startMoney    = scalar("MoneyManagementComponent", "StartOfRoundMoney", asInt32)
	beforeRewards = scalar("OwnerExclusivePlayerInfo", "EndOfRoundBeforeRewardsMoney", asInt32)
	infiniteMoney = scalar("GameState", "bIsInfiniteMoneyEnabled", asBool).per(wholeMatch)

	// Credits are from 0 to 9000 in the standard mode, unless money is infinite. Real replays confirm
	// it.
	creditsInRange = exact("credits_in_range")
	// Within a half, a round starts with the credits that the last ended with, plus any grant that the
	// balance shows. A player who was away is not compared. Real replays confirm it.
	creditsCarryOver = exact("credits_carry_over")
)

var economyTopic = topic{
	routes: []*route{
		money, startMoney, beforeRewards, infiniteMoney, purchaser, trackedRewards,
		on("OwnerExclusivePlayerInfo", (*Reducer).addRoundInfos, has("RoundInfos",
			is("RoundNumber", asInt32), is("EndOfRoundMoney", asInt32), is("EndOfRoundLoadoutValue", asInt32))),
	},
	checks: []*check{creditsInRange, creditsCarryOver},
	start:  func(r *Reducer) { r.tracked = map[uint32][]trackedReward{} },
}

type economyState struct {
	infos componentTrees
	// cheatMs is when a custom game turns on infinite money, after which no rule about credits holds.
	cheatMs int64
}

func (r *Reducer) addRoundInfos(rec routed) { r.addTree(&r.infos, rec) }

// buildEconomy makes the tables about each player's money.
func (b *builder) buildEconomy() {
	b.cheatMs = never
	for start := range b.history(infiniteMoney, 0).stretches(isSet) {
		b.cheatMs = min(b.cheatMs, start-sameMomentMs)
	}
	infos := map[playerRound]*element{}
	for _, t := range b.infos.inOrder {
		for _, e := range t.sent() {
			infos[playerRound{e.get("RoundNumber").int() + 1, b.responsible(t.actor, never)}] = e
		}
	}
	rewards, offers := b.buildRewards(), b.offers()
	payments := map[*player][]payment{}
	for i := range b.rounds {
		r := &b.rounds[i]
		for _, p := range b.players {
			if !p.plays() {
				continue
			}
			paid := b.payments(p, r)
			row := b.purse(p, r, paid, infos[playerRound{r.number, p}])
			b.checkCarryOver(p, i, row.CreditsEnd, rewards[p])
			b.m.Economy, payments[p] = append(b.m.Economy, row), append(payments[p], paid...)
		}
	}
	for _, p := range b.players {
		b.buildPurchases(p, payments[p], offers[p])
	}
	byTime(b.m.Purchases, func(p *match.Purchase) int64 { return p.TimeMs })
	b.buildCredits()
}

func (b *builder) buildCredits() {
	for _, h := range b.byRoute[money] {
		p := b.playerBy[h.actor]
		if p == nil {
			continue
		}
		for _, c := range h.changes {
			row := match.Credit{Moment: b.moment(c.timeMs), PlayerID: p.subject, Credits: int(c.value)}
			b.m.Credits = append(b.m.Credits, row)
			if b.m.Mode == standardMode && c.timeMs < b.cheatMs {
				b.expect(creditsInRange, c.value >= 0 && c.value <= maxCredits,
					"at %d ms %s has %g credits", c.timeMs, p.subject, c.value)
			}
		}
	}
	byTime(b.m.Credits, func(c *match.Credit) int64 { return c.TimeMs })
}

// cheatsBy reports whether money is infinite by the end of a round.
func (b *builder) cheatsBy(r *round) bool { return b.cheatMs != never && r.lastMs >= b.cheatMs }

// purse returns a player's money in a round. info is the round's element of RoundInfos, or nil.
func (b *builder) purse(p *player, r *round, payments []payment, info *element) match.Economy {
	balance := b.history(money, p.state)
	row := match.Economy{Round: r.number, PlayerID: p.subject}
	row.CreditsStart = b.history(startMoney, p.state).count(min(r.startMs+sameMomentMs, r.lastMs))
	if r.liveMs != never {
		row.CreditsLive = balance.count(r.liveMs)
	}
	if balance != nil && !b.cheatsBy(r) {
		row.Spent = new(0)
		for _, paid := range payments {
			*row.Spent += paid.amount
		}
	}
	if info != nil {
		private := b.history(playerInfo, p.state).guid(r.lastMs)
		row.BeforeRewards = new(int(b.history(beforeRewards, private).at(r.lastMs)))
		row.CreditsEnd = new(info.get("EndOfRoundMoney").int())
		row.LoadoutValue = new(info.get("EndOfRoundLoadoutValue").int())
	}
	return row
}

// checkCarryOver compares the credits at the end of a round with those at the start
// of the next. The game can grant some in between, which the balance must then show.
// It keeps no such rule for a player who is away, or where a half or overtime starts.
func (b *builder) checkCarryOver(p *player, index int, end *int, rewards []reward) {
	r := &b.rounds[index]
	if end == nil || r.lastMs == never || b.cheatsBy(r) || b.switchesAfter(index) > 0 {
		return
	}
	settledMs := r.lastMs + 1 + sameMomentMs
	away := p.pawns.at(r.startMs+sameMomentMs) == 0 ||
		slices.ContainsFunc(p.pawns.between(r.startMs, settledMs), func(c change) bool { return c.value == 0 })
	after := func(timeMs int64) int {
		return sort.Search(len(rewards), func(i int) bool { return rewards[i].timeMs > timeMs })
	}
	setAnew := slices.ContainsFunc(rewards[after(r.startMs+sameMomentMs):after(settledMs)],
		func(r reward) bool { return strings.HasSuffix(r.name, "Start") })
	if away || setAnew {
		return
	}
	balance, next := b.history(money, p.state), b.history(startMoney, p.state).at(settledMs)
	granted := next > float64(*end) && balance.at(r.lastMs) == float64(*end) &&
		slices.ContainsFunc(balance.between(r.lastMs, settledMs), func(c change) bool { return c.value == next })
	b.expect(creditsCarryOver, next == float64(*end) || granted,
		"%s ends round %d with %d credits and starts the next with %g", p.subject, r.number, *end, next)
}
