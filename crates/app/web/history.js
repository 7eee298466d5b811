// Past submissions, from the app and from the command line alike.

import { html } from "../../replay/player/dom.js";
import { badgeOf } from "../../replay/player/report.js";
import { movingOf } from "./moving.js";
import { button, message, tableOf, whenOf } from "./parts.js";
import { ask } from "./server.js";
import { megabytesOf } from "./submission.js";
import { SAY } from "./words.js";
/** @import { Words } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Catalogue, Entry } from "./server.js" */

/** @typedef {{entries: Entry[], verdicts: Record<string, Words>, languages: Record<string, string>, path: string, is_on: boolean}} History */

const PAGE = 100;

/** @type {(visit: Visit, news?: Words) => Promise<void>} `news` tells of an import. */
export async function historyScreen(visit, news) {
  const { lang, name, signal, show } = visit;
  const asked = ["submissions", "problems"].map((path) => ask(path, { signal }));
  const [{ entries, verdicts, languages, path, is_on }, { problems }] = /** @type {[History, Catalogue]} */ (
    await Promise.all(asked)
  );
  /** @type {(id: string) => string} */
  const titleOf = (id) => problems.find((problem) => problem.id === id)?.title[lang] ?? id;
  /** @type {(entry: Entry) => HTMLElement} */
  const row = ({ id, judged_at, problem, verdict, passed, total, further, time_ms, memory_bytes, language }) =>
    html(
      "tr",
      {},
      html("td", {}, html("a", { href: `#/submission/${id}` }, badgeOf(verdict), " ", verdicts[verdict]?.[lang])),
      html("td", {}, html("a", { href: `#/problem/${encodeURIComponent(problem)}` }, titleOf(problem))),
      ...[
        `${passed} / ${total}${further > 0 ? ` + ${further}` : ""}`,
        `${time_ms} ms`,
        megabytesOf(memory_bytes),
        languages[language ?? ""] ?? "-",
      ].map((text) => html("td", { class: "figure spare" }, text)),
      html("td", { class: "figure" }, whenOf(judged_at, lang)),
    );
  const unshown = entries.filter(({ problem }) => !name || problem === name).reverse();
  const [rows, isEmpty] = [html("tbody", {}), unshown.length === 0];
  const more = button(SAY.more[lang], () => {
    rows.append(...unshown.splice(0, PAGE).map(row));
    more.hidden = unshown.length === 0;
  });
  more.click();
  const headings = [SAY.verdict, SAY.problem, SAY.passed, SAY.time, SAY.memory, SAY.language, SAY.when];
  const table = tableOf(
    headings.map((words) => words[lang]),
    rows,
  );
  const start = html(
    "a",
    { class: "button primary", href: name ? `#/problem/${encodeURIComponent(name)}` : "#/" },
    name ? titleOf(name) : SAY.pickOne[lang],
  );
  const empty = html("div", { class: "empty" }, message(SAY.noHistory[lang]), start);
  show(
    SAY.history[lang],
    html("h1", {}, name ? `${SAY.history[lang]}: ${titleOf(name)}` : SAY.history[lang]),
    !is_on && message(SAY.historyOff[lang], "bad"),
    !name && movingOf(lang, (told) => historyScreen(visit, told)),
    news && html("p", { class: "message", role: "status" }, news[lang]),
    html("section", { class: "card list past" }, isEmpty ? empty : table, more),
    html("p", { class: "message hint" }, `${SAY.keptIn[lang]} ${path}`),
  );
}
