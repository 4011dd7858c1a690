package reduce

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"github.com/debrief-go/debrief/replay/match"
)

var (
	winningTeam    = scalar("GameState", "WinningTeam", asRef).per(wholeMatch)
	newRoundNumber = new(route) // a parameter of MulticastEndRound

	// Buy phases and roundStarted events pair off within 1 ms. Real replays confirm it.
	roundStartsPairOff = exact("round_starts_match_events")
	// Round numbers rise by one. Real replays confirm it.
	roundsConsecutive = exact("rounds_consecutive")
	// Every round but perhaps the last has a result. Real replays confirm it.
	roundsHaveResults = exact("rounds_have_results")
	// A round that has a result and no start was surrendered. Real replays confirm it.
	unstartedSurrendered = exact("unstarted_rounds_surrendered")
	// The winner has won more rounds. Real replays confirm it.
	winnerLeads = exact("winner_has_higher_score")
)

var roundTopic = topic{
	routes: []*route{
		winningTeam,
		on("GameState", (*Reducer).addPhase, has("MulticastSetPhase", is("NewPhase", asEnum))),
		on("GameState", (*Reducer).addRoundEnd, has("MulticastEndRound", is("NewRoundNumber", asInt32))),
		on("GameState", (*Reducer).addResults, has("RoundResults",
			is("WinningTeam", asName), is("WinningTeamRole", asEnum), is("RoundResult", asEnum))),
	},
	checks: []*check{roundStartsPairOff, roundsConsecutive, roundsHaveResults, unstartedSurrendered, winnerLeads},
}

type roundState struct {
	phases   []phaseChange
	results  array
	resultMs [maxLength]int64 // when each first came

	rounds []round // parallel to m.Rounds
}

// The phases of a round.
const (
	resetPhase   = 2
	buyPhase     = 3
	playPhase    = 4
	decidedPhase = 5
)

type phaseChange struct {
	timeMs int64
	phase  int
}

// round is a started round. It owns the times from startMs to lastMs.
type round struct {
	number                              int // from 1
	startMs, liveMs, decidedMs, resetMs int64
	lastMs                              int64 // never for the last round

	plantedMs int64    // never without a plant
	fuse      *history // the planted spike's timer
}

func (r *Reducer) addRoundEnd(rec routed) {
	r.addScalar(newRoundNumber, 0, 0, rec.param("NewRoundNumber"))
}

func (r *Reducer) addPhase(rec routed) {
	phase := rec.param("NewPhase").int()
	if n := len(r.phases); n > 0 && r.phases[n-1].phase == phase || !r.keep(1) {
		return
	}
	r.phases = append(r.phases, phaseChange{r.now, phase})
	if phase == buyPhase {
		r.cutMoves(r.now)
	}
}

func (r *Reducer) addResults(rec routed) {
	for _, i := range r.update(&r.results, rec) {
		r.resultMs[i] = cmp.Or(r.resultMs[i], r.now)
	}
}

func (b *builder) buildRounds() {
	for _, p := range b.phases {
		if p.phase == buyPhase {
			b.startRound(p.timeMs)
		} else if len(b.rounds) > 0 {
			b.rounds[len(b.rounds)-1].enter(p)
		}
	}
	b.expect(roundStartsPairOff, len(b.log.starts) == len(b.rounds),
		"%d buy phases but %d roundStarted events", len(b.rounds), len(b.log.starts))

	for i := range b.rounds {
		r := &b.rounds[i]
		row := match.Round{Round: r.number, StartMs: r.startMs, EndMs: r.lastMs + 1, Played: true}
		if r.lastMs == never {
			row.EndMs = b.endMs()
		}
		if result := b.result(r.number); result != nil {
			row.Winner, row.WinnerSide, row.Reason = outcome(result)
			if r.decidedMs == never { // a surrender has no phase of its own
				r.decidedMs = max(r.startMs, b.resultMs[r.number-1])
			}
		}
		if r.liveMs > r.decidedMs { // the barriers can still drop after a surrender
			r.liveMs = never
		}
		row.LiveMs, row.DecidedMs = stated(r.liveMs), stated(r.decidedMs)
		if r.lastMs != never || row.Winner != "" {
			b.expect(roundsHaveResults, row.Winner != "", "round %d has no result", r.number)
		}
		b.m.Rounds = append(b.m.Rounds, row)
	}
	b.m.RoundsPlayed = new(len(b.rounds))
	b.buildOvertime()
	b.buildScore()
}

// buildOvertime measures a half by the first change of sides, which a recording that starts late may lack.
func (b *builder) buildOvertime() {
	if len(b.rounds) == 0 || b.rounds[0].number != 1 {
		return
	}
	half := 0
	for i, r := range b.rounds {
		b.m.Rounds[i].Overtime = new(half > 0 && r.number > 2*half)
		if half == 0 && b.switchesAfter(i) > 0 {
			half = r.number
		}
	}
}

