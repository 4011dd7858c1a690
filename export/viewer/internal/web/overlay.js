// Draws many rounds at once.

import { badge, colorOf, cross, fill, font, ink, polyline, radians, stroke, write } from "./ink.js";
import { plays } from "./layers.js";
import { floorOf, poseAt } from "./moment.js";
import { traceRoute } from "./players.js";
import { drawDevices, drawThings } from "./things.js";
import { numberedNameOf } from "./words.js";

/** @import { Frame } from "./stage.js" */
/** @import { Target } from "./targets.js" */
/** @import { Layer, Overlay, State } from "./types.js" */

const trailMs = 4000;

/**
 * Utility is faint, so that it adds up where it is used in many rounds. A round that is pointed at dims the others.
 * @type {(frame: Frame, overlay: Overlay, state: State) => void}
 */
export function drawOverlay(frame, { layers }, { player, lit }) {
  const playing = layers.filter((layer) => plays(layer, frame.time));
  const alone = player >= 0;
  /** @type {(alpha: number, draw: (frame: Frame, layer: Layer) => void) => void} */
  const eachLayer = (alpha, draw) => {
    for (const layer of playing) {
      /** @type {Target[]} */
      const targets = [];
      frame.pen.globalAlpha = !lit ? alpha : layer.round === lit ? 1 : alpha / 4;
      draw({ ...frame, round: layer.round, time: frame.time + layer.zero, targets }, layer);
      for (const target of targets) {
        const parts = [layer.round.origin?.title, `Round ${layer.round.number}`, target.text];
        frame.targets.push({ ...target, layer, text: parts.filter(Boolean).join(" · ") });
      }
    }
    frame.pen.globalAlpha = 1;
  };
  eachLayer(alone ? 0.85 : 0.65, (own, layer) => {
    drawThings(own, layer.things);
    drawDevices(own, layer.things, []);
  });
  eachLayer(alone ? 0.6 : 0.4, (own, { seats, zero }) => {
    for (const seat of seats) {
      const recent = own.time - trailMs;
      own.pen.beginPath();
      traceRoute(own, seat, alone ? Math.min(zero, recent) : recent, own.time);
      stroke(own.pen, colorOf(seat.side), alone ? 1.5 : 1);
    }
  });
  eachLayer(0.8, drawDeaths);
  eachLayer(1, (own, layer) => drawFigures(own, layer, alone));
}

/** @type {(frame: Frame, layer: Layer) => void} */
function drawDeaths({ pen, camera, round, time, targets }, layer) {
  for (const { t, at, seat } of layer.deaths) {
    if (t > time || !at || poseAt(seat, time)) continue;
    const floor = floorOf(camera.scene, at);
    if (!camera.shows(floor)) continue;
    const [x, y] = camera.project(at, floor);
    cross(pen, x, y, 3);
    stroke(pen, colorOf(seat.side), 1.6);
    targets.push({ x, y, at, player: -1, text: `${numberedNameOf(camera.scene, round, seat.player)} died` });
  }
}

/** @type {(frame: Frame, layer: Layer, alone: boolean) => void} */
function drawFigures({ pen, camera, round, time, targets }, { seats }, alone) {
  const radius = (camera.narrow ? 5 : 6.5) + (alone ? 2 : 0);
  pen.font = font(radius + 2.5, 700);
  pen.textAlign = "center";
  for (const seat of seats) {
    const { player, side } = seat;
    const pose = poseAt(seat, time);
    const floor = pose ? floorOf(camera.scene, pose.at) : -1;
    if (!pose || !camera.shows(floor)) continue;
    const [x, y] = camera.locate(pose.at);
    const seen = camera.sees(pose.at, floor);
    if (seen && pose.heading !== null) {
      const [angle, reach] = [radians(pose.heading), radius + 7];
      polyline(pen, [[x, y], [x + reach * Math.cos(angle), y - reach * Math.sin(angle)]]);
      stroke(pen, ink.text, 1);
    }
    badge(pen, side, x, y, radius);
    const [inner, outer] = seen ? [colorOf(side), ink.back] : [ink.back, colorOf(side)];
    fill(pen, inner);
    stroke(pen, outer, 1);
    write(pen, String(alone ? round.number : player + 1), x, y + 0.5, outer);
    targets.push({ x, y, at: pose.at, player, text: numberedNameOf(camera.scene, round, player) });
  }
}
