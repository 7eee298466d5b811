// The results of a run.

import { html } from "../../replay/player/dom.js";
import { badgeOf, findingOf } from "../../replay/player/report.js";
import { WORDS } from "../../replay/player/words.js";
import { button } from "./parts.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Ran } from "./server.js" */

const MOST_SHOWN_CHARACTERS = 30_000;

/** @type {(ran: Ran, nameOf: (index: number) => string, lang: Lang, stepThrough?: (input: string) => void) => HTMLElement[]} */
export function runsOf({ runs, findings }, nameOf, lang, stepThrough) {
  /** @type {(title: string, text: string, look?: string) => HTMLElement} */
  const box = (title, text, look) => {
    const shown = text.slice(0, MOST_SHOWN_CHARACTERS) + (text.length > MOST_SHOWN_CHARACTERS ? "…" : "");
    const lines = html("pre", { tabindex: 0 }, text.trim() ? shown : WORDS.nothing[lang]);
    return html("figure", { class: look }, html("figcaption", {}, title), lines);
  };
  const told = runs.map((run, index) =>
    html(
      "section",
      { class: "run" },
      html(
        "p",
        { class: "verdict" },
        badgeOf(run.verdict),
        run.verdict_name[lang],
        html("small", {}, `${nameOf(index)} · ${run.time_ms} ms`),
      ),
      html(
        "div",
        { class: "boxes" },
        run.stderr && box(WORDS.stderr[lang], run.stderr, "stderr"),
        box(WORDS.expected[lang], run.expected),
        box(WORDS.yourOutput[lang], run.actual),
      ),
      ...run.findings.map((finding) => findingOf(finding, lang)),
      stepThrough && button(WORDS.ownRun[lang], () => stepThrough(run.input), "to-stepper"),
    ),
  );
  const refusal = runs.length > 0 ? [] : [html("p", { class: "verdict" }, badgeOf("CE"), SAY.compileError[lang])];
  // The pane is low, so a failure must not lie below a run that passed.
  const failed = told.filter((_, index) => runs[index].verdict !== "AC");
  const passed = told.filter((_, index) => runs[index].verdict === "AC");
  return [...failed, ...passed, ...refusal, ...findings.map((finding) => findingOf(finding, lang))];
}
