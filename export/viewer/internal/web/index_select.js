// Which matches and players a choice stands for.

import { mapName, playerName } from "./index_words.js";

/** @import { Choice, Entry, Game, Library, Report } from "./index_types.js" */

/** Makes names equal that differ in letter case or spacing, as package roster does. @param {string} name */
export const folded = (name) => name.normalize("NFC").toLowerCase().trim().replace(/\s+/g, " ");

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Whether some texts have every word of a search, whatever the accents.
 * @type {(q: string, texts: string[]) => boolean}
 */
export function hasWords(q, texts) {
  if (!q) return true;
  const text = plain(texts.join(" "));
  return plain(q).split(/\s+/).every((word) => text.includes(word));
}

/** @param {Choice} choice */
export const isSomebody = (choice) => Boolean(choice.team || choice.with);

/** Returns the teams of a match that are the chosen one. @type {(match: Entry, choice: Choice) => number[]} */
export const sidesOf = ({ teams, players }, choice) => [...teams.keys()].filter((team) => (choice.team
  ? folded(teams[team].name) === folded(choice.team)
  : players.some((p) => p.team === team && p.id === choice.with)));

/** @type {(match: Entry, choice: Choice) => boolean} */
export const passes = (match, { game, map, type, since }) =>
  (!game || match.game === game) && (!map || mapName(match) === map) && (!type || match.type === type) &&
  match.started >= since;

/**
 * Returns who is in most of VALORANT's matches, of three or more. Its replays do not say whose they are.
 * @param {Library} library
 */
export function regularOf(library) {
  const matches = library.matches.filter((match) => match.game === "valorant");
  const [first] = castOf({ ...library, matches }).players;
  return first && first.matches >= Math.max(3, (matches.length + 1) / 2) ? first : null;
}

/**
 * Returns the matches that pass the filters, as the chosen team saw them, or else Siege's recorder or VALORANT's
 * regular. Like stats, it leaves out a match in which the chosen team is on both sides.
 * @type {(library: Library, choice: Choice) => Game[]}
 */
export function gamesOf(library, choice) {
  const matches = library.matches.filter((match) => passes(match, choice));
  if (isSomebody(choice)) {
    return matches.flatMap((match) => {
      const sides = sidesOf(match, choice);
      return sides.length === 1 ? [{ match, team: sides[0] }] : [];
    });
  }
  const regular = regularOf(library);
  return matches.map((match) => ({
    match, team: match.game === "siege" ? match.recorder : match.players.find((p) => p.id === regular?.id)?.team ?? -1,
  }));
}

/**
 * Returns the names of the teams and the ids of the players, starting with those who played most.
 * @param {Library} library
 */
export function castOf({ matches }) {
  /** @type {Map<string, {id: string, name: string, matches: number}>[]} */
  const [teams, players] = [new Map(), new Map()];
  /** @type {(known: typeof teams, id: string, name: string) => void} */
  const meet = (known, id, name) => {
    const before = known.get(id);
    known.set(id, { id, name: before?.name || name, matches: (before?.matches ?? 0) + 1 });
  };
  for (const match of matches) {
    const named = match.teams.filter((team) => folded(team.name));
    for (const [id, name] of new Map(named.map((team) => [folded(team.name), team.name]))) meet(teams, id, name);
    for (const { id, name } of match.players) meet(players, id, name);
  }
  const ranked = (/** @type {typeof teams} */ known) => [...known.values()].sort((a, b) => b.matches - a.matches);
  return { teams: ranked(teams), players: ranked(players) };
}

/** Returns what to call the chosen team. @type {(library: Library, choice: Choice) => string} */
export function nameOfChosen(library, choice) {
  const { teams, players } = castOf(library);
  if (choice.team) return teams.find((team) => team.id === folded(choice.team))?.name ?? choice.team;
  return `${playerName(players.find((p) => p.id === choice.with) ?? { id: choice.with, name: "" })}'s side`;
}

/** @type {(report: Report, side: string) => boolean} */
export const playsOn = ({ sources }, side) => sources.some(({ rounds }) => rounds.some((round) => round.side === side));

/**
 * Sorts things into groups, in the order in which those first occur.
 * @template T, Key
 * @param {Iterable<T>} things
 * @param {(thing: T) => Key} keyOf
 */
export function grouped(things, keyOf) {
  /** @type {Map<Key, T[]>} */
  const groups = new Map();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return groups;
}

/** Returns each value once, starting with the commonest. @param {string[]} values */
export const commonest = (values) =>
  [...grouped(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length).map(([value]) => value);
