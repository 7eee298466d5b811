// Draws a board that is too large to read: all of it as a map, beside a lens that shows some cells in full.

import { clamp, html } from "./dom.js";
import { degreesOf } from "./pieces.js";
import { drawTiles, leastWidthOf, pathsOf } from "./tiles.js";
import { update } from "./update.js";
import { WORDS } from "./words.js";
/** @import { Grid, Piece, Pos, Shot } from "./film.js" */
/** @import { Area, Tile } from "./tiles.js" */

/**
 * A map of a whole board.
 * @typedef {object} Chart
 * @property {Element[]} parts The first is the picture.
 * @property {(seen: Area) => void} frame Outlines what the lens shows.
 * @property {(across: number, down: number) => Pos} cellAt Takes shares of the picture's width and height.
 */

const LENS_SIDE = 8;
/** As atlas.css has it. */
const LENS_PIXELS = 420;
/** Without a GPU, painting the map is much of a seek, so it has few more pixels than the screen shows. */
const MAP_PIXELS = 600;
/**
 * Where the reader put each panel's lens. Until then it follows the action.
 * @type {Map<string, Pos>}
 */
const aimed = new Map();

/**
 * @param {Shot<Grid>} shot
 * @param {Area} area
 * @param {Tile[]} tiles
 * @param {Chart} chart
 * @param {number} room In pixels.
 * @returns {HTMLElement}
 */
export function drawAtlas(shot, area, tiles, chart, room) {
  const [map, lens] = [html("div", { class: "map" }, ...chart.parts), html("div", {})];
  let side = LENS_SIDE;
  while (side > 1 && leastWidthOf(shot, { ...area, rows: side, columns: side }) > Math.min(room, LENS_PIXELS))
    side -= 1;
  const [rows, columns] = [Math.min(side, area.rows), Math.min(side, area.columns)];
  const sliders = /** @type {const} */ (["row", "column"]).map((axis) => {
    const max = area[axis] + (axis === "row" ? area.rows : area.columns) - 1;
    return /** @type {HTMLInputElement} */ (html("input", { type: "range", min: area[axis], max }));
  });

  /** @type {(at: Pos) => void} */
  const look = (at) => {
    const top = clamp(at.row - area.row - Math.floor(rows / 2), 0, area.rows - rows);
    const left = clamp(at.column - area.column - Math.floor(columns / 2), 0, area.columns - columns);
    const seen = { row: area.row + top, column: area.column + left, rows, columns };
    update(lens, [drawTiles(shot, seen, tiles, [])]);
    chart.frame(seen);
    [sliders[0].value, sliders[1].value] = [`${at.row}`, `${at.column}`];
  };
  /** @type {(at: Pos) => void} */
  const aim = (at) => {
    aimed.set(shot.id, at);
    look(at);
  };
  /** @type {(event: PointerEvent) => void} */
  const point = ({ buttons, clientX, clientY }) => {
    if (!buttons) return;
    const { left, top, width, height } = chart.parts[0].getBoundingClientRect();
    aim(chart.cellAt((clientX - left) / width, (clientY - top) / height));
  };
  map.addEventListener("pointerdown", point);
  map.addEventListener("pointermove", point);
  for (const slider of sliders) {
    slider.addEventListener("input", () => aim({ row: Number(sliders[0].value), column: Number(sliders[1].value) }));
  }
  const telling = tiles.find(({ differs }) => differs) ?? mostSingledOut(tiles);
  look(aimed.get(shot.id) ?? shot.body.lead ?? (telling ?? tiles.find(({ cell }) => cell.pieces))?.at ?? area);

  const labels = [WORDS.row, WORDS.column].map((word, axis) => html("label", {}, word[shot.lang], sliders[axis]));
  return html(
    "div",
    { class: "atlas", role: "group" },
    map,
    html("div", { class: "lens" }, lens, ...labels, html("p", {}, WORDS.lens[shot.lang])),
  );
}

/**
 * A tile of the rarest role, such as the obstacle on a road, is what the caption speaks of.
 * @type {(tiles: Tile[]) => Tile | undefined}
 */
function mostSingledOut(tiles) {
  const marked = tiles.filter(({ cell }) => cell.role);
  const groups = [...new Set(marked.map(({ cell }) => cell.role))].map((role) =>
    marked.filter(({ cell }) => cell.role === role),
  );
  return groups.sort((one, other) => one.length - other.length)[0]?.[0];
}

