// Serves a built site as a plain static host would: from a sub-path, and with no headers of its own.

import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import sirv from "sirv";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const SITE = resolve(ROOT, process.env.SIMJUDGE_SITE ?? "target/site/files");
export const BINARY = resolve(ROOT, process.env.SIMJUDGE ?? "target/debug/simjudge");
const SUB_PATH = "/some/where";

/** @typedef {{address: string, asked: string[], bytes: () => number, stop: () => void, show: (folder: string) => void}} Host */

/** @type {() => Promise<Host>} */
export async function host() {
  if (!existsSync(join(SITE, "index.html"))) throw new Error(`Run site/build ${SITE}, or set SIMJUDGE_SITE.`);
  let files = sirv(SITE, { dev: true });
  /** @type {string[]} */
  const asked = [];
  const server = createServer((request, response) => {
    const address = request.url ?? "";
    asked.push(address);
    if (!address.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = address.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {(address: string) => number} */
  const sizeOf = (address) => {
    const file = join(SITE, address.slice(SUB_PATH.length + 1).split("?")[0] || "index.html");
    return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  };
  return {
    address: `http://127.0.0.1:${port}${SUB_PATH}/`,
    asked,
    bytes: () => asked.reduce((sum, address) => sum + sizeOf(address), 0),
    show: (folder) => (files = sirv(folder, { dev: true })),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
