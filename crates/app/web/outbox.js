// The versions of drafts that the server has not kept. Each keystroke is stored here first, under a key of its own, so
// that neither a reload, a stopped server nor another tab can lose it. With the history off, they stay here.
// The app's drafts.rs explains versions and revisions.

import { forget, keysThatBegin, recall, remember } from "./memory.js";
import { ask } from "./server.js";
/** @import { Version } from "./server.js" */

/**
 * `path` is the draft's address. `depth` is one more than that of its base, if that was held too.
 * @typedef {Version & {path: string, depth: number, began_at: number}} Held
 * @typedef {"code" | "input" | `exam-${number}`} DraftKind
 */

const PREFIX = "unsent ";
/** A request that outlives its page may be only so large. */
const MOST_LASTING_CHARACTERS = 15_000;

/** @type {(problem: string, kind: DraftKind) => string} */
export const pathOf = (problem, kind) => `problems/${problem}/drafts/${kind}`;

/** @type {(version: Version) => string} */
export const revisionOf = ({ id, edits }) => `${id}:${edits}`;

/** @type {(version: Held) => string} */
const keyOf = (version) => `${PREFIX}${version.path} ${revisionOf(version)}`;

/**
 * Those of one draft, or of all. Each comes after its base.
 * @type {(path?: string) => Held[]}
 */
export function held(path) {
  /** @type {Held[]} */
  const versions = keysThatBegin(path ? `${PREFIX}${path} ` : PREFIX).map(recall);
  return versions.filter(Boolean).sort((one, other) => one.depth - other.depth || one.began_at - other.began_at);
}

/**
 * Says whether the browser could store it.
 * @type {(version: Held) => boolean}
 */
export function hold(version) {
  let isStored = remember(keyOf(version), version);
  while (!isStored && dropOldest(version)) isStored = remember(keyOf(version), version);
  forget(keyOf({ ...version, edits: version.edits - 1 }));
  return isStored;
}

/**
 * Makes room in a full browser. Only a version that was edited further can go, and not the base of the newest.
 * @type {(newest: Held) => boolean}
 */
function dropOldest(newest) {
  const all = held().sort((one, other) => one.began_at - other.began_at);
  for (const old of all) {
    const next = all.filter(({ path, base }) => path === old.path && base === revisionOf(old));
    if (next.length === 0 || next.some(({ id }) => id === newest.id)) continue;
    forget(keyOf(old));
    for (const version of next) remember(keyOf(version), { ...version, base: old.base });
    return true;
  }
  return false;
}

/**
 * Tells of each version that another tab holds, at once.
 * @type {(path: string, tell: (version: Held) => void, signal: AbortSignal) => void}
 */
export function onHeldElsewhere(path, tell, signal) {
  /** @type {(event: StorageEvent) => void} */
  const listener = ({ key, newValue }) => {
    if (newValue && key?.startsWith(`${PREFIX}${path} `)) tell(JSON.parse(newValue));
  };
  addEventListener("storage", listener, { signal });
}

/** @returns {Promise<void>} */
async function sendInOrder() {
  for (const version of held()) {
    const asking = { method: "PUT", body: version, keepalive: version.text.length < MOST_LASTING_CHARACTERS };
    const { kept } = await ask(version.path, asking).catch(() => ({}));
    if (!kept) return;
    forget(keyOf(version));
  }
}

let sending = Promise.resolve();

/** @type {() => Promise<void>} */
export const sendAll = () => (sending = sending.then(sendInOrder));

/**
 * The first release stored one unsent draft and one input for each problem.
 * @returns {void}
 */
export function migrate() {
  for (const key of [...keysThatBegin("draft "), ...keysThatBegin("input ")]) {
    const [[name, problem], old] = [key.split(" "), recall(key)];
    const content =
      name === "draft"
        ? { path: pathOf(problem, "code"), base: "first:0", language: old?.language, text: old?.source }
        : { path: pathOf(problem, "input"), base: null, language: "", text: old };
    const version = { ...content, id: crypto.randomUUID(), edits: 1, saved_at: null, depth: 0, began_at: 0 };
    if (!old || hold(version)) forget(key);
  }
}
