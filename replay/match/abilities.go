package match

// Cast is one use of an ability.
//
// Its time is the game's own time of the cast, not that of its record, which can be seconds late.
// It can be 8 ms after the start of what it throws. Astra's stars are cast high above the map, and
// her ultimate's item is called Astral Form, since she holds it whenever she is in that form.
type Cast struct {
	Round     int    `col:"round,zeronull" doc:"from 1"`
	TimeMs    *int64 `col:"time_ms" unit:"ms" doc:"from the start of the recording; null if the phase that it counts from was not recorded"`
	CastID    int    `col:"cast_id" doc:"joins cast_effects, projectiles and effects"`
	PlayerID  string `col:"player_id" doc:"the caster"`
	Character string `col:"character" doc:"the caster's agent"`
	Slot      int    `col:"slot" doc:"3, 4 and 5 are the basic abilities, 9 the ultimate, 0 Astra placing a star"`
	SlotName  string `col:"slot_name" doc:"grenade_ability, ability1, ability2, ultimate or another inventory slot"`
	At        *Point `col:"" unit:"m" doc:"where the caster was"`
	Destroyed int    `col:"destroyed" doc:"the game's count of the cast's objects that were destroyed"`
	Ability   string `col:"ability" doc:"its name, or the class of an unknown one"`
}

// CastEffect is a statistic of a cast. Its total is the row without a target.
type CastEffect struct {
	Round     int     `col:"round,zeronull" doc:"from 1"`
	TimeMs    *int64  `col:"time_ms" unit:"ms" doc:"time of the cast"`
	CastID    int     `col:"cast_id" doc:"joins casts"`
	PlayerID  string  `col:"player_id" doc:"the caster"`
	Statistic string  `col:"statistic" doc:"such as EnemiesBlinded, or the number of an unknown one"`
	Value     float64 `col:"value" doc:"for the target, or for the whole cast where total is true"`
	Total     bool    `col:"total" doc:"the row is the cast's total and has no target"`
	TargetID  string  `col:"target_id" doc:"the player that it landed on"`
}

// Charge is how often a player can use an ability, after a change.
type Charge struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	Ability  string `col:"ability" doc:"its name, or ultimate_points"`
	Charges  int    `col:"charges" doc:"charges or points"`
}

// Cooldown is the wait before an ability can be used again.
//
// Its length is nil where the ability keeps its default, which is not sent.
type Cooldown struct {
	Span
	Ability string   `col:"ability" doc:"its name"`
	Seconds *float64 `col:"seconds" unit:"s" doc:"the length that the game announced"`
	StampMs *int64   `col:"stamp_ms" unit:"ms" doc:"the start that the game announced, on the recording's clock"`
}

// Status is a stretch in which a player is slowed, suppressed or the like.
// Overlapping stretches of one status are merged, but blinds only if one player caused both.
type Status struct {
	Round      int    `col:"round,zeronull" doc:"in which it starts, from 1"`
	VictimID   string `col:"victim_id" doc:"who suffers it"`
	Status     string `col:"status" doc:"blind, nearsight, slow, detain, suppress, concuss or vulnerable; in Siege the name or number of an effect, a plate or a heal"`
	StartMs    int64  `col:"start_ms" unit:"ms" doc:"its start"`
	EndMs      *int64 `col:"end_ms" unit:"ms" doc:"null if the recording ends first"`
	Cut        bool   `col:"cut" doc:"the replay states no end: end_ms is the victim's death or the end of the round"`
	ByID       string `col:"by_id" doc:"who caused it, if the replay tells"`
	ByInferred *bool  `col:"by_inferred" doc:"by_id is the one player whose cast counted it then (VALORANT), or the one teammate who can give it (Siege)"`
}

