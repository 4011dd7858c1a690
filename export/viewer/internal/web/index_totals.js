// Players' figures. Package stats defines them; here they are only added up over matches.

import { commonest, grouped, isSomebody } from "./index_select.js";
import { unknown } from "./index_words.js";

/** @import { Choice, Game, Member } from "./index_types.js" */

/** A player in a match, which is then their team's. @typedef {Game & {member: Member}} Appearance */

/** @typedef {{id: string, name: string, game: string, appearances: Appearance[]}} Career newest first */

/**
 * @typedef {object} Statistic
 * @property {string} key a column of the table scoreboard
 * @property {string} title
 * @property {string} meaning
 * @property {(appearances: Appearance[]) => ?number} value
 * @property {(appearances: Appearance[]) => string} text
 * @property {(value: number) => string} [scale] writes a value of a ratio
 */

/** Returns the players of some matches, or of the chosen team. @type {(games: Game[], choice: Choice) => Career[]} */
export function careersOf(games, choice) {
  const all = games.flatMap(({ match, team }) => match.players
    .filter((member) => member.counts.rounds && (!isSomebody(choice) || member.team === team))
    .map((member) => ({ match, team: member.team, member })));
  return [...grouped(all, ({ match, member }) => `${match.game} ${member.id}`).values()].map((appearances) => ({
    id: appearances[0].member.id, game: appearances[0].match.game, appearances,
    name: appearances.find(({ member }) => member.name)?.member.name ?? "",
  })).sort((a, b) => Number(sumOf(b.appearances, "rounds")) - Number(sumOf(a.appearances, "rounds")));
}

/** @param {Appearance[]} appearances */
export const charactersOf = (appearances) => commonest(appearances.flatMap(({ member }) => member.characters));

/** Returns null if no match knows it. @type {(appearances: Appearance[], key: string) => ?number} */
function sumOf(appearances, key) {
  const known = appearances.flatMap(({ member }) => member.counts[key] ?? []);
  return known.length ? known.reduce((a, b) => a + b) : null;
}

/** @type {(key: string, title: string, meaning: string) => Statistic} */
const count = (key, title, meaning) =>
  ({ key, title, meaning, value: (all) => sumOf(all, key), text: (all) => String(sumOf(all, key) ?? unknown) });

/** @type {(key: string, title: string, meaning: string, between: string, other: string) => Statistic} */
const pair = (key, title, meaning, between, other) =>
  ({ ...count(key, title, meaning), text: (all) => `${sumOf(all, key)}${between}${sumOf(all, other)}` });

/**
 * @param {string} key
 * @param {string} title
 * @param {string} meaning
 * @param {number} digits
 * @param {?number} otherwise its value if there is nothing to divide by
 * @returns {Statistic}
 */
function ratio(key, title, meaning, digits, otherwise = null) {
  const scale = (/** @type {number} */ value) => `${value.toFixed(digits)}${key.endsWith("_pct") ? "%" : ""}`;
  /** @type {Statistic["value"]} */
  const value = (appearances) => {
    const parts = appearances.map(({ member }) => member.ratios[key] ?? [0, 0]);
    const [sum, of] = parts.reduce((a, b) => [a[0] + b[0], a[1] + b[1]], [0, 0]);
    return of ? sum / of : otherwise;
  };
  /** @type {Statistic["text"]} */
  const text = (appearances) => {
    const known = value(appearances);
    return known === null ? unknown : scale(known);
  };
  return { key, title, meaning, value, text, scale };
}

/** Returns a game's statistics. Its first ratio is the one that players go by. @param {string} game */
export function statisticsOf(game) {
  const kd = ratio("kd", "K/D", "kills per death", 2);
  const kpr = ratio("kpr", "KPR", "kills per round", 2);
  const adr = ratio("adr", "ADR", "damage per round", 0);
  const ratios = game === "siege"
    ? [kpr, kd, adr, ratio("hs_pct", "HS", "kills by a headshot", 0, 0),
      ratio("kost_pct", "KOST", "rounds with a kill, a plant or defuse, survival or a traded death", 0)]
    : [ratio("acs", "ACS", "combat score per round", 0), kd, adr, ratio("hs_pct", "HS", "hits to the head", 0),
      ratio("kast_pct", "KAST", "rounds with a kill, an assist, survival or a traded death", 0)];
  return [
    count("rounds", "Rounds", "rounds played"), ...ratios, ratio("survival_pct", "Alive", "rounds survived", 0),
    count("kills", "K", "kills"), count("deaths", "D", "deaths"), count("assists", "A", "assists"),
    pair("opening_kills", "Open", "opening kills and deaths", "–", "opening_deaths"),
    count("trades", "Trades", "kills that avenged a teammate"),
    count("multi_kills", "Multi", "rounds with two kills or more"),
    pair("clutches_won", "Clutch", "clutches won, of all", "/", "clutches"),
  ];
}
