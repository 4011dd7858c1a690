// The list of matches, and of the files that held none.

import { button, byId, el } from "./dom.js";
import { isPending } from "./shelf.js";
import { capital, counted, dayAndTime, gameName, mapName, sentence, solvedNote } from "./words.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Entry, Progress, Team } from "./types.js" */

/** @type {(bar: HTMLProgressElement, progress: Progress) => void} */
export function showProgress(bar, { share }) {
  if (share > 0) bar.value = share;
  else bar.removeAttribute("value");
}

/** @param {Team[]} teams */
function score(teams) {
  const most = Math.max(...teams.map((team) => team.score ?? 0));
  return teams.map(({ name, score: won }) =>
    el("span", won === most ? "team ahead" : "team", el("bdi", "", name), el("b", "", String(won ?? "?"))));
}

/** Returns what stands in for the score. @param {Entry} entry */
function stateOf({ status, progress }) {
  if (status === "reading") return progress?.doing === "solving" ? "Solving a new game build…" : "Decoding…";
  return { waiting: "Waiting", cancelled: "Cancelled", read: "", failed: "" }[status];
}

/** Returns what there is to say of a match, each with its class. @param {Entry} entry */
function remarksOn({ status, failure = "", reading, salvaged }) {
  if (status === "failed") return [["bad", sentence(failure)]];
  if (!reading) return [];
  const { problem, damage, saved, lacks, solved, copies } = reading;
  const offer = `This replay is damaged. ${salvaged ? "Salvaged" : "What can be salvaged"}: ${saved}.`;
  return [
    problem && ["bad", sentence(problem)],
    damage && ["warning", offer],
    damage && ["note", sentence(damage)],
    lacks && ["warning", sentence(lacks)],
    solved && ["note", solvedNote(solved)],
    !problem && copies > 0 && ["note", `This is the most complete of ${copies + 1} recordings.`],
  ].filter((remark) => Array.isArray(remark));
}

/** Returns the label of a match's button, if it has one. @param {Entry} entry */
function actionOf({ status, reading, salvaged }) {
  if (status === "failed") return "Try again";
  if (reading?.problem) return "";
  return reading?.damage && !salvaged ? "Salvage" : "Watch";
}

/** @type {(entry: Entry, watch: (entry: Entry) => void) => HTMLElement[]} */
function cellsOf(entry, watch) {
  const { header, status, reading } = entry;
  const [day, time] = dayAndTime(header);
  const type = [gameName(header), capital(header.type.replaceAll("_", " "))].filter(Boolean).join(" · ");
  const action = actionOf(entry);
  const go = button(action === "Watch" ? "go" : "go plain", () => watch(entry), action);
  go.setAttribute("aria-label", `${action}: ${mapName(header)}, ${day} ${time}`);
  const bar = Object.assign(el("progress", ""), { ariaLabel: "Progress" });
  const state = stateOf(entry) && el("small", "", stateOf(entry));
  const result = status === "reading" || !reading?.teams ? [state] : score(reading.teams);
  return [
    el("div", "map", el("bdi", "", mapName(header)), el("small", "", type)),
    el("div", "when", el("span", "", day), el("small", "", time)),
    el("div", "result", ...result, ...status === "reading" ? [bar] : []),
    Object.assign(el("small", "path", el("bdi", "", header.path)), { title: header.path }),
    ...action ? [go] : [],
    ...remarksOn(entry).map(([kind, text]) => el("p", kind, text)),
  ];
}

/**
 * Returns the function that brings the list up to date. A row is built anew only if it changes.
 * @type {(shelf: Shelf, watch: (entry: Entry) => void) => () => void}
 */
export function list(shelf, watch) {
  /** @type {Map<Entry, {item: HTMLElement, look: string}>} */
  let rows = new Map();
  let { entries, unread } = shelf;

  /** @param {Entry} entry */
  function draw(entry) {
    const row = rows.get(entry) ?? { item: el("li", "match"), look: "" };
    const look = JSON.stringify([entry.status, entry.salvaged, stateOf(entry), entry.reading?.teams]);
    if (look !== row.look) {
      const focused = row.item.contains(document.activeElement);
      row.item.replaceChildren(...cellsOf(entry, watch));
      row.item.dataset.status = entry.status;
      if (focused) row.item.querySelector("button")?.focus();
    }
    row.item.classList.toggle("wanted", entry.header.key === shelf.wanted);
    const bar = row.item.querySelector("progress");
    if (bar && entry.progress) showProgress(bar, entry.progress);
    return { item: row.item, look };
  }

  return () => {
    rows = new Map(shelf.entries.map((entry) => [entry, draw(entry)]));
    if (entries !== shelf.entries) byId("matches").replaceChildren(...[...rows.values()].map(({ item }) => item));
    if (unread !== shelf.unread) {
      byId("unread").replaceChildren(...shelf.unread.map(({ path, problem }) =>
        el("li", "", el("bdi", "", path), el("p", "bad", sentence(problem)))));
    }
    ({ entries, unread } = shelf);
    const left = entries.filter(isPending).length;
    byId("count").textContent = counted(entries.length, "match", "matches");
    byId("left").textContent = left && entries.length > 1 ? `${left} still to read` : "";
    byId("cancel").hidden = !left;
    byId("found").hidden = !entries.length;
    byId("not-found").hidden = !unread.length;
    document.body.classList.toggle("filled", entries.length + unread.length > 0);
    drawNames(shelf);
  };
}

/** @param {Shelf} shelf */
function drawNames({ readings, names }) {
  const named = readings.filter((reading) => reading.named).length;
  const use = named ? `, in ${counted(named, "match", "matches")}.` : ". It knows none of these players.";
  byId("names-used").hidden = !names.path;
  byId("names-unused").hidden = Boolean(names.path);
  byId("names-title").textContent = names.title;
  byId("names-use").textContent = readings.length ? use : ".";
}
