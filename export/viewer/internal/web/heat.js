// Heat maps over all rounds.

import { boxOf, cardsOf, cornersOf, isIn } from "./floors.js";
import { badge, colorOf, solid } from "./ink.js";
import { floorOf, isChosen, poseAt, seatOf } from "./moment.js";
import { counted } from "./words.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen, Point, Scene, Seat, Side, State } from "./types.js" */
/** @typedef {{at: Point, side: Side, spike: boolean}} Hit */
/** @typedef {{image: HTMLCanvasElement, left: number, bottom: number}} Sheet */
/** @typedef {{sheets: Sheet[], dots: Hit[], caption: string}} Heat */

const cell = 0.5; // metres
const everyMs = 250;
/** From little to much, rising in lightness. page.css has the same. */
const ramp = [[88, 40, 140], [160, 48, 135], [225, 80, 100], [252, 150, 100], [253, 245, 180]];

/**
 * Returns the heat map that the state asks for.
 * @type {(scene: Scene, state: State) => Heat}
 */
export function heatOf(scene, state) {
  const hits = hitsOf(scene, state);
  const events = state.heat !== "positions";
  const spread = events ? 3 : 1; // cells
  const grids = scene.floors.map((floor) => {
    const box = boxOf(cornersOf(floor));
    const [left, bottom] = [box.left - 6, box.bottom - 6];
    const [w, h] = [Math.ceil((box.right + 6 - left) / cell), Math.ceil((box.top + 6 - bottom) / cell)];
    return { left, bottom, w, h, values: new Float32Array(w * h) };
  });
  for (const { at } of hits) {
    const { left, bottom, w, h, values } = grids[floorOf(scene, at)];
    const [x, y] = [Math.floor((at[0] - left) / cell), Math.floor((at[1] - bottom) / cell)];
    if (x >= 0 && x < w && y >= 0 && y < h) values[y * w + x]++;
  }
  let most = 0;
  for (const { values, w } of grids) {
    for (const step of [1, w, 1, w, 1, w]) blur(values, step, spread);
    most = values.reduce((a, b) => Math.max(a, b), most);
  }
  const sheets = grids.map(({ left, bottom, w, h, values }) =>
    ({ left, bottom, image: paint(values, w, h, most, events ? 0.7 : 0.55) }));
  return { sheets, dots: events ? hits : [], caption: captionOf(scene, state, hits) };
}

/** Says how much is drawn. @type {(scene: Scene, state: State, hits: Hit[]) => string} */
function captionOf(scene, { heat, floor }, hits) {
  const where = floor < 0 ? "" : ` on ${scene.floors[floor].name}`;
  if (heat === "positions") return `${((hits.length * everyMs) / 60000).toFixed(1)} player-minutes of play${where}`;
  const amount = `${counted(hits.length, heat.slice(0, -1))}${where}`;
  if (heat === "kills") return `${amount}, where the killer stood`;
  const spared = hits.filter((hit) => hit.spike).length;
  return spared ? `${amount}, with ${spared} to the spike that the scoreboard does not count` : amount;
}

/** @type {(scene: Scene, state: State) => Hit[]} */
function hitsOf(scene, { heat, player, team, side, floor }) {
  /** @type {Hit[]} */
  const hits = [];
  const cards = floor < 0 && scene.floors.length > 1 ? cardsOf(scene) : null;
  const shown = (/** @type {Point} */ at) =>
    (cards ? isIn(cards[floorOf(scene, at)], at) : floor < 0 || floorOf(scene, at) === floor);
  /** @type {(seat: Seat | undefined, at: Point | null | undefined, spike?: boolean) => void} */
  const add = (seat, at, spike = false) => {
    if (!seat || !at || (side && seat.side !== side) || !shown(at)) return;
    if (isChosen(scene, seat, player, team)) hits.push({ at, side: seat.side, spike });
  };
  for (const round of scene.rounds) {
    if (heat === "positions") {
      const from = Math.max(round.live ?? 0, 0);
      const to = Math.min(round.decided ?? round.length, from + 3600000); // a damaged file can claim any length
      for (const seat of round.seats) for (let t = from; t < to; t += everyMs) add(seat, poseAt(seat, t)?.at);
    }
    for (const kill of round.kills) {
      if (heat === "deaths") add(seatOf(round, kill.victim), kill.at, kill.spike);
      if (heat === "kills" && kill.counts) add(seatOf(round, kill.killer), kill.from);
    }
  }
  return hits;
}

/**
 * Sums each value with its neighbours in one direction.
 * @type {(values: Float32Array, step: number, reach: number) => void}
 */
function blur(values, step, reach) {
  const source = values.slice();
  for (let i = 0; i < source.length; i++) {
    if (!source[i]) continue;
    for (let d = 1; d <= reach; d++) {
      if (i >= d * step) values[i - d * step] += source[i];
      if (i + d * step < values.length) values[i + d * step] += source[i];
    }
  }
}

/**
 * Colours a grid. An exponent below 1 keeps routes visible beside the spots where players wait.
 * @type {(values: Float32Array, w: number, h: number, most: number, exponent: number) => HTMLCanvasElement}
 */
function paint(values, w, h, most, exponent) {
  const pixels = new ImageData(w, h);
  values.forEach((value, i) => {
    if (!value) return;
    const level = (value / most) ** exponent;
    const at = Math.min(level * (ramp.length - 1), ramp.length - 1.001);
    const [low, high] = ramp.slice(Math.floor(at));
    for (let c = 0; c < 3; c++) pixels.data[4 * i + c] = low[c] + (high[c] - low[c]) * (at % 1);
    pixels.data[4 * i + 3] = 230 * Math.min(level * 4, 1);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: w, height: h });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}

/** @type {(pen: Pen, camera: Camera, heat: Heat) => void} */
export function drawHeat(pen, camera, { sheets, dots }) {
  sheets.forEach(({ image, left, bottom }, floor) => {
    const draw = () => pen.drawImage(image, 0, 0, image.width * cell, image.height * cell);
    if (camera.shows(floor)) camera.onCard(pen, floor, () => camera.onPlane(pen, [left, bottom, 0], floor, draw));
  });
  for (const { at, side } of dots) {
    badge(pen, side, ...camera.locate(at), camera.narrow ? 1.6 : 2.5);
    solid(pen, colorOf(side));
  }
}
