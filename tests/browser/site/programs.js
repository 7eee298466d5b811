// The test programs in Python, C and C++, as tests/programs/cases.rs reads them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { parse } from "smol-toml";
import { ROOT } from "./hosting.js";

/**
 * @typedef {{name: string, problem: string, language: string, source: string}} Program
 * @typedef {{base?: string, source?: string, file?: string, edits?: [string, string][]}} Described
 */

/** @type {Record<string, string>} */
const LANGUAGES = { ".py": "python", ".c": "c", ".cpp": "cpp" };
const PROBLEMS = join(ROOT, "crates/problems/src");
const CASES = join(ROOT, "tests/programs/cases");
const LEARNERS = join(ROOT, "tests/learners");

/** @type {(folder: string) => string[]} */
const filesBelow = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .map((name) => join(folder, name));
/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, "utf8");
/** @type {(path: string) => string} */
const problemOf = (path) => basename(path, extname(path)).replaceAll("_", "-");

const MODELS = filesBelow(PROBLEMS).filter((path) => path.endsWith(".py"));

/** @type {(text: string, edits?: [string, string][]) => string} */
function edited(text, edits = []) {
  for (const [old, replacement] of edits) text = text.replaceAll(old, () => replacement);
  return text;
}

/** @type {(group: string, path: string) => Program[]} */
function programsIn(group, path) {
  const programs = [];
  for (const [problem, cases] of Object.entries(parse(read(path)))) {
    for (const [name, described] of Object.entries(/** @type {Record<string, Described>} */ (cases))) {
      const base = described.base ?? (problem === "gears" ? "gears.c" : `${problem.replaceAll("-", "_")}.py`);
      const language = LANGUAGES[extname(described.file ?? base)];
      const own = join(ROOT, "tests/programs/right", base);
      const model = MODELS.find((model) => basename(model) === base);
      const text = () => read(model && (group === "wrong" || !existsSync(own)) ? model : own);
      if (!language) continue;
      const source = edited(described.source ?? text(), described.edits);
      programs.push({ name: `${group}::${problem}::${name}`, problem, language, source });
    }
  }
  return programs;
}

/** @type {(path: string) => Program[]} A learner's right program, and each fault that is put into it. */
function learnersPrograms(path) {
  const right = { problem: problemOf(path), language: LANGUAGES[extname(path)], source: read(path) };
  const programs = [{ ...right, name: `learner::${basename(path)}` }];
  for (const [kind, faults] of Object.entries(parse(read(path.replace(/\.\w+$/, ".toml"))))) {
    if (!Array.isArray(faults)) continue;
    for (const [index, { edits }] of /** @type {Described[]} */ (faults).entries()) {
      programs.push({
        ...right,
        name: `learner::${basename(path)}::${kind}-${index + 1}`,
        source: edited(right.source, edits),
      });
    }
  }
  return programs;
}

/** @returns {Program[]} */
export function allPrograms() {
  const programs = [];
  for (const path of filesBelow(CASES)) programs.push(...programsIn(basename(path, ".toml"), path));
  for (const path of MODELS) {
    programs.push({
      name: `solution::${problemOf(path)}`,
      problem: problemOf(path),
      language: "python",
      source: read(path),
    });
  }
  for (const path of filesBelow(LEARNERS)) if (extname(path) in LANGUAGES) programs.push(...learnersPrograms(path));
  for (const path of filesBelow(PROBLEMS)) if (path.endsWith("wrong.toml")) programs.push(...programsIn("wrong", path));
  return programs;
}
