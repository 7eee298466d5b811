// A problem's statement, with its figures, limits and examples.

import { html, withCode } from "../../replay/player/dom.js";
import { drawStill } from "../../replay/player/stage.js";
import { button, replayIn } from "./parts.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Paragraph, Problem } from "./server.js" */

const COPIED_MILLISECONDS = 1500;

/** @type {(paragraph: Paragraph) => HTMLElement} */
function prose({ kind, first, lines }) {
  /** @type {() => HTMLElement[]} */
  const items = () => lines.map((line) => html("li", {}, ...withCode(line)));
  if (kind === "rules") return html("ol", { start: first ?? 1 }, ...items());
  if (kind === "bullets") return html("ul", {}, ...items());
  if (kind === "listing") return html("pre", { tabindex: 0 }, lines.join("\n"));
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
    ...limits.map(({ limit, meaning }) => [limit.replaceAll("<=", "≤"), meaning[lang]]),
    ...[...groups].map(([limit, titles]) => [limit, titles.join(", ")]),
  ];
  const entries = rows.flatMap(([limit, meaning]) => [html("dt", {}, limit), html("dd", {}, meaning)]);
  return html("dl", { class: "limits" }, ...entries);
}

/** @type {(problem: Problem, index: number, visit: Visit, isInExam: boolean) => HTMLElement} */
function exampleOf({ summary, examples }, index, visit, isInExam) {
  const [{ input, output }, { lang }] = [examples[index], visit];
  const stage = html("div", { class: "replay" });
  const copy = button(SAY.copy[lang], async () => {
    await navigator.clipboard.writeText(input);
    copy.textContent = SAY.copied[lang];
    setTimeout(() => (copy.textContent = SAY.copy[lang]), COPIED_MILLISECONDS);
  });
  const title = isInExam ? SAY.samples[lang] : `${SAY.example[lang]} ${index + 1}`;
  const replay = button(`▶ ${SAY.replay[lang]}`, () => replayIn(stage, summary.id, input, visit));
  /** @type {(title: string, text: string) => HTMLElement} */
  const box = (title, text) => html("figure", {}, html("figcaption", {}, title), html("pre", { tabindex: 0 }, text));
  return html(
    "section",
    { class: "example" },
    html("div", { class: "bar" }, html("h2", {}, title), copy, !isInExam && replay),
    html("div", { class: "boxes" }, box(SAY.input[lang], input), box(SAY.output[lang], output)),
    stage,
  );
}

/** @type {(problem: Problem, visit: Visit, options?: {isInExam: boolean}) => HTMLElement} */
export function statementOf(problem, visit, { isInExam } = { isInExam: false }) {
  const { lang } = visit;
  let figures = 0;
  const blocks = problem.statement[lang].map((paragraph) =>
    paragraph.kind === "figure" ? drawStill(problem.figures, figures++, lang) : prose(paragraph),
  );
  return html(
    "article",
    { class: "card statement" },
    ...blocks,
    isInExam && html("h2", {}, SAY.examFormat[lang]),
    isInExam && html("p", {}, ...withCode(SAY.examFormatSays[lang])),
    html("h2", {}, SAY.limits[lang]),
    limitsOf(problem, lang),
    ...problem.examples.map((_, index) => exampleOf(problem, index, visit, isInExam)),
  );
}
