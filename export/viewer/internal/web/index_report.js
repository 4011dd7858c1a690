// The scouting report on a team, for one map or for all of a game's.

import { button, el } from "./dom.js";
import { addressOf, link, onScreen, overlayOf } from "./index_address.js";
import { addUp, figureKey, figureLink } from "./index_figures.js";
import { loadGround, sourcesOf } from "./index_load.js";
import { matchColumns } from "./index_matches.js";
import { framed, notice, section, table, tabs } from "./index_parts.js";
import { playersTable } from "./index_players.js";
import { plays, sideBySide } from "./index_plays.js";
import {
  castOf, commonest, gamesOf, grouped, isSomebody, nameOfChosen, passes, playsOn, sidesOf,
} from "./index_select.js";
import { bySide, byValue, versus } from "./index_tables.js";
import { careersOf, charactersOf } from "./index_totals.js";
import { dayOf, gameName, mapName, matchCount, periodOf, playerName, typeName } from "./index_words.js";

/** @import { Choice, Game, Library, Report, Screen } from "./index_types.js" */

/** Returns the teams and players to report on. @type {(library: Library, choice: Choice) => Node[]} */
function candidates(library, choice) {
  const { teams, players } = castOf(library);
  const careers = careersOf(library.matches.map((match) => ({ match, team: -1 })), choice);
  const agents = new Map(careers.map((career) => [career.id, charactersOf(career.appearances)]));
  /** @type {(who: Partial<Choice>, name: string, about: string) => HTMLElement} */
  const card = (who, name, about) =>
    link("card", addressOf({ ...choice, ...who }), el("bdi", "", name), el("small", "", about));
  const named = teams.map(({ name, matches }) => card({ team: name }, name, matchCount(matches)));
  const regulars = players.slice(0, 20).map((player) => card({ with: player.id }, playerName(player),
    [matchCount(player.matches), ...(agents.get(player.id) ?? []).slice(0, 2)].join(", ")));
  const naming = "VALORANT's replays name no teams, and Siege's only in custom games. A file of names does: " +
    "start one with debrief list --players --csv.";
  return [
    el("div", "title", el("h1", "", "Whom do you want to scout?")),
    section("A team", naming, el("div", "candidates", ...named)),
    section("A player's side", "Whoever they played with. Any other player is under Players.",
      el("div", "candidates", ...regulars)),
  ];
}

/**
 * Returns a link for each of the team's maps, and for all in a game.
 * @type {(all: Game[], choice: Choice) => HTMLElement}
 */
function mapTabs(all, choice) {
  const games = grouped(all, ({ match }) => match.game);
  return el("div", "maps", ...[...games].map(([game, some]) => {
    const maps = commonest(some.map(({ match }) => mapName(match)));
    return tabs(`${gameName(game)} maps`, [...(maps.length > 1 ? [""] : []), ...maps].map((map) => {
      const matches = some.filter(({ match }) => !map || mapName(match) === map).length;
      const name = map || (games.size > 1 ? `All ${gameName(game)} maps` : "All maps");
      const href = addressOf({ ...onScreen(choice, "report"), game, map });
      return [href, el("span", "", name, el("small", "", ` ${matches}`)), game === choice.game && map === choice.map];
    }));
  }));
}

const headline = [
  ["Matches won", "matches_won", "all"], ["Rounds won", "rounds_won", "all"],
  ["Won in attack", "rounds_won", "attack"], ["Won in defense", "rounds_won", "defense"],
];

/** @param {Report} report */
function tiles(report) {
  const extras = [
    ["Opening duels won", "openings_won", "all"], ["Won after opening kill", "won_after_opening_kill", "all"],
    ["Won after opening death", "won_after_opening_death", "all"],
  ].filter(([, statistic, side]) => report.figures.has(figureKey(statistic, side)));
  return el("div", "tiles", ...[...headline, ...extras].map(([title, statistic, side]) =>
    el("div", `card ${side}`, el("p", "note", title), figureLink(report, figureKey(statistic, side), title))));
}

/** Returns a line for each map, whose figures lead to that map's rounds. @param {Report} report */
function maps(report) {
  if (report.choice.map) return [];
  const rows = [...grouped(report.sources, ({ match }) => mapName(match))].sort(([, a], [, b]) => b.length - a.length)
    .map(([map, sources]) => {
      const own = { ...report, choice: { ...report.choice, map }, figures: addUp(sources), evidence: new Map() };
      const cells = headline.map(([title, statistic, side]) =>
        el("td", "", figureLink(own, figureKey(statistic, side), title)));
      return el("tr", "", el("th", "", link("", addressOf(own.choice), el("bdi", "", map))), ...cells);
    });
  const head = el("tr", "", el("th", "", "Map"), ...headline.map(([title]) => el("th", "", title)));
  return [section("Maps", "Open a map for its pictures, sites and places. A draw or an unfinished match is not won.",
    el("div", "card", framed("rates by-map", el("thead", "", head), el("tbody", "", ...rows))))];
}

