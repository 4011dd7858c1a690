// What internal/index writes, and what the index page makes of it. Times are milliseconds from
// the start of the round. A team or a player is an index into the match's, or -1 for none.

/** @import { Point, Scene, Side } from "./types.js" */

/**
 * A player's figures, by the columns of the table scoreboard. Each is a sum, and what a ratio divides it by. For a
 * count that is the rounds in which it is known.
 * @typedef {Record<string, [sum: number, of: number]>} Fractions
 */

/**
 * A player in one match.
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {number} team
 * @property {string[]} characters
 * @property {Fractions} figures
 */

/**
 * A match in the list.
 * @typedef {object} Entry
 * @property {string} key
 * @property {string} mapKey
 * @property {Scene["game"]} game
 * @property {string} map
 * @property {string} type
 * @property {string} mode
 * @property {string} started such as 2026-03-08T19:55:32, or ""
 * @property {?number} length
 * @property {boolean} complete
 * @property {number} winner
 * @property {number} recorder the team of whoever recorded it
 * @property {{id: string, name: string, score: ?number}[]} teams
 * @property {Member[]} players
 */

/** @typedef {{matches: Entry[], failures: {file: string, cause: string, salvaged: boolean}[]}} Library */

/** A match as one of its teams saw it, or nobody. @typedef {{match: Entry, team: number}} Game */

/**
 * @typedef {object} TeamRound
 * @property {number} number
 * @property {Side} side
 * @property {boolean} won
 * @property {string} reason
 * @property {string} site
 * @property {string} [siteId]
 * @property {string} buy
 * @property {?number} live
 */

/**
 * The chances of one statistic, side and value in one match, as stats.Chance has them.
 * @typedef {object} Chances
 * @property {string} statistic
 * @property {string} side
 * @property {string} value a Siege site's is its id
 * @property {string} against
 * @property {boolean} [shared]
 * @property {[round: number, taken: number, t?: number, plantMs?: number][]} chances round 0 is the match
 */

/** @typedef {{kind: string, name: string, round: number, t: number, player: number, at: ?Point}} Mark */

/** What a team did in a match. @typedef {{rounds: TeamRound[], figures: Chances[], marks: Mark[]}} Conduct */

/**
 * A player's match, round by round.
 * @typedef {object} PlayerRecord
 * @property {number} number that the match's page gives the player
 * @property {number[]} rounds
 * @property {Record<string, Fractions[string][]>} figures of each round
 * @property {Record<string, Record<number, number | undefined> | undefined>} moments by their name, and by round
 */

/** @typedef {{key: string, teams: Conduct[], players: PlayerRecord[]}} Dossier */

/** A match of a report. @typedef {Game & Conduct} Source */

/** @typedef {Pick<Scene, "floors" | "labels" | "headroom">} Ground */

/**
 * A round, or a whole match, behind a number or a mark.
 * @typedef {object} Case
 * @property {Game & Pick<Conduct, "rounds">} source
 * @property {number} round 0 for the match
 * @property {number} [t]
 * @property {boolean} [taken] whether it counts towards the number
 * @property {string} [detail]
 * @property {string} [floor]
 * @property {number} [player] the number of the one to follow
 */

/** @typedef {{title: string, about: string, cases: Case[]}} Evidence */

/**
 * What lies behind each number and mark of a screen, by its name in the address.
 * @typedef {Map<string, () => Evidence | Promise<Evidence>>} Trails
 */

/** @typedef {{parts: Node[], evidence?: Trails}} Screen */

/**
 * What the address says. Every part can be "".
 * @typedef {object} Choice
 * @property {string} view players or report, or else the matches
 * @property {string} team a team's name
 * @property {string} with or else the id of a player, for their side
 * @property {string} q words to search for
 * @property {string} game
 * @property {string} map
 * @property {string} type
 * @property {string} since a date
 * @property {string} result won, lost or none
 * @property {string} sort a column, after a minus for the other way round
 * @property {string} all whether long tables are whole
 * @property {string} player the id of the one whose trend, or whose marks, are shown
 * @property {string} site of the rounds that the pictures show
 * @property {string} buy likewise
 * @property {string} at the seconds of play at which positions are shown
 * @property {string} attack the utility that is shown in attack
 * @property {string} defense likewise
 * @property {string} rounds the number or mark whose rounds are listed
 */

/**
 * A report in the making.
 * @typedef {object} Report
 * @property {Choice} choice
 * @property {Scene["game"]} game
 * @property {Source[]} sources
 * @property {?Ground} ground of its one map
 * @property {Map<string, import("./index_figures.js").Figure>} figures
 * @property {Trails} evidence
 */

export {};
