// Starts a library's index, and shows the screen that the address asks for.

import { byId, el, setText } from "./dom.js";
import { addressOf, chosen } from "./index_address.js";
import { filters } from "./index_filters.js";
import { matchesScreen } from "./index_matches.js";
import { notice } from "./index_parts.js";
import { playersScreen } from "./index_players.js";
import { reportScreen } from "./index_report.js";
import { roundsList } from "./index_rounds.js";
import { unpack } from "./load.js";
import { counted } from "./words.js";

/** @import { Choice, Evidence, Library, Screen } from "./index_types.js" */

const main = byId("screen");
const dialog = /** @type {HTMLDialogElement} */ (byId("rounds"));

/** @param {unknown} error */
const failure = (error) => notice("This cannot be shown",
  el("p", "", `Cause: ${error instanceof Error ? error.message : error}.`),
  el("p", "note", "Reload the page. If that does not help, run debrief again, and keep the library's files together."));

/** @type {(library: Library, view: string, choice: Choice) => Promise<Screen>} */
async function screenOf(library, view, choice) {
  if (view === "report") return reportScreen(library, choice);
  return view === "players" ? playersScreen(library, choice) : { parts: matchesScreen(library, choice) };
}

/** @typedef {{title: string, about: string, lines: Node[]}} List */

/** @type {(trace: () => Evidence | Promise<Evidence>) => Promise<List>} */
async function listOf(trace) {
  try {
    const evidence = await trace();
    return { ...evidence, lines: roundsList(evidence) };
  } catch (error) {
    return { title: "Rounds", about: "", lines: [failure(error)] };
  }
}

/** @param {List | undefined} list */
function listRounds(list) {
  if (!list) return dialog.close();
  setText(byId("rounds-title"), list.title);
  setText(byId("rounds-about"), list.about);
  byId("rounds-list").replaceChildren(...list.lines);
  if (!dialog.open) dialog.showModal();
  byId("rounds-list").scrollTop = 0;
}

/** Returns the control that has a name. @param {string | undefined} name */
const control = (name) =>
  /** @type {?HTMLElement} */ (name ? document.querySelector(`[data-name="${CSS.escape(name)}"]`) : null);

/** Returns what a screen is about. Other choices change it in place. @param {Choice} choice */
const subjectOf = ({ view, map, player }) => [view, map, view === "players" && player].join();

/** @param {Library} library */
function start(library) {
  /** The choice that the screen is built for, and its address. */
  let built = { choice: chosen(), address: "", screen: /** @type {Screen} */ ({ parts: [] }) };
  let listedHere = false; // whether Back leads from the list of rounds to the screen under it
  let asked = 0;

  // The browser cannot restore the place on a screen that is built after it has looked.
  history.scrollRestoration = "manual";
  const keepPlace = () => history.replaceState({ top: scrollY }, "");
  addEventListener("click", keepPlace, true);

  /** @type {(choice: Choice, replace?: boolean) => void} */
  function go(choice, replace = false) {
    if (replace) history.replaceState(null, "", addressOf(choice));
    else {
      keepPlace();
      history.pushState(null, "", addressOf(choice));
    }
    show();
  }
  const showFilters = filters(library, go);

  async function show() {
    const turn = ++asked;
    const wanted = chosen();
    const choice = { ...wanted, rounds: "" };
    const same = addressOf(choice) === built.address;
    listedHere = same && Boolean(wanted.rounds);
    main.ariaBusy = "true";
    if (!same) {
      const view = library.matches.length && ["players", "report"].includes(choice.view) ? choice.view : "";
      const focused = /** @type {?HTMLElement} */ (document.activeElement)?.dataset.name;
      document.body.dataset.view = view;
      document.body.classList.toggle("personal", view === "players" && Boolean(choice.player));
      showFilters(choice);
      const screen = await screenOf(library, view, choice).catch((error) => ({ parts: [failure(error)] }));
      if (turn !== asked) return;
      const elsewhere = subjectOf(built.choice) !== subjectOf(choice);
      built = { choice, address: addressOf(choice), screen };
      const top = history.state?.top ?? (elsewhere ? 0 : scrollY);
      main.replaceChildren(...screen.parts);
      document.title = [main.querySelector("h1")?.textContent, "debrief library"].filter(Boolean).join(" – ");
      scrollTo(0, top);
      control(wanted.rounds || focused)?.focus({ preventScroll: true });
    }
    const trace = built.screen.evidence?.get(wanted.rounds);
    const list = trace && await listOf(trace);
    if (turn !== asked) return;
    main.ariaBusy = "false";
    listRounds(list);
  }

  dialog.onclose = () => {
    if (dialog.open || !chosen().rounds) return;
    if (listedHere) history.back();
    else go({ ...chosen(), rounds: "" }, true);
  };
  dialog.onclick = (event) => {
    if (event.target === dialog || event.target === byId("rounds-close")) dialog.close();
  };
  addEventListener("popstate", show);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement || !byId("q").offsetParent) return;
    event.preventDefault();
    byId("q").focus();
  });

  const problems = library.failures.length;
  Object.assign(byId("problems"), { hidden: !problems, textContent: `${counted(problems, "file")} with a problem` });
  byId("problems").onclick = () => byId("failures").scrollIntoView();
  document.body.classList.toggle("vacant", !library.matches.length);
  show();
}

unpack(byId("library").textContent ?? "").then(start).catch((error) => main.replaceChildren(failure(error)));
