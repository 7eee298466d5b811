// Exports the history as a file, and imports one.

import { html } from "../../replay/player/dom.js";
import { sendAll } from "./outbox.js";
import { button, message, wordsOf } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */

/** The browser must have begun to save the file by then. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @returns {Promise<void>} */
async function download() {
  await sendAll();
  const address = URL.createObjectURL(new Blob([await ask("history")], { type: "application/json" }));
  // Swedish dates are written year first, and this one is local.
  html("a", { href: address, download: `simjudge-history-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(address), DOWNLOAD_MILLISECONDS);
}

/** @type {(lang: Lang, onImported: (told: Words) => void) => HTMLElement} */
export function movingOf(lang, onImported) {
  const outcome = html("div", { role: "status" });
  /** @type {(work: () => Promise<void>) => Promise<void>} */
  const attempt = async (work) => {
    outcome.replaceChildren();
    await work().catch((error) => outcome.replaceChildren(message(wordsOf(error, lang), "bad")));
  };
  const picker = /** @type {HTMLInputElement} */ (html("input", { type: "file", hidden: "" }));
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await attempt(async () => onImported((await ask("history", { body: file })).message));
    picker.value = "";
  });
  const actions = [button(SAY.export[lang], () => attempt(download)), button(SAY.import[lang], () => picker.click())];
  return html("div", { class: "moving" }, html("div", { class: "bar" }, ...actions, picker), outcome);
}
