// Colours and small shapes. Attack is an orange diamond and defense a blue disc:
// either the hue or the shape alone tells them apart. page.css has the same colours.

/** @import { Pen, Side } from "./types.js" */

export const ink = { back: "#0d1117", text: "#eef2f7", muted: "#c9d3e0", device: "#ffe65c", glare: "#ffffffd0" };

/** @param {Side} side */
export const colorOf = (side) => (side === "attack" ? "#ff9d3d" : side === "defense" ? "#56b4ff" : "#c3cad4");

/** @type {(size: number, weight?: number) => string} */
export const font = (size, weight = 600) =>
  `${weight} ${size}px "Segoe UI", "Helvetica Neue", Roboto, Arial, sans-serif`;

export const fullTurn = 2 * Math.PI;

/** @param {number} degrees */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/**
 * Starts a path through points of the screen.
 * @param {Pen} pen
 * @param {number[][]} points
 */
export function polyline(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/**
 * Starts the path of a regular polygon with a corner at the top.
 * @type {(pen: Pen, x: number, y: number, radius: number, corners: number) => void}
 */
export function polygon(pen, x, y, radius, corners) {
  pen.beginPath();
  for (let i = 0; i < corners; i++) {
    const angle = (i * fullTurn) / corners;
    pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  pen.closePath();
}

/**
 * Starts the path of a star whose notches are at a share of its radius.
 * @type {(pen: Pen, x: number, y: number, radius: number, tips: number, share: number) => void}
 */
export function star(pen, x, y, radius, tips, share) {
  pen.beginPath();
  for (let i = 0; i < 2 * tips; i++) {
    const [reach, angle] = [i % 2 ? radius * share : radius, (i * Math.PI) / tips];
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.closePath();
}

/** Starts the path of a cross. @type {(pen: Pen, x: number, y: number, r: number) => void} */
export const cross = (pen, x, y, r) =>
  polyline(pen, [[x - r, y - r], [x + r, y + r], [x, y], [x + r, y - r], [x - r, y + r]]);

/**
 * Starts the path of a side's shape.
 * @type {(pen: Pen, side: Side, x: number, y: number, radius: number) => void}
 */
export function badge(pen, side, x, y, radius) {
  if (side === "attack") return polygon(pen, x, y, radius * 1.3, 4);
  pen.beginPath();
  if (side === "defense") pen.arc(x, y, radius, 0, fullTurn);
  else pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Strokes the current path. @type {(pen: Pen, color: string, width: number, dashes?: number[]) => void} */
export function stroke(pen, color, width, dashes = []) {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/** Fills the current path. @type {(pen: Pen, color: string) => void} */
export function fill(pen, color) {
  pen.fillStyle = color;
  pen.fill();
}

/** Fills the current path within a dark rim. @type {(pen: Pen, color: string) => void} */
export function solid(pen, color) {
  stroke(pen, ink.back, 3);
  fill(pen, color);
}

/**
 * Writes text at the pen's font and alignment.
 * @type {(pen: Pen, text: string, x: number, y: number, color: string) => void}
 */
export function write(pen, text, x, y, color) {
  pen.fillStyle = color;
  pen.fillText(text, x, y);
}
