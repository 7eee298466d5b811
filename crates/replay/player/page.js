// The page that stands alone: its header, its address, and what a reload keeps.

import { byId } from "./dom.js";
import { unpackFilm } from "./film.js";
import { FilmView } from "./report.js";
import { WORDS } from "./words.js";
/** @import { Film, Lang } from "./film.js" */

/** Safari refuses more than about three changes of the address a second. */
const ADDRESS_MILLISECONDS = 350;

/** @typedef {{lang: Lang, isDark: boolean, hash: string, film: string}} Choices */

/** @returns {Partial<Choices>} Those from before a reload. A browser may refuse all storage. */
function kept() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    return load?.type === "reload" ? JSON.parse(sessionStorage.getItem("simjudge") ?? "{}") : {};
  } catch {
    return {};
  }
}

/** @type {(choices: Choices) => void} */
function keep(choices) {
  try {
    sessionStorage.setItem("simjudge", JSON.stringify(choices));
  } catch {
    // The page then starts afresh.
  }
}

/**
 * @param {Film} film
 * @param {string} fingerprint Tells this film from one that was written over it.
 * @returns {void}
 */
function showPage(film, fingerprint) {
  const before = kept();
  /** @type {Choices} */
  const choices = {
    lang: before.lang ?? (document.documentElement.lang === "ko" ? "ko" : "en"),
    isDark: before.isDark ?? matchMedia("(prefers-color-scheme: dark)").matches,
    hash: before.film === undefined ? location.hash : before.film === fingerprint ? (before.hash ?? "") : "",
    film: fingerprint,
  };
  let isPausing = false;
  /** @type {() => void} */
  const writeAddress = () => {
    if (isPausing || location.hash === choices.hash) return;
    const written = choices.hash;
    history.replaceState(null, "", written);
    isPausing = true;
    setTimeout(() => {
      isPausing = false;
      if (location.hash === written) writeAddress();
    }, ADDRESS_MILLISECONDS);
  };
  const view = new FilmView(film, choices.hash, (hash) => {
    choices.hash = hash;
    keep(choices);
    writeAddress();
  });
  byId("film-view").replaceChildren(...view.parts());
  /** @type {(changes: Partial<Choices>) => void} */
  const label = (changes) => {
    const { lang, isDark } = Object.assign(choices, changes);
    keep(choices);
    document.documentElement.lang = lang;
    document.documentElement.classList.toggle("dark", isDark);
    document.title = `${film.title[lang]} ${film.subject}`;
    const texts = {
      title: film.title[lang],
      subject: film.subject,
      language: WORDS.otherLanguage[lang],
      theme: (isDark ? WORDS.light : WORDS.dark)[lang],
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    view.draw(lang);
  };
  byId("language").addEventListener("click", () => label({ lang: choices.lang === "ko" ? "en" : "ko" }));
  byId("theme").addEventListener("click", () => label({ isDark: !choices.isDark }));
  addEventListener("hashchange", () => view.player?.goTo(location.hash));
  label({});
}

const packed = byId("film").textContent ?? "";
// The end of a zlib stream is its checksum.
showPage(await unpackFilm(packed), packed.slice(-12));
