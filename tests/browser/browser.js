// Starts an installed browser: Firefox if SIMJUDGE_BROWSER says so, and else Chromium. The tests and the benchmark share it.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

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
 * @param {Record<string, number>} [preferences] Firefox's.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(preferences = {}) {
  if (isFirefox) {
    // This channel drives an ordinary Firefox, by WebDriver BiDi.
    const executablePath = find(["firefox-esr", "firefox"], "FIREFOX");
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: preferences });
  }
  const executablePath = find(["chromium", "chromium-browser", "google-chrome"], "CHROMIUM");
  return chromium.launch({ executablePath, args: [...QUIET, "--no-first-run"] });
}
