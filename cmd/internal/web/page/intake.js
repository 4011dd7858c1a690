// Gets files from the user: dropped, picked, or the samples in the page.

import { unpack } from "./packed.js";

/** @import { Files } from "./types.js" */
/** @typedef {(files: Promise<Files>) => void} Take */

/** Returns a function that gives each name out once, as a search's results can all have the same one. */
function namer() {
  /** @type {Map<string, number>} */
  const uses = new Map();
  return (/** @type {string} */ name) => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use > 1 ? `(${use}) ${name}` : name;
  };
}

/** @type {(entry: FileSystemEntry, path: string, into: Files) => Promise<void>} */
async function walk(entry, path, into) {
  if (entry.isFile) {
    into.set(path, await new Promise((...outcomes) => /** @type {FileSystemFileEntry} */ (entry).file(...outcomes)));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) { // a folder's entries come a few at a time
    /** @type {FileSystemEntry[]} */
    const children = await new Promise((...outcomes) => reader.readEntries(...outcomes));
    if (!children.length) return;
    await Promise.all(children.map((child) => walk(child, `${path}/${child.name}`, into)));
  }
}

/** @type {(handle: FileSystemHandle, path: string, into: Files) => Promise<void>} */
async function walkHandle(handle, path, into) {
  if (handle.kind === "file") {
    into.set(path, await /** @type {FileSystemFileHandle} */ (handle).getFile());
    return;
  }
  for await (const [name, child] of Reflect.get(handle, "entries").call(handle)) {
    await walkHandle(child, `${path}/${name}`, into);
  }
}

/** @type {(item: DataTransferItem, folder: FileSystemEntry, path: string, into: Files) => Promise<void>} */
async function walkFolder(item, folder, path, into) {
  // Chromium refuses entries to a page that was opened from disk, and handles for the system's folders.
  // Handles also pass over names that Windows forbids, such as those with ":" or "?", without a sign.
  const getHandle = location.protocol === "file:" && Reflect.get(item, "getAsFileSystemHandle");
  try {
    await (getHandle ? walkHandle(await getHandle.call(item), path, into) : walk(folder, path, into));
  } catch (cause) {
    throw new Error(`the browser would not hand over the folder ${folder.name}. Try "Choose a folder".`, { cause });
  }
}

/** @param {DataTransfer} transfer which is emptied when its event ends, and so at the first await */
async function dropped(transfer) {
  /** @type {Files} */
  const files = new Map();
  const unique = namer();
  await Promise.all([...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walkFolder(item, entry, unique(entry.name), files)
      : file && files.set(unique(file.name), file);
  }));
  return files;
}

/** Makes a whole window a place to drop files. @type {(target: Window, take: Take) => void} */
export function takeDrops(target, take) {
  let fading = 0;
  const show = (/** @type {boolean} */ over) => document.body.classList.toggle("dragging", over);
  target.ondragenter = target.ondragover = (event) => { // both must accept, or a drop just after entering is lost
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    show(true);
    clearTimeout(fading);
    fading = setTimeout(show, 600, false); // the event repeats for as long as the files are held here
  };
  target.addEventListener("drop", (event) => {
    event.preventDefault();
    show(false);
    if (event.dataTransfer?.types.includes("Files")) take(dropped(event.dataTransfer));
  });
}

/** @type {(input: HTMLInputElement, take: Take) => void} */
export function takePicks(input, take) {
  input.onchange = () => {
    const [picked, unique] = [[...input.files ?? []], namer()];
    take(Promise.resolve(new Map(picked.map((file) => [file.webkitRelativePath || unique(file.name), file]))));
    input.value = ""; // so that the same file can be picked again
  };
}

/** @type {(game: string) => Promise<Files>} */
export async function sample(game) {
  /** @type {Files} */
  const files = new Map();
  for (const element of document.querySelectorAll(`script[data-sample="${game}"]`)) {
    files.set(element.getAttribute("data-path") ?? "", new Blob([await unpack(element)]));
  }
  return files;
}
