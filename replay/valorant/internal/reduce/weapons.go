package reduce

import (
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	equipped  = scalar("AresInventory", "NewCurrentEquippable|CurrentEquippable", asRef)
	ammo      = scalar("AmmoComponent", "AuthResourceAmount", asInt32).per(eachComponent)
	itemState = scalar("EquippableStateMachineComponent", "CurrentState", asRef).per(eachComponent)
)

var weaponTopic = topic{routes: []*route{equipped, ammo, itemState}}

type weaponState struct {
	stores map[uint32]ammoOf // by weapon
}

// ammoOf is the two stores of one weapon.
type ammoOf struct{ magazine, reserve *history }

// held names what is in a hand. Astra holds her ultimate's item whenever she is in her astral form.
func (b *builder) held(item uint32) string {
	if name := b.item(item); name != "Cosmic Divide" {
		return name
	}
	return "Astral Form"
}

// buildWeapons makes the tables of what is in hand, of ammunition and of reloads.
func (b *builder) buildWeapons() {
	for _, h := range b.byRoute[equipped] {
		if p := b.bodyOf[h.actor]; p != nil {
			for _, c := range h.changes {
				row := match.Equip{Moment: b.moment(c.timeMs), PlayerID: p.subject, Item: b.held(uint32(c.value))}
				b.m.Equips = append(b.m.Equips, row)
			}
		}
	}
	byTime(b.m.Equips, func(e *match.Equip) int64 { return e.TimeMs })

	var weapons []uint32
	b.stores = map[uint32]ammoOf{}
	for _, h := range b.byRoute[ammo] {
		stores, seen := b.stores[h.actor]
		switch b.classOf(h.object) {
		case "MagazineAmmo":
			stores.magazine = h
		case "ReserveAmmo":
			stores.reserve = h
		}
		b.stores[h.actor] = stores
		if !seen {
			weapons = append(weapons, h.actor)
		}
	}
	for _, weapon := range weapons {
		b.buildAmmo(weapon, b.stores[weapon])
	}
	byTime(b.m.Ammo, func(a *match.Ammo) int64 { return a.TimeMs })

	reloading := func(state float64) bool { return strings.HasSuffix(b.objects[uint32(state)].path, "ReloadState") }
	for _, h := range b.byRoute[itemState] {
		for start, end := range h.stretches(reloading) {
			if p := b.responsible(h.actor, start); p != nil {
				row := b.span(p, start, end, b.lifeEnd(p, start))
				row.Item = b.item(h.actor)
				b.m.Reloads = append(b.m.Reloads, row)
			}
		}
	}
	byTime(b.m.Reloads, spanStart)
}

// buildAmmo states a weapon's ammunition when it changes, and when a player gets the
// weapon. The game refills it between rounds, while it is nobody's, and does not repeat that.
func (b *builder) buildAmmo(weapon uint32, stores ammoOf) {
	var times []int64
	for _, c := range slices.Concat(stores.magazine.all(), stores.reserve.all()) {
		times = append(times, c.timeMs)
	}
	for i, c := range b.history(owner, weapon).all() {
		if i > 0 && b.bodyOf[uint32(c.value)] != nil { // the first owner counts from the start
			times = append(times, c.timeMs)
		}
	}
	slices.Sort(times)
	item := b.item(weapon)
	for _, t := range slices.Compact(times) {
		row := match.Ammo{
			Moment: b.moment(t), PlayerID: b.responsible(weapon, t).id(), Item: item,
			Magazine: stores.magazine.count(t), Reserve: stores.reserve.count(t),
		}
		i := b.roundIndex(t)
		putAway := row.PlayerID == "" && i >= 0 && t >= b.rounds[i].resetMs
		if !putAway && (row.Magazine != nil || row.Reserve != nil) {
			b.m.Ammo = append(b.m.Ammo, row)
		}
	}
}
