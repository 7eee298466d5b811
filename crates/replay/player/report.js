// A film with its judgement around it: the findings and a short counterexample above the replay, and other texts below.

import { classes, html, withCode } from "./dom.js";
import { Player } from "./player.js";
import { Stepper } from "./stepper.js";
import { LINE, STEP, WORDS } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Film, Lang, Words } from "./film.js" */
/** @import { OwnRunData } from "./own-run.js" */

/**
 * @typedef {{label: Words, body: Words, listing: Words}} Finding
 * @typedef {Record<"input" | "expected" | "actual" | "stderr", string> & {unsifted: string | null}} Texts
 * @typedef {Texts & {wrong_line: number | null, wrong_line_step: number | null}} Failure The line counts from 0.
 * @typedef {{text: string, marked: number[]}} Source Its lines count from 1.
 * @typedef {{verdict: string, headline: Words, findings: Finding[], is_finished: boolean, failure?: Failure, source?: Source, own_run?: OwnRunData | null}} Report
 */

/** A longer counterexample would push the replay out of sight. */
const MOST_LINES_ABOVE = 8;

export class FilmView {
  above = html("div", { class: "findings" });
  between = html("div", { class: "exhibits" });
  below = html("div", { class: "exhibits" });
  /** @type {(part: Player | Stepper) => void} A page that has them elsewhere than below the findings replaces this. */
  reveal = (part) => (part instanceof Stepper ? part.take() : part.element.scrollIntoView());

  /**
   * @param {Film} film
   * @param {string} hash
   * @param {(hash: string) => void} onShow
   */
  constructor(film, hash, onShow) {
    this.report = film.report;
    this.player = film.tracks.length > 0 ? new Player(film, hash, onShow) : undefined;
    const { own_run: run, source } = film.report ?? {};
    this.stepper = run && source ? new Stepper(film, run, source) : undefined;
    this.hasTwoTracks = film.tracks.length > 1;
  }

  /** @returns {(HTMLElement | string)[]} In their order on a page of their own. */
  parts() {
    // A replay of the rules alone says less than the program's own run, which has that beside it.
    const runs = [this.player?.element ?? "", this.stepper?.element ?? ""];
    return [this.above, this.between, ...(this.hasTwoTracks ? runs : runs.reverse()), this.below];
  }

  /**
   * @param {Lang} lang
   * @returns {void}
   */
  draw(lang) {
    const { report, player, stepper } = this;
    if (report) {
      /** @type {(step: number) => void} */
      const seek = (step) => {
        player?.goTo(`#step=${step}`);
        if (player) this.reveal(player);
      };
      this.above.replaceChildren(verdictOf(report, lang), ...report.findings.map((found) => findingOf(found, lang)));
      if (stepper) {
        const link = html("button", { type: "button", class: "to-stepper" }, WORDS.ownRun[lang]);
        link.addEventListener("click", () => this.reveal(stepper));
        this.above.append(link);
      }
      const all = exhibits(report, lang, seek);
      this.between.replaceChildren(...all.splice(0, report.failure && isShort(report.failure) ? 2 : 0));
      this.below.replaceChildren(...all);
      for (const line of this.below.querySelectorAll("tr.marked")) {
        const box = /** @type {HTMLElement} */ (line.closest(".lines"));
        box.scrollTop ||= /** @type {HTMLElement} */ (line).offsetTop - box.clientHeight / 2;
      }
    }
    player?.label(lang);
    stepper?.label(lang);
  }
}

/** @type {(report: {verdict: string, headline: Words}, lang: Lang) => HTMLElement} */
export const verdictOf = ({ verdict, headline }, lang) =>
  html("p", { class: "verdict" }, badgeOf(verdict), html("span", {}, headline[lang]));

/** @type {(verdict: string) => HTMLElement} */
export const badgeOf = (verdict) => html("b", { class: classes("badge", verdict === "AC" ? "good" : "bad") }, verdict);

/** @type {(finding: Finding, lang: Lang) => HTMLElement} */
export function findingOf({ label, body, listing }, lang) {
  const sentence = html("p", {}, label[lang] && html("b", {}, `${label[lang]} `), ...withCode(body[lang]));
  return html("div", { class: "finding" }, sentence, listing[lang] && html("pre", { tabindex: 0 }, listing[lang]));
}

/** @type {(name: string, title: string, ...parts: Child[]) => HTMLElement} */
const exhibit = (name, title, ...parts) => html("figure", { class: name }, html("figcaption", {}, title), ...parts);

/** @type {(text: string) => string[]} */
const linesOf = (text) => (text.trim() ? text.replace(/\n$/, "").split("\n") : []);

/** @type {(failure: Failure) => boolean} */
const isShort = ({ input, expected, actual }) =>
  [input, expected, actual].every((text) => linesOf(text).length <= MOST_LINES_ABOVE);

/**
 * Numbered lines that scroll together.
 * @type {(columns: string[][], isMarked: (index: number) => boolean, lang: Lang, headings?: string[]) => HTMLElement}
 */
export function numbered(columns, isMarked, lang, headings) {
  const rows = Array.from({ length: Math.max(1, ...columns.map((lines) => lines.length)) }, (_, index) => {
    const cells = columns.map((lines) =>
      index === lines.length && (index === 0 || isMarked(index))
        ? html("td", { class: "nothing" }, WORDS.nothing[lang])
        : html("td", {}, lines[index]),
    );
    return html("tr", { class: isMarked(index) ? "marked" : null }, html("th", {}, `${index + 1}`), ...cells);
  });
  const head = headings && html("thead", {}, html("tr", {}, ...["", ...headings].map((name) => html("th", {}, name))));
  return html("div", { class: "lines", tabindex: 0 }, html("table", {}, head, html("tbody", {}, ...rows)));
}

/** @type {(report: Report, lang: Lang, seek: (step: number) => void) => HTMLElement[]} */
function exhibits({ failure, source }, lang, seek) {
  const code = source?.marked.length && numbered([linesOf(source.text)], (at) => source.marked.includes(at + 1), lang);
  const marked = code ? [exhibit("source", WORDS.source[lang], code)] : [];
  if (!failure) return marked;
  const { wrong_line: line, wrong_line_step: step } = failure;
  const outputs = [failure.expected, failure.actual].map(linesOf);
  const headings = [WORDS.expected[lang], (failure.unsifted ? WORDS.yourAnswer : WORDS.yourOutput)[lang]];
  const link = step !== null && html("button", { type: "button" }, STEP[lang](`${step}`));
  if (link) link.addEventListener("click", () => seek(step));
  const outputTitle = line === null ? WORDS.output[lang] : LINE[lang](line + 1);
  const table = numbered(outputs, (index) => index === line, lang, headings);
  /** @type {(name: "counterexample" | "allOutput" | "stderr", text: string | null) => HTMLElement[]} */
  const quote = (name, text) => (text ? [exhibit(name, WORDS[name][lang], html("pre", { tabindex: 0 }, text))] : []);
  return [
    ...quote("counterexample", failure.input),
    exhibit("outputs", outputTitle, link, table),
    ...quote("allOutput", failure.unsifted),
    ...quote("stderr", failure.stderr),
    ...marked,
  ];
}
