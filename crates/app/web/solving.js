// One problem: its statement beside the user's code, and what comes of running or submitting that.

import { html } from "../../replay/player/dom.js";
import { unpackFilm } from "../../replay/player/film.js";
import { FilmView, findingOf, verdictOf } from "../../replay/player/report.js";
import { Code } from "./code.js";
import { Draft } from "./draft.js";
import { Help } from "./help.js";
import { button, examOf, levelOf, message, replayIn, standingOf, topicsOf } from "./parts.js";
import { Jobs, runsOf } from "./runs.js";
import { ask, connection } from "./server.js";
import { statementOf } from "./statement.js";
import { Versions } from "./versions.js";
import { SAY } from "./words.js";
/** @import { Visit } from "./parts.js" */
/** @import { OnKnown } from "./runs.js" */
/** @import { Catalogue, Problem, Result } from "./server.js" */

/** The id of each problem's last submission from this tab. */
const lastSubmissions = /** @type {Map<string, string>} */ (new Map());

class Desk {
  last = html("div", { class: "outcome" });
  /** It is as wide as the page, since it has the code, its variables and the rules side by side. */
  steps = html("div", { class: "page steps" });
  /** Counts what has been asked for, so that a late answer does not replace a newer one. */
  turn = 0;

  /**
   * @param {Problem} problem
   * @param {Record<"code" | "input", Draft>} drafts
   * @param {Visit} visit
   */
  constructor(problem, drafts, visit) {
    const { lang, signal } = visit;
    this.visit = visit;
    this.id = problem.summary.id;
    this.jobs = new Jobs(this.id, visit);
    this.code = new Code(problem, drafts.code, visit, { onSave: () => this.submit(false) });
    this.standing = html("span", {});
    this.input = /** @type {HTMLTextAreaElement} */ (
      html("textarea", { rows: 5, spellcheck: "false", "aria-label": SAY.ownInput[lang] })
    );
    [this.input.value, this.input.placeholder] = [drafts.input.text, problem.examples[0].input];
    this.input.addEventListener("input", () => drafts.input.edit(this.input.value));
    drafts.input.addEventListener("replaced", () => (this.input.value = drafts.input.text));
    connection.addEventListener("change", () => (this.input.readOnly = connection.state === "expired"), { signal });
    const stage = html("div", { class: "replay" });
    const own = html(
      "details",
      { open: visit.query.has("input") ? "" : null },
      html("summary", {}, SAY.ownInput[lang]),
      this.input,
      html(
        "div",
        { class: "bar" },
        button(SAY.runOwn[lang], () => this.run(this.input.value)),
        button(`▶ ${SAY.replayOwn[lang]}`, () => replayIn(stage, this.id, this.input.value, visit)),
      ),
      new Versions(drafts.input, SAY.earlierInputs[lang], lang, () => this.input.focus()).element,
      stage,
    );
    const actions = [
      button(SAY.runExamples[lang], () => this.run()),
      button(SAY.submit[lang], () => this.submit(true), "primary"),
    ];
    this.element = html(
      "section",
      { class: "card desk" },
      ...this.code.parts(),
      html("div", { class: "bar actions" }, html("a", { href: `#/history/${this.id}` }, SAY.history[lang]), ...actions),
      this.code.versions.element,
      own,
      this.jobs.element,
      this.last,
    );
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
      if (key !== "Enter" || !(ctrlKey || metaKey)) return;
      if (target === this.input) this.run(this.input.value);
      else this.submit(true);
    });
  }

  /** @type {(job: "run" | "steps" | "judge", more: object, onKnown?: OnKnown) => Promise<any>} */
  start = async (job, more, onKnown) => {
    const code = this.code.get();
    this.turn += 1;
    this.last.replaceChildren();
    this.steps.replaceChildren();
    if (code) return this.jobs.start(job, { ...code, ...more }, onKnown);
    this.jobs.element.replaceChildren(message(SAY.noCode[this.visit.lang], "bad"));
    return this.code.editor.box.focus();
  };

  /**
   * @param {string} [input] Without one, it runs the examples.
   * @returns {Promise<void>}
   */
  async run(input) {
    const { lang } = this.visit;
    const ran = await this.start("run", { input });
    /** @type {(index: number) => string} */
    const nameOf = (index) => {
      if (input !== undefined) return SAY.ownInput[lang];
      return ran.runs.length === 1 ? SAY.examplesTogether[lang] : `${SAY.example[lang]} ${index + 1}`;
    };
    if (!ran) return;
    this.jobs.element.replaceChildren(...runsOf(ran, nameOf, lang, (given) => this.stepThrough(given)));
    this.jobs.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} input
   * @returns {Promise<void>}
   */
  async stepThrough(input) {
    const found = await this.start("steps", { input });
    if (!found) return;
    const view = new FilmView(await unpackFilm(found.film), this.steps, "", () => {});
    // The stepper has the rules beside it, and this screen may have another replay that listens to the keys.
    view.player?.close();
    view.player?.element.remove();
    view.draw(this.visit.lang);
    if (view.stepper) view.stepper.take();
    else this.steps.scrollIntoView();
  }

  /**
   * @param {boolean} leaves Whether to go on to the result's screen. A save in an IDE does not.
   * @returns {Promise<void>}
   */
  async submit(leaves) {
    /** @type {OnKnown} */
    const show = (id) => {
      lastSubmissions.set(this.id, id);
      return leaves ? (location.hash = `#/submission/${id}`) : this.showKnown(id);
    };
    const judged = await this.start("judge", {}, show);
    if (judged) await show(judged.id);
  }

  /** @returns {Promise<void>} */
  async resume() {
    const judged = await this.jobs.follow((id) => this.showKnown(id));
    // Otherwise the user has started something else, or is told why there is no verdict.
    if (this.jobs.element.hasChildNodes()) return;
    await this.showKnown(judged?.id ?? lastSubmissions.get(this.id));
  }

  /**
   * @param {string | undefined} id A submission's.
   * @returns {Promise<void>}
   */
  async showKnown(id) {
    if (id) lastSubmissions.set(this.id, id);
    await Promise.all([this.showLastResult(), this.showStanding()]);
  }

  /** @returns {Promise<void>} */
  async showStanding() {
    /** @type {Catalogue | undefined} */
    const catalogue = await ask("problems").catch(() => undefined);
    this.standing.replaceChildren(standingOf(catalogue?.standings[this.id], this.visit.lang) || "");
  }

  /** @returns {Promise<void>} */
  async showLastResult() {
    const [{ lang }, id, turn] = [this.visit, lastSubmissions.get(this.id), (this.turn += 1)];
    /** @type {Result | undefined} */
    const result = id && (await ask(`submissions/${id}`).catch(() => undefined));
    const report = result?.film && result.submission.problem === this.id && (await unpackFilm(result.film)).report;
    if (!report || this.turn !== turn) return;
    const { editor } = this.code;
    if (result.submission.source?.replaceAll("\r\n", "\n") === editor.box.value)
      editor.mark(report.source?.marked ?? []);
    this.last.replaceChildren(
      html("h2", {}, SAY.lastResult[lang]),
      verdictOf(report, lang),
      ...report.findings.map((finding) => findingOf(finding, lang)),
      report.failure ? html("a", { class: "more", href: `#/submission/${id}` }, `${SAY.details[lang]} →`) : "",
    );
  }
}

