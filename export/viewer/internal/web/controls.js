// Buttons and keys.

import { byId, choices, icon, menu, setPressed } from "./dom.js";
import { highlights, landingOf } from "./events.js";
import { whoseMenu } from "./filter.js";
import { momentsOf } from "./layers.js";
import { heats, rangeOf, sides, speeds, startOf, views } from "./state.js";

/** @import { Event } from "./events.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Panel, Scene, State, Update } from "./types.js" */

/**
 * Returns what each key does. A button does what the key in its data-key does.
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {() => State} now
 * @param {Update} update
 * @param {(event: Event) => void} jump
 * @returns {Record<string, () => void>}
 */
function commands(scene, stage, now, update, jump) {
  /** @type {<T>(list: T[], current: T, by: number) => T} */
  const beside = (list, current, by) => list[list.indexOf(current) + by] ?? current;
  const skip = (/** @type {number} */ ms) => () => update({ time: now().time + ms });
  const step = (/** @type {number} */ ms) => () => update({ time: now().time + ms, playing: false });
  const round = (/** @type {number} */ by) => () => update(startOf(beside(scene.rounds, now().round, by)));
  const speed = (/** @type {number} */ by) => () => update({ speed: beside(speeds, now().speed, by) });
  const view = (/** @type {string} */ name) => () => update({ view: name });
  const floors = scene.floors.length > 1 ? [-1, ...scene.floors.keys()] : [-1];
  const zoom = (/** @type {number} */ factor) => () => stage.zoom(factor);
  /** @type {(dx: number, dy: number) => () => void} */
  const pan = (dx, dy) => () => stage.move((camera) => camera.pan(dx, dy));
  /** @type {(pixels: number) => () => void} */
  const orbit = (pixels) => () => stage.move((camera) => camera.tilted && camera.orbit(pixels, 0));
  // Playback stops at the end of a round, and goes on from there with the next. An overlay starts again.
  function play() {
    const { playing, time, overlay, round: current } = now();
    const again = overlay ? { time: 0 } : startOf(beside(scene.rounds, current, 1));
    update({ playing: !playing, ...(!playing && time >= rangeOf(now()).until && again) });
  }
  /** Returns the times that J and K lead to, and how to go to each. */
  function stops() {
    const { overlay, round: current } = now();
    if (!overlay) return highlights(current).map((event) => ({ time: landingOf(event), go: () => jump(event) }));
    return momentsOf(overlay).map(({ t }) => ({ time: t, go: () => update({ time: t, playing: false }) }));
  }
  function previous() {
    const stop = stops().findLast(({ time }) => time < now().time);
    if (stop) stop.go();
    else update({ time: Math.min(now().time, 0), playing: false });
  }
  function next() {
    const stop = stops().find(({ time }) => time > now().time);
    if (stop) stop.go();
    else update({ playing: false });
  }
  /** Starts with the side of the followed player, or else of the current round's attackers. */
  function overlay() {
    const { round: { seats }, player, team, side } = now();
    const seat = seats.find((s) => s.player === player) ?? seats.find((s) => s.side === "attack") ?? seats[0];
    const unfiltered = seat && team < 0 && !side;
    update({ view: "overlay", ...(unfiltered && { team: scene.players[seat.player].team, side: seat.side }) });
  }
  return {
    " ": play,
    "shift arrowleft": pan(60, 0), "shift arrowright": pan(-60, 0),
    "shift arrowup": pan(0, 60), "shift arrowdown": pan(0, -60),
    arrowleft: skip(-5000), arrowright: skip(5000),
    ",": step(-100), ".": step(100),
    j: previous, k: next,
    ...(!scene.across && { p: round(-1), n: round(1) }),
    "[": speed(-1), "]": speed(1),
    m: view("2d"), d: view("3d"), o: overlay, h: view("heat"), s: view("scores"),
    f: () => update({ floor: floors[(floors.indexOf(now().floor) + 1) % floors.length] }),
    "+": zoom(1.3), "=": zoom(1.3), "-": zoom(1 / 1.3), r: () => stage.reset(),
    q: orbit(-30), e: orbit(30),
    t: () => update({ tags: !now().tags }),
    escape: () => update({ player: -1 }),
    "?": () => /** @type {HTMLDialogElement} */ (byId("help")).showModal(),
  };
}

/**
 * Whether a key is meant for the browser, the help, or the menu or button that has the focus.
 * @param {KeyboardEvent} event
 */
function isTaken(event) {
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const pressing = event.key === " " && event.target instanceof HTMLButtonElement;
  return shortcut || pressing || event.target instanceof HTMLSelectElement || document.querySelector("dialog[open]");
}

/** Takes the focus off a button or a menu that was used with a pointer, so that the keys are the player's again. */
function releaseFocus() {
  let pointing = false;
  addEventListener("pointerdown", () => (pointing = true));
  addEventListener("keydown", () => (pointing = false));
  /** @type {(type: string, selector: string) => void} */
  const after = (type, selector) => addEventListener(type, () => {
    if (pointing) /** @type {?HTMLElement} */ (document.querySelector(`${selector}:focus`))?.blur();
  }, { capture: true });
  after("click", "button");
  after("change", "select");
}

/**
 * @param {Scene} scene
 * @param {Stage} stage
 * @param {() => State} now
 * @param {Update} update
 * @param {(event: Event) => void} jump
 * @returns {Panel[]}
 */
export function controls(scene, stage, now, update, jump) {
  const keys = new Map(Object.entries(commands(scene, stage, now, update, jump)));
  for (const i of scene.players.slice(0, 10).keys()) {
    keys.set(String((i + 1) % 10), () => update({ player: now().player === i ? -1 : i }));
  }
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const command = (event.shiftKey && keys.get(`shift ${key}`)) || keys.get(key);
    if (!command || isTaken(event)) return;
    event.preventDefault();
    command();
  });
  releaseFocus();
  for (const b of document.querySelectorAll("button")) {
    const command = keys.get(b.dataset.key ?? "");
    if (command) b.onclick = command;
  }

  const floors = [["-1", "All"], ...scene.floors.map((floor, i) => [String(i), floor.name])];
  byId("floors").hidden = scene.floors.length < 2;
  let playing = false;
  return [
    choices("views", views, (s) => s.view, (view) => (view === "overlay" ? keys.get("o")?.() : update({ view }))),
    choices("floors", floors, (s) => String(s.floor), (floor) => update({ floor: Number(floor) })),
    choices("heats", heats, (s) => s.heat, (heat) => update({ heat })),
    menu("sides", sides, (s) => s.side, (side) => update({ side })),
    whoseMenu("whose", scene, update),
    menu("speed", speeds.map((speed) => [String(speed), `${speed}×`]),
      (s) => String(s.speed), (speed) => update({ speed: Number(speed) })),
    (state) => {
      if (document.body.dataset.view !== state.view) document.body.dataset.view = state.view;
      if (playing !== state.playing) byId("play").replaceChildren(icon(state.playing ? "pause" : "play"));
      playing = state.playing;
      setPressed(byId("tags"), state.tags);
    },
  ];
}
