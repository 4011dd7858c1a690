package reduce

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	owner            = scalar("", "Owner", asRef).per(actorItself)
	instigator       = scalar("", "Instigator", asRef).per(actorItself)
	spawnedCharacter = scalar("PlayerState", "SpawnedCharacter", asRef)
	playerInfo       = scalar("PlayerState", "PlayerInfo", asRef)

	// The words of the agent's id. The crosshair's colours have the same names, but do not fit the type.
	agentWords = [4]*route{
		scalar("PlayerState", "A", asInt32), scalar("PlayerState", "B", asInt32),
		scalar("PlayerState", "C", asInt32), scalar("PlayerState", "D", asInt32),
	}

	// The accounts are those of the header's loadouts, apart from observers. Older builds have none to
	// compare. Real replays confirm it.
	playersInHeader = exact("players_match_header")
	// Each player's first agent is the header's. Real replays confirm it.
	firstAgentInHeader = exact("first_agent_matches_header")
	// Each body is of the agent that the player has selected. Real replays confirm it.
	agentInPlayerState = exact("agent_matches_player_state")
	// No body has two players. Real replays confirm it.
	pawnHasOnePlayer = exact("pawn_has_one_player")
)

var playerTopic = topic{
	routes: append([]*route{
		owner, instigator, spawnedCharacter, playerInfo,
		on("PlayerState", (*Reducer).addSubject, is("Subject", asString)),
	}, agentWords[:]...),
	checks: []*check{playersInHeader, firstAgentInHeader, agentInPlayerState, pawnHasOnePlayer},
}

type playerState struct {
	subjects []subject

	players  []*player
	playerBy map[uint32]*player // by pawn, controller, player state and private info
	bodyOf   map[uint32]*player // by pawn alone
	named    map[string]*player // by subject
}

// subject says which account a player state belongs to.
type subject struct {
	state   uint32
	account string
}

// player is an account. Where a player is unknown the pointer is nil.
type player struct {
	subject string
	state   uint32   // the latest, should a reconnect bring another
	pawns   history  // SpawnedCharacter, which is 0 while disconnected
	agents  []string // parallel to the changes of pawns; a disconnect keeps the agent
	team    string
	reports bool    // whether the replay has their combat report
	deaths  []int64 // times of the deaths
	revived []int64 // times at which life returned
	worn    history // the item of armour that they wear, or 0 if none has any life
}

func (p *player) id() string {
	if p == nil {
		return ""
	}
	return p.subject
}

// agent returns the player's agent at a time.
func (p *player) agent(timeMs int64) string {
	if p == nil {
		return ""
	}
	return pick(len(p.pawns.upTo(timeMs))-1, p.agents...)
}

// firstPawn returns 0 for one who never has any.
func (p *player) firstPawn() uint32 {
	for _, c := range p.pawns.changes {
		if c.value != 0 {
			return uint32(c.value)
		}
	}
	return 0
}

// plays tells players from observers, who have an account but never a pawn.
func (p *player) plays() bool { return p.firstPawn() != 0 }

// playerRound is one player in the round with a number.
type playerRound struct {
	round  int
	player *player
}

func (r *Reducer) addSubject(rec routed) {
	s := subject{rec.Actor, rec.value().text()}
	switch {
	case s.account == "" || !r.keepText(len(s.account)) || slices.Contains(r.subjects, s):
	case len(r.subjects) == maxPlayers:
		r.dropped++
	default:
		r.subjects = append(r.subjects, s)
	}
}

func (b *builder) buildPlayers() {
	b.playerBy, b.bodyOf, b.named = map[uint32]*player{}, map[uint32]*player{}, map[string]*player{}
	for _, s := range b.subjects {
		if b.playerBy[s.state] != nil {
			continue
		}
		p := b.named[s.account]
		if p == nil {
			p = &player{subject: s.account}
			b.named[s.account], b.players = p, append(b.players, p)
		}
		p.state, b.playerBy[s.state] = s.state, p
		for _, c := range b.history(spawnedCharacter, s.state).all() {
			if b.isBody(uint32(c.value)) {
				p.pawns.changes = append(p.pawns.changes, c)
			}
		}
		for _, c := range slices.Concat(b.history(owner, s.state).all(), b.history(playerInfo, s.state).all()) {
			b.playerBy[uint32(c.value)] = p
		}
	}
	slices.SortFunc(b.players, func(p, q *player) int { return cmp.Compare(p.subject, q.subject) })
	delete(b.playerBy, 0)
	for _, p := range b.players {
		byTime(p.pawns.changes, func(c *change) int64 { return c.timeMs })
		p.pawns.changes = slices.CompactFunc(p.pawns.changes, func(x, y change) bool { return x.value == y.value })
	}
	b.checkHeader()
	b.dropObservers()
	for _, p := range b.players {
		b.buildAgents(p)
	}
	byTime(b.m.Agents, func(a *match.Agent) int64 { return a.TimeMs })
}

