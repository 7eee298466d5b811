// The folders and the standard streams of Python's processes. They are Emscripten's, and lie outside Python's memory.

import { encoder } from "./run.js";
/** @import { Running } from "./run.js" */

const INPUT = "/tmp/input";
const REQUESTS = "/dev/requests";
/** One that Emscripten and Pyodide do not use. */
const DEVICES = 200;

export class Files {
  folders = 0;
  /** What a server has yet to read. */
  unread = new Uint8Array();

  /**
   * @param {any} system Emscripten's `FS`.
   * @param {() => Running | undefined} running
   */
  constructor(system, running) {
    this.system = system;
    for (const name of ["stdin", "stdout", "stderr"]) system.unlink(`/dev/${name}`);
    system.symlink("/proc/self/fd/0", "/dev/stdin");
    this.addDevice("/dev/stdout", 1, (bytes) => running()?.print(bytes));
    this.addDevice("/dev/stderr", 2, (bytes) => running()?.complain(bytes));
    this.addDevice(REQUESTS, 3, () => {});
  }

  /**
   * @param {string} path
   * @param {number} number
   * @param {(bytes: Uint8Array) => void} take
   * @returns {void}
   */
  addDevice(path, number, take) {
    const device = this.system.makedev(DEVICES, number);
    this.system.registerDevice(device, {
      /** @type {(stream: unknown, memory: Int8Array, start: number, length: number) => number} */
      write(_, memory, start, length) {
        take(new Uint8Array(memory.buffer, memory.byteOffset + start, length));
        return length;
      },
      /** @type {(stream: unknown, memory: Int8Array, start: number, length: number) => number} */
      read: (_, memory, start, length) => {
        const part = this.unread.subarray(0, length);
        this.unread = this.unread.subarray(length);
        memory.set(part, start);
        return part.length;
      },
    });
    this.system.mkdev(path, device);
  }

  /** @returns {string} */
  newFolder() {
    const folder = `/tmp/run-${(this.folders += 1)}`;
    this.system.mkdir(folder);
    return folder;
  }

  /**
   * A server's input comes as through a pipe, and any other program's is a file.
   * @param {string} folder
   * @param {unknown[] | undefined} streams Those of a server that has started.
   * @param {string} input
   * @param {boolean} isServer
   * @returns {void}
   */
  enter(folder, streams, input, isServer = false) {
    const { system } = this;
    if (system.cwd() !== folder) system.chdir(folder);
    system.streams = streams ?? [];
    this.unread = isServer ? encoder.encode(input) : new Uint8Array();
    if (streams) return;
    if (!isServer) system.writeFile(INPUT, encoder.encode(input));
    system.open(isServer ? REQUESTS : INPUT, "r");
    system.open("/dev/stdout", "w");
    system.open("/dev/stderr", "w");
  }

  /** @returns {unknown[]} */
  streams() {
    return this.system.streams;
  }

  /**
   * @param {string} folder
   * @param {Record<string, string>} files
   * @returns {void}
   */
  write(folder, files) {
    for (const [name, text] of Object.entries(files)) {
      const path = `${folder}/${name}`;
      this.system.mkdirTree(path.slice(0, path.lastIndexOf("/")).replace(/\/\.(?=\/|$)/g, ""));
      this.system.writeFile(path, encoder.encode(text));
    }
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  names(folder) {
    try {
      return this.system.readdir(folder).filter((/** @type {string} */ name) => name !== "." && name !== "..");
    } catch {
      // The program has removed it.
      return [];
    }
  }

  /**
   * @param {string} path
   * @returns {void}
   */
  remove(path) {
    const { system } = this;
    system.chdir("/");
    if (!system.analyzePath(path, true).exists) return;
    if (!system.isDir(system.lstat(path).mode)) return system.unlink(path);
    for (const name of this.names(path)) this.remove(`${path}/${name}`);
    system.rmdir(path);
  }
}
