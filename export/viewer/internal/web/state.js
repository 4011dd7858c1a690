// The user's choices, and the URL fragment that restores them.

import { aligns, buysOf, overlayOf, results, sitesOf, zeroOf } from "./layers.js";
import { clamp, floorOf, poseAt, seatOf } from "./moment.js";

/** @import { Round, Scene, State } from "./types.js" */

export const views = [
  ["2d", "Map"], ["3d", "3D"], ["overlay", "Overlay"], ["heat", "Heat map"], ["scores", "Scoreboard"],
];
export const heats = [["positions", "Positions"], ["kills", "Kills"], ["deaths", "Deaths"]];
export const sides = [["", "Both sides"], ["attack", "Attack"], ["defense", "Defense"]];
export const speeds = [0.25, 0.5, 1, 2, 4, 8];

/**
 * Returns the change that goes to the start of play in a round.
 * @param {Round} round
 */
export const startOf = (round) => ({ round, time: round.live ?? 0 });

/** Returns the first and the last time of what is shown. @param {State} state */
export const rangeOf = ({ overlay, round }) => overlay ?? { from: 0, until: round.length };

/**
 * Returns the state after a change. Going to a round leaves the overlay, and going to another moment leaves a view
 * that has no time.
 * @type {(scene: Scene, state: State, change: Partial<State>) => State}
 */
export function changed(scene, state, change) {
  const next = { ...state, ...change };
  if (next.view === "overlay" && change.round && !change.view) next.view = "2d";
  if (next.view === "heat" || next.view === "scores") {
    if (!change.view && (change.time !== undefined || change.playing)) next.view = "2d";
    else next.playing = false;
  }
  if (scene.across) Object.assign(next, { view: "overlay", team: Math.max(next.team, 0) });
  next.overlay = next.view === "overlay" ? overlayOf(scene, next, state.overlay) : null;
  if (next.overlay !== state.overlay) next.lit = null;
  const { from, until } = rangeOf(next);
  next.time = clamp(change.time ?? timeCarriedOver(state, next), from, until);
  if (!next.playing) next.time = Math.round(next.time); // as the fragment has it
  return next;
}

/**
 * Keeps the current round's moment on entering or leaving the overlay.
 * @type {(state: State, next: State) => number}
 */
function timeCarriedOver(state, next) {
  if (Boolean(state.overlay) === Boolean(next.overlay)) return state.align === next.align ? state.time : 0;
  const zero = zeroOf(next.round, next.align);
  if (zero === null) return next.overlay ? 0 : startOf(next.round).time;
  return next.overlay ? state.time - zero : state.time + zero;
}

/**
 * Returns the next state on the floor of the player who is followed, if that player has just been chosen or has
 * changed floors. So another floor can still be looked at.
 * @type {(scene: Scene, state: State, next: State) => State}
 */
export function following(scene, state, next) {
  const [from, to] = [state, next].map(({ round, player, time }) => {
    const pose = poseAt(seatOf(round, player), time);
    return pose && floorOf(scene, pose.at);
  });
  const moved = to !== null && (to !== from || next.player !== state.player);
  return moved && next.floor >= 0 && next.view !== "heat" && !next.overlay ? { ...next, floor: to } : next;
}

/**
 * Reads the part of the state that a fragment keeps. Whatever it lacks or gets wrong has its default.
 * @param {Scene} scene
 * @param {string} fragment
 */
export function fromFragment(scene, fragment) {
  const given = new URLSearchParams(fragment.slice(1));
  /** @type {(key: string, choices: string[][]) => string} */
  const choice = (key, choices) => (choices.find(([value]) => value === given.get(key)) ?? choices[0])[0];
  /** @type {(key: string, list: object[]) => number} */
  const index = (key, list) => list.findIndex((_, i) => String(i + 1) === given.get(key));
  const round = scene.rounds.find((r) => String(r.number) === given.get("round")) ?? scene.rounds[0];
  const seconds = parseFloat(given.get("t") ?? "");
  const view = scene.across ? "overlay" : choice("view", views);
  const start = view === "overlay" ? 0 : startOf(round).time;
  return {
    round,
    time: Number.isNaN(seconds) ? start : Math.round(seconds * 1000),
    view,
    floor: scene.floors.length > 1 ? scene.floors.findIndex((floor) => floor.name === given.get("floor")) : -1,
    player: index("player", scene.players),
    team: index("team", scene.teams),
    side: choice("side", sides),
    heat: choice("of", heats),
    buy: choice("buy", buysOf(scene)),
    site: choice("site", sitesOf(scene)),
    result: choice("result", results),
    align: choice("align", aligns),
  };
}

/** @type {(scene: Scene, fragment: string) => State} */
export function firstState(scene, fragment) {
  const given = fromFragment(scene, fragment);
  const rest = { playing: false, held: false, sought: null, overlay: null, lit: null };
  return changed(scene, { ...rest, speed: 1, tags: true, lines: "kills", ...given }, given);
}

/**
 * @param {Scene} scene
 * @param {State} state
 */
export function toFragment(scene, state) {
  const pairs = {
    round: !scene.across && state.round.number,
    t: String(Math.round(state.time) / 1000),
    view: state.view !== "2d" && !scene.across && state.view,
    floor: scene.floors[state.floor]?.name,
    player: state.player + 1,
    ...(state.view === "heat" && { of: state.heat, side: state.side, team: state.team + 1 }),
    ...(state.overlay && {
      team: state.team + 1, side: state.side, buy: state.buy, site: state.site, result: state.result,
      align: state.align !== "live" && state.align,
    }),
  };
  const given = Object.entries(pairs).filter(([, value]) => value);
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}
