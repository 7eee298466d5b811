// Runs the Rust core, and gives it the calls that its browser.rs and SQLite import.

import { Bridge } from "./bridge.js";

const decoder = new TextDecoder();

/** @type {(module: WebAssembly.Module, bridge: Bridge) => void} */
function serve(module, bridge) {
  /** @type {(start: number, length: number) => Uint8Array<ArrayBuffer>} */
  const bytesAt = (start, length) => new Uint8Array(memory.buffer, start >>> 0, length >>> 0);
  /** @type {Uint8Array} */
  let reply = new Uint8Array();
  let waited = 0;
  let counts = 0;
  const browser = {
    /** @type {(text: number, textLength: number, bytes: number, length: number) => void} */
    send_message(text, textLength, bytes, length) {
      const own = bytesAt(bytes, length).slice();
      const message = JSON.parse(decoder.decode(bytesAt(text, textLength)));
      // To wake the system costs as much as a small run, so a count waits for the next message.
      if (message.tell === "count") return void (counts += 1);
      postMessage({ message, bytes: own, counts }, { transfer: length > 0 ? [own.buffer] : [] });
      counts = 0;
    },
    await_reply() {
      const start = performance.now();
      reply = bridge.awaitReply();
      waited += performance.now() - start;
      return reply.length;
    },
    take_reply: (/** @type {number} */ room) => bytesAt(room, reply.length).set(reply),
    is_cancelled: () => bridge.isCancelled(),
    own_milliseconds: () => performance.now() - waited,
    milliseconds_since_1970: Date.now,
  };
  // No query of ours reads the clock or waits for a lock.
  const refuse = () => 1;
  const env = {
    sqlite_wasm_sleep: refuse,
    sqlite_wasm_now_ms: refuse,
    sqlite_wasm_tz_offset: refuse,
    /** @type {(start: number, length: number) => number} */
    sqlite_wasm_random(start, length) {
      crypto.getRandomValues(bytesAt(start, length));
      return 0;
    },
  };
  const { exports } = new WebAssembly.Instance(module, { browser, env });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  /** @type {() => void} */ (exports.serve)();
}

onmessage = ({ data }) => serve(data.module, new Bridge(data.memory));
