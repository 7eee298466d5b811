// Where a problem's code comes from: a draft in the editor, or a file that the user saves in their own IDE.

import { html } from "../../replay/player/dom.js";
import { Editor } from "./editor.js";
import { recall, remember } from "./memory.js";
import { button, message, wordsOf } from "./parts.js";
import { ask, connection } from "./server.js";
import { Versions } from "./versions.js";
import { SAY } from "./words.js";
/** @import { Draft } from "./draft.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Problem, Typed } from "./server.js" */

const POLL_MILLISECONDS = 400;

export class Code {
  remark = html("div", {});
  templates = html("div", { class: "bar" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  polling;

  /**
   * @param {Problem} problem
   * @param {Draft} draft
   * @param {Visit} visit
   * @param {{onSave: () => void, isInExam?: boolean}} options `onSave` is told when the chosen file changes.
   */
  constructor(problem, draft, visit, { onSave, isInExam = false }) {
    const { lang, signal } = visit;
    this.problem = problem;
    this.draft = draft;
    this.visit = visit;
    this.onSave = onSave;
    this.isInExam = isInExam;
    this.id = problem.summary.id;
    this.fileKey = `file ${isInExam ? draft.path : this.id}`;
    // A file has a box of its own, so that no undo can carry its text into the draft.
    this.ofDraft = new Editor(SAY.code[lang], SAY.paste[lang]);
    this.ofFile = new Editor(SAY.code[lang], "");
    this.ofFile.box.readOnly = true;
    this.editor = this.ofDraft;
    const languages = problem.languages.map(({ id, title }) => new Option(title, id));
    this.language = /** @type {HTMLSelectElement} */ (
      html("select", { "aria-label": SAY.language[lang] }, ...languages)
    );
    const file = recall(this.fileKey) ?? "";
    const origins = [new Option(SAY.typed[lang], ""), file && new Option(file, file, true, true)];
    this.origin = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": SAY.origin[lang] }, ...origins));
    this.versions = new Versions(draft, SAY.earlierCode[lang], lang, () => {
      this.origin.value = "";
      this.choose();
    });
    this.ofDraft.box.addEventListener("input", () => this.edited());
    this.language.addEventListener("change", () => {
      remember("language", this.language.value);
      this.edited();
      this.choose();
    });
    this.origin.addEventListener("change", () => this.choose());
    draft.addEventListener("replaced", () => this.origin.value || this.displayDraft());
    connection.addEventListener("change", () => this.lock(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.polling));
    addEventListener("focus", () => this.listFiles(), { signal });
    this.choose();
    this.listFiles();
  }

  /** @returns {Typed | {file: string} | undefined} Nothing if there is no code. */
  get() {
    if (this.origin.value) return { file: this.origin.value };
    const source = this.ofDraft.box.value;
    return source.trim() ? { source, language: this.language.value } : undefined;
  }

  /** @returns {HTMLElement[]} The top of a desk, down to the editor. */
  parts() {
    const bar = html("div", { class: "bar" }, html("h2", {}, SAY.code[this.visit.lang]), this.origin, this.language);
    return [bar, this.remark, this.templates, this.editor.element];
  }

  /** @returns {void} */
  edited() {
    if (!this.origin.value) this.draft.edit(this.ofDraft.box.value, this.language.value);
    this.offerTemplates();
  }

  /**
   * Only to an empty editor.
   * @returns {void}
   */
  offerTemplates() {
    const language = this.problem.languages.find(({ id }) => id === this.language.value);
    this.templates.replaceChildren();
    if (!language || this.origin.value || this.ofDraft.box.value.trim()) return;
    for (const format of /** @type {("plain" | "exam")[]} */ (this.isInExam ? ["exam"] : ["plain", "exam"])) {
      const text = language.templates[format];
      if (!text) continue;
      const label = format === "exam" ? SAY.examTemplate : SAY.plainTemplate;
      const start = button(label[this.visit.lang], () => {
        this.draft.replace(text, language.id);
        this.ofDraft.box.focus();
      });
      this.templates.append(start);
    }
  }

  /** @returns {void} */
  lock() {
    this.ofDraft.box.readOnly = connection.state === "expired";
    this.language.disabled = this.ofDraft.box.readOnly || !!this.origin.value;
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
    remember(this.fileKey, file);
    clearTimeout(this.polling);
    const editor = file ? this.ofFile : this.ofDraft;
    if (editor !== this.editor) this.editor.element.replaceWith(editor.element);
    this.editor = editor;
    this.lock();
    if (file) this.follow(file);
    else this.displayDraft();
  }

  /** @returns {void} */
  displayDraft() {
    const { languages } = this.problem;
    const usual = recall("language") ?? (languages.find(({ missing }) => !missing) ?? languages[0]).id;
    this.display({ source: this.draft.text, language: this.draft.version?.language ?? usual });
  }

  /**
   * @param {Typed} code
   * @returns {void}
   */
  display({ source, language }) {
    const { lang } = this.visit;
    const { missing } = this.problem.languages.find(({ id }) => id === language) ?? {};
    this.language.value = language;
    this.editor.set(source, language);
    const watching = this.origin.value && message((this.isInExam ? SAY.watchingSamples : SAY.watching)[lang], "hint");
    this.offerTemplates();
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
    /** @type {Typed | Error} */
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
