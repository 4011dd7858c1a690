// The parts of a report that have pictures.

import { el, option } from "./dom.js";
import { addressOf, link } from "./index_address.js";
import { named, section, tabs } from "./index_parts.js";
import { pictures, roundsIn, whoseMark } from "./index_picture.js";
import { commonest, grouped } from "./index_select.js";
import { byValue, sideHeading } from "./index_tables.js";
import { careersOf } from "./index_totals.js";
import { playerName } from "./index_words.js";
import { buyNames } from "./words.js";

/** @import { Spot } from "./index_picture.js" */
/** @import { Report } from "./index_types.js" */

/**
 * Returns a section with a card for each side that has something, or nothing if neither has.
 * @param {string} title
 * @param {string} note
 * @param {(side: string) => Node[]} content
 * @param {{sides?: string[], titles?: Record<string, string>, above?: Node}} options
 */
export function sideBySide(title, note, content, { sides = ["attack", "defense"], titles = {}, above } = {}) {
  const cards = sides.map((side) => ({ side, parts: content(side) })).filter(({ parts }) => parts.length)
    .map(({ side, parts }) => el("div", "card", sideHeading(side, titles[side]), ...parts));
  return cards.length ? [section(title, note, above ?? "", el("div", "sides", ...cards))] : [];
}

/**
 * Returns the marks of a kind on a side, in the chosen rounds. Of the team's own, only the chosen player's are kept.
 * @type {(report: Report, kind: string, side: string) => (Spot & {roundWon: boolean})[]}
 */
const spotsOf = ({ sources, choice }, kind, side) => sources.flatMap((source) => {
  const rounds = new Map(source.rounds
    .filter((round) => round.side === side && (choice.site || round.site) === round.site)
    .filter((round) => (choice.buy || round.buy) === round.buy).map((round) => [round.number, round]));
  const theirs = side === "defense" && (kind === "plant" || kind === "breach");
  return source.marks
    .filter((mark) => mark.kind === kind && rounds.has(mark.round))
    .filter((mark) => theirs || !choice.player || source.match.players[mark.player]?.id === choice.player)
    .map((mark) => ({ source, mark, roundWon: Boolean(rounds.get(mark.round)?.won) }));
});

/** @type {(report: Report, kind: string) => boolean} */
const hasMarks = ({ ground, sources }, kind) =>
  Boolean(ground) && sources.some((source) => source.marks.some((mark) => mark.kind === kind));

/** @param {Spot} spot */
const nameAndOwner = (spot) => [spot.mark.name, whoseMark(spot)].filter(Boolean).join(" by ");

/** @param {string} contest */
const outcomeLegend = (contest) => el("p", "legend note", el("span", "", el("i", "dot won"), `${contest} won`),
  el("span", "", el("i", "cross", "✕"), `${contest} lost`), el("span", "", el("i", "ring"), "Several: won–lost"));

/** How many players the pictures can be narrowed to. A player who queues alone has hundreds of teammates. */
const regulars = 20;

/** Returns the menus that narrow the pictures, and their choice in words. @param {Report} report */
function narrowing({ choice, sources }) {
  const rounds = sources.flatMap((source) => source.rounds);
  const sites = commonest(rounds.map((round) => round.site).filter(Boolean)).map((site) => [site, site]);
  const buys = Object.entries(buyNames).filter(([buy]) => rounds.some((round) => round.buy === buy));
  const players = careersOf(sources, choice).filter(({ id }, i) => i < regulars || id === choice.player)
    .map((career) => [career.id, playerName(career)]);
  /** @type {["player" | "site" | "buy", string, string[][]][]} */
  const menus = [
    ["player", "Whole team", players], ["buy", "Any buy", buys], ["site", "Any site", sites],
  ];
  return menus.filter(([key, , options]) => options.length > 1 || choice[key]).map(([key, any, options]) => {
    const menu = named(key, el("select", "", ...[["", any], ...options].map(option)));
    menu.onchange = () => location.assign(addressOf({ ...choice, [key]: menu.value }));
    Object.assign(menu, { ariaLabel: key, value: choice[key] });
    return { menu, words: choice[key] && (menu.selectedOptions[0]?.text ?? choice[key]) };
  });
}

const inRounds = "A number is the rounds in which that happened there.";

/** @param {Report} report */
function positions(report) {
  if (!hasMarks(report, "position")) return [];
  const { choice } = report;
  const moments = [...new Set(report.sources.flatMap((source) =>
    source.marks.filter((mark) => mark.kind === "position").map((mark) => mark.name)))].sort((a, b) => +a - +b);
  const usual = report.game === "siege" ? "30" : "15";
  const at = [choice.at, usual].find((moment) => moments.includes(moment)) ?? moments[0];
  const when = at === "0" ? "at the start of play" : `${at} s into play`;
  const above = tabs("Time", moments.map((moment) =>
    [addressOf({ ...choice, at: moment }), moment === "0" ? "Start of play" : `After ${moment} s`, moment === at]));
  const note = `Where the living stand ${when}, unless the round is planted or decided by then. ` +
    "A number is the rounds with somebody there.";
  return sideBySide("Default positions", note, (side) => pictures(report, {
    key: `positions|${side}`, title: `Positions ${when}, ${side}`, side, describe: whoseMark,
    spots: spotsOf(report, "position", side).filter(({ mark }) => mark.name === at),
  }), { above });
}

