// A parallel projection: straight down for the map, tilted for the 3D view.

import { boxOf, cardsOf, extentOf, isIn, sideBySide } from "./floors.js";
import { polyline } from "./ink.js";
import { clamp, floorOf } from "./moment.js";
import { encloses, liftsOf } from "./stack.js";

/** @import { Pen, Point, Scene, State } from "./types.js" */

/** @typedef {{at: Point, floor: number}} Placed */

const floorGap = 34; // pixels between the floors in 3D, which a player's marker needs

export class Camera {
  #angles = { turn: -0.45, tilt: 0.72 }; // of the 3D view
  scale = 1; // pixels per metre
  stretch = 1; // of heights
  /** Where each floor is moved to on the map, so that all can be seen at once. @type {Point[]} */
  shifts = [];
  /** How far each floor is moved up the screen in 3D, in metres. @type {number[]} */
  #lifts = [];
  /** @type {Point} */
  #pivot = [0, 0, 0];
  #origin = [0, 0]; // of the pivot, on the screen
  /** The scale and origin that frame everything. */
  #fitted = { scale: 1, origin: [0, 0] };
  /** What must be in the frame. @type {Placed[]} */
  #points = [];

  /**
   * Frames the floor that is chosen, or all of them.
   * @param {Scene} scene
   * @param {State} state
   * @param {number} width
   * @param {number} height
   * @param {?Camera} before the camera whose angles, zoom and pan are kept
   */
  constructor(scene, state, width, height, before) {
    this.scene = scene;
    this.width = width;
    this.height = height;
    this.narrow = width < 520;
    this.floor = state.floor;
    this.tilted = state.view === "3d";
    this.apart = state.floor < 0 && scene.floors.length > 1;
    if (scene.game === "siege") this.#angles = { turn: -0.3, tilt: 0.5 };
    if (before) this.#angles = before.#angles;
    if (this.tilted && scene.game !== "siege") this.stretch = 1.5;
    /** The part of each floor that is shown, if they are apart. */
    this.cards = this.apart ? cardsOf(scene) : [];
    const spread = this.apart && !this.tilted;
    this.shifts = spread ? sideBySide(this.cards, width / height) : scene.floors.map(() => [0, 0, 0]);
    this.#points = this.#pointsToFrame();
    const mean = (/** @type {number} */ axis) =>
      this.#points.reduce((sum, p) => sum + p.at[axis] + this.shifts[p.floor][axis], 0) / this.#points.length;
    this.#pivot = [mean(0), mean(1), mean(2)];
    this.#frame();
    if (before?.tilted === this.tilted) this.#carryOn(before);
  }

  get turn() {
    return this.tilted ? this.#angles.turn : 0;
  }

  get tilt() {
    return this.tilted ? this.#angles.tilt : Math.PI / 2;
  }

  /** How far the user has zoomed, and has panned in metres of the screen. */
  get #moved() {
    const zoom = this.scale / this.#fitted.scale;
    const middle = [this.width / 2, this.height / 2];
    const offset = (/** @type {number[]} */ origin, /** @type {number} */ i) => origin[i] - middle[i];
    const pan = [0, 1].map((i) => (offset(this.#origin, i) - offset(this.#fitted.origin, i) * zoom) / this.scale);
    return { zoom, pan };
  }

  /** @param {{zoom: number, pan: number[]}} moved */
  #repeat({ zoom, pan }) {
    this.zoom(zoom);
    this.pan(pan[0] * this.scale, pan[1] * this.scale);
  }

  /**
   * Keeps the zoom through a change of size. From floor to floor, a close view stays on its spot.
   * @param {Camera} before
   */
  #carryOn(before) {
    if (before.floor === this.floor) return this.#repeat(before.#moved);
    if (before.apart || this.apart || before.#moved.zoom <= 1) return;
    this.scale = before.scale;
    const [x, y] = before.#pivot;
    const from = this.project([x, y, this.scene.floors[this.floor].z], this.floor);
    const to = before.project([x, y, this.scene.floors[before.floor].z], before.floor);
    this.pan(to[0] - from[0], to[1] - from[1]);
  }

  /** Returns the corners of a floor's card. @type {(floor: number) => Point[]} */
  cornersOfCard(floor) {
    const { left, right, bottom, top } = this.cards[floor];
    const { z } = this.scene.floors[floor];
    return [[left, bottom, z], [right, bottom, z], [right, top, z], [left, top, z]];
  }

  /** @returns {Placed[]} */
  #pointsToFrame() {
    const { scene } = this;
    const corners = scene.floors.flatMap((_, floor) => {
      const own = this.apart ? this.cornersOfCard(floor) : extentOf(scene, floor);
      return this.shows(floor) ? own.map((at) => ({ at, floor })) : [];
    });
    const things = corners.length ? [] : scene.rounds[0].things.map(({ at }) => ({ at, floor: floorOf(scene, at) }));
    const points = [...corners, ...things, ...(this.floor < 0 && !this.apart ? scene.labels : [])];
    return points.length ? points : [{ at: [0, 0, 0], floor: 0 }];
  }

