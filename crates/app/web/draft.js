// One text that the user types, as this tab has it. It follows other tabs, and saves every edit as a version.
// The app's drafts.rs explains versions and revisions.

import { changeBetween } from "../editor/change.js";
import { held, hold, onHeldElsewhere, pathOf, revisionOf, sendAll } from "./outbox.js";
import { ask, connection } from "./server.js";
/** @import { DraftKind, Held } from "./outbox.js" */
/** @import { Version } from "./server.js" */

const SAVE_MILLISECONDS = 300;
const POLL_MILLISECONDS = 1000;
/** Edits go into one version for so long, unless one of them removes so many characters. */
const VERSION_MILLISECONDS = 5 * 60 * 1000;
const LARGE_REMOVAL = 40;
/** What a request can hold. */
const MOST_BYTES = 3_000_000;

/**
 * The latest after these saves, as the server would decide.
 * @type {(latest: Version | null, saves: Version[]) => Version | null}
 */
function latestAfter(latest, saves) {
  for (const save of saves) {
    if (!latest || (save.id === latest.id ? save.edits > latest.edits : save.base === revisionOf(latest)))
      latest = save;
  }
  return latest;
}

/** @type {(before: string, after: string) => boolean} */
function removesMuch(before, after) {
  const { from, to } = changeBetween(before, after);
  const removed = to - from;
  return removed >= LARGE_REMOVAL || (removed > 1 && 2 * removed > before.length);
}

/** Fires `replaced` when its text changes other than by typing here, and `status` when one of its flags may have. */
export class Draft extends EventTarget {
  /** @type {(Version & Partial<Held>) | null} */
  version = null;
  /** The id of the version that this tab is writing. */
  ownId = "";
  /** Whether something that was typed has been kept beside the latest version. */
  hasRival = false;
  /** Whether what was typed last would not outlast a reload. */
  isUnsaved = false;
  isTooLarge = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;

  /**
   * @param {string} problem
   * @param {DraftKind} kind
   * @param {AbortSignal} signal
   * @returns {Promise<Draft>}
   */
  static async open(problem, kind, signal) {
    const draft = new Draft(pathOf(problem, kind), signal);
    await draft.sync();
    return draft;
  }

  /**
   * @param {string} path
   * @param {AbortSignal} signal
   */
  constructor(path, signal) {
    super();
    this.path = path;
    this.signal = signal;
    onHeldElsewhere(path, (version) => this.adopt(latestAfter(this.version, [version])), signal);
    for (const name of ["focus", "blur", "pagehide"]) addEventListener(name, () => this.sync(), { signal });
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault(), { signal });
  }

  /** @returns {string} */
  get text() {
    return this.version?.text ?? "";
  }

  /**
   * @param {string} text
   * @param {string} language
   * @returns {void}
   */
  edit(text, language = "") {
    const [before, now] = [this.version, Date.now()];
    this.isTooLarge = this.isUnsaved = new Blob([JSON.stringify(text)]).size > MOST_BYTES;
    if (!this.isTooLarge) {
      const start = { id: crypto.randomUUID(), edits: 0, base: before && revisionOf(before), began_at: now };
      const old = this.goesOn(text) ? /** @type {Held} */ (before) : { ...start, depth: (before?.depth ?? 0) + 1 };
      const version = { ...old, path: this.path, edits: old.edits + 1, saved_at: now, language, text };
      this.version = version;
      this.ownId = version.id;
      this.isUnsaved = !hold(version);
    }
    this.syncAfter(SAVE_MILLISECONDS);
    if (this.isTooLarge) this.dispatchEvent(new Event("status"));
  }

  /**
   * Whether this edit belongs to the version that is being written.
   * @param {string} text
   * @returns {boolean}
   */
  goesOn(text) {
    const { version } = this;
    if (version?.id !== this.ownId || Date.now() - (version.began_at ?? 0) > VERSION_MILLISECONDS) return false;
    const wasContinuedElsewhere = held(this.path).some(({ base }) => base === revisionOf(version));
    return !wasContinuedElsewhere && !removesMuch(version.text, text);
  }

  /**
   * What it held becomes an earlier version.
   * @param {string} text
   * @param {string} language
   * @returns {Promise<void>}
   */
  replace(text, language = "") {
    this.ownId = "";
    this.hasRival = false;
    this.edit(text, language);
    this.ownId = "";
    this.dispatchEvent(new Event("replaced"));
    return this.sync();
  }

  /**
   * @param {Version | null} version
   * @returns {void}
   */
  adopt(version) {
    if (!version || (this.version && revisionOf(version) === revisionOf(this.version))) return;
    this.version = version;
    this.ownId = "";
    this.dispatchEvent(new Event("replaced"));
  }

  /**
   * @param {number} milliseconds
   * @returns {void}
   */
  syncAfter(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), milliseconds);
  }

  /**
   * Sends what is unsent, and takes up what other tabs have written.
   * @returns {Promise<void>}
   */
  async sync() {
    const before = this.version;
    await sendAll();
    if (this.signal.aborted) return;
    /** @type {{latest: Version | null, has_rival: boolean} | undefined} */
    const stored = await ask(this.path).catch(() => undefined);
    if (connection.state !== "expired") this.syncAfter(POLL_MILLISECONDS);
    // Otherwise the answer is already out of date.
    if (this.version !== before) return;
    const unsent = held(this.path);
    this.adopt(latestAfter(stored ? stored.latest : before, unsent));
    const savedLast = unsent.sort((one, other) => (one.saved_at ?? 0) - (other.saved_at ?? 0)).at(-1);
    this.hasRival ||= savedLast ? savedLast.id !== this.version?.id : !!stored?.has_rival;
    this.isUnsaved &&= this.isTooLarge || unsent.length > 0;
    this.dispatchEvent(new Event("status"));
  }
}
