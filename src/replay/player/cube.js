// Draws a cube as seen from the south-east. Its x axis points east, y south, and z up.

import { html } from "./dom.js";
import { WORDS } from "./words.js";
/** @import { Compass, Cube, Shot } from "./film.js" */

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
export function drawCube({ body, motion, lang }) {
  const faces = FACES.map((name, index) =>
    html("div", { class: `face ${name}` }, html("small", {}, WORDS[name][lang]), html("b", {}, `${body.faces[index]}`)),
  );
  const cube = html("div", { class: "cube" }, ...faces);
  if (motion?.cause.rolled) {
    // The faces are already in their new places, so the roll starts a quarter turn back.
    const axis = AXES[motion.cause.rolled];
    /** @type {(share: number, lift: number) => string} */
    const pose = (share, lift) => `translateZ(${lift}px) rotate3d(${axis}, ${-90 * share * motion.direction}deg)`;
    cube.animate({ transform: [pose(1, 0), pose(0.5, 16), pose(0, 0)] }, motion.timing);
  }
  return [html("div", { class: "space" }, html("div", { class: "floor" }, cube))];
}
