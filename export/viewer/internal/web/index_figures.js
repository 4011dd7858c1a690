// A team's statistics. Package stats lists each match's chances; here they are only added up.

import { el } from "./dom.js";
import { addressOf, link } from "./index_address.js";
import { named } from "./index_parts.js";
import { grouped } from "./index_select.js";
import { percentOf, unknown } from "./index_words.js";

/** @import { Case, Chances, Report, Source } from "./index_types.js" */
/** @typedef {{source: Source, chances: Chances["chances"]}} Part of one match */

/**
 * A row of stats --team.
 * @typedef {object} Figure
 * @property {string} statistic
 * @property {string} side
 * @property {string} value
 * @property {string} against
 * @property {number} count
 * @property {number} of
 * @property {?number} seconds the mean time of its plants
 * @property {Part[]} own
 * @property {Part[]} pool the chances that it is out of
 */

/** @type {(statistic: string, side: string, value?: string, against?: string) => string} */
export const figureKey = (statistic, side, value = "all", against = "all") =>
  [statistic, side, value, against].join("|");

/** Returns the figures of some matches, by their keys. @param {Source[]} sources */
export function addUp(sources) {
  const parts = sources.flatMap((source) => source.figures.map((about) => ({ source, about, chances: about.chances })));
  const pools = grouped(parts.filter(({ about }) => about.shared),
    ({ about }) => figureKey(about.statistic, about.side));
  const rows = grouped(parts.filter(({ about }) => !about.shared),
    ({ about }) => figureKey(about.statistic, about.side, about.value, about.against));

  /** @type {Map<string, Figure>} */
  const figures = new Map();
  for (const [key, own] of rows) {
    const { statistic, side, value, against } = own[0].about;
    const pool = pools.get(figureKey(statistic, side)) ?? own;
    const taken = own.flatMap((part) => part.chances.filter((chance) => chance[1]));
    const times = taken.flatMap((chance) => chance[3] ?? []);
    figures.set(key, {
      statistic, side, value, against, own, pool, count: taken.length,
      of: pool.reduce((sum, part) => sum + part.chances.length, 0),
      seconds: times.length ? times.reduce((a, b) => a + b) / times.length / 1000 : null,
    });
  }
  return figures;
}

/** Returns every round or match that a figure is out of. @type {(figure: Figure) => Case[]} */
function casesOf({ own, pool }) {
  const taken = new Set(own.flatMap(({ source, chances }) =>
    chances.filter((chance) => chance[1]).map(([round]) => `${source.match.key} ${round}`)));
  return pool.flatMap(({ source, chances }) =>
    chances.map(([round, , t]) => ({ source, round, t, taken: taken.has(`${source.match.key} ${round}`) })));
}

/**
 * Returns a figure as a link to its rounds, or a dash if it had no chance.
 * @param {Report} report
 * @param {string} key
 * @param {string} title what it counts
 */
export function figureLink(report, key, title) {
  const figure = report.figures.get(key);
  if (!figure) return el("span", "rate none", unknown);
  const { count, of } = figure;
  const percent = percentOf(count, of);
  report.evidence.set(key, () => ({ title, about: `${count} of ${of}, ${percent}%`, cases: casesOf(figure) }));
  const a = link("rate", addressOf({ ...report.choice, rounds: key }),
    el("b", "", `${percent}%`), " ", el("span", "", `${count}/${of}`));
  a.style.setProperty("--share", `${percent}%`);
  return Object.assign(named(key, a), { title: `${title}: ${count} of ${of}` });
}
