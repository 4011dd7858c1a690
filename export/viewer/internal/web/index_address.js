// The reader's choices, which live in the address, and the addresses of the library's other pages.

import { el } from "./dom.js";

/** @import { Choice, Entry, Game } from "./index_types.js" */

/** @type {Choice} */
const blank = {
  view: "", team: "", with: "", q: "", game: "", map: "", type: "", since: "", result: "", sort: "", all: "",
  player: "", site: "", buy: "", at: "", attack: "", defense: "", rounds: "",
};

/** @returns {Choice} */
export function chosen() {
  const given = new URLSearchParams(location.hash.slice(1));
  return { ...blank, ...Object.fromEntries(Object.keys(blank).map((key) => [key, given.get(key) ?? ""])) };
}

/** @param {Partial<Choice>} choice */
export const addressOf = (choice) => `#${new URLSearchParams(Object.entries(choice).filter(([, value]) => value))}`;

/** Returns the choices that go along to another screen. @type {(choice: Choice, view: string) => Choice} */
export const onScreen = ({ team, with: player, game, map, type, since }, view) =>
  ({ ...blank, view, team, with: player, game, map, type, since });

/** @type {(className: string, href: string, ...children: (Node | string)[]) => HTMLAnchorElement} */
export const link = (className, href, ...children) => Object.assign(el("a", className, ...children), { href });

/** @type {(match: Entry, fragment?: Record<string, string>) => string} */
export const pageOf = (match, fragment) =>
  `matches/${match.key}.html${fragment ? `#${new URLSearchParams(fragment)}` : ""}`;

/** @type {(games: Game[], name: string, filter: Record<string, string>) => string} */
export function overlayOf(games, name, filter) {
  const teams = games.map(({ match, team }) => `${match.key}.${team}`);
  return `overlay.html?of=${teams.join(",")}&name=${encodeURIComponent(name)}${addressOf(filter)}`;
}
