package recsynth

import (
	"slices"

	"github.com/debrief-go/debrief/tools/internal/siegematch"
)

const (
	feedClass = "38653679"
	lineClass = "2b9d6947"
	lineMs    = 6400 // how long a line stays

	prepNotice        = 0x650000000005c5c3
	actionNotice      = 0x650000000005c5c4
	leftNotice        = 0x650000000000f439
	joinedNotice      = 0x650000000000f438
	reconnectedNotice = 0x650000000002dbfc
	reverseFireNotice = 0x650000000004a3be
)

// The kinds of line.
const (
	textLine = iota
	deathLine
	phaseLine
)

// feed is the list of recent kills and notices.
type feed struct {
	*section
	lines []line // newest first
}

type line struct {
	node
	ms, kind int
	message  uint64 // the id of a notice, or 0
	text     string // literal text, or the notice's argument
	death    siegematch.Event
}

func (r *recording) newFeed() *feed {
	f := &feed{section: r.newSection(feedClass)}
	// The root has one object of the lines' class that is not a line.
	f.write(line{node: f.root.newList("Messages").child("35a9ebc9", lineClass), text: "0"}, 0)
	return f
}

func (f *feed) update(ms int, events []siegematch.Event) {
	changed := false
	add := func(l line) {
		l.node, l.ms, changed = f.newNode(), ms, true
		f.lines = slices.Insert(f.lines, 0, l)
	}
	// notice is a message id, or plain text in builds before there were any.
	notice := func(kind int, id uint64, name, text string) {
		if f.Layout == Y8S3 {
			add(line{kind: kind, text: name + f.say(text)})
		} else {
			add(line{kind: kind, message: id, text: name})
		}
	}
	switch ms {
	case f.match.TickMs:
		notice(phaseLine, prepNotice, "", "Preparation Phase")
	case f.round.LiveMs:
		notice(phaseLine, actionNotice, "", "Action Phase")
	}
	for _, e := range events {
		switch e.Kind {
		case siegematch.Killed:
			add(line{kind: deathLine, death: e})
			players := f.match.Players
			if e.Player != siegematch.Nobody && players[e.Player].Team == players[e.Target].Team {
				notice(textLine, reverseFireNotice, players[e.Player].Name, " has Reverse Friendly Fire")
			}
		case siegematch.Returned:
			id := pick[uint64](f.Custom, joinedNotice, reconnectedNotice)
			notice(textLine, id, f.match.Players[e.Player].Name, " is back")
		case siegematch.Found:
			add(line{text: f.match.Players[e.Player].Name + f.say(" has found the bombs")})
		case siegematch.Left:
			notice(textLine, leftNotice, f.match.Players[e.Player].Name, " left the game")
		}
	}
	if last := len(f.lines) - 1; last >= 0 && ms >= f.lines[last].ms+lineMs {
		f.lines, changed = f.lines[:last], true
	}
	if !changed {
		return
	}
	f.root.newList("Messages")
	for i, l := range f.lines {
		f.root.linkAt("Messages", i, l.node, lineClass)
	}
	for i, l := range f.lines {
		f.write(l, i)
	}
}

// write sends a whole line. The game does so again each time the feed scrolls.
func (f *feed) write(l line, row int) {
	put := func(field string, value buffer) { l.write(field, whole, value) }
	number := func(field string, v int) { put(field, buffer{}.u32(v)) }
	var names [2]string
	var colors, teams [2]int
	for i, player := range []int{l.death.Player, l.death.Target} {
		if l.kind == deathLine && player != siegematch.Nobody {
			p := f.match.Players[player]
			names[i], colors[i], teams[i] = p.Name, f.teamColor(p.Team), p.Team+1
		}
	}

	number("BackgroundColor", 0)
	switch {
	case f.Layout == Y8S3:
		put("Message", buffer(l.text))
	case l.message == 0:
		l.write("Message", whole, f.messageID(nobody)).write("Message", 0, buffer(l.text)).write("Message", 1, buffer{0})
	case l.text == "":
		l.write("Message", whole, f.messageID(l.message)).write("Message", 1, buffer{0})
	default:
		l.write("Message", whole, f.messageID(l.message)).write("Message", 1, buffer{1}).
			write("Message", 2, buffer{}.hash("[PLAYER]")).write("Message", 3, buffer(l.text))
	}
	put("KillerName", buffer(names[0]))
	number("KillerColor", colors[0])
	put("VictimName", buffer(names[1]))
	number("VictimColor", colors[1])
	number("KillerCasterColor", teams[0])
	number("VictimCasterColor", teams[1])
	number("BackgroundCasterColor", 0)
	number("903ebf37", l.kind)
	put("IsHeadshot", buffer{}.flag(l.death.Headshot))
	put("WeaponIcon", buffer{}.u64(l.death.Item.ID))
	put("b592028f", buffer{}.flag(row > 0))
	number("84bcc45b", 2)
	number("Index", row)
	put("Duration", buffer{}.f32(5))
}
