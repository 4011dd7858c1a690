// Takes what a match lacks out of the legend, the help and the controls.

import { isBlinding } from "./moment.js";
import { kindOf } from "./things.js";
import { deviceName } from "./words.js";

/** @import { Round, Scene } from "./types.js" */

/** Returns the words of data-needs that hold for a round. @type {(scene: Scene, round: Round) => string[]} */
function featuresOf(scene, { things, seats, kills, shots, attempts, casts, buys, clock, site }) {
  const kinds = things.map(kindOf);
  const has = {
    [deviceName(scene).toLowerCase()]:
      kinds.includes("planted") || kinds.includes("loose") || seats.some((seat) => seat.carrying.length),
    blind: seats.some((seat) => seat.statuses.some(isBlinding)),
    down: seats.some((seat) => seat.health.some(({ value }) => value.state === "down")),
    ultimate: scene.game === "valorant" && casts.some((cast) => cast.major),
    shot: shots.some((shot) => shot.hit >= 0),
    kill: kills.length, attempt: attempts.length, cast: casts.length, buy: buys.length, clock: clock.length, site,
    floors: scene.floors.length > 1,
  };
  return [scene.game, ...kinds, ...Object.entries(has).filter(([, holds]) => holds).map(([word]) => word)];
}

/** Hides each element of whose data-needs the match has none. @param {Scene} scene */
export function trimLegend(scene) {
  const features = new Set(scene.rounds.flatMap((round) => featuresOf(scene, round)));
  for (const element of document.querySelectorAll("[data-needs]")) {
    const needs = element.getAttribute("data-needs")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !needs.some((word) => features.has(word)));
  }
}