func (r *round) enter(p phaseChange) {
	switch p.phase {
	case playPhase:
		r.liveMs = min(r.liveMs, p.timeMs)
	case decidedPhase:
		r.decidedMs = min(r.decidedMs, p.timeMs)
	case resetPhase:
		r.resetMs = min(r.resetMs, p.timeMs)
	}
}

// startRound takes the round's number from its event, or else from the game state.
func (b *builder) startRound(timeMs int64) {
	n, previous := len(b.rounds), 0
	if n > 0 && b.rounds[n-1].startMs == timeMs {
		return
	}
	if n == maxRounds {
		b.dropped++
		return
	}
	number := int64(b.history(newRoundNumber, 0).at(timeMs)) + 1
	paired := b.log.starts.within(timeMs-eventSlackMs, timeMs+eventSlackMs)
	b.expect(roundStartsPairOff, len(paired) == 1,
		"the buy phase at %d ms has %d roundStarted events", timeMs, len(paired))
	if len(paired) > 0 {
		number = int64(paired[0].words[0]) + 1
	}
	if n > 0 {
		previous = b.rounds[n-1].number
		b.rounds[n-1].lastMs = timeMs - 1
		b.expect(roundsConsecutive, number == int64(previous)+1, "round %d follows round %d", number, previous)
	}
	if number <= int64(previous) || number > math.MaxInt16 { // every table joins on it
		number = int64(previous) + 1
	}
	b.rounds = append(b.rounds, round{
		number: int(number), startMs: timeMs,
		liveMs: never, decidedMs: never, resetMs: never, lastMs: never, plantedMs: never,
	})
}

func (b *builder) result(number int) *element {
	if number > len(b.results) {
		return nil
	}
	return b.results[number-1]
}

func outcome(result *element) (team string, side match.Side, reason match.Reason) {
	reasons := map[int]match.Reason{
		0: match.ByElimination, 1: match.ByDefuse, 2: match.ByDetonation, 3: match.ByTime, 5: match.BySurrender,
	}
	return result.get("WinningTeam").text(), sideOf(result.get("WinningTeamRole").int()),
		cmp.Or(reasons[result.get("RoundResult").int()], match.ByUnknown)
}

// buildScore counts every result, since a surrender awards rounds that never start.
func (b *builder) buildScore() {
	wins := map[string]int{}
	for i, result := range b.results.sent() {
		team, _, reason := outcome(result)
		wins[team]++
		// A recording can begin after the first round.
		if b.roundNumbered(i+1) < 0 && (len(b.rounds) == 0 || i+1 > b.rounds[0].number) {
			b.expect(unstartedSurrendered, reason == match.BySurrender,
				"round %d never started but ended by %s", i+1, reason)
		}
	}
	for _, team := range teamNames {
		row := match.Team{Team: team}
		if len(wins) > 0 || len(b.rounds) <= 1 { // several rounds without a result are not 0 to 0
			row.Score = new(wins[team])
		}
		b.m.Teams = append(b.m.Teams, row)
	}
	b.m.Winner = b.teamNamed(b.history(winningTeam, 0).guid(never))
	if b.m.Winner != "" {
		won, lost := wins[b.m.Winner], wins[opponent(b.m.Winner)]
		b.expect(winnerLeads, won > lost, "%s wins with %d to %d", b.m.Winner, won, lost)
	}
}

// endMs is the end of the recording, or of as much as was read.
func (b *builder) endMs() int64 {
	if b.reachedEnd && b.m.DurationMs != nil {
		return max(b.now, *b.m.DurationMs)
	}
	return b.now
}

// roundIndex returns the index of the round that owns a time, or -1.
func (b *builder) roundIndex(timeMs int64) int {
	return sort.Search(len(b.rounds), func(i int) bool { return b.rounds[i].startMs > timeMs }) - 1
}

// roundNumbered returns the index of the round with a number, or -1.
func (b *builder) roundNumbered(number int) int {
	i, found := slices.BinarySearchFunc(b.rounds, number, func(r round, n int) int { return cmp.Compare(r.number, n) })
	if found {
		return i
	}
	return -1
}

// roundAt returns the number of the round that owns a time, or 0.
func (b *builder) roundAt(timeMs int64) int {
	if i := b.roundIndex(timeMs); i >= 0 {
		return b.rounds[i].number
	}
	return 0
}

func (b *builder) moment(timeMs int64) match.Moment {
	return match.Moment{Round: b.roundAt(timeMs), TimeMs: timeMs}
}

// roundEnd returns the end of the round that owns a time.
func (b *builder) roundEnd(timeMs int64) int64 {
	if next := b.roundIndex(timeMs) + 1; next < len(b.rounds) {
		return b.rounds[next].startMs
	}
	return b.endMs()
}

// span is a stretch from start to end, unless limit cuts it short.
func (b *builder) span(p *player, start, end, limit int64) match.Span {
	cut := limit+eventSlackMs < end
	if cut {
		end = max(start, limit)
	}
	return match.Span{Round: b.roundAt(start), PlayerID: p.id(), StartMs: start, EndMs: stated(end), Cut: cut}
}

func spanStart(s *match.Span) int64 { return s.StartMs }
