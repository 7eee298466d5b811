// Takes the place of the app's carrier.js. It carries a request to the system's worker, and makes a response of the
// lines that come back.

/** @import { Carry } from "../../crates/app/web/carrier.js" */

export { usualLang } from "./language.js";

const system = new Worker("system.js", { type: "module" });
const encoder = new TextEncoder();
let hasAskedToPersist = false;

/**
 * Otherwise a browser may clear the history when it wants the room. Firefox asks the user, so this waits for work.
 * @returns {void}
 */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** @type {Carry} */
export function carry(path, { method, query = {}, body, signal }) {
  if (method === "POST" && /\/judge$|^exams|^history/.test(path)) askToPersist();
  const { port1: port, port2 } = new MessageChannel();
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    /** @type {ReadableStreamDefaultController} */
    let lines;
    const stopListening = () => {
      port.onmessage = null;
      port.postMessage("stop");
    };
    const stream = new ReadableStream({ start: (controller) => (lines = controller), cancel: stopListening });
    const abort = () => {
      stopListening();
      reject(signal?.reason);
      lines.error(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    /** @type {Response | undefined} */
    let response;
    port.onmessage = ({ data: { status, line, isLast } }) => {
      resolve((response ??= new Response(stream, { status })));
      lines.enqueue(encoder.encode(`${line}\n`));
      if (!isLast) return;
      lines.close();
      port.close();
      signal?.removeEventListener("abort", abort);
    };
    system.postMessage({ method, path: decodeURIComponent(path), query, body: body ?? "" }, [port2]);
  });
}
