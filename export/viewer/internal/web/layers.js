// Which rounds an overlay has, and how they are aligned.

import { buyOf, clamp, floorOf, isChosen, plantTimeOf } from "./moment.js";
import { buyNames } from "./words.js";

/** @import { Layer, Origin, Overlay, Point, Round, Scene, Seat, Side, State } from "./types.js" */

export const results = [["", "Any"], ["won", "Won"], ["lost", "Lost"]];
export const aligns = [["live", "Start of play"], ["plant", "Plant"]];

/** Returns the choices among the buys that a match has. @param {Scene} scene */
export const buysOf = (scene) => [
  ["", "Any"],
  ...Object.entries(buyNames).filter(([type]) => scene.rounds.some((r) => r.buys.some((buy) => buy.type === type))),
];

/** Returns the choices among the sites that a match has. @param {Scene} scene */
export const sitesOf = (scene) => [
  ["", "Any"],
  ...[...new Set(scene.rounds.map((round) => round.site))].filter(Boolean).sort().map((site) => [site, site]),
];

/**
 * Returns the time at which a round is aligned, or null if it has none.
 * @type {(round: Round, align: string) => ?number}
 */
export const zeroOf = (round, align) => (align === "plant" ? plantTimeOf(round) : round.live);

/** Returns won, lost, or "" for a round without a winner. @type {(round: Round, team: number) => string} */
export const resultOf = ({ winner }, team) => (winner < 0 || team < 0 ? "" : winner === team ? "won" : "lost");

/**
 * Returns the overlay that a state asks for, which is the one before if the filter is the same.
 * @type {(scene: Scene, state: State, before: ?Overlay) => Overlay}
 */
export function overlayOf(scene, { player, team, side, buy, site, result, align }, before) {
  const key = JSON.stringify([player, team, side, buy, site, result, align]);
  if (key === before?.key) return before;
  /** @type {(round: Round, seat: Seat) => boolean} */
  const fits = (round, seat) => {
    const own = scene.players[seat.player].team;
    const whose = isChosen(scene, seat, player, team);
    const values = [seat.side, buyOf(round, own)?.type, round.site, resultOf(round, own)];
    return whose && [side, buy, site, result].every((wanted, i) => !wanted || wanted === values[i]);
  };
  const layers = scene.rounds.flatMap((round) => {
    const zero = zeroOf(round, align);
    const seats = round.seats.filter((seat) => fits(round, seat));
    return zero === null || !seats.length ? [] : [layerOf(round, zero, seats)];
  });
  const from = Math.min(0, ...layers.map(({ zero }) => -zero));
  return { key, align, layers, from, until: Math.max(0, ...layers.map(({ zero, end }) => end - zero)) };
}

/** @type {(round: Round, zero: number, seats: Seat[]) => Layer} */
function layerOf(round, zero, seats) {
  const end = round.decided ?? round.length;
  const things = round.things.filter(({ kind, owner }) =>
    kind === "bomb" || kind === "planted" || seats.some((s) => s.player === owner));
  const deaths = seats.flatMap((seat) =>
    round.kills.filter(({ victim, t }) => victim === seat.player && t <= end).map(({ t, at }) => ({ t, at, seat })));
  return { round, zero, end, seats, things, deaths };
}

/** Whether a layer plays at a time of the overlay. @type {(layer: Layer, time: number) => boolean} */
export const plays = ({ zero, end }, time) => time + zero >= 0 && time + zero <= end;

/** Returns an overlay's deaths and plants in order. A plant has no side. @param {Overlay} overlay */
export function momentsOf({ layers }) {
  /** @type {{t: number, side: Side}[]} */
  const moments = [];
  for (const layer of layers) {
    const plant = plantTimeOf(layer.round);
    if (plant !== null) moments.push({ t: plant - layer.zero, side: "" });
    for (const { t, seat } of layer.deaths) moments.push({ t: t - layer.zero, side: seat.side });
  }
  return moments.sort((a, b) => a.t - b.t);
}

/**
 * Returns the change that opens a layer's round at the overlay's moment, and at a place.
 * @type {(scene: Scene, state: State, layer: Layer, at?: Point) => Partial<State>}
 */
export const opening = (scene, { time, floor }, { round, zero }, at) => ({
  round, time: time + zero, playing: false, sought: { at: at ?? null },
  floor: at && floor >= 0 ? floorOf(scene, at) : floor,
});

/**
 * Returns the address at which another page shows what an opening leads to.
 * @type {(scene: Scene, origin: Origin, change: Partial<State>) => string}
 */
export function addressOf(scene, { page }, { round, time = 0, floor = -1 }) {
  const seconds = Math.round(clamp(time, 0, round?.length ?? 0)) / 1000;
  const moment = new URLSearchParams({ round: String(round?.number), t: String(seconds) });
  if (floor >= 0) moment.set("floor", scene.floors[floor].name);
  return `${page}#${moment}`;
}
