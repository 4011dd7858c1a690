// What holds at one time of a round.

/** @import { Attempt, Change, Point, Round, Run, Scene, Seat, Side, Span, Thing } from "./types.js" */
/** @typedef {{at: Point, heading: ?number, stance: number}} Pose */
/** @typedef {Pick<Scene, "floors" | "headroom">} Storeys */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Returns how many items of an ordered list are at or before a time.
 * @template T
 * @param {T[]} list
 * @param {number} time
 * @param {(item: T) => number} timeOf
 */
export function countUpTo(list, time, timeOf) {
  let low = 0;
  for (let high = list.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (timeOf(list[middle]) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {<T>(changes: Change<T>[], time: number) => T | undefined} */
export const valueAt = (changes, time) => changes[countUpTo(changes, time, (c) => c.t) - 1]?.value;

/** @type {(span: {from: number, until: number}, time: number) => boolean} */
export const covers = (span, time) => span.from <= time && time < span.until;

/** @type {<T extends Span>(spans: T[], time: number) => T | undefined} */
export const spanAt = (spans, time) => spans.find((span) => covers(span, time));

/**
 * Interpolates within a run, and holds its ends outside it.
 * @param {Run} run
 * @param {number} time
 * @returns {Pose}
 */
export function poseIn(run, time) {
  const next = countUpTo(run.t, time, (t) => t);
  const i = Math.max(next - 1, 0);
  const j = Math.min(next, run.t.length - 1);
  const share = i === j ? 0 : (time - run.t[i]) / (run.t[j] - run.t[i]);
  const mix = (/** @type {number[]} */ values) => values[i] + (values[j] - values[i]) * share;
  const heading = run.heading.length ? mix(run.heading) : null;
  return { at: [mix(run.x), mix(run.y), mix(run.z)], heading, stance: run.stance[i] };
}

/**
 * Returns null for a player who is dead or not in the world.
 * @param {Seat | undefined} seat
 * @param {number} time
 */
export function poseAt(seat, time) {
  const run = seat?.runs[countUpTo(seat.runs, time, (r) => r.t[0]) - 1];
  return run && time < run.until ? poseIn(run, time) : null;
}

/** @type {(round: Round, player: number) => Seat | undefined} */
export const seatOf = (round, player) => round.seats.find((seat) => seat.player === player);

/**
 * Whether a seat is the chosen player's, or else of the chosen team. With neither, every seat is.
 * @type {(scene: Scene, seat: Seat, player: number, team: number) => boolean}
 */
export const isChosen = (scene, seat, player, team) =>
  (player >= 0 ? seat.player === player : team < 0 || scene.players[seat.player].team === team);

/** @type {(round: Round, player: number) => Side} */
export const sideOf = (round, player) => seatOf(round, player)?.side ?? "";

/** @type {(round: Round, team: number) => Side} */
export const sideOfTeam = (round, team) =>
  (round.attackers < 0 || team < 0 ? "" : team === round.attackers ? "attack" : "defense");

/**
 * Returns a player's health, or null if it is unknown, and its share of their full health.
 * @param {Seat} seat
 * @param {number} time
 */
export function lifeAt(seat, time) {
  const now = valueAt(seat.health, time);
  const full = Math.max(100, seat.health[0]?.value.health ?? 0);
  const health = now?.health ?? null;
  return { health, share: Math.min((health ?? 0) / full, 1), armor: now?.armor ?? 0, down: now?.state === "down" };
}

/** Returns what keeps a player from seeing, if anything does. @type {(seat: Seat, time: number) => Span | undefined} */
export const blindnessAt = (seat, time) => seat.statuses.find((s) => isBlinding(s) && covers(s, time));

/** @param {Span} status */
export const isBlinding = ({ name }) => name === "blind" || name === "nearsight";

/** Returns a player's plant or defuse in progress. @type {(round: Round, seat: Seat, time: number) => ?Attempt} */
export const attemptAt = (round, seat, time) =>
  round.attempts.find((attempt) => attempt.player === seat.player && !attempt.proxy && covers(attempt, time)) ?? null;

/** Returns the time of a round's plant, unless that follows the decision. @param {Round} round */
export const plantTimeOf = (round) =>
  round.objectives.find((o) => o.event === "plant" && o.t <= (round.decided ?? Infinity))?.t ?? null;

/** @type {(round: Round, team: number) => Round["buys"][number] | undefined} */
export const buyOf = (round, team) => round.buys.find((buy) => buy.team === team);

const ceiling = 4.2; // metres above a floor
const highestHook = 3.8; // metres above a floor, up to which a thing can hang from its ceiling

/** Returns the highest floor with rooms that is not above a height. @type {(scene: Storeys, z: number) => number} */
const levelAt = ({ floors }, z) => Math.max(floors.findLastIndex((floor) => !floor.roof && floor.z <= z), 0);

/**
 * Returns the next floor up instead of a level, if a point is on or above that floor's roofs or sunken ground.
 * @type {(scene: Storeys, at: Point, level: number) => number}
 */
function orOpenAir({ floors }, [x, y, z], level) {
  const slack = 0.3; // metres
  const next = floors[level + 1];
  const unwalked = next?.roof ? floors[level].z + ceiling : Infinity;
  return z > (next?.open?.[`${Math.floor(x)},${Math.floor(y)}`] ?? unwalked) - slack ? level + 1 : level;
}

/** @type {(scene: Storeys, at: Point) => number} */
export const floorOf = (scene, at) => orOpenAir(scene, at, levelAt(scene, at[2] + scene.headroom));

/** Whether a thing is a part of the building, and so never on its roof. @param {{kind: string}} thing */
export const isFixture = (thing) => ["barricade", "reinforcement", "bomb", "camera"].includes(thing.kind);

/**
 * What rolls or lies on the ground has a floor as a player does. Other things can hang just below the next floor.
 * @type {(scene: Storeys, thing: Pick<Thing, "kind" | "at">, at?: Point) => number}
 */
export function floorOfThing(scene, thing, at = thing.at) {
  const level = levelAt(scene, at[2] + scene.headroom / 3);
  if (isFixture(thing)) return level;
  const grounded = ["drone", "loose", "planted"].includes(thing.kind) || at[2] > scene.floors[level].z + highestHook;
  return grounded ? floorOf(scene, at) : orOpenAir(scene, at, level);
}

/**
 * Whether a thing is one of the map's own, on a floor that the page lacks because nobody walked there.
 * @type {(scene: Scene, thing: Thing) => boolean}
 */
export function isAdrift(scene, thing) {
  const floor = scene.floors[floorOfThing(scene, thing)];
  const rise = thing.at[2] - floor.z;
  return isFixture(thing) && thing.owner < 0 && floor.plates.length > 0 && (rise > ceiling || rise < -scene.headroom);
}
