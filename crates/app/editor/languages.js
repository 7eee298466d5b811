// Each language's highlighting, indentation and comments.

import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { pythonEnter } from "./python.js";
/** @import { Extension } from "@codemirror/state" */

/** @type {Record<string, Extension>} By the judge's ids. */
const SUPPORT = {
  python: [python(), pythonEnter],
  pypy: [python(), pythonEnter],
  c: cpp(),
  cpp: cpp(),
  java: java(),
  javascript: javascript(),
  rust: rust(),
};

/** @type {(id: string) => Extension} */
export const supportOf = (id) => SUPPORT[id] ?? [];
