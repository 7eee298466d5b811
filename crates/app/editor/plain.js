// What stands in for editor.js in a build without npm: a plain text box. It imports nothing, and is served as it is.

/** @import { Options } from "./editor.js" */

export class Editor {
  element = document.createElement("textarea");

  /**
   * @param {string} text
   * @param {Options} options
   */
  constructor(text, { label, hint, onEdit }) {
    const looks = { className: "editor", wrap: "off", spellcheck: false, ariaLabel: label, placeholder: hint };
    Object.assign(this.element, looks, { value: text });
    this.element.addEventListener("input", onEdit);
  }

  /** @returns {string} */
  get text() {
    return this.element.value;
  }

  /** @type {(text: string) => void} */
  set = (text) => {
    if (text !== this.text) this.element.value = text;
  };

  /** @type {(isReadOnly: boolean) => void} */
  setReadOnly = (isReadOnly) => {
    this.element.readOnly = isReadOnly;
  };

  /** @type {() => void} */
  focus = () => this.element.focus();

  // A plain box has no colours, no marks and no undo to pass on.
  /** @type {(id: string) => void} */
  setLanguage = () => {};
  /** @type {(lines: number[]) => void} */
  mark = () => {};
  /** @type {() => unknown} */
  snapshot = () => null;
  /** @type {() => void} */
  close = () => {};
}
