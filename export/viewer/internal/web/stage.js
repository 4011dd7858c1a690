// The two canvases: the ground, redrawn when the camera moves, and the action above it.

import { Camera } from "./camera.js";
import { byId, setText } from "./dom.js";
import { drawGround } from "./ground.js";
import { drawHeat, heatOf } from "./heat.js";
import { Space, drawKey, drawPlaces } from "./labels.js";
import { poseAt, seatOf } from "./moment.js";
import { drawOverlay } from "./overlay.js";
import { drawPlayers } from "./players.js";
import { drawTags } from "./tags.js";
import { nearestTarget } from "./targets.js";
import { drawDevices, drawThings } from "./things.js";

/** @import { Heat } from "./heat.js" */
/** @import { Target } from "./targets.js" */
/** @import { Pen, Point, Round, Scene, State } from "./types.js" */
/** @typedef {{pen: Pen, camera: Camera, round: Round, time: number, space: Space, targets: Target[]}} Frame */

/** How many frames after a move the camera counts as being in motion. */
const settleFrames = 8;

export class Stage {
  /** @type {?Camera} */
  camera = null;
  /** @type {Target[]} */
  #targets = [];
  /** @type {?Heat} */
  #heat = null;
  #heatKey = "";
  #cameraKey = "";
  #groundKey = "";
  #settling = 0; // frames
  /** Whether the 3D view is in constant motion. Its ground is then drawn with less detail, to keep up. */
  #hurried = false;
  /** @type {Map<number, number>} */
  #tagSlots = new Map();
  #size = [0, 0];
  /** That of the last frame. @type {?State} */
  #state = null;

  /**
   * @param {Scene} scene
   * @param {?HTMLImageElement} minimap
   * @param {() => void} redraw asks for a frame
   */
  constructor(scene, minimap, redraw) {
    this.scene = scene;
    this.minimap = minimap;
    this.redraw = redraw;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = [Math.floor(contentRect.width), Math.floor(contentRect.height)];
      redraw();
    }).observe(byId("stage"));
  }

  /** @param {(camera: Camera) => void} move */
  move(move) {
    if (this.camera) move(this.camera);
    if (this.#settling > 0 && this.#settling < settleFrames) this.#hurried = true;
    this.#settling = settleFrames;
    this.#groundKey = "";
    this.redraw();
  }

  /** Counts a frame since the last move, and asks for more until the camera is at rest. */
  #settle() {
    this.#settling = Math.max(this.#settling - 1, 0);
    if (this.#settling > 0) this.redraw();
    else this.#hurried = false;
  }

  /** Frames the whole map again. */
  reset() {
    this.camera = null;
    this.move(() => {});
  }

  /** Zooms about the player who is singled out, or else about the middle. @param {number} factor */
  zoom(factor) {
    const at = this.#state && followed(this.#state);
    this.move((camera) => {
      camera.zoom(factor, ...(at ? camera.locate(at) : []));
      if (at) camera.reveal(at);
    });
  }

  /**
   * Keeps in view the place of a jump, or else the player who is singled out. A pan holds until the time changes.
   * @type {(camera: Camera, state: State) => void}
   */
  #follow(camera, state) {
    const last = this.#state;
    const still = last?.round === state.round && last.time === state.time && last.player === state.player;
    const at = last?.sought === state.sought ? !still && followed(state) : state.sought?.at;
    if (at && camera.reveal(at)) this.#groundKey = "";
    this.#state = state;
  }

  /** Returns what is drawn nearest to a point, if it is near. @type {(x: number, y: number) => Target | undefined} */
  targetAt(x, y) {
    return nearestTarget(this.#targets, x, y);
  }

  /** @param {State} state */
  draw(state) {
    const [width, height] = this.#size;
    if (!width || !height || state.view === "scores") return;
    const cameraKey = `${[state.view === "3d", state.floor, width, height, devicePixelRatio]}`;
    if (!this.camera || cameraKey !== this.#cameraKey) {
      this.camera = new Camera(this.scene, state, width, height, this.camera);
    }
    this.#cameraKey = cameraKey;
    const { camera } = this;
    this.#follow(camera, state);

    const heatKey = state.view === "heat" ? `${[state.heat, state.player, state.team, state.side, state.floor]}` : "";
    if (heatKey !== this.#heatKey) this.#heat = heatKey ? heatOf(this.scene, state) : null;
    this.#heatKey = heatKey;
    setText(byId("heat-caption"), this.#heat?.caption ?? "");

    this.#settle();
    const rough = camera.tilted && this.#hurried;
    const groundKey = `${[cameraKey, heatKey, Boolean(state.overlay), rough]}`;
    if (this.#groundKey !== groundKey) this.#drawGround(camera, Boolean(state.overlay), rough);
    this.#groundKey = groundKey;

    const pen = cleanPen("action", width, height);
    const space = new Space(camera);
    this.#targets = [];
    const frame = { pen, camera, round: state.round, time: state.time, space, targets: this.#targets };
    if (state.overlay) return drawOverlay(frame, state.overlay, state);
    drawKey(pen, camera, space);
    if (!this.#heat) drawThings(frame, state.round.things);
    const markers = this.#heat ? [] : drawPlayers(frame, state.player);
    if (!this.#heat) drawDevices(frame, state.round.things, markers);
    drawPlaces(pen, camera, space, true);
    if (state.tags) drawTags(frame, markers, this.#tagSlots);
    drawPlaces(pen, camera, space, false);
  }

  /**
   * @param {Camera} camera
   * @param {boolean} labelled whether labels lie on it. They would flicker if they gave way to an overlay's crowd.
   * @param {boolean} rough
   */
  #drawGround(camera, labelled, rough) {
    const pen = cleanPen("ground", camera.width, camera.height, rough ? 0.5 : 1);
    drawGround(pen, camera, this.minimap, rough);
    if (this.#heat) drawHeat(pen, camera, this.#heat);
    if (!labelled) return;
    const space = new Space(camera);
    drawKey(pen, camera, space);
    pen.globalAlpha = 0.6;
    for (const major of [true, false]) drawPlaces(pen, camera, space, major);
    pen.globalAlpha = 1;
  }
}

/** Returns where the player who is singled out is. @type {(state: State) => Point | undefined} */
const followed = ({ view, overlay, round, player, time }) =>
  (view === "heat" || overlay ? undefined : poseAt(seatOf(round, player), time)?.at);

/**
 * Clears a canvas and returns its pen, in CSS pixels.
 * @type {(id: string, width: number, height: number, sharpness?: number) => Pen}
 */
function cleanPen(id, width, height, sharpness = 1) {
  const density = devicePixelRatio * sharpness;
  const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
  const [w, h] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== w || canvas.height !== h) {
    Object.assign(canvas, { width: w, height: h });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  }
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.lineJoin = "round";
  pen.textBaseline = "middle";
  return pen;
}
