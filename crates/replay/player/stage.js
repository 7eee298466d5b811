// Draws one frame of one track: its phases, its variables, its sentence and its panels.

import { drawCube } from "./cube.js";
import { classes, html, withCode } from "./dom.js";
import { frameAt } from "./film.js";
import { drawGrid } from "./grid.js";
import { drawRings } from "./rings.js";
import { update } from "./update.js";
import { WORDS } from "./words.js";
/** @import { Cube, Film, Frame, Grid, Labels, Lang, Panel, Place, Rings, Shot, Track } from "./film.js" */

const TRAIL_LENGTH = 10;
// The first variable is written large, unless it is a list that would fill several lines.
const LONGEST_HEADLINE = 24;

/**
 * @typedef {object} Moment
 * @property {Film} film
 * @property {Lang} lang
 * @property {Place[]} places
 * @property {number} index
 * @property {number} cameFrom
 * @property {number} milliseconds How long a move takes; 0 for none.
 */

/**
 * The other frames that a drawing needs, parsed once for all its panels.
 * @typedef {{earlier: Frame[], before: Frame, rival: Frame | undefined}} Context
 */

/**
 * @param {Track} track
 * @param {HTMLElement} parent
 * @returns {(moment: Moment) => void} Draws a moment.
 */
export function addStage(track, parent) {
  const heading = html("h2", {});
  const phases = html("ol", { class: "phases" });
  const variables = html("dl", { class: "variables" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const panels = html("div", { class: "panels" });
  const figures = /** @type {Map<string, HTMLElement>} */ (new Map());
  parent.append(html("section", { class: "stage" }, track.title && heading, phases, variables, caption, panels));

  return (moment) => {
    const { film, lang, places, index } = moment;
    const frame = frameAt(track, places[index]);
    const earlier = Array.from({ length: Math.min(index, TRAIL_LENGTH) }, (_, age) =>
      frameAt(track, places[index - 1 - age]),
    );
    const other = film.tracks.find((known) => known !== track);
    // The first track is the right one, and is not marked as differing.
    const rivals = frameAt(film.tracks[0], places[index]).variables;
    const width = panels.clientWidth;
    heading.replaceChildren(...withCode(track.title?.[lang] ?? ""));
    const hadFocus = phases.contains(document.activeElement);
    phases.replaceChildren(...phaseButtons(track, moment));
    if (hadFocus) /** @type {HTMLElement | null} */ (phases.querySelector("[aria-current]"))?.focus();
    phases.hidden = !track.has_phases;
    caption.replaceChildren(...withCode(frame.caption[lang]));
    const entries = frame.variables.map(({ id, label, value }) => {
      const differs = rivals.some((rival) => rival.id === id && rival.value.en !== value.en);
      const isLong = value[lang].length > LONGEST_HEADLINE;
      const attributes = { class: classes(differs && "differs", isLong && "long"), "data-id": id };
      return html("div", attributes, html("dt", {}, ...withCode(label[lang])), html("dd", {}, value[lang]));
    });
    variables.replaceChildren(...entries);
    const context = {
      earlier,
      before: frameAt(track, places[moment.cameFrom]),
      rival: other && frameAt(other, places[index]),
    };
    const shown = frame.panels.map((panel) => {
      const drawn = figure(panel, shotOf(panel, context, moment), width, figures.get(panel.id));
      figures.set(panel.id, drawn);
      return drawn;
    });
    update(panels, shown);
  };
}

/**
 * The panels of one step of the first track, for a figure in a text.
 * @type {(film: Film, step: number, lang: Lang) => HTMLElement}
 */
export function drawStill(film, step, lang) {
  const frame = frameAt(film.tracks[0], { step, phase: 0 });
  const moment = { film, lang, places: [], index: 0, cameFrom: 0, milliseconds: 0 };
  const context = { earlier: [], before: frame, rival: undefined };
  const panels = frame.panels.map((panel) => figure(panel, shotOf(panel, context, moment), 0));
  return html("div", { class: "still-picture" }, html("div", { class: "panels" }, ...panels));
}

/**
 * A name that the step has several times is spelt out only where the reader is, and is a dot elsewhere.
 * They have no numbers, which would be read as those of the fish or the round that they are about.
 * @type {(track: Track, moment: Moment) => HTMLElement[]}
 */
function phaseButtons(track, { lang, places, index }) {
  const { step, phase: current } = places[index];
  const names = (track.steps[step] ?? []).map((_, phase) => frameAt(track, { step, phase }).phase?.[lang]);
  return names.map((name, phase) => {
    const isCurrent = phase === Math.min(current, names.length - 1);
    const isSpelt = isCurrent || names.indexOf(name) === names.lastIndexOf(name);
    const label = name ?? WORDS.start[lang];
    const attributes = {
      type: "button",
      "data-frame": index - current + phase,
      "aria-current": isCurrent ? "step" : null,
      "aria-label": isSpelt ? null : label,
    };
    return html("li", {}, html("button", attributes, isSpelt ? label : "•"));
  });
}

/** @type {(panel: Panel, context: Context, moment: Moment) => Shot<Panel["body"]>} */
function shotOf(
  { id, body, labels },
  { earlier, before, rival },
  { film, lang, places, index, cameFrom, milliseconds },
) {
  /** @type {(frame: Frame) => Panel["body"]} */
  const bodyIn = (frame) => frame.panels.find((panel) => panel.id === id)?.body ?? body;
  const direction = index - cameFrom;
  /** @type {Shot<Panel["body"]>} */
  const shot = {
    film,
    lang,
    id,
    body,
    isStill: places.length === 0,
    legend: labelsOf(film, labels).legend,
    earlier: earlier.map(bodyIn),
    rival: rival?.panels.find((panel) => panel.id === id)?.body,
    motion: undefined,
  };
  if (milliseconds > 0 && (direction === 1 || direction === -1)) {
    const from = bodyIn(before);
    const timing = { duration: milliseconds, easing: "ease-in-out" };
    shot.motion = { from, cause: direction === 1 ? body : from, direction, timing };
  }
  return shot;
}

/** @type {(panel: Panel, shot: Shot<Panel["body"]>, width: number, element?: HTMLElement) => HTMLElement} */
function figure({ id, labels, body }, shot, width, element = html("figure", { "data-id": id })) {
  // A panel keeps its kind from frame to frame.
  const draw = {
    grid: () => drawGrid(/** @type {Shot<Grid>} */ (shot), width),
    cube: () => drawCube(/** @type {Shot<Cube>} */ (shot)),
    rings: () => drawRings(/** @type {Shot<Rings>} */ (shot), width),
  };
  const { title } = labelsOf(shot.film, labels);
  update(element, [html("figcaption", {}, ...withCode(title[shot.lang])), ...draw[body.kind]()]);
  for (const picture of element.querySelectorAll("[role]")) picture.ariaLabel = title[shot.lang];
  const isMain = body.kind === "rings" || (body.kind === "grid" && body.layout !== "net");
  element.className = classes(`of-${body.kind}`, isMain && "main");
  return element;
}

/** @type {(film: Film, part: number) => Labels} */
const labelsOf = (film, part) => JSON.parse(film.parts[part]);
