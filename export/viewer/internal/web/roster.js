// Each player's condition at the current time.

import { button, byId, chip, el, icon, perRound, setPressed, setText } from "./dom.js";
import { buyOf, covers, floorOf, lifeAt, poseAt, sideOfTeam, spanAt, valueAt } from "./moment.js";
import { buyNames, counted, creditsText, doingOf, nameOf, statusName, surnameOf } from "./words.js";

/** @import { Panel, Round, Scene, Seat } from "./types.js" */

/** @type {(scene: Scene, choose: (player: number) => void) => Panel} */
export const roster = (scene, choose) => perRound((round) => {
  /** @type {Panel[]} */
  const rows = [];
  const teams = [...new Set(round.seats.map((seat) => scene.players[seat.player].team))].map((team) => {
    const side = sideOfTeam(round, team);
    const name = el("bdi", "", scene.teams[team]?.name ?? "No team");
    const list = el("section", side, el("h2", "", name, el("span", "side", side)));
    const buy = buyOf(round, team);
    const worth = buy?.value ? `worth ${creditsText(buy.value)}` : "";
    if (buy) list.append(el("p", "buy note", el("b", "", buyNames[buy.type] ?? buy.type), worth));
    const seats = round.seats.filter((seat) => scene.players[seat.player].team === team);
    rows.push(...seats.map((seat) => addRow(list, scene, round, seat, choose)));
    return list;
  });
  byId("roster").replaceChildren(...(teams.length ? teams : [el("p", "note", "Nobody is recorded in this round.")]));
  return (state) => rows.forEach((row) => row(state));
});

/** @type {(list: HTMLElement, scene: Scene, round: Round, seat: Seat, choose: (player: number) => void) => Panel} */
function addRow(list, scene, round, seat, choose) {
  const [health, doing, tally, bar] = [el("b", "health"), el("span", "doing"), el("span", "tally"), el("i", "")];
  const device = el("span", "device", icon("plant"));
  const name = el("span", "who",
    el("bdi", "", nameOf(scene, round, seat.player)), el("small", "", surnameOf(scene, round, seat.player)));
  const items = seat.loadout.join(" · ");
  const worth = seat.worth === null ? "" : creditsText(seat.worth);
  const loadout = el("span", "row loadout", el("bdi", "", el("i", "", "Kit"), items), el("span", "worth", worth));
  loadout.title = `When play starts: ${items}${worth && `, worth ${worth} with abilities`}`;
  loadout.hidden = !items;
  const row = button("seat", "Follow this player and show their route", () => choose(seat.player),
    chip(seat.side, seat.player), el("span", "row", name, device, health), el("span", "row", doing, tally),
    loadout, el("span", "bar", bar));
  list.append(row);
  return ({ time, player }) => {
    const pose = poseAt(seat, time);
    const life = lifeAt(seat, time);
    const kills = round.kills.filter((kill) => kill.t <= time);
    const dead = !pose && kills.some((kill) => kill.victim === seat.player);
    const gone = !pose && seat.left !== null && seat.left <= time;
    const out = dead || gone;
    const notes = new Set([
      pose || life.down ? doingOf(scene, round, seat, time) : "Not on the map",
      pose && scene.floors.length > 1 && scene.floors[floorOf(scene, pose.at)].name,
      ["", "", "crouching", "prone"][pose?.stance ?? 0],
      ...seat.statuses.filter((status) => covers(status, time)).map((status) => statusName(status.name)),
    ]);
    const count = kills.filter((kill) => kill.killer === seat.player && kill.counts).length;
    const credits = valueAt(seat.credits, time);
    const armor = life.armor > 0 ? ` +${Math.ceil(life.armor)}` : "";
    setText(health, out ? "" : life.health === null ? "–" : `${Math.ceil(life.health)}${armor}`);
    setText(doing, dead ? "Dead" : gone ? "Left the match" : [...notes].filter(Boolean).join(" · "));
    const money = credits !== undefined && `${creditsText(credits)} cr`;
    setText(tally, [count && counted(count, "kill"), money].filter(Boolean).join(" · "));
    bar.style.transform = `scaleX(${out ? 0 : life.share})`;
    row.classList.toggle("unknown", !out && life.health === null);
    device.hidden = out || !spanAt(seat.carrying, time);
    row.classList.toggle("out", out);
    setPressed(row, player === seat.player);
  };
}
