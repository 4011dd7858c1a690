// Where floors go when all are shown at once.

import { floorOf, floorOfThing, isFixture, poseIn } from "./moment.js";

/** @import { Floor, Point, Scene } from "./types.js" */
/** @typedef {{left: number, right: number, bottom: number, top: number}} Box */

/**
 * Returns the corners of a floor's plates.
 * @param {Floor} floor
 * @returns {Point[]}
 */
export function cornersOf(floor) {
  return floor.plates.flatMap(({ loops, z }) => loops.flatMap((loop) =>
    Array.from({ length: loop.length / 2 }, (_, i) => /** @type {Point} */ ([loop[2 * i], loop[2 * i + 1], z]))));
}

/**
 * @param {number[][]} points
 * @returns {Box}
 */
export function boxOf(points) {
  const [left, bottom] = points[0] ?? [0, 0];
  const box = { left, right: left, bottom, top: bottom };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.bottom = Math.min(box.bottom, y);
    box.top = Math.max(box.top, y);
  }
  return box;
}

/** @type {(box: Box, at: number[]) => boolean} */
export const isIn = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.bottom && y <= box.top;

/** @type {(box: Box, by: number) => Box} */
export const grown = ({ left, right, bottom, top }, by) =>
  ({ left: left - by, right: right + by, bottom: bottom - by, top: top + by });

/** Returns a match's panels and bombs. @param {Scene} scene */
const fittingsOf = ({ rounds }) =>
  rounds.flatMap((round) => round.things).filter((thing) => isFixture(thing) && thing.kind !== "camera");

/** Returns points that span a floor's ground, panels and bombs. @type {(scene: Scene, floor: number) => Point[]} */
export function extentOf(scene, floor) {
  const fittings = fittingsOf(scene).filter((thing) => floorOfThing(scene, thing) === floor);
  return [...cornersOf(scene.floors[floor]), ...fittings.map((thing) => thing.at)];
}

/** Metres around the building that a card keeps of a long way to it. */
const yard = 8;

/** Returns the places of a match's killers and victims. @param {Scene} scene */
const fightsOf = ({ rounds }) =>
  rounds.flatMap((round) => round.kills).flatMap((k) => [k.at, k.from].filter((at) => at !== null));

/** Returns a box around the building and all kills, or null if no building is known. @param {Scene} scene */
function premisesOf(scene) {
  const rooms = scene.floors.flatMap((f) => cornersOf({ ...f, plates: f.plates.filter((p) => f.roof || !p.outside) }));
  const building = [...rooms, ...fittingsOf(scene).map((t) => t.at)];
  return building.length ? grown(boxOf([...building, ...fightsOf(scene)]), yard) : null;
}

/** Cuts a box at each edge of the premises that it passes by far. @type {(box: Box, premises: Box) => Box} */
function cropped(box, premises) {
  const far = grown(premises, yard);
  const cut = {
    left: box.left < far.left ? premises.left : box.left,
    right: box.right > far.right ? premises.right : box.right,
    bottom: box.bottom < far.bottom ? premises.bottom : box.bottom,
    top: box.top > far.top ? premises.top : box.top,
  };
  return cut.left < cut.right && cut.bottom < cut.top ? cut : box;
}

/** Returns the places of kills, gadgets and drones, by floor. @type {(scene: Scene) => Point[][]} */
function spotsOf(scene) {
  const spots = scene.floors.map((_, floor) => fightsOf(scene).filter((at) => floorOf(scene, at) === floor));
  for (const thing of scene.rounds.flatMap((round) => round.things)) {
    if (isFixture(thing) || thing.kind === "throw" || thing.kind === "projectile") continue;
    const { path } = thing;
    for (const at of path ? path.t.map((t) => poseIn(path, t).at) : [thing.at]) {
      spots[floorOfThing(scene, thing, at)].push(at);
    }
  }
  return spots;
}

/**
 * Returns a box around each floor. It leaves out the runs from the spawns, which would make the building small.
 * @param {Scene} scene
 * @returns {Box[]}
 */
export function cardsOf(scene) {
  const premises = premisesOf(scene);
  return spotsOf(scene).map((spots, i) => {
    const box = grown(boxOf([...extentOf(scene, i), ...spots.filter((at) => !premises || isIn(premises, at))]), 3);
    box.top += 2; // for the floor's name
    return premises ? cropped(box, premises) : box;
  });
}

/**
 * Lays the floors' cards out, top floor first, in the way that fills the screen best.
 * @param {Box[]} boxes
 * @param {number} aspect of the screen
 * @returns {Point[]}
 */
export function sideBySide(boxes, aspect) {
  const gutter = 1.5; // metres
  const widths = boxes.map((box) => box.right - box.left + gutter);
  const heights = boxes.map((box) => box.top - box.bottom + gutter);
  const sum = (/** @type {number[]} */ list) => list.reduce((a, b) => a + b, 0);
  let best = { size: Infinity, shifts: /** @type {Point[]} */ ([]) };
  // Each bit of cuts says whether a floor starts a line. Lines are rows, or else columns.
  for (const inRows of [true, false]) {
    const [along, across] = inRows ? [widths, heights] : [heights, widths];
    for (let cuts = 1 << (boxes.length - 1); cuts < 1 << boxes.length; cuts++) {
      /** @type {number[][]} */
      const lines = [];
      for (let i = boxes.length - 1; i >= 0; i--) {
        if (cuts & (1 << i)) lines.push([]);
        lines[lines.length - 1].push(i);
      }
      /** @type {Point[]} */
      const shifts = [];
      let [length, depth] = [0, 0];
      for (const line of lines) {
        const thickness = Math.max(...line.map((i) => across[i]));
        const total = sum(line.map((i) => along[i]));
        let start = -total / 2;
        for (const i of line) {
          const middle = [start + along[i] / 2, depth + thickness / 2];
          const [x, y] = inRows ? middle : middle.reverse();
          shifts[i] = [x - (boxes[i].left + boxes[i].right) / 2, -y - (boxes[i].bottom + boxes[i].top) / 2, 0];
          start += along[i];
        }
        [length, depth] = [Math.max(length, total), depth + thickness];
      }
      const size = inRows ? Math.max(length / aspect, depth) : Math.max(depth / aspect, length);
      if (size < best.size) best = { size, shifts };
    }
  }
  return best.shifts;
}
