// Keeps the floors of the 3D view clear of each other from every angle.

/** @typedef {number[][]} Outline the corners of a convex shape on the screen, where y grows downwards */

/**
 * Returns how far up each outline must move to leave a gap above all those before it.
 * @type {(outlines: Outline[], gap: number) => number[]}
 */
export function liftsOf(outlines, gap) {
  /** @type {number[]} */
  const lifts = [];
  for (const upper of outlines) {
    lifts.push(Math.max(0, ...lifts.map((lift, i) => lift + Math.max(overlap(upper, outlines[i]) + gap, 0))));
  }
  return lifts;
}

/**
 * Returns how far one outline reaches down past the top of another. It reaches farthest at a corner of either.
 * @type {(upper: Outline, lower: Outline) => number}
 */
function overlap(upper, lower) {
  const depths = [...upper, ...lower].map(([x]) => Math.max(...crossings(upper, x)) - Math.min(...crossings(lower, x)));
  return Math.max(...depths);
}

/** @type {(outline: Outline, x: number, y: number) => boolean} */
export function encloses(outline, x, y) {
  const edges = crossings(outline, x);
  return Math.min(...edges) < y && y < Math.max(...edges);
}

/** Returns where an upright line crosses an outline. @type {(outline: Outline, x: number) => number[]} */
function crossings(outline, x) {
  return outline.flatMap(([x0, y0], i) => {
    const [x1, y1] = outline[(i + 1) % outline.length];
    const share = (x - x0) / (x1 - x0);
    return share >= 0 && share <= 1 ? [y0 + share * (y1 - y0)] : [];
  });
}
