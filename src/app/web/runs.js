// The progress of a run or a judgement, and the results of a run.

import { html } from "../../replay/player/dom.js";
import { badgeOf, findingOf } from "../../replay/player/report.js";
import { WORDS } from "../../replay/player/words.js";
import { button, message, wordsOf } from "./parts.js";
import { work } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Ran } from "./server.js" */

const MOST_SHOWN_CHARACTERS = 30_000;

/** One job at a time: a new one cancels the one before it. */
export class Jobs {
  element = html("div", { class: "outcome" });
  running = new AbortController();

  /** @param {Visit} visit */
  constructor({ lang, signal }) {
    this.lang = lang;
    signal.addEventListener("abort", () => this.running.abort());
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<any>} The result, or nothing if this element already tells why there is none.
   */
  async start(path, body) {
    const { lang } = this;
    this.running.abort();
    const running = (this.running = new AbortController());
    const [activity, share] = [html("span", { role: "status" }, SAY.waiting[lang]), html("b", {})];
    const bar = /** @type {HTMLProgressElement} */ (html("progress", { "aria-label": SAY.waiting[lang] }));
    const cancel = button(SAY.cancel[lang], () => running.abort());
    this.element.replaceChildren(html("div", { class: "working" }, activity, share, cancel, bar));
    this.element.scrollIntoView({ block: "nearest" });
    try {
      return await work(path, { body, signal: running.signal }, ({ activity: words, done, total }) => {
        if (words[lang] && activity.textContent !== words[lang]) activity.textContent = words[lang];
        share.textContent = total ? `${Math.floor((100 * done) / total)}%` : "";
        if (total) bar.value = done / total;
        else bar.removeAttribute("value");
      });
    } catch (error) {
      if (this.running !== running) return undefined;
      const told = running.signal.aborted ? message(SAY.cancelled[lang]) : message(wordsOf(error, lang), "bad");
      this.element.replaceChildren(told);
      return undefined;
    }
  }
}

/** @type {(ran: Ran, nameOf: (index: number) => string, lang: Lang) => HTMLElement[]} */
export function runsOf({ runs, findings }, nameOf, lang) {
  /** @type {(title: string, text: string) => HTMLElement} */
  const box = (title, text) => {
    const shown = text.slice(0, MOST_SHOWN_CHARACTERS) + (text.length > MOST_SHOWN_CHARACTERS ? "…" : "");
    const lines = html("pre", { tabindex: 0 }, text.trim() ? shown : WORDS.nothing[lang]);
    return html("figure", {}, html("figcaption", {}, title), lines);
  };
  const told = runs.map((run, index) =>
    html(
      "section",
      { class: "run" },
      html("p", { class: "verdict" }, badgeOf(run.verdict), nameOf(index), html("small", {}, `${run.time_ms} ms`)),
      html(
        "div",
        { class: "boxes" },
        box(WORDS.expected[lang], run.expected),
        box(WORDS.yourOutput[lang], run.actual),
        run.stderr && box(WORDS.stderr[lang], run.stderr),
      ),
      ...run.findings.map((finding) => findingOf(finding, lang)),
    ),
  );
  const refusal = runs.length > 0 ? [] : [html("p", { class: "verdict" }, badgeOf("CE"))];
  return [...told, ...refusal, ...findings.map((finding) => findingOf(finding, lang))];
}
