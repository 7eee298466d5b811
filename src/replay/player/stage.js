// Draws one frame of one track: its variables, its sentence and its panels.

import { drawCube } from "./cube.js";
import { classes, html } from "./dom.js";
import { frameAt } from "./film.js";
import { drawGrid } from "./grid.js";
import { drawRings } from "./rings.js";
/** @import { Cube, Film, Frame, Grid, Lang, Panel, Rings, Shot, Track } from "./film.js" */

const TRAIL_LENGTH = 10;

/**
 * @typedef {object} Moment
 * @property {Film} film
 * @property {Lang} lang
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
  const [heading, about] = [html("h2", {}), html("p", { class: "about" })];
  const variables = html("dl", { class: "variables" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const panels = html("div", { class: "panels" });
  parent.append(html("section", { class: "stage" }, track.title && heading, variables, caption, panels, about));

  return (moment) => {
    const { film, lang, index } = moment;
    const frame = frameAt(track, index);
    const earlier = Array.from({ length: Math.min(index, TRAIL_LENGTH) }, (_, age) => frameAt(track, index - 1 - age));
    const other = film.tracks.find((known) => known !== track);
    // The first track is the right one, and is not marked as differing.
    const rivals = frameAt(film.tracks[0], index).variables;
    const width = panels.clientWidth;
    heading.textContent = track.title?.[lang] ?? "";
    about.textContent = track.about?.[lang] ?? "";
    caption.textContent = frame.caption[lang];
    const entries = frame.variables.map(({ id, label, value }, place) => {
      const differs = rivals[place]?.value.en !== value.en;
      const attributes = { class: classes(differs && "differs"), "data-id": id };
      return html("div", attributes, html("dt", {}, label[lang]), html("dd", {}, value[lang]));
    });
    variables.replaceChildren(...entries);
    const context = { earlier, before: frameAt(track, moment.cameFrom), rival: other && frameAt(other, index) };
    panels.replaceChildren(...frame.panels.map((panel) => figure(panel, shotOf(panel, context, moment), width)));
  };
}

/** @type {(panel: Panel, context: Context, moment: Moment) => Shot<Panel["body"]>} */
function shotOf({ id, body, legend }, { earlier, before, rival }, { film, lang, index, cameFrom, milliseconds }) {
  /** @type {(frame: Frame) => Panel["body"]} */
  const bodyIn = (frame) => frame.panels.find((panel) => panel.id === id)?.body ?? body;
  const direction = index - cameFrom;
  /** @type {Shot<Panel["body"]>} */
  const shot = {
    film,
    lang,
    body,
    legend,
    earlier: earlier.map(bodyIn),
    rival: rival && bodyIn(rival),
    motion: undefined,
  };
  if (milliseconds > 0 && (direction === 1 || direction === -1)) {
    const from = bodyIn(before);
    const timing = { duration: milliseconds, easing: "ease-in-out" };
    shot.motion = { from, cause: direction === 1 ? body : from, direction, timing };
  }
  return shot;
}

/** @type {(panel: Panel, shot: Shot<Panel["body"]>, width: number) => HTMLElement} */
function figure({ id, title, body }, shot, width) {
  // A panel keeps its kind from frame to frame.
  const draw = {
    grid: () => drawGrid(/** @type {Shot<Grid>} */ (shot)),
    cube: () => drawCube(/** @type {Shot<Cube>} */ (shot)),
    rings: () => drawRings(/** @type {Shot<Rings>} */ (shot), width),
  };
  const parts = draw[body.kind]();
  parts[0].setAttribute("aria-label", title[shot.lang]);
  const isMain = body.kind === "rings" || (body.kind === "grid" && body.origin !== null);
  const attributes = { class: classes(`of-${body.kind}`, isMain && "main"), "data-id": id };
  return html("figure", attributes, html("figcaption", {}, title[shot.lang]), ...parts);
}
