// The learner's own run, statement by statement: the source, the variables, and the rules beside them.

import { clamp, classes, html, withCode } from "./dom.js";
import { placesOf } from "./film.js";
import { OwnRun } from "./own-run.js";
import { icon } from "./player.js";
import { addStage } from "./stage.js";
import { drawValue, extentOf, hasItems, textOf } from "./values.js";
import { STEP, WORDS } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Film, Lang } from "./film.js" */
/** @import { OwnRunData } from "./own-run.js" */
/** @import { Source } from "./report.js" */

/** @type {(name: string, act: () => void, ...children: Child[]) => HTMLElement} */
function button(name, act, ...children) {
  const made = html("button", { type: "button", class: name }, ...children);
  made.addEventListener("click", act);
  return made;
}

export class Stepper {
  /** @type {Lang} */
  lang = "en";
  extents = /** @type {Map<number, [number, number]>} */ (new Map());
  heading = html("h2", {});
  notice = html("p", { class: "window" });
  scrubber = /** @type {HTMLInputElement} */ (html("input", { type: "range", min: 0 }));
  position = html("output", {});
  landmarks = html("div", { class: "landmarks" });
  numbers = html("dl", { class: "numbers" });
  choices = html("div", { class: "choices" });
  boards = html("div", { class: "boards" });
  rulesTitle = html("h3", {});
  help = html("p", { class: "help" });
  moves = {
    earlierChange: button("earlier-change", () => this.toChange(-1)),
    earlierStatement: button("earlier", () => this.seek(this.at - 1), icon("back")),
    nextStatement: button("next", () => this.seek(this.at + 1), icon("forward")),
    nextChange: button("next-change", () => this.toChange(1)),
  };
  turns = {
    back: button("rules-back", () => this.showRules(this.frame - 1), icon("back")),
    forward: button("rules-forward", () => this.showRules(this.frame + 1), icon("forward")),
  };

  /**
   * @param {Film} film
   * @param {OwnRunData} data
   * @param {Source} source
   */
  constructor(film, data, source) {
    this.run = new OwnRun(data);
    this.film = { ...film, tracks: [{ ...film.tracks[0], title: null }] };
    this.places = placesOf(this.film);
    this.at = data.landmarks[0]?.at ?? 0;
    this.frame = 0;
    this.arrays = [...data.variables.keys()].filter((variable) => this.isAnArray(variable));
    this.drawn = new Set(this.firstDrawn());
    this.lines = source.text
      .trimEnd()
      .split("\n")
      .map((text, index) => {
        const attributes = { class: classes(source.marked.includes(index + 1) && "suspected"), "data-line": index + 1 };
        return html("tr", attributes, html("th", {}, `${index + 1}`), html("td", {}, text));
      });
    this.code = html("div", { class: "lines", tabindex: 0 }, html("table", {}, html("tbody", {}, ...this.lines)));
    const rules = html(
      "div",
      { class: "rules" },
      html("div", { class: "row" }, this.rulesTitle, ...Object.values(this.turns)),
    );
    this.drawRules = addStage(this.film.tracks[0], rules);
    this.scrubber.max = `${this.run.last}`;
    const bar = html("div", { class: "row moves" }, ...Object.values(this.moves), this.scrubber, this.position);
    const variables = html("div", { class: "held" }, this.choices, this.boards, this.numbers);
    const columns = html("div", { class: "columns" }, this.code, variables, rules);
    this.element = html(
      "section",
      { class: "stepper", tabindex: 0 },
      this.heading,
      this.notice,
      bar,
      this.landmarks,
      columns,
      this.help,
    );
    this.scrubber.addEventListener("input", () => this.seek(Number(this.scrubber.value)));
    this.element.addEventListener("click", (event) => this.click(event));
    this.element.addEventListener("keydown", (event) => this.press(event));
  }

  /** @type {(variable: number) => boolean} */
  isAnArray = (variable) => {
    const change = this.run.changes[variable].find(({ value }) => value >= 0);
    return !!change && hasItems(this.run.value(change.value));
  };

