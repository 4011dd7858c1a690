package build

import (
	"slices"

	"github.com/debrief-go/debrief/replay/internal/pass"
	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
	"github.com/debrief-go/debrief/replay/siege/rec"
	"github.com/debrief-go/debrief/replay/table"
)

// Want says which of the costly parts of a match are to be built.
type Want struct {
	tracks, paths, sounds, bones bool
	skip                         []names.Hash // channels
}

// Wanted returns what a pass needs.
func Wanted(p *pass.Pass) Want {
	return Want{
		tracks: p.WantsTracks(), paths: p.WantsSamples("entity_positions"), sounds: p.WantsSamples("sounds"),
		bones: p.Wants(bonesName), skip: unneeded(p),
	}
}

// Options returns the decoding that these parts need.
func (w Want) Options() round.Options {
	return round.Options{Bones: w.bones, NoPaths: !w.paths, Skip: w.skip}
}

// unneeded returns the channels that a pass has no use for. Validation reads them all.
// So does a request for their bytes in the table records, or for the whole match or
// the table matches, which say whether anything in the file was lost.
//
// Such a channel is still inflated and cut into records, so that it is counted, and
// damage ends the round at the same place whatever is asked for.
func unneeded(p *pass.Pass) []names.Hash {
	validates := !p.WantsMatch() && !p.WantsKind(table.Raw)
	if validates || p.Wants("records") || p.WantsRows("matches") {
		return nil
	}
	skip := []names.Hash{rec.Decal}
	if !needsEntities(p) {
		skip = append(skip, rec.Entity, rec.Controller)
	}
	if !p.WantsRows("markers") {
		skip = append(skip, rec.Marker)
	}
	if !p.WantsRows("effects") && !p.WantsRows("effect_points") {
		skip = append(skip, rec.Effect)
	}
	if !p.WantsSamples("sounds") {
		skip = append(skip, rec.Sound)
	}
	return skip
}

// screenTables are the match tables that come from the header, the HUD and the timeline
// alone. Each of the others has a position, a hit or the site in some column.
var screenTables = []string{
	"teams", "players", "presence", "bans", "operator_swaps", "clock", "feed", "score_changes",
	"health", "statuses", "ammo", "equips", "reloads", "defuser_ticks", "defuser_carriers",
}

// needsEntities reports whether a pass needs the entity channel, which is most of the work.
func needsEntities(p *pass.Pass) bool {
	needs := func(t *table.Table) bool { return p.WantsRows(t.Name) && !slices.Contains(screenTables, t.Name) }
	return p.WantsTracks() || p.Wants("entities") ||
		slices.ContainsFunc(slices.Concat(match.Tables(match.Siege), LimbTables()), needs)
}
