// The lines that a result points at. A mark moves with its line, and goes when that line is edited.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, gutterLineClass, GutterMarker } from "@codemirror/view";
/** @import { StateEffectType, Transaction } from "@codemirror/state" */

/** @type {StateEffectType<number[]>} Takes the starts of the lines. */
export const marking = StateEffect.define();

const LINE = Decoration.line({ class: "marked" });
const NUMBER = new (class extends GutterMarker {
  elementClass = "marked-number";
})();

/** @type {(starts: number[], change: Transaction) => number[]} */
function after(starts, change) {
  const kept = [];
  for (const start of starts) {
    const line = change.newDoc.lineAt(change.changes.mapPos(start, 1));
    if (line.text === change.startState.doc.lineAt(start).text) kept.push(line.from);
  }
  return kept;
}

export const markedLines = StateField.define({
  create: () => /** @type {number[]} */ ([]),
  update(starts, change) {
    const effect = change.effects.find((one) => one.is(marking));
    if (effect) return [.../** @type {Set<number>} */ (new Set(effect.value))].sort((one, other) => one - other);
    return change.docChanged ? after(starts, change) : starts;
  },
  provide: (field) => [
    EditorView.decorations.from(field, (starts) => Decoration.set(starts.map((start) => LINE.range(start)))),
    gutterLineClass.from(field, (starts) => RangeSet.of(starts.map((start) => NUMBER.range(start)))),
  ],
});
