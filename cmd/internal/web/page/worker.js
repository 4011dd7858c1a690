// The worker: it runs the Go program and passes messages to and from it. Go's wasm_exec.js comes before it.

import { disk, mount, printed } from "./disk.js";

/** @import { FromWorker, ToWorker } from "./types.js" */

const send = (/** @type {FromWorker} */ message) => postMessage(message);
/** The parts of the files that go with the next reply. @type {Record<string, Blob[]>} */
let parts = {};
let told = "";

/** Resolves to the function with which the program takes a request. @type {Promise<(request: string) => void>} */
const listening = new Promise((ready) => {
  const host = {
    ready,
    /** @type {(doing: string, share: number) => void} */
    progress(doing, share) {
      const step = doing + share.toFixed(2);
      if (step !== told) send({ progress: { doing, share } });
      told = step;
    },
    /** @type {(file: string, data: Uint8Array<ArrayBuffer>) => void} */
    append: (file, data) => void (parts[file] ??= []).push(new Blob([data])),
    /** @param {string} text */
    reply(text) {
      const files = Object.fromEntries(Object.entries(parts).map(([name, blobs]) => [name, new Blob(blobs)]));
      [parts, told] = [{}, ""];
      send({ answer: { reply: JSON.parse(text), files } });
    },
  };
  Object.assign(globalThis, { host, fs: disk });
});

/** @param {ToWorker} message */
async function receive(message) {
  if ("program" in message) {
    const go = new (Reflect.get(globalThis, "Go"))();
    go.exit = () => send({ crash: printed.text.split("\n")[0] });
    await go.run(await WebAssembly.instantiate(message.program, go.importObject));
    return;
  }
  if (message.files) mount(message.files);
  (await listening)(message.request);
}

onmessage = ({ data }) => receive(data).catch((error) => send({ crash: String(error) }));
