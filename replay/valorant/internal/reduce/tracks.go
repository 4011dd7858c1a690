package reduce

import (
	"cmp"
	"maps"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
)

type trackState struct {
	cutMs   int64 // when the moves were last cut
	takenMs int64 // the samples before this have left as tracks
	triedMs int64 // the last cut for which TakeTracks has done its work
}

// cutMoves is called when a round starts, and at the end. A second cut at one instant
// would find nothing, yet look at every pawn, as often as a crafted file likes.
func (r *Reducer) cutMoves(atMs int64) {
	if atMs == r.cutMs {
		return
	}
	r.cutMs = atMs
	r.moves.cut(atMs)
	r.settleRegions()
}

// TakeTracks returns the tracks of rounds that are over, if there are any, and
// forgets their samples. What is not taken is in the match of [Reducer.Finish].
// The tracks are the same whenever they are taken.
func (r *Reducer) TakeTracks() []match.Track {
	const (
		settleMs = 1000 // for the records of a death at the very end of a round
		// A review costs in proportion to the facts. Waiting for enough samples keeps
		// the sum in proportion to the file, even one of a thousand empty rounds.
		factsPerSample = 16
	)
	if r.triedMs == r.cutMs || r.now < r.cutMs+settleMs || r.moves.pending <= r.facts/factsPerSample {
		return nil
	}
	r.triedMs = r.cutMs
	b := r.review(r.takenMs - settleMs)
	if b.m.NoAnalytics != "" {
		return nil
	}
	b.buildTracks()
	r.takenMs, r.moves.pending = r.cutMs, 0
	return b.m.Tracks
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
	parts := map[key][][]match.Sample{}
	for _, pawn := range slices.Sorted(maps.Keys(b.bodyOf)) {
		body := b.moves.bodies[pawn]
		if body == nil {
			continue
		}
		for _, piece := range body.pieces {
			for len(piece) > 0 {
				k, n := key{b.roundIndex(int64(piece[0].TimeMs)), b.bodyOf[pawn]}, len(piece)
				if k.round+1 < len(b.rounds) {
					n = len(samplesIn(piece, 0, b.rounds[k.round+1].startMs-1))
				}
				parts[k], piece = append(parts[k], piece[:n:n]), piece[n:]
			}
		}
	}
	for _, body := range b.moves.bodies {
		body.pieces = nil
		if len(body.current) == 0 { // it has not moved since the cut, and may never again
			body.current = nil
		}
	}
	for k, pieces := range parts {
		delete(parts, k) // so that pieces can be freed once they are joined
		track, startMs := match.Track{PlayerID: k.player.subject, Samples: joined(pieces)}, int64(0)
		if k.round >= 0 {
			track.Round, startMs = b.rounds[k.round].number, b.rounds[k.round].startMs
			// The move in a round's first frame is still from where the last round ended.
			track.Samples = samplesIn(track.Samples, startMs+1, never)
		}
		track.Samples = whileAlive(track.Samples, k.player, startMs)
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