// isBody is false for the pawn from which a dead Clove casts, and for a spectator's.
func (w *world) isBody(pawn uint32) bool {
	class := w.classOf(pawn)
	return !strings.Contains(class, "PostDeath") && !strings.Contains(class, "Spectator")
}

// dropObservers forgets the accounts that never play, unless the recording ends before anyone does.
func (b *builder) dropObservers() {
	if !slices.ContainsFunc(b.players, (*player).plays) {
		return
	}
	b.players = slices.DeleteFunc(b.players, func(p *player) bool { return !p.plays() })
	maps.DeleteFunc(b.playerBy, func(_ uint32, p *player) bool { return !p.plays() })
	maps.DeleteFunc(b.named, func(_ string, p *player) bool { return !p.plays() })
}

func (b *builder) buildAgents(p *player) {
	name, played := "", map[string]bool{}
	for _, c := range p.pawns.changes {
		if pawn := uint32(c.value); pawn != 0 {
			other := b.bodyOf[pawn]
			b.expect(pawnHasOnePlayer, other == nil || other == p,
				"pawn %d belongs to %s and %s", pawn, other.id(), p.subject)
			b.bodyOf[pawn], b.playerBy[pawn] = p, p

			var id string
			name, id = b.agentOfPawn(pawn)
			if selected := b.selectedAgent(p, c.timeMs); id != "" && selected != "" {
				b.expect(agentInPlayerState, id == selected,
					"%s plays %s but has selected %s", p.subject, name, selected)
			}
			if name != "" {
				played[name] = true
			}
			row := match.Agent{Moment: b.moment(c.timeMs), PlayerID: p.subject, Character: name}
			b.m.Agents = append(b.m.Agents, row)
		}
		p.agents = append(p.agents, name)
	}
	row := match.Player{PlayerID: p.subject}
	if len(played) == 1 {
		row.Character = slices.Collect(maps.Keys(played))[0]
	}
	b.m.Players = append(b.m.Players, row)
}

func (b *builder) agentOfPawn(pawn uint32) (name, id string) {
	if a := b.actors[pawn]; a != nil {
		return agentOf(a.path)
	}
	return "", ""
}

// selectedAgent returns the agent's id that the player state has at a time.
func (b *builder) selectedAgent(p *player, timeMs int64) string {
	var w [4]uint32
	for i := range w {
		w[i] = uint32(int64(b.history(agentWords[i], p.state).at(timeMs + sameMomentMs)))
	}
	if w == [4]uint32{} {
		return ""
	}
	return fmt.Sprintf("%08x-%04x-%04x-%04x-%04x%08x", w[0], w[1]>>16, w[1]&0xffff, w[2]>>16, w[2]&0xffff, w[3])
}

// listedAgents returns the id of the agent that the replay's header gives each account.
func (b *builder) listedAgents() map[string]string {
	listed := map[string]string{}
	for _, document := range b.options.GameData {
		var data struct {
			PlayerLoadouts []struct{ Subject, CharacterID string }
		}
		if json.Unmarshal([]byte(document), &data) == nil {
			for _, l := range data.PlayerLoadouts {
				listed[l.Subject] = l.CharacterID
			}
		}
	}
	return listed
}

// checkHeader compares the players with the loadouts in the replay's header.
func (b *builder) checkHeader() {
	listed := b.listedAgents()
	if len(listed) == 0 {
		return
	}
	for _, account := range slices.Sorted(maps.Keys(listed)) {
		b.expect(playersInHeader, b.named[account] != nil, "%s is only in the header", account)
	}
	for _, p := range b.players {
		selected, ok := listed[p.subject]
		b.expect(playersInHeader, ok || !p.plays(), "%s is not in the header", p.subject)
		if name, id := b.agentOfPawn(p.firstPawn()); ok && id != "" {
			b.expect(firstAgentInHeader, strings.EqualFold(id, selected),
				"%s starts as %s but the header has %s", p.subject, name, selected)
		}
	}
}

// responsible returns the player behind an actor at a time, by way of its
// instigator, or else its owner.
func (b *builder) responsible(guid uint32, timeMs int64) *player {
	for range maxLinks {
		if p := b.playerBy[guid]; p != nil || guid == 0 {
			return p
		}
		next := b.history(instigator, guid).guid(timeMs)
		if next == 0 || next == guid { // a pawn, such as a drone, is its own instigator
			next = b.history(owner, guid).guid(timeMs)
		}
		guid = next
	}
	return nil
}
