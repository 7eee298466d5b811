// One tab's stand-in for the installed program's server. It never works for long itself, so it can always answer.

import { wordsOf } from "../words.js";
import { Core } from "./core.js";
import { Jobs } from "./jobs.js";

/** @typedef {{method: string, path: string, query: Record<string, string>, body: Blob | string}} Request */

const MOST_HISTORY_BYTES = 512 << 20;

const desk = new Core("desk");
const jobs = new Jobs(desk);

/** @type {(request: Request, port: MessagePort) => Promise<void>} */
async function answer({ method, path, query, body }, port) {
  const file = new Blob([body]);
  if (file.size > MOST_HISTORY_BYTES) return port.postMessage({ status: 413, line: "{}", isLast: true });
  const [, problem, job] = path.match(/^problems\/([^/]+)\/(run|steps|samples|judge)$/) ?? [];
  if (job && method === "POST") return jobs.start(problem, job, file, port);
  if (job && method === "GET") return jobs.follow(problem, port);
  if (job) jobs.cancel(problem);
  const { result = {}, error } = job ? {} : await desk.ask({ plain: { method, path, query } }, file);
  port.postMessage({ status: error ? 422 : 200, line: JSON.stringify(error ? { error } : result), isLast: true });
}

addEventListener("message", ({ data, ports: [port] }) => {
  answer(data, port).catch((error) => {
    port.postMessage({ status: 500, line: JSON.stringify({ error: wordsOf(error) }), isLast: true });
  });
});
