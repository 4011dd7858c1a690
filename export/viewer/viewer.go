// Package viewer writes a match of either game as one HTML page that plays it
// back: a top-down map and a 3D view, a timeline, a feed, many rounds laid over
// each other, a scoreboard and heat maps.
//
// The page holds its data, script and style, and its Content-Security-Policy
// lets it load nothing else, so it works offline and can be sent to anyone. It
// has no game art: the map is the area in which the players walked.
package viewer

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/debrief-go/debrief/export/viewer/internal/scene"
	"github.com/debrief-go/debrief/export/viewer/internal/web"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/report"
)

// Options are the choices of [Write].
type Options struct {
	// Minimap is a PNG or JPEG of the whole square minimap of a VALORANT map, to
	// lay under the match. It is copied into the page.
	Minimap []byte
	// Tracks stands for the tracks of a match that was read without them.
	Tracks Tracks
}

// Tracks gathers what a page needs of the positions, which is a small part of
// them. Use [Tracks.Request], or call Add from a request's EachTrack and set its NoTracks.
type Tracks struct{ thinned scene.Tracks }

// Add takes the next track of a match of a game, and keeps no reference to it.
func (t *Tracks) Add(game match.Game, track match.Track) { t.thinned.Add(game, track) }

// Request asks a replay of a game for just what its page shows, and gathers the positions in t.
func (t *Tracks) Request(game match.Game) report.Request {
	return report.Request{Rows: slices.Clone(scene.Tables), Lean: true, EachTrack: func(track match.Track) error {
		t.Add(game, track)
		return nil
	}}
}

// Write writes the page of a match. It writes nothing if the match has no round,
// or if the minimap cannot be read or placed.
func Write(w io.Writer, m *match.Match, o Options) error {
	if len(m.Rounds) == 0 {
		return fmt.Errorf("nothing to view: %s", cmp.Or(m.NoAnalytics, "the replay has no round"))
	}
	s := scene.New(m, o.Tracks.thinned)
	if o.Minimap != nil {
		if err := s.SetMinimap(m, o.Minimap); err != nil {
			return fmt.Errorf("minimap: %w", err)
		}
	}
	var page bytes.Buffer
	if err := web.Match.Write(&page, web.JSON(s)); err != nil {
		return err
	}
	_, err := page.WriteTo(w)
	return err
}
