// How matches and messages are put into words.

/** @import { Header } from "./types.js" */

/** @type {(n: number, one: string, many?: string) => string} */
export const counted = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const gameName = (/** @type {Header} */ { game }) => (game === "siege" ? "Rainbow Six Siege" : "VALORANT");
export const mapName = (/** @type {Header} */ { map }) => (/^\d*$/.test(map) ? "Unknown map" : map);

/** Returns the day and the time as the recorder's clock showed them. @param {Header} header */
export function dayAndTime({ date }) {
  const when = new Date(`${date}Z`);
  if (Number.isNaN(when.getTime())) return ["No date", ""];
  return [when.toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" }), date.slice(-5)];
}

export const capital = (/** @type {string} */ text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Makes a sentence of one of the decoder's messages. An I/O error comes from disk.js. @param {string} text */
export const sentence = (text) =>
  (text.includes("I/O error") ? "A file has changed or moved since it was added. Add it again." : `${capital(text)}.`);

/** @param {string} build as in ++Ares-Core+release-13.01 */
export const solvedNote = (build) =>
  `This page did not know VALORANT ${build.replace(/^.*release-/, "")}, and worked out from the replay how to read it.`;

export const messageOf = (/** @type {unknown} */ error) => (error instanceof Error ? error.message : String(error));

/** Returns the name under which a file of a match is saved. @type {(header: Header, end: string) => string} */
export function fileName(header, end) {
  const words = `${mapName(header).slice(0, 60)} ${header.date.replace("T", " ").replace(":", "")}`;
  return (words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["match"]).join("-") + end;
}
