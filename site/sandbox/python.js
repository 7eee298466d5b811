// The sandbox of Python. Pyodide takes seconds to start, so it starts once, and a "process" is a copy of its memory.
//
//   start  -->  prelude.py  -->  [fresh]  --copied back before each run-->  the program, to Python's real end
//                                   \-->  a server's script  -->  [kept while another runs, and copied back]

import { givenFiles } from "../workers/given-files.js";
import { loadPyodide } from "pyodide";
import createModule from "pyodide/pyodide.asm.mjs";
import { takeTasks } from "../workers/tasks.js";
import { warmUp } from "./clock.js";
import PRELUDE from "./prelude.py";
import { Files } from "./python-files.js";
import { Exit, Running, Stop } from "./run.js";
/** @import { Limits, Ran, Run } from "./run.js" */

/** @typedef {{parts: Uint8Array[], streams: unknown[], folder: string, answerer?: number, ours?: object}} Process */

/** `docs/site.md` says how this was measured. */
const SLOWNESS = 2;
/** Python asks for signals after a count of calls and turns of loops. */
const TURNS_BETWEEN_LOOKS = 500;
/** About what Python itself takes on a judge. */
const BYTES_AT_THE_START = 9 << 20;

/** @type {any} Emscripten's module. */
let module;
/** @type {Files} */
let files;
/** @type {Running | undefined} */
let running;
/** @type {Process} */
let fresh;
/** @type {Map<number, Process>} */
const servers = new Map();
/** @type {number | null} The server whose memory is in place. Its copy in `servers` is out of date. */
let inPlace = null;
let stack = { start: 0, end: 0, pointer: 0 };

/** @type {(heapEnd: number) => number} */
const memoryUpTo = (heapEnd) => heapEnd - stack.end - fresh.parts[1].length + BYTES_AT_THE_START;
/** @type {() => number} */
const heapEnd = () => module._sbrk(0) >>> 0;

/** @type {(imports: Record<string, Record<string, any>>) => void} */
function watchOver({ env, wasi_snapshot_preview1: wasi }) {
  env._Py_CheckEmscriptenSignals_Helper = () => {
    module.HEAP32[module.__Py_emscripten_signal_clock >> 2] = TURNS_BETWEEN_LOOKS;
    running?.look();
    return 0;
  };
  const resize = env.emscripten_resize_heap;
  env.emscripten_resize_heap = (/** @type {number} */ size) => {
    if (running && memoryUpTo(size >>> 0) > running.limits.memory) throw new Stop("memory");
    return resize(size);
  };
  env.exit = wasi.proc_exit = (/** @type {number} */ status) => {
    throw new Exit(status);
  };
  env._abort_js = () => {
    throw new Stop("abort");
  };
}

/** @type {(settings: any) => Promise<any>} */
async function createWatchedModule(settings) {
  const { instantiateWasm } = settings;
  settings.instantiateWasm = (/** @type {any} */ imports, /** @type {unknown} */ done) => {
    watchOver(imports);
    return instantiateWasm(imports, done);
  };
  return (module = await createModule(settings));
}

/** @type {(code: string) => void} */
function execute(code) {
  const text = module.stringToNewUTF8(code);
  if (module._PyRun_SimpleString(text) !== 0) throw new Exit(1);
  module._free(text);
}

/**
 * No call is under way, so the stack holds nothing.
 * @type {(folder: string) => Process}
 */
function copied(folder) {
  const parts = [module.HEAPU8.slice(0, stack.start), module.HEAPU8.slice(stack.end, heapEnd())];
  return { parts, streams: files.streams(), folder };
}

/** @type {(process: Process) => void} */
function putInPlace({ parts }) {
  module.HEAPU8.set(parts[0]);
  module.HEAPU8.set(parts[1], stack.end);
  module.stackRestore(stack.pointer);
}

/** @type {(given: Record<string, ArrayBuffer>) => Promise<void>} */
async function load(given) {
  Object.assign(givenFiles, given);
  const pyodide = await loadPyodide({
    indexURL: "https://files.invalid/",
    lockFileContents: new TextDecoder().decode(given["pyodide-lock.json"]),
    createPyodideModule: createWatchedModule,
    jsglobals: {},
    env: { PYTHONINSPECT: "", PYTHONUTF8: "1", PYTHONHASHSEED: "0" },
  });
  files = new Files(module.FS, () => running);
  pyodide.setInterruptBuffer(new Int32Array(1));
  files.enter(files.newFolder(), undefined, "");
  execute(PRELUDE);
  stack = {
    start: module._emscripten_stack_get_end(),
    end: module._emscripten_stack_get_base(),
    pointer: module.stackSave(),
  };
  fresh = copied("");
  warmUp();
}

/**
 * A program ends by an exit. For a server this gives the address of its function `answer_requests`.
 * @type {(words: string[], isServer: boolean) => number}
 */
function start(words, isServer) {
  const text = module.stringToNewUTF8;
  execute(`__import__('simjudge_prelude').begin(${JSON.stringify(words)})`);
  const main = module._PyImport_AddModule(text("__main__"));
  const hasFailed = module._PyRun_SimpleFileEx(module._fopen(text(words[0]), text("rb")), text(words[0]), 1) !== 0;
  if (hasFailed || !isServer) module._Py_Exit(Number(hasFailed));
  return module._PyObject_GetAttrString(main, text("answer_requests"));
}

/** @type {(task: {run: Run, limits: Limits}, port: MessagePort) => Ran} */
function run({ run: { server, words, files: given, stdin }, limits }, port) {
  const known = words.length > 0 ? undefined : servers.get(server ?? 0);
  if (inPlace !== server || !known) {
    const other = servers.get(inPlace ?? 0);
    if (inPlace && other) Object.assign(other, { parts: copied(other.folder).parts });
    putInPlace(known ?? fresh);
  }
  const folder = known?.folder ?? files.newFolder();
  files.enter(folder, known?.streams, stdin, !!server);
  files.write(folder, given);
  running = new Running(limits, SLOWNESS, () => memoryUpTo(heapEnd()), port);
  let hasReturned = false;
  let answerer = known?.answerer ?? 0;
  const ran = running.toTheEnd(() => {
    // Without words, it is a server that was lost with an earlier sandbox.
    if (!known && words.length > 0) answerer = start(words, !!server);
    else if (!known || !module._PyObject_CallNoArgs(answerer)) throw new Exit(1);
    hasReturned = true;
  });
  running = undefined;
  const ours = { ...known?.ours, ...given };
  for (const name of files.names(folder)) if (!(name in ours)) ran.made[name] = "";
  inPlace = hasReturned && !ran.stop ? server : null;
  if (inPlace) {
    servers.set(inPlace, { parts: [], streams: files.streams(), folder, answerer, ours });
  } else {
    servers.delete(server ?? 0);
    files.remove(folder);
  }
  return ran;
}

/** @type {(server: number) => void} */
function forget(server) {
  const known = servers.get(server);
  if (known) files.remove(known.folder);
  servers.delete(server);
}

onmessage = ({ ports: [port] }) => takeTasks(port, { load, run: (task) => run(task, port), forget });
