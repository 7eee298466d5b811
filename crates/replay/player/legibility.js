// How large a picture must be shown for all its text to be read.

import { piecesOn, valueSizeOf } from "./pieces.js";
/** @import { Film, Grid, Layout, Shot } from "./film.js" */

/** With a little to spare for rounding. */
export const LEAST_TEXT_PIXELS = 10.1;

/** @type {WeakMap<Film, Map<string, number>>} */
const known = new WeakMap();

/** @type {(isDense: boolean) => number} */
export const axisSizeOf = (isDense) => (isDense ? 19 : 16);

/** @type {(layout: Layout) => number} */
export const nameSizeOf = (layout) => (layout === "graph" ? 16 : 12);

/**
 * In pixels for each unit of the drawing. It is the same in every frame of a panel, so that the picture does not jump.
 * @type {(shot: Shot<Grid>, isDense: boolean) => number}
 */
export function leastScaleOf({ film, id, body: { layout } }, isDense) {
  const scales = known.get(film) ?? new Map();
  known.set(film, scales);
  const key = `${id} ${layout} ${isDense}`;
  if (scales.has(key)) return scales.get(key);
  let smallest = axisSizeOf(isDense);
  for (const cell of film.cells) {
    if (cell?.panel !== id) continue;
    if (cell.value) smallest = Math.min(smallest, valueSizeOf(cell, layout, isDense));
    if (cell.name) smallest = Math.min(smallest, nameSizeOf(layout));
    for (const { textSize } of piecesOn(cell, layout)) smallest = Math.min(smallest, textSize);
  }
  scales.set(key, LEAST_TEXT_PIXELS / smallest);
  return LEAST_TEXT_PIXELS / smallest;
}