/** @type {(visit: Visit) => Promise<void>} */
export async function problemScreen(visit) {
  const { lang, name, query, signal, show } = visit;
  /** @type {Problem} */
  const problem = await ask(`problems/${encodeURIComponent(name)}`, { signal });
  const { summary } = problem;
  const [code, input] = await Promise.all([
    Draft.open(summary.id, "code", signal),
    Draft.open(summary.id, "input", signal),
  ]);
  const desk = new Desk(problem, { code, input }, visit);
  const title = html("h1", {}, html("small", {}, `${summary.number}`), summary.title[lang]);
  const tags = html(
    "p",
    { class: "tags" },
    levelOf(summary, lang),
    examOf(summary, lang),
    ...topicsOf(summary, lang),
    desk.standing,
  );
  const skip = button(`${SAY.toCode[lang]} ↓`, () => desk.code.editor.box.focus(), "skip");
  const statement = statementOf(problem, visit);
  statement.append(new Help(summary.id, lang).element);
  const panes = html("div", { class: "panes" }, statement, desk.element);
  show(summary.title[lang], html("div", { class: "heading" }, title, tags, skip), panes, desk.steps);
  if (query.has("input")) desk.input.focus();
  if (query.has("code")) desk.code.editor.box.focus();
  await Promise.all([desk.showStanding(), desk.resume()]);
}
