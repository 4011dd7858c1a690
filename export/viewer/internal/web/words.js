// What things are called.

import { attemptAt, blindnessAt, lifeAt, seatOf, spanAt, valueAt } from "./moment.js";

/** @import { Round, Scene, Seat } from "./types.js" */

/** @param {{game: string}} scene */
export const deviceName = (scene) => (scene.game === "siege" ? "Defuser" : "Spike");

/** @param {Scene} scene */
export const warmUpName = (scene) => (scene.game === "siege" ? "Preparation" : "Buy phase");

/** @type {(n: number, one: string, many?: string) => string} */
export const counted = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Returns a player's name or, as VALORANT's replays have none, their agent.
 * @param {Scene} scene
 * @param {Round} round
 * @param {number} player
 */
export function nameOf(scene, round, player) {
  const { name, shortId } = scene.players[player];
  return name || seatOf(round, player)?.character || shortId;
}

/**
 * Returns a name after the number on the player's marker, as both teams can have the same agent.
 * @type {(scene: Scene, round: Round, player: number) => string}
 */
export const numberedNameOf = (scene, round, player) => `${player + 1} ${nameOf(scene, round, player)}`;

/**
 * Returns what goes with nameOf: the operator, or the start of the account's id.
 * @param {Scene} scene
 * @param {Round} round
 * @param {number} player
 */
export function surnameOf(scene, round, player) {
  const { name, shortId } = scene.players[player];
  const character = seatOf(round, player)?.character ?? "";
  return name ? character : character && shortId;
}

/**
 * Returns a name that holds for the whole match.
 * @param {Scene} scene
 * @param {number} player
 */
export function matchNameOf(scene, player) {
  const { name, shortId } = scene.players[player];
  const characters = new Set(scene.rounds.map((round) => seatOf(round, player)?.character).filter(Boolean));
  if (name) return [name, scene.game === "siege" ? "" : [...characters].join(", ")];
  return [[...characters].join(", "), shortId];
}

/**
 * Returns what an objective's event is called.
 * @param {{game: string}} scene
 * @param {string} event
 */
export function eventName(scene, event) {
  const siege = scene.game === "siege";
  /** @type {Record<string, string>} */
  const verbs = siege
    ? { plant: "planted", defuse: "disabled", detonation: "ran out" }
    : { plant: "planted", defuse: "defused", detonation: "detonated" };
  return `${deviceName(scene)} ${verbs[event]}`;
}

/** Returns what a player does who works at a plant or a defuse. @type {(scene: Scene, work: string) => string} */
export const workName = (scene, work) =>
  (work === "plant" ? "Planting" : scene.game === "siege" ? "Disabling" : "Defusing");

/** @type {Record<string, string>} */
const statusNames = {
  blind: "Blinded", nearsight: "Nearsighted", slow: "Slowed", detain: "Detained", suppress: "Suppressed",
  concuss: "Concussed",
};

/** @param {string} status */
export const statusName = (status) => (Object.hasOwn(statusNames, status) ? statusNames[status] : capitalised(status));

/**
 * Returns what a living player is busy with, or else what they hold.
 * @type {(scene: Scene, round: Round, seat: Seat, time: number) => string}
 */
export function doingOf(scene, round, seat, time) {
  const attempt = attemptAt(round, seat, time);
  const watching = spanAt(seat.watching, time);
  const blindness = blindnessAt(seat, time);
  if (lifeAt(seat, time).down) return "Down";
  if (attempt) return workName(scene, attempt.name);
  if (blindness) return statusName(blindness.name);
  return watching ? `On ${watching.name}` : valueAt(seat.item, time) ?? "";
}

/**
 * Gives each Siege site one name in the rounds of several recordings, and returns the names by id. As in stats, it is
 * the first in order, which prefers Latin letters.
 * @param {{site: string, siteId?: string}[]} rounds
 */
export function unifySites(rounds) {
  /** @type {Map<string | undefined, string>} */
  const names = new Map();
  for (const { site, siteId } of rounds) {
    if (site && siteId && site <= (names.get(siteId) ?? site)) names.set(siteId, site);
  }
  for (const round of rounds) round.site = names.get(round.siteId) ?? round.site;
  return names;
}

/** From the cheapest up. @type {Record<string, string>} */
export const buyNames = { pistol: "Pistol", eco: "Eco", semi_eco: "Semi-eco", semi_buy: "Semi-buy", full: "Full buy" };

export const creditsText = new Intl.NumberFormat("en").format;

/**
 * Returns why a round ended.
 * @param {{game: string}} scene
 * @param {{reason: string}} round
 */
export function reasonName(scene, { reason }) {
  if (reason === "defuse" || reason === "detonation") return eventName(scene, reason);
  /** @type {Record<string, string>} */
  const names = { "": "Unfinished", time: "Time ran out", unknown: "Reason unknown" };
  return names[reason] ?? capitalised(reason);
}

/** @type {(scene: Scene, round: Round) => string} */
export const winnerName = (scene, round) => (round.winner < 0 ? "No winner" : `${scene.teams[round.winner].name} won`);

/**
 * Returns what to call the score, and why it is not what the rounds on the page add up to, or not a final one.
 * @type {(scene: Scene) => {title: string, why: string}}
 */
export function verdictOf({ teams, rounds, winner, complete }) {
  const last = rounds[rounds.length - 1];
  const scores = teams.map((team) => team.score ?? 0);
  const played = scores.reduce((a, b) => a + b, 0);
  const absent = last.number - rounds.length;
  const gap = absent > 0 ? ` The recording lacks ${absent} of the rounds.` : "";
  if (winner < 0) {
    const draw = played > 0 && scores[0] === scores[1] && last.winner >= 0 ? ", or the match was drawn" : "";
    return { title: "Last score", why: `No winner: the recording ends before the match does${draw}.${gap}` };
  }
  const awarded = played - last.number;
  const ahead = scores[winner] > Math.min(...scores);
  if (last.reason === "surrender" || (complete && played > 0 && (awarded > 0 || !ahead))) {
    const gift = awarded > 0 ? `, and got ${awarded} more without playing` : "";
    const when = `${last.reason === "surrender" ? "in" : "after"} round ${last.number}`;
    return { title: "Surrender", why: `${teams[winner].name} won by surrender ${when}${gift}.${gap}` };
  }
  return { title: "Final score", why: gap.trim() };
}

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(Math.max(ms, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Returns a time before or after some moment. @param {number} ms */
export const offsetText = (ms) => (ms < 0 ? `−${clockText(999 - ms)}` : `+${clockText(ms)}`);

/**
 * Returns what the game's clock shows, or after the decision the time since. A round without one counts up.
 * @type {(round: Round, time: number) => string}
 */
export function gameClockText({ clock, decided }, time) {
  if (!clock.length) return clockText(time);
  if (decided !== null && time > decided) return offsetText(time - decided);
  return clockText((valueAt(clock, time) ?? clock[0].value) * 1000);
}

/**
 * Returns the clock as an event found it, since a plant resets it. At a detonation it has run out.
 * @type {(round: Round, t: number) => string}
 */
export function clockAtEvent(round, t) {
  if (!round.clock.length) return clockText(t);
  const detonates = round.objectives.some((o) => o.event === "detonation" && o.t === t);
  return detonates ? clockText(0) : gameClockText(round, t - 1);
}