/** @param {Report} report */
function duels(report) {
  const columns = {
    openings_won: "Duels won", won_after_opening_kill: "Won after kill", won_after_opening_death: "Won after death",
  };
  const drawn = hasMarks(report, "duel");
  const note = "The round's first kill, by where the team's own player stood, and who then won the round.";
  return sideBySide("Opening duels", note, (side) => [
    ...(drawn ? pictures(report, {
      key: `duels|${side}`, title: `Opening duels, ${side}`, side,
      spots: spotsOf(report, "duel", side).map((spot) => ({ ...spot, won: spot.mark.name === "won" })),
      describe: (spot) => `${whoseMark(spot)} ${spot.mark.name} the duel`,
    }) : []),
    ...byValue(report, side, "Place", columns, true),
  ], { above: drawn ? outcomeLegend("Duel") : undefined });
}

/** @param {Report} report */
function plants(report) {
  const drawn = hasMarks(report, "plant");
  /** @type {Record<string, string>} */
  const titles = { attack: "Attack: the team's plants", defense: "Defense: its opponents' plants" };
  return sideBySide("Plants and retakes", "The time is the mean, from the start of play.", (side) => [
    ...(drawn ? pictures(report, {
      key: `plants|${side}`, title: titles[side], side,
      spots: spotsOf(report, "plant", side).map((spot) => ({ ...spot, won: spot.roundWon })),
      describe: (spot) => ["Planted", whoseMark(spot)].filter(Boolean).join(" by "),
    }) : []),
    ...byValue(report, side, "Site",
      { planted: "Planted", won_after_plant: side === "attack" ? "Held" : "Retaken" }, true),
  ], { titles, above: drawn ? outcomeLegend("Round") : undefined });
}

/** @param {Report} report */
function utility(report) {
  if (!hasMarks(report, "utility")) return [];
  return sideBySide("Utility", `Where it lands or is put. ${inRounds}`, (side) => {
    const all = spotsOf(report, "utility", side);
    const kinds = [...grouped(all, ({ mark }) => mark.name || "Unknown")]
      .map(([name, spots]) => ({ name, spots, rounds: roundsIn(spots) })).sort((a, b) => b.rounds - a.rounds);
    const shown = kinds.find(({ name }) => name === report.choice[side === "attack" ? "attack" : "defense"]);
    /** @type {(name: string, rounds: number) => HTMLElement} */
    function kindLink(name, rounds) {
      const a = link("", addressOf({ ...report.choice, [side]: name }), name || "All", el("small", "", ` ${rounds}`));
      const state = { ariaCurrent: String(name === (shown?.name ?? "")), title: `Used in ${rounds} of the rounds` };
      return Object.assign(named(`${side} ${name}`, a), state);
    }
    const options = el("nav", "kinds", kindLink("", roundsIn(all)), ...kinds.map((k) => kindLink(k.name, k.rounds)));
    return [...pictures(report, {
      key: `utility|${side}`, title: `${shown?.name ?? "Utility"}, ${side}`, side, spots: shown?.spots ?? all,
      describe: nameAndOwner,
    }), ...(all.length ? [Object.assign(options, { ariaLabel: `Utility in ${side}` })] : [])];
  });
}

/** @param {Report} report */
function walls(report) {
  if (report.game !== "siege" || !report.ground) return [];
  /** @type {(kind: string, titles: Record<string, string>) => (side: string) => Node[]} */
  const of = (kind, titles) => (side) => pictures(report, {
    key: `${kind}|${side}`, title: titles[side], side, spots: spotsOf(report, kind, side), describe: nameAndOwner,
  });
  const reinforced = { defense: "Defense: put up by the team" };
  const opened = { attack: "Attack: its opponents' reinforcements", defense: "Defense: the team's reinforcements" };
  return [
    ...sideBySide("Reinforcements", inRounds, of("reinforcement", reinforced),
      { sides: ["defense"], titles: reinforced }),
    ...sideBySide("Breaches", `Reinforcements that were opened, but not by a defender. ${inRounds}`,
      of("breach", opened), { titles: opened }),
  ];
}

/** Returns the sections with pictures, under the menus that narrow those. @param {Report} report */
export function plays(report) {
  const sections = [positions, duels, plants, walls, utility].flatMap((part) => part(report));
  const menus = report.ground ? narrowing(report) : [];
  if (!menus.length) return sections;
  const words = menus.map((part) => part.words).filter(Boolean).join(", ");
  const bar = el("div", "narrowing", el("span", "note", "Pictures of"), ...menus.map((part) => part.menu),
    el("p", "warning", words && `The pictures show only ${words}. The tables count all rounds.`));
  return [el("div", "", bar, ...sections)];
}
