// What internal/index writes, and what the index page makes of it. Times are milliseconds from
// the start of the round. A team or a player is an index into the match's, or -1 for none.

/** @import { Point, Scene, Side } from "./types.js" */

/**
 * A player in one match. Counts and ratios are by the columns of the table scoreboard.
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {number} team
 * @property {string[]} characters
 * @property {Record<string, number | undefined>} counts
 * @property {Record<string, [number, number] | undefined>} ratios a sum, and what it is divided by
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
 * @property {string} buy
 * @property {?number} live
 */

/**
 * The chances of one statistic, side and value in one match, as stats.Chance has them.
 * @typedef {object} Chances
 * @property {string} statistic
 * @property {string} side
 * @property {string} value
 * @property {string} against
 * @property {string} [site] the name of a value that is a Siege site's id
 * @property {boolean} [shared]
 * @property {[round: number, taken: number, t?: number, plantMs?: number][]} chances round 0 is the match
 */

/** @typedef {{kind: string, name: string, round: number, t: number, player: number, at: ?Point}} Mark */

/** What a team did in a match. @typedef {{rounds: TeamRound[], figures: Chances[], marks: Mark[]}} Conduct */

/** A match of a report. @typedef {Game & Conduct} Source */

/** @typedef {Pick<Scene, "floors" | "labels" | "headroom">} Ground */

/**
 * A round, or a whole match, behind a number or a mark.
 * @typedef {object} Case
 * @property {Source} source
 * @property {number} round 0 for the match
 * @property {number} [t]
 * @property {boolean} [taken] whether it counts towards the number
 * @property {string} [detail]
 * @property {string} [floor]
 */

/** @typedef {{title: string, about: string, cases: Case[]}} Evidence */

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
 * @property {Map<string, () => Evidence>} evidence of each number and mark, by its name in the address
 */

export {};
