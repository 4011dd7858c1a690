// Players, their trails, their shots and their deaths.

import {
  badge, colorOf, cross, fill, font, fullTurn, ink, polygon, polyline, radians, solid, star, stroke, write,
} from "./ink.js";
import {
  attemptAt, blindnessAt, countUpTo, floorOf, lifeAt, poseAt, poseIn, seatOf, sideOf, spanAt,
} from "./moment.js";
import { clockAtEvent, numberedNameOf, surnameOf } from "./words.js";

/** @import { Pose } from "./moment.js" */
/** @import { Frame } from "./stage.js" */
/** @import { Attempt, Point, Seat } from "./types.js" */
/** @typedef {{seat: Seat, pose: Pose, floor: number, x: number, y: number, radius: number}} Marker */

const trailMs = 5000;
const tracerMs = 250;
const killLineMs = 2500;
const tracerMetres = 12; // of a shot that hit nobody; where it ended is not known
const stem = 18; // pixels from the feet up to the marker in 3D

/**
 * Draws the living, and returns where.
 * @param {Frame} frame
 * @param {number} chosen the player whose whole route is drawn
 * @returns {Marker[]}
 */
export function drawPlayers(frame, chosen) {
  const { camera, round, time } = frame;
  const radius = camera.narrow ? 7 : 9;
  const markers = round.seats.flatMap((seat) => {
    const pose = poseAt(seat, time);
    if (!pose) return [];
    const floor = floorOf(camera.scene, pose.at);
    const [x, y] = camera.locate(pose.at);
    return [{ seat, pose, floor, x, y: camera.tilted ? y - stem : y, radius }];
  });
  for (const seat of round.seats) {
    if (seat.player === chosen) drawTrail(frame, seat, 0, time, "e0");
    else if (poseAt(seat, time)) drawFadingTrail(frame, seat);
  }
  drawDeaths(frame);
  for (const marker of markers) drawCone(frame, marker);
  drawShots(frame);
  const depth = (/** @type {Marker} */ marker) => Number(camera.shows(marker.floor));
  for (const marker of markers.toSorted((a, b) => depth(a) - depth(b) || a.y - b.y)) {
    drawMarker(frame, marker, marker.seat.player === chosen);
  }
  return markers;
}

/** @type {(frame: Frame, seat: Seat) => void} */
function drawFadingTrail(frame, seat) {
  const alphas = ["28", "58", "98"];
  const [start, step] = [frame.time - trailMs, trailMs / alphas.length];
  alphas.forEach((alpha, i) => drawTrail(frame, seat, start + i * step, start + (i + 1) * step, alpha));
}

/** @type {(frame: Frame, seat: Seat, from: number, to: number, alpha: string) => void} */
function drawTrail(frame, seat, from, to, alpha) {
  frame.pen.beginPath();
  traceRoute(frame, seat, from, to);
  stroke(frame.pen, colorOf(seat.side) + alpha, 2);
}

/**
 * Adds a stretch of a player's route to the path.
 * @type {(frame: Frame, seat: Seat, from: number, to: number) => void}
 */
export function traceRoute({ pen, camera }, seat, from, to) {
  for (const run of seat.runs) {
    if (run.t[0] > to || run.until < from) continue;
    let [before, seenBefore] = [-1, false];
    const visit = (/** @type {Point} */ at) => {
      const floor = floorOf(camera.scene, at);
      const point = camera.project(camera.confine(at, floor), floor);
      const seen = camera.sees(at, floor);
      if (floor === before && (seen || seenBefore)) pen.lineTo(...point);
      else pen.moveTo(...point);
      seenBefore = seen;
      before = floor;
    };
    visit(poseIn(run, from).at);
    for (let i = countUpTo(run.t, from, (t) => t); run.t[i] < to; i++) visit([run.x[i], run.y[i], run.z[i]]);
    visit(poseIn(run, to).at);
  }
}

/** @type {(frame: Frame, marker: Marker) => void} */
function drawCone({ pen, camera, time }, { seat, pose, floor }) {
  if (pose.heading === null || !camera.sees(pose.at, floor)) return;
  if (spanAt(seat.watching, time) || blindnessAt(seat, time)) return;
  const reach = Math.min(Math.max(9 * camera.scale, 28), 64) / camera.scale;
  const [heading, half] = [radians(pose.heading), radians(32)];
  camera.onPlane(pen, pose.at, floor, () => {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, reach);
    fade.addColorStop(0, `${colorOf(seat.side)}c0`);
    fade.addColorStop(1, `${colorOf(seat.side)}08`);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.arc(0, 0, reach, heading - half, heading + half);
    pen.fillStyle = fade;
    pen.fill();
  });
}

