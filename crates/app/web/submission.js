// One submission: its verdict, its cause and its replay, or for an old one what the history has of it.

import { html } from "../../replay/player/dom.js";
import { FilmView, numbered } from "../../replay/player/report.js";
import { Draft } from "./draft.js";
import { Jobs } from "./jobs.js";
import { remember } from "./memory.js";
import { button, copyButton, message, whenOf, withLineFeeds } from "./parts.js";
import { nextLink } from "./problems.js";
import { ask } from "./server.js";
import { bannerOf, filmOf, keptPartsOf, originOf } from "./verdict.js";
import { SAY } from "./words.js";
/** @import { Child } from "../../replay/player/dom.js" */
/** @import { Film } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Catalogue, Problem, Result, Submission } from "./server.js" */

/** Safari refuses more than about three changes of the address a second. */
const ADDRESS_MILLISECONDS = 350;

/** @type {(submission: Submission, draft: Draft, catalogue: Catalogue, visit: Visit) => Child[]} */
function actionsOf(
  { problem: id, verdict, counterexample, source, language, exam },
  draft,
  catalogue,
  { lang, signal },
) {
  const next = verdict === "AC" && nextLink(catalogue, lang);
  /** @type {(label: string, href: string, look: string) => HTMLElement} */
  const link = (label, href, look) => html("a", { class: `button ${look}`, href }, label);
  /** @type {() => Promise<void>} */
  const takeInput = async () => {
    await (await Draft.open(id, "input", signal)).replace(counterexample ?? "");
    location.hash = `#/problem/${id}?input`;
  };
  /** @type {() => Promise<void>} */
  const takeCode = async () => {
    remember(`file ${id}`, "");
    await draft.replace(withLineFeeds(source ?? ""), language ?? "");
    location.hash = `#/problem/${id}?code`;
  };
  return [
    link(`← ${SAY.backToCode[lang]}`, `#/problem/${id}?code`, next ? "" : "primary"),
    counterexample && button(SAY.takeInput[lang], takeInput),
    source && withLineFeeds(source) !== draft.text && button(SAY.takeCode[lang], takeCode),
    source && copyButton(SAY.copyCode[lang], source, lang),
    !!exam && link(SAY.examResults[lang], `#/exam/${exam}`, ""),
    next,
  ];
}

class Screen {
  element = html("div", { class: "result" });
  /** @type {FilmView | undefined} */
  view;
  /** Whether the cause is being looked for. */
  isFollowing = false;
  /** Drawings wait for one another. */
  drawn = Promise.resolve();

  /**
   * @param {{problem: Problem, catalogue: Catalogue, draft: Draft}} around
   * @param {Visit} visit
   */
  constructor(around, visit) {
    this.around = around;
    this.visit = visit;
    this.jobs = new Jobs(around.problem.summary.id, visit);
    visit.signal.addEventListener("abort", () => this.view?.player?.close());
  }

  /**
   * Fills in the cause as it is found.
   * @returns {Promise<void>}
   */
  async follow() {
    await this.jobs.follow((id) => `${id}` === this.visit.name && this.drawAnew());
    this.isFollowing = false;
    await this.drawAnew();
  }

  /** @returns {Promise<void>} */
  drawAnew() {
    return (this.drawn = this.drawn.then(async () => {
      const result = await resultOf(this.visit).catch(() => undefined);
      if (result) this.draw(result, await filmOf(result));
    }));
  }

  /**
   * @param {Submission} submission
   * @returns {HTMLElement}
   */
  againButton({ source, language, cause }) {
    /** @type {(id: string) => unknown} */
    const open = (id) => (`${id}` === this.visit.name ? this.drawAnew() : (location.hash = `#/submission/${id}`));
    return button((cause?.is_finished ? SAY.judgeForReplay : SAY.judgeAgain)[this.visit.lang], async () => {
      const judged = await this.jobs.start("judge", { source, language }, open);
      if (judged) open(judged.id);
    });
  }

  /**
   * @param {Result} result
   * @param {Film | undefined} film
   * @returns {void}
   */
  draw(result, film) {
    const { lang, signal } = this.visit;
    if (signal.aborted) return;
    const { problem, catalogue, draft } = this.around;
    const { submission, warning } = result;
    const { source, verdict, cause } = submission;
    const page = html("div", { class: "page" }, ...(film ? [] : keptPartsOf(submission, lang)));
    const lacksItsFilm = !film?.report?.is_finished && !this.isFollowing && verdict !== "AC";
    /** @type {(index: number) => boolean} */
    const isMarked = (index) => !!cause?.marked_lines.includes(index + 1);
    const code = source && numbered([source.trimEnd().split(/\r?\n/)], isMarked, lang);
    const parts = [
      warning && message(warning[lang], "bad"),
      bannerOf(result, problem, lang),
      html("div", { class: "bar actions" }, ...actionsOf(submission, draft, catalogue, this.visit)),
      html("div", { class: "again" }, source && lacksItsFilm && this.againButton(submission), this.jobs.element),
      page,
      !film?.report?.source?.marked.length &&
        code &&
        html("section", { class: "card source" }, html("h2", {}, SAY.submittedCode[lang]), code),
    ];
    this.element.replaceChildren(...parts.map((part) => part || ""));
    this.view?.player?.close();
    if (film) this.play(film, page);
  }

  /**
   * @param {Film} film
   * @param {HTMLElement} page
   * @returns {void}
   */
  play(film, page) {
    const { lang, name, query, rename } = this.visit;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let pause;
    this.view = new FilmView(film, `#${query}`, (hash) => {
      clearTimeout(pause);
      // A film that is not finished must not fix the step at which the finished one opens.
      if (!film.report?.is_finished) return;
      const address = `#/submission/${name}?${hash.slice(1)}`;
      pause = setTimeout(() => rename(address), ADDRESS_MILLISECONDS);
    });
    page.replaceChildren(...this.view.parts());
    this.view.draw(lang);
  }
}

/** @type {(visit: Visit) => Promise<Result>} */
const resultOf = ({ name, signal }) => ask(`submissions/${encodeURIComponent(name)}`, { signal });

/** @type {(visit: Visit) => Promise<void>} */
export async function submissionScreen(visit) {
  const { lang, signal, show } = visit;
  const result = await resultOf(visit);
  const { submission } = result;
  const [problem, catalogue, draft, film] = await Promise.all([
    /** @type {Promise<Problem>} */ (ask(`problems/${encodeURIComponent(submission.problem)}`, { signal })),
    /** @type {Promise<Catalogue>} */ (ask("problems", { signal })),
    Draft.open(submission.problem, "code", signal),
    filmOf(result),
  ]);
  const { number, title } = problem.summary;
  const about = `${whenOf(submission.judged_at, lang)} · ${originOf(submission, lang)}`;
  const heading = html("h1", {}, html("small", {}, `${number}`), title[lang]);
  const screen = new Screen({ problem, catalogue, draft }, visit);
  screen.isFollowing = !!film && !film.report?.is_finished;
  show(
    `${submission.verdict} ${title[lang]}`,
    html("div", { class: "heading" }, heading, html("p", {}, about)),
    screen.element,
  );
  screen.draw(result, film);
  if (screen.isFollowing) await screen.follow();
}