/** @param {Report} report */
function sites(report) {
  const note = "The defenders choose the site. A round counts for each spawn that any of the team chose.";
  return sideBySide("Sites and spawns", note, (side) => [
    ...byValue(report, side, "Site", { site_played: "Played", won_on_site: "Won" }, true),
    ...byValue(report, side, "Spawn", { spawn_used: "Used", won_from_spawn: "Won" }, true),
  ]);
}

const everySide = { sides: ["all", "attack", "defense", ""] };

/** @param {Report} report */
function odds(report) {
  const pistols = bySide(report, {
    pistols_won: "Pistols won", won_after_pistol_win: "Next won after a win",
    won_after_pistol_loss: "Next won after a loss",
  });
  return [
    ...pistols.map((part) =>
      section("Pistol rounds", "The first round of each half, and the round after it.", el("div", "card", part))),
    ...sideBySide("Buys", "Rounds won, by the team's buy against its opponents'.",
      (side) => versus(report, side, "won_by_buy"), everySide),
    ...sideBySide("Players alive", "Rounds won, by the team's players against its opponents' at any time in play.",
      (side) => versus(report, side, "won_from_state"), everySide),
  ];
}

/** @param {Report} report */
function lineUps(report) {
  const picks = { picked: "In matches", picked_in_rounds: "In rounds", won_with_pick: "Rounds won" };
  const bans = { banned: "Banned by the team", banned_against: "Banned by opponents" };
  const careers = careersOf(report.sources, report.choice);
  return [
    ...sideBySide("Picks", "A character counts once for a match, and once for a round.",
      (side) => byValue(report, side, report.game === "siege" ? "Operator" : "Agent", picks, false), everySide),
    ...sideBySide("Bans", "Once for each match with bans. The side is the operator's.",
      (side) => byValue(report, side, "Operator", bans, false), everySide),
    ...(careers.length ? [section("Players", "", ...playersTable(careers, report, false))] : []),
    section("Matches", "", table("matches", matchColumns, report.sources, null)),
  ];
}

/** @type {(library: Library, report: Report) => HTMLElement} */
function titleOf(library, report) {
  const { choice, sources, game } = report;
  const name = nameOfChosen(library, choice);
  const matches = sources.map(({ match }) => match);
  const incomplete = matches.filter((match) => !match.complete).length;
  const mirrored = library.matches.filter((match) => passes(match, choice) && sidesOf(match, choice).length > 1).length;
  const about = [
    gameName(game), matchCount(matches.length), periodOf(matches), typeName(choice.type),
    choice.since && `since ${dayOf({ started: choice.since })}`, incomplete && `${incomplete} incomplete`,
    mirrored && `${mirrored} left out, as the name fits both sides`,
  ];
  const overlays = ["attack", "defense"].filter((side) => playsOn(report, side)).map((side) =>
    link("button", overlayOf(sources, name, { side, site: choice.site, buy: choice.buy }), `Overlay of ${side}s`));
  const printing = button("button", "Print, or save as a PDF", () => print(), "Print");
  return el("div", "title",
    el("div", "", el("h1", "", el("bdi", "", name), " on ", el("bdi", "", choice.map || "all maps")),
      el("p", "note", about.filter(Boolean).join(" · "))),
    el("div", "actions", ...(choice.map ? overlays : []), printing));
}

/** @type {(library: Library, given: Choice) => Promise<Screen>} */
export async function reportScreen(library, given) {
  if (!isSomebody(given)) return { parts: candidates(library, given) };
  const all = gamesOf(library, { ...given, game: "", map: "" });
  if (!all.length) {
    const again = link("button", "#view=report", "Start again");
    return { parts: [notice(`No match of ${nameOfChosen(library, given)} fits`, again)] };
  }
  // A map or a game that the team has not played gives way to the game that it plays most.
  const fitting = [given, { ...given, map: "" }].map((wish) => all.filter(({ match }) => passes(match, wish)))
    .find((some) => some.length) ?? all;
  const game = /** @type {Report["game"]} */ (commonest(fitting.map(({ match }) => match.game))[0]);
  const games = fitting.filter(({ match }) => match.game === game);
  const [map, another] = commonest(games.map(({ match }) => mapName(match)));
  const choice = { ...given, game, map: another ? "" : map };
  const [sources, ground] = await Promise.all([sourcesOf(games), another ? null : loadGround(games[0].match)]);
  /** @type {Report} */
  const report = { choice, game, sources, ground, figures: addUp(sources), evidence: new Map() };
  const sections = [maps, sites, plays, odds, lineUps].flatMap((part) => part(report));
  const parts = [mapTabs(all, choice), titleOf(library, report), tiles(report), ...sections];
  return { parts, evidence: report.evidence };
}
