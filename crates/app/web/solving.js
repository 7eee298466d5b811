// One problem in practice: its statement, the user's code, and what comes of running or submitting that.

import { html } from "../../replay/player/dom.js";
import { unpackFilm } from "../../replay/player/film.js";
import { FilmView } from "../../replay/player/report.js";
import { Code } from "./code.js";
import { Draft } from "./draft.js";
import { Help } from "./help.js";
import { Jobs } from "./jobs.js";
import { Latest } from "./latest.js";
import { Outcome } from "./outcome.js";
import { OwnInput } from "./own-input.js";
import { Panes } from "./panes.js";
import { button, examOf, levelOf, message, topicsOf, wordsOf } from "./parts.js";
import { replay, showBeside } from "./replays.js";
import { runsOf } from "./runs.js";
import { ask } from "./server.js";
import { statementOf } from "./statement.js";
import { SAY } from "./words.js";
/** @import { Visit } from "./parts.js" */
/** @import { Problem, Ran } from "./server.js" */

class Desk {
  /**
   * @param {Problem} problem
   * @param {Record<"code" | "input", Draft>} drafts
   * @param {Visit} visit
   */
  constructor(problem, drafts, visit) {
    const { lang } = visit;
    this.visit = visit;
    this.id = problem.summary.id;
    this.jobs = new Jobs(this.id, visit);
    this.code = new Code(problem, drafts.code, visit, { onSave: (source) => this.submit("saved", { source }) });
    const actions = [
      button(SAY.runExamples[lang], () => this.run()),
      button(SAY.submit[lang], () => this.submit(), "primary"),
    ];
    this.panes = new Panes(this.code, actions, visit);
    this.input = new OwnInput(drafts.input, problem.examples[0].input, visit, {
      run: (input) => this.run(input),
      replay: (input) => this.replay(input),
    });
    this.latest = new Latest(problem, this.panes, (input) => {
      drafts.input.replace(input);
      this.editInput();
    });
    this.ran = new Outcome(this.code, SAY.noRuns[lang]);
    const { outcomes } = this.panes;
    outcomes.bar.append(html("a", { href: `#/history/${this.id}` }, SAY.history[lang]));
    outcomes.element.append(this.jobs.element);
    outcomes.put("result", { title: SAY.resultTab[lang], element: this.latest.outcome.element });
    outcomes.put("runs", { title: SAY.runsTab[lang], element: this.ran.element });
    outcomes.put("input", { title: SAY.ownInput[lang], element: this.input.element });
    this.panes.offerVersions();
    this.panes.onSubmitKey((target) => (target === this.input.box ? this.run(this.input.box.value) : this.submit()));
    this.jobs.onJudgedElsewhere(() => this.resume());
  }

  /** @returns {void} */
  editInput() {
    this.panes.outcomes.reveal("input");
    this.input.box.focus();
  }

  /**
   * @param {string} input
   * @returns {Promise<void>}
   */
  async replay(input) {
    try {
      await replay(this.panes.reading, this.id, input, this.visit);
    } catch (error) {
      this.jobs.tell(message(wordsOf(error, this.visit.lang), "bad"));
    }
  }

  /**
   * @param {string} [input] Without one, it runs the examples.
   * @returns {Promise<void>}
   */
  async run(input) {
    const { lang } = this.visit;
    const code = this.code.getOrComplain(this.jobs);
    const { text } = this.code.editor;
    /** @type {Ran | undefined} */
    const ran = code && (await this.jobs.start("run", { ...code, input }));
    if (!ran) return;
    /** @type {(index: number) => string} */
    const nameOf = (index) => {
      if (input !== undefined) return SAY.ownInput[lang];
      return ran.runs.length === 1 ? SAY.examplesTogether[lang] : `${SAY.example[lang]} ${index + 1}`;
    };
    this.ran.show(text, ran.marked_lines, ...runsOf(ran, nameOf, lang, (given) => this.stepThrough(given)));
    this.panes.outcomes.reveal("runs");
  }

  /**
   * @param {string} input
   * @returns {Promise<void>}
   */
  async stepThrough(input) {
    const { lang } = this.visit;
    const code = this.code.getOrComplain(this.jobs);
    const { text } = this.code.editor;
    const found = code && (await this.jobs.start("steps", { ...code, input }));
    if (!found) return;
    const view = new FilmView(await unpackFilm(found.film), "", () => {});
    // The stepper has the rules beside it.
    view.player?.close();
    view.draw(lang);
    if (view.stepper) showBeside(this.panes.reading, view.stepper, lang);
    else this.ran.show(text, view.report?.source?.marked ?? [], view.above);
  }

  /**
   * @param {"judge" | "saved"} [job]
   * @param {object} [more]
   * @returns {Promise<void>}
   */
  async submit(job = "judge", more = {}) {
    const code = this.code.getOrComplain(this.jobs);
    if (!code) return;
    this.latest.clear();
    if (job === "judge") this.panes.outcomes.reveal("result");
    else this.panes.outcomes.choose("result");
    if (await this.jobs.start(job, { ...code, ...more }, () => this.latest.refresh())) await this.latest.refresh();
  }

  /**
   * Takes up a judgement that began before a reload, or in another tab.
   * @returns {Promise<void>}
   */
  async resume() {
    if (await this.jobs.follow(() => this.latest.refresh())) await this.latest.refresh();
  }

  /** @returns {Promise<void>} */
  async open() {
    await Promise.all([this.latest.refresh(), this.resume()]);
    const { file, source } = this.latest.submission ?? {};
    if (file && source && !this.jobs.isBusy) this.code.wasJudgedAs(file, source);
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
  if (signal.aborted) return;
  const desk = new Desk(problem, { code, input }, visit);
  const title = html("h1", {}, html("small", {}, `${summary.number}`), summary.title[lang]);
  const skip = button(`${SAY.toCode[lang]} ↓`, () => desk.code.editor.focus(), "skip");
  desk.panes.reading.bar.prepend(html("div", { class: "heading" }, title, desk.latest.standing, skip));
  const statement = statementOf(problem, lang, (given) => desk.replay(given));
  const tags = [levelOf(summary, lang), examOf(summary, lang), ...topicsOf(summary, lang)];
  statement.prepend(html("p", { class: "tags" }, ...tags));
  statement.append(new Help(summary.id, lang).element);
  desk.panes.putStatement(statement);
  show(summary.title[lang], desk.panes.element);
  desk.panes.scrollAsBefore();
  if (query.has("input")) desk.editInput();
  if (query.has("code")) desk.code.editor.focus();
  await desk.open();
}
