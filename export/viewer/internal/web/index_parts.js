// The pieces that the index's screens are made of.

import { el } from "./dom.js";
import { addressOf, link } from "./index_address.js";
import { resultName, resultOf } from "./index_words.js";

/** @import { Choice, Game } from "./index_types.js" */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} key its class, and its name in the address
 * @property {string} title
 * @property {string} [meaning]
 * @property {(row: Row) => Node | string} cell
 * @property {(row: Row) => ?(number | string)} [rank] text sorts from A, and numbers from the largest
 */

/**
 * Returns a new element of a drawing.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, typeof value === "number" ? String(Math.round(value * 100) / 100) : value);
  }
  element.append(...children);
  return element;
}

/** Makes the links of a drawing one stop of the Tab key, within which the arrows move. @param {SVGElement} drawing */
export function withArrowKeys(drawing) {
  const links = [...drawing.querySelectorAll("a")];
  links.forEach((a, i) => a.setAttribute("tabindex", i === links.length - 1 ? "0" : "-1"));
  drawing.onkeydown = (event) => {
    const at = links.findIndex((a) => a === event.target);
    /** @type {Record<string, number | undefined>} */
    const places = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: links.length - 1 };
    const to = places[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = links[(to + links.length) % links.length];
    for (const a of [links[at], next]) a.setAttribute("tabindex", a === next ? "0" : "-1");
    next.focus();
  };
  return drawing;
}

/**
 * Names a control, so that it has the focus again once the screen is rebuilt.
 * @type {<E extends HTMLElement>(name: string, element: E) => E}
 */
export function named(name, element) {
  element.dataset.name = name;
  return element;
}

/**
 * Returns links of which one is the current.
 * @type {(name: string, options: [string, Node | string, boolean][]) => HTMLElement}
 */
export function tabs(name, options) {
  const links = options.map(([href, label, current], i) =>
    Object.assign(named(`${name} ${i}`, link("", href, label)), { ariaCurrent: String(current) }));
  return Object.assign(el("nav", "choices", ...links), { ariaLabel: name });
}

/** @type {(title: string, note: string, ...content: (Node | string)[]) => HTMLElement} */
export const section = (title, note, ...content) =>
  el("section", "", el("div", "heading", el("h2", "", title), el("p", "note", note)), ...content);

/** @type {(title: string, ...content: (Node | string)[]) => HTMLElement} */
export const notice = (title, ...content) => el("div", "empty", el("h2", "", title), ...content);

/** @param {Game} game */
export const resultBadge = (game) => el("span", `result ${resultOf(game)}`, resultName(game));

/**
 * Returns a table that scrolls sideways if it must.
 * @type {(className: string, ...parts: HTMLElement[]) => HTMLElement}
 */
export const framed = (className, ...parts) => el("div", "frame", el("table", className, ...parts));

/**
 * Returns a table. With a choice it is sorted as that says, and its headings sort it.
 * @template Row
 * @param {string} className
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 * @param {?Choice} choice
 * @param {number} most rows to show
 */
export function table(className, columns, rows, choice, most = Infinity) {
  const reversed = Boolean(choice?.sort.startsWith("-"));
  const by = columns.find(({ key }) => key === choice?.sort.replace("-", ""));
  const sorted = by?.rank ? sortedBy(rows, by.rank, reversed) : rows;
  const headings = columns.map(({ key, title, meaning, rank }) => {
    const heading = Object.assign(el("th", key, title), { scope: "col", title: meaning ?? "" });
    if (!choice || !rank) return heading;
    const sort = key === by?.key && !reversed ? `-${key}` : key;
    heading.replaceChildren(named(`${className} ${key}`, link("", addressOf({ ...choice, sort }), title)));
    const fromA = rows.some((row) => typeof rank(row) === "string");
    if (key === by?.key) heading.ariaSort = fromA === reversed ? "descending" : "ascending";
    return heading;
  });
  const lines = sorted.slice(0, most).map((row) => el("tr", "", ...columns.map((c) => el("td", c.key, c.cell(row)))));
  const body = el("tbody", "");
  for (const line of lines) body.append(line);
  return framed(className, el("thead", "", el("tr", "", ...headings)), body);
}

const alphabet = new Intl.Collator("en", { numeric: true });

/**
 * What is not known comes last.
 * @type {<Row>(rows: Row[], rank: (row: Row) => ?(number | string), reversed: boolean) => Row[]}
 */
const sortedBy = (rows, rank, reversed) => rows.map((row) => ({ row, place: rank(row) })).sort((a, b) => {
  if (a.place === null || b.place === null) return +(a.place === null) - +(b.place === null);
  const order = typeof a.place === "string" ? alphabet.compare(a.place, String(b.place)) : +b.place - a.place;
  return reversed ? -order : order;
}).map(({ row }) => row);
