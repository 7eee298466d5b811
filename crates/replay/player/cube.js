// Draws a cube as seen from the south-east. Its x axis points east, y south, and z up.

import { classes, html } from "./dom.js";
import { itemsOf } from "./film.js";
import { looksOf } from "./tiles.js";
import { WORDS } from "./words.js";
/** @import { Cell, Compass, Cube, Shot } from "./film.js" */

/** @type {("top" | "bottom" | Compass)[]} */
const FACES = ["top", "bottom", "north", "south", "east", "west"];
/**
 * The axis of each roll.
 * @type {Record<Compass, string>}
 */
const AXES = { east: "0, 1, 0", west: "0, -1, 0", north: "1, 0, 0", south: "-1, 0, 0" };

/**
 * @param {Shot<Cube>} shot
 * @returns {Element[]}
 */
export function drawCube({ film, body, motion, lang }) {
  const cells = /** @type {Cell[]} */ (itemsOf(film, film.cells, body));
  const size = cells.length / FACES.length;
  const faces = FACES.map((name, index) => {
    const own = cells.slice(index * size, (index + 1) * size);
    if (size === 1) {
      return html("div", { class: `face ${name}` }, html("small", {}, WORDS[name][lang]), html("b", {}, own[0].value));
    }
    const stickers = own.map((cell) => html("span", { class: classes("sticker", looksOf(cell)) }));
    return html("div", { class: `face tiled ${name}`, style: `--across: ${Math.sqrt(size)}` }, ...stickers);
  });
  const cube = html("div", { class: "cube" }, ...faces);
  if (motion?.cause.rolled) {
    // The faces are already in their new places, so the roll starts a quarter turn back.
    const axis = AXES[motion.cause.rolled];
    /** @type {(share: number, lift: number) => string} */
    const pose = (share, lift) => `translateZ(${lift}px) rotate3d(${axis}, ${-90 * share * motion.direction}deg)`;
    cube.animate({ transform: [pose(1, 0), pose(0.5, 16), pose(0, 0)] }, motion.timing);
  }
  return [html("div", { class: "space", role: "group" }, html("div", { class: "floor" }, cube))];
}
