package reduce

import (
	"cmp"
	"math"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/internal/prices"
)

var (
	teamWorth   = scalar("TeamState", "LoadoutValue", asInt32) // credits plus gear, despite its name
	teamAverage = scalar("TeamState", "AverageLoadoutValue", asInt32)

	// The game's average for a team is its buying_power over its size, with or without those who are
	// away. Real replays confirm it.
	loadoutAverage = exact("loadout_average")
)

var teamEconomyTopic = topic{
	routes: []*route{
		teamWorth, teamAverage,
		on("GameState", (*Reducer).addTeamEconomy, has("TeamEconomy",
			is("241|Team", asRef), is("LoadoutValue", asInt32), is("AverageLoadoutValue", asInt32))),
	},
	checks: []*check{loadoutAverage},
}

func (r *Reducer) addTeamEconomy(rec routed) {
	for holder, e := range r.teamElements(rec) {
		r.addScalar(teamWorth, holder, 0, e.get("LoadoutValue"))
		r.addScalar(teamAverage, holder, 0, e.get("AverageLoadoutValue"))
	}
}

// abilitySlots hold the abilities whose charges can have a price. Astra's stars are in 6.
var abilitySlots = [...]int{3, 4, 5, 6}

// buildLoadouts fills in what each player holds when play starts. No field has
// its value, so that is added up from the inventory and the lists of prices.
func (b *builder) buildLoadouts() {
	for i := range b.m.PlayerRounds {
		row := &b.m.PlayerRounds[i]
		p, liveMs := b.named[row.PlayerID], b.rounds[b.roundNumbered(row.Round)].liveMs
		pawn := uint32(p.pawns.at(liveMs))
		if liveMs == never || pawn == 0 || b.slotObjects[slotKey{pawn, secondarySlot}] == 0 {
			continue
		}
		primary, secondary := b.heldIn(pawn, primarySlot, liveMs), b.heldIn(pawn, secondarySlot, liveMs)
		armor := b.heldIn(pawn, armorSlot, liveMs)
		if armor == 0 || isArmor(b.classOf(armor)) { // the slot counts only for an item of an unknown kind
			armor = uint32(p.worn.at(liveMs))
		}
		row.StartWeapon, row.StartArmor = b.item(cmp.Or(primary, secondary)), b.item(armor)
		if value, known := b.priceOf(primary, secondary, armor); known {
			row.StartLoadoutValue = new(value + b.chargesValue(pawn, liveMs))
		}
	}
}

// heldIn is itemInSlot without an item that has been destroyed.
func (b *builder) heldIn(pawn uint32, slot int, timeMs int64) uint32 {
	if item := b.itemInSlot(pawn, slot, timeMs); b.closeMs(item) > timeMs {
		return item
	}
	return 0
}

// priceOf adds up guns and armour, of which any can be 0 for none.
func (b *builder) priceOf(items ...uint32) (total int, known bool) {
	for _, guid := range items {
		item, listed := prices.ByClass(b.classOf(guid))
		if guid != 0 && !listed {
			return 0, false
		}
		total += item.Cost
	}
	return total, true
}

// chargesValue counts a free charge too, if more can be bought, as the game does.
// It leaves out an ability whose price is unknown, which is small beside a buy.
func (b *builder) chargesValue(pawn uint32, timeMs int64) (total int) {
	for _, slot := range abilitySlots {
		item := b.heldIn(pawn, slot, timeMs)
		if a := abilityOfItem(b.classOf(item)); a != nil && a.cost != nil {
			total += *a.cost * int(max(0, b.chargesOf(item).at(timeMs)))
		}
	}
	return total
}

// teamLoadout is the sum over a team's players who are present when play starts.
type teamLoadout struct {
	total, present int
	unknown        bool // for one of them
}

func (b *builder) buildTeamEconomy() {
	type key struct {
		round int
		team  string
	}
	loadouts := map[key]teamLoadout{}
	for _, p := range b.m.PlayerRounds {
		l := loadouts[key{p.Round, p.Team}]
		if p.StartLoadoutValue != nil {
			l.total, l.present = l.total+*p.StartLoadoutValue, l.present+1
		} else if b.named[p.PlayerID].pawns.at(b.rounds[b.roundNumbered(p.Round)].liveMs) != 0 {
			l.unknown = true
		}
		loadouts[key{p.Round, p.Team}] = l
	}
	for _, team := range teamNames {
		worth, average := b.teamHistory(teamWorth, team), b.teamHistory(teamAverage, team)
		for _, r := range b.rounds {
			// The game sends its figure when the round starts, and not after a purchase.
			sentMs := min(r.liveMs+sameMomentMs, r.resetMs-1, r.lastMs)
			row := match.TeamEconomy{Round: r.number, Team: team, BuyingPower: worth.count(sentMs)}
			b.checkAverage(&row, average.count(sentMs), r.startMs, sentMs)
			l, teamless := loadouts[key{r.number, team}], loadouts[key{r.number, ""}]
			if r.liveMs != never && !l.unknown && teamless == (teamLoadout{}) {
				row.LoadoutValue, row.AverageLoadout = &l.total, new(l.total/max(1, l.present))
			}
			b.m.TeamEconomy = append(b.m.TeamEconomy, row)
		}
	}
	byTime(b.m.TeamEconomy, func(e *match.TeamEconomy) int64 { return int64(e.Round) })
}

// checkAverage compares the game's two figures. It allows a team's size with or
// without any of its disconnected players.
func (b *builder) checkAverage(row *match.TeamEconomy, average *int, fromMs, toMs int64) {
	members, connected := 0, 0
	for _, p := range b.players {
		if p.team == row.Team {
			members++
			connected += int(min(p.pawns.at(fromMs), p.pawns.at(toMs), 1))
		}
	}
	if row.BuyingPower == nil || average == nil || members == 0 {
		return
	}
	fits := false
	for size := max(1, connected); size <= members; size++ {
		fits = fits || math.Abs(float64(*row.BuyingPower)/float64(size)-float64(*average)) <= 1
	}
	b.expect(loadoutAverage, fits, "round %d: %s has %d among %d players but an average of %d",
		row.Round, row.Team, *row.BuyingPower, members, *average)
}
