// The tags with players' names, weapons and health.

import { colorOf, fill, font, ink, polyline, radians, stroke, write } from "./ink.js";
import { apart, fitted, square } from "./labels.js";
import { clamp, lifeAt } from "./moment.js";
import { doingOf, nameOf } from "./words.js";

/** @import { Camera } from "./camera.js" */
/** @import { Rect } from "./labels.js" */
/** @import { Marker } from "./players.js" */
/** @import { Frame } from "./stage.js" */
/** @typedef {ReturnType<typeof tagOf>} Tag */

const directions = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
/** Where a tag may go, from near to far: a direction from its marker, and a distance in pixels. */
const slots = [3, 18, 36, 58].flatMap((far) => directions.map(([dx, dy]) => ({ dx, dy, far })));

/**
 * Draws each tag in the nearest free place, and if possible off the cones of view and off other floors.
 * @param {Frame} frame
 * @param {Marker[]} markers
 * @param {Map<number, number>} lastSlot of each player; keeping it stops tags from flitting about
 */
export function drawTags(frame, markers, lastSlot) {
  const { camera, space } = frame;
  const gazes = markers.flatMap((marker) => gazeOf(camera, marker));
  const trespasses = camera.trespassTest();
  const placed = markers.filter((marker) => camera.shows(marker.floor)).flatMap((marker) => {
    const tag = tagOf(frame, marker);
    const kept = lastSlot.get(marker.seat.player) ?? 0;
    const nearer = [...slots.keys()].slice(0, kept - (kept % directions.length));
    const choices = [...nearer, kept, ...slots.keys()];
    const take = (/** @type {(rect: Rect, slot: number) => boolean} */ suits) => choices.find((slot) => {
      const rect = rectOf(marker, tag, slot);
      return suits(rect, slot) && space.take(rect);
    });
    const atHome = (/** @type {Rect} */ { x, y, w, h }) =>
      [x, x + w].every((end) => !trespasses(end, y + h / 2, marker.floor));
    const slot = take((rect, i) => i < 2 * directions.length && atHome(rect) && gazes.every((g) => apart(g, rect)))
      ?? take(atHome) ?? take(() => true);
    if (slot === undefined) return [];
    lastSlot.set(marker.seat.player, slot);
    return [{ marker, tag, rect: rectOf(marker, tag, slot) }];
  });
  for (const { marker, rect } of placed) drawLeader(frame, marker, rect);
  for (const { tag, rect } of placed) drawTag(frame, tag, rect);
}

/** Returns a spot in a player's cone of view, if there is one. @type {(camera: Camera, marker: Marker) => Rect[]} */
function gazeOf(camera, { pose: { at: [x, y, z], heading }, floor }) {
  if (heading === null) return [];
  const [reach, angle] = [24 / camera.scale, radians(heading)];
  return [square(...camera.project([x + reach * Math.cos(angle), y + reach * Math.sin(angle), z], floor), 4)];
}

/**
 * Returns what a tag says, and its size.
 * @param {Frame} frame
 * @param {Marker} marker
 */
function tagOf({ pen, camera, round, time }, { seat }) {
  const { scene, narrow } = camera;
  const brief = narrow || (camera.apart && camera.scale < 14); // small floors would vanish under full tags
  const notes = [scene.players[seat.player].name && seat.character, doingOf(scene, round, seat, time)];
  pen.font = font(10, 400);
  const second = brief ? "" : fitted(pen, notes.filter(Boolean).join(" · "), 120);
  const secondWidth = pen.measureText(second).width;
  const size = narrow ? 10 : brief ? 11 : 12;
  pen.font = font(size);
  const name = fitted(pen, nameOf(scene, round, seat.player), narrow ? 64 : 110);
  const number = `${seat.player + 1} `;
  const indent = pen.measureText(number).width;
  return {
    number, name, second, size, indent, baseline: brief ? 7.5 : 9, life: lifeAt(seat, time), color: colorOf(seat.side),
    w: Math.max(indent + pen.measureText(name).width, secondWidth) + 10, h: second ? 33 : brief ? 18 : 21,
  };
}

/** @type {(marker: Marker, tag: Tag, slot: number) => Rect} */
function rectOf({ x, y, radius }, { w, h }, slot) {
  const { dx, dy, far } = slots[slot];
  const gap = (radius + 2 + far) * (dx && dy && far > 3 ? 0.8 : 1);
  return { x: Math.round(x + dx * (gap + w / 2) - w / 2), y: Math.round(y + dy * (gap + h / 2) - h / 2), w, h };
}

/** Draws the line from a marker's rim to its tag. @type {(frame: Frame, marker: Marker, rect: Rect) => void} */
function drawLeader({ pen }, { seat, x, y, radius }, rect) {
  const [toX, toY] = [clamp(x, rect.x, rect.x + rect.w), clamp(y, rect.y, rect.y + rect.h)];
  const rim = (radius + 1) / Math.hypot(toX - x, toY - y);
  polyline(pen, [[x + (toX - x) * rim, y + (toY - y) * rim], [toX, toY]]);
  stroke(pen, `${colorOf(seat.side)}b0`, 1);
}

/** @type {(frame: Frame, tag: Tag, rect: Rect) => void} */
function drawTag({ pen }, { number, name, second, size, indent, baseline, life, color }, { x, y, w, h }) {
  pen.beginPath();
  pen.roundRect(x, y, w, h, 4);
  fill(pen, `${ink.back}e0`);
  pen.textAlign = "left";
  pen.font = font(size);
  write(pen, number, x + 5, y + baseline, color);
  write(pen, name, x + 5 + indent, y + baseline, ink.text);
  pen.font = font(10, 400);
  if (second) write(pen, second, x + 5, y + 21.5, ink.muted);
  if (life.health === null) return;
  pen.fillStyle = "#ffffff28";
  pen.fillRect(x + 5, y + h - 4.5, w - 10, 2.5);
  pen.fillStyle = color;
  pen.fillRect(x + 5, y + h - 4.5, (w - 10) * life.share, 2.5);
}
