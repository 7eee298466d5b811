// One submission: its verdict, its cause and its replay, or for an old one what the history has of it.

import { html } from "../../replay/player/dom.js";
import { unpackFilm } from "../../replay/player/film.js";
import { badgeOf, FilmView, numbered } from "../../replay/player/report.js";
import { WORDS } from "../../replay/player/words.js";
import { draftOf, keepDraft } from "./code.js";
import { remember } from "./memory.js";
import { button, message, whenOf } from "./parts.js";
import { nextOf } from "./problems.js";
import { Jobs } from "./runs.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Child } from "../../replay/player/dom.js" */
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Catalogue, Problem, Result, Submission } from "./server.js" */

/** Safari refuses more than about three changes of the address a second. */
const ADDRESS_MILLISECONDS = 350;

/** @type {(bytes: number | null) => string} */
export const megabytesOf = (bytes) => (bytes ? `${Math.ceil(bytes / 2 ** 20)} MB` : "-");

/** @type {(result: Result, problem: Problem, lang: Lang) => HTMLElement} */
function banner({ submission, verdicts }, { languages }, lang) {
  const { verdict, passed, total, time_ms, memory_bytes, language } = submission;
  const facts = [
    [SAY.passed, `${passed} / ${total}`],
    [SAY.time, `${time_ms} ms`],
    [SAY.memory, megabytesOf(memory_bytes)],
    [SAY.language, languages.find(({ id }) => id === language)?.title ?? "-"],
  ];
  const entries = facts.map(([label, value]) => {
    return html("div", {}, html("dt", {}, /** @type {typeof SAY.time} */ (label)[lang]), html("dd", {}, `${value}`));
  });
  const name = html("p", { class: "verdict" }, badgeOf(verdict), verdicts[verdict]?.[lang]);
  return html(
    "section",
    { class: `card banner ${verdict === "AC" ? "good" : "bad"}` },
    name,
    html("dl", {}, ...entries),
  );
}

/** @type {(submission: Submission, problem: Problem, catalogue: Catalogue, lang: Lang) => Child[]} */
function actionsOf({ problem: id, verdict, counterexample, source, language }, problem, catalogue, lang) {
  const [next, draft] = [verdict === "AC" && nextOf(catalogue), draftOf(problem)];
  /** @type {(label: string, href: string, look: string) => HTMLElement} */
  const link = (label, href, look) => html("a", { class: `button ${look}`, href }, label);
  /** @type {() => void} */
  const takeInput = () => {
    remember(`input ${id}`, counterexample);
    location.hash = `#/problem/${id}?input`;
  };
  /** @type {() => void} */
  const takeCode = () => {
    if (!source || !language || (draft.source.trim() && !confirm(SAY.replaceDraft[lang]))) return;
    remember(`file ${id}`, "");
    keepDraft(id, { source, language }).then(() => (location.hash = `#/problem/${id}?code`));
  };
  return [
    link(`← ${SAY.backToCode[lang]}`, `#/problem/${id}?code`, next ? "" : "primary"),
    counterexample && button(SAY.takeInput[lang], takeInput),
    source && source !== draft.source && button(SAY.takeCode[lang], takeCode),
    next && link(`${SAY.next[lang]}: ${next.title[lang]} →`, `#/problem/${next.id}`, "primary"),
  ];
}

/** @type {(submission: Submission, visit: Visit) => Child[]} */
function withoutItsPage({ problem, verdict, counterexample, source, language }, visit) {
  const [{ lang }, jobs] = [visit, new Jobs(visit)];
  const again = button(SAY.judgeAgain[lang], async () => {
    const judged = await jobs.start(`problems/${problem}/judge`, { source, language });
    if (judged) location.hash = `#/submission/${judged.id}`;
  });
  const input = html("pre", { tabindex: 0 }, counterexample);
  return [
    counterexample && html("section", { class: "card" }, html("h2", {}, WORDS.counterexample[lang]), input),
    source && verdict !== "AC" && html("div", { class: "again" }, again, jobs.element),
  ];
}

/** @type {(visit: Visit) => Promise<void>} */
export async function submissionScreen(visit) {
  const { lang, name, query, signal, show } = visit;
  /** @type {Result} */
  const result = await ask(`submissions/${encodeURIComponent(name)}`, { signal });
  const { submission, warning } = result;
  const asked = [`problems/${encodeURIComponent(submission.problem)}`, "problems"].map((path) => ask(path, { signal }));
  const [problem, catalogue] = /** @type {[Problem, Catalogue]} */ (await Promise.all(asked));
  const film = result.film && (await unpackFilm(result.film));
  const [{ number, title }, page] = [problem.summary, html("div", { class: "page" })];
  const code = submission.source && numbered([submission.source.trimEnd().split(/\r?\n/)], () => false, lang);
  const about = [whenOf(submission.judged_at, lang), submission.file].filter(Boolean).join(" · ");
  show(
    `${submission.verdict} ${title[lang]}`,
    html(
      "div",
      { class: "heading" },
      html("h1", {}, html("small", {}, `${number}`), title[lang]),
      html("p", {}, about),
    ),
    warning && message(warning[lang], "bad"),
    banner(result, problem, lang),
    html("div", { class: "bar actions" }, ...actionsOf(submission, problem, catalogue, lang)),
    ...(film ? [page] : withoutItsPage(submission, visit)),
    !(film && film.report?.source) &&
      code &&
      html("section", { class: "card source" }, html("h2", {}, SAY.submittedCode[lang]), code),
  );
  if (!film || signal.aborted) return;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let pause;
  const view = new FilmView(film, page, `#${query}`, (hash) => {
    clearTimeout(pause);
    const address = `#/submission/${name}?${hash.slice(1)}`;
    pause = setTimeout(() => signal.aborted || history.replaceState(history.state, "", address), ADDRESS_MILLISECONDS);
  });
  signal.addEventListener("abort", () => view.player?.close());
  view.draw(lang);
}
