// The list of problems, with the user's progress and what to try next.

import { html } from "../../replay/player/dom.js";
import { button, examOf, levelOf, message, standingOf, tableOf, topicsOf } from "./parts.js";
import { fits } from "./search.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Catalogue, Summary } from "./server.js" */

/** @type {(catalogue: Catalogue) => Summary | undefined} */
const nextOf = ({ problems, next }) => problems.find(({ id }) => id === next);

/** @type {(catalogue: Catalogue, lang: Lang) => HTMLElement | undefined} */
export function nextLink(catalogue, lang) {
  const next = nextOf(catalogue);
  const attributes = { class: "button primary", href: `#/problem/${next?.id}` };
  return next && html("a", attributes, `${SAY.next[lang]}: ${next.title[lang]} →`);
}

/** @type {(catalogue: Catalogue, lang: Lang) => HTMLElement} */
function overview(catalogue, lang) {
  const { problems, standings } = catalogue;
  const solved = problems.filter(({ id }) => standings[id] === "solved").length;
  const marks = problems.map(({ id, title }) => html("i", { class: standings[id], title: title[lang] }));
  const count = html("p", { class: "count" }, html("b", {}, `${solved}`), ` / ${problems.length}`);
  const strip = html("div", { class: "strip", "aria-hidden": "true" }, ...marks);
  const next = nextOf(catalogue);
  const sitting =
    catalogue.sitting &&
    html(
      "a",
      { class: "card next", href: `#/exam/${catalogue.sitting}` },
      html("h2", {}, SAY.examRuns[lang]),
      html("p", { class: "count" }, html("b", {}, SAY.backToExam[lang]), " →"),
    );
  const advice = next
    ? html(
        "a",
        { class: "card next", href: `#/problem/${next.id}` },
        html("h2", {}, (standings[next.id] ? SAY.resume : SAY.next)[lang]),
        html("p", { class: "count" }, html("b", {}, next.title[lang]), " →"),
        html("p", { class: "tags" }, levelOf(next, lang), examOf(next, lang), ...topicsOf(next, lang)),
      )
    : html("p", { class: "card next" }, SAY.allSolved[lang]);
  const progress = html("section", { class: "card" }, html("h2", {}, SAY.progress[lang]), count, strip);
  return html("div", { class: "overview-cards" }, progress, sitting || advice);
}

/** @type {(name: "exam" | "level" | "topic" | "status", choices: [string, Words][], lang: Lang) => HTMLElement} */
function filter(name, choices, lang) {
  const options = [...new Map(choices)].map(([value, label]) => new Option(label[lang], value));
  return html("select", { name, "aria-label": SAY[name][lang] }, new Option(SAY[name][lang], ""), ...options);
}

/** @type {(visit: Visit) => Promise<void>} */
export async function problemsScreen({ lang, query, signal, show, rename }) {
  /** @type {Catalogue} */
  const catalogue = await ask("problems", { signal });
  const { problems, exams, standings, warning } = catalogue;
  const topics = problems.flatMap((problem) => problem.topics);
  const controls = /** @type {HTMLInputElement[]} */ ([
    html("input", { type: "search", name: "q", placeholder: SAY.search[lang], "aria-label": SAY.search[lang] }),
    filter(
      "exam",
      exams.map((exam) => [exam.en, exam]),
      lang,
    ),
    filter(
      "level",
      problems.map((problem) => [problem.league, problem.league_name]),
      lang,
    ),
    filter(
      "topic",
      topics.map((topic) => [topic.en, topic]),
      lang,
    ),
    filter(
      "status",
      /** @type {const} */ (["unsolved", "new", "tried", "solved"]).map((name) => [name, SAY[name]]),
      lang,
    ),
  ]);
  /** @type {(problem: Summary) => HTMLElement} */
  const row = (problem) =>
    html(
      "tr",
      {},
      html("td", { class: "figure" }, `${problem.number}`),
      html("td", {}, html("a", { href: `#/problem/${problem.id}` }, problem.title[lang]), " ", examOf(problem, lang)),
      html("td", {}, levelOf(problem, lang)),
      html("td", { class: "spare" }, ...topicsOf(problem, lang)),
      html("td", {}, standingOf(standings[problem.id], lang)),
    );
  const rows = html("tbody", {});
  const showAll = button(SAY.clearFilters[lang], () => {
    controls.forEach((control) => (control.value = ""));
    draw();
    controls[0].focus();
  });
  const empty = html("div", { class: "empty" }, message(SAY.noneFits[lang]), showAll);
  /** @type {() => void} */
  const draw = () => {
    const [words, exam, level, topic, status] = controls.map((control) => control.value);
    const fitting = problems.filter((problem) => {
      const standing = standings[problem.id] ?? "new";
      return (
        (!words || fits(problem, words)) &&
        (!exam || problem.exam_groups.some(({ en }) => en === exam)) &&
        (!level || problem.league === level) &&
        (!topic || problem.topics.some(({ en }) => en === topic)) &&
        (!status || standing === status || (status === "unsolved" && standing !== "solved"))
      );
    });
    rows.replaceChildren(...fitting.map(row));
    empty.hidden = fitting.length > 0;
    const chosen = new URLSearchParams(controls.filter(({ value }) => value).map(({ name, value }) => [name, value]));
    rename(chosen.size ? `#/?${chosen}` : "#/");
  };
  for (const control of controls) {
    control.value = query.get(control.name) ?? "";
    control.addEventListener("input", draw);
  }
  draw();
  const headings = [SAY.number, SAY.title, SAY.level, SAY.topic, SAY.status].map((words) => words[lang]);
  const filters = html("div", { class: "filters", role: "search" }, ...controls);
  show(
    SAY.problems[lang],
    html("h1", {}, SAY.heading[lang]),
    warning && message(warning[lang], "bad"),
    overview(catalogue, lang),
    html("section", { class: "card list problems" }, filters, tableOf(headings, rows), empty),
  );
}
