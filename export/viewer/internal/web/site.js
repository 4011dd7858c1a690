// Loads a library's data files. They are scripts, as a page that was opened from disk can load nothing else.

import { unpack } from "./load.js";

/** @typedef {{createScriptURL: (address: string) => string}} Policy */

/** Lets through only the addresses that a library has. @type {Policy} */
const ours = {
  createScriptURL(address) {
    if (!/^(\.\.\/)?[a-z]+\/[0-9a-f]{16}\.js\?\d+$/.test(address)) throw new Error(`${address} is not a library's file`);
    return address;
  },
};
const browser = /** @type {{trustedTypes?: {createPolicy: (name: string, rules: Policy) => Policy}}} */ (globalThis);
const policy = browser.trustedTypes?.createPolicy("debrief", ours) ?? ours;

/** What the scripts have handed over, by name. @type {Map<string, string>} */
const delivered = new Map();
Object.assign(globalThis, { debriefData: delivered.set.bind(delivered) });

/**
 * Returns the data with a name such as maps/0123456789abcdef.
 * @template T
 * @param {string} name
 * @param {string} root the way from the page to the library's folder
 * @returns {Promise<T>}
 */
export async function loadData(name, root = "") {
  const script = document.createElement("script");
  // With the page's date in the address, a newer page never gets an older file from the browser's cache.
  script.src = policy.createScriptURL(`${root}${name}.js?${document.lastModified.replace(/\D/g, "")}`);
  /** @type {string | undefined} */
  const packed = await new Promise((resolve) => {
    script.onload = script.onerror = () => {
      resolve(delivered.get(name));
      delivered.delete(name);
    };
    document.head.append(script);
  });
  script.remove();
  if (packed === undefined) throw new Error(`the file ${name}.js is missing or damaged`);
  return unpack(packed);
}
