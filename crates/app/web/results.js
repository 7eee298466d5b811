// A mock exam that has ended. The last submission of each problem is judged here, one after the other.

import { html } from "../../replay/player/dom.js";
import { badgeOf, findingOf } from "../../replay/player/report.js";
import { Draft } from "./draft.js";
import { Jobs } from "./jobs.js";
import { remember } from "./memory.js";
import { button, durationOf, message, whenOf } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Paper, Result, Sitting } from "./server.js" */

/** @type {(paper: Paper, lang: Lang) => HTMLElement} */
export function outcomeOf({ judged, handed_at }, lang) {
  if (judged) return badgeOf(judged.verdict);
  return html("span", { class: "topic" }, (handed_at ? SAY.toBeJudged : SAY.notHanded)[lang]);
}

class Card {
  told = html("div", { class: "outcome" });
  actions = html("div", { class: "bar" });

  /**
   * @param {Sitting} sitting
   * @param {number} index
   * @param {Visit} visit
   */
  constructor(sitting, index, visit) {
    const { lang } = visit;
    this.exam = sitting.id;
    this.index = index;
    this.visit = visit;
    this.paper = sitting.papers[index];
    this.jobs = new Jobs(this.paper.problem, visit);
    const { title, spent, handed_at } = this.paper;
    const facts = [`${SAY.spent[lang]}: ${durationOf(spent)}`];
    if (handed_at) facts.push(`${SAY.handedAfter[lang]}: ${durationOf(handed_at - sitting.id)}`);
    const heading = html("h2", {}, `${index + 1}. ${title[lang]}`);
    const parts = [heading, message(facts.join(" · "), "hint"), this.told, this.jobs.element, this.actions];
    this.element = html("section", { class: "card paper" }, ...parts);
    this.told.append(outcomeOf(this.paper, lang));
  }

  /**
   * A judgement that began before a reload is taken up, and not made twice.
   * @returns {Promise<void>}
   */
  async judge() {
    const { signal, lang, reopen } = this.visit;
    if (signal.aborted || !this.paper.handed_at) return;
    await this.jobs.follow(() => this.draw());
    await this.draw();
    if (this.paper.judged || signal.aborted) return;
    await this.jobs.start("judge", { exam: this.exam }, () => this.draw());
    await this.draw();
    if (!this.paper.judged) this.jobs.element.append(button(SAY.retry[lang], reopen));
  }

  /** @returns {Promise<void>} */
  async draw() {
    const { lang } = this.visit;
    /** @type {Sitting | undefined} */
    const sitting = await ask(`exams/${this.exam}`).catch(() => undefined);
    this.paper = sitting?.papers[this.index] ?? this.paper;
    const { judged } = this.paper;
    /** @type {Result | undefined} */
    const result = judged && (await ask(`submissions/${judged.id}`).catch(() => undefined));
    const cause = result?.submission.cause;
    if (!judged || !cause) return;
    this.told.replaceChildren(
      html("p", { class: "verdict" }, badgeOf(judged.verdict), cause.headline[lang]),
      ...cause.findings.map((finding) => findingOf(finding, lang)),
      html("a", { class: "more", href: `#/submission/${judged.id}` }, `${SAY.wholeResult[lang]} →`),
    );
  }

  /**
   * What was typed and never submitted is not lost.
   * @returns {Promise<void>}
   */
  async offerTheDraft() {
    const { lang, signal } = this.visit;
    const { problem } = this.paper;
    const { text, version } = await Draft.open(problem, `exam-${this.exam}`, signal);
    if (!text.trim()) return;
    /** @type {() => Promise<void>} */
    const carryOn = async () => {
      remember(`file ${problem}`, "");
      await (await Draft.open(problem, "code", signal)).replace(text, version?.language);
      location.hash = `#/problem/${problem}?code`;
    };
    this.actions.append(button(SAY.carryOn[lang], carryOn));
  }
}

/** @type {(sitting: Sitting, visit: Visit) => Promise<void>} */
export async function resultsScreen(sitting, visit) {
  const { lang, show } = visit;
  const cards = sitting.papers.map((_, index) => new Card(sitting, index, visit));
  const about = `${whenOf(sitting.id, lang)} · ${durationOf(sitting.ends_at - sitting.id)}`;
  show(
    SAY.examResults[lang],
    html("div", { class: "heading" }, html("h1", {}, SAY.examResults[lang]), html("p", {}, about)),
    ...cards.map(({ element }) => element),
    html("a", { href: "#/exam" }, `← ${SAY.pastExams[lang]}`),
  );
  await Promise.all(cards.flatMap((card) => [card.draw(), card.offerTheDraft()]));
  for (const card of cards) await card.judge();
}
