// Every player's totals, and one player's trend.

import { el } from "./dom.js";
import { addressOf, link, onScreen, pageOf } from "./index_address.js";
import { chart, formMatches, sparkline } from "./index_chart.js";
import { named, notice, resultBadge, section, table } from "./index_parts.js";
import { matchesBehind, roundsBehind } from "./index_records.js";
import { gamesOf, grouped, hasWords, isSomebody, nameOfChosen } from "./index_select.js";
import { careersOf, charactersOf, statisticsOf } from "./index_totals.js";
import {
  dayOf, gameName, isolated, mapName, matchCount, periodOf, playerName, resultOf, scoreOf, unknown,
} from "./index_words.js";
import { counted } from "./words.js";

/** @import { Column } from "./index_parts.js" */
/** @import { Appearance, Career } from "./index_totals.js" */
/** @import { Case, Choice, Library, Report, Screen } from "./index_types.js" */

/** A line of a table. @typedef {Career & {part?: string}} Line whose part of the career is a map or a match's key */

/** @typedef {Pick<Report, "choice" | "evidence">} Context */

/**
 * @typedef {object} Figure
 * @property {string} key
 * @property {string} title
 * @property {string} meaning
 * @property {(appearances: Appearance[]) => ?number} value
 * @property {(appearances: Appearance[]) => string} text
 */

/** How many players the list and a report have until all are asked for. Most others were met once. */
const [inList, inReport] = [50, 12];

/**
 * Returns a column whose figures lead to what they rest on.
 * @param {Context} context
 * @param {Figure} figure
 * @param {(all: Appearance[]) => Case[] | Promise<Case[]>} behind
 * @returns {Column<Line>}
 */
function figureColumn({ choice, evidence }, { key, title, meaning, text, value }, behind) {
  /** @param {Line} line */
  function cell(line) {
    const shown = text(line.appearances);
    if (shown === unknown) return shown;
    const name = [key, line.game, line.part, line.id].join("|");
    evidence.set(name, async () => ({
      title: `${isolated(playerName(line))}: ${meaning}`,
      about: `${shown} in ${matchCount(line.appearances.length)}`, cases: await behind(line.appearances),
    }));
    return named(name, link("figure", addressOf({ ...choice, rounds: name }), shown));
  }
  return { key, title, meaning, cell, rank: (line) => value(line.appearances) };
}

/** @param {Appearance[]} appearances */
const winsOf = (appearances) => appearances.filter((at) => resultOf(at) === "won").length;

/** @type {Figure} */
const won = {
  key: "played", title: "Won", meaning: "matches won, of all", value: winsOf,
  text: (all) => `${winsOf(all)}/${all.length}`,
};

/** @param {Context} context */
const wonColumn = (context) => figureColumn(context, won, matchesBehind);

/** @type {(context: Context, game: string) => Column<Line>[]} */
const figureColumns = (context, game) => statisticsOf(game).map((statistic) =>
  figureColumn(context, statistic, (all) => roundsBehind(statistic, all)));

/** @param {string} game */
const keyOf = (game) => el("p", "key note", ...[won, ...statisticsOf(game)].map(({ title, meaning }) =>
  el("span", "", el("b", "", title), ` ${meaning}`)));

/**
 * Returns the totals of some players of one game.
 * @param {Career[]} careers
 * @param {Context} context
 * @param {boolean} sorts whether the headings sort it
 */
export function playersTable(careers, context, sorts) {
  const [{ game }, { choice }] = [careers[0], context];
  const main = statisticsOf(game)[1];
  /** @param {Career} career */
  const nameCell = (career) => el("div", "",
    link("whole", addressOf({ ...onScreen(choice, "players"), game, player: career.id }),
      el("bdi", "", playerName(career))),
    el("small", "", charactersOf(career.appearances).slice(0, 3).join(", ")));
  /** @type {Column<Line>[]} */
  const columns = [
    { key: "name", title: "Player", cell: nameCell, rank: playerName },
    { key: "trend", title: `${main.title} trend`, cell: (career) => sparkline(main, career.appearances) },
    wonColumn(context), ...figureColumns(context, game),
  ];
  const first = sorts ? inList : inReport;
  const most = choice.all ? Infinity : first;
  const more = named(`all ${game}`, link("button", addressOf({ ...choice, all: "1" }), `Show all ${careers.length}`));
  const order = sorts ? { ...choice, sort: choice.sort || "rounds" } : null;
  return [table(`figures ${game}`, columns, careers, order, most), careers.length > most ? more : "", keyOf(game)];
}

