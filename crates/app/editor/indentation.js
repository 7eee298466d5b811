// Indents as the text already does: with tabs, or with its own number of spaces.

import { indentMore } from "@codemirror/commands";
import { getIndentUnit, indentUnit } from "@codemirror/language";
import { countColumn, StateField } from "@codemirror/state";
import detectIndent from "detect-indent";
/** @import { StateCommand, Text } from "@codemirror/state" */

const USUAL_UNIT = "    ";
const WIDTHS = [2, 3, 4, 8];

/** @type {(doc: Text) => string | undefined} */
function unitOf(doc) {
  const { type, amount } = detectIndent(doc.toString());
  if (type === "tab") return "\t";
  return WIDTHS.includes(amount) ? " ".repeat(amount) : undefined;
}

/** It is looked at again when whole lines arrive, as by a paste, and not while one is being typed. */
export const ownIndentation = StateField.define({
  create: (state) => unitOf(state.doc) ?? USUAL_UNIT,
  update(unit, change) {
    const isTyping =
      (change.isUserEvent("input") && !change.isUserEvent("input.paste")) || change.isUserEvent("delete");
    return change.docChanged && !isTyping ? (unitOf(change.newDoc) ?? unit) : unit;
  },
  provide: (field) => indentUnit.from(field),
});

/**
 * Within a line it goes to the next stop. Elsewhere it indents whole lines.
 * @type {StateCommand}
 */
export function tab({ state, dispatch }) {
  const { from, empty } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(from).from, from);
  if (state.readOnly || !empty || !before.trim()) return indentMore({ state, dispatch });
  const width = getIndentUnit(state);
  const spaces = " ".repeat(width - (countColumn(before, state.tabSize) % width));
  const gap = state.facet(indentUnit) === "\t" ? "\t" : spaces;
  dispatch(state.update(state.replaceSelection(gap), { scrollIntoView: true, userEvent: "input" }));
  return true;
}
