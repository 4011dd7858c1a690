// The files that the index loads only when a report or a list of rounds needs them.

import { prepareGround } from "./load.js";
import { loadData } from "./site.js";
import { unifySites } from "./words.js";

/** @import { Dossier, Entry, Game, Ground, Source } from "./index_types.js" */

/** @type {Map<string, Promise<unknown>>} */
const files = new Map();

/** @param {string} name */
function loadOnce(name) {
  if (!files.has(name)) files.set(name, loadData(name));
  return files.get(name);
}

/** @type {(matches: Entry[]) => Promise<Dossier[]>} */
export const dossiersOf = (matches) => Promise.all(matches.map(async ({ key, mapKey }) => {
  const report = /** @type {{matches: Dossier[]}} */ (await loadOnce(`reports/${mapKey}`));
  const dossier = report.matches.find((one) => one.key === key);
  if (!dossier) throw new Error("the library has changed since this page was opened, or its update was cut short");
  return dossier;
}));

/**
 * Returns what a team did in some matches, with one name for each Siege site.
 * @type {(games: Game[]) => Promise<Source[]>}
 */
export async function sourcesOf(games) {
  const conducts = (await dossiersOf(games.map(({ match }) => match))).map(({ teams }, i) => teams[games[i].team]);
  const rounds = conducts.map((conduct) => conduct.rounds.map((round) => ({ ...round })));
  const sites = unifySites(rounds.flat());
  return conducts.map(({ figures, marks }, i) => ({
    ...games[i], rounds: rounds[i], marks,
    figures: figures.map((figure) => ({ ...figure, value: sites.get(figure.value) ?? figure.value })),
  }));
}

/** @param {Entry} match */
export const loadGround = async ({ mapKey }) => prepareGround(/** @type {Ground} */ (await loadOnce(`maps/${mapKey}`)));
