// The list of matches, and of the files that could not be read.

import { el } from "./dom.js";
import { link, pageOf } from "./index_address.js";
import { notice, resultBadge, section, table } from "./index_parts.js";
import { gamesOf, hasWords, isSomebody, nameOfChosen, regularOf } from "./index_select.js";
import {
  dayOf, gameName, isolated, mapName, matchCount, opponentOf, playerName, resultName, resultOf, scoreOf,
  teamName, teamsOf, typeName, unknown,
} from "./index_words.js";
import { counted } from "./words.js";

/** @import { Column } from "./index_parts.js" */
/** @import { Choice, Entry, Game, Library } from "./index_types.js" */

/** @type {(match: Entry, team: number) => HTMLElement} */
function lineUp(match, team) {
  const names = match.players.filter((p) => p.team === team).map((p) => p.name || p.characters[0] || playerName(p));
  const text = names.map(isolated).join(", ");
  return el("div", "", el("bdi", "", teamName(match, team)), Object.assign(el("small", "", text), { title: text }));
}

/** @param {Game} game */
function mapCell({ match }) {
  const mark = Object.assign(el("span", "flag", "Incomplete"), {
    title: "The replay was cut or damaged, or a part of it could not be read. The page has the rest.",
  });
  return el("div", "", link("whole", pageOf(match), el("bdi", "", mapName(match))), match.complete ? "" : mark,
    el("small", "", gameName(match.game)));
}

/** @param {Game} game */
function leadOf(game) {
  const [own, theirs] = teamsOf(game).map((team) => game.match.teams[team].score);
  return typeof own === "number" && typeof theirs === "number" ? own - theirs : null;
}

/** @type {Column<Game>[]} */
export const matchColumns = [{
  key: "date", title: "Date", rank: ({ match }) => (match.started ? Date.parse(`${match.started}Z`) : null),
  cell: ({ match }) => el("div", "", dayOf(match), el("small", "", match.started.slice(11, 16))),
}, {
  key: "map", title: "Map", cell: mapCell, rank: ({ match }) => mapName(match),
}, {
  key: "type", title: "Type", rank: ({ match }) => match.type || match.mode || null,
  cell: ({ match }) => el("div", "", typeName(match.type || match.mode) || unknown,
    el("small", "", match.length ? `${Math.max(Math.round(match.length / 60000), 1)} min` : "")),
}, {
  key: "own", title: "Team", cell: (game) => lineUp(game.match, teamsOf(game)[0]),
  rank: (game) => teamName(game.match, teamsOf(game)[0]),
}, {
  key: "score", title: "Score", cell: (game) => scoreOf(game) || unknown, rank: leadOf,
}, {
  key: "other", title: "Against", cell: (game) => lineUp(game.match, teamsOf(game)[1]), rank: opponentOf,
}, {
  key: "outcome", title: "Result", cell: resultBadge,
  rank: (game) => ["", "none", "lost", "won"].indexOf(resultOf(game)),
}];

/** @param {Game} game */
function wordsOf(game) {
  const { match } = game;
  return [
    gameName(match.game), mapName(match), typeName(match.type), match.mode, dayOf(match), match.started,
    resultName(game), match.complete ? "" : "incomplete", ...match.teams.map((_, team) => teamName(match, team)),
    ...match.players.flatMap((p) => [p.name, playerName({ id: p.id, name: "" }), ...p.characters]),
  ];
}

/**
 * Says whose results the list has, and what they are.
 * @type {(library: Library, choice: Choice, games: Game[]) => string}
 */
function recordOf(library, choice, games) {
  const [won, lost] = ["won", "lost"].map((result) => games.filter((game) => resultOf(game) === result).length);
  if (isSomebody(choice)) return `${isolated(nameOfChosen(library, choice))} won ${won} and lost ${lost}.`;
  const decides = (/** @type {string} */ game) => games.some(({ match, team }) => match.game === game && team >= 0);
  const regular = regularOf(library);
  return [
    regular && decides("valorant") &&
      `VALORANT's results are those of ${isolated(playerName(regular))}, who played most.`,
    decides("siege") && "Siege's results are the recorder's.", "Choose a team or a player to see their results.",
  ].filter(Boolean).join(" ");
}

/** @param {Library} library */
function failuresOf({ failures }) {
  if (!failures.length) return [];
  const lines = failures.map(({ file, cause, salvaged }) => el("li", "",
    el("b", "", file), salvaged ? el("span", "flag", "Read in part") : "", el("p", "note", cause)));
  const title = `${counted(failures.length, "file")} with a problem`;
  return [Object.assign(section(title, "", el("ul", "failures", ...lines)), { id: "failures" })];
}

const emptyLibrary = () => notice("No matches yet",
  el("p", "", "Drop a replay or a folder of replays on the debrief program, or run:"),
  el("pre", "", "debrief view FOLDER --library THIS-FOLDER"),
  el("p", "note", "VALORANT keeps a replay once you download it in your match history. Siege keeps one of each " +
    "match while Match Replay is on in its options."));

/** @type {(library: Library, choice: Choice) => Node[]} */
export function matchesScreen(library, choice) {
  if (!library.matches.length) return [emptyLibrary(), ...failuresOf(library)];
  const games = gamesOf(library, choice)
    .filter((game) => (!choice.result || resultOf(game) === choice.result) && hasWords(choice.q, wordsOf(game)));
  const all = library.matches.length;
  const title = games.length === all ? matchCount(all) : `${games.length} of ${matchCount(all)}`;
  const list = games.length
    ? section(title, recordOf(library, choice, games),
      table("matches", matchColumns, games, { ...choice, sort: choice.sort || "date" }))
    : notice("No match fits", link("button", "#", "Show all matches"));
  return [list, ...failuresOf(library)];
}
