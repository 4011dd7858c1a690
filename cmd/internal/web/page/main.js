// Starts the page, and shows the list or the match that the address names.

import { program } from "./decoder.js";
import { byId, dialog, say } from "./dom.js";
import { addressed, addressOf, Frame } from "./frame.js";
import { sample, takeDrops, takePicks } from "./intake.js";
import { list } from "./list.js";
import { offerDownloads } from "./saving.js";
import { isPending, Shelf } from "./shelf.js";
import { counted, mapName, messageOf, sentence, solvedNote } from "./words.js";

/** @import { Entry, Files } from "./types.js" */

const shelf = new Shelf(draw);
const drawList = list(shelf, (entry) => {
  entry.salvaged ||= Boolean(entry.reading?.damage);
  say("");
  shelf.want(entry);
});
/** @type {?Frame} */
let frame = null;
/** The match that a drop is about to open, whose remarks in the list may never be seen. @type {Entry | undefined} */
let opening;

function draw() {
  const wanted = shelf.entry(shelf.wanted);
  if (wanted && isPending(wanted)) {
    if (frame) byId("watched").textContent = "Changing the names…";
  } else if (wanted) {
    shelf.wanted = "";
    const { key } = wanted.header;
    if (shelf.canShow(wanted) && addressed().key !== key) history.pushState(null, "", addressOf(key));
    if (shelf.canShow(wanted)) show(wanted);
    else if (frame) leave(); // for the list, which says why
  }
  drawList();
}

/** @param {Entry} entry */
function show(entry) {
  const { header, files, reading } = entry;
  if (!files || frame?.page === files.page) return;
  document.body.classList.add("watching");
  document.title = `${mapName(header)} · debrief`;
  const remark = reading?.solved && solvedNote(reading.solved);
  byId("watched").textContent = [header.path, remark].filter(Boolean).join(" · ");
  if (entry === opening && reading?.lacks) say(sentence(reading.lacks));
  opening = undefined;
  frame?.remove();
  frame = new Frame(header.key, files.page, (inner) => takeDrops(inner, take));
  offerDownloads(shelf, entry, () => frame?.focus());
}

function hide() {
  const index = shelf.entries.findIndex(({ header }) => header.key === frame?.key);
  frame?.remove();
  frame = null;
  dialog("tables").close();
  document.body.classList.remove("watching");
  document.title = "debrief";
  byId("matches").children[index]?.querySelector("button")?.focus();
}

function leave() {
  history.pushState(null, "", "#");
  followAddress();
}

function followAddress() {
  const { key } = addressed();
  const entry = shelf.entry(key);
  shelf.wanted = "";
  say(key && !entry ? "This address leads into a match. Add its replay, and it opens at that moment." : "");
  if (frame?.key === key) {
    frame.follow();
    return;
  }
  hide();
  if (entry) shelf.want(entry);
}

/** A folder can hold any tables, so there only names.csv counts. @param {string} path */
const isNames = (path) => /^[^/]*\.(csv|tsv|txt|json|xlsx?)$|\/names\.csv$/i.test(path);

/** @param {Files} files */
async function setNames(files) {
  await shelf.setNames(files);
  const shown = shelf.entry(frame?.key ?? shelf.wanted);
  if (shown) shelf.want(shown);
  const inVain = files.size && shown?.reading && !shown.reading.named;
  if (inVain) say(`${shelf.names.title} knows none of these players.`, true);
}

/** Opens the match if there is only one, or if the address names it. @param {Files} files */
async function addReplays(files) {
  const { entries, unread } = await shelf.add(files);
  if (!entries.length && !unread.length) {
    say("That holds no replay. VALORANT's are named .vrf, and Siege's .rec.", true);
    return;
  }
  const named = frame ? undefined : entries.find(({ header }) => header.key === addressed().key);
  const only = entries.length === 1 && !unread.length ? entries[0] : undefined;
  if (frame) leave();
  opening = named ?? only;
  if (opening) shelf.want(opening);
  if (unread.length && shelf.entries.length) {
    say(`${counted(unread.length, "file")} could not be read. The end of the list says why.`, true);
  }
}

/** Drops are taken in turn. @type {Promise<void>} */
let taking = Promise.resolve();

/** @type {(arriving: Promise<Files>, areNames?: (path: string) => boolean) => void} */
function take(arriving, areNames = isNames) {
  taking = taking.then(async () => {
    say("");
    byId("looking").hidden = false;
    const files = [...await arriving];
    const [names, others] = [true, false].map((wanted) => new Map(files.filter(([path]) => areNames(path) === wanted)));
    if (others.size || !names.size) await addReplays(others);
    if (names.size) await setNames(names);
  }).catch((error) => {
    if (error.name !== "AbortError") say(`That could not be read: ${messageOf(error)}`, true);
  }).finally(() => (byId("looking").hidden = true));
}

takeDrops(window, take);
for (const input of document.querySelectorAll("input")) {
  takePicks(input, (files) => take(files, input.id === "names" ? () => true : isNames));
  byId(`pick-${input.id}`).onclick = () => input.click();
}
for (const game of ["valorant", "siege"]) byId(`try-${game}`).onclick = () => take(sample(game));
byId("cancel").onclick = byId("stop-looking").onclick = () => shelf.cancel();
byId("forget-names").onclick = () => setNames(new Map()).catch((error) => say(sentence(messageOf(error)), true));
byId("back").onclick = leave;
byId("dismiss").onclick = () => {
  say("");
  frame?.focus();
};
byId("show-licences").onclick = () => dialog("licences").showModal();
addEventListener("popstate", followAddress);
program.catch((error) => say(`This page is damaged, or the browser is too old for it: ${messageOf(error)}`, true));
followAddress();
