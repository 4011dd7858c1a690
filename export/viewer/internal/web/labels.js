// Text on the map. A label that finds no free room is left out.

import { font, ink, polyline, stroke, write } from "./ink.js";

/** @import { Camera } from "./camera.js" */
/** @import { Pen } from "./types.js" */
/** @typedef {{x: number, y: number, w: number, h: number}} Rect */

const gap = 2; // pixels

/** @type {(a: Rect, b: Rect) => boolean} */
export const apart = (a, b) =>
  a.x > b.x + b.w + gap || b.x > a.x + a.w + gap || a.y > b.y + b.h + gap || b.y > a.y + a.h + gap;

/** @type {(x: number, y: number, radius: number) => Rect} */
export const square = (x, y, radius) => ({ x: x - radius, y: y - radius, w: 2 * radius, h: 2 * radius });

/** The room that is left on the screen in one frame. */
export class Space {
  /** @type {Rect[]} */
  #taken = [];

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
  }

  /** Keeps labels off a square. @type {(x: number, y: number, radius: number) => void} */
  reserve(x, y, radius) {
    this.#taken.push(square(x, y, radius));
  }

  /**
   * Takes a rectangle if it is free and wholly on the screen.
   * @param {Rect} r
   */
  take(r) {
    const onScreen = r.x >= 0 && r.y >= 0 && r.x + r.w <= this.camera.width && r.y + r.h <= this.camera.height;
    const free = onScreen && this.#taken.every((t) => apart(r, t));
    if (free) this.#taken.push(r);
    return free;
  }
}

/**
 * Shortens text to a width at the pen's font.
 * @type {(pen: Pen, text: string, width: number) => string}
 */
export function fitted(pen, text, width) {
  if (pen.measureText(text).width <= width) return text;
  const letters = [...text].slice(0, 40);
  while (letters.length && pen.measureText(`${letters.join("")}…`).width > width) letters.pop();
  return `${letters.join("")}…`;
}

/**
 * Draws the scale and, if several are shown, the names of the floors.
 * @type {(pen: Pen, camera: Camera, space: Space) => void}
 */
export function drawKey(pen, camera, space) {
  const metres = [1, 2, 5, 10, 20, 50, 100].find((m) => m * camera.scale >= 40) ?? 200;
  const [x, y, length] = [14, camera.height - 16, metres * camera.scale];
  const text = [
    `${metres} m`,
    camera.stretch > 1 && `heights ×${camera.stretch}`,
    camera.tilted && camera.apart && "floors drawn apart",
  ].filter(Boolean).join(", ");
  pen.font = font(11, 500);
  pen.textAlign = "left";
  if (space.take({ x, y: y - 8, w: length + 8 + pen.measureText(text).width, h: 16 })) {
    polyline(pen, [[x, y - 4], [x, y + 2], [x + length, y + 2], [x + length, y - 4]]);
    stroke(pen, ink.muted, 1);
    write(pen, text, x + length + 8, y, ink.muted);
  }
  if (!camera.apart) return;
  pen.font = font(camera.narrow ? 13 : 16, 700);
  camera.scene.floors.forEach((floor, i) => {
    const w = pen.measureText(floor.name).width;
    const corners = camera.cornersOfCard(i).map((at) => camera.project(at, i));
    const [x, y] = camera.tilted ? corners.reduce((a, b) => (b[0] < a[0] ? b : a)) : corners[3];
    const [left, top] = camera.tilted ? [Math.max(x - w - 8, 2), y - 9] : [x + 6, y + 6];
    if (space.take({ x: left, y: top, w, h: 18 })) write(pen, floor.name, left, top + 9, ink.text);
  });
}

/**
 * Draws callouts or the names of rooms: either the sites, or all the others.
 * @type {(pen: Pen, camera: Camera, space: Space, major: boolean) => void}
 */
export function drawPlaces(pen, camera, space, major) {
  const { scene } = camera;
  const size = camera.narrow ? (major ? 12 : 10) : major ? 15 : 11;
  pen.font = font(size, major ? 700 : 500);
  pen.textAlign = "center";
  pen.setLineDash([]);
  pen.strokeStyle = `${ink.back}c8`;
  pen.lineWidth = 3;
  const offsets = [0, 1, -1, ...(camera.scale > 8 ? [2, -2] : [])].map((line) => line * (size + 3));
  for (const label of scene.labels) {
    const { floor } = label;
    if (label.major !== major || !camera.sees(label.at, floor)) continue;
    const text = fitted(pen, label.text.replace(" Side Spawn", " Spawn"), 150);
    const w = pen.measureText(text).width;
    const [x, y] = camera.project(label.at, floor);
    const dy = offsets.find((d) => space.take({ x: x - w / 2, y: y + d - size / 2, w, h: size }));
    if (dy === undefined) continue;
    pen.strokeText(text, x, y + dy);
    write(pen, text, x, y + dy, major ? ink.text : ink.muted);
  }
}
