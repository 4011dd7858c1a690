package match

// SiegeTables are Siege's tables. VALORANT fills two of them too: Clock and Downs.
type SiegeTables struct {
	Loadouts        []Loadout        `table:"loadouts" doc:"player, round and slot"`
	PlayerDetails   []PlayerDetail   `table:"player_details" doc:"player and round, played or not"`
	Swaps           []Swap           `table:"operator_swaps" doc:"change of operator within a round"`
	Bans            []Ban            `table:"bans" doc:"banned operator and round"`
	Sites           []Site           `table:"sites" doc:"round with a known bomb site"`
	Plants          []PlantAttempt   `table:"plants" doc:"attempt to plant the defuser"`
	DefuserTicks    []DefuserTick    `table:"defuser_ticks" doc:"change of the time left to plant or disable"`
	DefuserCarriers []DefuserCarrier `table:"defuser_carriers" doc:"player getting or losing the defuser"`
	Clock           []ClockTick      `table:"clock" game:"both" doc:"change of the countdown before the decision"`
	Feed            []FeedLine       `table:"feed" doc:"line of the feed"`
	Downs           []DownEvent      `table:"downs" game:"both" doc:"down or revive"`
	ScoreChanges    []ScoreChange    `table:"score_changes" doc:"change of a player's points"`
	Views           []View           `table:"views" doc:"stretch in which a player looks through a drone, a camera or a teammate"`
	Placements      []Placement      `table:"placements" doc:"reinforcement, barricade, gadget, drone, camera, projectile or objective"`
	Destructions    []Destruction    `table:"destructions" doc:"destroyed panel, gadget, device or part of the map"`
	RoomVisits      []RoomVisit      `table:"room_visits" doc:"entry of a player into a named room"`
	EntityPositions []EntityPosition `table:"entity_positions" doc:"sample of a placement that moves"`
	Markers         []Marker         `table:"markers" doc:"ping, spot or tracker"`
	Breaches        []Breach         `table:"breaches" doc:"panel opened, blast or melee hit on the map"`
}

// PlayerDetail is what the game says of a player in one round.
type PlayerDetail struct {
	Round         int     `col:"round" doc:"from 1"`
	PlayerID      string  `col:"player_id" doc:"the player"`
	OnlineID      string  `col:"online_id" doc:"the id in the raw tables, as text because it has 64 bits"`
	OperatorID    *uint64 `col:"operator_id" doc:"the operator finally played"`
	Operator      string  `col:"operator" doc:"its name, or the id of an unknown operator"`
	FirstOperator string  `col:"first_operator" doc:"before any swap"`
	Spawn         string  `col:"spawn" doc:"of an attacker, in the recorder's language"`
	Recorder      bool    `col:"recorder" doc:"whether this player recorded the round"`
	Bot           bool    `col:"bot" doc:"whether the game plays them"`
	Absent        bool    `col:"absent" doc:"left before the round, or joined too late to play it"`
	LeftMs        *int64  `col:"left_ms" unit:"ms" doc:"when they left, if during the round"`
	DamageTaken   *int    `col:"damage_taken" doc:"health lost, not counting overheal running down"`
	TotalScore    *int    `col:"total_score" doc:"the game's scoreboard after the round"`
	TotalKills    *int    `col:"total_kills" doc:"likewise"`
	TotalDeaths   *int    `col:"total_deaths" doc:"likewise"`
	TotalAssists  *int    `col:"total_assists" doc:"likewise"`
}

// Swap is a player changing operator.
type Swap struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	From     string `col:"from_operator" doc:"before"`
	To       string `col:"to_operator" doc:"after"`
}

// Ban is an operator whom nobody may play in a round.
type Ban struct {
	Round    int    `col:"round" doc:"from 1"`
	Team     string `col:"team" doc:"the team that banned, going by the ban's colour"`
	Side     Side   `col:"side" doc:"of the operator"`
	Operator string `col:"operator" doc:"its name, or the id of an unknown operator's icon"`
	IconID   uint64 `col:"icon_id" doc:"what the file holds"`
}

// Site is where a round's bombs are. The file does not say which room has which.
//
// Its name is that of debrief's table of sites, or else the first that a round of the match gives
// it.
type Site struct {
	Round  int    `col:"round" doc:"from 1"`
	Site   string `col:"site" doc:"its rooms: in English for a known site, else in the recorder's language; null if no round names them"`
	Floor  string `col:"floor" doc:"B, 1F, 2F or 3F, from the height; on an unknown map, from the name, else level 1 and up among the floors that have a site"`
	Center *Point `col:"" unit:"m" doc:"midway between the bombs"`
	Bomb1  *Point `col:"bomb1_" unit:"m" doc:"position of bomb 1"`
	Bomb2  *Point `col:"bomb2_" unit:"m" doc:"position of bomb 2"`
	SiteID string `col:"site_id" doc:"the ids of the map and of the two bombs, which are the same in every language"`
}

