// The letters that tell gadgets apart on the map, and their key.

import { byId, el, per } from "./dom.js";
import { sideOf } from "./moment.js";

/** @import { Panel, Scene, Thing } from "./types.js" */

/** @param {Thing} thing */
const isGadget = (thing) => thing.kind === "gadget";

/**
 * Gives each gadget two letters of its name that no other kind in the match has, or "?" if it has no name.
 * @param {Scene} scene
 */
export function letterGadgets(scene) {
  const gadgets = scene.rounds.flatMap((round) => round.things.filter(isGadget));
  /** @type {Map<string, string>} */
  const given = new Map();
  for (const name of new Set(gadgets.map((gadget) => gadget.name))) {
    const words = name.toUpperCase().match(/\p{L}+/gu) ?? [];
    const [first, ...rest] = [...words.map((word) => [...word][0]), ...words.join("").slice(1), ..."23456789"];
    const free = rest.map((second) => first + second).find((pair) => ![...given.values()].includes(pair));
    given.set(name, (words.length && free) || "?");
  }
  for (const gadget of gadgets) gadget.letters = given.get(gadget.name);
}

/** Lists the gadgets of the round, or of the overlay. @type {() => Panel} */
export const gadgetKey = () => per((state) => state.overlay ?? state.round, (shown) => {
  const parts = "layers" in shown ? shown.layers : [{ round: shown, things: shown.things }];
  const gadgets = parts.flatMap(({ round, things }) =>
    things.filter(isGadget).map((gadget) => ({ ...gadget, side: sideOf(round, gadget.owner) })));
  const kinds = new Map(gadgets.sort((a, b) => a.owner - b.owner).map((g) => [g.name, g])); // one with an owner wins
  byId("gadgets").replaceChildren(...[...kinds.values()].map(({ name, letters = "", side }) =>
    el("span", "", el("b", side, letters), el("bdi", "", name || "Gadget"))));
  return () => {};
});
