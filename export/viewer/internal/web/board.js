// The scoreboard of the whole match.

import { byId, el } from "./dom.js";
import { matchNameOf } from "./words.js";

/** @import { Scene } from "./types.js" */

/** @param {Scene} scene */
export function fillBoard(scene) {
  const players = scene.players.map((player, index) => ({ ...player, index })).filter((player) => player.cells.length);
  players.sort((a, b) => Number(b.cells[0]) - Number(a.cells[0])); // by kills
  const table = el("table", "");
  for (const team of new Set(scene.players.map((player) => player.team))) {
    const { name, score } = scene.teams[team] ?? { name: "No team", score: null };
    const titles = scene.columns.map((column) => Object.assign(el("th", "", column.title), { title: column.meaning }));
    const heading = el("th", "", el("bdi", "", name), el("small", "", score === null ? "" : `${score} won`));
    const body = el("tbody", "", el("tr", "titles", heading, ...titles));
    for (const player of players.filter((p) => p.team === team)) {
      const [first, second] = matchNameOf(scene, player.index);
      const number = el("span", "number", String(player.index + 1));
      const who = el("th", "", number, el("bdi", "", first), el("small", "", second));
      body.append(el("tr", "", who, ...player.cells.map((text) => el("td", "", text))));
    }
    table.append(body);
  }
  const key = scene.columns.map((column) => el("p", "note", el("b", "", column.title), ` ${column.meaning}`));
  byId("board").replaceChildren(table, el("div", "key", ...key));
}
