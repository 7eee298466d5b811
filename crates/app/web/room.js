// A mock exam that is running: the clock, one problem, the code, and the ten sample cases.

import { html } from "../../replay/player/dom.js";
import { Code } from "./code.js";
import { Draft } from "./draft.js";
import { Jobs } from "./jobs.js";
import { Outcome } from "./outcome.js";
import { Panes } from "./panes.js";
import { button, durationOf, message, wordsOf } from "./parts.js";
import { runsOf } from "./runs.js";
import { ask } from "./server.js";
import { statementOf } from "./statement.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Problem, Sitting } from "./server.js" */

const TICK_MILLISECONDS = 250;
const LAST_MINUTES_MILLISECONDS = 10 * 60 * 1000;

/** @type {(sitting: Sitting, visit: Visit) => HTMLElement} */
function clockOf({ left }, { lang, signal, reopen }) {
  const end = Date.now() + left;
  const clock = html("b", { class: "clock", role: "timer", "aria-label": SAY.timeLeft[lang] });
  /** @type {() => void} */
  const tick = () => {
    const rest = end - Date.now();
    if (rest <= 0) return reopen();
    clock.textContent = durationOf(rest);
    clock.classList.toggle("late", rest < LAST_MINUTES_MILLISECONDS);
  };
  const timer = setInterval(tick, TICK_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
  clock.textContent = durationOf(left);
  return clock;
}

class Room {
  handed = html("div", { role: "status" });
  ending = html("div", { class: "bar" });

  /**
   * @param {Sitting} sitting
   * @param {Problem} problem The one that is open.
   * @param {Draft} draft
   * @param {Visit} visit
   */
  constructor(sitting, problem, draft, visit) {
    const { lang } = visit;
    this.sitting = sitting;
    this.visit = visit;
    this.id = problem.summary.id;
    this.jobs = new Jobs(this.id, visit);
    this.code = new Code(problem, draft, visit, { isInExam: true, onSave: () => this.runSamples() });
    const actions = [
      button(SAY.runSamples[lang], () => this.runSamples()),
      button(SAY.submit[lang], () => this.submit(), "primary"),
    ];
    this.panes = new Panes(this.code, actions, visit);
    this.ran = new Outcome(this.code, SAY.noSamples[lang]);
    const { outcomes } = this.panes;
    outcomes.bar.append(this.handed);
    outcomes.element.append(this.jobs.element);
    outcomes.put("runs", { title: SAY.runsTab[lang], element: this.ran.element });
    this.panes.offerVersions();
    this.panes.putStatement(statementOf(problem, lang));
    this.panes.onSubmitKey(() => this.submit());
    this.showHanded();
    this.offerToFinish();
  }

  /** @returns {void} */
  showHanded() {
    const { lang } = this.visit;
    const { handed_at } = this.sitting.papers[this.sitting.open];
    const told = handed_at
      ? `${SAY.handedAt[lang]} ${new Date(handed_at).toLocaleTimeString(lang)}`
      : SAY.notHanded[lang];
    this.handed.replaceChildren(message(told, "hint"));
  }

  /** @returns {Promise<void>} */
  async runSamples() {
    const { lang } = this.visit;
    const code = this.code.getOrComplain(this.jobs);
    const { text } = this.code.editor;
    const ran = code && (await this.jobs.start("samples", code));
    if (!ran) return;
    this.ran.show(text, ran.marked_lines, ...runsOf(ran, () => SAY.samples[lang], lang));
    this.panes.outcomes.reveal("runs");
  }

  /**
   * @param {object} deed
   * @returns {Promise<Sitting | undefined>} Nothing if the user has been told why it failed.
   */
  async act(deed) {
    try {
      return await ask(`exams/${this.sitting.id}`, { body: deed });
    } catch (error) {
      this.jobs.tell(message(wordsOf(error, this.visit.lang), "bad"));
      return undefined;
    }
  }

  /** @returns {Promise<void>} */
  async submit() {
    const { lang } = this.visit;
    const code = this.code.getOrComplain(this.jobs);
    const told = code && (await this.act({ submit: { problem: this.id, code } }));
    if (!told) return;
    this.sitting = { ...told, open: this.sitting.open };
    this.showHanded();
    this.jobs.tell(message(SAY.handed[lang]), ...(told.warning ? [message(told.warning[lang], "bad")] : []));
  }

  /** @returns {void} */
  offerToFinish() {
    this.ending.replaceChildren(button(SAY.finish[this.visit.lang], () => this.askToFinish()));
  }

  /** @returns {void} */
  askToFinish() {
    const { lang, reopen } = this.visit;
    const isAllHanded = this.sitting.papers.every(({ handed_at }) => handed_at);
    const goOn = button(SAY.goOn[lang], () => this.offerToFinish());
    const finish = button(SAY.finishNow[lang], async () => (await this.act({ finish: {} })) && reopen(), "primary");
    this.ending.replaceChildren(message((isAllHanded ? SAY.finishAsk : SAY.finishUnhanded)[lang]), goOn, finish);
    goOn.focus();
  }
}

/** @type {(sitting: Sitting, lang: Lang) => HTMLElement} */
function papersOf({ id, open, papers }, lang) {
  const links = papers.map((_, index) => {
    const attributes = {
      class: "button",
      href: `#/exam/${id}?problem=${index + 1}`,
      "aria-current": index === open ? "page" : null,
    };
    return html("a", attributes, `${SAY.problem[lang]} ${index + 1}`);
  });
  return html("nav", { class: "bar", "aria-label": SAY.problems[lang] }, ...links);
}

/** @type {(sitting: Sitting, visit: Visit) => Promise<void>} */
export async function roomScreen(sitting, visit) {
  const { lang, query, signal, show } = visit;
  const paper = sitting.papers[Number(query.get("problem")) - 1] ?? sitting.papers[sitting.open];
  if (paper !== sitting.papers[sitting.open])
    sitting = await ask(`exams/${sitting.id}`, { body: { open: { problem: paper.problem } } });
  const clock = clockOf(sitting, visit);
  const [problem, draft] = await Promise.all([
    /** @type {Promise<Problem>} */ (ask(`problems/${paper.problem}/paper`, { signal })),
    Draft.open(paper.problem, `exam-${sitting.id}`, signal),
  ]);
  if (signal.aborted) return;
  const room = new Room(sitting, problem, draft, visit);
  const title = html("h1", {}, paper.title[lang]);
  show(
    `${SAY.mockExam[lang]}: ${paper.title[lang]}`,
    html("div", { class: "heading room" }, papersOf(sitting, lang), title, clock, room.ending),
    room.panes.element,
  );
  room.panes.scrollAsBefore();
}
