// How a round ended, and its kills, revivals, plants and casts, each a link to its moment.

import { button, byId, chip, choices, el, icon, perRound } from "./dom.js";
import { landingOf, outcomes } from "./events.js";
import { plantTimeOf, sideOf } from "./moment.js";
import { capitalised, clockAtEvent, eventName, nameOf, reasonName, winnerName, workName } from "./words.js";

/** @import { Event } from "./events.js" */
/** @import { Attempt, Cast, Down, Kill, Objective, Panel, Round, Scene, Update } from "./types.js" */
/** @typedef {{t: number, line: HTMLElement, cast: boolean}} Entry a line, and the time that it leads to */

/** @type {(scene: Scene, update: Update, jump: (event: Event) => void) => Panel[]} */
export function feed(scene, update, jump) {
  const options = [["kills", "Kills"], ["casts", scene.game === "siege" ? "Utility" : "Abilities"], ["all", "All"]];
  return [choices("lines", options, (s) => s.lines, (lines) => update({ lines })), roundFeed(scene, jump)];
}

/** @type {(scene: Scene, jump: (event: Event) => void) => Panel} */
const roundFeed = (scene, jump) => perRound((round) => {
  const detail = [
    round.winnerSide && `On ${round.winnerSide}`, reasonName(scene, round), round.site && `Site ${round.site}`,
  ];
  byId("outcome").replaceChildren(
    el("h2", "", `Round ${round.number}`, el("span", "side", scoreAfter(scene, round))),
    el("p", "winner", chip(round.winnerSide, -1), el("bdi", "", winnerName(scene, round))),
    el("p", "note", detail.filter(Boolean).join(" · ")));

  const who = (/** @type {number} */ player) =>
    el("span", "who", chip(sideOf(round, player), player), el("bdi", "", nameOf(scene, round, player)));
  /** @type {(className: string, event: Event, what: (Node | string)[], notes: (Node | string)[]) => Entry} */
  const entry = (className, event, what, notes) => ({
    t: landingOf(event),
    cast: "major" in event,
    line: button(`line ${className}`, "", () => jump(event),
      el("time", event.t > (plantTimeOf(round) ?? Infinity) ? "device" : "", clockAtEvent(round, event.t)),
      el("span", "what", ...what),
      el("small", "", ...notes.filter(Boolean).flatMap((note, i) => (i ? [" · ", note] : [note])))),
  });
  const killLine = (/** @type {Kill} */ k) => entry("kill", k,
    k.killer < 0 || k.killer === k.victim
      ? [who(k.victim), el("span", "note", "died")]
      : [who(k.killer), icon("kill"), who(k.victim)],
    [capitalised(k.weapon), ...k.tags, k.place]);
  const downLine = (/** @type {Down} */ d) => entry(d.event, d,
    [who(d.player), el("span", "note", d.event === "down" ? "went down" : "was revived")],
    [d.by >= 0 && d.by !== d.player ? el("span", "by", "by", who(d.by)) : ""]);
  const objectiveLine = (/** @type {Objective} */ o) => entry("objective", o,
    [icon(o.event), eventName(scene, o.event)], [o.player < 0 ? "" : el("span", "by", "by", who(o.player)), o.place]);
  const attemptLine = (/** @type {Attempt} */ { from, until, name, player }) => entry("attempt",
    { t: from, event: name, player, place: "", at: null },
    [icon(name), `${workName(scene, name)} abandoned`],
    [player < 0 ? "" : el("span", "by", "by", who(player)), `after ${((until - from) / 1000).toFixed(1)} s`]);
  const castLine = (/** @type {Cast} */ c) => entry(c.major ? "cast major" : "cast", c,
    [c.player < 0 ? "" : who(c.player), el("bdi", "note", c.name || "Unknown")], []);

  const entries = [
    ...round.downs.map(downLine), ...round.kills.map(killLine), ...outcomes(round).map(objectiveLine),
    ...round.attempts.filter((a) => a.ending === "abandoned").map(attemptLine), ...round.casts.map(castLine),
  ];
  entries.sort((a, b) => a.t - b.t);
  const list = byId("feed");
  /** @type {HTMLElement | undefined} */
  let shown;
  let [listed, listing] = [entries, ""];
  return ({ time, lines }) => {
    if (lines !== listing) {
      listed = entries.filter(({ cast }) => lines === "all" || cast === (lines === "casts"));
      const none = lines === "casts" ? "None was used in this round." : "No kill or plant in this round.";
      list.replaceChildren(...(listed.length ? listed.map((e) => e.line) : [el("p", "note", none)]));
      [listing, shown] = [lines, undefined];
    }
    const latest = listed.findLast((e) => e.t <= time)?.line;
    for (const { t, line } of listed) {
      line.classList.toggle("ahead", t > time);
      line.classList.toggle("latest", line === latest);
    }
    if (latest && latest !== shown) list.scrollTop = latest.offsetTop - list.clientHeight / 2;
    shown = latest;
  };
});

/**
 * Returns the score after a round, or "" unless the recorded rounds add up to the final score.
 * @type {(scene: Scene, round: Round) => string}
 */
function scoreAfter({ teams, rounds }, round) {
  const wins = (/** @type {Round[]} */ of) => teams.map((_, team) => of.filter((r) => r.winner === team).length);
  if (!wins(rounds).every((count, team) => count === teams[team].score)) return "";
  return wins(rounds.slice(0, rounds.indexOf(round) + 1)).join(" : ");
}
