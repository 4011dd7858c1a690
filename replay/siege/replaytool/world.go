package replaytool

import (
	"cmp"
	"slices"

	"github.com/debrief-go/debrief/replay/match"
	"github.com/debrief-go/debrief/replay/siege/entity"
	"github.com/debrief-go/debrief/replay/siege/internal/round"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// entityType returns the nearest of replay-tool's words for a kind.
func entityType(kind round.Kind) string {
	switch kind {
	case round.Drone, round.Camera, round.PlacedGadget, round.Projectile, round.Barricade:
		return string(kind)
	case round.Reinforcement:
		return string(round.Barricade)
	}
	return "unknown"
}

// stood reports whether a placement came to be in the world.
func stood(p round.Placement) bool {
	return p.Ending != round.Cancelled && (p.Done != nil || p.Initial)
}

func (w *writer) entities() {
	w.array("entities", func() {
		for _, p := range filter(w.Placements, stood) {
			w.item(func() { w.placement(p) })
		}
		for _, i := range w.roster {
			for _, item := range w.Players[i].Loadout {
				if item.Entity != 0 {
					w.item(func() {
						w.entity(item.Entity, "weapon", itemName(item.ID), item.Asset, i)
						w.array("frames", func() {}) // it goes where its owner goes
					})
				}
			}
		}
	})
}

func (w *writer) entity(id uint64, typ, name string, asset uint64, owner int) {
	w.id("entityId", id)
	w.word("entityHex", entityHex(id))
	w.word("type", typ)
	optional(w.str, "gadgetType", name)
	assetName, _ := names.Asset(asset)
	optional(w.str, "spawnGadgetName", assetName)
	if owner != round.Nobody {
		w.str("ownerLabel", w.name(owner))
		w.index("ownerPlayerIndex", owner)
	}
	w.int("teamIndex", w.team(owner))
}

func (w *writer) placement(p round.Placement) {
	w.entity(p.Entity, entityType(p.Kind), cmp.Or(p.Name, string(p.Kind)), p.Asset, p.Player)
	switch p.Kind {
	case round.Projectile:
		optional(w.str, "projectileType", p.Name)
	case round.Barricade, round.Reinforcement:
		w.word("barricadeType", string(p.Kind))
	}
	path := p.Path
	if len(path) == 0 {
		path = []round.Waypoint{{Moment: p.Moment, Position: p.Position, Rotation: p.Rotation}}
	}
	list(w.encoder, "frames", path, func(at round.Waypoint) {
		w.frame(at.Moment, p.Entity, at.Position, at.Rotation)
		w.angles(at.Rotation)
	})
}

func (w *writer) destructionEvents() {
	list(w.encoder, "destructionEvents", w.Destructions, func(d round.Destruction) {
		w.id("entityId", d.Entity)
		w.word("entityHex", entityHex(d.Entity))
		w.word("entityType", entityType(d.Kind))
		optional(w.str, "gadgetType", d.Name)
		w.stamp(d.Moment, "binOffset")
	})
}

// finished returns the placements of some kinds that a player completed, in order of completion.
func (w *writer) finished(kinds ...round.Kind) []round.Placement {
	done := filter(w.Placements, func(p round.Placement) bool {
		return !p.Initial && p.Done != nil && slices.Contains(kinds, p.Kind)
	})
	slices.SortStableFunc(done, func(a, b round.Placement) int { return cmp.Compare(a.Done.Time, b.Done.Time) })
	return done
}

func (w *writer) gameActions() {
	done := w.finished(round.Reinforcement, round.PlacedGadget, round.Projectile, round.Camera)
	for _, keys := range [][2]string{{"gameActions", "offset"}, {"libraryGameActions", "binOffset"}} {
		list(w.encoder, keys[0], done, func(p round.Placement) {
			if p.Kind == round.Reinforcement {
				w.word("type", "reinforce")
			} else {
				w.word("type", "gadget_deploy")
			}
			w.stamp(*p.Done, keys[1])
		})
	}
}

func (w *writer) reinforcements() {
	list(w.encoder, "reinforcements", w.finished(round.Reinforcement), func(p round.Placement) {
		w.index("playerIndex", p.Player)
		optional(w.str, "username", w.name(p.Player))
		w.point("x", "y", "z", p.Position)
		w.stamp(*p.Done, "binOffset")
	})
}

func (w *writer) bombPlant() {
	i := slices.IndexFunc(w.Steps, func(s round.Step) bool { return s.Event == match.Plant })
	if i < 0 {
		return
	}
	plant := w.Steps[i]
	w.object("bombPlant", func() {
		w.index("planterIndex", plant.Player)
		optional(w.str, "username", w.name(plant.Player))
		w.seconds("timeSecs", plant.Time)
		if plant.Position != nil {
			w.point("x", "y", "z", *plant.Position)
		}
	})
}

func (w *writer) bombSite() {
	bombs := filter(w.Placements, func(p round.Placement) bool { return p.Kind == round.Bomb })
	if len(bombs) == 0 && len(w.Site) == 0 {
		return
	}
	w.object("bombSite", func() {
		if len(w.Site) > 0 {
			optional(w.word, "floor", round.FloorIn(w.Site[0]))
			w.str("description", w.siteName())
		}
		if n := float32(len(bombs)); n > 0 {
			var mean entity.Vector
			for _, b := range bombs {
				mean = entity.Vector{X: mean.X + b.Position.X/n, Y: mean.Y + b.Position.Y/n, Z: mean.Z + b.Position.Z/n}
			}
			w.point("centerX", "centerY", "centerZ", mean)
		}
	})
}
