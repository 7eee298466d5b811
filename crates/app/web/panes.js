// The one screen to work on, in practice and in an exam.
//
//   +-----------------+---------------+
//   | reading:        | the code      |
//   | the statement,  +---------------+
//   | or a replay     | the outcomes  |
//   +-----------------+---------------+

import { html } from "../../replay/player/dom.js";
import { recallInTab, rememberInTab } from "./memory.js";
import { splitterIn } from "./splitter.js";
import { Tabs } from "./tabs.js";
import { SAY } from "./words.js";
/** @import { Code } from "./code.js" */
/** @import { Visit } from "./parts.js" */

const READING_PERCENT = 48;
const CODE_PERCENT = 58;

export class Panes {
  element = html("div", { class: "panes" });
  desk = html("div", { class: "desk" });

  /**
   * @param {Code} code
   * @param {HTMLElement[]} actions They go above the code.
   * @param {Visit} visit
   */
  constructor(code, actions, { lang, signal }) {
    this.code = code;
    this.lang = lang;
    this.scrollKey = `scroll ${code.draft.path}`;
    this.reading = new Tabs("reading", signal);
    // Its pictures are drawn for the room that they have.
    addEventListener("resize", () => this.reading.choose(this.reading.chosen), { signal });
    this.outcomes = new Tabs("outcomes", signal);
    const writing = html("section", { class: "pane writing" }, ...code.parts(actions));
    const lower = splitterIn(this.desk, "horizontal", SAY.codeHeight[lang], CODE_PERCENT);
    this.desk.append(writing, lower, this.outcomes.element);
    const middle = splitterIn(this.element, "vertical", SAY.statementWidth[lang], READING_PERCENT);
    this.element.append(this.reading.element, middle, this.desk);
  }

  /**
   * @param {HTMLElement} statement
   * @returns {void}
   */
  putStatement(statement) {
    const panel = this.reading.put("statement", { title: SAY.statement[this.lang], element: statement });
    panel.addEventListener("scroll", () => panel.clientHeight > 0 && rememberInTab(this.scrollKey, panel.scrollTop));
  }

  /**
   * Once the panes are on the page, goes to where the statement was last read in this tab.
   * @returns {void}
   */
  scrollAsBefore() {
    this.reading.tabs.get("statement")?.panel.scrollTo(0, recallInTab(this.scrollKey) ?? 0);
  }

  /**
   * As the last of the outcomes' tabs.
   * @returns {void}
   */
  offerVersions() {
    const { versions } = this.code;
    const draw = () => versions.showAnew();
    this.outcomes.put("versions", { title: SAY.earlierCode[this.lang], element: versions.element, draw });
  }

  /**
   * @param {(target: EventTarget | null) => void} submit For Ctrl+Enter.
   * @returns {void}
   */
  onSubmitKey(submit) {
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, isComposing, repeat, target }) => {
      // An input method sends the key twice: to end its syllable, and then for itself.
      if (key === "Enter" && (ctrlKey || metaKey) && !isComposing && !repeat) submit(target);
    });
  }
}
