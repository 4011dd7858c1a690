// Every player's totals, and one player's trend.

import { el } from "./dom.js";
import { addressOf, link, onScreen, pageOf } from "./index_address.js";
import { chart, formMatches, sparkline } from "./index_chart.js";
import { named, notice, resultBadge, section, table } from "./index_parts.js";
import { gamesOf, grouped, hasWords, isSomebody, nameOfChosen } from "./index_select.js";
import { careersOf, charactersOf, statisticsOf } from "./index_totals.js";
import {
  counted, dayOf, gameName, mapName, matchCount, periodOf, playerName, resultOf, scoreOf,
} from "./index_words.js";

/** @import { Column } from "./index_parts.js" */
/** @import { Appearance, Career } from "./index_totals.js" */
/** @import { Choice, Library } from "./index_types.js" */
/** @typedef {{appearances: Appearance[]}} Line */

/** How many players the list and a report have until all are asked for. Most others were met once. */
const [inList, inReport] = [50, 12];

/** @param {Line} line */
const winsOf = ({ appearances }) => appearances.filter((at) => resultOf(at) === "won").length;

/** @type {(game: string) => Column<Line>[]} */
const figureColumns = (game) => statisticsOf(game).map(({ key, title, meaning, text, value }) =>
  ({ key, title, meaning, cell: (line) => text(line.appearances), rank: (line) => value(line.appearances) }));

/** @type {Column<Line>} */
const wonColumn = {
  key: "played", title: "Won", meaning: "matches won, of all",
  cell: (line) => `${winsOf(line)}/${line.appearances.length}`, rank: winsOf,
};

/** @param {string} game */
const keyOf = (game) => el("p", "key note", ...[wonColumn, ...figureColumns(game)].map(({ title, meaning }) =>
  el("span", "", el("b", "", title), ` ${meaning}`)));

/**
 * Returns the totals of some players of one game.
 * @param {Career[]} careers
 * @param {Choice} choice
 * @param {boolean} sorts whether the headings sort it
 */
export function playersTable(careers, choice, sorts) {
  const { game } = careers[0];
  const main = statisticsOf(game)[1];
  /** @param {Career} career */
  const nameCell = (career) => el("div", "",
    link("whole", addressOf({ ...onScreen(choice, "players"), game, player: career.id }),
      el("bdi", "", playerName(career))),
    el("small", "", charactersOf(career.appearances).slice(0, 3).join(", ")));
  /** @type {Column<Career>[]} */
  const columns = [
    { key: "name", title: "Player", cell: nameCell, rank: playerName },
    { key: "trend", title: `${main.title} trend`, cell: (career) => sparkline(main, career.appearances) },
    wonColumn, ...figureColumns(game),
  ];
  const first = sorts ? inList : inReport;
  const most = choice.all ? Infinity : first;
  const more = named(`all ${game}`, link("button", addressOf({ ...choice, all: "1" }), `Show all ${careers.length}`));
  const order = sorts ? { ...choice, sort: choice.sort || "rounds" } : null;
  return [table(`figures ${game}`, columns, careers, order, most), careers.length > most ? more : "", keyOf(game)];
}

/** @type {(career: Career, choice: Choice) => Node[]} */
function careerScreen(career, choice) {
  const { game, appearances } = career;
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
  const totals = maps.map(([name, some]) => ({ name, appearances: some }));
  if (maps.length > 1) totals.unshift({ name: "All maps", appearances });
  /** @type {Column<typeof totals[number]>} */
  const mapColumn = { key: "name", title: "Map", cell: ({ name }) => name };
  /** @type {Column<Line>[]} */
  const matchColumns = [{
    key: "name", title: "Match",
    cell: ({ appearances: [{ match, member }] }) => el("div", "",
      link("whole", pageOf(match, { view: "scores" }), `${mapName(match)}, ${dayOf(match)}`),
      el("small", "", member.characters.join(", "))),
  }, {
    key: "outcome", title: "Result",
    cell: ({ appearances: [at] }) => el("div", "", resultBadge(at), ` ${scoreOf(at)}`),
  }];
  return [
    title,
    section("Trend", "Each point is a match, from the oldest, and opens it.", legend, el("div", "charts", ...charts)),
    section("Totals", "", table("figures totals", [mapColumn, wonColumn, ...figureColumns(game)], totals, null)),
    section("Matches", "", table("figures", [...matchColumns, ...figureColumns(game)],
      appearances.map((at) => ({ appearances: [at] })), choice), keyOf(game)),
  ];
}

/** @type {(library: Library, choice: Choice) => Node[]} */
export function playersScreen(library, choice) {
  const careers = careersOf(gamesOf(library, choice), choice).filter((career) => (choice.player
    ? career.id === choice.player
    : hasWords(choice.q, [career.name, career.id, ...charactersOf(career.appearances)])));
  if (!careers.length) return [notice("No player fits", link("button", "#view=players", "Show all players"))];
  if (choice.player) return careers.flatMap((career) => careerScreen(career, choice));
  const whose = isSomebody(choice) ? `In the matches that they played for ${nameOfChosen(library, choice)}. ` : "";
  return [...grouped(careers, (career) => career.game)].map(([game, some]) =>
    section(counted(some.length, `${gameName(game)} player`), `${whose}Open a player to see their trend.`,
      ...playersTable(some, choice, true)));
}
