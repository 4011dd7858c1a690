// The tabs and the filters above every screen.

import { byId, el, option } from "./dom.js";
import { addressOf, chosen, onScreen } from "./index_address.js";
import { tabs } from "./index_parts.js";
import { castOf, folded } from "./index_select.js";
import { gameName, mapName, playerName, typeName } from "./index_words.js";

/** @import { Choice, Library } from "./index_types.js" */

const screens = [["", "Matches"], ["players", "Players"], ["report", "Scouting report"]];
const results = [["won", "Won"], ["lost", "Lost"], ["none", "No winner"]];

/** How many players the menu of teams has. Their own pages lead to the others' reports. */
const regulars = 40;

/** @type {(label: string, options: string[][]) => HTMLElement[]} */
const group = (label, options) =>
  (options.length ? [Object.assign(el("optgroup", "", ...options.map(option)), { label })] : []);

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLSelectElement} */ (byId(id));

/**
 * Fills a menu, which also has a value that the address alone knows.
 * @type {(id: string, any: string, options: string[][], value: string) => void}
 */
function fill(id, any, options, value) {
  const known = new Map([["", any], ...options.map(([key, label]) => /** @type {const} */ ([key, label]))]);
  if (!known.has(value)) known.set(value, value);
  field(id).replaceChildren(...[...known].map(option));
  Object.assign(field(id), { value, hidden: known.size < 3 && !value });
}

/**
 * Returns what brings the controls up to date.
 * @param {Library} library
 * @param {(choice: Choice, replace?: boolean) => void} go
 * @returns {(choice: Choice) => void}
 */
export function filters(library, go) {
  const { teams, players } = castOf(library);
  for (const key of ["game", "map", "type", "since", "result"]) {
    const outdated = key === "game" && { map: "", type: "" };
    field(key).onchange = () => go({ ...chosen(), ...outdated, [key]: field(key).value });
  }
  field("q").oninput = () => go({ ...chosen(), q: field("q").value }, Boolean(chosen().q));
  field("who").onchange = () => {
    const [kind, name] = [field("who").value.slice(0, 4), field("who").value.slice(4)];
    go({ ...onScreen(chosen(), chosen().view), team: "", with: "", ...(kind && { [kind]: name }) });
  };

  return (choice) => {
    byId("screens").replaceChildren(tabs("Screens", screens.map(([view, label]) =>
      [addressOf(onScreen(choice, view)), label, view === document.body.dataset.view])));
    const ofGame = library.matches.filter((match) => !choice.game || match.game === choice.game);
    /** @type {(values: string[], nameOf: (value: string) => string) => string[][]} */
    const labelled = (values, nameOf) => values.filter(Boolean).sort().map((value) => [value, nameOf(value)]);
    fill("game", "Both games", labelled(library.matches.map((match) => match.game), gameName), choice.game);
    fill("map", "All maps", labelled(ofGame.map(mapName), String), choice.map);
    const onMap = ofGame.filter((match) => !choice.map || mapName(match) === choice.map);
    fill("type", "All types", labelled(onMap.map((match) => match.type), typeName), choice.type);
    fill("result", "Any result", results, choice.result);
    for (const key of /** @type {const} */ (["q", "since"])) {
      if (field(key).value !== choice[key]) field(key).value = choice[key];
    }

    field("who").replaceChildren(option(["", "Everybody"]),
      ...group("Teams", teams.map(({ name, matches }) => [`team${name}`, `${name} (${matches})`])),
      ...group("A player's side", players.filter(({ id }, i) => i < regulars || id === choice.with)
        .map((player) => [`with${player.id}`, `${playerName(player)} (${player.matches})`])));
    const team = teams.find(({ id }) => id === folded(choice.team));
    field("who").value = team ? `team${team.name}` : choice.with && `with${choice.with}`;
  };
}
