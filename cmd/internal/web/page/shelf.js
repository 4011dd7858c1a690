// The files and matches that the page has, and the order in which the decoder works on them.
// Matches are read one after another in the background, and whatever the user asks for interrupts that.

import { ask } from "./decoder.js";
import { messageOf } from "./words.js";

/** @import { Entry, Files, Progress, Reply, Request, Unread } from "./types.js" */

const topOf = (/** @type {string} */ path) => path.split("/")[0];

/** Whether two files of one name pass for the same. @type {(a: Blob, b: Blob) => boolean} */
const alike = (a, b) => a.size === b.size && Reflect.get(a, "lastModified") === Reflect.get(b, "lastModified");

export const isPending = (/** @type {Entry} */ { status }) => status === "waiting" || status === "reading";

export class Shelf {
  /** The newest first. @type {Entry[]} */
  entries = [];
  /** @type {Unread[]} */
  unread = [];
  /** The key of the match to read before all others. */
  wanted = "";
  /** The names in use: where the decoder finds them, and what their files are called. */
  names = { path: "", title: "" };

  /** Never changed, but replaced. @type {Files} */
  #files = new Map();
  /** @type {string[]} */
  #paths = [];
  #folders = 1;
  #errands = 0;
  #cancel = new AbortController();
  /** @type {?AbortController} */
  #reading = null;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} key */
  entry(key) {
    return this.entries.find((entry) => entry.header.key === key);
  }

  /** The readings that have teams and players. */
  get readings() {
    return this.entries.flatMap(({ reading }) => (reading?.teams ? [reading] : []));
  }

  /** Whether a match has a page with the current names, and needs no consent to salvage. @param {Entry} entry */
  canShow({ status, reading, names, salvaged }) {
    return status === "read" && !reading?.problem && names === this.names.path && (salvaged || !reading?.damage);
  }

  /**
   * Adds files, and returns the matches and the unreadable files among them. Files go beside the earlier ones,
   * so that rounds find each other, unless they would replace one.
   * @param {Files} added
   */
  async add(added) {
    const clashes = [...added].some(([path, file]) => !alike(this.#files.get(path) ?? file, file));
    const folder = clashes ? `(${++this.#folders})/` : "";
    const paths = [...added.keys()].map((path) => folder + topOf(path));
    const files = new Map([...this.#files, ...within(folder, added)]);
    const all = [...new Set([...this.#paths, ...paths])];
    const { reply } = await this.#errand({ do: "find", paths: all }, files, ({ matches = [], unread = [] }) => {
      [this.#files, this.#paths, this.unread] = [files, all, unread];
      this.entries = matches.map((header) => {
        const known = this.entry(header.key);
        return known?.header.stamp === header.stamp ? known : { header, status: "waiting" };
      });
      this.entries.sort((a, b) => b.header.date.localeCompare(a.header.date));
    });
    const isNew = (/** @type {string} */ path) => paths.some((top) => `${path}/`.startsWith(`${top}/`));
    return {
      entries: this.entries.filter(({ header }) => header.files.some(isNew)),
      unread: (reply.unread ?? []).filter(({ path }) => isNew(path)),
    };
  }

  /**
   * Replaces the names, unless they cannot be read. No files means no names.
   * @param {Files} added
   */
  async setNames(added) {
    const folder = `.names-${++this.#folders}/`;
    const files = new Map([...this.#files, ...within(folder, added)]);
    const titles = [...added.keys()];
    const path = titles.length > 1 ? folder : titles.map((title) => folder + title).join("");
    const { readings } = this;
    const lineups = readings.map((reading) => reading.lineup);
    await this.#errand({ do: "name", names: path, lineups }, files, ({ namings = [] }) => {
      readings.forEach((reading, i) => Object.assign(reading, namings[i]));
      [this.#files, this.names] = [files, { path, title: titles.join(", ") }];
    }).catch((error) => {
      throw error instanceof DOMException ? error : new Error(messageOf(error).replaceAll(folder, ""));
    });
  }

  /**
   * Returns a table as CSV, or for "" the zip of tables.
   * @type {(entry: Entry, table: string, onProgress: (progress: Progress) => void) => Promise<Blob>}
   */
  async tables({ header }, table, onProgress) {
    const request = { paths: this.#paths, names: this.names.path, key: header.key, table };
    return (await this.#errand({ do: "tables", ...request }, this.#files, () => {}, onProgress)).files.tables;
  }

  /** Reads a match before all others, unless its page is as it should be. @param {Entry} entry */
  want(entry) {
    this.wanted = entry.header.key;
    if (entry.status !== "reading" && (entry.status !== "read" || entry.names !== this.names.path)) {
      entry.status = "waiting";
      this.#reading?.abort();
    }
    this.#readNext();
  }

  /** Cancels what the user has asked for. */
  cancelErrands() {
    this.#cancel.abort();
    this.#cancel = new AbortController();
  }

  /** Cancels all work. */
  cancel() {
    this.wanted = "";
    for (const entry of this.entries.filter(isPending)) entry.status = "cancelled";
    this.#reading?.abort();
    this.cancelErrands();
    this.#changed();
  }

  /**
   * Does something for the user, and takes its reply in before any match is read again.
   * @param {Request} request
   * @param {Files} files
   * @param {(reply: Reply) => void} keep
   * @param {(progress: Progress) => void} [onProgress]
   */
  async #errand(request, files, keep, onProgress) {
    this.#errands++;
    this.#reading?.abort();
    try {
      const answer = await ask(request, files, this.#cancel.signal, onProgress);
      keep(answer.reply);
      return answer;
    } finally {
      this.#errands--;
      this.#readNext();
    }
  }

  #readNext() {
    const waiting = this.entries.filter(({ status }) => status === "waiting");
    const next = waiting.find(({ header }) => header.key === this.wanted) ?? waiting[0];
    if (next && !this.#reading && !this.#errands) this.#read(next);
    this.#changed();
  }

  /** @param {Entry} entry */
  async #read(entry) {
    const { signal } = (this.#reading = new AbortController());
    const request = { paths: this.#paths, names: this.names.path, key: entry.header.key };
    Object.assign(entry, { status: "reading", progress: { doing: "decoding", share: 0 } });
    try {
      const { reply, files } = await ask({ do: "read", ...request }, this.#files, signal, (progress) => {
        entry.progress = progress;
        this.#changed();
      });
      const { reading } = reply;
      Object.assign(entry, { status: "read", header: reading, reading, files, names: request.names });
    } catch (error) {
      if (!signal.aborted) Object.assign(entry, { status: "failed", failure: messageOf(error) });
      else if (entry.status === "reading") entry.status = "waiting";
    }
    this.#reading = null;
    this.#readNext();
  }
}

/** @type {(folder: string, files: Files) => [string, Blob][]} */
const within = (folder, files) => [...files].map(([path, file]) => [folder + path, file]);
