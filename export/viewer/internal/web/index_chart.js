// A player's statistic from match to match.

import { el } from "./dom.js";
import { pageOf } from "./index_address.js";
import { svg, withArrowKeys } from "./index_parts.js";
import { dayOf, mapName, resultName, resultOf, scoreOf } from "./index_words.js";

/** @import { Appearance, Statistic } from "./index_totals.js" */

/** Returns how many matches the line of a chart adds up. @param {Appearance[]} appearances */
export const formMatches = ({ length }) => 5 * Math.ceil(length / 50);

/**
 * Returns the value of each match, oldest first, and that of the few up to it. A match without one is left out.
 * @type {(statistic: Statistic, appearances: Appearance[]) => {at: Appearance, value: number, form: number}[]}
 */
const seriesOf = ({ value }, appearances) => appearances.flatMap((at, i) => {
  const [own, form] = [value([at]), value(appearances.slice(i, i + formMatches(appearances)))];
  return own === null || form === null ? [] : [{ at, value: own, form }];
}).reverse();

/** Returns round numbers that span some values. @param {number[]} values */
function ticksOf(values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const rough = Math.max(high - low, Math.abs(high) / 5) / 4.5 || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((n) => n * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, i) => (first + i) * step);
}

/**
 * Returns a small line of a player's form, or "" with too few matches.
 * @type {(statistic: Statistic, appearances: Appearance[]) => Node | string}
 */
export function sparkline(statistic, appearances) {
  const form = seriesOf(statistic, appearances).map((point) => point.form);
  if (form.length < 3) return "";
  const [low, high] = [Math.min(...form), Math.max(...form)];
  const reach = Math.max(high - low, high / 4) || 1; // so that a steady player's line is flat
  const points = form.map((v, i) => [1 + (70 * i) / (form.length - 1), 11 - (20 * (v - (low + high) / 2)) / reach]);
  return svg("svg", { class: "spark", viewBox: "0 0 72 22", "aria-hidden": "true" },
    svg("polyline", { class: "form", points: points.join(" ") }));
}

const plot = { left: 44, right: 384, top: 10, bottom: 160, width: 396, height: 184 };

/** @type {(statistic: Statistic, appearances: Appearance[]) => HTMLElement} */
export function chart(statistic, appearances) {
  const { title, meaning, scale = String } = statistic;
  const caption = el("figcaption", "", el("b", "", title), el("span", "note", meaning),
    el("strong", "", statistic.text(appearances)));
  const series = seriesOf(statistic, appearances);
  if (!series.length) return el("figure", "card chart", caption, el("p", "note", "These replays do not give it."));

  const overall = Number(statistic.value(appearances));
  const ticks = ticksOf([overall, ...series.flatMap((point) => [point.value, point.form])]);
  const { left, right, top, bottom } = plot;
  const pitch = (right - left) / series.length;
  const x = (/** @type {number} */ i) => left + pitch * (i + 0.5);
  const y = (/** @type {number} */ v) => bottom - ((bottom - top) * (v - ticks[0])) / (Number(ticks.at(-1)) - ticks[0]);
  const rule = (/** @type {string} */ kind, /** @type {number} */ v) =>
    svg("line", { class: kind, x1: left, x2: right, y1: y(v), y2: y(v) });
  const [first, last] = [series[0], series[series.length - 1]].map(({ at }) => dayOf(at.match));
  const drawing = svg("svg", { viewBox: `0 0 ${plot.width} ${plot.height}`, "aria-label": `${title} in each match` },
    ...ticks.flatMap((v) => [rule("rule", v), svg("text", { class: "end", x: left - 6, y: y(v) + 4 }, scale(v))]),
    svg("text", { x: left, y: bottom + 18 }, first),
    svg("text", { class: "end", x: right, y: bottom + 18 }, last === first ? "" : last),
    rule("overall", overall));
  series.forEach(({ at, value }, i) => {
    const words = `${scale(value)} on ${mapName(at.match)}, ${dayOf(at.match)}. ${resultName(at)}, ${scoreOf(at)}`;
    drawing.append(svg("a", { href: pageOf(at.match, { view: "scores" }), class: `point ${resultOf(at)}` },
      svg("title", {}, words),
      svg("rect", { x: x(i) - pitch / 2, y: top, width: pitch, height: bottom - top }),
      svg("circle", { cx: x(i), cy: y(value), r: Math.min(Math.max(pitch / 2, 2), 4) })));
  });
  drawing.append(svg("polyline", { class: "form", points: series.map((point, i) => [x(i), y(point.form)]).join(" ") }));
  return el("figure", "card chart", caption, withArrowKeys(drawing));
}
