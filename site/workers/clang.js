// Runs Clang and its tools on files in memory, as c_family/clang.rs asks.

import { givenFiles } from "./given-files.js";
import { commands, Exit, runLLVM } from "@yowasp/clang";
import { takeTasks } from "./tasks.js";

/**
 * @typedef {{words: string[], text: string}} Opening The headers to precompile, and the command that does it.
 * @typedef {{words: string[], files: Record<string, string>, opening?: Opening | null, program: Uint8Array}} Task
 * @typedef {{succeeded: boolean, stdout: Blob, stderr: Blob, made: Record<string, any>}} Said
 */

/** Each takes up to 20 MB. */
const MOST_OPENINGS = 4;
const WITH_THE_OPENING = ["-include-pch", "opening.pch", "-Xclang", "-fno-validate-pch"];

/** @type {Map<string, Uint8Array>} By their texts, the last used last. */
const openings = new Map();

/** @type {(files: Record<string, string | Uint8Array>) => Record<string, any>} */
function treeOf(files) {
  /** @type {Record<string, any>} */
  const root = {};
  for (const [path, content] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let folder = root;
    for (const part of folders) folder = folder[part] ??= {};
    folder[name] = content;
  }
  return root;
}

/** @type {(words: string[], files: Record<string, string | Uint8Array>) => Promise<Said>} */
async function run([tool, ...words], files) {
  /** @type {Record<"stdout" | "stderr", Uint8Array<ArrayBuffer>[]>} */
  const said = { stdout: [], stderr: [] };
  /** @type {(stream: "stdout" | "stderr") => (bytes: Uint8Array | null) => void} */
  const into = (stream) => (bytes) => void (bytes && said[stream].push(bytes.slice()));
  const options = { stdout: into("stdout"), stderr: into("stderr"), decodeASCII: false };
  let made;
  try {
    made = await commands[/** @type {keyof typeof commands} */ (tool)](words, treeOf(files), options);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
  }
  return { succeeded: !!made, stdout: new Blob(said.stdout), stderr: new Blob(said.stderr), made: made ?? {} };
}

/**
 * Nothing if the headers do not compile. The source itself will then say so, with its own lines.
 * @type {(opening: Opening, files: Record<string, string>) => Promise<Uint8Array | undefined>}
 */
async function precompiled({ words, text }, files) {
  let header = openings.get(text);
  if (!header) {
    const { succeeded, stdout } = await run(words, { ...files, "opening.h": text });
    if (!succeeded) return undefined;
    header = new Uint8Array(await stdout.arrayBuffer());
  }
  openings.delete(text);
  openings.set(text, header);
  if (openings.size > MOST_OPENINGS) openings.delete([...openings.keys()][0]);
  return header;
}

/** @type {(task: Task) => Promise<object>} */
async function compile({ words, files, opening, program }) {
  /** @type {Record<string, string | Uint8Array>} */
  const all = program.length > 0 ? { ...files, program } : { ...files };
  all["streams.o"] = new Uint8Array(givenFiles["streams.o"]);
  const header = opening && (await precompiled(opening, files));
  if (header) Object.assign(all, { "opening.pch": header, "opening.h": opening.text });
  const start = performance.now();
  const { succeeded, stdout, stderr, made } = await run(header ? [...words, ...WITH_THE_OPENING] : words, all);
  const milliseconds = performance.now() - start;
  return { succeeded, stdout: await stdout.text(), stderr: await stderr.text(), milliseconds, bytes: made.program };
}

/** @type {(files: Record<string, ArrayBuffer>) => Promise<void>} */
async function load(files) {
  Object.assign(givenFiles, files);
  await runLLVM(undefined, {}, { fetchProgress() {} });
}

takeTasks(self, { load, compile });
