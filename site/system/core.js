// One worker with the Rust core in it. This hands it requests one at a time, and does what it asks meanwhile.

import { Bridge } from "../workers/bridge.js";
import { wordsOf } from "../words.js";
import { unpacked } from "./packs.js";
import { StoreClient } from "./store.js";
/** @import { Words } from "../../crates/replay/player/film.js" */

/**
 * @typedef {{result?: unknown, error?: Words, cancelled?: true}} Outcome
 * @typedef {{value: unknown, bytes?: Uint8Array}} Reply
 * @typedef {Record<string, (fields: any, bytes: Uint8Array) => Promise<Reply | void> | Reply | void>} Calls By their names in Rust.
 */

export class Core {
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();
  /** @type {Worker | undefined} */
  worker;
  bridge = new Bridge();
  store = new StoreClient();

  /** @param {"desk" | "jobs"} name */
  constructor(name) {
    this.name = name;
  }

  /**
   * @param {object} request
   * @param {Blob} body
   * @param {Calls} calls Besides those of the store.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  ask(request, body = new Blob(), calls = {}, signal) {
    const asking = this.queue.then(() => this.askAlone(request, body, calls, signal));
    this.queue = asking.catch(() => {});
    return asking;
  }

  /** @returns {Promise<Worker>} It is waiting for a request. */
  async start() {
    const module = await WebAssembly.compile(await unpacked(this.name));
    const worker = new Worker("core.js", { type: "module" });
    this.bridge = new Bridge();
    worker.postMessage({ module, memory: this.bridge.memory });
    return worker;
  }

  /**
   * @param {object} request
   * @param {Blob} body
   * @param {Calls} ownCalls
   * @param {AbortSignal} [signal]
   * @returns {Promise<Outcome>}
   */
  async askAlone(request, body, ownCalls, signal) {
    const bytes = new Uint8Array(await body.arrayBuffer());
    const worker = (this.worker ??= await this.start());
    const cancel = () => this.bridge.setCancelled(!!signal?.aborted);
    signal?.addEventListener("abort", cancel);
    cancel();
    try {
      return await new Promise((resolve, reject) => {
        /** @type {Calls} */
        const calls = { ...this.store.calls(), ...ownCalls, outcome: resolve, panic: ({ cause }) => reject(cause) };
        worker.onerror = (event) => reject(event.message);
        worker.onmessage = ({ data }) => {
          if (data.counts > 0) calls.count(data.counts, data.bytes);
          this.serve(calls, data.message, data.bytes, signal);
        };
        this.bridge.reply({ done: request }, bytes);
      });
    } catch (error) {
      worker.terminate();
      this.worker = undefined;
      this.store.unlock();
      return { error: wordsOf(error) };
    } finally {
      signal?.removeEventListener("abort", cancel);
    }
  }

  /**
   * @param {Calls} calls
   * @param {{ask?: string, tell?: string, fields: unknown}} message
   * @param {Uint8Array} bytes
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async serve(calls, { ask, tell, fields }, bytes, signal) {
    if (tell) return void calls[tell](fields, bytes);
    try {
      const reply = await calls[ask ?? ""](fields, bytes);
      this.bridge.reply({ done: reply?.value ?? null }, reply?.bytes);
    } catch (error) {
      this.bridge.reply(signal?.aborted && error === signal.reason ? { cancelled: {} } : { failed: wordsOf(error) });
    }
  }
}
