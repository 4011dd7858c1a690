package build

import (
	"math"
	"slices"
	"strconv"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/internal/rows"
	"github.com/debrief-go/debrief/replay/table"
)

// The tables postures and bones are about the match, but not in the match
// model: they are several times as large as all of it, and few readers want
// them. Their rows go straight from the rounds to a sink.
const (
	posturesName = "postures"
	bonesName    = "bones"
)

// LimbTables returns the tables postures and bones.
func LimbTables() []*table.Table { return []*table.Table{posturesTable(), bonesTable()} }

// limbTable declares a table that starts as positions does, up to player_id.
func limbTable(name, doc string, columns ...table.Column) *table.Table {
	tables := match.Tables(match.Siege)
	positions := tables[slices.IndexFunc(tables, func(t *table.Table) bool { return t.Name == "positions" })]
	return &table.Table{Name: name, Kind: table.Match, Doc: doc, Columns: slices.Concat(positions.Columns[:4], columns)}
}

func posturesTable() *table.Table {
	return limbTable(posturesName, "sample of a living player, beside positions",
		rows.Varied("yaw_unwrapped", table.Float32, "°", "the yaw of the view, counting whole turns"),
		rows.Varied("heading", table.Float32, "°", "the yaw of the body"),
		rows.Optional("activity", table.Dict,
			"none, scripted, vaulting, on_drone, down, on_rope, reviving, or the game's number"),
		rows.Optional("gait", table.Dict,
			"still, creeping, walking, running, sprinting, animated, or the game's number"),
		rows.Optional("aiming_inferred", table.Bool,
			"down the sights; the field's meaning is inferred from its values"),
		rows.Optional("lean_inferred", table.Float32, "0, 90 or -90; the field's meaning is inferred from its values"),
	)
}

func bonesTable() *table.Table {
	return limbTable(bonesName, "target of a limb at a sample of a living player",
		rows.Optional("bone", table.Dict,
			"LeftFoot, RightFoot, LeftToeBase, RightToeBase, or the hash of an unknown name"),
		rows.Varied("x", table.Float32, "m", "to the body's right, unless world is true"),
		rows.Varied("y", table.Float32, "m", "ahead of it"),
		rows.Varied("z", table.Float32, "m", "above its feet"),
		rows.Varied("qx", table.Float32, "", "rotation, as a quaternion"),
		rows.Varied("qy", table.Float32, "", "likewise"),
		rows.Varied("qz", table.Float32, "", "likewise"),
		rows.Varied("qw", table.Float32, "", "likewise"),
		rows.Optional("weight", table.Float32, "how strongly the limb follows the target"),
		table.Column{
			Name: "world", Type: table.Bool, Doc: "position and rotation are in the world, not relative to the body",
		},
	)
}

// WriteLimbs writes a round's rows of the table postures or bones, by player and time.
func WriteLimbs(out *rows.Writer, name string, r *round.Round, ids []string) error {
	write := writePostures
	if name == bonesName {
		write = writeBones
	}
	for _, player := range byID(ids) {
		begin := func(seconds float64) {
			out.Name(r.Header.MatchID)
			out.Long(uint64(r.Header.Number()), true)
			out.Long(uint64(round.Millis(seconds)), true)
			out.Name(ids[player])
		}
		if err := write(out, &r.Players[player], begin); err != nil {
			return err
		}
	}
	return out.Flush()
}

func writePostures(out *rows.Writer, p *round.Player, begin func(seconds float64)) error {
	activities := []string{
		0: "none", 1: "scripted", 4: "vaulting", 5: "on_drone", 7: "down", 12: "on_rope", 14: "reviving",
	}
	gaits := []string{"still", "creeping", "walking", "running", "sprinting", "animated"}
	word := func(words []string, n uint8) string {
		if int(n) < len(words) && words[n] != "" {
			return words[n]
		}
		return strconv.Itoa(int(n))
	}
	const downSights, notDownSights = 1, 2
	unwrapped := 0.0
	for i := range p.Track {
		s := &p.Track[i]
		if s.View.Valid() {
			yaw, _ := s.View.Forward().Angles()
			unwrapped = round.Unwrap(yaw, unwrapped)
		}
		heading, _ := s.Heading.Forward().Angles()
		known := s.Stance != match.UnknownStance
		begin(s.Time)
		out.Floats(s.View.Valid(), float32(unwrapped))
		out.Floats(s.Heading.Valid(), float32(heading))
		out.Dict(word(activities, s.Activity), known)
		out.Dict(word(gaits, s.Gait), known)
		out.Flag(s.Aiming == downSights, known && (s.Aiming == downSights || s.Aiming == notDownSights))
		out.Floats(known && !math.IsNaN(float64(s.Lean)), s.Lean)
		if err := out.End(); err != nil {
			return err
		}
	}
	return nil
}

func writeBones(out *rows.Writer, p *round.Player, begin func(seconds float64)) error {
	for _, block := range p.Bones {
		for _, b := range block {
			begin(b.Time)
			out.Name(b.Name.String())
			out.Floats(true, b.Offset.X, b.Offset.Y, b.Offset.Z)
			out.Floats(true, b.Rotation.X, b.Rotation.Y, b.Rotation.Z, b.Rotation.W, b.Weight)
			out.Flag(b.World, true)
			if err := out.End(); err != nil {
				return err
			}
		}
	}
	return nil
}
