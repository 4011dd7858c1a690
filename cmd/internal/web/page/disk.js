// Shows the dropped files to Go, which takes the global "fs" for that of Node.js.
// They can only be read, and are read in slices. A file that Go creates, to unpack
// a zip's entry, has no name and lives in memory until it is closed.

/** @import { Files } from "./types.js" */
/** @typedef {{ino: number, blob: ?Blob, children: ?Map<string, Node>}} Node a file, or else a folder */
/** @typedef {{node: Node, position: number, start: number, held: Uint8Array, size: number}} Open */

const O_CREAT = 64;
/** Each read from the browser has a fixed cost, so a small one takes this many bytes. */
const leastSlice = 256 << 10;
const reader = new (Reflect.get(globalThis, "FileReaderSync"))();

let inodes = 0;
/** @type {(blob: ?Blob, children: Node["children"]) => Node} */
const newNode = (blob, children) => ({ ino: ++inodes, blob, children });
let root = newNode(null, new Map());
/** @type {Map<number, Open>} */
const opened = new Map();
let lastDescriptor = 2;

/** Replaces all files. @param {Files} files */
export function mount(files) {
  root = newNode(null, new Map());
  for (const [path, blob] of files) {
    const names = path.split("/");
    names.reduce((folder, name, i) => {
      const isLast = i === names.length - 1;
      const node = folder.children?.get(name) ?? (isLast ? newNode(blob, null) : newNode(null, new Map()));
      folder.children?.set(name, node);
      return node;
    }, root);
  }
}

/** @type {(code: string) => never} */
function fail(code) {
  throw Object.assign(new Error(code), { code });
}

const nodeAt = (/** @type {string} */ path) => path.split("/").filter((name) => name && name !== ".")
  .reduce((folder, name) => folder.children?.get(name) ?? fail("ENOENT"), root);
const openAs = (/** @type {number} */ descriptor) => opened.get(descriptor) ?? fail("EBADF");

/** @type {(node: Node, size?: number) => object} */
const describe = ({ ino, blob, children }, size = blob?.size ?? 0) => ({
  ino, size, mode: children ? 0o40555 : 0o100444, isDirectory: () => Boolean(children),
  dev: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0, atimeMs: 0, mtimeMs: 0, ctimeMs: 0,
});

/** @type {(blob: Blob, start: number, length: number) => Uint8Array} */
function slice(blob, start, length) {
  try {
    return new Uint8Array(reader.readAsArrayBuffer(blob.slice(start, start + length)));
  } catch {
    return fail("EIO"); // it has changed or gone since it was dropped
  }
}

/** @type {(file: Open, bytes: Uint8Array) => void} */
function grow(file, bytes) {
  if (file.size + bytes.length > file.held.length) {
    const larger = new Uint8Array(2 * (file.size + bytes.length));
    larger.set(file.held);
    file.held = larger;
  }
  file.held.set(bytes, file.size);
  file.size += bytes.length;
}

/** What the program has printed, which it only does when it crashes. */
export const printed = { text: "" };

/** @type {(descriptor: number, bytes: Uint8Array) => number} */
function writeSync(descriptor, bytes) {
  if (descriptor <= 2) printed.text += new TextDecoder().decode(bytes);
  else if (openAs(descriptor).node.blob) fail("EROFS");
  else grow(openAs(descriptor), bytes);
  return bytes.length;
}

const calls = {
  /** @type {(path: string, flags: number) => number} */
  open(path, flags) {
    const node = flags & O_CREAT ? newNode(null, null) : nodeAt(path);
    opened.set(++lastDescriptor, { node, position: 0, start: 0, held: new Uint8Array(), size: node.blob?.size ?? 0 });
    return lastDescriptor;
  },
  /** @type {(descriptor: number, into: Uint8Array, offset: number, length: number, at: ?number) => number} */
  read(descriptor, into, offset, length, at) {
    const file = openAs(descriptor);
    if (file.node.children) fail("EISDIR");
    const start = at ?? file.position;
    const count = Math.max(0, Math.min(length, file.size - start));
    if (count && file.node.blob && (start < file.start || start + count > file.start + file.held.length)) {
      file.held = slice(file.node.blob, start, Math.max(count, leastSlice));
      file.start = start;
    }
    const bytes = file.held.subarray(start - file.start, start - file.start + count);
    into.set(bytes, offset);
    if (at === null) file.position += bytes.length;
    return bytes.length;
  },
  write: writeSync,
  close: (/** @type {number} */ descriptor) => opened.delete(descriptor),
  unlink() {},
  stat: (/** @type {string} */ path) => describe(nodeAt(path)),
  lstat: (/** @type {string} */ path) => describe(nodeAt(path)),
  fstat: (/** @type {number} */ descriptor) => describe(openAs(descriptor).node, openAs(descriptor).size),
  readdir: (/** @type {string} */ path) => [...nodeAt(path).children?.keys() ?? fail("ENOTDIR")],
};

/** Gives a function the manners of Node.js, where the last argument takes the error and the result. */
const withCallback = (/** @type {Function} */ call) => (/** @type {unknown[]} */ ...args) => {
  const done = /** @type {Function} */ (args.pop());
  let result;
  try {
    result = call(...args);
  } catch (error) {
    return done(error);
  }
  return done(null, result);
};

export const disk = {
  ...Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, withCallback(call)])),
  writeSync,
  constants: { O_WRONLY: 1, O_RDWR: 2, O_CREAT, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 },
};
