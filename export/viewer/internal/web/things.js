// What is in the world but players: small things here, and those with an extent in shapes.js.

import { badge, colorOf, fill, font, fullTurn, ink, polygon, polyline, solid, star, stroke, write } from "./ink.js";
import { floorOfThing, poseIn, sideOf, spanAt } from "./moment.js";
import { drawProgress } from "./players.js";
import { area, burst, flight, lingerMs, panel, wall } from "./shapes.js";
import { capitalised, deviceName, numberedNameOf } from "./words.js";

/** @import { Marker } from "./players.js" */
/** @import { Frame } from "./stage.js" */
/** @import { Extent } from "./targets.js" */
/** @import { Point, Side, Thing } from "./types.js" */
/** @typedef {{thing: Thing, at: Point, floor: number, x: number, y: number, side: Side, active: boolean}} Placed */
/** @typedef {(frame: Frame, placed: Placed) => Extent | void} Painter returns what answers the pointer */

/** Draws a dot, and the gadget's letters on it or beside it if they find room. @type {Painter} */
function gadget({ pen, camera, space }, { thing: { letters }, x, y, side }) {
  const places = letters && camera.scale > 4 ? [[0, 0], [11, 0], [-11, 0], [0, -9], [0, 9]] : [];
  const rect = places.map(([dx, dy]) => ({ x: x + dx - 8, y: y + dy - 5.5, w: 16, h: 11 })).find((r) => space.take(r));
  if (rect?.x !== x - 8 || rect.y !== y - 5.5) {
    badge(pen, side, x, y, 3);
    solid(pen, colorOf(side));
  }
  space.reserve(x, y, 2);
  if (!letters || !rect) return;
  pen.beginPath();
  pen.roundRect(rect.x, rect.y, rect.w, rect.h, side === "attack" ? 0 : 5);
  fill(pen, ink.back);
  stroke(pen, colorOf(side), 1);
  pen.font = font(8, 700);
  pen.textAlign = "center";
  write(pen, letters, rect.x + 8, rect.y + 6, colorOf(side));
}

/** @type {Painter} */
function drone({ pen, space }, { x, y, side }) {
  space.reserve(x, y, 3);
  pen.beginPath();
  pen.roundRect(x - 5, y - 2.5, 10, 5, 2.5);
  solid(pen, colorOf(side));
}

/** Draws a bot or a creature, and where it has just been. @type {Painter} */
function pawn(frame, placed) {
  const { pen, camera, round, time } = frame;
  const { thing: { path, owner }, floor, x, y, side } = placed;
  const attempt = spanAt(round.attempts, time);
  if (attempt?.proxy && attempt.player === owner) drawProgress(frame, attempt, x, y, 11);
  if (path) {
    polyline(pen, [0, 1, 2, 3, 4, 5, 6].map((i) => camera.project(poseIn(path, time - 250 * i).at, floor)));
    stroke(pen, `${colorOf(side)}80`, 1.5);
  }
  drone(frame, placed);
}

/** Draws a pin that stands on the spot. @type {Painter} */
function ping({ pen, space }, { x, y, side }) {
  polyline(pen, [[x, y], [x - 4, y - 9], [x, y - 12], [x + 4, y - 9], [x, y]]);
  stroke(pen, ink.back, 4);
  stroke(pen, colorOf(side), 1.6);
  space.reserve(x, y - 6, 4);
}

/** @type {(radius: number, color: string) => Painter} */
const hole = (radius, color) => ({ pen, space }, { x, y }) => {
  star(pen, x, y, radius, 7, 0.5);
  solid(pen, color);
  space.reserve(x, y, radius - 2);
};

/** @type {Painter} */
function planted({ pen, time, round, space }, { thing, x, y }) {
  const over = round.objectives.some((o) => o.t <= time && (o.event === "defuse" || o.event === "detonation"));
  if (!over && !spanAt(round.attempts, time)) { // a defuser's ring takes the place of the pulse
    const beat = ((time - thing.from) % 1200) / 1200;
    pen.beginPath();
    pen.arc(x, y, 11 + 14 * beat, 0, fullTurn);
    stroke(pen, ink.device, 2.5 * (1 - beat) + 0.1);
  }
  polygon(pen, x, y + 1, 9, 3);
  solid(pen, ink.device);
  space.reserve(x, y, 9);
}

// No replay has sizes. Those below, in metres, are typical ones.

