package match

// Loadout is what a player has in one slot.
type Loadout struct {
	Round       int     `col:"round" doc:"from 1"`
	PlayerID    string  `col:"player_id" doc:"the player"`
	Slot        string  `col:"slot" doc:"primary, secondary, ability, gadget or drone"`
	ItemID      uint64  `col:"item_id" doc:"the game's id"`
	Item        string  `col:"item" doc:"its name, or the id of an unknown item"`
	RoundsFired *int    `col:"rounds_fired" doc:"rounds fired or charges spent; null if the item has no counter"`
	Capacity    *int    `col:"capacity" doc:"size of the magazine, or the most charges"`
	AmmoStart   *int    `col:"ammo_start" doc:"rounds or charges on spawning"`
	AmmoEnd     *int    `col:"ammo_end" doc:"and at the end"`
	AssetID     *uint64 `col:"asset_id" doc:"the item's model, which differs between operators"`
	Sight       string  `col:"sight" doc:"its name, or the id of an unknown one; null if the item has no such slot"`
	Barrel      string  `col:"barrel" doc:"likewise; None if nothing is fitted"`
	Grip        string  `col:"grip" doc:"likewise"`
	Underbarrel string  `col:"underbarrel" doc:"Laser or None"`
	Inferred    *bool   `col:"attachments_inferred" doc:"true where there are any: the file has ids, and nobody has checked their names in the game"`
}

// Placement is an object in the world that is not a player.
//
// It lasts from leaving the game's pool of unused objects to its end. What a dying player drops is
// a projectile with no player, and is no throw.
type Placement struct {
	Round         int      `col:"round" doc:"from 1"`
	EntityID      uint64   `col:"entity_id" doc:"joins entity_positions, within the round and from start_ms to end_ms: the game reuses entities"`
	Kind          string   `col:"kind" doc:"reinforcement, barricade, gadget, drone, camera, projectile, bomb, defuser, objective or unknown"`
	Item          string   `col:"item" doc:"what it is, or the id of an unknown asset"`
	PlayerID      string   `col:"player_id" doc:"its owner"`
	StartMs       int64    `col:"start_ms" unit:"ms" doc:"when it appeared, or placing it began"`
	CompletedMs   *int64   `col:"completed_ms" unit:"ms" doc:"when placing it was finished, or it left the hand"`
	EndMs         *int64   `col:"end_ms" unit:"ms" doc:"when it was destroyed, cancelled or removed"`
	At            *Point   `col:"" unit:"m" doc:"where it was placed; for a thrown thing other than a drone, where it ended"`
	Yaw           *float64 `col:"yaw" unit:"°" doc:"which way it faces; a panel extends at right angles to that"`
	DestroyedByID string   `col:"destroyed_by_id" doc:"who destroyed it"`
	Ending        string   `col:"ending" doc:"destroyed, cancelled, picked_up or removed"`
	Initial       bool     `col:"initial" doc:"in place when first seen, as the map's own barricades are"`
	GadgetType    *int     `col:"gadget_type" doc:"the game's number for what is placed or thrown"`
	Bomb          int      `col:"bomb,zeronull" doc:"a bomb's number"`
	Inferred      *bool    `col:"destroyed_by_inferred" doc:"as in destructions"`
}

// Destruction is something other than a player being destroyed.
type Destruction struct {
	Moment
	EntityID uint64 `col:"entity_id" doc:"joins placements, within the round"`
	Kind     string `col:"kind" doc:"as in placements, or map_part"`
	Item     string `col:"item" doc:"what it is, where known"`
	OwnerID  string `col:"owner_id" doc:"whose it was"`
	ByID     string `col:"destroyed_by_id" doc:"who destroyed it"`
	Melee    *bool  `col:"melee" doc:"whether the last blow was a melee attack"`
	At       Point  `col:"" unit:"m" doc:"its position"`
	Inferred *bool  `col:"destroyed_by_inferred" doc:"destroyed_by_id is who scored for it, or who stood at a barricade that went without a blow"`
}

// EntityPosition is where a placement was at one time.
type EntityPosition struct {
	Moment
	EntityID uint64   `col:"entity_id" doc:"joins placements, within the round"`
	At       Point    `col:"" unit:"m" doc:"its position"`
	Yaw      *float64 `col:"yaw" unit:"°" doc:"which way it faces"`
}

// Marker is something that the game points out to one side.
//
// The second press of a double ping has no row. A tracker lasts until it is removed or its target
// dies.
type Marker struct {
	Moment
	Kind     string `col:"kind" doc:"ping, spot or tracker"`
	PlayerID string `col:"player_id" doc:"who pinged, scanned or tracks"`
	TargetID string `col:"target_id" doc:"who is spotted or tracked"`
	EndMs    *int64 `col:"end_ms" unit:"ms" doc:"a spot's last sign, or a tracker's removal; null for a ping or a single pulse"`
	At       *Point `col:"" unit:"m" doc:"where it first points"`
	Side     Side   `col:"side" doc:"who sees it"`
	Label    string `col:"label" doc:"the kind of object that is pinged, or the operator whose ability tracks; the id of an unknown one"`
	Inferred *bool  `col:"player_inferred" doc:"player_id is the one player who was at a device, or who plays that operator"`
}

// Breach is a panel being opened, or the map being blasted or struck.
//
// The file does not say how large a hole is, or whether a part of the map is a wall. Bullet holes
// have no rows. An unknown cause may be harmless, so it has a row only where it opens a panel.
type Breach struct {
	Moment
	Kind     string   `col:"kind" doc:"holed, blast or melee"`
	Object   string   `col:"object" doc:"reinforcement, barricade or map_part; of several that one blast hits, the first in this order"`
	Cause    string   `col:"cause" doc:"such as bullet, Melee or Exothermic Charge; the id of an unknown one"`
	PlayerID string   `col:"player_id" doc:"who did it"`
	At       *Point   `col:"" unit:"m" doc:"where the blow was; for holed, the panel's position as in placements"`
	EntityID int64    `col:"entity_id" doc:"of the object; a panel's joins placements, within the round"`
	Item     string   `col:"item" doc:"which kind of panel"`
	Yaw      *float64 `col:"yaw" unit:"°" doc:"which way the panel faces"`
	Hard     *bool    `col:"hard" doc:"a reinforcement is holed by a hard breacher; null if by something unknown"`
}
