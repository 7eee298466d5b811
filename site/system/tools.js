// The compiler and the two sandboxes. Each is loaded when it is first needed, and again after it has been ended.

import { SAY, Trouble } from "../words.js";
import { Helper, Silence } from "./helper.js";
import { unpackedFolder } from "./packs.js";
/** @import { Words } from "../../crates/replay/player/film.js" */
/** @import { Limits, Ran, Run } from "../sandbox/run.js" */
/** @import { Calls, Reply } from "./core.js" */
/** @import { Job } from "./jobs.js" */

const TIME_TO_COMPILE = 600_000;
/** A sandbox gives signs of life, but for one long step of Python's own. That gets the whole limit, on a slow machine. */
const [SLOW_MACHINE, LEAST_PATIENCE] = [8, 3000];
/** A sandbox is slow to start again, so a cancelled run may first end by itself. */
const TIME_TO_END = 500;
const MOST_ATTEMPTS = 3;

/** @type {Map<number, Uint8Array>} The compiled programs, by their handles. */
const programs = new Map();

class Tool {
  /** @type {Helper | undefined} */
  helper;
  /** @type {Promise<Helper> | undefined} */
  loading;
  /** @type {Job | undefined} The job that shows how far the loading is. */
  waiting;
  /** @type {Set<number | string>} What its helper has been given, and still has. */
  holds = new Set();

  /**
   * @param {string} folder Of its packs.
   * @param {Words} activity
   * @param {(files: Record<string, ArrayBuffer>) => Helper} start
   */
  constructor(folder, activity, start) {
    this.folder = folder;
    this.activity = activity;
    this.start = start;
  }

  /**
   * @param {Job} job
   * @returns {Promise<Helper>}
   */
  async ready(job) {
    if (this.helper?.isAlive) return this.helper;
    const { progress } = job.news;
    this.waiting = job;
    job.show(this.activity);
    const helper = await (this.loading ??= this.load().finally(() => (this.loading = undefined)));
    job.news.progress = progress;
    return helper;
  }

  /** @returns {Promise<Helper>} */
  async load() {
    const files = await unpackedFolder(this.folder, (done, total) => this.waiting?.show(this.activity, done, total));
    this.waiting?.show(this.activity);
    const helper = this.start(files);
    await helper.ask({ load: files }, Infinity, Object.values(files));
    this.holds.clear();
    return (this.helper = helper);
  }
}

/** @type {(files: Record<string, ArrayBuffer>) => Helper} */
function startSandbox(files) {
  const worker = new Worker("warden.js");
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(new TextDecoder().decode(files["sandbox.js"]), [port2]);
  return new Helper({ port: port1, worker });
}

/** @returns {Helper} */
function startClang() {
  const worker = new Worker("clang.js", { type: "module" });
  return new Helper({ port: worker, worker });
}

const python = new Tool("python", SAY.loadingPython, startSandbox);
const wasi = new Tool("wasi", SAY.loadingClang, startSandbox);
const clang = new Tool("clang", SAY.loadingClang, startClang);

/** @type {(job: Job, task: {opening: {text: string} | null}, program: Uint8Array) => Promise<Reply>} */
async function compile(job, task, program) {
  const helper = await clang.ready(job);
  const { progress } = job.news;
  if (task.opening && !clang.holds.has(task.opening.text)) job.show(SAY.readingHeaders);
  try {
    const { bytes, ...value } = await helper.ask({ compile: { ...task, program } }, TIME_TO_COMPILE);
    if (task.opening) clang.holds.add(task.opening.text);
    return { value, bytes };
  } catch {
    throw new Trouble(SAY.tooMuchForClang);
  } finally {
    job.news.progress = progress;
  }
}

/** @type {(job: Job, run: Run, limits: Limits) => Promise<{ran: Ran, wasPaused: boolean}>} */
async function runOnce(job, run, limits) {
  const { signal } = job.cancelling;
  const tool = run.program ? wasi : python;
  const helper = await unlessCancelled(tool.ready(job), signal);
  const handle = run.program ?? run.server;
  const program = run.program && !tool.holds.has(run.program) ? programs.get(run.program) : undefined;
  if (handle) tool.holds.add(handle);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let ending;
  const cancel = () => (ending = setTimeout(() => helper.end(), TIME_TO_END));
  signal.addEventListener("abort", cancel);
  try {
    /** @type {Ran} */
    const ran = await helper.ask(
      { run: { run, limits, program } },
      LEAST_PATIENCE + SLOW_MACHINE * limits.milliseconds,
    );
    // WebAssembly never gives memory back.
    if (ran.stop === "memory" && !run.server && tool === python) helper.end();
    return { ran, wasPaused: helper.wasPaused };
  } catch (error) {
    if (!(error instanceof Silence)) throw error;
    const nothing = { status: 0, stdout: "", stderr: "", memory: 0, made: {}, calls: [] };
    return { ran: { ...nothing, stop: "time", milliseconds: limits.milliseconds }, wasPaused: false };
  } finally {
    clearTimeout(ending);
    signal.removeEventListener("abort", cancel);
  }
}

/** @type {(job: Job, run: Run, limits: Limits) => Promise<Reply>} */
async function runFairly(job, run, limits) {
  for (let attempt = 1; ; attempt += 1) {
    const { ran, wasPaused } = await runOnce(job, run, limits);
    job.cancelling.signal.throwIfAborted();
    // A server cannot be asked the same twice, and no verdict rests on it.
    if (!wasPaused || run.server || attempt === MOST_ATTEMPTS) return { value: ran };
  }
}

/** @type {(handle: number) => void} */
function forget(handle) {
  programs.delete(handle);
  for (const tool of [python, wasi]) {
    if (tool.holds.delete(handle)) tool.helper?.ask({ forget: handle }).catch(() => {});
  }
}

/**
 * A download or a compiler goes on after a cancellation, and no one waits for it.
 * @type {<Value>(work: Promise<Value>, signal: AbortSignal) => Promise<Value>}
 */
function unlessCancelled(work, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(signal.reason);
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

/** @type {(job: Job) => Calls} */
export function toolCalls(job) {
  const { signal } = job.cancelling;
  return {
    compile(task, program) {
      signal.throwIfAborted();
      return unlessCancelled(compile(job, task, program), signal);
    },
    run({ run, limits }) {
      signal.throwIfAborted();
      return runFairly(job, run, limits);
    },
    "hold-program"({ program }, bytes) {
      // A core that has been started again gives out the same handles.
      wasi.holds.delete(program);
      programs.set(program, bytes);
    },
    forget: ({ handle }) => forget(handle),
  };
}
