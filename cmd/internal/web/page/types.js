// The messages between the page and its decoder. Package web declares and explains them.

/**
 * @typedef {object} Request
 * @property {"find" | "read" | "tables" | "name"} do
 * @property {string[]} [paths]
 * @property {string} [names]
 * @property {string} [key]
 * @property {string} [table]
 * @property {object[]} [lineups]
 *
 * @typedef {object} Reply
 * @property {string} [error]
 * @property {Header[]} [matches]
 * @property {Unread[]} [unread]
 * @property {Reading} [reading]
 * @property {Naming[]} [namings]
 *
 * @typedef {Record<"key" | "stamp" | "game" | "map" | "type" | "date" | "path", string> & {files: string[]}} Header
 * @typedef {{path: string, problem: string}} Unread
 * @typedef {{name: string, score: ?number}} Team
 * @typedef {{teams: ?Team[], named: number}} Naming
 * @typedef {{name: string, row: string, zipped: boolean}} Table
 * @typedef {Header & Naming & Record<"problem" | "damage" | "saved" | "lacks" | "solved", string>
 *   & {lineup: object, tables: ?Table[], copies: number}} Reading
 */

/**
 * @typedef {Map<string, Blob>} Files by their paths, which are relative and have slashes
 * @typedef {{doing: string, share: number}} Progress
 * @typedef {{reply: Reply, files: Record<string, Blob>}} Answer
 * @typedef {{program: WebAssembly.Module} | {request: string, files: ?Files}} ToWorker
 * @typedef {{progress: Progress} | {answer: Answer} | {crash: string}} FromWorker
 */

/**
 * A match in the list.
 * @typedef {object} Entry
 * @property {Header} header
 * @property {"waiting" | "reading" | "read" | "cancelled" | "failed"} status
 * @property {Progress} [progress] while it is read
 * @property {string} [failure] why the decoder gave no reading
 * @property {Reading} [reading]
 * @property {Record<string, Blob>} [files] "page" and "scoreboard"
 * @property {string} [names] the names that those files have
 * @property {boolean} [salvaged] whether the user wants it in spite of its damage
 */

export {};
