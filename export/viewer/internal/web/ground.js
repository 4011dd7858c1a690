// The map: what does not change as the match plays.

import { boxOf, cornersOf } from "./floors.js";
import { fill, ink, stroke } from "./ink.js";

/** @import { Camera } from "./camera.js" */
/** @import { Floor, Pen, Plate } from "./types.js" */

const slab = 0.7; // metres of thickness of a floor in 3D

/**
 * @param {Pen} pen
 * @param {Camera} camera
 * @param {?HTMLImageElement} minimap
 * @param {boolean} rough whether to leave out the grid and every other terrace
 */
export function drawGround(pen, camera, minimap, rough) {
  const { scene } = camera;
  if (minimap) drawMinimap(pen, camera, minimap);
  else if (!camera.apart && !rough) drawGrid(pen, camera);
  scene.floors.forEach((floor, i) => {
    if (camera.shows(i) || !floor.plates.length) return;
    trace(pen, camera, floor.plates[floor.plates.length - 1], i);
    fill(pen, "#ffffff06");
    stroke(pen, "#ffffff14", 1);
  });
  if (minimap && !camera.tilted) return;
  scene.floors.forEach((floor, i) => {
    if (camera.apart) drawCard(pen, camera, i);
    if (!camera.shows(i) || !floor.plates.length) return;
    if (scene.game === "siege") camera.onCard(pen, i, () => drawStorey(pen, camera, floor, i));
    else drawTerraces(pen, camera, floor.plates.filter((_, step) => !rough || step % 2 === 0), i);
  });
}

/** @type {(pen: Pen, camera: Camera, index: number) => void} */
function drawCard(pen, camera, index) {
  const { left, right, bottom, top } = camera.cards[index];
  pen.beginPath();
  camera.onPlane(pen, [0, 0, camera.scene.floors[index].z - slab], index, () =>
    pen.roundRect(left, bottom, right - left, top - bottom, 6 / camera.scale));
  fill(pen, "#161c25b0");
  stroke(pen, shade(18), 1);
}

/**
 * Draws the open air dark, and the rooms lighter.
 * @type {(pen: Pen, camera: Camera, floor: Floor, index: number) => void}
 */
function drawStorey(pen, camera, { plates, rooms }, index) {
  for (const plate of plates) {
    const light = plate.outside && plates.length > 1 ? 16 : 27;
    if (camera.tilted) drawEdges(pen, camera, plate, index, plate.z - slab, light);
    trace(pen, camera, plate, index);
    fill(pen, shade(light));
    if (!plate.outside) {
      pen.save();
      pen.clip();
      for (const room of rooms) {
        trace(pen, camera, room, index);
        stroke(pen, shade(17), 1.5);
      }
      pen.restore();
      trace(pen, camera, plate, index);
    }
    stroke(pen, shade(light * 1.8), plate.outside ? 1 : 1.5);
  }
}

/** Draws higher ground lighter. @type {(pen: Pen, camera: Camera, plates: Plate[], index: number) => void} */
function drawTerraces(pen, camera, plates, index) {
  pen.save();
  if (!camera.tilted) {
    trace(pen, camera, plates[0], index);
    pen.clip();
  }
  plates.forEach((plate, step) => {
    if (camera.tilted) drawEdges(pen, camera, plate, index, (plates[step - 1]?.z ?? plate.z - slab) - 0.1, 22);
    trace(pen, camera, plate, index);
    fill(pen, shade(21 + (17 * step) / Math.max(plates.length - 1, 1)));
  });
  pen.restore();
  if (camera.tilted) return;
  trace(pen, camera, plates[0], index);
  stroke(pen, shade(54), 1.5);
}

/**
 * Rules the ground in squares of 10 m, which gives a sense of place where few walked.
 * @type {(pen: Pen, camera: Camera) => void}
 */
function drawGrid(pen, camera) {
  const index = Math.max(camera.floor, 0);
  const { labels, floors } = camera.scene;
  const box = boxOf([...floors.flatMap(cornersOf), ...labels.map((label) => label.at)]);
  const [left, bottom] = [box.left, box.bottom].map((edge) => Math.floor(edge / 10 - 0.5) * 10);
  const [right, top] = [box.right, box.top].map((edge) => Math.ceil(edge / 10 + 0.5) * 10);
  /** @type {(x0: number, y0: number, x1: number, y1: number) => void} */
  const rule = (x0, y0, x1, y1) => {
    pen.moveTo(x0, y0);
    pen.lineTo(x1, y1);
  };
  pen.beginPath();
  camera.onPlane(pen, [0, 0, floors[index].z - slab], index, () => {
    for (let x = left; x <= right; x += 10) rule(x, bottom, x, top);
    for (let y = bottom; y <= top; y += 10) rule(left, y, right, y);
  });
  stroke(pen, shade(10.5), 1);
}

/** @param {number} light percent */
const shade = (light) => `hsl(214 20% ${light}%)`;

/**
 * Starts the path of a plate.
 * @type {(pen: Pen, camera: Camera, plate: Plate, floor: number) => void}
 */
function trace(pen, camera, plate, floor) {
  pen.beginPath();
  camera.onPlane(pen, [0, 0, plate.z], floor, () => {
    for (const loop of plate.loops) {
      pen.moveTo(loop[0], loop[1]);
      for (let i = 2; i < loop.length; i += 2) pen.lineTo(loop[i], loop[i + 1]);
      pen.closePath();
    }
  });
}

/**
 * Draws those sides of a plate that face the camera, down to a height.
 * @type {(pen: Pen, camera: Camera, plate: Plate, floor: number, base: number, light: number) => void}
 */
function drawEdges(pen, camera, plate, floor, base, light) {
  const drop = (plate.z - base) * camera.rise;
  pen.beginPath();
  for (const loop of plate.loops) {
    /** @type {number[][]} */
    let strip = []; // corners in a row from left to right
    for (let i = 0; i <= loop.length + 2; i += 2) {
      const corner = camera.project([loop[i % loop.length], loop[(i + 1) % loop.length], plate.z], floor);
      if (i > loop.length || (strip.length && corner[0] <= strip[strip.length - 1][0])) {
        if (strip.length > 1) {
          pen.moveTo(strip[0][0], strip[0][1] + drop);
          for (const [x, y] of strip) pen.lineTo(x, y);
          for (const [x, y] of strip.reverse()) pen.lineTo(x, y + drop);
        }
        strip = [];
      }
      strip.push(corner);
    }
  }
  fill(pen, shade(light * 0.72));
}

/** @type {(pen: Pen, camera: Camera, image: HTMLImageElement) => void} */
function drawMinimap(pen, camera, image) {
  const { minimap, floors } = camera.scene;
  if (!minimap) return;
  camera.onPlane(pen, [minimap.left, minimap.top, floors[0].z - slab], 0, () => {
    pen.scale(minimap.right - minimap.left, minimap.bottom - minimap.top);
    pen.drawImage(image, 0, 0, 1, 1);
    pen.fillStyle = `${ink.back}66`; // so that players stand out on a bright image
    pen.fillRect(0, 0, 1, 1);
  });
}
