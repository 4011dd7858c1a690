package reduce

import (
	"cmp"
	"math"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	castsField = has("AbilityCastsThisRound",
		is("Player", asString), is("Slot", asEnum), is("Round", asInt32), is("RoundPhase", asEnum),
		is("CastTime", asFloat), is("CastLocation", asVector), is("DestroyedCount", asInt32),
		has("Effects", is("Statistic", asEnum), is("LocalizedStat", asText), is("Value", asFloat),
			has("AffectedTargetsArray", is("AffectedPlayer", asRef), is("Value", asFloat))))

	// Each cast is by a known account. Real replays confirm it.
	casterKnown = exact("caster_is_a_player")
	// Each statistic of a cast has one name. Real replays confirm it.
	statisticHasOneName = exact("statistic_has_one_name")
	// No cast is more than 250 ms after its first record. Real replays confirm it.
	castBeforeRecord = tolerant("cast_precedes_its_record")
)

var castTopic = topic{
	routes: []*route{on("AbilityStatisticsReplicator", (*Reducer).addCasts, castsField)},
	checks: []*check{casterKnown, statisticHasOneName, castBeforeRecord},
	start: func(r *Reducer) {
		r.casts = castLog{byKey: map[castKey]*cast{}, counted: map[creditKey]float64{}, byUse: map[use][]*cast{}}
	},
}

type castState struct {
	casts castLog
}

// castKey identifies a cast. Its index does not, because new casts are inserted
// before older ones.
type castKey struct {
	component   *tree
	round, slot int
	seconds     float64
}

// cast is the last state of an element of AbilityCastsThisRound.
type cast struct {
	castKey
	seenMs           int64
	subject          string
	phase, destroyed int
	at               *match.Point
	statistics       []statistic

	id     int   // its cast_id, once built
	timeMs int64 // likewise; never if its phase was not recorded
}

// number returns the id of a cast, which may be nil.
func (c *cast) number() *int {
	if c == nil {
		return nil
	}
	return new(c.id)
}

func castTime(c **cast) int64 { return (*c).timeMs }

// credit is a moment at which a cast's statistic rose on account of one player.
type credit struct {
	creditKey
	timeMs int64
}

type creditKey struct {
	cast      *cast
	statistic string
	target    uint32
}

// statistic is a cast's total, or what it did to one target.
type statistic struct {
	id     int
	key    string
	value  float64
	total  bool
	target uint32
}

type castLog struct {
	components componentTrees
	byKey      map[castKey]*cast
	inOrder    []*cast
	credits    []credit
	counted    map[creditKey]float64 // the highest so far
	byUse      map[use][]*cast       // in order of time, once built
}

func (r *Reducer) addCasts(rec routed) {
	component, touched := r.addTree(&r.casts.components, rec)
	for _, i := range touched {
		e := component.array[i]
		key := castKey{component, e.get("Round").int(), e.get("Slot").int(), e.get("CastTime").float()}
		statistics, ok := r.statisticsOf(e)
		if !ok {
			return
		}
		c := r.casts.byKey[key]
		if c == nil {
			c = &cast{castKey: key, seenMs: r.now}
			r.casts.byKey[key], r.casts.inOrder = c, append(r.casts.inOrder, c)
		}
		c.subject, c.at, c.statistics = e.get("Player").text(), e.get("CastLocation").point(), statistics
		c.phase, c.destroyed = e.get("RoundPhase").int(), e.get("DestroyedCount").int()
		r.addCredits(c)
	}
}

func (r *Reducer) addCredits(c *cast) {
	for _, s := range c.statistics {
		if s.total {
			continue
		}
		if key := (creditKey{c, s.name(), s.target}); s.value > r.casts.counted[key] {
			r.casts.counted[key], r.casts.credits = s.value, append(r.casts.credits, credit{key, r.now})
		}
	}
}

func (s *statistic) name() string { return cmp.Or(s.key, statisticName(s.id)) }

