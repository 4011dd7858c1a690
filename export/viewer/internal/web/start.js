// Starts the page, holds its state, and draws a frame whenever that changes.

import { address } from "./address.js";
import { fillBoard } from "./board.js";
import { controls } from "./controls.js";
import { byId, setText } from "./dom.js";
import { jumpTo } from "./events.js";
import { feed } from "./feed.js";
import { filter } from "./filter.js";
import { gadgetKey, letterGadgets } from "./gadgets.js";
import { header, headerAcross } from "./header.js";
import { addressOf, opening } from "./layers.js";
import { trimLegend } from "./legend.js";
import { unpack } from "./load.js";
import { followPointer } from "./pointer.js";
import { roster } from "./roster.js";
import { Stage } from "./stage.js";
import { changed, firstState, following, rangeOf } from "./state.js";
import { timeline } from "./timeline.js";

/** @import { Event } from "./events.js" */
/** @import { Target } from "./targets.js" */
/** @import { Layer, Panel, Point, Scene, Update } from "./types.js" */

/** @param {Scene} scene */
async function minimapOf(scene) {
  if (!scene.minimap) return null;
  const image = Object.assign(new Image(), { src: scene.minimap.url });
  await image.decode().catch(() => setText(byId("notice"), "The minimap image is damaged, so it is left out."));
  return image.naturalWidth ? image : null;
}

/** @type {(scene: Scene, minimap: ?HTMLImageElement) => void} */
function start(scene, minimap) {
  let state = firstState(scene, location.hash);
  let asked = false;
  /** When the last frame of playback was drawn. @type {?number} */
  let played = null;

  function redraw() {
    if (!asked) requestAnimationFrame(frame);
    asked = true;
  }

  /** @type {Update} */
  function update(change) {
    const next = changed(scene, state, change);
    state = "floor" in change ? next : following(scene, state, next);
    redraw();
  }

  /** @param {number} now */
  function frame(now) {
    asked = false;
    const running = state.playing && !state.held;
    if (running) {
      const time = state.time + Math.min(now - (played ?? now), 250) * state.speed;
      update({ time, playing: time < rangeOf(state).until });
    }
    played = running ? now : null;
    for (const panel of panels) panel(state);
  }

  /** Makes a change, and scrolls to the map. @type {Update} */
  function go(change) {
    update(change);
    requestAnimationFrame(() => byId("stage").scrollIntoView({ block: "nearest" })); // after a frame has shown it
  }

  const jump = (/** @type {Event} */ event) => go(jumpTo(scene, state, event));
  /** @type {(layer: Layer, at?: Point) => void} */
  const open = (layer, at) => {
    const change = opening(scene, state, layer, at);
    if (layer.round.origin) location.assign(addressOf(scene, layer.round.origin, change));
    else go(change);
  };
  const choose = (/** @type {number} */ player) => update({ player: state.player === player ? -1 : player });
  /** @param {Target} target */
  const pick = ({ layer, player, at }) => (layer ? open(layer, at) : player >= 0 && choose(player));
  const stage = new Stage(scene, minimap, redraw);
  letterGadgets(scene);
  /** @type {Panel[]} */
  const panels = [
    address(scene, update), scene.across ? headerAcross(scene) : header(scene, update),
    roster(scene, choose), gadgetKey(),
    ...feed(scene, update, jump), ...filter(scene, update, open), ...timeline(scene, update, jump),
    ...controls(scene, stage, () => state, update, jump),
    (now) => stage.draw(now), followPointer(stage, pick, (lit) => update({ lit })),
  ];
  if (!scene.across) fillBoard(scene);
  trimLegend(scene);
  document.body.dataset.game = scene.game;
  const walked = scene.floors.some((floor) => floor.plates.length);
  if (!walked && !byId("notice").textContent) setText(byId("notice"), "The replay has no positions of players.");
  redraw();
}

/**
 * Shows a scene once it has been read, or says why not.
 * @param {() => Promise<Scene>} read
 */
export async function show(read) {
  try {
    const scene = await read();
    start(scene, await minimapOf(scene));
  } catch (error) {
    setText(byId("failure"), `This page is damaged, or the browser is too old for it: ${error}`);
    throw error;
  }
}

/** Returns the scene that is in the page itself, as Go wrote it. @returns {Promise<Scene>} */
export const ownScene = () => unpack(byId("scene").textContent ?? "");
