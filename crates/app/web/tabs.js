// A pane that shows one of several things at a time.

import { html } from "../../replay/player/dom.js";
import { button } from "./parts.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => void} [draw] Is called each time that it comes into view.
 * @property {() => void} [close] Is called when another takes its place.
 */

export class Tabs {
  list = html("div", { role: "tablist" });
  bar = html("div", { class: "tab-bar" }, this.list);
  tabs = /** @type {Map<string, {sheet: Sheet, tab: HTMLElement, panel: HTMLElement}>} */ (new Map());
  chosen = "";

  /**
   * @param {string} look
   * @param {AbortSignal} signal
   */
  constructor(look, signal) {
    this.element = html("section", { class: `pane ${look}` }, this.bar);
    this.list.addEventListener("keydown", (event) => this.press(event));
    signal.addEventListener("abort", () => this.tabs.forEach(({ sheet }) => sheet.close?.()));
  }

  /**
   * Adds a tab, or gives one a new sheet. Gives the box in which the sheet scrolls.
   * @param {string} name
   * @param {Sheet} sheet
   * @returns {HTMLElement}
   */
  put(name, sheet) {
    const { tab, panel, sheet: old } = this.tabs.get(name) ?? { ...this.add(name), sheet: undefined };
    if (old?.element !== sheet.element) {
      old?.close?.();
      panel.replaceChildren(sheet.element);
    }
    tab.textContent = sheet.title;
    this.tabs.set(name, { sheet, tab, panel });
    this.choose(this.chosen || name);
    return panel;
  }

  /**
   * @param {string} name
   * @returns {{tab: HTMLElement, panel: HTMLElement}}
   */
  add(name) {
    const tab = button("", () => this.choose(name));
    const panel = html("div", { id: `panel-${name}`, role: "tabpanel", tabindex: 0, "aria-labelledby": `tab-${name}` });
    Object.assign(tab, { id: `tab-${name}`, role: "tab" });
    tab.setAttribute("aria-controls", panel.id);
    this.list.append(tab);
    this.element.append(panel);
    return { tab, panel };
  }

  /** @type {(name: string, element: HTMLElement | undefined) => boolean} */
  holds = (name, element) => !!element && this.tabs.get(name)?.sheet.element === element;

  /**
   * @param {string} name
   * @returns {void}
   */
  remove(name) {
    const { sheet, tab, panel } = this.tabs.get(name) ?? {};
    sheet?.close?.();
    tab?.remove();
    panel?.remove();
    this.tabs.delete(name);
    if (this.chosen === name) this.choose([...this.tabs.keys()][0]);
  }

  /**
   * @param {string} name
   * @returns {void}
   */
  choose(name) {
    this.chosen = name;
    for (const [own, { tab, panel }] of this.tabs) {
      tab.ariaSelected = `${own === name}`;
      tab.tabIndex = own === name ? 0 : -1;
      panel.hidden = own !== name;
    }
    this.tabs.get(name)?.sheet.draw?.();
  }

  /**
   * Chooses a tab, and scrolls to it where the panes lie one below the other.
   * @param {string} name
   * @returns {void}
   */
  reveal(name) {
    this.choose(name);
    const { top } = this.bar.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.75) this.bar.scrollIntoView();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const names = [...this.tabs.keys()];
    const stride = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!stride) return;
    event.preventDefault();
    this.choose(names[(names.indexOf(this.chosen) + stride) % names.length]);
    this.tabs.get(this.chosen)?.tab.focus();
  }
}
