package reduce

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	// A suppression lasts 8 s and a vulnerability 4 s, within 250 ms, unless cut. Other lengths are
	// not compared if Viper, Astra, Iso or KAY/O's ultimate can be the cause.
	statusDuration = tolerant("status_durations")
	// Most of a slowed player's steps are at no more than 55% of running speed, or 77% under Harbor's
	// slow. Real replays confirm it.
	slowHalvesSpeed = tolerant("slow_halves_speed")
)

var statusTopic = topic{
	routes: []*route{
		on("", (*Reducer).addPlay, has("MulticastPlayContinuousEffect",
			is("EffectID", asInt64), is("EffectContainer", asRef))),
		on("", (*Reducer).addStop, has("MulticastStopContinuousEffect", is("EffectID", asInt64))),
	},
	checks: []*check{statusDuration, slowHalvesSpeed},
	start: func(r *Reducer) {
		r.statuses = statusLog{playing: map[playKey]*status{}, classes: map[uint32]statusClass{}}
	},
}

type statusState struct {
	statuses statusLog
}

// status is a blind, or a continuous effect that the table of statuses knows.
type status struct {
	pawn           uint32
	kind           string
	startMs, endMs int64
	cause          uint32  // the actor, which only a blind states
	topSpeed       float32 // cm/s that a slow allows, with a margin
	steps, fast    int     // moves on foot while slowed, and those too fast for it
}

type playKey struct {
	actor, object uint32
	effect        uint64
}

type statusLog struct {
	playing map[playKey]*status    // nil for an effect that is only cosmetic
	classes map[uint32]statusClass // by the GUID of the effect's class
	inOrder []*status
	strays  int // stops without a start
}

// statusClass is what a class of continuous effect does. Most are cosmetic, and have no kind.
type statusClass struct {
	kind     string
	topSpeed float32
}

func statusOf(class string) statusClass {
	const running, margin = 675, 1.1
	for _, onCaster := range []string{"_Equip_C", "_Cast_C", "_Audio_C"} {
		if strings.HasSuffix(class, onCaster) {
			return statusClass{}
		}
	}
	for _, row := range facts().statuses {
		if how, pattern := row[0], row[1]; class == pattern || how == "contains" && strings.Contains(class, pattern) {
			percent, _ := strconv.Atoi(row[3]) // empty unless it slows
			return statusClass{row[2], margin * running * float32(percent) / 100}
		}
	}
	return statusClass{}
}

func playKeyOf(rec routed) playKey {
	return playKey{rec.Actor, rec.Object, rec.param("EffectID").id()}
}

func (r *Reducer) addPlay(rec routed) {
	l, key, container := &r.statuses, playKeyOf(rec), rec.param("EffectContainer").guid()
	class, seen := l.classes[container]
	if path := r.objects[container].path; !seen && path != "" {
		class = statusOf(className(path))
		l.classes[container] = class
	}
	if playing := l.playing[key]; playing != nil && playing.kind == class.kind || !r.keep(1) {
		return
	}
	var s *status
	if class.kind != "" {
		s = &status{pawn: rec.Actor, kind: class.kind, topSpeed: class.topSpeed, startMs: r.now, endMs: never}
		l.inOrder = append(l.inOrder, s)
		if body := r.moves.bodies[rec.Actor]; body != nil && s.topSpeed > 0 {
			body.slow = s
		}
	}
	l.playing[key] = s
}

func (r *Reducer) addStop(rec routed) {
	key := playKeyOf(rec)
	s, playing := r.statuses.playing[key]
	delete(r.statuses.playing, key)
	if s != nil {
		s.endMs = r.now
	} else if !playing {
		r.statuses.strays++
	}
}

// step counts a move on foot of a pawn that may be slowed.
func (s *status) step(now int64, speedSquared float32) {
	const settleMs = 300
	if s.endMs == never && now > s.startMs+settleMs {
		s.steps++
		if speedSquared > s.topSpeed*s.topSpeed {
			s.fast++
		}
	}
}

// sufferer is one status of one player.
type sufferer struct {
	player *player
	kind   string
}

