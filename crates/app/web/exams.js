// Mock exams: the form that begins one, and the list of past ones.

import { html } from "../../replay/player/dom.js";
import { button, durationOf, message, tableOf, whenOf, wordsOf } from "./parts.js";
import { resultsScreen, outcomeOf } from "./results.js";
import { roomScreen } from "./room.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Sitting } from "./server.js" */

/**
 * @typedef {{id: string, title: Words, is_recent: boolean, is_solved: boolean}} Choice
 * @typedef {{sittings: Sitting[], choices: Choice[], proposal: string[], minutes: number, most_minutes: number}} Exams
 */

/** @type {(choices: Choice[], chosen: string, lang: Lang) => HTMLSelectElement} */
function chooser(choices, chosen, lang) {
  const groups = [SAY.recentProblems, SAY.olderProblems].map((label, group) => {
    const members = choices.filter(({ is_recent }) => is_recent === (group === 0));
    const options = members.map(({ id, title, is_solved }) => {
      return new Option(is_solved ? `${title[lang]} (${SAY.solved[lang]})` : title[lang], id, false, id === chosen);
    });
    return html("optgroup", { label: label[lang] }, ...options);
  });
  return /** @type {HTMLSelectElement} */ (html("select", {}, ...groups));
}

/** @type {(exams: Exams, lang: Lang) => HTMLElement} */
function formOf({ choices, proposal, minutes, most_minutes }, lang) {
  const selects = proposal.map((id) => chooser(choices, id, lang));
  const length = /** @type {HTMLInputElement} */ (
    html("input", { type: "number", min: 1, max: most_minutes, value: minutes, required: "" })
  );
  const outcome = html("div", { role: "alert" });
  const begin = button(
    SAY.beginExam[lang],
    async () => {
      if (!length.reportValidity()) return;
      try {
        const body = { problems: selects.map(({ value }) => value), minutes: length.valueAsNumber };
        location.hash = `#/exam/${(await ask("exams", { body })).id}`;
      } catch (error) {
        outcome.replaceChildren(message(wordsOf(error, lang), "bad"));
      }
    },
    "primary",
  );
  const fields = [
    ...selects.map((select, index) => html("label", {}, `${SAY.problem[lang]} ${index + 1}`, select)),
    html("label", {}, SAY.minutes[lang], length),
  ];
  return html(
    "section",
    { class: "card exam-form" },
    message(SAY.examRules[lang]),
    message(SAY.secondProblem[lang]),
    html("div", { class: "fields" }, ...fields, begin),
    outcome,
  );
}

/** @type {(sitting: Sitting, lang: Lang) => HTMLElement} */
function rowOf({ id, ends_at, papers }, lang) {
  return html(
    "tr",
    {},
    html("td", {}, html("a", { href: `#/exam/${id}` }, whenOf(id, lang))),
    ...papers.map((paper) => html("td", {}, paper.title[lang], " ", outcomeOf(paper, lang))),
    html("td", { class: "figure" }, durationOf(ends_at - id)),
  );
}

/** @type {(visit: Visit) => Promise<void>} */
export async function examScreen(visit) {
  const { lang, name, signal, show } = visit;
  if (name) {
    /** @type {Sitting} */
    const sitting = await ask(`exams/${encodeURIComponent(name)}`, { signal });
    return sitting.left > 0 ? roomScreen(sitting, visit) : resultsScreen(sitting, visit);
  }
  /** @type {Exams} */
  const exams = await ask("exams", { signal });
  const running = exams.sittings.find(({ left }) => left > 0);
  if (running) return location.replace(`#/exam/${running.id}`);
  const headings = [SAY.began[lang], `${SAY.problem[lang]} 1`, `${SAY.problem[lang]} 2`, SAY.spent[lang]];
  const rows = html("tbody", {}, ...exams.sittings.map((sitting) => rowOf(sitting, lang)));
  const past = [html("h2", {}, SAY.pastExams[lang]), html("section", { class: "card list" }, tableOf(headings, rows))];
  show(SAY.mockExam[lang], html("h1", {}, SAY.mockExam[lang]), formOf(exams, lang), ...(rows.firstChild ? past : []));
}
