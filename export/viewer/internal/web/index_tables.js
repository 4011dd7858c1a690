// The tables of a report. Each gives nothing if the matches have none of its figures.

import { chip, el } from "./dom.js";
import { addressOf, link } from "./index_address.js";
import { figureKey, figureLink } from "./index_figures.js";
import { framed } from "./index_parts.js";
import { decimalText, sideName, unknown } from "./index_words.js";
import { buyNames } from "./words.js";

/** @import { Report } from "./index_types.js" */

/** @type {(side: string, title?: string) => HTMLElement} */
export const sideHeading = (side, title = sideName(side)) =>
  el("h3", side, side === "attack" || side === "defense" ? chip(side, -1) : "", title);

/** @type {(report: Report, statistics: string[], side: string) => import("./index_figures.js").Figure[]} */
const figuresOf = ({ figures }, statistics, side) =>
  [...figures.values()].filter((figure) => figure.side === side && statistics.includes(figure.statistic));

/** @param {string[]} titles */
const head = (titles) => el("thead", "", el("tr", "", ...titles.map((title) => el("th", "", title))));

/** @type {(name: Node | string, cells: (Node | string)[]) => HTMLElement} */
const row = (name, cells) =>
  el("tr", "", Object.assign(el("th", "", name), { scope: "row" }), ...cells.map((cell) => el("td", "", cell)));

/** @type {(report: Report, key: string) => HTMLElement} */
function meanTime(report, key) {
  const seconds = report.figures.get(key)?.seconds ?? null;
  if (seconds === null) return el("span", "rate none", unknown);
  return link("", addressOf({ ...report.choice, rounds: key }), `${decimalText(seconds, 0)} s`);
}

/**
 * Returns a line for each value on a side: the total, and then the commonest.
 * @param {Report} report
 * @param {string} side
 * @param {string} heading of the values
 * @param {Record<string, string>} columns the title of each statistic
 * @param {boolean} onMap whether a value means nothing without its map
 */
export function byValue(report, side, heading, columns, onMap) {
  const statistics = Object.keys(columns);
  const first = (/** @type {string} */ value) => report.figures.get(figureKey(statistics[0], side, value));
  const values = [...new Set(figuresOf(report, statistics, side).map((figure) => figure.value))]
    .filter((value) => value === "all" || !onMap || report.choice.map)
    .sort((a, b) => +(b === "all") - +(a === "all") || (first(b)?.of ?? 0) - (first(a)?.of ?? 0) ||
      (first(b)?.count ?? 0) - (first(a)?.count ?? 0) || a.localeCompare(b));
  if (!values.length) return [];
  const timed = statistics[0] === "planted";
  const rows = values.map((value) => {
    const name = value === "all" ? "All" : value || "Unknown";
    const where = [value === "all" ? "" : name, side === "all" ? "" : sideName(side).toLowerCase()].filter(Boolean);
    const cells = statistics.map((statistic) =>
      figureLink(report, figureKey(statistic, side, value), [columns[statistic], ...where].join(", ")));
    if (timed) cells.splice(1, 0, meanTime(report, figureKey("planted", side, value)));
    return Object.assign(row(el("bdi", "", name), cells), { className: value === "all" ? "total" : "" });
  });
  const titles = Object.values(columns);
  if (timed) titles.splice(1, 0, "After");
  return [framed("rates", head([heading, ...titles]), el("tbody", "", ...rows))];
}

/** Returns a line for each side. @type {(report: Report, columns: Record<string, string>) => HTMLElement[]} */
export function bySide(report, columns) {
  const statistics = Object.keys(columns);
  const rows = ["all", "attack", "defense"].filter((side) => figuresOf(report, statistics, side).length).map((side) =>
    row(sideName(side), statistics.map((statistic) =>
      figureLink(report, figureKey(statistic, side), `${columns[statistic]}, ${sideName(side).toLowerCase()}`))));
  return rows.length ? [framed("rates", head(["Side", ...Object.values(columns)]), el("tbody", "", ...rows))] : [];
}

/**
 * Returns a line for each of the team's values, and a column for each of its opponents'.
 * @param {Report} report
 * @param {string} side
 * @param {"won_by_buy" | "won_from_state"} statistic
 */
export function versus(report, side, statistic) {
  const figures = figuresOf(report, [statistic], side);
  if (!figures.length) return [];
  const buys = new Map([["all", "Any"], ["", "Unknown"], ...Object.entries(buyNames)]);
  const nameOf = (/** @type {string} */ value) => buys.get(value) ?? value;
  const rankOf = (/** @type {string} */ value) =>
    (value === "all" ? Infinity : Number(value) || [...buys.keys()].indexOf(value));
  const ordered = (/** @type {string[]} */ values) => [...new Set(values)].sort((a, b) => rankOf(b) - rankOf(a));
  const theirs = ordered(figures.map((figure) => figure.against));
  /** @type {(own: string, against: string) => HTMLElement} */
  function cell(own, against) {
    const when = `${nameOf(own)} against ${nameOf(against)}, ${sideName(side)}`.toLowerCase();
    return figureLink(report, figureKey(statistic, side, own, against), `Rounds won with ${when}`);
  }
  const rows = ordered(figures.map((figure) => figure.value))
    .map((own) => row(nameOf(own), theirs.map((against) => cell(own, against))));
  return [framed("rates grid", head(["", ...theirs.map((value) => `v ${nameOf(value)}`)]), el("tbody", "", ...rows))];
}
