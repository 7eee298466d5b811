// A draft's earlier versions, to look at and to bring back, and what the user must know about its saving.

import { html } from "../../replay/player/dom.js";
import { held, sendAll } from "./outbox.js";
import { button, copyButton, message, whenOf } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Lang } from "../../replay/player/film.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Version } from "./server.js" */

export class Versions {
  /** It belongs where the user types, since the list is seldom in view. */
  notice = html("div", { class: "saving", role: "status" });
  list = html("ol", {});
  /** How many the server has given so far. */
  fetched = 0;
  listed = /** @type {Set<string | undefined>} */ (new Set());

  /**
   * @param {Draft} draft
   * @param {Lang} lang
   * @param {() => void} onBringBack
   */
  constructor(draft, lang, onBringBack) {
    this.draft = draft;
    this.lang = lang;
    this.onBringBack = onBringBack;
    this.more = button(SAY.more[lang], () => this.showMore());
    this.more.hidden = true;
    this.element = html("div", { class: "versions" }, this.list, this.more);
    draft.addEventListener("replaced", () => this.showAnew());
    draft.addEventListener("status", () => this.warn());
    this.warn();
  }

  /** @returns {void} */
  warn() {
    const { isTooLarge, isUnsaved, hasRival } = this.draft;
    const warning = (isTooLarge && SAY.tooLarge) || (isUnsaved && SAY.unsaved) || (hasRival && SAY.rival);
    const text = warning ? warning[this.lang] : "";
    if (this.notice.textContent !== text) this.notice.replaceChildren(text && message(text, "bad"));
  }

  /** @returns {Promise<void>} */
  async showAnew() {
    if (!this.element.checkVisibility()) return this.list.replaceChildren();
    await sendAll();
    const stored = await this.fetch(0);
    this.list.replaceChildren();
    this.listed = new Set([this.draft.version?.id]);
    this.append([...held(this.draft.path).reverse(), ...stored]);
    if (!this.list.hasChildNodes()) this.list.append(html("li", {}, message(SAY.noVersions[this.lang], "hint")));
  }

  /** @returns {Promise<void>} */
  async showMore() {
    this.append(await this.fetch(this.fetched));
  }

  /**
   * @param {number} skipped
   * @returns {Promise<Version[]>}
   */
  async fetch(skipped) {
    const asked = ask(`${this.draft.path}/versions`, { query: { skipped: `${skipped}` } });
    /** @type {{versions?: Version[], has_more?: boolean}} */
    const { versions = [], has_more } = await asked.catch(() => ({}));
    this.fetched = skipped + versions.length;
    this.more.hidden = !has_more;
    return versions;
  }

  /**
   * @param {Version[]} versions
   * @returns {void}
   */
  append(versions) {
    const { lang } = this;
    for (const { id, saved_at, text, language } of versions) {
      if (this.listed.has(id) || !text.trim() || text === this.draft.text) continue;
      this.listed.add(id);
      const bringBack = button(SAY.bringBack[lang], () => {
        this.draft.replace(text, language);
        this.onBringBack();
      });
      const when = html("span", {}, saved_at ? whenOf(saved_at, lang) : SAY.beforeUpgrade[lang]);
      this.list.append(
        html(
          "li",
          {},
          html("div", { class: "bar" }, when, copyButton(SAY.copy[lang], text, lang), bringBack),
          html("pre", { tabindex: 0 }, text),
        ),
      );
    }
  }
}
