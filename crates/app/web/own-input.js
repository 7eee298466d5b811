// The box for an input of the user's own.

import { html } from "../../replay/player/dom.js";
import { button } from "./parts.js";
import { connection } from "./server.js";
import { Versions } from "./versions.js";
import { SAY } from "./words.js";
/** @import { Draft } from "./draft.js" */
/** @import { Visit } from "./parts.js" */

export class OwnInput {
  /**
   * @param {Draft} draft
   * @param {string} example Shown while it is empty.
   * @param {Visit} visit
   * @param {Record<"run" | "replay", (input: string) => void>} actions
   */
  constructor(draft, example, { lang, signal }, { run, replay }) {
    const attributes = { rows: 5, spellcheck: "false", placeholder: example, "aria-label": SAY.ownInput[lang] };
    const box = /** @type {HTMLTextAreaElement} */ (html("textarea", attributes, draft.text));
    box.addEventListener("input", () => draft.edit(box.value));
    draft.addEventListener("replaced", () => (box.value = draft.text));
    connection.addEventListener("change", () => (box.readOnly = connection.state === "expired"), { signal });
    const versions = new Versions(draft, lang, () => box.focus());
    const earlier = html("details", {}, html("summary", {}, SAY.earlierInputs[lang]), versions.element);
    earlier.addEventListener("toggle", () => versions.showAnew());
    const bar = html(
      "div",
      { class: "bar" },
      button(SAY.runOwn[lang], () => run(box.value)),
      button(`▶ ${SAY.replayOwn[lang]}`, () => replay(box.value)),
    );
    this.box = box;
    this.element = html("div", { class: "own-input" }, versions.notice, box, bar, earlier);
  }
}
