package reduce

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	assignedTeam = scalar("PlayerState", "AssignedTeamState", asRef)
	teamColour   = scalar("BombTeamComponent", "241|Team", asEnum) // two spellings of one hardcoded name
	teamObject   = scalar("TeamState", "TeamComponent", asRef)
	teamRole     = new(route) // only in the array TeamComponents

	// The player state and the combat reports give a player one team.
	teamSourcesAgree = exact("team_sources_agree")
	// A round's result and the teams' roles name the same attackers. Real replays confirm it.
	sideSourcesAgree = exact("side_sources_agree")
	// Sides change exactly at switchTeams events. Real replays confirm it.
	sidesSwitchAtEvents = exact("sides_switch_at_events")
)

var teamTopic = topic{
	routes: []*route{
		assignedTeam, teamColour, teamObject,
		on("GameState", (*Reducer).addTeamRoles, has("TeamComponents", is("241|Team", asRef), is("TeamRole", asEnum))),
	},
	checks: []*check{teamSourcesAgree, sideSourcesAgree, sidesSwitchAtEvents},
}

var teamNames = [...]string{"Red", "Blue"}

func opponent(team string) string {
	return pick(1-slices.Index(teamNames[:], team), teamNames[:]...)
}

func sideOf(role int) match.Side {
	return match.Side(pick(role, "", string(match.Attack), string(match.Defense)))
}

// teamNamed returns the team that the object RedTeam or BlueTeam stands for.
func (w *world) teamNamed(guid uint32) string {
	if name := strings.TrimSuffix(w.classOf(guid), "Team"); opponent(name) != "" {
		return name
	}
	return ""
}

func (r *Reducer) addTeamRoles(rec routed) {
	for holder, e := range r.teamElements(rec) {
		r.addScalar(teamRole, holder, 0, e.get("TeamRole"))
	}
}

// teamElements yields what an update changes in one of the game state's arrays of
// teams, which builds up to 13.01 have. Later builds have an actor for each team,
// so each element comes with a GUID from the top of the range, as if it were one.
func (r *Reducer) teamElements(rec routed) iter.Seq2[uint32, *element] {
	return func(yield func(uint32, *element) bool) {
		var changed array
		for _, i := range r.update(&changed, rec) {
			holder := ^uint32(int(rec.kind)*maxLength + i)
			r.addScalar(teamObject, holder, 0, changed[i].get("241"))
			if !yield(holder, changed[i]) {
				return
			}
		}
	}
}

// teamHistory returns a property of a team, from whichever holder has it.
func (b *builder) teamHistory(property *route, team string) *history {
	for _, h := range b.byRoute[property] {
		if b.teamOfHolder(h.actor) == team {
			return h
		}
	}
	return nil
}

func (b *builder) teamOfHolder(holder uint32) string {
	return b.teamNamed(b.history(teamObject, holder).guid(0))
}

func (b *builder) buildTeams() {
	reported := map[*player][]string{}
	for _, d := range b.duels {
		if d.other != nil && d.otherTeam != "" && !slices.Contains(reported[d.other], d.otherTeam) {
			reported[d.other] = append(reported[d.other], d.otherTeam)
		}
	}
	for i, p := range b.players {
		sources := append(b.statedTeams(p), reported[p]...)
		if len(sources) > 0 {
			p.team, b.m.Players[i].Team = sources[0], sources[0]
		}
		if len(sources) > 1 {
			b.expect(teamSourcesAgree, len(slices.Compact(slices.Clone(sources))) == 1,
				"%s is on the teams %q", p.subject, sources)
		}
	}
}

// statedTeams returns what the player state says of a player's team.
func (b *builder) statedTeams(p *player) (teams []string) {
	for _, c := range slices.Backward(b.history(assignedTeam, p.state).all()) {
		if team := b.teamOfHolder(uint32(c.value)); team != "" {
			teams = append(teams, team)
			break
		}
	}
	// Red is the default and is not sent, which says something only in a build that sends Blue this way.
	colour := b.history(teamColour, p.state)
	byColour := len(b.byRoute[assignedTeam]) == 0 && len(b.byRoute[teamColour])+len(b.byRoute[teamRole]) > 0
	if colour != nil || p.plays() && byColour {
		if team := pick(int(colour.at(never)), teamNames[:]...); team != "" {
			teams = append(teams, team)
		}
	}
	return teams
}

// buildSides takes each round's attackers from its result, or else from the
// teams' roles, or else from the round before.
func (b *builder) buildSides() {
	red := b.teamHistory(teamRole, "Red")
	for i := range b.m.Rounds {
		row := &b.m.Rounds[i]
		byResult := attackers(row.Winner, row.WinnerSide)
		byRole := attackers("Red", sideOf(int(red.at(min(row.StartMs+sameMomentMs, b.rounds[i].lastMs)))))
		if byResult != "" && byRole != "" {
			b.expect(sideSourcesAgree, byResult == byRole,
				"round %d: %s attacks by the result, %s by the teams' roles", row.Round, byResult, byRole)
		}
		row.Attackers = cmp.Or(byResult, byRole)
		if i == 0 || b.m.Rounds[i-1].Attackers == "" {
			continue
		}
		carried := b.m.Rounds[i-1].Attackers
		if b.switchesAfter(i-1)%2 == 1 {
			carried = opponent(carried)
		}
		if row.Attackers != "" {
			b.expect(sidesSwitchAtEvents, row.Attackers == carried,
				"round %d: %s attacks after %d switchTeams events", row.Round, row.Attackers, b.switchesAfter(i-1))
		}
		row.Attackers = cmp.Or(row.Attackers, carried)
	}
}

// switchesAfter counts the changes of side from a round's start to the next one's.
func (b *builder) switchesAfter(index int) int {
	r := &b.rounds[index]
	return len(b.log.switches.within(r.startMs+1, r.lastMs+1))
}

func attackers(team string, side match.Side) string {
	switch {
	case opponent(team) == "" || side == "":
		return ""
	case side == match.Attack:
		return team
	}
	return opponent(team)
}

// side returns a player's side in the round with an index, if both are known.
func (b *builder) side(p *player, index int) match.Side {
	switch {
	case p == nil || index < 0 || p.team == "" || b.m.Rounds[index].Attackers == "":
		return ""
	case p.team == b.m.Rounds[index].Attackers:
		return match.Attack
	}
	return match.Defense
}

// enemies reports whether p and q are two players who are not known to be teammates.
func enemies(p, q *player) bool {
	return p != nil && q != nil && p != q && (p.team == "" || p.team != q.team)
}
