// What the pointer can ask about.

/** @import { Layer, Point } from "./types.js" */

/**
 * Where on the screen a target answers, besides at its own point.
 * @typedef {object} Extent
 * @property {number[][][]} [lines] along each of these
 * @property {number[][]} [discs] within each of these: x, y and radius
 */

/** @typedef {Extent & {x: number, y: number, text: string, player: number, layer?: Layer, at?: Point}} Target */

const reach = 12; // pixels

/**
 * Returns the target that is nearest to a point, if any is near, moved to its nearest part. Players go before other
 * things, and areas come last.
 * @type {(targets: Target[], x: number, y: number) => Target | undefined}
 */
export function nearestTarget(targets, x, y) {
  /** @type {Target | undefined} */
  let nearest;
  let least = reach;
  for (const target of targets) {
    /** @type {(at: number[], handicap: number) => void} */
    const consider = ([atX, atY], handicap) => {
      const distance = Math.hypot(atX - x, atY - y) + handicap;
      if (distance < least) [least, nearest] = [distance, { ...target, x: atX, y: atY }];
    };
    if (!target.lines && !target.discs) consider([target.x, target.y], target.player >= 0 ? -4 : 0);
    for (const line of target.lines ?? []) line.forEach((to, i) => consider(footOf(line[i - 1] ?? to, to, x, y), 3));
    if (target.discs?.some(([midX, midY, r]) => Math.hypot(midX - x, midY - y) <= r)) consider([x, y], reach - 1);
  }
  return nearest;
}

/**
 * Returns the point of a segment nearest to x, y.
 * @type {(a: number[], b: number[], x: number, y: number) => number[]}
 */
function footOf([x0, y0], [x1, y1], x, y) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const share = Math.min(Math.max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return [x0 + share * dx, y0 + share * dy];
}