// PlantAttempt is a player starting to plant the defuser.
type PlantAttempt struct {
	Round        int    `col:"round" doc:"from 1"`
	PlayerID     string `col:"player_id" doc:"the planter"`
	StartMs      *int64 `col:"start_ms" unit:"ms" doc:"when they began"`
	EndMs        *int64 `col:"end_ms" unit:"ms" doc:"when they finished or gave up"`
	Completed    bool   `col:"completed" doc:"whether the defuser was planted"`
	Bomb         int    `col:"bomb,zeronull" doc:"1 or 2"`
	BombInferred bool   `col:"bomb_inferred" doc:"it is the nearer bomb; the file does not name it"`
	At           *Point `col:"" unit:"m" doc:"position of the defuser"`
}

// DefuserTick is the progress of a plant or a disable.
type DefuserTick struct {
	Moment
	PlayerID  string  `col:"player_id" doc:"who is at the defuser"`
	State     string  `col:"state" doc:"planting or disabling"`
	Remaining float64 `col:"remaining,varied" unit:"s" doc:"until it is done"`
}

// DefuserCarrier is a change of who has the defuser.
type DefuserCarrier struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	Carries  bool   `col:"carries" doc:"whether they have it now"`
}

// ClockTick is what the countdown shows from one time on.
type ClockTick struct {
	Moment
	Phase   string `col:"phase" doc:"prep, action or planted"`
	Seconds int    `col:"countdown" unit:"s" doc:"left in the phase"`
}

// FeedLine is a line of the kill feed.
type FeedLine struct {
	Moment
	Phase     string `col:"phase" doc:"prep, action, planted or over"`
	Countdown *int   `col:"countdown" unit:"s" doc:"on the clock"`
	Kind      string `col:"kind" doc:"kill, death, phase, objective_found, left, joined, reconnected, connection_lost, reverse_friendly_fire_on (also _off and _on_squad), anticheat_ban or other"`
	PlayerID  string `col:"player_id" doc:"the killer, or whom the line is about"`
	VictimID  string `col:"victim_id" doc:"who died"`
	Weapon    string `col:"weapon" doc:"what killed"`
	Headshot  *bool  `col:"headshot" doc:"null unless the line is a death"`
	Text      string `col:"text" doc:"in the recorder's language; null if the game translates the line on showing it"`
	MessageID string `col:"message_id" doc:"of such a line, in hexadecimal"`
}

// DownEvent is a player going down, or being revived.
type DownEvent struct {
	Moment
	Event    string `col:"event" doc:"down or revive"`
	PlayerID string `col:"player_id" doc:"to whom it happened"`
	ByID     string `col:"by_id" doc:"who did it"`
	Inferred bool   `col:"by_inferred" doc:"by_id is estimated, not read"`
	At       *Point `col:"" unit:"m" doc:"the player's position"`
}

// ScoreChange is a player gaining or losing points.
type ScoreChange struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	Delta    int    `col:"delta" doc:"negative for a penalty"`
	Score    int    `col:"score" doc:"the total for the match afterwards"`
}

// View is a stretch in which a player does not look through their own eyes.
//
// Whom a caster watches is not known to be recorded.
type View struct {
	Round    int     `col:"round" doc:"from 1"`
	PlayerID string  `col:"player_id" doc:"who looks"`
	StartMs  int64   `col:"start_ms" unit:"ms" doc:"start of the stretch"`
	EndMs    *int64  `col:"end_ms" unit:"ms" doc:"null if the recording ends first"`
	Kind     string  `col:"kind" doc:"drone, camera, teammate or unknown"`
	EntityID *uint64 `col:"entity_id" doc:"joins placements, within the round"`
	TargetID string  `col:"target_id" doc:"the device's owner, or the teammate"`
	Recorder bool    `col:"recorder" doc:"the player recorded the round, so this is a spectator period"`
}

// RoomVisit is a player entering a room.
type RoomVisit struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	Room     string `col:"room" doc:"in the recorder's language"`
	At       *Point `col:"" unit:"m" doc:"the player's position"`
}
