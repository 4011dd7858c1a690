// The moments of a round that the feed, the timeline and the keys lead to.

import { floorOf, poseAt, seatOf } from "./moment.js";

/** @import { Cast, Down, Kill, Objective, Point, Round, Scene, State } from "./types.js" */
/** @typedef {Kill | Down | Objective | Cast} Event */

const leadMs = 500;

/**
 * Returns the time just before an event, when those in it still have their health and weapons.
 * @param {{t: number}} event
 */
export const landingOf = (event) => Math.max(event.t - leadMs, 0);

/** Returns a round's plants, defuses and detonations. @param {Round} round */
export const outcomes = (round) => round.objectives.filter((o) => !o.event.includes("_"));

/** Returns a round's kills and outcomes, in order. @param {Round} round */
export const highlights = (round) => [...round.kills, ...outcomes(round)].sort((a, b) => a.t - b.t);

/**
 * Returns the change that goes to an event of the current round: to its time, its place and its floor.
 * @type {(scene: Scene, state: State, event: Event) => Partial<State>}
 */
export function jumpTo(scene, { round, floor }, event) {
  const time = landingOf(event);
  const pose = poseAt(seatOf(round, "victim" in event ? event.victim : event.player), time);
  const at = ("victim" in event ? pose?.at ?? event.at : event.at ?? pose?.at) ?? null;
  return { time, playing: false, sought: { at }, floor: at && floor >= 0 ? floorOf(scene, at) : floor };
}
