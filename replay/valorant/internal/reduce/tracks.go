package reduce

import (
	"cmp"
	"maps"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

type trackState struct {
	cut   mark    // the start of the latest round, or the end
	taken mark    // the samples before this have left as tracks
	tried mark    // the last cut for which TakeTracks has done its work
	lent  []*body // those whose samples are in the last tracks
}

// mark is a time, and how many samples had come by then.
type mark struct {
	timeMs  int64
	samples int
}

// cutMoves is called when a round starts, and at the end.
func (r *Reducer) cutMoves(atMs int64) {
	if atMs != r.cut.timeMs {
		r.cut = mark{atMs, r.moves.samples}
		r.settleRegions()
	}
}

// TakeTracks returns the tracks of rounds that are over, if there are any, and
// forgets their samples. What is not taken is in the match of [Reducer.Finish].
// The tracks are the same whenever they are taken. With [Options.LendTracks], their
// samples are borrowed until the next call of either.
func (r *Reducer) TakeTracks() []match.Track {
	const (
		settleMs = 1000 // for the records of a death at the very end of a round
		// A review costs in proportion to the facts. Waiting for enough samples keeps
		// the sum in proportion to the file, even one of a thousand empty rounds.
		factsPerSample = 16
	)
	r.reclaimSamples()
	if r.tried == r.cut || r.now < r.cut.timeMs+settleMs || r.cut.samples-r.taken.samples <= r.facts/factsPerSample {
		return nil
	}
	r.tried = r.cut
	b := r.review(r.taken.timeMs - settleMs)
	if b.m.NoAnalytics != "" {
		return nil
	}
	b.buildTracks()
	r.taken, r.lent = r.cut, b.lent
	return b.m.Tracks
}

// reclaimSamples makes room for new samples where those of the last tracks were.
func (r *Reducer) reclaimSamples() {
	for _, body := range r.lent {
		body.samples, body.lent = slices.Delete(body.samples, 0, body.lent), 0
		if len(body.samples) == 0 { // it has not moved since, and may never again
			body.samples = nil
		}
	}
	r.lent = nil
}

// review works out who plays, and who dies and is revived since a time. It does
// so as Finish will, but on a copy of the reducer, whose notes it only reads.
func (r *Reducer) review(fromMs int64) *builder {
	part := *r
	part.options.GameData = nil
	part.lifeCalls = window(r.lifeCalls, fromMs, never, func(c *lifeCall) int64 { return c.timeMs })
	part.log.deaths = r.log.deaths.within(fromMs, r.now)
	b := part.newBuilder()
	if b.m.NoAnalytics != "" {
		return b
	}
	b.buildRounds()
	b.rounds = b.rounds[max(0, b.roundIndex(fromMs)):]
	b.buildPlayers()
	b.buildDeaths()
	b.buildHealth()
	return b
}

// buildTracks keeps the samples of players' bodies while they are alive.
func (b *builder) buildTracks() {
	type key struct {
		round  int // its index
		player *player
	}
	b.reclaimSamples()
	parts := map[key][][]match.Sample{}
	for _, pawn := range slices.Sorted(maps.Keys(b.moves.bodies)) {
		body, p := b.moves.bodies[pawn], b.bodyOf[pawn]
		rest := samplesIn(body.samples, 0, b.cut.timeMs-1)
		body.lent, b.lent = len(rest), append(b.lent, body)
		for p != nil && len(rest) > 0 {
			k, n := key{b.roundIndex(int64(rest[0].TimeMs)), p}, len(rest)
			if k.round+1 < len(b.rounds) {
				n = len(samplesIn(rest, 0, b.rounds[k.round+1].startMs-1))
			}
			parts[k], rest = append(parts[k], rest[:n:n]), rest[n:]
		}
	}
	for k, pieces := range parts {
		track, startMs := match.Track{PlayerID: k.player.subject, Samples: joined(pieces)}, int64(0)
		if k.round >= 0 {
			track.Round, startMs = b.rounds[k.round].number, b.rounds[k.round].startMs
			// The move in a round's first frame is still from where the last round ended.
			track.Samples = samplesIn(track.Samples, startMs+1, never)
		}
		track.Samples = whileAlive(track.Samples, k.player, startMs)
		if !b.options.LendTracks {
			track.Samples = slices.Clone(track.Samples)
		}
		if len(track.Samples) > 0 {
			track.Places = b.placesOf(k.player, track.Samples)
			b.m.Tracks = append(b.m.Tracks, track)
		}
	}
	slices.SortFunc(b.m.Tracks, func(x, y match.Track) int {
		return cmp.Or(cmp.Compare(x.Round, y.Round), cmp.Compare(x.PlayerID, y.PlayerID))
	})
}

func samplesIn(samples []match.Sample, from, to int64) []match.Sample {
	return window(samples, from, to, func(s *match.Sample) int64 { return int64(s.TimeMs) })
}

// joined makes one track of pieces, which overlap if a player has two pawns at once.
func joined(pieces [][]match.Sample) []match.Sample {
	if len(pieces) == 1 {
		return pieces[0]
	}
	samples := slices.Concat(pieces...)
	earlier := func(x, y match.Sample) int { return cmp.Compare(x.TimeMs, y.TimeMs) }
	if !slices.IsSortedFunc(samples, earlier) {
		slices.SortStableFunc(samples, earlier)
	}
	return samples
}

// whileAlive removes, in place, the samples between a death and the next
// resurrection. Everyone is alive at startMs.
func whileAlive(samples []match.Sample, p *player, startMs int64) []match.Sample {
	kept := samples[:0]
	for from := startMs; len(samples) > 0 && from <= int64(samples[len(samples)-1].TimeMs); {
		death := firstFrom(p.deaths, from)
		life := samplesIn(samples, from, death+eventSlackMs)
		samples = samplesIn(samples, death+eventSlackMs+1, never)
		kept = append(kept, life...)
		from = firstFrom(p.revived, death+1)
	}
	return kept
}
