package match

// Economy is a player's money in one round.
type Economy struct {
	Round         int    `col:"round" doc:"from 1"`
	PlayerID      string `col:"player_id" doc:"the player"`
	CreditsStart  *int   `col:"credits_start" doc:"before buying"`
	CreditsLive   *int   `col:"credits_after_buy" doc:"when the barriers drop"`
	Spent         *int   `col:"spent" doc:"falls of credits, less refunds in the buy phase"`
	BeforeRewards *int   `col:"credits_before_rewards" doc:"at the end of the round, before its rewards"`
	CreditsEnd    *int   `col:"credits_end" doc:"after the round's rewards"`
	LoadoutValue  *int   `col:"loadout_value" doc:"of what the player has at the end of the round; player_rounds has the value after buying"`
}

// TeamEconomy is what a team takes into a round.
type TeamEconomy struct {
	Round          int    `col:"round" doc:"from 1"`
	Team           string `col:"team" doc:"Red or Blue"`
	LoadoutValue   *int   `col:"loadout_value" doc:"of the team's guns, armour and ability charges when the barriers drop"`
	AverageLoadout *int   `col:"average_loadout_value" doc:"per player who is present"`
	BuyingPower    *int   `col:"buying_power" doc:"the game's figure for what the team can field: credits plus gear"`
}

// Credit is a player's money after a change.
type Credit struct {
	Moment
	PlayerID string `col:"player_id" doc:"the player"`
	Credits  int    `col:"credits" doc:"the balance"`
}

// Purchase is credits changing hands between a player and the game.
//
// A replay records no purchases. Each is a change of credits, named after the gear that came or
// went with it, so a player's purchases less their sales are what they spent, whatever the prices.
// A reward is listed when it is announced, which for the first is before round 1. That for a
// round's result is paid at the reset.
type Purchase struct {
	Moment
	PlayerID string `col:"player_id" doc:"who paid or was paid"`
	Event    string `col:"event" doc:"buy, sell or reward"`
	Item     string `col:"item" doc:"what was bought or sold, null if the replay does not show it; or the game's name of the reward"`
	Credits  *int   `col:"credits" doc:"the amount, never negative; of a reward, as announced, before the cap on credits"`
	ForID    string `col:"for_id" doc:"the teammate for whom a gun was bought"`
}
