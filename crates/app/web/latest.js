// A problem's last submission, below its code. Its replay and its own run open beside the code.

import { html } from "../../replay/player/dom.js";
import { FilmView } from "../../replay/player/report.js";
import { Outcome } from "./outcome.js";
import { button, message, standingOf } from "./parts.js";
import { nextLink } from "./problems.js";
import { sheetOf, showBeside } from "./replays.js";
import { ask } from "./server.js";
import { bannerOf, filmOf, keptPartsOf } from "./verdict.js";
import { SAY } from "./words.js";
/** @import { Film } from "../../replay/player/film.js" */
/** @import { Panes } from "./panes.js" */
/** @import { Problem, Result, Standing, Submission } from "./server.js" */

export class Latest {
  standing = html("span", {});
  /** @type {Submission | undefined} */
  submission;
  /** @type {FilmView | undefined} */
  view;
  /** Counts what has been asked for, so that a late answer does not replace a newer one. */
  turn = 0;

  /**
   * @param {Problem} problem
   * @param {Panes} panes
   * @param {(input: string) => void} takeInput
   */
  constructor(problem, panes, takeInput) {
    this.problem = problem;
    this.panes = panes;
    this.takeInput = takeInput;
    this.visit = panes.code.visit;
    this.outcome = new Outcome(panes.code, SAY.noResult[this.visit.lang]);
    this.visit.signal.addEventListener("abort", () => this.view?.player?.close());
  }

  /**
   * While another is being judged.
   * @returns {void}
   */
  clear() {
    this.turn += 1;
    this.outcome.show(undefined, []);
  }

  /** @returns {Promise<void>} */
  async refresh() {
    const turn = (this.turn += 1);
    /** @type {{id?: string, standing?: Standing}} */
    const { id, standing } = await ask(`problems/${this.problem.summary.id}/last`).catch(() => ({}));
    /** @type {Result | undefined} */
    const result = id && (await ask(`submissions/${id}`).catch(() => undefined));
    const [film, catalogue] = await Promise.all([
      result && filmOf(result),
      result?.submission.verdict === "AC" && ask("problems").catch(() => undefined),
    ]);
    if (!result || this.turn !== turn || this.visit.signal.aborted) return;
    this.standing.replaceChildren(standingOf(standing, this.visit.lang) || "");
    this.draw(result, film || undefined, `#/submission/${id}`, catalogue && nextLink(catalogue, this.visit.lang));
  }

  /**
   * @param {Result} result
   * @param {Film | undefined} film
   * @param {string} address Of its own screen.
   * @param {HTMLElement | undefined} next
   * @returns {void}
   */
  draw(result, film, address, next) {
    const { lang } = this.visit;
    const { submission, warning } = result;
    const { source, counterexample, cause } = submission;
    const view = this.replaceView(film);
    this.submission = submission;
    const actions = html(
      "div",
      { class: "bar" },
      counterexample && button(SAY.takeInput[lang], () => this.takeInput(counterexample)),
      next,
      html("a", { class: "more", href: address }, `${SAY.wholeResult[lang]} →`),
    );
    /** @type {(part: FilmView["player" | "stepper"], label: string) => HTMLElement | undefined} */
    const opener = (part, label) => part && button(label, () => showBeside(this.panes.reading, part, lang));
    const openers = [
      opener(view?.player, `▶ ${SAY.failingReplay[lang]}`),
      opener(view?.stepper, SAY.stepThrough[lang]),
    ];
    const banner = bannerOf(result, this.problem, lang);
    banner.firstElementChild?.after(html("div", { class: "openers" }, ...openers));
    const [findings, ...exhibits] = view ? [view.above, view.between, view.below] : keptPartsOf(submission, lang);
    this.outcome.show(
      source ?? undefined,
      film?.report?.source?.marked ?? cause?.marked_lines ?? [],
      warning && message(warning[lang], "bad"),
      banner,
      html("div", { class: "page" }, findings),
      actions,
      ...exhibits,
    );
  }

  /**
   * A tab that shows a part of the old film shows that of the new one, or goes.
   * @param {Film | undefined} film
   * @returns {FilmView | undefined}
   */
  replaceView(film) {
    const { lang } = this.visit;
    const { reading } = this.panes;
    const old = this.view;
    const view = (this.view = film && new FilmView(film, "", () => {}));
    old?.player?.close();
    if (view) view.reveal = (part) => showBeside(reading, part, lang);
    view?.draw(lang);
    for (const name of /** @type {const} */ (["player", "stepper"])) {
      if (!reading.holds(name, old?.[name]?.element)) continue;
      if (view?.[name]) reading.put(name, sheetOf(view[name], lang));
      else reading.remove(name);
    }
    return view;
  }
}
