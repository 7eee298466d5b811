// Starts the app, once the service worker stands between it and the host.

import { byId, html } from "../../crates/replay/player/dom.js";
import { SAY as APP_SAYS } from "../../crates/app/web/words.js";
import { SAY } from "../words.js";
import { usualLang } from "./language.js";

/** The name of a tab that has been reloaded for the headers. It outlasts the reload, and needs no storage. */
const RELOADED = "reloaded";

/** @type {(text: string, look: string) => void} */
function tell(text, look) {
  byId("screen").replaceChildren(html("p", { class: `message ${look}`, role: "status" }, text));
}

/**
 * Gives way once it is active, and fails if its files could not be downloaded.
 * @type {(registration: ServiceWorkerRegistration) => Promise<void>}
 */
function activation({ installing, waiting, active }) {
  const worker = active ?? installing ?? waiting;
  return new Promise((resolve, reject) => {
    const look = () => (worker?.state === "activated" ? resolve() : worker?.state === "redundant" && reject());
    worker?.addEventListener("statechange", look);
    look();
  });
}

/**
 * The headers come only with a page that the service worker has served, so a first visit is loaded twice.
 * @returns {Promise<void>}
 */
async function install() {
  const hasTried = window.name === RELOADED;
  window.name = "";
  if (!navigator.serviceWorker || hasTried) return tell(SAY.unfit[usualLang], "bad");
  tell(APP_SAYS.loading[usualLang], "loading");
  const registration = await navigator.serviceWorker.register("offline.js").catch(() => undefined);
  if (!registration) return tell(SAY.unfit[usualLang], "bad");
  try {
    await activation(registration);
  } catch {
    return tell(SAY.notDownloaded[usualLang], "bad");
  }
  window.name = RELOADED;
  location.reload();
}

/** @returns {Promise<void>} */
async function open() {
  window.name = "";
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage("take over");
  await import(new URL("app.js", import.meta.url).href);
}

if (crossOriginIsolated && navigator.serviceWorker?.controller) open();
else install();
