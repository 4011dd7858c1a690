package recsynth

import "github.com/debrief-go/debrief/tools/internal/siegematch"

// entries are the entries of one kind, by the time of their tick.
type entries map[int][]buffer

func (e entries) add(ms int, entry buffer) {
	if ms != siegematch.Never {
		e[ms] = append(e[ms], entry)
	}
}

// list appends entries after their count, which has the given size.
func (b buffer) list(countSize int, entries []buffer) buffer {
	b = b.raw(buffer{}.u32(len(entries))[:countSize])
	for _, e := range entries {
		b = b.raw(e)
	}
	return b
}

// late makes a channel of the payloads that are not empty. It exists only from the
// first of them on, which is its snapshot, and is nil if there is none.
func (r *recording) late(name string, payload func(ms int) buffer) (c *channel) {
	for _, tick := range r.round.Ticks[1:] {
		switch p, frame := payload(tick.Ms), r.frame(tick.Ms, entityLag); {
		case p == nil:
		case c == nil:
			c = &channel{name: name, first: frame, snapshot: p}
		default:
			c.add(frame, p)
		}
	}
	return c
}

// sign is one entry of the marker channel.
type sign struct {
	at                                     siegematch.Vec
	subject, label                         uint64
	class, alliance, source, number, where int
	removed                                bool
}

func (s sign) bytes() buffer {
	return buffer{}.vec(s.at).f32(0).u64(s.subject).u64(s.label).
		u32(s.class).u32(s.alliance).u32(s.source).u32(s.number).u32(s.where).flag(s.removed).zeros(2)
}

func (r *recording) markerChannel() *channel {
	const ping, spot, tracker = 0, 1, 2
	const theirObject, place, repeat = 1, 3, 407053929790
	none := pick(r.Layout == Y11S3, 14, 12)
	signs := entries{}
	removal := func(player, source int) buffer {
		s := sign{subject: r.bodies[player], class: tracker, alliance: 5, source: source, where: 6, removed: true}
		return s.bytes()
	}
	for _, m := range r.round.Markers {
		s := sign{alliance: r.alliance(m.Player), source: none}
		switch m.Kind {
		case siegematch.Ping:
			p := r.match.Players[m.Player]
			s.class, s.subject, s.label, s.number = ping, p.ID, m.Label.ID, p.Seat+1
			s.where = pick(s.label == 0, place, theirObject)
		case siegematch.Spot:
			s.class, s.subject = spot, r.bodies[m.Target]
		case siegematch.Tracker:
			s.class, s.subject, s.source = tracker, r.bodies[m.Target], int(m.Label.ID)
			if m.EndMs != siegematch.Never && !r.deadAt(m.Target, m.EndMs) { // a death removes it below
				signs.add(m.EndMs, removal(m.Target, s.source))
			}
		}
		for _, shown := range m.Signs {
			s.at = shown.At
			signs.add(shown.Ms, s.bytes())
		}
		if m.Double {
			s.label = repeat
			signs.add(m.Signs[0].Ms+2*r.match.TickMs, s.bytes())
		}
	}
	for _, e := range r.round.Events {
		if e.Kind == siegematch.Killed { // tracked or not
			signs.add(e.Ms, removal(e.Target, none))
		}
	}
	return r.late("MarkerChannel", func(ms int) buffer {
		return pick(signs[ms] == nil, nil, buffer{}.list(2, signs[ms]).u16(0))
	})
}

func (r *recording) deadAt(player, ms int) bool {
	return r.round.Ticks[ms/r.match.TickMs].Players[player].Life == siegematch.Dead
}

// decalChannel has a hole for two shots in three, and blood for each hit.
func (r *recording) decalChannel() *channel {
	const hole, blood, wall = 9890127690, 16997215052, firstMapPart + 0x8000
	decals := entries{}
	for i, e := range r.round.Events {
		if e.Kind == siegematch.Shot && i%3 > 0 || e.Kind == siegematch.Hit && e.Item.Use == siegematch.Fired {
			hit := e.Kind == siegematch.Hit
			decals.add(e.Ms, buffer{}.u64(wall).u64(pick[uint64](hit, blood, hole)).f32(1, 1, 1, 1).vec(e.To).
				f32(-1, 0, 0).f32(0, pick(hit, 1.0, 0), 0).f32(1, 1, 0.05).u8(0).u8(1))
		}
	}
	return r.late("DecalChannel", func(ms int) buffer {
		return pick(decals[ms] == nil, nil, buffer{}.list(4, decals[ms]).u32(0))
	})
}