  /** @returns {number[]} The variable that a finding is about, or else the board that changes most. */
  firstDrawn() {
    const { chosen } = this.run.data;
    if (chosen !== null) return [chosen];
    /** @type {(variable: number) => number} */
    const weight = (variable) => {
      const values = this.run.valuesOf(variable);
      const isABoard = Object.values(values.at(-1) ?? []).some(hasItems);
      return values.length * (isABoard ? 1000 : 1);
    };
    const weights = new Map(this.arrays.map((variable) => [variable, weight(variable)]));
    return [...this.arrays].sort((one, other) => (weights.get(other) ?? 0) - (weights.get(one) ?? 0)).slice(0, 1);
  }

  /** @returns {void} Brings it into view, and gives it the keys. */
  take() {
    this.element.scrollIntoView();
    this.element.focus({ preventScroll: true });
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  click({ target, detail }) {
    if (!(target instanceof Element) || target === this.scrubber) return;
    const { line, frame, at, variable } =
      /** @type {HTMLElement | null} */ (target.closest("tr[data-line], button"))?.dataset ?? {};
    if (line) this.seek(this.run.runOf(Number(line), this.at) ?? this.at);
    if (frame) this.showRules(Number(frame));
    if (at) this.seek(Number(at));
    if (variable) {
      if (!this.drawn.delete(Number(variable))) this.drawn.add(Number(variable));
      this.showVariables();
    }
    // A button that was used by pointer gives the keys back, and one that was reached by Tab keeps them.
    const again = detail === 0 && variable && this.choices.querySelector(`[data-variable="${variable}"]`);
    if (again instanceof HTMLElement) again.focus();
    else if (detail > 0) this.element.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const stride = event.shiftKey ? 10 : 1;
    const act = {
      ArrowLeft: () => this.seek(this.at - stride),
      ArrowRight: () => this.seek(this.at + stride),
      ArrowUp: () => this.toChange(-1),
      ArrowDown: () => this.toChange(1),
      Home: () => this.seek(0),
      End: () => this.seek(this.run.last),
    }[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act();
  }

  /** @type {(direction: number) => void} */
  toChange = (direction) => this.seek(this.run.changeFrom(this.drawn, this.at, direction) ?? this.at);

  /**
   * @param {Lang} lang
   * @returns {void}
   */
  label(lang) {
    const { data } = this.run;
    this.lang = lang;
    this.heading.textContent = this.element.ariaLabel = WORDS.ownRun[lang];
    this.notice.textContent = data.notice?.[lang] ?? "";
    this.help.textContent = WORDS.stepperHelp[lang];
    this.scrubber.ariaLabel = WORDS.statement[lang];
    for (const [name, control] of Object.entries({ ...this.moves, ...this.turns })) {
      control.title = control.ariaLabel = WORDS[/** @type {keyof typeof WORDS} */ (name)][lang];
    }
    for (const control of [this.moves.earlierChange, this.moves.nextChange]) {
      control.textContent = control.title;
      control.title += ` (${WORDS.ofDrawn[lang]})`;
    }
    const landmarks = data.landmarks.map(({ at, label }) =>
      html("button", { type: "button", "data-at": at }, ...withCode(label[lang])),
    );
    this.landmarks.replaceChildren(...landmarks);
    this.seek(this.at);
  }

  /**
   * @param {number} at
   * @returns {void}
   */
  seek(at) {
    const { run, code } = this;
    this.lines[run.lineAt(this.at) - 1]?.removeAttribute("aria-current");
    this.at = clamp(at, 0, run.last);
    const line = this.lines[run.lineAt(this.at) - 1];
    if (line) {
      line.ariaCurrent = "step";
      const fromTheTop = line.offsetTop - code.scrollTop;
      const isNearAnEdge = fromTheTop < line.offsetHeight || fromTheTop > code.clientHeight - 2 * line.offsetHeight;
      if (isNearAnEdge) code.scrollTop = line.offsetTop - code.clientHeight / 2;
    }
    this.scrubber.value = `${this.at}`;
    this.position.textContent = `${run.data.first + this.at} / ${run.data.first + run.last}`;
    for (const landmark of this.landmarks.children) {
      landmark.ariaCurrent = landmark.getAttribute("data-at") === `${this.at}` ? "step" : null;
    }
    this.showVariables();
    this.showRules(this.pacedFrame() ?? this.frame);
  }

  /** @returns {number | undefined} */
  pacedFrame() {
    const goal = this.run.phaseAt(this.at);
    const frame = goal && this.places.findIndex(({ step, phase }) => step === goal.step && phase === goal.phase);
    return frame === undefined || frame < 0 ? undefined : frame;
  }

  /**
   * With its function, if another variable in sight has the same name.
   * @type {(variable: number, inSight: number[]) => string}
   */
  nameOf = (variable, inSight) => {
    const { variables } = this.run.data;
    const [owner, name] = variables[variable];
    const isShared = inSight.some((other) => other !== variable && variables[other][1] === name);
    return isShared && owner ? `${name} (${owner})` : name;
  };

  /** @returns {void} */
  showVariables() {
    const { run, at, drawn } = this;
    const inSight = [...run.data.variables.keys()].filter((variable) => run.valueAt(variable, at) !== undefined);
    const isChanged = /** @type {(variable: number) => boolean} */ (variable) =>
      run.replacedAt(variable, at) !== undefined;
    const numbers = inSight
      .filter((variable) => !this.arrays.includes(variable))
      .map((variable) => {
        const was = isChanged(variable) && html("del", {}, textOf(run.replacedAt(variable, at)));
        const value = html("dd", {}, was, textOf(run.valueAt(variable, at)));
        return html("div", { class: classes(was && "changed") }, html("dt", {}, this.nameOf(variable, inSight)), value);
      });
    this.numbers.replaceChildren(...numbers);
    const choices = this.arrays
      .filter((variable) => inSight.includes(variable) || drawn.has(variable))
      .map((variable) => {
        const attributes = { type: "button", "data-variable": variable, "aria-pressed": `${drawn.has(variable)}` };
        return html("button", attributes, this.nameOf(variable, inSight));
      });
    this.choices.replaceChildren(choices.length > 0 ? WORDS.draw[this.lang] : "", ...choices);
    // What this step writes to is drawn too, so that no write is missed.
    const shown = new Set([...drawn, ...this.arrays.filter(isChanged)]);
    this.boards.replaceChildren(
      ...[...shown]
        .filter((variable) => this.arrays.includes(variable))
        .map((variable) => this.board(variable, inSight)),
    );
  }

  /** @type {(variable: number, inSight: number[]) => HTMLElement} */
  board = (variable, inSight) => {
    const { run, at } = this;
    const value = run.valueAt(variable, at);
    const extent = this.extents.get(variable) ?? extentOf(run.valuesOf(variable));
    this.extents.set(variable, extent);
    const picture =
      value === undefined
        ? html("p", {}, WORDS.outOfSight[this.lang])
        : drawValue(value, run.replacedAt(variable, at), extent);
    const name = this.nameOf(variable, inSight);
    return html("figure", { "data-name": name, tabindex: 0 }, html("figcaption", {}, html("code", {}, name)), picture);
  };

  /**
   * @param {number} frame
   * @returns {void}
   */
  showRules(frame) {
    const { film, lang, places, frame: cameFrom } = this;
    this.frame = clamp(frame, 0, places.length - 1);
    const title = this.frame > 0 && this.frame === this.pacedFrame() ? WORDS.rulesAhead : WORDS.rules;
    this.rulesTitle.textContent = `${title[lang]} · ${STEP[lang](`${places[this.frame].step}`)}`;
    this.drawRules({ film, lang, places, index: this.frame, cameFrom, milliseconds: 0 });
  }
}
