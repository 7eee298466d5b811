// The parts of a submission's result that its own screen and the problem's screen share.

import { html } from "../../replay/player/dom.js";
import { unpackFilm } from "../../replay/player/film.js";
import { badgeOf, findingOf } from "../../replay/player/report.js";
import { WORDS } from "../../replay/player/words.js";
import { SAY } from "./words.js";
/** @import { Film, Lang, Words } from "../../replay/player/film.js" */
/** @import { Entry, Problem, Result, Submission } from "./server.js" */

/** @type {(bytes: number | null) => string} */
export const megabytesOf = (bytes) => (bytes ? `${Math.ceil(bytes / 2 ** 20)} MB` : "-");

/** @type {(result: Result) => Promise<Film | undefined>} */
export const filmOf = async ({ film }) => (film ? unpackFilm(film) : undefined);

/**
 * Where it was judged, and from which file.
 * @type {(entry: Entry, lang: Lang) => string}
 */
export function originOf({ judged_by, file, exam }, lang) {
  if (exam) return SAY.mockExam[lang];
  const places = { app: SAY.fromApp, judge: SAY.fromTerminal, check: SAY.fromCheck };
  return [judged_by && places[judged_by]?.[lang], file].filter(Boolean).join(" · ") || "-";
}

/** @type {(result: Result, problem: Problem, lang: Lang) => HTMLElement} */
export function bannerOf({ submission, verdicts }, { languages }, lang) {
  const { verdict, passed, total, further, time_ms, memory_bytes, language } = submission;
  /** @type {(label: Words, value: string) => HTMLElement} */
  const fact = (label, value) => html("div", {}, html("dt", {}, label[lang]), html("dd", {}, value));
  const hasRun = verdict !== "CE";
  const facts = html(
    "dl",
    {},
    hasRun && fact(verdict === "AC" ? SAY.passed : SAY.passedBefore, `${passed} / ${total}`),
    further > 0 && fact(SAY.further, `${further}`),
    hasRun && fact(SAY.time, `${time_ms} ms`),
    hasRun && fact(SAY.memory, megabytesOf(memory_bytes)),
    fact(SAY.language, languages.find(({ id }) => id === language)?.title ?? "-"),
  );
  const name = html("p", { class: "verdict", role: "status" }, badgeOf(verdict), verdicts[verdict]?.[lang]);
  return html("section", { class: `card banner ${verdict === "AC" ? "good" : "bad"}` }, name, facts);
}

/**
 * For one that has no film: the findings and the counterexample that the history has.
 * @type {(submission: Submission, lang: Lang) => HTMLElement[]}
 */
export function keptPartsOf({ cause, counterexample }, lang) {
  const caption = html("figcaption", {}, WORDS.counterexample[lang]);
  const input = html("figure", { class: "counterexample" }, caption, html("pre", { tabindex: 0 }, counterexample));
  return [
    html("div", { class: "findings" }, ...(cause?.findings ?? []).map((finding) => findingOf(finding, lang))),
    html("div", { class: "exhibits" }, counterexample && input),
  ];
}
