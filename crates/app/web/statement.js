// A problem's statement, with its figures, limits and examples.

import { html, withCode } from "../../replay/player/dom.js";
import { drawStill } from "../../replay/player/stage.js";
import { button, copyButton } from "./parts.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Paragraph, Problem } from "./server.js" */

/** @typedef {(input: string) => void} Replay */

/** @type {(paragraph: Paragraph) => HTMLElement} */
function prose({ kind, first, lines }) {
  /** @type {() => HTMLElement[]} */
  const items = () => lines.map((line) => html("li", {}, ...withCode(line)));
  if (kind === "rules") return html("ol", { start: first ?? 1 }, ...items());
  if (kind === "bullets") return html("ul", {}, ...items());
  if (kind === "listing") return html("pre", {}, lines.map((line) => line.replace(/^ {4}/, "")).join("\n"));
  if (kind === "heading") return html("h2", {}, lines[0][0] + lines[0].slice(1).toLowerCase());
  return html("p", {}, ...withCode(lines[0]));
}

/** @type {(problem: Problem, lang: Lang) => HTMLElement} */
function limitsOf({ limits, languages }, lang) {
  const groups = /** @type {Map<string, string[]>} */ (new Map());
  for (const { title, seconds, megabytes } of languages) {
    const limit = `${seconds}${lang === "ko" ? "초" : " s"}, ${megabytes} MB`;
    groups.set(limit, [...(groups.get(limit) ?? []), title]);
  }
  const rows = [
    ...limits.map(({ limit, meaning }) => [limit[lang].replaceAll("<=", "≤"), meaning[lang]]),
    ...[...groups].map(([limit, titles]) => [limit, titles.join(", ")]),
  ];
  const entries = rows.flatMap(([limit, meaning]) => [html("dt", {}, limit), html("dd", {}, meaning)]);
  return html("dl", { class: "limits" }, ...entries);
}

/** @type {(example: Problem["examples"][0], title: string, lang: Lang, replay?: Replay) => HTMLElement} */
function exampleOf({ input, output }, title, lang, replay) {
  const actions = [
    copyButton(SAY.copy[lang], input, lang),
    replay && button(`▶ ${SAY.replay[lang]}`, () => replay(input)),
  ];
  /** @type {(title: string, text: string) => HTMLElement} */
  const box = (title, text) => html("figure", {}, html("figcaption", {}, title), html("pre", {}, text));
  return html(
    "section",
    { class: "example" },
    html("div", { class: "bar" }, html("h2", {}, title), ...actions),
    html("div", { class: "boxes" }, box(SAY.input[lang], input), box(SAY.output[lang], output)),
  );
}

/**
 * An exam has no replays, and its example is the ten samples.
 * @type {(problem: Problem, lang: Lang, replay?: Replay) => HTMLElement}
 */
export function statementOf(problem, lang, replay) {
  const isInExam = !replay;
  /** @type {(index: number) => string} */
  const titleOf = (index) => (isInExam ? SAY.samples[lang] : `${SAY.example[lang]} ${index + 1}`);
  let figures = 0;
  const blocks = problem.statement[lang].map((paragraph) =>
    paragraph.kind === "figure" ? drawStill(problem.figures, figures++, lang) : prose(paragraph),
  );
  return html(
    "article",
    { class: "statement" },
    ...blocks,
    isInExam && html("h2", {}, SAY.examFormat[lang]),
    isInExam && html("p", {}, ...withCode(SAY.examFormatSays[lang])),
    html("h2", {}, SAY.limits[lang]),
    limitsOf(problem, lang),
    ...problem.examples.map((example, index) => exampleOf(example, titleOf(index), lang, replay)),
  );
}
