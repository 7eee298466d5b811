// The editor's looks. Every colour is a variable of the page's themes, so it changes with them.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {(colour: string, percent: number) => string} */
const faded = (colour, percent) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const CONTROL = {
  padding: "3px 8px",
  border: "1px solid var(--line)",
  borderRadius: "6px",
  background: "var(--card)",
  color: "var(--ink)",
  font: "inherit",
};

const FRAME = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-gutters": { border: "none", background: "var(--card)", color: "var(--faint)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "40px", padding: "0 8px" },
  ".cm-placeholder": { color: "var(--faint)", whiteSpace: "pre-wrap" },
  ".cm-cursor": { borderLeft: "2px solid var(--ink)" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine:not(.marked)": { background: faded("accent", 5) },
  ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
    background: "var(--chosen)",
  },
  ".cm-selectionMatch": { background: faded("accent", 10) },
  ".cm-searchMatch": { background: faded("lit-edge", 14), outline: "1px solid var(--lit-edge)" },
  ".cm-searchMatch-selected": { outlineWidth: "2px" },
  "&.cm-focused .cm-matchingBracket": { background: "none", outline: "1px solid var(--faint)" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none", outline: "1px dashed var(--alarm)" },
  ".cm-line.marked": { background: faded("alarm", 10) },
  ".marked-number": { background: "var(--alarm)", color: "var(--card)", fontWeight: "700" },
  ".cm-panels": { zIndex: "1", background: "var(--page)", color: "var(--ink)", font: "13px system-ui, sans-serif" },
  ".cm-panels-top": { borderBottom: "1px solid var(--line)" },
  ".cm-textfield": CONTROL,
  ".cm-textfield::placeholder": { color: "var(--faint)" },
  ".cm-button, .cm-button:active": CONTROL,
  ".cm-panel.cm-search": { paddingRight: "30px" },
  ".cm-panel.cm-search label, .cm-dialog label": { fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { width: "26px", height: "26px", color: "inherit", fontSize: "18px" },
});

const SYNTAX = HighlightStyle.define([
  { tag: tags.comment, color: "var(--faint)" },
  { tag: [tags.string, tags.character], color: "var(--mesh)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--accent)" },
  { tag: [tags.typeName, tags.className, tags.function(tags.definition(tags.variableName))], color: "var(--name)" },
]);

export const THEME = [FRAME, syntaxHighlighting(SYNTAX)];