/** @type {(frame: Frame, marker: Marker, chosen: boolean) => void} */
function drawMarker(frame, { seat, pose, floor, x, y, radius }, chosen) {
  const { pen, camera, round, time, space, targets } = frame;
  const color = colorOf(seat.side);
  const hollow = lifeAt(seat, time).down || !camera.sees(pose.at, floor);
  pen.globalAlpha = camera.shows(floor) ? 1 : 0.55;
  if (camera.tilted) {
    polyline(pen, [[x, y], [x, y + stem]]);
    stroke(pen, color, 2);
  }
  if (blindnessAt(seat, time)) {
    star(pen, x, y, radius + 9, 12, 0.7);
    fill(pen, ink.glare);
  }
  const attempt = attemptAt(round, seat, time);
  if (attempt) drawProgress(frame, attempt, x, y, radius + 7);
  if (chosen) {
    badge(pen, seat.side, x, y, radius + 3.5);
    stroke(pen, ink.text, 2);
  }
  badge(pen, seat.side, x, y, radius);
  solid(pen, hollow ? ink.back : color);
  if (hollow) stroke(pen, color, 1.5);
  pen.font = font(radius + 2, 700);
  pen.textAlign = "center";
  write(pen, String(seat.player + 1), x, y + 0.5, hollow ? color : ink.back);
  if (spanAt(seat.carrying, time) && !attempt) {
    polygon(pen, x + radius + 1, y - radius - 1, 5.5, 3);
    solid(pen, ink.device);
  }
  pen.globalAlpha = 1;
  space.reserve(x, y, radius + (attempt ? 8 : 2));
  const { scene } = camera;
  const away = camera.apart && !camera.sees(pose.at, floor) ? " · beyond the frame" : "";
  const text = `${numberedNameOf(scene, round, seat.player)} ${surnameOf(scene, round, seat.player)}`.trim() + away;
  targets.push({ x, y, player: seat.player, text });
}

/**
 * Draws a ring that fills clockwise, in the time that an attempt took or else in the usual time.
 * @type {(frame: Frame, attempt: Attempt, x: number, y: number, radius: number) => void}
 */
export function drawProgress({ pen, camera, time }, { from, until, name, ending }, x, y, radius) {
  const usual = camera.scene.game === "valorant" && name === "plant" ? 4000 : 7000;
  const share = (time - from) / (ending === "done" ? until - from : usual);
  pen.beginPath();
  pen.ellipse(x, y, radius, radius, 0, 0, fullTurn);
  stroke(pen, `${ink.device}50`, 3);
  pen.beginPath();
  pen.ellipse(x, y, radius, radius, -fullTurn / 4, 0, fullTurn * Math.min(share, 1));
  stroke(pen, ink.device, 3);
}

/** @param {Frame} frame */
function drawShots({ pen, camera, round, time }) {
  for (let i = countUpTo(round.shots, time - tracerMs, (s) => s.t); round.shots[i]?.t <= time; i++) {
    const { t, player, at, heading, pitch, hit } = round.shots[i];
    const shooter = poseAt(seatOf(round, player), t - 1);
    const floor = floorOf(camera.scene, shooter?.at ?? [at[0], at[1], at[2] - camera.scene.headroom]);
    if (!camera.sees(at, floor)) continue;
    const victim = poseAt(seatOf(round, hit), t - 50);
    const length = victim
      ? Math.hypot(victim.at[0] - at[0], victim.at[1] - at[1])
      : tracerMetres * Math.cos(radians(pitch ?? 0));
    const climb = victim ? victim.at[2] + 1.3 - at[2] : tracerMetres * Math.sin(radians(pitch ?? 0));
    const angle = radians(heading);
    /** @type {Point} */
    const end = [at[0] + length * Math.cos(angle), at[1] + length * Math.sin(angle), at[2] + climb];
    pen.globalAlpha = 1 - (0.8 * (time - t)) / tracerMs;
    polyline(pen, [camera.project(at, floor), camera.project(end, floor)]);
    stroke(pen, victim ? ink.text : colorOf(sideOf(round, player)), victim ? 1.6 : 1.1);
  }
  pen.globalAlpha = 1;
}

/** @param {Frame} frame */
function drawDeaths({ pen, camera, round, time, space, targets }) {
  const { scene } = camera;
  for (const kill of round.kills) {
    const revived = seatOf(round, kill.victim)?.runs.some((run) => run.t[0] > kill.t && run.t[0] <= time);
    if (kill.t > time || !kill.at || revived) continue;
    const floor = floorOf(scene, kill.at);
    if (!camera.shows(floor)) continue;
    const [x, y] = camera.project(kill.at, floor);
    if (kill.from && time - kill.t < killLineMs) {
      polyline(pen, [camera.project(kill.from, floorOf(scene, kill.from)), [x, y]]);
      stroke(pen, colorOf(sideOf(round, kill.killer)), 1.5, [5, 5]);
    }
    const side = sideOf(round, kill.victim);
    badge(pen, side, x, y, 6.5);
    fill(pen, `${ink.back}b0`);
    stroke(pen, `${colorOf(side)}a0`, 1);
    cross(pen, x, y, 3);
    stroke(pen, colorOf(side), 1.8);
    space.reserve(x, y, 6);
    const text = `${numberedNameOf(scene, round, kill.victim)} died at ${clockAtEvent(round, kill.t)}`;
    targets.push({ x, y, player: -1, text });
  }
}