/** @type {(career: Career, context: Context) => Node[]} */
function careerScreen(career, context) {
  const [{ game, appearances }, { choice }] = [career, context];
  const matches = appearances.map((at) => at.match);
  const characters = charactersOf(appearances).slice(0, 5).join(", ");
  const about = [gameName(game), matchCount(matches.length), periodOf(matches), characters];
  const scout = addressOf({ ...onScreen(choice, "report"), team: "", with: career.id, game });
  const title = el("div", "title",
    el("div", "", el("h1", "", el("bdi", "", playerName(career))), el("p", "note", about.filter(Boolean).join(" · "))),
    el("div", "actions", link("button", scout, "Scout this player's side")));

  const legend = el("p", "legend note", el("span", "", el("i", "dot won"), "Match won"),
    el("span", "", el("i", "dot"), "Not won"),
    el("span", "", el("i", "stroke form"), `Last ${formMatches(appearances)} matches`),
    el("span", "", el("i", "stroke overall"), "All matches"));
  const charts = statisticsOf(game).filter(({ scale }) => scale).map((statistic) => chart(statistic, appearances));

  const maps = [...grouped(appearances, (at) => mapName(at.match))].sort(([, a], [, b]) => b.length - a.length);
  /** @type {Line[]} */
  const totals = maps.map(([part, some]) => ({ ...career, part, appearances: some }));
  if (maps.length > 1) totals.unshift(career);
  /** @type {Column<Line>} */
  const mapColumn = { key: "name", title: "Map", cell: ({ part }) => part ?? "All maps" };
  /** @type {Column<Line>[]} */
  const matchColumns = [{
    key: "name", title: "Match",
    cell: ({ appearances: [at] }) => el("div", "",
      link("whole", pageOf(at.match, { view: "scores" }), `${mapName(at.match)}, ${dayOf(at.match)}`),
      el("small", "", at.characters.join(", "))),
  }, {
    key: "outcome", title: "Result",
    cell: ({ appearances: [at] }) => el("div", "", resultBadge(at), ` ${scoreOf(at)}`),
  }];
  const figures = figureColumns(context, game);
  return [
    title,
    section("Trend", "Each point is a match, from the oldest, and opens it.", legend, el("div", "charts", ...charts)),
    section("Totals", "Each figure leads to its rounds.",
      table("figures totals", [mapColumn, wonColumn(context), ...figures], totals, null)),
    section("Matches", "", table("figures", [...matchColumns, ...figures],
      appearances.map((at) => ({ ...career, part: at.match.key, appearances: [at] })), choice), keyOf(game)),
  ];
}

/** @type {(library: Library, choice: Choice) => Screen} */
export function playersScreen(library, choice) {
  const careers = careersOf(gamesOf(library, choice), choice).filter((career) => (choice.player
    ? career.id === choice.player
    : hasWords(choice.q, [career.name, career.id, ...charactersOf(career.appearances)])));
  if (!careers.length) {
    return { parts: [notice("No player fits", link("button", "#view=players", "Show all players"))] };
  }
  const context = { choice, evidence: new Map() };
  const whose = isSomebody(choice) ? `In their matches for ${isolated(nameOfChosen(library, choice))}. ` : "";
  const note = `${whose}A name leads to the player's trend, and a figure to its rounds.`;
  const parts = choice.player
    ? careers.flatMap((career) => careerScreen(career, context))
    : [...grouped(careers, (career) => career.game)].map(([game, some]) =>
      section(counted(some.length, `${gameName(game)} player`), note, ...playersTable(some, context, true)));
  return { parts, evidence: context.evidence };
}
