// A box for code, made of CodeMirror. plain.js stands in for it in a build without npm, and has the same methods.
// It lives in a shadow root, because there CodeMirror's styles need no <style> element, which the page's policy forbids.

import { closeBrackets } from "@codemirror/autocomplete";
import { history, historyField, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { highlightSelectionMatches, search } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, lineNumbers, placeholder } from "@codemirror/view";
import { changeBetween } from "./change.js";
import { ownIndentation } from "./indentation.js";
import { KEYS } from "./keys.js";
import { supportOf } from "./languages.js";
import { markedLines, marking } from "./marks.js";
import { KOREAN } from "./phrases.js";
import { THEME } from "./theme.js";

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {"en" | "ko"} lang
 * @property {string} hint Shown while it is empty.
 * @property {() => void} onEdit Is told of the user's changes, and not of those by `set`.
 * @property {unknown} [snapshot] Of an earlier editor, whose cursor and undo this one takes over.
 */

const IS_SET = /** @type {import("@codemirror/state").AnnotationType<boolean>} */ (Annotation.define());
const KEPT_FIELDS = { history: historyField };

export class Editor {
  element = document.createElement("div");
  language = new Compartment();
  lock = new Compartment();

  /**
   * @param {string} text
   * @param {Options} options
   */
  constructor(text, { label, lang, hint, onEdit, snapshot }) {
    const extensions = [
      this.language.of([]),
      this.lock.of([]),
      lineNumbers(),
      history(),
      EditorState.allowMultipleSelections.of(true),
      drawSelection(),
      highlightActiveLine(),
      ownIndentation,
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      search({ top: true }),
      highlightSelectionMatches(),
      markedLines,
      placeholder(hint),
      KEYS,
      THEME,
      EditorState.phrases.of(lang === "ko" ? KOREAN : {}),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(IS_SET))) onEdit();
      }),
    ];
    const state = snapshot
      ? EditorState.fromJSON(snapshot, { extensions }, KEPT_FIELDS)
      : EditorState.create({ doc: text, extensions });
    const root = this.element.attachShadow({ mode: "open" });
    this.element.className = "editor";
    this.view = new EditorView({ state, root, parent: root });
    this.set(text);
  }

  /** @returns {string} Its line breaks are LF. */
  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Only what differs is replaced, so that the cursor stays where it is. One undo brings back what it held.
   * @param {string} text
   * @returns {void}
   */
  set(text) {
    const wanted = this.view.state.toText(text).toString();
    if (wanted === this.text) return;
    const annotations = [IS_SET.of(true), isolateHistory.of("full")];
    this.view.dispatch({ changes: changeBetween(this.text, wanted), annotations });
  }

  /**
   * @param {string} id
   * @returns {void}
   */
  setLanguage(id) {
    this.view.dispatch({ effects: this.language.reconfigure(supportOf(id)) });
  }

  /**
   * @param {boolean} isReadOnly
   * @returns {void}
   */
  setReadOnly(isReadOnly) {
    this.view.dispatch({ effects: this.lock.reconfigure(EditorState.readOnly.of(isReadOnly)) });
  }

  /**
   * Also brings the first into view.
   * @param {number[]} lines From 1.
   * @returns {void}
   */
  mark(lines) {
    const { doc } = this.view.state;
    const starts = lines.filter((line) => line >= 1 && line <= doc.lines).map((line) => doc.line(line).from);
    this.view.dispatch({ effects: marking.of(starts) });
    if (starts.length === 0) return;
    // CodeMirror's own way would scroll the page too, away from the result.
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(starts[0]).top - view.scrollDOM.clientHeight / 2,
      write: (top, view) => view.scrollDOM.scrollTo({ top }),
    });
  }

  /** @returns {void} */
  focus() {
    this.element.scrollIntoView({ block: "nearest" });
    this.view.focus();
    this.view.dispatch({ scrollIntoView: true });
  }

  /** @returns {unknown} It can be stored as JSON. */
  snapshot() {
    return this.view.state.toJSON(KEPT_FIELDS);
  }

  /** @returns {void} */
  close() {
    this.view.destroy();
  }
}
