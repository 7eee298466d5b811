// The progress of a run or a judgement, and the results of a run.

import { html } from "../../replay/player/dom.js";
import { badgeOf, findingOf } from "../../replay/player/report.js";
import { WORDS } from "../../replay/player/words.js";
import { button, message, wordsOf } from "./parts.js";
import { ask, Cancelled, resultOf, send } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Progress, Ran } from "./server.js" */

const MOST_SHOWN_CHARACTERS = 30_000;

/** @typedef {(id: string) => unknown} OnKnown Is told of a submission's verdict, and then of more of its cause. */

/** One job at a time: a new one cancels the one before it. */
export class Jobs {
  element = html("div", { class: "outcome" });
  listening = new AbortController();
  /** @type {(() => Promise<unknown>) | undefined} Cancels the job that is going on. */
  cancel;

  /**
   * @param {string} problem
   * @param {Visit} visit
   */
  constructor(problem, { lang, signal }) {
    this.path = `problems/${encodeURIComponent(problem)}`;
    this.lang = lang;
    signal.addEventListener("abort", () => this.listening.abort());
  }

  /**
   * @param {"run" | "steps" | "samples" | "judge"} job
   * @param {object} body
   * @param {OnKnown} [onKnown]
   * @returns {Promise<any>} The result, or nothing if this element already tells why there is none.
   */
  async start(job, body, onKnown) {
    this.listening.abort();
    const listening = (this.listening = new AbortController());
    await this.cancel?.();
    if (listening.signal.aborted) return undefined;
    // A judgement that has been asked for is not given up with this screen.
    const answer = send(`${this.path}/${job}`, { body, signal: job !== "judge" ? listening.signal : undefined });
    this.cancel = job !== "judge" ? async () => listening.abort() : () => this.cancelJudgement(answer);
    const showProgress = this.showWork();
    this.element.scrollIntoView({ block: "nearest" });
    return this.listen(answer, listening, showProgress, onKnown);
  }

  /**
   * Takes up the problem's last judgement, which may have begun before a reload or in another tab.
   * @param {OnKnown} onKnown
   * @returns {Promise<any>} As for `start`, and nothing if there is none.
   */
  follow(onKnown) {
    const answer = send(`${this.path}/judge`, { signal: this.listening.signal });
    /** @type {((progress: Progress) => void) | undefined} */
    let showProgress;
    /** @type {(progress: Progress) => void} */
    const onProgress = (progress) => {
      this.cancel = () => this.cancelJudgement(answer);
      (showProgress ??= this.showWork())(progress);
    };
    return this.listen(answer, this.listening, onProgress, onKnown);
  }

  /**
   * @param {Promise<Response>} answer The server knows of the judgement once this has come.
   * @returns {Promise<unknown>}
   */
  cancelJudgement(answer) {
    return answer.then(() => ask(`${this.path}/judge`, { method: "DELETE" })).catch(() => undefined);
  }

  /** @returns {(progress: Progress) => void} */
  showWork() {
    const { lang } = this;
    const [activity, share] = [html("span", { role: "status" }, SAY.waiting[lang]), html("b", {})];
    const bar = /** @type {HTMLProgressElement} */ (html("progress", { "aria-label": SAY.waiting[lang] }));
    const cancel = button(SAY.cancel[lang], () => this.cancel?.());
    this.element.replaceChildren(html("div", { class: "working" }, activity, share, cancel, bar));
    return ({ activity: words, done, total }) => {
      if (words[lang] && activity.textContent !== words[lang]) activity.textContent = words[lang];
      share.textContent = total ? `${Math.floor((100 * done) / total)}%` : "";
      if (total) bar.value = done / total;
      else bar.removeAttribute("value");
    };
  }

  /**
   * @param {Promise<Response>} answer
   * @param {AbortController} listening
   * @param {(progress: Progress) => void} onProgress
   * @param {OnKnown} [onKnown]
   * @returns {Promise<any>}
   */
  async listen(answer, listening, onProgress, onKnown) {
    let [count, result, told] = [0, undefined, /** @type {HTMLElement[]} */ ([])];
    try {
      result = await resultOf(await answer, listening.signal, ({ progress, known }) => {
        onProgress(progress);
        if (known && known.count > count) onKnown?.(known.id);
        count = known?.count ?? 0;
      });
    } catch (error) {
      const isCancelled = listening.signal.aborted || error instanceof Cancelled;
      told = [isCancelled ? message(SAY.cancelled[this.lang]) : message(wordsOf(error, this.lang), "bad")];
    }
    if (this.listening !== listening) return undefined;
    this.cancel = undefined;
    this.element.replaceChildren(...told);
    return listening.signal.aborted ? undefined : result;
  }
}

/** @type {(ran: Ran, nameOf: (index: number) => string, lang: Lang, stepThrough?: (input: string) => void) => HTMLElement[]} */
export function runsOf({ runs, findings }, nameOf, lang, stepThrough) {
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
      stepThrough && button(WORDS.ownRun[lang], () => stepThrough(run.input), "to-stepper"),
    ),
  );
  const refusal = runs.length > 0 ? [] : [html("p", { class: "verdict" }, badgeOf("CE"))];
  return [...told, ...refusal, ...findings.map((finding) => findingOf(finding, lang))];
}
