package round

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
)

const maxPlayers = 64

// person is what is known of a player while decoding.
type person struct {
	icon     uint64 // the header's
	alliance int
	names    []string // on the HUD; some players get a second as the match ends
	seat     *hud.Object
	seen     bool // playing

	arrived Moment  // when they last took a seat
	away    *Moment // when they had left before that; nil if they had no part yet

	room        string
	health      []Health
	statuses    []int  // those that have not ended, as indexes into the round's
	hands       uint64 // the HUD's number for what they hold
	equipped    uint64 // and for what they last held
	reloads     [Slots][]Reload
	counters    [Slots][2]counter // the slot's own, and its launcher's
	uses        [Slots][]Ammo
	credits     []Moment // rises of the game's count of kills
	carries     bool
	attempt     int // 1 more than the index of their attempt at the defuser; 0 for none
	defuserText string

	deaths []*Kill
	hits   []Hit
	shots  []Shot
}

// call notes a name that the HUD gives the player.
func (p *person) call(name string) {
	const maxNames = 4
	if name != "" && !slices.Contains(p.names, name) {
		p.names = append(p.names[:min(len(p.names), maxNames-1)], name)
	}
}

func (d *decoder) goesBy(player int, name string) bool {
	return name != "" && (d.Players[player].Name == name || slices.Contains(d.people[player].names, name))
}

func realID(id uint64) bool { return id != 0 && id != math.MaxUint64 }

// RealProfile reports whether a profile id is someone's, and not wiped.
func RealProfile(profile string) bool { return strings.Trim(profile, "0-") != "" }

// withID returns the player whom the channels name by id.
func (d *decoder) withID(id uint64) int {
	if i, ok := d.byID[id]; ok {
		return i
	}
	return Nobody
}

// named returns the only player with this name.
func (d *decoder) named(name string) int {
	return d.only(func(player int) bool { return d.goesBy(player, name) })
}

// only returns the one player who passes a test, or Nobody if none or several do.
func (d *decoder) only(passes func(player int) bool) int {
	found := Nobody
	for player := range d.Players {
		if !passes(player) {
			continue
		}
		if found != Nobody {
			return Nobody
		}
		found = player
	}
	return found
}

func (d *decoder) addPlayer(name string) int {
	if len(d.Players) == maxPlayers {
		d.lose(fmt.Errorf("more players than the limit of %d", maxPlayers))
		return Nobody
	}
	d.Players = append(d.Players, Player{Name: name, Team: Nobody})
	d.people = append(d.people, new(person))
	return len(d.Players) - 1
}

// identify keeps the last real value of a player's ids, which leaving wipes.
func (d *decoder) identify(player int, id uint64, profile string) {
	if realID(id) {
		d.Players[player].ID, d.byID[id] = id, player
	}
	if RealProfile(profile) {
		d.Players[player].Profile = profile
	}
}

func (d *decoder) seatHeader() {
	for _, h := range d.Header.Players {
		name := h.Name
		i := d.withID(h.ID)
		if i == Nobody { // someone who reconnected has a new id
			i = slices.IndexFunc(d.Players, func(p Player) bool {
				return p.Name == name && (p.Profile == h.Profile || !RealProfile(h.Profile) && !realID(h.ID))
			})
		}
		if i == Nobody && (name != "" || RealProfile(h.Profile)) {
			i = d.addPlayer(name)
		}
		if i != Nobody {
			d.identify(i, h.ID, h.Profile)
			d.Players[i].Team, d.people[i].icon, d.people[i].alliance = h.Team, h.Icon, h.Alliance
		}
	}
}

// occupant returns the player whom a seat names: by id, else by profile, else by
// name, else a new one. Restarting the game changes the id, and leaving wipes both.
func (d *decoder) occupant(seat *hud.Object, id uint64, profile, name string) int {
	if i := d.withID(id); i != Nobody {
		return i
	}
	free := Nobody
	for i, who := range d.people {
		known := d.Players[i].Profile
		switch {
		case known != "" && RealProfile(profile):
			if known == profile {
				return i
			}
		case !d.goesBy(i, name):
		case who.seat == seat:
			return i
		case !realID(id) || !d.occupies(i):
			free = i
		}
	}
	if free != Nobody || name == "" { // a newcomer's name follows in a moment
		return free
	}
	return d.addPlayer(name)
}

