// A problem's hints, opened one at a time, and then its model solution.

import { html, withCode } from "../../replay/player/dom.js";
import { numbered } from "../../replay/player/report.js";
import { recallInTab, rememberInTab } from "./memory.js";
import { button, message, wordsOf } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */
/** @import { Catalogue } from "./server.js" */

/** @typedef {{title: Words, text: Words}} Hint */

const HINTS = 3;

export class Help {
  hints = html("ol", {});
  offer = html("div", { class: "bar" });

  /**
   * @param {string} problem
   * @param {Lang} lang
   */
  constructor(problem, lang) {
    this.problem = problem;
    this.lang = lang;
    this.element = html("section", { class: "help" }, html("h2", {}, SAY.stuck[lang]), this.hints, this.offer);
    this.hints.append(...this.opened().map((hint) => this.itemOf(hint)));
    this.offerNext();
  }

  /** @returns {Hint[]} Those that this tab has opened, which a reload does not close. */
  opened() {
    return recallInTab(`hints ${this.problem}`) ?? [];
  }

  /**
   * @param {Hint} hint
   * @returns {HTMLElement}
   */
  itemOf({ title, text }) {
    return html("li", {}, html("b", {}, title[this.lang]), html("p", {}, ...withCode(text[this.lang])));
  }

  /** @returns {void} */
  offerNext() {
    const { lang } = this;
    const number = this.hints.children.length + 1;
    const hint = number <= HINTS && this.action(`${SAY.hint[lang]} ${number} / ${HINTS}`, () => this.openHint(number));
    this.offer.replaceChildren(
      hint || "",
      this.action(SAY.solution[lang], () => this.askForSolution()),
    );
  }

  /**
   * The keyboard stays among the buttons when they are replaced.
   * @param {string} label
   * @param {() => Promise<void> | void} act
   * @returns {HTMLButtonElement}
   */
  action(label, act) {
    return button(label, async () => {
      this.offer.inert = true;
      try {
        await act();
      } catch (error) {
        this.offerNext();
        this.offer.append(message(wordsOf(error, this.lang), "bad"));
      }
      this.offer.inert = false;
      /** @type {HTMLElement | null} */ (this.offer.querySelector("button, [tabindex]"))?.focus();
    });
  }

  /**
   * @param {number} number
   * @returns {Promise<void>}
   */
  async openHint(number) {
    /** @type {Hint} */
    const hint = await ask(`problems/${this.problem}/hints/${number}`, { body: {} });
    rememberInTab(`hints ${this.problem}`, [...this.opened(), hint]);
    this.hints.append(this.itemOf(hint));
    this.offerNext();
  }

  /** @returns {Promise<void>} */
  async askForSolution() {
    const { lang } = this;
    /** @type {Catalogue} */
    const { standings } = await ask("problems");
    if (standings[this.problem] === "solved") return this.openSolution();
    this.offer.replaceChildren(
      message(SAY.solutionWarning[lang]),
      this.action(SAY.keepTrying[lang], () => this.offerNext()),
      this.action(SAY.showSolution[lang], () => this.openSolution()),
    );
  }

  /** @returns {Promise<void>} */
  async openSolution() {
    const { lang } = this;
    /** @type {{source: string}} */
    const { source } = await ask(`problems/${this.problem}/solution`, { body: {} });
    const lines = numbered([source.trimEnd().split("\n")], () => false, lang);
    this.element.querySelector(".source")?.remove();
    this.element.append(html("section", { class: "source" }, html("h2", {}, SAY.solution[lang]), lines));
    this.offerNext();
    this.offer.lastElementChild?.remove();
  }
}
