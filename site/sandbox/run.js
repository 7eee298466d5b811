// One run of a program, held to its limits. Both sandboxes use it.

import { Clock } from "./clock.js";

/**
 * @typedef {object} Run
 * @property {number | null} program The handle of a compiled program. Without one, it is Python.
 * @property {number | null} server The handle under which a script is kept after its end, to be given more input.
 * @property {string[]} words The script and its arguments. There are none for a server that has started.
 * @property {Record<string, string>} files They are put into its folder.
 * @property {string} stdin
 *
 * @typedef {{milliseconds: number, memory: number, output: number}} Limits
 * @typedef {"time" | "memory" | "output" | "stack" | "bad-access" | "arithmetic" | "abort"} Cause
 *
 * @typedef {object} Ran
 * @property {Cause | null} stop Why it was stopped, if it did not exit by itself.
 * @property {number} status
 * @property {string} stdout
 * @property {string} stderr Its start and its end, if it is long.
 * @property {number} milliseconds
 * @property {number} memory
 * @property {Record<string, string>} made The files that it has made in its folder.
 * @property {number[]} calls After a trap, the places in the program of the calls that led to it, the innermost first.
 */

const KEPT_AT_EACH_END = 1 << 13;
const SIGN_OF_LIFE_MILLISECONDS = 500;

export const encoder = new TextEncoder();
export const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
/** A character may come in two writes. These are slow to make, so the runs share them. */
const outputDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
const errorsDecoder = new TextDecoder();

/** It is thrown through the program, which cannot catch it. */
export class Stop extends Error {
  /** @param {Cause} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** The program has exited. */
export class Exit extends Error {
  /** @param {number} status */
  constructor(status) {
    super("exit");
    this.status = status & 0xff;
  }
}

/** @type {(error: unknown) => Cause} */
function causeOf(error) {
  if (error instanceof Stop) return error.reason;
  const said = `${error}`;
  if (/call stack|too much recursion/i.test(said)) return "stack";
  if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
  if (/divi|remainder|overflow|unrepresentable/.test(said)) return "arithmetic";
  return /unreachable/.test(said) ? "abort" : "bad-access";
}

export class Running {
  stdout = "";
  outputBytes = 0;
  firstErrors = "";
  lastErrors = "";
  hasDroppedErrors = false;
  lastSignOfLife = performance.now();

  /**
   * @param {Limits} limits
   * @param {number} slowness How many times as long as on a judge the language takes in WebAssembly.
   * @param {() => number} memory The bytes that the program has taken.
   * @param {MessagePort} port
   */
  constructor(limits, slowness, memory, port) {
    this.limits = limits;
    this.clock = new Clock(slowness);
    this.memory = memory;
    this.port = port;
  }

  /**
   * The program calls it many times a millisecond.
   * @returns {void}
   */
  look() {
    const now = this.clock.look();
    if (this.memory() > this.limits.memory) throw new Stop("memory");
    if (this.clock.milliseconds(now) > this.limits.milliseconds) throw new Stop("time");
    if (now - this.lastSignOfLife < SIGN_OF_LIFE_MILLISECONDS) return;
    this.lastSignOfLife = now;
    this.port.postMessage({});
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {void}
   */
  print(bytes) {
    this.stdout += outputDecoder.decode(bytes.subarray(0, this.limits.output), { stream: true });
    this.outputBytes += bytes.length;
    if (this.outputBytes > this.limits.output) throw new Stop("output");
  }

  /**
   * @param {Uint8Array} bytes
   * @returns {void}
   */
  complain(bytes) {
    const text = errorsDecoder.decode(bytes, { stream: true });
    const room = KEPT_AT_EACH_END - this.firstErrors.length;
    this.firstErrors += text.slice(0, room);
    this.lastErrors += text.slice(room);
    this.hasDroppedErrors ||= this.lastErrors.length > KEPT_AT_EACH_END;
    this.lastErrors = this.lastErrors.slice(-KEPT_AT_EACH_END);
  }

  /**
   * @param {() => void} start Runs the program.
   * @returns {Ran}
   */
  toTheEnd(start) {
    /** @type {Cause | null} */
    let stop = null;
    let status = 0;
    /** @type {number[]} */
    let calls = [];
    try {
      start();
    } catch (error) {
      if (error instanceof Exit) status = error.status;
      else stop = causeOf(error);
      const stack = error instanceof WebAssembly.RuntimeError ? (error.stack ?? "") : "";
      calls = [...stack.matchAll(/wasm-function\[\d+\]:(0x[\da-f]+)/g)].map((found) => Number(found[1]));
    }
    const milliseconds = this.clock.milliseconds(this.clock.look());
    const memory = this.memory();
    if (memory > this.limits.memory) stop = "memory";
    else if (milliseconds > this.limits.milliseconds) stop ??= "time";
    if (this.firstErrors) errorsDecoder.decode();
    // A cut may have halved a character.
    const stderr = (this.firstErrors + (this.hasDroppedErrors ? "\n...\n" : "") + this.lastErrors).toWellFormed();
    return {
      stop,
      status,
      stdout: this.stdout + outputDecoder.decode(),
      stderr,
      milliseconds,
      memory,
      made: {},
      calls,
    };
  }
}
