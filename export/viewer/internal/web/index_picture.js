// Marks on a map's ground. Marks that lie close together become one, which leads to all their rounds.

import { el } from "./dom.js";
import { boxOf, cornersOf, grown, isIn } from "./floors.js";
import { addressOf, link } from "./index_address.js";
import { named, svg, withArrowKeys } from "./index_parts.js";
import { grouped, playsOn } from "./index_select.js";
import { isolated, playerName } from "./index_words.js";
import { apart, square } from "./labels.js";
import { floorOf, floorOfThing } from "./moment.js";
import { counted } from "./words.js";

/** @import { Box } from "./floors.js" */
/** @import { Ground, Mark, Report, Source } from "./index_types.js" */
/** @import { Rect } from "./labels.js" */
/** @import { Plate, Point } from "./types.js" */

/** A mark of a match. @typedef {{source: Source, mark: Mark, won?: boolean}} Spot */
/** @typedef {Spot & {mark: {at: Point}}} Placed */
/** @typedef {{x: number, y: number, spots: Placed[]}} Cluster */
/** @typedef {{width: number, height: number, scale: number, box: Box, place: (at: number[]) => number[]}} View */

/**
 * @typedef {object} Subject
 * @property {string} key its name in the address
 * @property {string} title
 * @property {string} side
 * @property {Spot[]} spots
 * @property {(spot: Spot) => string} describe
 */

// In a drawing's own units, which are about a pixel.
const longEdge = 420;
const stray = 40; // metres beyond the ground, from which a mark is left out

/** @type {(ground: Ground, mark: Placed["mark"]) => number} */
function floorOfMark(ground, { kind, at }) {
  if (ground.floors.length < 2) return 0;
  if (kind === "duel" || kind === "position" || kind === "plant") return floorOf(ground, at);
  return floorOfThing(ground, { kind: kind === "utility" ? "gadget" : "reinforcement", at });
}

/** Returns the ground's corners and places. VALORANT's reach beyond where anybody walked. @param {Ground} ground */
const extentOf = ({ floors, labels }) => [...floors.flatMap(cornersOf), ...labels.map((label) => label.at)];

/** Frames the map or the building, and the marks. @type {(report: Report, ground: Ground, marks: Point[]) => View} */
function viewOf({ game }, ground, marks) {
  const indoors = ground.floors
    .flatMap((floor) => cornersOf({ ...floor, plates: floor.plates.filter((p) => !p.outside) }));
  const land = game === "siege" && indoors.length ? indoors : extentOf(ground);
  const tight = boxOf([...land, ...marks]);
  const span = Math.max(tight.right - tight.left, tight.top - tight.bottom);
  const box = grown(tight, Math.max(span / 24, (24 - span) / 2));
  const scale = longEdge / Math.max(box.right - box.left, box.top - box.bottom);
  const [left, height] = [(box.left + box.right - longEdge / scale) / 2, (box.top - box.bottom) * scale];
  return { width: longEdge, height, scale, box, place: ([x, y]) => [(x - left) * scale, (box.top - y) * scale] };
}

/** @type {(view: View, plate: Plate) => string} */
const outlineOf = (view, { loops }) => loops.map((loop) => {
  const corners = Array.from({ length: loop.length / 2 }, (_, i) => view.place([loop[2 * i], loop[2 * i + 1]]));
  return `M${corners.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}Z`;
}).join("");

/** @type {(report: Report, ground: Ground, floor: number, view: View) => SVGElement[]} */
function groundOf({ game }, { floors }, floor, view) {
  /** @type {(kind: string, plate: Plate) => SVGElement} */
  const path = (kind, plate) => svg("path", { class: kind, d: outlineOf(view, plate) });
  const { plates, rooms } = floors[floor];
  if (!plates.length) return [];
  if (game !== "siege") return [path("land", plates[0]), ...plates.slice(1).map((plate) => path("terrace", plate))];
  const others = floors.flatMap((other, i) => (i === floor ? [] : other.plates.slice(-1)));
  const borders = svg("g", {}, ...rooms.map((room) => path("room", room)));
  borders.style.clipPath = `path("${outlineOf(view, plates[plates.length - 1])}") view-box`;
  return [
    ...others.map((plate) => path("elsewhere", plate)),
    ...plates.map((plate) => path(plate.outside && plates.length > 1 ? "yard" : "land", plate)), borders,
  ];
}

/**
 * Gathers marks around the places that have most, and returns the largest last.
 * @type {(spots: Placed[], view: View) => Cluster[]}
 */
