// The downloads of the match that is shown.

import { button, byId, dialog, el } from "./dom.js";
import { showProgress } from "./list.js";
import { fileName, messageOf, sentence } from "./words.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Entry } from "./types.js" */

/** @type {(data: Blob, name: string) => void} */
function save(data, name) {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(el("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser does not say when it has taken the file
}

/** @type {(shelf: Shelf, entry: Entry, table: string) => Promise<void>} */
async function saveTables(shelf, entry, table) {
  if (!byId("writing").hidden) return;
  const bar = /** @type {HTMLProgressElement} */ (byId("written"));
  const name = fileName(entry.header, table ? `-${table}.csv` : "-tables.zip");
  const tell = (/** @type {string} */ text) => (byId("tables-said").textContent = text);
  showProgress(bar, { doing: "", share: 0 });
  byId("writing").hidden = false;
  tell(`Writing ${name}…`);
  try {
    save(await shelf.tables(entry, table, (progress) => showProgress(bar, progress)), name);
    tell(`${name} is in your downloads.`);
  } catch (error) {
    tell(error instanceof DOMException ? "Cancelled." : sentence(messageOf(error)));
  }
  byId("writing").hidden = true;
}

/**
 * Makes the buttons above the viewer work for a match.
 * @param {Shelf} shelf
 * @param {Entry} entry
 * @param {() => void} done
 */
export function offerDownloads(shelf, entry, done) {
  for (const [file, end] of [["page", ".html"], ["scoreboard", "-scoreboard.csv"]]) {
    byId(`save-${file}`).onclick = () => {
      if (entry.files) save(entry.files[file], fileName(entry.header, end));
      done();
    };
  }
  byId("table-list").replaceChildren(...(entry.reading?.tables ?? []).map(({ name, row, zipped }) => {
    const about = el("small", "", `A row for each ${row}${zipped ? "" : ". Large, and not in the zip"}`);
    return Object.assign(button("", () => saveTables(shelf, entry, name), el("b", "", name), about), { value: name });
  }));
  byId("save-zip").onclick = () => saveTables(shelf, entry, "");
  byId("stop-writing").onclick = () => shelf.cancelErrands();
  byId("save-tables").onclick = () => {
    byId("tables-said").textContent = "";
    dialog("tables").showModal();
  };
  dialog("tables").onclose = () => {
    if (!byId("writing").hidden) shelf.cancelErrands();
    done();
  };
}
