// Small things that several screens have.

import { html, withCode } from "../../replay/player/dom.js";
import { Refusal, Stopped } from "./server.js";
import { SAY } from "./words.js";
/** @import { Child } from "../../replay/player/dom.js" */
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Standing, Summary } from "./server.js" */

const COPIED_MILLISECONDS = 1500;

/**
 * What a screen is given.
 * @typedef {object} Visit
 * @property {Lang} lang
 * @property {string} name What its address names, such as a problem.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the user leaves.
 * @property {(title: string, ...parts: Child[]) => void} show
 * @property {(address: string) => void} rename Changes its address, so that Back and a reload find it as it is now.
 * @property {() => void} reopen Draws the screen anew, from what the server has now.
 */

/** @type {(label: string, act: () => unknown, look?: string) => HTMLButtonElement} */
export function button(label, act, look) {
  const element = /** @type {HTMLButtonElement} */ (html("button", { type: "button", class: look }, label));
  element.addEventListener("click", act);
  return element;
}

/** @type {(text: string, look?: string) => HTMLElement} */
export const message = (text, look = "") => html("p", { class: `message ${look}` }, ...withCode(text));

/** @type {(error: unknown, lang: Lang) => string} */
export function wordsOf(error, lang) {
  if (error instanceof Refusal) return error.words[lang];
  if (error instanceof Stopped) return SAY.stopped[lang];
  throw error;
}

/** @type {(problem: Summary, lang: Lang) => HTMLElement} */
export const levelOf = ({ league, level }, lang) => html("span", { class: `level ${league}` }, level[lang]);

/** @type {(problem: Summary, lang: Lang) => HTMLElement[]} */
export const topicsOf = ({ topics }, lang) => topics.map((topic) => html("span", { class: "topic" }, topic[lang]));

/** @type {(problem: Summary, lang: Lang) => Child} */
export const examOf = ({ exam }, lang) => exam && html("span", { class: "held-in" }, exam[lang]);

/** @type {(standing: Standing | undefined, lang: Lang) => Child} */
export const standingOf = (standing, lang) =>
  standing && standing !== "new" && html("span", { class: `standing ${standing}` }, SAY[standing][lang]);

/** @type {(time: string | number, lang: Lang) => string} */
export const whenOf = (time, lang) => new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

/**
 * Such as 3:05:09.
 * @type {(milliseconds: number) => string}
 */
export function durationOf(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const padded = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => `${part}`.padStart(2, "0"));
  return [Math.floor(seconds / 3600), ...padded].join(":");
}

/** @type {(headings: string[], rows: HTMLElement) => HTMLElement} */
export function tableOf(headings, rows) {
  const head = html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading))));
  return html("table", { class: "rows" }, head, rows);
}

/** @type {(text: string) => string} */
export const withLineFeeds = (text) => text.replace(/\r\n?/g, "\n");

/** @type {(label: string, text: string, lang: Lang) => HTMLButtonElement} */
export function copyButton(label, text, lang) {
  const copy = button(label, async () => {
    const isCopied = await navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
    copy.textContent = (isCopied ? SAY.copied : SAY.notCopied)[lang];
    setTimeout(() => (copy.textContent = label), COPIED_MILLISECONDS);
  });
  return copy;
}
