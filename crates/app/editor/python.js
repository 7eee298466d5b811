// Where Enter goes in Python. The library asks its parser, which now and then misreads a block that has no body yet.

import { indentService, syntaxTree } from "@codemirror/language";

const ENDS_A_BLOCK = /^\s*(return|pass|break|continue|raise)\b/;

/** @type {(code: string) => boolean} */
const goesOn = (code) => code.endsWith("\\") || code.split(/[([{]/).length > code.split(/[)\]}]/).length;

/** It leaves all other cases to the library. */
export const pythonEnter = indentService.of((context, at) => {
  if (context.simulatedBreak !== at) return undefined;
  const { state, unit } = context;
  const line = state.doc.lineAt(at);
  const last = syntaxTree(state).resolveInner(at, -1);
  if (last.name.endsWith("String") && (last.from < line.from || last.to > at)) return undefined;
  const code = state.sliceDoc(line.from, last.name === "Comment" ? last.from : at).trimEnd();
  const own = context.lineIndent(at, -1);
  if (code.endsWith(":")) return own + unit;
  if (ENDS_A_BLOCK.test(code) && at === line.to && !goesOn(code)) return Math.max(0, own - unit);
  return undefined;
});
