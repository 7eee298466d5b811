// The sandbox of C and C++. Each run is a new instance of the program, with a folder in memory.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { takeTasks } from "../workers/tasks.js";
import { warmUp } from "./clock.js";
import { decoder, encoder, Exit, Running } from "./run.js";
/** @import { Inode } from "@bjorn3/browser_wasi_shim" */
/** @import { Limits, Ran, Run } from "./run.js" */

/** The counting and the browser's checks slow a program. `docs/site.md` says how this was measured. */
const SLOWNESS = 2;
const COUNT_BETWEEN_LOOKS = 50_000;
/** As `limits.rs` has it. It lies first in memory, and the program's globals follow. */
const STACK_BYTES = 256 << 20;
const PAGE_BYTES = 4096;
/** Globals of this size count in full. Of larger ones only the pages that are used count, as on a judge. */
const FEW_GLOBALS = 32 << 20;
/** What a shell answers for a command that it does not know, such as `pause`. */
const NO_SUCH_COMMAND = 127 << 8;
const OUT_OF_MEMORY = /bad_alloc|bad_array_new_length/;

/** @type {Map<number, WebAssembly.Module>} */
const programs = new Map();

/** The library buffers what goes to a pipe, and not what goes to a terminal. */
class Pipe extends ConsoleStdout {
  /** @returns {{ret: number, fdstat: wasi.Fdstat}} */
  fd_fdstat_get() {
    const fdstat = new wasi.Fdstat(wasi.FILETYPE_UNKNOWN, 0);
    fdstat.fs_rights_base = BigInt(wasi.RIGHTS_FD_WRITE);
    return { ret: 0, fdstat };
  }
}

/** @type {(files: Record<string, string>) => PreopenDirectory} */
function folderWith(files) {
  const root = new PreopenDirectory(".", new Map());
  for (const [path, text] of Object.entries(files)) {
    const parts = path.split("/").filter((part) => part && part !== ".");
    const name = parts.pop() ?? "";
    let folder = root.dir;
    for (const part of parts) {
      if (!(folder.contents.get(part) instanceof Directory)) folder.contents.set(part, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(part));
    }
    folder.contents.set(name, new File(encoder.encode(text)));
  }
  return root;
}

/** @type {(memory: WebAssembly.Memory, end: number) => number} */
function usedGlobals(memory, end) {
  if (end - STACK_BYTES <= FEW_GLOBALS) return end - STACK_BYTES;
  let used = 0;
  for (let at = STACK_BYTES; at < end; at += PAGE_BYTES) {
    if (new Int32Array(memory.buffer, at, 16).some(Boolean)) used += PAGE_BYTES;
  }
  return used;
}

/** @type {(task: {run: Run, limits: Limits, program?: Uint8Array<ArrayBuffer>}, port: MessagePort) => Ran} */
function run({ run: { program: handle, files, stdin }, limits, program }, port) {
  if (program) programs.set(handle ?? 0, new WebAssembly.Module(program));
  const folder = folderWith({ ...files, "dev/stdin": stdin });
  const streams = [
    new OpenFile(new File(encoder.encode(stdin))),
    new Pipe((bytes) => running.print(bytes)),
    new Pipe((bytes) => running.complain(bytes)),
  ];
  const system = new WASI(["program"], [], [...streams, folder], { debug: false });
  const env = {
    system: () => NO_SUCH_COMMAND,
    look() {
      running.look();
      return COUNT_BETWEEN_LOOKS;
    },
  };
  /** @type {(status: number) => never} */
  const exit = (status) => {
    throw new Exit(status);
  };
  const imports = { env, wasi_snapshot_preview1: { ...system.wasiImport, proc_exit: exit } };
  /** @type {any} */
  const instance = new WebAssembly.Instance(/** @type {WebAssembly.Module} */ (programs.get(handle ?? 0)), imports);
  const { memory, after_a_crash } = instance.exports;
  const atFirst = memory.buffer.byteLength;
  const running = new Running(limits, SLOWNESS, () => memory.buffer.byteLength - atFirst, port);
  const ran = running.toTheEnd(() => system.start(instance));
  ran.memory += usedGlobals(memory, atFirst);
  if (ran.memory > limits.memory || (ran.stop === "abort" && OUT_OF_MEMORY.test(ran.stderr))) ran.stop = "memory";
  // A library that aborts says why. Any other such trap is one of the checks that stand in for a bad access.
  if (ran.stop === "abort" && !ran.stderr) ran.stop = "bad-access";
  if (ran.stop && after_a_crash) new Running(limits, SLOWNESS, () => 0, port).toTheEnd(after_a_crash);
  for (const [name, file] of /** @type {Map<string, Inode>} */ (folder.dir.contents)) {
    if (file instanceof File && !(name in files)) ran.made[name] = decoder.decode(file.data);
  }
  return ran;
}

// A trap's stack leads through the library to the user's line.
Object.assign(Error, { stackTraceLimit: 50 });
onmessage = ({ ports: [port] }) => {
  takeTasks(port, { load: warmUp, run: (task) => run(task, port), forget: (handle) => programs.delete(handle) });
};
