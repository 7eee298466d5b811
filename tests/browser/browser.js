// Starts an installed browser: Firefox if SIMJUDGE_BROWSER says so, and else Chromium. The tests and the benchmark share it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
// Later versions send a command that Firefox ESR does not know.
import { firefox } from "playwright-for-firefox";

const QUIET = "gpu quic background-networking component-update sync".split(" ").map((part) => `--disable-${part}`);

export const isFirefox = process.env.SIMJUDGE_BROWSER === "firefox";

/** @type {(names: string[], variable: string) => string} */
function find(names, variable) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = process.env[variable] ?? names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its path.`);
  return path;
}

/**
 * Firefox cannot emulate media for a page, so a page that needs that gets a browser of its own.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} options
 * @returns {Promise<{page: import("playwright-core").Page, close: () => Promise<void>}>}
 */
export async function openPage(browser, options) {
  const preferences = {
    ...(options.colorScheme === "dark" && { "layout.css.prefers-color-scheme.content-override": 0 }),
    ...(options.reducedMotion === "reduce" && { "ui.prefersReducedMotion": 1 }),
  };
  const own = isFirefox && Object.keys(preferences).length > 0 ? await launch(preferences) : undefined;
  const page = await (own ?? browser).newPage(options);
  return { page, close: () => (own ?? page).close() };
}

/**
 * @param {Record<string, number>} [preferences] Firefox's.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(preferences = {}) {
  if (isFirefox) {
    // This channel drives an ordinary Firefox, by WebDriver BiDi.
    const executablePath = find(["firefox-esr", "firefox"], "FIREFOX");
    return /** @type {any} */ (
      firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: preferences })
    );
  }
  const executablePath = find(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM");
  return chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
}
