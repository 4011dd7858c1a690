import { isAdrift, sideOfTeam } from "./moment.js";

/** @import { Run, Scene, Seat } from "./types.js" */

/**
 * Reads gzipped JSON in base64.
 * @template T
 * @param {string} packed
 * @returns {Promise<T>}
 */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * Makes a scene, as Go wrote it, into what types.js describes.
 * @param {Scene} scene
 */
export function prepare(scene) {
  lists(scene, "teams", "players");
  for (const player of scene.players) lists(player, "cells");
  prepareGround(scene);
  /** @type {Map<number, Seat>} */
  const earlier = new Map();
  for (const round of scene.rounds) {
    lists(round, "seats", "kills", "downs", "shots", "objectives", "attempts", "casts", "buys", "things", "clock");
    for (const kill of round.kills) lists(kill, "tags");
    if (scene.game === "siege") round.things = round.things.filter((thing) => !isAdrift(scene, thing));
    for (const thing of round.things) {
      lists(thing, "lines", "fronts", "patches", "active");
      thing.fronts.forEach(expand);
      if (thing.path) expand(thing.path);
    }
    for (const seat of round.seats) {
      lists(seat, "loadout", "runs", "health", "item", "credits", "carrying", "watching", "statuses");
      seat.runs.forEach(expand);
      seat.side ||= sideOfTeam(round, scene.players[seat.player].team);
      const before = earlier.get(seat.player);
      if (before && scene.game === "valorant") inherit(seat, before);
      earlier.set(seat.player, seat);
    }
  }
  return scene;
}

/** @type {<G extends Pick<Scene, "floors" | "labels">>(ground: G) => G} */
export function prepareGround(ground) {
  lists(ground, "labels");
  for (const floor of ground.floors) lists(floor, "plates", "rooms");
  return ground;
}

/**
 * Replaces the null that Go writes for an empty list.
 * @template T
 * @param {T} object
 * @param {...keyof T} keys
 */
function lists(object, ...keys) {
  for (const key of keys) object[key] ??= /** @type {never} */ ([]);
}

/**
 * Turns differences into values, and centimetres into metres.
 * @param {Run} run
 */
function expand(run) {
  /** @type {(differences: ?number[], divisor: number) => number[]} */
  const sums = (differences, divisor) => {
    let sum = 0;
    return (differences ?? []).map((d) => (sum += d) / divisor);
  };
  for (const key of /** @type {const} */ (["t", "heading", "stance"])) run[key] = sums(run[key], 1);
  for (const key of /** @type {const} */ (["x", "y", "z"])) run[key] = sums(run[key], 100);
}

/**
 * In a recording that runs through all rounds, a value holds until it changes.
 * @param {Seat} seat
 * @param {Seat} before the same player's, a round earlier
 */
function inherit(seat, before) {
  /** @type {<T>(now: {t: number, value: T}[], then: {t: number, value: T}[]) => void} */
  const carry = (now, then) => void now.unshift(...then.slice(-1).map(({ value }) => ({ t: -1, value })));
  carry(seat.credits, before.credits);
  if (before.health.at(-1)?.value.state === "dead") return;
  carry(seat.health, before.health);
  carry(seat.item, before.item);
}