/** @type {(shot: Shot<Grid>, area: Area, tiles: Tile[]) => Chart} */
export function chartOf(shot, area, tiles) {
  const frame = html("span", { class: "lens-frame" });
  return {
    parts: [mapOf(shot, area, tiles), frame],
    frame: ({ row, column, rows, columns }) => {
      const [top, left, down, across] = [row - area.row, column - area.column, 100 / area.rows, 100 / area.columns];
      frame.style.cssText = `top: ${top * down}%; left: ${left * across}%; height: ${rows * down}%; width: ${columns * across}%`;
    },
    cellAt: (across, down) => ({
      row: area.row + Math.floor(down * area.rows),
      column: area.column + Math.floor(across * area.columns),
    }),
  };
}

/** @type {(shot: Shot<Grid>, area: Area, tiles: Tile[]) => HTMLCanvasElement} */
function mapOf({ body }, area, tiles) {
  const side = Math.max(
    1,
    Math.floor((MAP_PIXELS * Math.min(devicePixelRatio, 2)) / Math.max(area.rows, area.columns)),
  );
  const map = /** @type {HTMLCanvasElement} */ (
    html("canvas", { width: area.columns * side, height: area.rows * side })
  );
  const pen = /** @type {CanvasRenderingContext2D} */ (map.getContext("2d"));
  // One path a colour is far quicker than one call a cell.
  const layers = [0, 1, 2].map(() => /** @type {Map<string, Path2D>} */ (new Map()));
  /** @type {(layer: number, colour: string, alpha?: number) => Path2D} */
  const path = (layer, colour, alpha = 1) => {
    const key = `${colour} ${alpha}`;
    if (!layers[layer].has(key)) layers[layer].set(key, new Path2D());
    return /** @type {Path2D} */ (layers[layer].get(key));
  };
  /** @type {(at: Pos) => number[]} */
  const corner = ({ row, column }) => [(column - area.column) * side, (row - area.row) * side];
  const hasPoints = body.layout === "points";
  // As on a board, the ground is paler where pieces must stand out on it.
  const hasPieces = tiles.some(({ cell }) => cell.pieces);
  const shift = hasPoints ? side / 2 : 0;
  for (const { at, cell, differs } of tiles) {
    const x = (at.column - area.column) * side;
    const y = (at.row - area.row) * side;
    if (cell.paint)
      path(0, cell.paint, hasPoints || (hasPieces && cell.paint !== "black") ? 0.42 : 1).rect(
        x + shift,
        y + shift,
        side,
        side,
      );
    if (cell.shade) path(0, "heat", cell.shade * 0.085).rect(x, y, side, side);
    if (cell.role) path(1, "lit-edge", 0.45).rect(x, y, side, side);
    if (differs) path(1, "alarm").rect(x, y, side, side);
    if (cell.pieces) tracePieces(path(2, `${cell.pieces[0].paint}-edge`), cell.pieces, x, y, side);
  }
  if (body.lead) path(2, "accent").rect(corner(body.lead)[0], corner(body.lead)[1], side, side);
  const theme = getComputedStyle(document.documentElement);
  /** @type {(layer: Map<string, Path2D>) => void} */
  const fill = (layer) => {
    for (const [key, outline] of layer) {
      const [colour, alpha] = key.split(" ");
      [pen.fillStyle, pen.globalAlpha] = [theme.getPropertyValue(`--${colour}`), Number(alpha)];
      pen.fill(outline);
    }
  };
  layers.slice(0, -1).forEach(fill);
  [pen.lineWidth, pen.lineCap] = [side / (hasPoints ? 4 : 2), "square"];
  for (const [paint, data] of pathsOf(tiles, (at) => corner(at).map((edge) => edge + side / 2), side)) {
    [pen.strokeStyle, pen.globalAlpha] = [theme.getPropertyValue(`--${paint}-edge`), paint === "grey" ? 0.22 : 1];
    pen.stroke(new Path2D(data));
  }
  layers.slice(-1).forEach(fill);
  return map;
}

/**
 * One piece is a dart that points its way, or a diamond. Several would only hide one another, and are a square.
 * @type {(outline: Path2D, pieces: Piece[], x: number, y: number, side: number) => void}
 */
function tracePieces(outline, pieces, x, y, side) {
  if (pieces.length > 1) return outline.rect(x + side / 8, y + side / 8, side * 0.75, side * 0.75);
  const { heading } = pieces[0];
  for (const turn of heading ? [0, 140, 220] : [0, 90, 180, 270]) {
    const angle = ((turn + (heading ? degreesOf(heading) : 0)) * Math.PI) / 180;
    const across = x + (side * (1 + Math.sin(angle))) / 2;
    const down = y + (side * (1 - Math.cos(angle))) / 2;
    if (turn === 0) outline.moveTo(across, down);
    else outline.lineTo(across, down);
  }
}