// occupies reports whether a player is still in the seat where they were last seen.
func (d *decoder) occupies(player int) bool {
	seat := d.people[player].seat
	if !d.screen.listed(seat) || !kindOf(seat).Connected() {
		return false
	}
	return d.withID(number(seat, fOnlinePlayerID)) == player || d.goesBy(player, seat.Text(fName).Literal)
}

// joinTeams settles each team's side and score, and who won.
func (d *decoder) joinTeams() {
	for i := range d.Teams {
		t, h, s := &d.Teams[i], d.Header.Teams[i], &d.screen.teams[i]
		t.Name, t.Side, t.StartingScore, t.Score = h.Name, s.side, h.StartingScore, h.Score
		if t.StartingScore == nil || t.Score == nil {
			t.StartingScore = cmp.Or(h.StartingScore, s.firstScore)
			if t.Score == nil || d.screen.stopped != nil {
				t.Score = cmp.Or(s.score, h.Score)
			}
		}
	}
	for i, p := range d.Players {
		if p.Team != Nobody && d.Teams[0].Side == "" && d.Teams[1].Side == "" {
			d.Teams[p.Team].Side = allied(uint32(d.people[i].alliance))
		}
	}
	var rose [2]bool
	for i := range d.Teams {
		t := &d.Teams[i]
		if t.Side == "" {
			t.Side = opposite(d.Teams[1-i].Side)
		}
		if t.Side == match.Defense {
			d.Site, d.Stock = d.screen.teams[i].site, d.screen.teams[i].stock
		}
		rose[i] = t.Score != nil && t.StartingScore != nil && *t.Score > *t.StartingScore
	}
	switch a, b := d.Teams[0].Score, d.Teams[1].Score; {
	case rose[0] != rose[1]:
		d.Winner = slices.Index(rose[:], true)
	case d.Respawns && rose[0] && *a != *b: // the score counts kills
		d.Winner = slices.Index([]bool{*a > *b, *b > *a}, true)
	}
}

// sideOf reads the HUD's number for a side.
func sideOf(n uint64) match.Side {
	switch n {
	case 1:
		return match.Attack
	case 2:
		return match.Defense
	}
	return ""
}

// allied returns the side of an alliance, or "".
func allied(alliance uint32) match.Side {
	switch alliance {
	case 3:
		return match.Attack
	case 4:
		return match.Defense
	}
	return ""
}

func opposite(s match.Side) match.Side {
	switch s {
	case match.Attack:
		return match.Defense
	case match.Defense:
		return match.Attack
	}
	return ""
}

// joinArrivals keeps out of the round those whom only the header lists, and those
// whose seat says that they play only once the action phase is under way.
func (d *decoder) joinArrivals() {
	seated := slices.ContainsFunc(d.people, func(who *person) bool { return who.seat != nil })
	for i, who := range d.people {
		if p := &d.Players[i]; seated && d.Whole && who.seat == nil {
			p.Absent = true
		} else if d.Action != nil && who.arrived.Time > d.Action.Time+1 {
			p.Absent, p.Left = who.away == nil, who.away
			who.health = who.health[:after(who.health, math.Nextafter(who.arrived.Time, -1))]
		}
	}
}

func (d *decoder) joinRoster() {
	for i := range d.Players {
		p := &d.Players[i]
		p.Operator = cmp.Or(p.Operator, names.OperatorByIcon(d.people[i].icon))
		p.FirstOperator = cmp.Or(p.FirstOperator, p.Operator)
		spawned := p.Body != 0 || d.Action != nil && !p.Absent && (p.Left == nil || p.Left.Time > d.Action.Time)
		if !spawned || d.Side(i) != match.Attack {
			p.Spawn = ""
		}
	}
	d.Recorder = d.withID(d.Header.RecorderID)
	if profile := d.Header.RecorderProfile; d.Recorder == Nobody && RealProfile(profile) {
		d.Recorder = slices.IndexFunc(d.Players, func(p Player) bool { return p.Profile == profile })
	}
	const ownColor = 1
	d.OwnTeam = slices.IndexFunc(d.screen.teams[:], func(t hudTeam) bool { return t.color == ownColor })
	if d.OwnTeam == Nobody && d.Recorder != Nobody {
		d.OwnTeam = d.Players[d.Recorder].Team
	}
}