function clustersOf(spots, view) {
  // A ring of wins and losses is wider than a count, and more so with more digits.
  const reach = spots[0].won === undefined ? 22 : Math.max(12 + 9 * Math.log10(spots.length), 25);
  /** @type {(some: Placed[]) => Cluster} */
  const around = (some) => {
    const mean = [0, 1].map((axis) => some.reduce((sum, spot) => sum + spot.mark.at[axis], 0) / some.length);
    const [x, y] = view.place(mean);
    return { x, y, spots: some };
  };
  const cells = grouped(spots, ({ mark }) => view.place(mark.at).map((v) => Math.floor(v / (reach / 3))).join());
  /** @type {Cluster[]} */
  const clusters = [];
  for (const cell of [...cells.values()].sort((a, b) => b.length - a.length).map(around)) {
    const away = clusters.map(({ x, y }) => Math.hypot(x - cell.x, y - cell.y));
    const nearest = Math.min(...away);
    const home = nearest < reach ? clusters[away.indexOf(nearest)] : null;
    if (home) home.spots = home.spots.concat(cell.spots);
    else clusters.push(cell);
  }
  return clusters.sort((a, b) => a.spots.length - b.spots.length);
}

/** @param {Spot[]} spots */
export const roundsIn = (spots) => new Set(spots.map(({ source, mark }) => `${source.match.key} ${mark.round}`)).size;

/**
 * Returns a dot for a win, a cross for a loss, or a ring with the share of each.
 * @type {(won: number, lost: number) => {radius: number, shapes: SVGElement[]}}
 */
function outcomeSign(won, lost) {
  if (won + lost === 1) {
    const cross = svg("path", { class: "cross", d: "M-4.5 -4.5 4.5 4.5M-4.5 4.5 4.5 -4.5" });
    return { radius: 6, shapes: [won ? svg("circle", { class: "win", r: 5.5 }) : cross] };
  }
  const text = `${won}–${lost}`;
  const radius = 5 + 2.2 * text.length;
  const share = { pathLength: won + lost, "stroke-dasharray": `${won} ${lost}`, transform: "rotate(-90)" };
  return {
    radius: radius + 2,
    shapes: [
      svg("circle", { class: "losses", r: radius }),
      won ? svg("circle", { class: "wins", r: radius, ...share }) : svg("g", {}),
      svg("text", { class: "tally" }, text),
    ],
  };
}

/**
 * Returns a side's shape, whose area grows with the rounds.
 * @type {(side: string, rounds: number, most: number) => {radius: number, shapes: SVGElement[]}}
 */
function countSign(side, rounds, most) {
  const least = rounds === 1 ? 4 : 4.5 + 2 * String(rounds).length;
  const radius = Math.max(least, 12.5 * Math.sqrt(rounds / Math.max(most, 6)));
  const tip = radius * 1.22;
  const shape = side === "attack"
    ? svg("path", { class: "badge", d: `M0 ${-tip} ${tip} 0 0 ${tip} ${-tip} 0Z` })
    : svg("circle", { class: "badge", r: radius });
  shape.style.fillOpacity = String(0.6 + 0.4 * (rounds / most));
  return { radius, shapes: rounds === 1 ? [shape] : [shape, svg("text", { class: "count" }, String(rounds))] };
}

/**
 * Returns the names of places, as far as they find room.
 * @type {(ground: Ground, floor: number, view: View, taken: Rect[]) => SVGElement[]}
 */
function labelsOf({ labels }, floor, view, taken) {
  const wanted = labels.filter((label) => label.floor === floor).sort((a, b) => +b.major - +a.major);
  const isFree = (/** @type {Rect} */ r) =>
    r.x >= 0 && r.y >= 0 && r.x + r.w <= view.width && r.y + r.h <= view.height && taken.every((t) => apart(r, t));
  return wanted.flatMap(({ text, at, major }) => {
    const [x, y] = view.place(at);
    const [w, h] = [text.length * (major ? 6.6 : 4.7), major ? 12 : 9];
    const steps = major ? [0, 1, -1, 2, -2] : [0, 1, -1];
    const offsets = steps.flatMap((dy) => (major ? steps : [0]).map((dx) => [12 * dx, 12 * dy]));
    const room = offsets.sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
      .map(([dx, dy]) => ({ x: x + dx - w / 2, y: y + dy - h / 2, w, h })).find(isFree);
    if (!room) return [];
    taken.push(room);
    return svg("text", { class: major ? "place major" : "place", x: room.x + w / 2, y: room.y + h / 2 }, text);
  });
}

