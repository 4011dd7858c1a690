package reduce

import "github.com/debrief-go/debrief/replay/match"

var (
	ping = scalar("PlayerState", "Ping", asUint16)

	pingTopic = topic{routes: []*route{ping}}
)

func (b *builder) buildPings() {
	for _, h := range b.byRoute[ping] {
		if p := b.playerBy[h.actor]; p != nil {
			for _, c := range h.changes {
				row := match.Ping{Moment: b.moment(c.timeMs), PlayerID: p.subject, PingMs: int(c.value)}
				b.m.Pings = append(b.m.Pings, row)
			}
		}
	}
	byTime(b.m.Pings, func(p *match.Ping) int64 { return p.TimeMs })
}