/** In the order of drawing. @type {Record<string, Painter>} */
const painters = {
  zone: area(3, "#c3cad430"),
  slow: area(4, "#7de3d830"),
  damage_zone: area(3.5, "#ee6fb055"),
  fire: area(2, "#ff5c4d70"),
  gas: area(2, "#a8d64a60"),
  swarm: area(2, "#b99cff55"),
  smoke: (frame, placed) => area(frame.camera.scene.game === "siege" ? 3 : 4.1, "#dfe6ef55", true)(frame, placed),
  burst,
  throw: flight,
  wall,
  wire: wall,
  barricade: panel(1.5, "#b9976b", 3),
  reinforcement: panel(2, "#e4ebf5", 4),
  unknown({ pen }, { x, y }) {
    badge(pen, "", x, y, 1.5);
    fill(pen, "#76839a");
  },
  camera({ pen }, { x, y, side }) {
    badge(pen, "defense", x, y, 3.5);
    stroke(pen, side ? colorOf(side) : "#8d9bb0", 1.2);
    badge(pen, "defense", x, y, 1.3);
    fill(pen, "#8d9bb0");
  },
  bomb({ pen, space }, { x, y }) {
    polygon(pen, x, y, 7, 6);
    fill(pen, `${ink.device}30`);
    stroke(pen, ink.device, 1.5);
    space.reserve(x, y, 6);
  },
  blast: hole(4.5, "#c98b84"),
  breach: hole(8, "#ff5c4d"),
  gadget,
  drone,
  pawn,
  projectile({ pen }, { x, y, side }) {
    badge(pen, side, x, y, 2.5);
    solid(pen, ink.text);
  },
  ping,
  loose({ pen, space }, { x, y }) {
    space.reserve(x, y, 7);
    polygon(pen, x, y + 1, 7, 3);
    solid(pen, ink.back);
    stroke(pen, ink.device, 1.8);
  },
  planted,
};
const order = Object.keys(painters);

/** @param {Thing} thing */
export const kindOf = (thing) => (order.includes(thing.kind) ? thing.kind : "gadget");

/** @param {Thing} thing */
const isDevice = (thing) => thing.kind === "planted" || thing.kind === "loose";

/**
 * Returns those of some things that are to be seen, in the order of drawing.
 * @type {(frame: Frame, things: Thing[]) => Placed[]}
 */
function place({ camera, round, time }, things) {
  const present = things.filter((t) => t.from <= time && time < t.until + (t.kind === "throw" ? lingerMs : 0));
  return present.sort((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b))).flatMap((thing) => {
    const exact = thing.path && time >= thing.path.t[0] ? poseIn(thing.path, time).at : thing.at;
    const floor = floorOfThing(camera.scene, thing, exact);
    if (!(thing.kind === "throw" ? camera.shows(floor) : camera.sees(exact, floor))) return [];
    const at = camera.confine(exact, floor);
    const [x, y] = camera.project(at, floor);
    return [{ thing, at, floor, x, y, side: sideOf(round, thing.owner), active: Boolean(spanAt(thing.active, time)) }];
  });
}

/** @type {Painter} */
function paint(frame, placed) {
  const { thing, x, y } = placed;
  const { scene } = frame.camera;
  const extent = painters[kindOf(thing)](frame, placed) || {};
  const name = thing.kind === "planted" ? deviceName(scene) : thing.name || capitalised(thing.kind);
  const owner = thing.owner < 0 ? "" : numberedNameOf(scene, frame.round, thing.owner);
  const text = owner ? `${name} · ${thing.guessed ? "probably " : ""}${owner}` : name;
  frame.targets.push({ x, y, player: -1, text, ...extent });
}

/** Draws what lies under the players. @type {(frame: Frame, things: Thing[]) => void} */
export function drawThings(frame, things) {
  for (const placed of place(frame, things.filter((thing) => !isDevice(thing)))) paint(frame, placed);
}

/**
 * Draws the spike or the defuser above the players. It moves to the rim of a marker that it would cover.
 * @type {(frame: Frame, things: Thing[], markers: Marker[]) => void}
 */
export function drawDevices(frame, things, markers) {
  for (const placed of place(frame, things.filter(isDevice))) {
    for (const { x, y, radius } of markers) {
      const [dx, dy, reach] = [placed.x - x, placed.y - y, radius + 8];
      if (Math.hypot(dx, dy) >= reach) continue;
      const angle = Math.atan2(dy + 0.01, dx); // down, from the very middle
      [placed.x, placed.y] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    }
    paint(frame, placed);
  }
}
