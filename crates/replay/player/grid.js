// Draws a board, a net or a graph, with its legend.

import { chartOf, drawAtlas } from "./atlas.js";
import { areDiscsReadable, discsOf } from "./discs.js";
import { classes, html, legendEntry } from "./dom.js";
import { itemsOf } from "./film.js";
import { drawTiles, leastWidthOf } from "./tiles.js";
import { WORDS } from "./words.js";
/** @import { Cell, Film, Grid, Key, Pos, Shot } from "./film.js" */
/** @import { Area, Tile } from "./tiles.js" */
/** @import { Part } from "./update.js" */

/** The cells of a longer side are too small to read. */
const LONGEST_READABLE_SIDE = 20;
/** A whole board that needs more pixels than this to be read would not be seen at a glance. */
const WIDEST_PIXELS = 760;
/** The room of a figure, which is drawn before it is on the page, on a phone. */
const NARROW_PIXELS = 320;

/**
 * @param {Shot<Grid>} shot
 * @param {number} width In pixels.
 * @returns {Part[]}
 */
export function drawGrid(shot, width) {
  const { film, body, rival, lang, isStill } = shot;
  const area = { ...body.first, rows: itemsOf(film, film.cells, body).length / body.columns, columns: body.columns };
  const tiles = tilesOf(film, body, rival);
  const picture = pictureOf(shot, area, tiles, width);
  const legend = html(
    "ul",
    { class: "legend" },
    body.lead && legendEntry("piece", body.lead.name[lang]),
    body.lead && !isStill && legendEntry("trail", WORDS.trail[lang], "→"),
    ...shot.legend.map(([key, meaning]) => legendEntry(sampleOf(key), meaning[lang], key.kind === "arrow" ? "→" : "")),
    body.lead && (!isStill || body.lead.blocked) && legendEntry("bump", WORDS.wall[lang]),
    rival && (body.lead || shot.legend.length > 0) && legendEntry("differs", WORDS.differs[lang]),
  );
  return [picture, legend];
}

/** @type {(shot: Shot<Grid>, area: Area, tiles: Tile[], width: number) => Part} */
function pictureOf(shot, area, tiles, width) {
  const { film, body, motion } = shot;
  const room = Math.min(width || Infinity, WIDEST_PIXELS);
  if (body.layout === "discs") {
    const isReadable = areDiscsReadable(area, room);
    const discs = discsOf(area, tiles, isReadable);
    return isReadable ? discs.parts[0] : drawAtlas(shot, area, tiles, discs, room);
  }
  const needed = leastWidthOf(shot, area);
  const isTooLarge = needed > room || Math.max(area.rows, area.columns) > LONGEST_READABLE_SIDE;
  if (isTooLarge && !shot.isStill && ["board", "stacks", "points"].includes(body.layout)) {
    return drawAtlas(shot, area, tiles, chartOf(shot, area, tiles), room);
  }
  const picture = drawTiles(shot, area, tiles, motion ? tilesOf(film, motion.from) : []);
  if (needed <= (width || NARROW_PIXELS)) return picture;
  return {
    key: "scrolling",
    make: () => html("div", { class: "scrolling", role: "group", tabindex: 0 }),
    parts: [picture],
  };
}

/** @type {(key: Key) => string} */
const sampleOf = ({ kind, of }) => (kind === "role" ? `${of}` : classes(`of-${kind}`, of && `paint-${of}`));

/** @type {(cell: Cell | null | undefined) => string} */
const contentOf = (cell) =>
  JSON.stringify([cell?.value, cell?.paint, cell?.pieces, cell?.paths, cell?.role === "counted"]);

/** @type {(film: Film, grid: Grid, rival?: Grid) => Tile[]} */
function tilesOf(film, grid, rival) {
  const { first, columns } = grid;
  const rivals = rival && itemsOf(film, film.cells, rival);
  /**
   * The two tracks may show different areas.
   * @type {(at: Pos, cell: Cell) => boolean}
   */
  const differs = ({ row, column }, cell) => {
    if (!rival || !rivals) return false;
    const across = column - rival.first.column;
    const other = across >= 0 && across < rival.columns && rivals[(row - rival.first.row) * rival.columns + across];
    return cell !== other && contentOf(cell) !== contentOf(other || { value: "" });
  };
  /** @type {Tile[]} */
  const tiles = [];
  itemsOf(film, film.cells, grid).forEach((cell, index) => {
    const at = { row: first.row + Math.floor(index / columns), column: first.column + (index % columns) };
    if (cell) tiles.push({ at, cell, differs: differs(at, cell) });
  });
  return tiles;
}
