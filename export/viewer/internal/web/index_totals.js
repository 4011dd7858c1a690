// Players' figures. Package stats defines them; here they are only added up over matches.

import { commonest, grouped, isSomebody } from "./index_select.js";
import { decimalText, unknown } from "./index_words.js";

/** @import { Choice, Fractions, Game, Member } from "./index_types.js" */

/** A player in a match, which is then their team's. @typedef {Game & Member} Appearance */

/** @typedef {{id: string, name: string, game: string, appearances: Appearance[]}} Career newest first */

/** A player in a match or in a round. @typedef {{figures: Fractions}} Showing */

/**
 * @typedef {object} Statistic
 * @property {string} key a column of the table scoreboard
 * @property {string} title
 * @property {string} meaning
 * @property {(showings: Showing[]) => ?number} value
 * @property {(showings: Showing[]) => string} text
 * @property {(round: Showing) => boolean} rests whether it rests on a round
 * @property {(value: number) => string} [scale] writes a value of a ratio
 * @property {string} [moment] of a round that it is about
 * @property {boolean} [either] whether each of its rounds either counts or does not
 */

/** Returns the players of some matches, or of the chosen team. @type {(games: Game[], choice: Choice) => Career[]} */
export function careersOf(games, choice) {
  const all = games.flatMap(({ match, team }) => match.players
    .filter((member) => member.figures.rounds[0] && (!isSomebody(choice) || member.team === team))
    .map((member) => ({ match, ...member })));
  return [...grouped(all, ({ match, id }) => `${match.game} ${id}`).values()].map((appearances) => ({
    id: appearances[0].id, game: appearances[0].match.game, appearances,
    name: appearances.find(({ name }) => name)?.name ?? "",
  })).sort((a, b) => sumOf(b.appearances, "rounds") - sumOf(a.appearances, "rounds"));
}

/** @param {Appearance[]} appearances */
export const charactersOf = (appearances) => commonest(appearances.flatMap((at) => at.characters));

/** Adds up one part of a fraction. @type {(showings: Showing[], key: string, part?: 0 | 1) => number} */
const sumOf = (showings, key, part = 0) => showings.reduce((sum, { figures }) => sum + figures[key][part], 0);

/** @type {(key: string, title: string, meaning: string, moment?: string) => Statistic} */
function count(key, title, meaning, moment) {
  const value = (/** @type {Showing[]} */ all) => (sumOf(all, key, 1) ? sumOf(all, key) : null);
  const rests = (/** @type {Showing} */ round) => sumOf([round], key) !== 0;
  return { key, title, meaning, moment, value, rests, text: (all) => String(value(all) ?? unknown) };
}

/** Writes another count after a count. @type {(first: Statistic, between: string, other: string) => Statistic} */
const pair = (first, between, other) => ({
  ...first, either: true, text: (all) => `${first.text(all)}${between}${sumOf(all, other)}`,
  rests: (round) => first.rests(round) || sumOf([round], other) > 0,
});

/**
 * @param {string} key
 * @param {string} title
 * @param {string} meaning
 * @param {number} digits
 * @param {?number} otherwise its value if there is nothing to divide by
 * @returns {Statistic}
 */
function ratio(key, title, meaning, digits, otherwise = null) {
  const scale = (/** @type {number} */ value) => `${decimalText(value, digits)}${key.endsWith("_pct") ? "%" : ""}`;
  /** @type {Statistic["value"]} */
  const value = (all) => (sumOf(all, key, 1) ? sumOf(all, key) / sumOf(all, key, 1) : otherwise);
  /** @type {Statistic["text"]} */
  const text = (all) => {
    const known = value(all);
    return known === null ? unknown : scale(known);
  };
  return { key, title, meaning, value, text, scale, rests: ({ figures }) => figures[key].some(Boolean) };
}

/** @type {(key: string, title: string, meaning: string) => Statistic} */
const shareOfRounds = (key, title, meaning) => ({ ...ratio(key, title, meaning, 0), either: true });

/** Returns a game's statistics. Its first ratio is the one that players go by. @param {string} game */
export function statisticsOf(game) {
  const siege = game === "siege";
  const kd = ratio("kd", "K/D", "kills per death", 2);
  const adr = ratio("adr", "ADR", "damage per round", 0);
  const ratios = siege
    ? [ratio("kpr", "KPR", "kills per round", 2), kd, adr, ratio("hs_pct", "HS", "kills by a headshot", 0, 0),
      shareOfRounds("kost_pct", "KOST", "rounds with a kill, a plant or defuse, survival or a traded death")]
    : [ratio("acs", "ACS", "combat score per round", 0), kd, adr, ratio("hs_pct", "HS", "hits to the head", 0),
      shareOfRounds("kast_pct", "KAST", "rounds with a kill, an assist, survival or a traded death")];
  return [
    count("rounds", "Rounds", "rounds played"), ...ratios, shareOfRounds("survival_pct", "Alive", "rounds survived"),
    count("kills", "K", siege ? "kills, which go to whoever downed the victim" : "kills", "kill"),
    count("deaths", "D", "deaths", "death"), count("assists", "A", "assists"),
    pair(count("opening_kills", "Open", "opening kills and deaths", "opening"), "–", "opening_deaths"),
    count("trades", "Trades", "kills that avenged a teammate", "trade"),
    count("multi_kills", "Multi", "rounds with two kills or more", "kill"),
    ...(siege ? [count("objectives", "Obj", "rounds with a plant or a defuse", "objective")] : []),
    pair(count("clutches_won", "Clutch", "clutches won, of all", "clutch"), "/", "clutches"),
  ];
}
