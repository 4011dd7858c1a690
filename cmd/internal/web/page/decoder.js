// The page's side of the worker. It takes requests in turn, and replaces a worker that was cancelled or has crashed.

import { byId } from "./dom.js";
import { unpack } from "./packed.js";

/** @import { Answer, Files, FromWorker, Progress, Request, ToWorker } from "./types.js" */

/** It is compiled once, for all workers. */
export const program = Promise.resolve(byId("program")).then(unpack).then(WebAssembly.compile);
const workerAddress = URL.createObjectURL(new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }));

/** @type {?{worker: Worker, files: ?Files}} */
let running = null;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();

function endWorker() {
  running?.worker.terminate();
  running = null;
}

/**
 * Rejects if the request is cancelled, if the decoder refuses it, and if the worker crashes.
 * @param {Request} request
 * @param {Files} files
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 */
export function ask(request, files, signal, onProgress = () => {}) {
  const answer = turn.then(() => program).then((compiled) => exchange(compiled, request, files, signal, onProgress));
  turn = answer.catch(() => {});
  return answer;
}

/**
 * @param {WebAssembly.Module} compiled
 * @param {Request} request
 * @param {Files} files
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Answer>}
 */
async function exchange(compiled, request, files, signal, onProgress) {
  signal.throwIfAborted();
  const post = (/** @type {ToWorker} */ message) => running?.worker.postMessage(message);
  if (!running) {
    running = { worker: new Worker(workerAddress), files: null };
    post({ program: compiled });
  }
  post({ request: JSON.stringify(request), files: running.files === files ? null : files });
  running.files = files;
  const { worker } = running;
  const over = new AbortController();
  /** @type {Answer} */
  const answer = await new Promise((resolve, reject) => {
    const abandon = (/** @type {unknown} */ reason) => {
      endWorker();
      reject(reason);
    };
    const crash = (/** @type {string} */ cause) =>
      abandon(new Error(`the decoder crashed, perhaps for lack of memory (${cause || "no cause given"})`));
    signal.addEventListener("abort", () => abandon(signal.reason), over);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      crash(event.message);
    }, over);
    worker.addEventListener("message", (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("crash" in data) crash(data.crash);
      else resolve(data.answer);
    }, over);
  }).finally(() => over.abort());
  if (answer.reply.error) throw new Error(answer.reply.error);
  return answer;
}
