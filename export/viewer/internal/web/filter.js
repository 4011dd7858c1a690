// The overlay's filter, and the list of the rounds that pass it.

import { button, byId, chip, el, menu, per, setText } from "./dom.js";
import { aligns, buysOf, plays, resultOf, results, sitesOf, zeroOf } from "./layers.js";
import { buyOf, poseAt } from "./moment.js";
import { sides } from "./state.js";
import { buyNames, capitalised, counted, matchNameOf, reasonName, winnerName } from "./words.js";

/** @import { Layer, Panel, Scene, Update } from "./types.js" */

/** Fills a menu with the teams and the players. @type {(id: string, scene: Scene, update: Update) => Panel} */
export function whoseMenu(id, scene, update) {
  const players = [...scene.players.keys()].filter((i) => !scene.across || scene.players[i].team === 0);
  const everyone = [
    ...(scene.across ? [] : [["-1 -1", "All players"]]),
    ...scene.teams.map((team, i) => [`-1 ${i}`, team.name]),
    ...players.map((i) => [`${i} -1`, `${i + 1} ${matchNameOf(scene, i).join(" ")}`]),
  ];
  return menu(id, everyone, (s) => `${s.player} ${s.player < 0 ? s.team : -1}`, (value) => {
    const [player, team] = value.split(" ").map(Number);
    update({ player, team });
  });
}

/** @type {(scene: Scene, update: Update, open: (layer: Layer) => void) => Panel[]} */
export function filter(scene, update, open) {
  /** @type {(key: "side" | "buy" | "site" | "result" | "align", options: string[][]) => Panel} */
  const menuOf = (key, options) => menu(`filter-${key}`, options, (s) => s[key], (value) => update({ [key]: value }));
  const list = per((state) => state.overlay, ({ layers, align }) => {
    const rows = layers.map((layer) => row(scene, layer, update, () => open(layer)));
    const record = layers.length ? tally(scene, layers) : "No round passes this filter.";
    const unaligned = scene.rounds.some((round) => zeroOf(round, align) === null);
    const lacking = unaligned ? ` Rounds without a ${align === "plant" ? "plant" : "start of play"} are left out.` : "";
    byId("summary").replaceChildren(
      el("h2", "", `${layers.length} of ${counted(scene.rounds.length, "round")}`),
      el("p", "note", record + lacking));
    byId("layers").replaceChildren(...rows.flatMap(({ line }, i) => {
      const { origin } = layers[i].round;
      if (!origin || origin === layers[i - 1]?.round.origin) return [line];
      return [Object.assign(el("a", "origin", el("bdi", "", origin.title)), { href: origin.page }), line];
    }));
    return (state) => rows.forEach(({ panel }) => panel(state));
  });
  return [
    whoseMenu("filter-whose", scene, update), menuOf("side", sides), menuOf("buy", buysOf(scene)),
    menuOf("site", sitesOf(scene)), menuOf("result", results), menuOf("align", aligns), list,
  ];
}

/** Returns the team of a layer's players, or -1 if they are of both. @type {(scene: Scene, layer: Layer) => number} */
function teamOf(scene, { seats }) {
  const teams = new Set(seats.map((seat) => scene.players[seat.player].team));
  return teams.size === 1 ? [...teams][0] : -1;
}

/**
 * Says how the rounds went for those who are shown, unless both teams are.
 * @type {(scene: Scene, layers: Layer[]) => string}
 */
function tally(scene, layers) {
  if (layers.some((layer) => teamOf(scene, layer) < 0)) return "";
  const all = layers.map((layer) => resultOf(layer.round, teamOf(scene, layer)));
  return `${all.filter((r) => r === "won").length} won and ${all.filter((r) => r === "lost").length} lost.`;
}

/** @type {(scene: Scene, layer: Layer, update: Update, open: () => void) => {line: HTMLElement, panel: Panel}} */
function row(scene, layer, update, open) {
  const { round, seats, zero } = layer;
  const team = teamOf(scene, layer);
  const result = capitalised(resultOf(round, team)) || winnerName(scene, round);
  const buy = buyNames[buyOf(round, team)?.type ?? ""];
  const notes = [buy, round.site && `Site ${round.site}`, reasonName(scene, round)];
  const status = el("span", "note");
  const line = button("line layer", "Open this round at this moment", open,
    el("b", "", String(round.number)),
    el("span", "what", chip(team < 0 ? round.winnerSide : seats[0].side, -1), el("bdi", "", result)), status,
    el("small", "", notes.filter(Boolean).join(" · ")));
  line.onmouseenter = () => update({ lit: round });
  line.onmouseleave = () => update({ lit: null });
  /** @type {Panel} */
  const panel = ({ time, lit }) => {
    const alive = seats.filter((seat) => poseAt(seat, time + zero)).length;
    setText(status, plays(layer, time) ? `${alive} on the map` : time < 0 ? "not begun" : "over");
    line.classList.toggle("ahead", !plays(layer, time));
    line.classList.toggle("latest", lit === round);
  };
  return { line, panel };
}
