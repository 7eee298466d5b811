// The service worker. It keeps the site's files for use offline, and adds the headers that a static host would not.

/* global MANIFEST */

import { unpacked } from "./system/packs.js";

const worker = /** @type {any} */ (self);
const APP = "app.js";
const ROOT = worker.registration.scope;
const SHELL = `simjudge ${ROOT} ${MANIFEST.release}`;
/** A part is named by its content, so it outlasts a release that does not change it. */
const PARTS = `simjudge-parts ${ROOT}`;

/** The first two let workers share memory, on which one can wait for another. */
const HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
  "content-security-policy":
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'",
};
/** A sandbox inherits this from its warden, and so can load nothing from any address. */
const WARDENS_POLICY = "default-src 'none'; script-src 'wasm-unsafe-eval' data:; worker-src data:";

/**
 * A host may answer with a file of another release, or with an error page. Neither is kept.
 * @type {(name: string, integrity: string) => Promise<Response>}
 */
const download = (name, integrity) => fetch(ROOT + name, { integrity, cache: "no-cache" });

/** @type {(name: string) => Promise<Response>} */
async function kept(name) {
  const isPart = name in MANIFEST.parts;
  const cache = await caches.open(isPart ? PARTS : SHELL);
  const known = await cache.match(ROOT + name);
  if (known) return known;
  const response = await download(name, (isPart ? MANIFEST.parts : MANIFEST.shell)[name]);
  // Without room it still works online.
  await cache.put(ROOT + name, response.clone()).catch(() => {});
  return response;
}

/** @returns {Promise<Response>} The page's script is large, and so comes as a pack. */
async function app() {
  const script = await unpacked(APP, async (part) => (await kept(part)).blob());
  return new Response(script, { headers: { "content-type": "text/javascript" } });
}

/** @type {(name: string) => Promise<Response>} */
async function served(name) {
  const response = await (name === APP ? app() : kept(name));
  const headers = new Headers({ ...HEADERS, "content-type": response.headers.get("content-type") ?? "" });
  if (name === "warden.js") headers.set("content-security-policy", WARDENS_POLICY);
  return new Response(response.body, { headers });
}

/** @returns {Promise<void>} */
async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`simjudge ${ROOT} `) && name !== SHELL) await caches.delete(name);
  }
  const parts = await caches.open(PARTS);
  for (const request of await parts.keys()) {
    if (!(request.url.slice(ROOT.length) in MANIFEST.parts)) await parts.delete(request);
  }
}

/**
 * Another tab may still be at work with the old release.
 * @returns {Promise<void>}
 */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(ROOT)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (/** @type {any} */ event) => {
  const { shell, packs } = MANIFEST;
  event.waitUntil(Promise.all([...Object.keys(shell), ...packs[APP], ...packs.desk].map(kept)));
});
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const [address] = event.request.url.split(/[?#]/);
  const name = address.slice(ROOT.length) || "index.html";
  const isOurs = name === APP || name in MANIFEST.shell || name in MANIFEST.parts;
  if (address.startsWith(ROOT) && isOurs) event.respondWith(served(name));
});