// statisticsOf returns a cast's statistics, if there is room for them. It asks before
// it reads, since an update of a few bytes can touch a cast that has a million.
func (r *Reducer) statisticsOf(cast *element) (all []statistic, ok bool) {
	effects := cast.list("Effects")
	if !r.keep(3 + len(effects)) {
		return nil, false
	}
	for _, e := range effects.sent() {
		targets := e.list("AffectedTargetsArray")
		if !r.keep(len(targets)) {
			return nil, false
		}
		id, key := e.get("Statistic").int(), e.get("LocalizedStat").text()
		all = append(all, statistic{id, key, e.get("Value").float(), true, 0})
		for _, target := range targets.sent() {
			player := target.get("AffectedPlayer").guid()
			all = append(all, statistic{id, key, target.get("Value").float(), false, player})
		}
	}
	return all, true
}

// castMs returns a cast's time, which counts from the start of the buy phase if
// it was made then and otherwise from its end, or never if that was not recorded.
func (b *builder) castMs(c *cast) int64 {
	i := b.roundNumbered(c.round + 1)
	if i < 0 {
		return never
	}
	from := b.rounds[i].liveMs
	if c.phase == buyPhase {
		from = b.rounds[i].startMs
	}
	if from == never {
		return never
	}
	return from + int64(math.Round(c.seconds*1000))
}

// castAbility names a cast by the item in its slot, or without one by the agent and the slot.
// The casts of Astra's targeting form are in the slots of that form.
func (b *builder) castAbility(c *cast, p *player) string {
	timeMs, pawns := min(c.timeMs, c.seenMs), []uint32{c.component.actor}
	if p != nil {
		pawns = append(pawns, p.pawns.guid(timeMs))
	}
	unknown := ""
	for _, pawn := range pawns {
		item := b.itemInSlot(pawn, c.slot, timeMs)
		if a := abilityOfItem(b.classOf(item)); a != nil {
			return a.name
		}
		unknown = cmp.Or(unknown, b.item(item))
	}
	if a := b.actors[c.component.actor]; a != nil && unknown == "" {
		return abilityInSlot(a.path, c.slot).displayName()
	}
	return unknown
}

var slotNames = []string{
	"primary", "secondary", "melee", "grenade_ability", "ability1", "ability2", "passive", "level", "invisible",
	"ultimate",
}

func (b *builder) buildCasts() {
	const lateMs = 250 // by which a cast's time may follow its first record
	casts := b.casts.inOrder
	for _, c := range casts {
		c.timeMs = b.castMs(c)
	}
	slices.SortStableFunc(casts, func(x, y *cast) int {
		return cmp.Or(cmp.Compare(x.round, y.round), cmp.Compare(x.timeMs, y.timeMs),
			cmp.Compare(x.subject, y.subject), cmp.Compare(x.slot, y.slot))
	})
	keys := map[int]string{}
	for i, c := range casts {
		c.id = i + 1
		p := b.named[c.subject]
		row := match.Cast{
			Round: c.round + 1, TimeMs: stated(c.timeMs), CastID: c.id, PlayerID: c.subject,
			Character: p.agent(min(c.timeMs, c.seenMs)), Ability: b.castAbility(c, p),
			Slot: c.slot, SlotName: pick(c.slot, slotNames...), At: c.at, Destroyed: c.destroyed,
		}
		b.m.Casts = append(b.m.Casts, row)
		b.expect(casterKnown, p != nil, "the cast first seen at %d ms is by %q", c.seenMs, c.subject)
		if c.timeMs != never {
			b.expect(castBeforeRecord, c.timeMs <= c.seenMs+lateMs,
				"the cast at %d ms is first seen at %d ms", c.timeMs, c.seenMs)
			b.casts.byUse[use{p, row.Ability}] = append(b.casts.byUse[use{p, row.Ability}], c)
		}
		for _, s := range c.statistics {
			if s.total && s.key != "" {
				keys[s.id] = cmp.Or(keys[s.id], s.key)
				b.expect(statisticHasOneName, keys[s.id] == s.key,
					"statistic %d is both %s and %s", s.id, keys[s.id], s.key)
			}
			b.m.CastEffects = append(b.m.CastEffects, match.CastEffect{
				Round: row.Round, TimeMs: row.TimeMs, CastID: row.CastID, PlayerID: row.PlayerID,
				Statistic: s.name(), Value: s.value, Total: s.total, TargetID: b.playerBy[s.target].id(),
			})
		}
	}
}
