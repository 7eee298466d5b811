// The kinds of mistake that the user makes again and again, and what to try again.

import { html } from "../../replay/player/dom.js";
import { message } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */

/**
 * @typedef {{id: string, title: Words}} Named
 * @typedef {{name: Words, advice: Words, problems: number, cases: {problem: Named, submission: number, mistake: Words}[]}} Kind
 * @typedef {{kinds: Kind[], again: {problem: Named, reason: Words}[], next: Named | null}} Review
 */

/** @type {(kind: Kind, lang: Lang) => HTMLElement} */
function kindOf({ name, advice, problems, cases }, lang) {
  const count = lang === "ko" ? `문제 ${problems}개` : `${problems} ${problems === 1 ? "problem" : "problems"}`;
  const items = cases.map(({ problem, submission, mistake }) =>
    html("li", {}, html("a", { href: `#/submission/${submission}` }, problem.title[lang]), `: ${mistake[lang]}`),
  );
  const tag = html("span", { class: problems > 1 ? "standing tried" : "topic" }, count);
  return html(
    "section",
    { class: "card kind" },
    html("h3", {}, name[lang], " ", tag),
    message(advice[lang], "hint"),
    html("ul", {}, ...items),
  );
}

/** @type {(visit: Visit) => Promise<void>} */
export async function reviewScreen({ lang, signal, show }) {
  /** @type {Review} */
  const { kinds, again, next } = await ask("review", { signal });
  /** @type {(problem: Named) => HTMLElement} */
  const link = ({ id, title }) => html("a", { href: `#/problem/${id}` }, title[lang]);
  const items = again.map(({ problem, reason }) => html("li", {}, link(problem), `: ${reason[lang]}`));
  show(
    SAY.review[lang],
    html("h1", {}, SAY.review[lang]),
    html("h2", {}, SAY.yourMistakes[lang]),
    kinds.length === 0 && html("div", { class: "card" }, message(SAY.noMistakes[lang])),
    ...kinds.map((kind) => kindOf(kind, lang)),
    html("h2", {}, SAY.tryAgain[lang]),
    html(
      "section",
      { class: "card again-list" },
      items.length > 0 ? html("ul", {}, ...items) : message(SAY.nothingAgain[lang]),
      next && html("p", {}, `${SAY.next[lang]}: `, link(next)),
    ),
  );
}
