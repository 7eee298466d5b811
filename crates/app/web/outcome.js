// What came of some code. Once the code is another, it says so, and its verdict no longer looks like that code's.

import { html } from "../../replay/player/dom.js";
import { message, withLineFeeds } from "./parts.js";
import { SAY } from "./words.js";
/** @import { Child } from "../../replay/player/dom.js" */
/** @import { Code } from "./code.js" */

export class Outcome {
  content = html("div", {});
  /** @type {string | undefined} */
  source;

  /**
   * @param {Code} code
   * @param {string} hint What it says until there is something to show.
   */
  constructor(code, hint) {
    this.code = code;
    this.remark = message(SAY.stale[code.visit.lang], "stale-remark");
    this.element = html("div", { class: "outcome" }, this.remark, this.content);
    this.content.append(message(hint, "hint"));
    code.addEventListener("change", () => this.compare());
    this.compare();
  }

  /**
   * @param {string | undefined} source The code that it is of, if any.
   * @param {number[]} lines They are marked in the editor, if that still has this code.
   * @param {Child[]} parts
   * @returns {void}
   */
  show(source, lines, ...parts) {
    this.source = source && withLineFeeds(source);
    this.content.replaceChildren(...parts.map((part) => part || ""));
    if (this.source === this.code.editor.text) this.code.editor.mark(lines);
    this.compare();
  }

  /** @returns {void} */
  compare() {
    const isStale = this.source !== undefined && this.source !== this.code.editor.text;
    this.element.classList.toggle("stale", isStale);
    this.remark.hidden = !isStale;
  }
}