// Effect is something that an ability leaves in the world.
//
// A thing of several actors, such as Sage's wall, is one effect. Effects are no count of casts: a
// flash leaves none, a trap can leave a second, and recalling Astra's star leaves a smoke without a
// cast. The row of a recalled star lasts 25 s longer, as its actor does. In VALORANT the type comes
// from a table of classes, whose types are model-labelled, or else from keywords in the class's
// name. In Siege a smoke has no size.
type Effect struct {
	Round    int    `col:"round,zeronull" doc:"from 1"`
	EffectID int    `col:"effect_id" doc:"joins effect_points and walls_up"`
	Type     string `col:"effect_type" doc:"smoke, wall, slow, trap, damage_zone, orb, recon, pawn or other"`
	Class    string `col:"class" doc:"the game's name for it"`
	PlayerID string `col:"player_id" doc:"its owner"`
	StartMs  int64  `col:"start_ms" unit:"ms" doc:"when it appeared"`
	EndMs    *int64 `col:"end_ms" unit:"ms" doc:"null if the recording ends first"`
	At       *Point `col:"" unit:"m" doc:"where it appeared"`
	Last     *Point `col:"last_" unit:"m" doc:"where it came to rest; null if it never moved"`
	Toggled  bool   `col:"toggled" doc:"a wall that is up only in the stretches of walls_up"`
	Ability  string `col:"ability" doc:"the name of the ability or gadget"`
	CastID   *int   `col:"cast_id" doc:"joins casts (VALORANT)"`
	Inferred *bool  `col:"player_inferred" doc:"player_id is that of the gadget that ended at the same time and place (Siege)"`
}

// Projectile is an ability in flight. Its ids do not collide with those of effects.
//
// It has no view if it starts more than 5 m from its thrower, as a grenade's fragment does. In
// Siege a flight lasts until the thing rests, goes off or is first driven.
type Projectile struct {
	Round    int      `col:"round,zeronull" doc:"from 1"`
	EffectID int      `col:"effect_id" doc:"joins effect_points"`
	Class    string   `col:"class" doc:"the game's name for it"`
	PlayerID string   `col:"player_id" doc:"its owner"`
	StartMs  int64    `col:"start_ms" unit:"ms" doc:"when it was thrown"`
	EndMs    *int64   `col:"end_ms" unit:"ms" doc:"null if the recording ends first"`
	At       *Point   `col:"" unit:"m" doc:"where it started"`
	Ability  string   `col:"ability" doc:"the name of the ability or gadget"`
	CastID   *int     `col:"cast_id" doc:"joins casts (VALORANT)"`
	Last     *Point   `col:"last_" unit:"m" doc:"where it landed, or last was"`
	Yaw      *float64 `col:"yaw" unit:"°" doc:"of the thrower's view at the throw (VALORANT)"`
	Pitch    *float64 `col:"pitch" unit:"°" doc:"of the thrower's view at the throw; up is positive (VALORANT)"`
}

// EffectPoint is a point of an effect's shape, or a later position of an effect or a projectile.
//
// The kinds are:
//
//   - path: where a projectile, smoke, pawn or moving wall was. Part is the chunk of Harbor's wave.
//   - trajectory: where a moving wall is bound. It can stop short.
//   - wall: a wall's line in order, the middle of each of Sage's segments, or both ends of each arm
//     of Deadlock's mesh. Part is the segment or arm.
//   - wire: both ends of Cypher's wire or of Vyse's hidden wall.
//   - outline: the corners of each cell of a fire or other ground volume. Part is the cell.
//
// Siege's fire, gas and swarms are cells, and each later set of them replaces the one before.
type EffectPoint struct {
	Moment
	EffectID int    `col:"effect_id" doc:"joins effects or projectiles"`
	Kind     string `col:"kind" doc:"wall, wire or outline for a shape; path for where it was; trajectory for where a moving wall is bound"`
	At       Point  `col:"" unit:"m" doc:"the point"`
	Part     *int   `col:"part" doc:"which arm, segment or cell the point belongs to, from 0"`
}

// WallUp is a stretch in which Viper's wall stands.
type WallUp struct {
	Span
	EffectID int `col:"effect_id" doc:"joins effects"`
}
