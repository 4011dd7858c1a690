// What the index calls things.

import { capitalised, counted } from "./words.js";

/** @import { Entry, Game } from "./index_types.js" */

export const unknown = "–";

/** @param {string} game */
export const gameName = (game) => (game === "siege" ? "Siege" : "VALORANT");

/** @param {Entry} match */
export const mapName = (match) => match.map || "Unknown map";

/** @param {string} type */
export const typeName = (type) => capitalised(type.replaceAll("_", " "));

/** @param {string} side */
export const sideName = (side) => (side === "all" ? "Both sides" : capitalised(side) || "Side unknown");

/** @type {(match: Entry, team: number) => string} */
export const teamName = ({ teams }, team) => (teams[team] ? teams[team].name || `Team ${teams[team].id}` : unknown);

/** A player without a name is the start of their id. @param {{id: string, name: string}} player */
export const playerName = ({ id, name }) => name || id.split("-")[0];

/** Keeps a name that reads from the right from turning the sentence around it, as bdi does. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {number} n */
export const matchCount = (n) => counted(n, "match", "matches");

const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** A replay names no time zone, so its date is not converted. @param {Pick<Entry, "started">} match */
export function dayOf({ started }) {
  const [year, month, day] = started.split(/[-T]/).map(Number);
  return started ? `${day} ${months[month - 1]} ${year}` : "No date";
}

/** Returns the days of the first and the last match. @param {Entry[]} matches newest first */
export function periodOf(matches) {
  const days = matches.filter((match) => match.started).map(dayOf);
  return [...new Set([days.at(-1), days[0]])].join(" to ");
}

/** Returns a match's teams, starting with the one whose match it is. @param {Game} game */
export const teamsOf = ({ match, team }) => [...match.teams.keys()].sort((a, b) => +(b === team) - +(a === team));

/** @param {Game} game */
export const scoreOf = (game) => teamsOf(game).map((team) => game.match.teams[team].score ?? "?").join("–");

/** @param {Game} game */
export const opponentOf = (game) => teamName(game.match, teamsOf(game)[1]);

/** Returns won, lost, none without a winner, or "" if it is nobody's match. @param {Game} game */
export function resultOf({ match, team }) {
  if (match.winner < 0) return "none";
  if (team < 0) return "";
  return match.winner === team ? "won" : "lost";
}

/** @param {Game} game */
export function resultName(game) {
  const result = resultOf(game);
  if (result === "none") return "No winner";
  return capitalised(result) || `${teamName(game.match, game.match.winner)} won`;
}

/** Rounds a half to the even digit, as stats prints a figure. @type {(value: number, digits: number) => string} */
export function decimalText(value, digits) {
  const halfway = Math.abs(value * 2 ** (digits + 1)) % 2 === 1; // no other binary number is exactly so
  return (halfway ? (2 * Math.round((value * 10 ** digits) / 2)) / 10 ** digits : value).toFixed(digits);
}

/** Rounds a half up, as stats prints a team's rate. @type {(count: number, of: number) => number} */
export const percentOf = (count, of) => Math.floor((200 * count + of) / (2 * of));
