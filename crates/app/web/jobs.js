// A run or a judgement on the server, and its progress.

import { html } from "../../replay/player/dom.js";
import { button, message, wordsOf } from "./parts.js";
import { ask, Cancelled, resultOf, send } from "./server.js";
import { SAY } from "./words.js";
/** @import { Visit } from "./parts.js" */
/** @import { Progress } from "./server.js" */

/** Tells the other tabs the path of a problem whose judgement has begun. */
const TABS = new BroadcastChannel("judgements");

/** @typedef {(id: string) => unknown} OnKnown Is told of a submission's verdict, and then of more of its cause. */

/** One job at a time: a new one cancels the one before it. */
export class Jobs {
  element = html("div", { class: "job" });
  listening = new AbortController();
  /** @type {(() => Promise<unknown>) | undefined} Cancels the job that is going on. */
  cancel;
  isRunning = false;

  /**
   * @param {string} problem
   * @param {Visit} visit
   */
  constructor(problem, { lang, signal }) {
    this.path = `problems/${encodeURIComponent(problem)}`;
    this.lang = lang;
    this.signal = signal;
    signal.addEventListener("abort", () => this.listening.abort());
  }

  /** @returns {boolean} */
  get isBusy() {
    return !!this.cancel;
  }

  /**
   * Shows something in the place of the progress.
   * @param {HTMLElement[]} parts
   * @returns {void}
   */
  tell(...parts) {
    this.element.replaceChildren(...parts);
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @returns {AbortController} */
  listenAnew() {
    this.listening.abort();
    this.listening = new AbortController();
    if (this.signal.aborted) this.listening.abort();
    return this.listening;
  }

  /**
   * @param {() => void} follow Is called when another tab begins to judge this problem, unless a run goes on here.
   * @returns {void}
   */
  onJudgedElsewhere(follow) {
    const { signal } = this;
    TABS.addEventListener("message", ({ data }) => data === this.path && !this.isRunning && follow(), { signal });
  }

  /**
   * @param {"run" | "steps" | "samples" | "judge" | "saved"} job
   * @param {object} body
   * @param {OnKnown} [onKnown]
   * @returns {Promise<any>} The result, or nothing if this element already tells why there is none.
   */
  async start(job, body, onKnown) {
    const listening = this.listenAnew();
    // Every tab notices a save, so the server decides which judgement stands.
    if (job !== "saved") await this.cancel?.();
    if (listening.signal.aborted) return undefined;
    this.isRunning = job !== "judge" && job !== "saved";
    // A judgement that has been asked for is not given up with this screen.
    const answer = send(`${this.path}/${job}`, { body, signal: this.isRunning ? listening.signal : undefined });
    this.cancel = this.isRunning ? async () => listening.abort() : () => this.cancelJudgement(answer);
    if (!this.isRunning)
      answer.then(
        () => TABS.postMessage(this.path),
        () => {},
      );
    const showProgress = this.showWork();
    if (job !== "saved") this.element.scrollIntoView({ block: "nearest" });
    return this.listen(answer, listening, showProgress, onKnown);
  }

  /**
   * Takes up the problem's last judgement, which may have begun before a reload or in another tab.
   * @param {OnKnown} onKnown
   * @returns {Promise<any>} As for `start`, and nothing if there is none.
   */
  follow(onKnown) {
    const listening = this.listenAnew();
    const answer = send(`${this.path}/judge`, { signal: listening.signal });
    /** @type {((progress: Progress) => void) | undefined} */
    let showProgress;
    /** @type {(progress: Progress) => void} */
    const onProgress = (progress) => {
      this.cancel = () => this.cancelJudgement(answer);
      (showProgress ??= this.showWork())(progress);
    };
    return this.listen(answer, listening, onProgress, onKnown);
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
    this.element.replaceChildren(html("div", { class: "working" }, activity, bar, share, cancel));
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
    this.isRunning = false;
    this.element.replaceChildren(...told);
    return listening.signal.aborted ? undefined : result;
  }
}
