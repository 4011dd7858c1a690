// The scrubber, its markers and the clock.

import { button, byId, chip, el, icon, per, perRound, setText } from "./dom.js";
import { highlights } from "./events.js";
import { momentsOf } from "./layers.js";
import { clamp, plantTimeOf, sideOf, spanAt } from "./moment.js";
import {
  clockAtEvent, clockText, eventName, gameClockText, numberedNameOf, offsetText, warmUpName, workName,
} from "./words.js";

/** @import { Event } from "./events.js" */
/** @import { Kill, Objective, Overlay, Panel, Round, Scene, Update } from "./types.js" */

/** @typedef {{from: number, until: number}} Range */

/** @type {(range: Range, t: number) => string} */
const percent = ({ from, until }, t) => `${(100 * clamp((t - from) / (until - from || 1), 0, 1)).toFixed(3)}%`;

/**
 * Returns a piece of the timeline.
 * @type {(range: Range, className: string, from: number, until?: number) => HTMLElement}
 */
function band(range, className, from, until) {
  const i = el("i", className);
  i.style.left = percent(range, from);
  if (until !== undefined) i.style.right = `calc(100% - ${percent(range, until)})`;
  return i;
}

/** @type {(scene: Scene, update: Update, jump: (event: Event) => void) => Panel[]} */
export function timeline(scene, update, jump) {
  const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  scrubber.oninput = () => update({ time: scrubber.valueAsNumber });
  scrubber.onpointerdown = () => update({ held: true });
  for (const release of ["pointerup", "pointercancel", "blur"]) {
    addEventListener(release, () => update({ held: false }));
  }

  return [
    perRound((round) => roundTimeline(scene, round, jump)),
    per((state) => state.overlay, (overlay) => overlayTimeline(scene, overlay)),
    per((state) => state.overlay ?? state.round, (shown) => {
      const [min, max] = "layers" in shown ? [shown.from, shown.until] : [0, shown.length];
      Object.assign(scrubber, { min, max });
      return ({ time }) => (scrubber.valueAsNumber = time);
    }),
  ];
}

/** @type {(scene: Scene, round: Round, jump: (event: Event) => void) => Panel} */
function roundTimeline(scene, round, jump) {
  const range = { from: 0, until: round.length };
  const phases = [
    { from: 0, className: "before", name: warmUpName(scene) },
    { from: round.live, className: "live", name: "In play" },
    { from: plantTimeOf(round), className: "planted", name: "Planted" },
    { from: round.decided, className: "after", name: "Round over" },
  ].flatMap(({ from, ...rest }) => (from === null ? [] : [{ from, ...rest }]));
  const events = highlights(round);
  byId("phases").replaceChildren(
    ...phases.map((p) => band(range, p.className, p.from)),
    ...round.attempts.map((a) => band(range, `attempt ${a.name} ${a.ending}`, a.from, a.until)),
    ...events.map((e) => band(range, "tick", e.t)));
  const casts = round.casts.map((c) => band(range, `${sideOf(round, c.player)} ${c.major ? "major" : ""}`, c.t));
  byId("casts").replaceChildren(...casts);

  const below = (/** @type {Kill | Objective} */ e) =>
    ("victim" in e ? sideOf(round, e.victim) === "defense" : e.event === "defuse");
  byId("marks").replaceChildren(
    lane(scene, round, events.filter((event) => !below(event)), jump),
    lane(scene, round, events.filter(below), jump));

  return ({ time, player }) => {
    const phase = phases.findLast((p) => p.from <= time);
    const attempt = spanAt(round.attempts, time);
    const name = attempt ? workName(scene, attempt.name) : phase?.name;
    setText(byId("time"), gameClockText(round, time));
    byId("time").classList.toggle("device", phase?.className === "planted");
    setText(byId("phase"), `${name} · ${clockText(time)}.${Math.floor(time / 100) % 10}`);
    round.casts.forEach((cast, i) => casts[i].classList.toggle("other", player >= 0 && cast.player !== player));
  };
}

/** @type {(scene: Scene, overlay: Overlay) => Panel} */
function overlayTimeline(scene, overlay) {
  const planted = overlay.align === "plant";
  const [before, since] = planted ? ["Before the plant", "Since the plant"] : [warmUpName(scene), "In play"];
  const ticks = momentsOf(overlay).map(({ t, side }) => band(overlay, `major ${side || "device"}`, t));
  byId("phases").replaceChildren(band(overlay, "before", overlay.from), band(overlay, planted ? "planted" : "live", 0));
  byId("casts").replaceChildren(...ticks);
  byId("marks").replaceChildren();
  byId("time").classList.remove("device");
  return ({ time }) => {
    setText(byId("time"), offsetText(time));
    setText(byId("phase"), time < 0 ? before : since);
  };
}

/**
 * Returns a row of markers. One that would overlap those before it moves to the right, at any width of the page.
 * @type {(scene: Scene, round: Round, events: (Kill | Objective)[], jump: (event: Event) => void) => HTMLElement}
 */
function lane(scene, round, events, jump) {
  const range = { from: 0, until: round.length };
  const row = el("div", "lane", ...events.map((event, i) => {
    const [className, title, shape] = "victim" in event
      ? ["death", `${numberedNameOf(scene, round, event.victim)} died`, chip(sideOf(round, event.victim), -1)]
      : ["objective", eventName(scene, event.event), icon(event.event)];
    const mark = button(`mark ${className}`, `${clockAtEvent(round, event.t)} ${title}`, () => jump(event), shape);
    const pushed = events.slice(0, i + 1).map((before, j) => `${percent(range, before.t)} + ${i - j} * var(--step)`);
    mark.style.left = `min(max(${pushed}), 100% - ${events.length - 1 - i} * var(--step))`;
    mark.tabIndex = -1; // the feed has the same links
    return mark;
  }));
  row.style.setProperty("--count", String(events.length));
  return row;
}
