// Draws the pieces on one cell: discs side by side, or the slabs of a stack.

import { clamp, svg } from "./dom.js";
/** @import { Cell, Layout, Piece, Way } from "./film.js" */

/** The side of a cell. */
export const SIDE = 40;
/** More discs than this are only counted. */
const MOST_DISCS = 9;
/** A tall stack stands out of its cell, so that it can still be read. */
const THINNEST_SLAB = 12;
const SLAB_TEXT = 0.95;
/** @type {Way[]} */
const WAYS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** @type {(way: Way) => number} */
export const degreesOf = (way) => 45 * WAYS.indexOf(way);

/**
 * The largest size at which a text stays within a width.
 * @type {(text: string, width: number, most: number) => number}
 */
export const fitted = (text, width, most) => Math.min(most, width / (0.6 * text.length));

/** @type {(cell: Cell, layout: Layout, isDense: boolean) => number} */
export function valueSizeOf({ value, pieces }, layout, isDense) {
  if (pieces && layout !== "graph") return fitted(value, 22, 16);
  return fitted(value, value.length > 2 ? 34 : 29, isDense ? 25 : 20);
}

/**
 * Each piece's picture, its size, that of its smallest text, and its middle's distance from the cell's. Pieces make room for the cell's own value.
 * @param {Cell} cell
 * @param {Layout} layout
 * @returns {{piece: Piece, mark: () => SVGElement, size: number, textSize: number, offset: number[]}[]}
 */
export function piecesOn({ pieces = [], value }, layout) {
  if (layout === "stacks") {
    const height = clamp((SIDE - 4) / pieces.length, THINNEST_SLAB, 15);
    return pieces.map((piece, level) => ({
      piece,
      mark: () => slab(piece, height),
      size: height,
      textSize: height * SLAB_TEXT,
      offset: [0, ((pieces.length - 1) / 2 - level) * height],
    }));
  }
  const shown = pieces.length > MOST_DISCS ? [{ paint: pieces[0].paint, label: `×${pieces.length}` }] : pieces;
  const across = Math.ceil(Math.sqrt(shown.length));
  const down = Math.ceil(shown.length / across);
  // A graph has room around its cells.
  const [whole, share, corner] = layout === "graph" ? [SIDE * 1.45, 0.5, 0.42] : [SIDE, 0.62, 0.2];
  const [room, shift] = value ? [whole * share, -SIDE * corner] : [whole, 0];
  const side = room / across;
  return shown.map((piece, index) => ({
    piece,
    mark: () => disc(piece, side),
    size: side,
    textSize: (Math.min(...textSizesOf(piece)) * side) / SIDE,
    offset: [
      shift + ((index % across) - (across - 1) / 2) * side,
      shift + (Math.floor(index / across) - (down - 1) / 2) * side,
    ],
  }));
}

/** @type {(piece: Piece) => number} */
function radiusOf({ label, detail, heading }) {
  const isFull = !!detail || label.length > 2;
  return (heading ? 13.5 : 16) + (isFull ? 2.5 : 0);
}

/**
 * The label's, and the detail's if there is one.
 * @type {(piece: Piece) => number[]}
 */
function textSizesOf(piece) {
  const { label, detail } = piece;
  const radius = radiusOf(piece);
  if (detail) return [fitted(label, 1.6 * radius, 15), fitted(detail, 1.5 * radius, 12)];
  return [fitted(label, 1.65 * radius, 22)];
}

/** @type {(piece: Piece, side: number) => SVGElement} */
function disc(piece, side) {
  const { paint, label, detail, heading } = piece;
  const radius = radiusOf(piece);
  const [labelSize, detailSize] = textSizesOf(piece);
  const tip = heading && { d: `M-8 -10L0 ${-radius - 8}L8 -10z`, transform: `rotate(${degreesOf(heading)})` };
  return svg(
    "g",
    { class: `token paint-${paint}`, transform: `scale(${side / SIDE})`, "data-heading": heading },
    tip && svg("path", { ...tip, class: "casing" }),
    svg("circle", { r: radius, class: "casing" }),
    tip && svg("path", tip),
    svg("circle", { r: radius }),
    svg("text", { class: label.length > 2 ? "long" : null, y: detail ? -5 : 0, "font-size": labelSize }, label),
    detail && svg("text", { class: "detail", y: 7, "font-size": detailSize }, detail),
  );
}

/** @type {(piece: Piece, height: number) => SVGElement} */
function slab({ paint, label, heading }, height) {
  const arrow = heading && `translate(8) rotate(${degreesOf(heading)}) scale(${height / 14})`;
  return svg(
    "g",
    { class: `token paint-${paint}`, "data-heading": heading },
    svg("rect", { x: -16, y: -height / 2, width: 32, height, rx: 3 }),
    svg("text", { x: -6, "font-size": height * SLAB_TEXT }, label),
    arrow && svg("path", { class: "ink", d: "M-4 4L0 -5L4 4L0 2z", transform: arrow }),
  );
}