/** @type {(subject: Subject, spots: Spot[], floor: string) => import("./index_types.js").Case[]} */
const casesOf = ({ describe }, spots, floor) =>
  spots.map((spot) => ({ source: spot.source, round: spot.mark.round, t: spot.mark.t, detail: describe(spot), floor }));

/** @type {(report: Report, ground: Ground, subject: Subject, spots: Placed[], floor: number, view: View) => Node} */
function picture(report, ground, subject, spots, floor, view) {
  const { key, title, side, describe } = subject;
  const floorName = ground.floors.length > 1 ? ground.floors[floor].name : "";
  const clusters = clustersOf(spots, view);
  const most = Math.max(...clusters.map((cluster) => roundsIn(cluster.spots)));
  /** @type {Rect[]} */
  const taken = [];
  const marks = clusters.map(({ x, y, spots: here }) => {
    const [rounds, won] = [roundsIn(here), here.filter((spot) => spot.won).length];
    const contested = here[0].won !== undefined;
    const { radius, shapes } = contested ? outcomeSign(won, here.length - won) : countSign(side, rounds, most);
    taken.push(square(x, y, radius));
    const name = [key, floorName, Math.round(x), Math.round(y)].join("|");
    const about = contested ? `${won} won, ${here.length - won} lost` : counted(rounds, "round");
    report.evidence.set(name, () => ({
      title, about: `${about} at this spot${floorName && `, on ${floorName}`}`,
      cases: casesOf(subject, here, floorName),
    }));
    const href = addressOf({ ...report.choice, rounds: name });
    return svg("a", { class: "mark", href, "data-name": name, transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` },
      svg("title", {}, here.length === 1 ? describe(here[0]) : about),
      svg("circle", { class: "target", r: Math.max(radius + 3, 10) }), ...shapes);
  });
  const metres = [5, 10, 20, 50].find((m) => m * view.scale >= 30) ?? 100;
  const foot = view.height - 8;
  taken.push({ x: 0, y: foot - 8, w: metres * view.scale + 40, h: 16 });
  const drawing = svg("svg", { class: side, viewBox: `0 0 ${view.width} ${view.height}`, "aria-label": title },
    ...groundOf(report, ground, floor, view), ...labelsOf(ground, floor, view, taken),
    svg("path", { class: "scale", d: `M8 ${foot - 4}v4h${metres * view.scale}v-4` }),
    svg("text", { class: "place", x: metres * view.scale + 24, y: foot - 2 }, `${metres} m`), ...marks);
  const all = listLink(report, subject, spots, floorName, counted(roundsIn(spots), "round"));
  return el("figure", "picture", el("figcaption", "", el("b", "", floorName), all), withArrowKeys(drawing));
}

/** @type {(report: Report, subject: Subject, spots: Spot[], floor: string, text: string) => HTMLElement} */
function listLink(report, subject, spots, floor, text) {
  const name = [subject.key, floor, text].join("|");
  const about = floor ? `${text} on ${floor}` : text;
  report.evidence.set(name, () => ({ title: subject.title, about, cases: casesOf(subject, spots, floor) }));
  return named(name, link("note", addressOf({ ...report.choice, rounds: name }), text));
}

/** Returns who a mark is about, or "". @param {Spot} spot */
export function whoseMark({ source, mark }) {
  const player = source.match.players[mark.player];
  if (!player) return "";
  const known = player.name || player.characters.length !== 1;
  return known ? isolated(playerName(player)) : `${player.characters[0]} ${playerName(player)}`;
}

/**
 * Returns a picture for each floor that has marks, from the top.
 * @type {(report: Report, subject: Subject) => Node[]}
 */
export function pictures(report, subject) {
  const { ground } = report;
  if (!ground || !playsOn(report, subject.side)) return [];
  const land = extentOf(ground);
  const bounds = grown(boxOf(land), land.length ? stray : Infinity);
  /**
   * @param {Spot} spot
   * @returns {spot is Placed}
   */
  const isPlaced = (spot) => spot.mark.at !== null && isIn(bounds, spot.mark.at);
  const [shown, left] = [subject.spots.filter(isPlaced), subject.spots.filter((spot) => !isPlaced(spot))];
  const rest = el("p", "", listLink(report, subject, left, "", `${left.length} without a place on the map`));
  if (!shown.length) return [left.length ? rest : el("p", "note", "None in these rounds.")];
  const view = viewOf(report, ground, shown.map(({ mark }) => mark.at));
  const floors = [...grouped(shown, ({ mark }) => floorOfMark(ground, mark))].sort(([a], [b]) => b - a);
  const figures = floors.map(([floor, spots]) => picture(report, ground, subject, spots, floor, view));
  return left.length ? [...figures, rest] : figures;
}
