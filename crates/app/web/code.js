// Where a problem's code comes from: a draft in the editor, or a file that the user saves in their own IDE.

import { html } from "../../replay/player/dom.js";
import { Editor } from "../editor/editor.js";
import { recall, recallInTab, remember, rememberInTab } from "./memory.js";
import { button, message, wordsOf } from "./parts.js";
import { ask, connection } from "./server.js";
import { Versions } from "./versions.js";
import { SAY } from "./words.js";
/** @import { Draft } from "./draft.js" */
/** @import { Jobs } from "./jobs.js" */
/** @import { Visit } from "./parts.js" */
/** @import { Problem, Typed } from "./server.js" */

const POLL_MILLISECONDS = 400;

/** Fires `change` when the code that it shows does. */
export class Code extends EventTarget {
  remark = html("div", {});
  templates = html("div", { class: "bar" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  polling;
  /** @type {string | undefined} The chosen file's text when it was last judged, or first seen. */
  judged;

  /**
   * @param {Problem} problem
   * @param {Draft} draft
   * @param {Visit} visit
   * @param {{onSave: (source: string) => void, isInExam?: boolean}} options `onSave` is told when the chosen file changes.
   */
  constructor(problem, draft, visit, { onSave, isInExam = false }) {
    super();
    const { lang, signal } = visit;
    this.problem = problem;
    this.draft = draft;
    this.visit = visit;
    this.onSave = onSave;
    this.isInExam = isInExam;
    this.id = problem.summary.id;
    this.fileKey = `file ${isInExam ? draft.path : this.id}`;
    // A file has a box of its own, so that no undo can carry its text into the draft.
    const options = { label: SAY.code[lang], lang, hint: SAY.paste[lang], onEdit: () => this.edited() };
    this.ofDraft = new Editor(draft.text, { ...options, snapshot: recallInTab(`editor ${draft.path}`) });
    this.ofFile = new Editor("", { ...options, hint: "" });
    this.ofFile.setReadOnly(true);
    this.editor = this.ofDraft;
    const languages = problem.languages.map(({ id, title }) => new Option(title, id));
    this.language = /** @type {HTMLSelectElement} */ (
      html("select", { "aria-label": SAY.language[lang] }, ...languages)
    );
    const file = recall(this.fileKey) ?? "";
    const origins = [new Option(SAY.typed[lang], ""), file && new Option(file, file, true, true)];
    this.origin = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": SAY.origin[lang] }, ...origins));
    this.versions = new Versions(draft, lang, () => {
      this.origin.value = "";
      this.choose();
      this.ofDraft.focus();
    });
    this.language.addEventListener("change", () => {
      remember("language", this.language.value);
      this.edited();
      this.choose();
    });
    this.origin.addEventListener("change", () => this.choose());
    draft.addEventListener("replaced", () => this.origin.value || this.displayDraft());
    connection.addEventListener("change", () => this.lock(), { signal });
    signal.addEventListener("abort", () => this.close());
    addEventListener("pagehide", () => this.keepTheUndo(), { signal });
    addEventListener("focus", () => this.listFiles(), { signal });
    this.choose();
    this.listFiles();
  }

  /** @returns {void} */
  keepTheUndo() {
    rememberInTab(`editor ${this.draft.path}`, this.ofDraft.snapshot());
  }

  /** @returns {void} */
  close() {
    clearTimeout(this.polling);
    this.keepTheUndo();
    this.ofDraft.close();
    this.ofFile.close();
  }

  /**
   * @param {Jobs} jobs Says it, if there is no code.
   * @returns {Typed | {file: string} | undefined}
   */
  getOrComplain(jobs) {
    if (this.origin.value) return { file: this.origin.value };
    if (this.ofDraft.text.trim()) return { source: this.ofDraft.text, language: this.language.value };
    jobs.tell(message(SAY.noCode[this.visit.lang], "bad"));
    this.ofDraft.focus();
    return undefined;
  }

  /**
   * @param {HTMLElement[]} actions
   * @returns {HTMLElement[]}
   */
  parts(actions) {
    const bar = html(
      "div",
      { class: "bar" },
      this.origin,
      this.language,
      html("div", { class: "bar deeds" }, ...actions),
    );
    return [bar, this.remark, this.versions.notice, this.templates, this.editor.element];
  }

  /**
   * If the chosen file has been saved since then, it is judged now.
   * @param {string} file
   * @param {string} source
   * @returns {void}
   */
  wasJudgedAs(file, source) {
    if (file === this.origin.value) this.judged = source;
  }

  /** @returns {void} */
  edited() {
    if (!this.origin.value) this.draft.edit(this.ofDraft.text, this.language.value);
    this.offerTemplates();
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Only to an empty editor.
   * @returns {void}
   */
  offerTemplates() {
    const language = this.problem.languages.find(({ id }) => id === this.language.value);
    this.templates.replaceChildren();
    if (!language || this.origin.value || this.ofDraft.text.trim()) return;
    for (const format of /** @type {("plain" | "exam")[]} */ (this.isInExam ? ["exam"] : ["plain", "exam"])) {
      const text = language.templates[format];
      if (!text) continue;
      const label = format === "exam" ? SAY.examTemplate : SAY.plainTemplate;
      const start = button(label[this.visit.lang], () => {
        this.draft.replace(text, language.id);
        this.ofDraft.focus();
      });
      this.templates.append(start);
    }
  }

  /** @returns {void} */
  lock() {
    const hasExpired = connection.state === "expired";
    this.ofDraft.setReadOnly(hasExpired);
    this.language.disabled = hasExpired || !!this.origin.value;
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
    // The site has no folder.
    this.origin.hidden = !folder;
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
    this.judged = undefined;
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
    this.editor.set(source);
    this.editor.setLanguage(language);
    const watching = this.origin.value && message((this.isInExam ? SAY.watchingSamples : SAY.watching)[lang], "hint");
    this.offerTemplates();
    this.remark.replaceChildren(missing ? message(missing[lang], "bad") : "", watching);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A save is over when the file has read the same twice.
   * @param {string} name
   * @param {string} [before] Its text at the last look.
   * @returns {Promise<void>}
   */
  async follow(name, before) {
    const { signal, lang } = this.visit;
    /** @type {Typed | Error} */
    const now = await ask("file", { query: { name } }).catch((error) => error);
    if (signal.aborted || this.origin.value !== name) return;
    const source = now instanceof Error ? undefined : now.source;
    if (now instanceof Error) {
      this.display({ source: "", language: this.language.value });
      this.remark.replaceChildren(message(wordsOf(now, lang), "bad"));
    } else if (source !== before) {
      this.display(now);
    }
    this.judged ??= source;
    if (source !== undefined && source === before && source !== this.judged) {
      this.judged = source;
      this.onSave(source);
    }
    clearTimeout(this.polling);
    this.polling = setTimeout(() => this.follow(name, source), POLL_MILLISECONDS);
  }
}