  #frame() {
    this.#fit(0);
    // The gap is in pixels, and the scale depends on it. A few rounds settle both.
    for (let i = 0; this.apart && this.tilted && i < 4; i++) this.#fit(floorGap / this.scale);
  }

  /** @param {number} gap between floors in 3D, in metres */
  #fit(gap) {
    [this.scale, this.#origin, this.#lifts] = [1, [0, 0], this.scene.floors.map(() => 0)];
    if (this.apart && this.tilted) {
      this.#lifts = liftsOf(this.cards.map((_, i) => this.cornersOfCard(i).map((at) => this.project(at, i))), gap);
    }
    const box = boxOf(this.#points.map((p) => this.project(p.at, p.floor)));
    const margin = { side: this.apart ? 12 : 24, top: (this.apart ? 10 : 26) + (this.tilted ? 18 : 0), bottom: 30 };
    const least = 24; // metres, so that a short walk is not blown up
    const room = [Math.max(this.width - 2 * margin.side, 1), Math.max(this.height - margin.top - margin.bottom, 1)];
    const size = [Math.max(box.right - box.left, least), Math.max(box.top - box.bottom, least)];
    this.scale = Math.min(room[0] / size[0], room[1] / size[1]);
    this.#origin = [
      margin.side + (room[0] - (box.left + box.right) * this.scale) / 2,
      margin.top + (room[1] - (box.bottom + box.top) * this.scale) / 2,
    ];
    this.#fitted = { scale: this.scale, origin: this.#origin };
  }

  /**
   * Whether a floor is in full view, not just hinted at.
   * @param {number} floor
   */
  shows(floor) {
    return this.floor < 0 || this.floor === floor;
  }

  /**
   * Returns where a point is on the screen.
   * @param {Point} at
   * @param {number} floor
   * @returns {[number, number]}
   */
  project(at, floor) {
    const shift = this.shifts[floor];
    const x = at[0] + shift[0] - this.#pivot[0];
    const y = at[1] + shift[1] - this.#pivot[1];
    const z = at[2] + shift[2] - this.#pivot[2];
    const cos = Math.cos(this.turn);
    const sin = Math.sin(this.turn);
    return [
      this.#origin[0] + (x * cos - y * sin) * this.scale,
      this.#origin[1] - ((x * sin + y * cos) * Math.sin(this.tilt) + this.#lifts[floor]) * this.scale - z * this.rise,
    ];
  }

  /**
   * Whether a point is in full view: on a floor that is shown, and not beyond its card.
   * @type {(at: Point, floor: number) => boolean}
   */
  sees(at, floor) {
    return this.apart ? isIn(this.cards[floor], at) : this.shows(floor);
  }

  /**
   * Returns a test of whether a point of the screen is on the card of another floor than some one.
   * @returns {(x: number, y: number, floor: number) => boolean}
   */
  trespassTest() {
    const outlines = this.cards.map((_, i) => this.cornersOfCard(i).map((at) => this.project(at, i)));
    return (x, y, floor) => outlines.some((outline, i) => i !== floor && encloses(outline, x, y));
  }

  /** Calls draw with the pen kept to a floor's card. @type {(pen: Pen, floor: number, draw: () => void) => void} */
  onCard(pen, floor, draw) {
    pen.save();
    if (this.apart) {
      polyline(pen, this.cornersOfCard(floor).map((at) => this.project(at, floor)));
      pen.clip();
    }
    draw();
    pen.restore();
  }

  /**
   * Moves a point that would fall on another floor's card to the edge of its own.
   * @type {(at: Point, floor: number) => Point}
   */
  confine(at, floor) {
    const card = this.cards[floor];
    return card ? [clamp(at[0], card.left, card.right), clamp(at[1], card.bottom, card.top), at[2]] : at;
  }

  /** Returns where a player at a point is drawn. @param {Point} at */
  locate(at) {
    const floor = floorOf(this.scene, at);
    return this.project(this.confine(at, floor), floor);
  }

  /** Pixels for each metre of height. */
  get rise() {
    return Math.cos(this.tilt) * this.stretch * this.scale;
  }

  /**
   * Calls draw with the pen in metres on the level plane through a point. A path
   * that it makes can be stroked afterwards, with a width in pixels.
   * @param {Pen} pen
   * @param {Point} at
   * @param {number} floor
   * @param {() => void} draw
   */
  onPlane(pen, at, floor, draw) {
    const cos = Math.cos(this.turn) * this.scale;
    const sin = Math.sin(this.turn) * this.scale;
    const squash = Math.sin(this.tilt);
    pen.save();
    pen.transform(cos, -sin * squash, -sin, -cos * squash, ...this.project(at, floor));
    draw();
    pen.restore();
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.#origin = [this.#origin[0] + dx, this.#origin[1] + dy];
  }

  /** @type {(dx: number, dy: number) => void} */
  orbit(dx, dy) {
    this.#angles = { turn: this.turn + dx / 160, tilt: clamp(this.tilt + dy / 240, 0.15, 1.5) };
    if (!this.apart) return;
    const moved = this.#moved;
    this.#frame();
    this.#repeat(moved);
  }

  /**
   * Pans a close view just enough to have a point in the middle half of the screen, and returns whether it moved.
   * @param {Point} at
   */
  reveal(at) {
    const [x, y] = this.locate(at);
    /** @type {(value: number, size: number) => number} */
    const lack = (value, size) => clamp(value, size / 4, (size * 3) / 4) - value;
    const [dx, dy] = [lack(x, this.width), lack(y, this.height)];
    const visible = x > 0 && x < this.width && y > 0 && y < this.height;
    if (Math.hypot(dx, dy) < 0.5 || (visible && this.#moved.zoom < 1.01)) return false;
    this.pan(dx, dy);
    return true;
  }

  /** Zooms about a point of the screen. @type {(factor: number, x?: number, y?: number) => void} */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const scale = clamp(this.scale * factor, this.#fitted.scale / 3, this.#fitted.scale * 12);
    const growth = scale / this.scale;
    this.#origin = [x + (this.#origin[0] - x) * growth, y + (this.#origin[1] - y) * growth];
    this.scale = scale;
  }
}
