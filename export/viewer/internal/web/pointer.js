// Dragging, pinching, hovering and clicking on the map.

import { byId, setText } from "./dom.js";

/** @import { Stage } from "./stage.js" */
/** @import { Target } from "./targets.js" */
/** @import { Panel, Round } from "./types.js" */

/** Returns how many pixels a pointer may move during a click or a tap. @param {PointerEvent} event */
const wobbleOf = (event) => (event.pointerType === "touch" ? 12 : 4);

/**
 * Returns the tooltip's panel, which must follow the drawing of the stage.
 * @type {(stage: Stage, pick: (target: Target) => void, light: (round: ?Round) => void) => Panel}
 */
export function followPointer(stage, pick, light) {
  const canvas = byId("action");
  const tip = byId("tip");
  /** The pointers that are down. @type {Map<number, number[]>} */
  const held = new Map();
  let travelled = 0;
  /** Where the mouse rests, or where a finger tapped. @type {?{x: number, y: number, mouse: boolean}} */
  let asking = null;
  let shown = "";
  /** That of the figure which was last pointed at. @type {?Round} */
  let lit = null;

  function showTip() {
    const target = asking && stage.targetAt(asking.x, asking.y);
    tip.hidden = !target;
    const round = target?.layer?.round ?? null;
    if (round !== lit) light(round);
    lit = round;
    if (!target) return;
    setText(tip, target.text);
    tip.style.left = `${Math.max(Math.min(target.x + 14, canvas.clientWidth - tip.offsetWidth), 0)}px`;
    tip.style.top = `${Math.max(target.y - 36, 0)}px`;
  }

  /** @param {?PointerEvent} event */
  function ask(event) {
    asking = event && { x: event.offsetX, y: event.offsetY, mouse: event.pointerType === "mouse" };
    showTip();
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (!held.size) travelled = 0;
    held.set(event.pointerId, [event.offsetX, event.offsetY]);
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = held.get(event.pointerId);
    if (!before) return ask(event);
    const { offsetX: x, offsetY: y } = event;
    const [dx, dy] = [x - before[0], y - before[1]];
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    // A swipe that goes on to scroll the page arrives here first.
    const undecided = event.pointerType === "touch" && !other && travelled < wobbleOf(event);
    held.set(event.pointerId, [x, y]);
    travelled += Math.hypot(dx, dy);
    ask(null);
    if (undecided) return;
    stage.move((camera) => {
      if (other) {
        const reach = (/** @type {number[]} */ at) => Math.max(Math.hypot(at[0] - other[0], at[1] - other[1]), 1);
        camera.zoom(reach([x, y]) / reach(before), (x + other[0]) / 2, (y + other[1]) / 2);
        camera.pan(dx / 2, dy / 2);
      } else if (camera.tilted && event.buttons === 1 && !event.shiftKey) {
        camera.orbit(dx, dy);
      } else {
        camera.pan(dx, dy);
      }
    });
  });
  canvas.addEventListener("pointerup", (event) => {
    held.delete(event.pointerId);
    if (travelled > wobbleOf(event) || event.button !== 0) return;
    ask(event);
    const target = stage.targetAt(event.offsetX, event.offsetY);
    if (target) pick(target);
  });
  canvas.addEventListener("pointercancel", (event) => held.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && asking?.mouse && ask(null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("dblclick", () => stage.reset());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    stage.move((camera) => camera.zoom(Math.exp(-pixels / 600), event.offsetX, event.offsetY));
  }, { passive: false });

  // The mouse asks about whatever is under it now. A tap asked about one picture only.
  return ({ round, time, view, floor }) => {
    const picture = `${[round.number, time, view, floor]}`;
    if (picture !== shown && !asking?.mouse) asking = null;
    shown = picture;
    showTip();
  };
}
