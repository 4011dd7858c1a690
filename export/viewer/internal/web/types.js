// The scene that internal/scene writes, once load.js has read it. Lengths are
// metres, with x to the right, y up the screen and z the height. A heading is
// degrees anticlockwise from +x. Times are milliseconds from the start of the
// round. A player or a team is an index, or -1 for none.

/** @typedef {[number, number, number]} Point */
/** @typedef {"attack" | "defense" | ""} Side */
/** @typedef {{from: number, until: number, name: string}} Span */
/** @template T @typedef {{t: number, value: T}} Change */

/**
 * A stretch of a track within which positions may be interpolated.
 * @typedef {Record<"t" | "x" | "y" | "z" | "heading" | "stance", number[]> & {until: number}} Run
 */

/**
 * One player in one round.
 * @typedef {object} Seat
 * @property {number} player
 * @property {Side} side
 * @property {string} character
 * @property {string[]} loadout when play starts
 * @property {?number} worth of the loadout, in credits
 * @property {Run[]} runs
 * @property {Change<{health: ?number, armor: ?number, state: string}>[]} health
 * @property {Change<string>[]} item
 * @property {Change<number>[]} credits
 * @property {Span[]} carrying the spike or the defuser
 * @property {Span[]} watching a drone or a camera
 * @property {Span[]} statuses
 * @property {?number} left when the player left the match
 */

/**
 * @typedef {object} Kill
 * @property {number} t
 * @property {number} killer
 * @property {number} victim
 * @property {string} weapon
 * @property {string} place
 * @property {string[]} tags
 * @property {boolean} counts towards the killer's kills
 * @property {boolean} spike whether it is to the spike, and so not on the scoreboard
 * @property {?Point} from
 * @property {?Point} at
 */

/** @typedef {{t: number, player: number, at: Point, heading: number, pitch: ?number, hit: number}} Shot */
/** @typedef {{t: number, event: "down" | "revive", player: number, by: number, at: ?Point}} Down */
/** @typedef {{t: number, event: string, player: number, place: string, at: ?Point}} Objective */
/** @typedef {{t: number, player: number, name: string, major: boolean, at: ?Point}} Cast */

/**
 * Work at a plant or a defuse, which is its name. With proxy, the player's Wingman does it.
 * @typedef {Span & {player: number, ending: "done" | "abandoned" | "", proxy: boolean}} Attempt
 */

/**
 * Anything in the world but a player.
 * @typedef {object} Thing
 * @property {number} from
 * @property {number} until
 * @property {string} name
 * @property {string} kind
 * @property {number} owner
 * @property {boolean} guessed whether the owner is an estimate
 * @property {Point} at
 * @property {?number} heading
 * @property {?Run} path
 * @property {{wire: boolean, points: Point[], t: number[]}[]} lines each with the times at which its points appear
 * @property {Run[]} fronts the pieces of a moving wall
 * @property {{from: number, until: number, corners: Point[]}[]} patches of ground; one corner stands for a middle
 * @property {Span[]} active when it is raised, or is finished and whole
 * @property {string} [letters]
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {number} length
 * @property {?number} live
 * @property {?number} decided
 * @property {number} attackers
 * @property {number} winner
 * @property {Side} winnerSide
 * @property {string} reason
 * @property {string} site
 * @property {string} [siteId] in Siege
 * @property {Seat[]} seats
 * @property {Kill[]} kills
 * @property {Down[]} downs
 * @property {Shot[]} shots
 * @property {Objective[]} objectives
 * @property {Attempt[]} attempts
 * @property {Cast[]} casts
 * @property {{team: number, type: string, value: ?number}[]} buys
 * @property {Thing[]} things
 * @property {Change<number>[]} clock seconds on the game's countdown
 * @property {Origin} [origin] in a scene across matches
 */

/** The match that a round is of: the address of its page, and what to call it. */
/** @typedef {{page: string, title: string}} Origin */

/** @typedef {{z: number, outside: boolean, loops: number[][]}} Plate */

/**
 * @typedef {object} Floor
 * @property {string} name
 * @property {number} z
 * @property {Plate[]} plates
 * @property {Plate[]} rooms
 * @property {boolean} roof
 * @property {?Record<string, number>} open heights of its ground outside that is not level with it, by square metre
 */

/**
 * @typedef {object} Scene
 * @property {"valorant" | "siege"} game
 * @property {string} map
 * @property {string} mode
 * @property {string} date
 * @property {boolean} complete
 * @property {number} winner
 * @property {{name: string, score: ?number}[]} teams
 * @property {{name: string, shortId: string, team: number, cells: string[]}[]} players
 * @property {Round[]} rounds at least one
 * @property {{title: string, meaning: string}[]} columns of the scoreboard
 * @property {Floor[]} floors at least one, from the lowest up
 * @property {number} headroom how far below a floor a point still belongs to it
 * @property {{text: string, at: Point, floor: number, major: boolean}[]} labels
 * @property {?{url: string, left: number, right: number, top: number, bottom: number}} minimap
 * @property {string} [mapKey] of the ground that it shares with other matches of a library
 * @property {boolean} [across] whether its rounds are of several matches. It is then shown only as an overlay, and
 *   its teams are the chosen one and all its opponents
 */

/** @typedef {Pick<Scene, "floors" | "headroom" | "labels">} Ground */

/**
 * A round's part in an overlay.
 * @typedef {object} Layer
 * @property {Round} round
 * @property {number} zero the time at which it is aligned
 * @property {number} end
 * @property {Seat[]} seats that pass the filter
 * @property {Thing[]} things theirs, the bombs and what is planted
 * @property {{t: number, at: ?Point, seat: Seat}[]} deaths theirs
 */

/**
 * Rounds that play together. Its times count from each layer's zero.
 * @typedef {{key: string, align: string, layers: Layer[], from: number, until: number}} Overlay
 */

/**
 * What the user has chosen.
 * @typedef {object} State
 * @property {Round} round
 * @property {number} time in the round, or in the overlay if there is one
 * @property {?Overlay} overlay what the filter gives, in that view
 * @property {boolean} playing
 * @property {boolean} held whether a hand is on the timeline, which halts playback
 * @property {?{at: ?Point}} sought where the last jump led; a new object for each
 * @property {number} speed
 * @property {string} view 2d, 3d, overlay, heat or scores
 * @property {number} floor -1 for all
 * @property {number} player the one singled out
 * @property {number} team the one that the heat map or the overlay is of
 * @property {string} side likewise; "" for both
 * @property {string} buy of the overlay's rounds; "" for any
 * @property {string} site likewise
 * @property {string} result likewise, won or lost
 * @property {string} align live or plant
 * @property {?Round} lit the round of the overlay that is pointed at
 * @property {string} lines what the feed lists: kills, casts or all
 * @property {string} heat positions, kills or deaths
 * @property {boolean} tags whether players have name tags
 */

/** @typedef {(change: Partial<State>) => void} Update */
/** @typedef {(state: State) => void} Panel brings a part of the page up to date */
/** @typedef {CanvasRenderingContext2D} Pen */

export {};
