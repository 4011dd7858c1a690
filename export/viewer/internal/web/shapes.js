// Painters of things that have an extent: zones, walls, wires, panels and flights.

import { badge, colorOf, fill, fullTurn, ink, polyline, radians, solid, star, stroke } from "./ink.js";
import { countUpTo, covers, poseIn } from "./moment.js";

/** @import { Frame } from "./stage.js" */
/** @import { Painter, Placed } from "./things.js" */
/** @import { Point } from "./types.js" */

/** How long the path of a throw stays after it has landed. */
export const lingerMs = 2000;

const cellRadius = 1; // metres within which a cell of Siege's hurts
const frontLength = 4.5; // metres, a typical piece of a moving wall

/**
 * Draws the ground that a zone covers. If the replay does not say, it is a disc, whose dashed rim marks an estimate.
 * @type {(radius: number, color: string, dome?: boolean) => Painter}
 */
export const area = (radius, color, dome = false) => (frame, placed) => {
  const { pen, camera } = frame;
  const { thing, at, floor, x, y, side } = placed;
  if (thing.patches.length) return patches(frame, placed, color);
  const r = radius * camera.scale;
  pen.beginPath();
  if (dome && camera.tilted) {
    pen.ellipse(x, y, r, r * Math.sin(camera.tilt), 0, 0, Math.PI);
    pen.arc(x, y, r, Math.PI, fullTurn);
  } else {
    camera.onPlane(pen, at, floor, () => pen.arc(0, 0, radius, 0, fullTurn));
  }
  fill(pen, color);
  stroke(pen, colorOf(side), 1.2, [4, 4]);
  return { discs: [[x, y, r]] };
};

/** @type {(frame: Frame, placed: Placed, color: string) => ReturnType<Painter>} */
function patches({ pen, camera, time }, { thing, floor, x, y, side }, color) {
  pen.beginPath();
  const discs = thing.patches.filter((patch) => covers(patch, time)).map(({ corners }) => {
    const points = corners.map((at) => camera.project(at, floor));
    pen.moveTo(...points[0]);
    if (corners.length > 1) {
      for (const point of points) pen.lineTo(...point);
    } else {
      camera.onPlane(pen, corners[0], floor, () => pen.arc(0, 0, cellRadius, 0, fullTurn));
    }
    const [midX, midY] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    return [midX, midY, Math.hypot(points[0][0] - midX, points[0][1] - midY) || cellRadius * camera.scale];
  });
  fill(pen, color);
  badge(pen, side, x, y, 2);
  fill(pen, colorOf(side));
  return { discs: [[x, y, 4], ...discs] };
}

/**
 * Draws a standing sheet along a line, or just the line while it is down or unfinished. Returns it on the screen.
 * @type {(frame: Frame, placed: Placed, line: Point[], height: number, color: string, width: number) => number[][]}
 */
function sheet({ pen, camera }, { floor, active }, line, height, color, width) {
  const foot = line.map((at) => camera.project(at, floor));
  if (active && camera.tilted && height) {
    polyline(pen, [...foot, ...foot.map(([x, y]) => [x, y - height * camera.rise]).reverse()]);
    fill(pen, `${color}70`);
  }
  polyline(pen, foot);
  if (active) stroke(pen, color, camera.tilted ? 2 : width);
  else stroke(pen, `${color}90`, 1.2, [3, 5]);
  return foot;
}

/**
 * Returns a line through a point, at right angles to a heading.
 * @type {(at: Point, heading: number, length: number) => Point[]}
 */
function across([x, y, z], heading, length) {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => (part(radians(heading + 90)) * length) / 2);
  return [[x - dx, y - dy, z], [x + dx, y + dy, z]];
}

/** Draws walls and wires as far as they have unfolded, and their owner's sign at one end. @type {Painter} */
export function wall(frame, placed) {
  const { pen, time } = frame;
  const { thing, side } = placed;
  const drawWall = (/** @type {Point[]} */ line) => sheet(frame, placed, line, 2.5, "#7de3d8", 4);
  const lines = [
    ...thing.lines.map(({ wire, points, t }) => {
      const line = points.slice(0, countUpTo(t, time, (ms) => ms));
      return wire ? sheet(frame, placed, line, 0, colorOf(side), 2) : drawWall(line);
    }),
    ...thing.fronts.map((run) => poseIn(run, time)).map((p) => drawWall(across(p.at, p.heading ?? 0, frontLength))),
  ];
  const [x, y] = lines[0][0] ?? [placed.x, placed.y];
  badge(pen, side, x, y, 2.5);
  solid(pen, colorOf(side));
  return { lines };
}

/** @type {(length: number, color: string, width: number) => Painter} */
export const panel = (length, color, width) => (frame, placed) => {
  const { pen, camera, space } = frame;
  const { at: [x, y, z], thing: { heading, name, owner }, floor } = placed;
  const { z: level } = camera.scene.floors[floor];
  if (owner >= 0) space.reserve(placed.x, placed.y, 0.6 * camera.scale);
  if (heading !== null && !name.startsWith("Hatch")) {
    const line = across([x, y, z - level < 2.5 ? level : z], heading, length);
    return { lines: [sheet(frame, placed, line, 2.4, color, width)] };
  }
  pen.beginPath();
  camera.onPlane(pen, placed.at, floor, () => pen.rect(-0.8, -0.8, 1.6, 1.6));
  stroke(pen, color, 2, placed.active ? [] : [2, 4]);
  return {};
};

/** Draws the way that a throw has come, which fades once it has landed. @type {Painter} */
export function flight({ pen, camera, time }, { thing: { path, until }, at, floor, x, y, side }) {
  if (!path) return {};
  const flown = path.t.slice(0, countUpTo(path.t, time, (t) => t));
  const points = [...flown.map((_, i) => /** @type {Point} */ ([path.x[i], path.y[i], path.z[i]])), at];
  const line = points.map((point) => camera.project(camera.confine(point, floor), floor));
  const alpha = pen.globalAlpha;
  pen.globalAlpha *= Math.min(1 - (time - until) / lingerMs, 1);
  polyline(pen, line);
  stroke(pen, `${colorOf(side)}d0`, 1.6, [2, 3]);
  pen.globalAlpha = alpha;
  if (time < until) {
    badge(pen, side, x, y, 2.5);
    solid(pen, ink.text);
  }
  return { lines: [line] };
}

/** Draws something going off. Its size means nothing. @type {Painter} */
export function burst({ pen, time }, { thing: { from, until }, x, y }) {
  const age = (time - from) / (until - from);
  star(pen, x, y, 10 + 10 * age, 9, 0.55);
  fill(pen, `rgb(255 244 214 / ${0.85 - 0.7 * age})`);
}
