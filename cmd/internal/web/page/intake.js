// Gets files from the user: dropped, picked, or the samples in the page.

import { unpack } from "./packed.js";

/** @import { Files } from "./types.js" */
/** @typedef {(files: Promise<Files>) => void} Take */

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

/** @type {(item: DataTransferItem, folder: FileSystemEntry, into: Files) => Promise<void>} */
async function walkFolder(item, folder, into) {
  // Chromium refuses entries to a page that was opened from disk, and handles for the system's folders.
  const getHandle = location.protocol === "file:" && Reflect.get(item, "getAsFileSystemHandle");
  try {
    await (getHandle ? walkHandle(await getHandle.call(item), folder.name, into) : walk(folder, folder.name, into));
  } catch (cause) {
    throw new Error(`the browser would not hand over the folder ${folder.name}. Try "Choose a folder".`, { cause });
  }
}

/** @param {DataTransfer} transfer which is emptied when its event ends, and so at the first await */
async function dropped(transfer) {
  /** @type {Files} */
  const files = new Map();
  await Promise.all([...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? walkFolder(item, entry, files) : file && files.set(file.name, file);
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
    take(Promise.resolve(new Map([...input.files ?? []].map((file) => [file.webkitRelativePath || file.name, file]))));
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
