// Past submissions, from the app and from the command line alike.

import { html } from "../../replay/player/dom.js";
import { badgeOf } from "../../replay/player/report.js";
import { movingOf } from "./moving.js";
import { button, message, tableOf, whenOf, wordsOf } from "./parts.js";
import { ask } from "./server.js";
import { megabytesOf, originOf } from "./verdict.js";
import { SAY } from "./words.js";
/** @import { Lang, Words } from "../../replay/player/film.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Entry } from "./server.js" */

/**
 * @typedef {{entry: Entry, title: Words, cause: Words | null}} Row
 * @typedef {{verdicts: Record<string, Words>, languages: Record<string, string>}} Names
 * @typedef {Names & {rows: Row[], has_more: boolean, title: Words | null, path: Words, is_on: boolean}} History
 */

const PAGE = 30;

/** @type {(row: Row, names: Names, lang: Lang) => HTMLElement} */
function rowOf({ entry, title, cause }, { verdicts, languages }, lang) {
  const { id, judged_at, problem, verdict, passed, total, further, time_ms, memory_bytes, language } = entry;
  /** @type {(text: string | undefined) => HTMLElement | ""} */
  const below = (text) => (text ? html("small", {}, text) : "");
  const result = html("a", { href: `#/submission/${id}` }, badgeOf(verdict), " ", verdicts[verdict]?.[lang]);
  const tally = `${passed} / ${total}${further > 0 ? ` + ${further}` : ""}`;
  const link = html("a", { href: `#/problem/${encodeURIComponent(problem)}` }, title[lang]);
  return html(
    "tr",
    {},
    html("td", { class: "result-cell" }, result, below(cause?.[lang].replaceAll("`", ""))),
    html("td", {}, link, below(originOf(entry, lang))),
    html("td", { class: "figure spare" }, tally, below(`${time_ms} ms · ${megabytesOf(memory_bytes)}`)),
    html("td", { class: "figure" }, whenOf(judged_at, lang), below(languages[language ?? ""])),
  );
}

/** @type {(visit: Visit, news?: Words) => Promise<void>} `news` tells of an import. */
export async function historyScreen(visit, news) {
  const { lang, name, query, signal, show } = visit;
  /** @type {(most: number) => Promise<History>} */
  const latest = (most) => ask("submissions", { query: { most: `${most}`, ...(name && { problem: name }) }, signal });
  const first = await latest(Math.max(PAGE, parseInt(query.get("rows") ?? "") || 0));
  const rows = html("tbody", {});
  const trouble = html("div", { role: "alert" });
  const more = button(SAY.more[lang], async () => {
    const count = rows.children.length;
    try {
      list(await latest(count + PAGE));
      // So that Back and a reload find as many.
      visit.rename(`#/history/${encodeURIComponent(name)}?rows=${count + PAGE}`);
      rows.children[count]?.querySelector("a")?.focus({ preventScroll: true });
    } catch (error) {
      if (!signal.aborted) trouble.replaceChildren(message(wordsOf(error, lang), "bad"));
    }
  });
  /** @type {(found: History) => void} */
  const list = (found) => {
    rows.replaceChildren(...found.rows.map((row) => rowOf(row, found, lang)));
    more.hidden = !found.has_more;
  };
  list(first);
  const headings = [SAY.verdictAndCause, SAY.problemAndOrigin, SAY.passed, SAY.when].map((words) => words[lang]);
  const title = first.title?.[lang];
  const href = name ? `#/problem/${encodeURIComponent(name)}` : "#/";
  const start = html("a", { class: "button primary", href }, title ?? SAY.pickOne[lang]);
  const empty = html("div", { class: "empty" }, message(SAY.noHistory[lang]), start);
  show(
    SAY.history[lang],
    html("h1", {}, title ? `${SAY.history[lang]}: ${title}` : SAY.history[lang]),
    !first.is_on && message(SAY.historyOff[lang], "bad"),
    !name && movingOf(lang, (told) => historyScreen(visit, told)),
    news && html("p", { class: "message", role: "status" }, news[lang]),
    html("section", { class: "card list past" }, rows.firstChild ? tableOf(headings, rows) : empty, more, trouble),
    html("p", { class: "message hint" }, `${SAY.keptIn[lang]} ${first.path[lang]}`),
  );
}
