// Where a problem's code comes from: a draft in the editor, or a file that the user saves in their own IDE.

import { html } from "../../replay/player/dom.js";
import { Editor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { message, wordsOf } from "./parts.js";
import { ask } from "./server.js";
import { SAY } from "./words.js";
/** @import { Visit } from "./parts.js" */
/** @import { Draft, Problem } from "./server.js" */

const SAVE_MILLISECONDS = 300;
const POLL_MILLISECONDS = 400;

/**
 * The browser holds a draft until the server has it, so that neither a reload nor a stopped server loses a word.
 * @type {(problem: string, draft: Draft) => Promise<void>}
 */
export async function keepDraft(problem, draft) {
  remember(`draft ${problem}`, draft);
  const { kept } = await ask(`problems/${problem}/draft`, { method: "PUT", body: draft }).catch(() => ({}));
  if (kept && JSON.stringify(recall(`draft ${problem}`)) === JSON.stringify(draft)) remember(`draft ${problem}`, null);
}

/** @type {(problem: Problem) => Draft} */
export const draftOf = ({ summary, draft, languages }) =>
  recall(`draft ${summary.id}`) ??
  draft ?? {
    language: recall("language") ?? (languages.find(({ missing }) => !missing) ?? languages[0]).id,
    source: "",
  };

export class Code {
  remark = html("div", {});
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  saving;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  polling;

  /**
   * @param {Problem} problem
   * @param {Visit} visit
   * @param {() => void} onSave Is told when the chosen file changes.
   */
  constructor(problem, visit, onSave) {
    const { lang, signal } = visit;
    this.problem = problem;
    this.visit = visit;
    this.onSave = onSave;
    this.id = problem.summary.id;
    this.draft = draftOf(problem);
    this.editor = new Editor(SAY.code[lang], SAY.paste[lang]);
    const languages = problem.languages.map(({ id, title }) => new Option(title, id));
    this.language = /** @type {HTMLSelectElement} */ (
      html("select", { "aria-label": SAY.language[lang] }, ...languages)
    );
    const file = recall(`file ${this.id}`) ?? "";
    const origins = [new Option(SAY.typed[lang], ""), file && new Option(file, file, true, true)];
    this.origin = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": SAY.origin[lang] }, ...origins));
    this.editor.box.addEventListener("input", () => this.edited());
    this.language.addEventListener("change", () => {
      remember("language", this.language.value);
      this.edited();
      this.choose();
    });
    this.origin.addEventListener("change", () => this.choose());
    signal.addEventListener("abort", () => clearTimeout(this.polling));
    addEventListener("focus", () => this.listFiles(), { signal });
    if (recall(`draft ${this.id}`)) keepDraft(this.id, this.draft);
    this.choose();
    this.listFiles();
  }

  /** @returns {Draft | {file: string} | undefined} Nothing if there is no code. */
  get() {
    if (this.origin.value) return { file: this.origin.value };
    return this.draft.source.trim() ? this.draft : undefined;
  }

  /** @returns {void} */
  edited() {
    this.draft = { language: this.language.value, source: this.editor.box.value };
    remember(`draft ${this.id}`, this.draft);
    clearTimeout(this.saving);
    this.saving = setTimeout(() => keepDraft(this.id, recall(`draft ${this.id}`) ?? this.draft), SAVE_MILLISECONDS);
  }

  /** @returns {Promise<void>} */
  async listFiles() {
    const { lang } = this.visit;
    /** @type {{folder?: string, files?: {name: string, problem: string | null}[]}} */
    const { folder, files } = await ask("files").catch(() => ({}));
    if (!files) return;
    const chosen = this.origin.value;
    if (chosen && !files.some(({ name }) => name === chosen)) files.push({ name: chosen, problem: this.id });
    const groups = [SAY.forThis, SAY.otherFiles].map((label, group) => {
      const members = files.filter(({ problem }) => (problem === this.id) === (group === 0));
      const options = members.map(({ name }) => new Option(name, name));
      return options.length > 0 ? html("optgroup", { label: label[lang] }, ...options) : "";
    });
    this.origin.replaceChildren(this.origin.options[0], ...groups);
    [this.origin.value, this.origin.title] = [chosen, folder ?? ""];
  }

  /** @returns {void} */
  choose() {
    const file = this.origin.value;
    remember(`file ${this.id}`, file);
    clearTimeout(this.polling);
    this.editor.box.readOnly = this.language.disabled = !!file;
    if (file) this.follow(file);
    else this.display(this.draft);
  }

  /**
   * @param {Draft} code
   * @returns {void}
   */
  display({ source, language }) {
    const { lang } = this.visit;
    const { missing } = this.problem.languages.find(({ id }) => id === language) ?? {};
    this.language.value = language;
    this.editor.set(source, language);
    const watching = this.origin.value && message(SAY.watching[lang], "hint");
    this.remark.replaceChildren(missing ? message(missing[lang], "bad") : watching);
  }

  /**
   * A save is over when the file has read the same twice.
   * @param {string} name
   * @param {string} [judged] Its text when it was last judged or first seen.
   * @param {string} [before] Its text at the last look.
   * @returns {Promise<void>}
   */
  async follow(name, judged, before) {
    const { signal, lang } = this.visit;
    /** @type {Draft | Error} */
    const now = await ask("file", { query: { name } }).catch((error) => error);
    if (signal.aborted || this.origin.value !== name) return;
    const source = now instanceof Error ? undefined : now.source;
    if (now instanceof Error) this.remark.replaceChildren(message(wordsOf(now, lang), "bad"));
    else if (source !== before) this.display(now);
    const isSaved = judged !== undefined && source !== undefined && source !== judged && source === before;
    if (isSaved) this.onSave();
    clearTimeout(this.polling);
    this.polling = setTimeout(
      () => this.follow(name, isSaved ? source : (judged ?? source), source),
      POLL_MILLISECONDS,
    );
  }
}
