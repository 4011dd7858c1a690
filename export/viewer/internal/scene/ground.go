package scene

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image/jpeg"
	"image/png"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/debrief-go/debrief/export/viewer/internal/plan"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/valorant/maps"
)

const (
	mapRadius   = 250     // metres from the middle of all tracks; the plan ends there
	mostSpots   = 1 << 20 // in a plan
	widestImage = 8192    // pixels
)

// Ground is the plan of a map.
type Ground struct {
	Floors   []plan.Floor `json:"floors"`
	Headroom float64      `json:"headroom"`
	Labels   []plan.Label `json:"labels"`
}

func (b *builder) addPlan(s *Scene) {
	s.spots, s.outdoors = b.spots(s), outdoorsOf(b.m)
	s.Ground = groundOf(s.Game, b.m.MapID, s.outdoors, s.spots)
}

func groundOf(game match.Game, mapID string, outdoors []string, spots []plan.Spot) Ground {
	g := Ground{Headroom: plan.Headroom}
	if game != match.Valorant {
		g.Floors, g.Labels = buildingOf(mapID, outdoors).Storeys(spots)
		return g
	}
	g.Floors = plan.Terraces(spots)
	known, _ := maps.Lookup(mapID)
	for _, c := range known.Callouts {
		at, _ := axes{game}.place(match.Point{X: c.X, Y: c.Y, Z: c.Z})
		g.Labels = append(g.Labels, plan.Label{Text: c.Name, At: at, Major: strings.HasSuffix(c.Name, " Site")})
	}
	return g
}

// cellOf returns what the spots have in common that share a cell of the plan, a step of height and a room.
func cellOf(s plan.Spot) plan.Spot {
	return plan.Spot{
		X: math.Floor(s.X / plan.Cell), Y: math.Floor(s.Y / plan.Cell), Z: math.Round(s.Z / plan.Cell), Room: s.Room,
	}
}

// spots returns where anybody walked, once for each cell of the plan, step of height and room.
func (b *builder) spots(s *Scene) []plan.Spot {
	rooms := map[*seat][]change[string]{}
	for _, v := range b.m.RoomVisits {
		if _, seat := b.seat(v.Round, v.PlayerID); seat != nil {
			rooms[seat] = append(rooms[seat], change[string]{v.TimeMs, v.Room})
		}
	}
	var spots []plan.Spot
	seen := map[plan.Spot]bool{}
	walk := func(from, to sample, visits []change[string]) {
		steps := math.Ceil(min(distance(from.at, to.at), mapRadius)/plan.Cell) + 1
		for i := 1.0; i <= steps && len(spots) < mostSpots; i++ {
			at, t := between(from.at, to.at, i/steps), from.t+int64(float64(to.t-from.t)*i/steps)
			spot := plan.Spot{X: at[0], Y: at[1], Z: at[2]}
			if n := sort.Search(len(visits), func(i int) bool { return visits[i].T > t }); n > 0 {
				spot.Room = visits[n-1].Value
			}
			if cell := cellOf(spot); !seen[cell] {
				seen[cell], spots = true, append(spots, spot)
			}
		}
	}
	for _, r := range s.Rounds {
		for _, seat := range r.Seats {
			for _, piece := range seat.pieces {
				for i, to := range piece {
					walk(piece[max(i-1, 0)], to, rooms[seat])
				}
			}
		}
	}
	return nearMiddle(spots)
}

// nearMiddle deletes the spots that are beyond the plan's radius.
func nearMiddle(spots []plan.Spot) []plan.Spot {
	if len(spots) == 0 {
		return nil
	}
	mid := plan.Middle(spots)
	return slices.DeleteFunc(spots, func(p plan.Spot) bool {
		return max(math.Abs(p.X-mid.X), math.Abs(p.Y-mid.Y), math.Abs(p.Z-mid.Z)) > mapRadius
	})
}

// minimap is an image and where its edges lie.
type minimap struct {
	URL    string  `json:"url"`
	Left   float64 `json:"left"`
	Right  float64 `json:"right"`
	Top    float64 `json:"top"`
	Bottom float64 `json:"bottom"`
}

// SetMinimap lays a PNG or JPEG image under the scene of m.
func (s *Scene) SetMinimap(m *match.Match, image []byte) error {
	known, _ := maps.Lookup(m.MapID)
	if m.Game != match.Valorant || known.Minimap == nil {
		return fmt.Errorf("the place of an image is known only for VALORANT's standard maps, not for %q", m.Map)
	}
	format := "png"
	size, err := png.DecodeConfig(bytes.NewReader(image))
	if err != nil {
		format = "jpeg"
		size, err = jpeg.DecodeConfig(bytes.NewReader(image))
	}
	if err != nil {
		return errors.New("not a PNG or JPEG image")
	}
	if max(size.Width, size.Height) > widestImage {
		return fmt.Errorf("%d×%d pixels is over the limit of %d a side", size.Width, size.Height, widestImage)
	}
	k := known.Minimap
	s.Minimap = &minimap{
		URL:  "data:image/" + format + ";base64," + base64.StdEncoding.EncodeToString(image),
		Left: -k.OffsetU / k.ScaleU, Right: (1 - k.OffsetU) / k.ScaleU,
		Top: -k.OffsetV / k.ScaleV, Bottom: (1 - k.OffsetV) / k.ScaleV,
	}
	return nil
}
