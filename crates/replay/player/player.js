// The controls: which frame is shown, in which language, and how fast.

import { clamp, html, svg } from "./dom.js";
import { placesOf } from "./film.js";
import { addStage } from "./stage.js";
import { STEP, WORDS } from "./words.js";
/** @import { Film, Lang } from "./film.js" */

const STEP_MILLISECONDS = 1200;
const MOVE_MILLISECONDS = 500;
const SPEEDS = [0.5, 1, 2, 4, 16];
const BOXES = "input, select, textarea, summary, .editor, [role=tab], [tabindex='0']";
/** Less than this of a replay is only its edge. */
const IN_SIGHT_PIXELS = 80;
const ICONS = {
  first: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M10 1l2 2-5 5 5 5-2 2-7-7z",
  forward: "M6 1L4 3l5 5-5 5 2 2 7-7z",
  last: "M12 2h2v12h-2zM2 2v12l9-6z",
};

/** @type {(name: keyof typeof ICONS) => SVGElement} */
export const icon = (name) => svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[name] }));

/** @type {(id: keyof typeof ICONS) => HTMLElement} */
const iconButton = (id) => html("button", { id, type: "button" }, icon(id));

export class Player {
  /** @type {Lang} */
  lang = "en";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  nextStep;
  closing = new AbortController();
  controls = {
    first: iconButton("first"),
    back: iconButton("back"),
    forward: iconButton("forward"),
    last: iconButton("last"),
    speed: /** @type {HTMLSelectElement} */ (
      html("select", { id: "speed" }, ...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`, false, speed === 1)))
    ),
    scrubber: /** @type {HTMLInputElement} */ (html("input", { id: "scrubber", type: "range", min: 0, list: "ticks" })),
  };
  playButton = html("button", { id: "play", type: "button" });
  position = html("output", { id: "position" });
  notice = html("p", { id: "notice" });
  marks = html("div", { id: "marks" });
  keys = html("p", { id: "keys" });

  /**
   * @param {Film} film
   * @param {string} hash Names the frame to open at, as in `#step=3&phase=1`.
   * @param {(hash: string) => void} onShow
   */
  constructor(film, hash, onShow) {
    const { first, back, forward, last, speed, scrubber } = this.controls;
    const stages = html("div", { id: "stages" });
    this.film = film;
    this.onShow = onShow;
    this.places = placesOf(film);
    this.last = this.places.length - 1;
    this.stages = film.tracks.map((track) => addStage(track, stages));
    scrubber.max = `${this.last}`;
    const marked = film.marks.map(({ step, phase }) => this.frameOf(step, phase));
    const ticks = html("datalist", { id: "ticks" }, ...marked.map((value) => html("option", { value })));
    const buttons = html("div", { class: "buttons" }, first, back, this.playButton, forward, last, speed);
    const bar = html("div", { id: "controls", role: "group" }, buttons, scrubber, ticks, this.position);
    this.element = html("section", { class: "player" }, this.notice, bar, this.marks, stages, this.keys);
    this.index = this.addressed(hash) ?? marked[0] ?? (film.opens_at_the_end ? this.last : 0);
    this.listen();
  }

  /** @type {(index: number) => string} */
  stepOf = (index) => `${BigInt(this.film.first_step) + BigInt(this.places[index].step)}`;

  /**
   * The nearest frame. Without a phase, it is the step's last.
   * @type {(step: number, phase?: number) => number}
   */
  frameOf = (step, phase = Infinity) => {
    const after = this.places.findIndex((place) => place.step > step || (place.step === step && place.phase > phase));
    return after < 0 ? this.last : Math.max(after - 1, 0);
  };

  /** @type {(hash: string) => number | undefined} */
  addressed = (hash) => {
    const [, step, phase] = /^#(?:step=)?(\d+)(?:&phase=(\d+))?$/.exec(hash) ?? [];
    if (!step) return undefined;
    return this.frameOf(Number(BigInt(step) - BigInt(this.film.first_step)), phase ? Number(phase) - 1 : undefined);
  };

  /** @type {(hash: string) => void} */
  goTo = (hash) => this.seek(this.addressed(hash) ?? this.index);

  /** @returns {void} */
  listen() {
    const { first, back, forward, last, speed, scrubber } = this.controls;
    const { signal } = this.closing;
    first.addEventListener("click", () => this.seek(0));
    back.addEventListener("click", () => this.seek(this.index - 1));
    forward.addEventListener("click", () => this.seek(this.index + 1));
    last.addEventListener("click", () => this.seek(this.last));
    this.playButton.addEventListener("click", () => this.togglePlaying());
    scrubber.addEventListener("input", () => this.seek(Number(scrubber.value)));
    this.element.addEventListener("click", ({ target }) => {
      const frame = target instanceof HTMLButtonElement && target.dataset.frame;
      if (frame) this.seek(Number(frame));
    });
    // A control that was used by pointer gives the keys back, and one that was reached by Tab keeps them.
    /** @type {(event: MouseEvent) => void} */
    const release = ({ detail }) => {
      if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    };
    let isPointing = false;
    speed.addEventListener("pointerdown", () => (isPointing = true));
    speed.addEventListener("keydown", () => (isPointing = false));
    speed.addEventListener("change", () => isPointing && speed.blur());
    addEventListener("click", release, { signal });
    addEventListener("resize", () => this.show(this.index), { signal });
    addEventListener("keydown", (event) => this.press(event), { signal });
  }

  /** @returns {void} */
  close() {
    clearTimeout(this.nextStep);
    this.closing.abort();
  }

  /**
   * Keys in a box are the box's. Those on the page are the replay's only while it is in sight.
   * @param {EventTarget | null} target
   * @returns {boolean}
   */
  takesKeysFrom(target) {
    const box = target instanceof Element && target.closest(BOXES);
    if (box && box !== this.controls.scrubber && !box.contains(this.element)) return false;
    if (target instanceof Node && this.element.contains(target)) return true;
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom > IN_SIGHT_PIXELS && top < innerHeight - IN_SIGHT_PIXELS;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const { target, key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !this.takesKeysFrom(target)) return;
    const stride = event.shiftKey ? 10 : 1;
    const goal = { ArrowLeft: this.index - stride, ArrowRight: this.index + stride, Home: 0, End: this.last }[key];
    if (goal !== undefined) this.seek(goal);
    else if (key === " " && !(target instanceof HTMLButtonElement)) this.togglePlaying();
    else return;
    event.preventDefault();
  }

  /**
   * @param {Lang} lang
   * @returns {void}
   */
  label(lang) {
    this.lang = lang;
    this.notice.textContent = this.film.notice?.[lang] ?? "";
    this.keys.textContent = WORDS.keys[lang];
    for (const [id, control] of Object.entries(this.controls)) {
      control.title = control.ariaLabel = WORDS[/** @type {keyof Player["controls"]} */ (id)][lang];
    }
    const marks = this.film.marks.map(({ step, phase, label }) => {
      const frame = this.frameOf(step, phase);
      const words = `${STEP[lang](this.stepOf(frame))}: ${label[lang]}`;
      return html("button", { type: "button", "data-frame": frame }, words);
    });
    this.marks.replaceChildren(...marks);
    this.show(this.index);
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  show(index) {
    const { film, lang, places, index: cameFrom } = this;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const milliseconds = isStill ? 0 : MOVE_MILLISECONDS / Number(this.controls.speed.value);
    this.index = index;
    for (const draw of this.stages) draw({ film, lang, places, index, cameFrom, milliseconds });
    this.controls.scrubber.value = `${index}`;
    this.position.textContent = STEP[lang](`${this.stepOf(index)} / ${this.stepOf(this.last)}`);
    this.playButton.textContent = (this.nextStep ? WORDS.pause : WORDS.play)[lang];
    for (const mark of this.marks.children) {
      mark.ariaCurrent = mark.getAttribute("data-frame") === `${index}` ? "step" : null;
    }
    const { step, phase } = places[index];
    this.onShow(`#step=${this.stepOf(index)}${places[index + 1]?.step === step ? `&phase=${phase + 1}` : ""}`);
  }

  /**
   * Also stops playing.
   * @param {number} index
   * @returns {void}
   */
  seek(index) {
    clearTimeout(this.nextStep);
    this.nextStep = undefined;
    this.show(clamp(index, 0, this.last));
  }

  /** @returns {void} */
  togglePlaying() {
    if (this.nextStep) this.seek(this.index);
    else this.play(this.index === this.last ? 0 : this.index + 1);
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  play(index) {
    const wait = STEP_MILLISECONDS / Number(this.controls.speed.value);
    const goesOn = index < this.last && this.element.checkVisibility();
    this.nextStep = goesOn ? setTimeout(() => this.play(index + 1), wait) : undefined;
    this.show(index);
  }
}
