// Building the page. Strings only ever become text nodes.

/** @import { Panel, State } from "./types.js" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Returns a new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {string} title
 * @param {() => void} onclick
 * @param {...(Node | string)} children
 */
export const button = (className, title, onclick, ...children) =>
  Object.assign(el("button", className, ...children), { title, onclick });

/** Returns one of page.html's icons. @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#icon-${name}`);
  svg.append(use);
  return svg;
}

/** Returns a player's number in the shape of their side. @type {(side: string, player: number) => HTMLElement} */
export const chip = (side, player) => el("span", `chip ${side}`, player < 0 ? "" : String(player + 1));

/**
 * Sets text, and spares the browser a layout if it is the same.
 * @type {(element: HTMLElement, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(element: HTMLElement, pressed: boolean) => void} */
export function setPressed(element, pressed) {
  if (element.getAttribute("aria-pressed") !== String(pressed)) element.setAttribute("aria-pressed", String(pressed));
}

/**
 * Fills an element with buttons of which one is pressed.
 * @param {string} id
 * @param {string[][]} options each a value and its label
 * @param {(state: State) => string} current
 * @param {(value: string) => void} choose
 * @returns {Panel}
 */
export function choices(id, options, current, choose) {
  const buttons = options.map(([value, label]) => Object.assign(button("", "", () => choose(value), label), { value }));
  byId(id).replaceChildren(...buttons);
  return (state) => buttons.forEach((b) => setPressed(b, b.value === current(state)));
}

/** @param {string[]} pair a value and its label */
export const option = ([value, label]) => Object.assign(el("option", "", label), { value });

/**
 * Fills a menu.
 * @param {string} id
 * @param {string[][]} options each a value and its label
 * @param {(state: State) => string} current
 * @param {(value: string) => void} choose
 * @returns {Panel}
 */
export function menu(id, options, current, choose) {
  const select = /** @type {HTMLSelectElement} */ (byId(id));
  select.replaceChildren(...options.map(option));
  select.onchange = () => choose(select.value);
  return (state) => {
    if (select.value !== current(state)) select.value = current(state);
  };
}

/**
 * Returns a panel that is built anew whenever its subject changes, and rests while it has none.
 * @template T
 * @param {(state: State) => ?T} subjectOf
 * @param {(subject: T) => Panel} build
 * @returns {Panel}
 */
export function per(subjectOf, build) {
  /** @type {?{subject: T, panel: Panel}} */
  let built = null;
  return (state) => {
    const subject = subjectOf(state);
    if (subject === null) built = null;
    else if (built?.subject !== subject) built = { subject, panel: build(subject) };
    built?.panel(state);
  };
}

/** Returns a panel of the one round that is shown. @param {(round: State["round"]) => Panel} build */
export const perRound = (build) => per((state) => (state.overlay ? null : state.round), build);
