// The match's title, its score, and the round picker, which has a lane for the wins of each team.

import { button, byId, el, icon, per, setPressed, setText } from "./dom.js";
import { startOf } from "./state.js";
import { counted, reasonName, verdictOf, winnerName } from "./words.js";

/** @import { Panel, Scene, Update } from "./types.js" */

/** @param {Scene} scene */
function setTitle(scene) {
  const game = scene.game === "siege" ? "Rainbow Six Siege" : "VALORANT";
  const map = /^\d*$/.test(scene.map) ? "Unknown map" : scene.map;
  document.title = `${map} · debrief`;
  setText(byId("map"), map);
  byId("map").title = scene.map;
  setText(byId("about"), [game, scene.mode, scene.date].filter(Boolean).join(" · "));
  byId("incomplete").hidden = scene.complete;
}

/** Names the team and counts its matches, in place of a score. @type {(scene: Scene) => Panel} */
export function headerAcross(scene) {
  setTitle(scene);
  const count = new Set(scene.rounds.map((round) => round.origin)).size;
  byId("score").replaceChildren(el("span", "team", el("bdi", "", scene.teams[0].name)),
    el("small", "", counted(count, "match", "matches")));
  setText(byId("incomplete"), "A recording is incomplete, so events can be missing.");
  return () => {};
}

/** @type {(scene: Scene, update: Update) => Panel} */
export function header(scene, update) {
  setTitle(scene);
  const buttons = scene.rounds.map((round, i) => {
    const swapped = i > 0 && round.attackers !== scene.rounds[i - 1].attackers;
    const side = round.winnerSide && ` on ${round.winnerSide}`;
    const title = `Round ${round.number}: ${winnerName(scene, round)}${side}. ${reasonName(scene, round)}.`;
    const win = el("span", `chip ${round.winnerSide}`, icon(round.reason || "unknown"));
    const lanes = scene.teams.map((_, team) => (team === round.winner ? win : el("span", "lost")));
    const b = button(`round ${swapped ? "swapped" : ""}`, title, () => update(startOf(round)),
      el("b", "", String(round.number)), ...lanes);
    b.setAttribute("aria-label", title);
    return b;
  });
  const picker = byId("rounds");
  picker.replaceChildren(...buttons);
  const verdict = verdictOf(scene);
  setText(byId("verdict"), verdict.why);
  byId("score").replaceChildren(el("small", "", verdict.title),
    ...scene.teams.map((team) => el("span", "team", el("bdi", "", team.name), el("b", "", String(team.score ?? "?")))));

  return per((state) => state.overlay ?? state.round, (shown) => {
    const rounds = "layers" in shown ? shown.layers.map((layer) => layer.round) : [shown];
    buttons.forEach((b, i) => setPressed(b, rounds.includes(scene.rounds[i])));
    picker.scrollLeft = (buttons[scene.rounds.indexOf(rounds[0])]?.offsetLeft ?? 0) - picker.clientWidth / 2;
    return () => {};
  });
}
