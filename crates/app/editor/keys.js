// The editor's keys. An earlier binding wins over a later one.

import { closeBracketsKeymap, insertBracket } from "@codemirror/autocomplete";
import { defaultKeymap, historyKeymap, indentLess, redo } from "@codemirror/commands";
import { openSearchPanel, searchKeymap } from "@codemirror/search";
import { EditorView, keymap } from "@codemirror/view";
import { tab } from "./indentation.js";

const BINDINGS = keymap.of([
  // The page submits on this key, so here it must add no line.
  { key: "Mod-Enter", run: () => true },
  { key: "Tab", run: tab, shift: indentLess },
  { key: "Ctrl-h", mac: "Cmd-Alt-f", run: openSearchPanel, scope: "editor search-panel" },
  { key: "Mod-Shift-z", run: redo, preventDefault: true },
  // A habit from other editors, which would open the browser's dialog. Each keystroke is saved already.
  { key: "Mod-s", run: () => true },
  ...closeBracketsKeymap,
  ...searchKeymap,
  ...historyKeymap,
  ...defaultKeymap,
]);

/** Left to itself, Chromium would keep the colours of what is replaced as an inline style, which the page's policy forbids. */
const TYPING_OVER_A_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const { state } = view;
    if (inputType !== "insertText" || !data || state.readOnly || state.selection.main.empty) return false;
    const typed = state.update(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    view.dispatch(insertBracket(state, data) ?? typed);
    return true;
  },
});

export const KEYS = [BINDINGS, TYPING_OVER_A_SELECTION];