func (b *builder) buildStatuses() {
	type stretch struct {
		sufferer
		by string // only for a blind
	}
	b.finishBlinds()
	causes, latest := b.causesOfStatuses(), map[stretch]int{} // the index of each one's row
	for _, s := range b.statuses.inOrder {
		p := b.bodyOf[s.pawn]
		if p == nil {
			continue
		}
		key := stretch{sufferer: sufferer{p, s.kind}}
		by := b.responsible(s.cause, s.startMs).id()
		inferred := by == ""
		if inferred {
			by = causeNear(causes[key.sufferer], s.startMs)
		}
		limit := b.lifeEnd(p, s.startMs)
		if s.kind == blind {
			key.by = by
		} else if s.endMs != never {
			limit = never
			b.checkStatus(s, p)
		}
		span := b.span(p, s.startMs, s.endMs, limit)
		if i, ok := latest[key]; ok && s.startMs <= *b.m.Statuses[i].EndMs {
			if last := &b.m.Statuses[i]; *span.EndMs > *last.EndMs {
				last.EndMs, last.Cut = span.EndMs, span.Cut
			}
			continue
		}
		latest[key] = len(b.m.Statuses)
		row := match.Status{
			Round: span.Round, VictimID: p.subject, Status: s.kind, ByID: by,
			StartMs: s.startMs, EndMs: span.EndMs, Cut: span.Cut,
		}
		if by != "" {
			row.ByInferred = &inferred
		}
		b.m.Statuses = append(b.m.Statuses, row)
	}
	if n := b.statuses.strays; n > 0 {
		b.checks[statusDuration].note = fmt.Sprintf("%d stops of effects that never started are ignored", n)
	}
}

// statusCounted gives the status that a statistic counts, by its key without "Enemies" or "Allies".
var statusCounted = map[string]string{
	"Blinded": blind, "Nearsighted": "nearsight", "Slowed": "slow", "Detained": "detain", "Suppressed": "suppress",
	"Dazed": "concuss", "Concussed": "concuss", "Vulnerabled": "vulnerable",
}

// causesOfStatuses sorts out the moments at which a cast counted a status on a player.
func (b *builder) causesOfStatuses() map[sufferer][]credit {
	causes := map[sufferer][]credit{}
	for _, c := range b.casts.credits {
		kind := statusCounted[strings.TrimPrefix(strings.TrimPrefix(c.statistic, "Enemies"), "Allies")]
		if p := b.playerBy[c.target]; p != nil && kind != "" {
			causes[sufferer{p, kind}] = append(causes[sufferer{p, kind}], c)
		}
	}
	return causes
}

// causeNear returns the one player whose cast counted a status as it began, or "".
func causeNear(credits []credit, startMs int64) string {
	const lateMs, most = 750, 16 // a cast's record is up to 0.5 s late
	near := window(credits, startMs-sameMomentMs, startMs+lateMs, func(c *credit) int64 { return c.timeMs })
	if len(near) == 0 || len(near) > most {
		return ""
	}
	by := near[0].cast.subject
	if slices.ContainsFunc(near, func(c credit) bool { return c.cast.subject != by }) {
		return ""
	}
	return by
}

// checkStatus tests a status that was stopped.
func (b *builder) checkStatus(s *status, p *player) {
	const toleranceMs = 250
	if s.steps > 0 { // most moves, since a dash is on foot too
		b.expect(slowHalvesSpeed, 2*s.fast <= s.steps,
			"%s is slowed at %d ms but at full speed in %d of %d moves", p.subject, s.startMs, s.fast, s.steps)
	}
	want := map[string]int64{"suppress": 8000, "vulnerable": 4000}[s.kind]
	if want == 0 || s.endMs >= b.lifeEnd(p, s.startMs)-toleranceMs {
		return
	}
	if usual := distanceMs(s.endMs-s.startMs, want) <= toleranceMs; usual || !b.hasOtherLengths(s) {
		b.expect(statusDuration, usual, "%s at %d ms lasts %d ms", s.kind, s.startMs, s.endMs-s.startMs)
	}
}

// hasOtherLengths reports whether a status can come from an ability that gives it
// for another time, or for as long as the victim stays.
func (b *builder) hasOtherLengths(s *status) bool {
	return slices.ContainsFunc(b.players, func(p *player) bool {
		switch p.agent(s.startMs) {
		case "Viper", "Astra":
			return s.kind == "vulnerable"
		case "Iso":
			return s.kind == "suppress"
		case "KAY/O":
			return s.kind == "suppress" && isSet(b.history(ultimateActive, p.state).at(s.startMs+sameMomentMs))
		}
		return false
	})
}
