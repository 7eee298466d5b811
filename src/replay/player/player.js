// The controls: which frame is shown, in which language, and how fast.

import { byId, clamp, html } from "./dom.js";
import { placesOf, unpackFilm } from "./film.js";
import { addStage } from "./stage.js";
import { STEP, WORDS } from "./words.js";
/** @import { Film, Lang } from "./film.js" */

const STEP_MILLISECONDS = 1200;
const MOVE_MILLISECONDS = 500;
/** Safari refuses more than about three changes of the address a second. */
const ADDRESS_MILLISECONDS = 350;

class Player {
  /** @type {Lang} */
  lang = document.documentElement.lang === "ko" ? "ko" : "en";
  isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  index = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  nextStep;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  addressPause;
  scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
  speed = /** @type {HTMLSelectElement} */ (byId("speed"));

  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.places = placesOf(film);
    this.last = this.places.length - 1;
    this.stages = film.tracks.map((track) => addStage(track, byId("stages")));
    this.scrubber.max = `${this.last}`;
    byId("ticks").append(...film.marks.map(({ step, phase }) => html("option", { value: this.frameOf(step, phase) })));
    byId("controls").hidden = false;
    this.listen();
    this.label();
    this.index = this.addressed() ?? this.frameOf(film.opening_step);
    this.show(this.index);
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

  /** @returns {number | undefined} The frame that the address names. */
  addressed() {
    const [, step, phase] = /^#(?:step=)?(\d+)(?:&phase=(\d+))?$/.exec(location.hash) ?? [];
    if (!step) return undefined;
    return this.frameOf(Number(BigInt(step) - BigInt(this.film.first_step)), phase ? Number(phase) - 1 : undefined);
  }

  /** @returns {void} */
  listen() {
    /** @type {Record<string, () => void>} */
    const clicks = {
      first: () => this.seek(0),
      back: () => this.seek(this.index - 1),
      forward: () => this.seek(this.index + 1),
      last: () => this.seek(this.last),
      play: () => this.togglePlaying(),
      language: () => this.relabel(this.lang === "ko" ? "en" : "ko", this.isDark),
      theme: () => this.relabel(this.lang, !this.isDark),
    };
    for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener("click", act);
    addEventListener("click", ({ target }) => {
      const frame = target instanceof HTMLButtonElement && target.dataset.frame;
      if (frame) this.seek(Number(frame));
    });
    this.scrubber.addEventListener("input", () => this.seek(Number(this.scrubber.value)));
    addEventListener("hashchange", () => this.seek(this.addressed() ?? this.index));
    addEventListener("resize", () => this.show(this.index));
    addEventListener("keydown", (event) => this.press(event));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  press(event) {
    const { target, key } = event;
    const hasOwnKeys =
      target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target !== this.scrubber);
    if (event.altKey || event.ctrlKey || event.metaKey || hasOwnKeys) return;
    const stride = event.shiftKey ? 10 : 1;
    const goal = { ArrowLeft: this.index - stride, ArrowRight: this.index + stride, Home: 0, End: this.last }[key];
    if (goal !== undefined) this.seek(goal);
    else if (key === " " && !(target instanceof HTMLButtonElement)) this.togglePlaying();
    else return;
    event.preventDefault();
  }

  /** @type {(lang: Lang, isDark: boolean) => void} */
  relabel = (lang, isDark) => {
    [this.lang, this.isDark] = [lang, isDark];
    this.label();
    this.show(this.index);
  };

  /** @returns {void} */
  label() {
    const { film, lang } = this;
    document.documentElement.lang = lang;
    document.documentElement.classList.toggle("dark", this.isDark);
    document.title = `${film.title[lang]} ${film.subject}`;
    const texts = {
      title: film.title[lang],
      subject: film.subject,
      notice: film.notice?.[lang] ?? "",
      conclusion: film.conclusion?.[lang] ?? "",
      language: WORDS.otherLanguage[lang],
      theme: (this.isDark ? WORDS.light : WORDS.dark)[lang],
      keys: WORDS.keys[lang],
    };
    for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;
    for (const id of /** @type {const} */ (["first", "back", "forward", "last", "speed", "scrubber"])) {
      byId(id).title = byId(id).ariaLabel = WORDS[id][lang];
    }
    const marks = film.marks.map(({ step, phase, label }) => {
      const frame = this.frameOf(step, phase);
      return html(
        "button",
        { type: "button", "data-frame": frame },
        `${STEP[lang](this.stepOf(frame))}: ${label[lang]}`,
      );
    });
    byId("marks").replaceChildren(...marks);
    const quotes = film.quotes.map(({ title, text }) =>
      html("figure", {}, html("figcaption", {}, title[lang]), html("pre", { tabindex: 0 }, text)),
    );
    byId("quotes").replaceChildren(...quotes);
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  show(index) {
    const { film, lang, places, index: cameFrom } = this;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const milliseconds = isStill ? 0 : MOVE_MILLISECONDS / Number(this.speed.value);
    this.index = index;
    for (const draw of this.stages) draw({ film, lang, places, index, cameFrom, milliseconds });
    this.scrubber.value = `${index}`;
    byId("position").textContent = STEP[lang](`${this.stepOf(index)} / ${this.stepOf(this.last)}`);
    byId("play").textContent = (this.nextStep ? WORDS.pause : WORDS.play)[lang];
    for (const mark of byId("marks").children) {
      mark.ariaCurrent = mark.getAttribute("data-frame") === `${index}` ? "step" : null;
    }
    this.writeAddress();
  }

  /** @returns {void} */
  writeAddress() {
    const { step, phase } = this.places[this.index];
    const endsStep = this.places[this.index + 1]?.step !== step;
    const hash = `#step=${this.stepOf(this.index)}${endsStep ? "" : `&phase=${phase + 1}`}`;
    if (this.addressPause || location.hash === hash) return;
    history.replaceState(null, "", hash);
    this.addressPause = setTimeout(() => {
      this.addressPause = undefined;
      if (location.hash === hash) this.writeAddress();
    }, ADDRESS_MILLISECONDS);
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
    const wait = STEP_MILLISECONDS / Number(this.speed.value);
    this.nextStep = index < this.last ? setTimeout(() => this.play(index + 1), wait) : undefined;
    this.show(index);
  }
}

new Player(await unpackFilm(byId("film").textContent ?? ""));
