// Draws a grid: its cells, the outline of the counted ones, and a piece with its trail.

import { classes, html, legendEntry, svg } from "./dom.js";
import { itemsOf } from "./film.js";
import { WORDS } from "./words.js";
/** @import { Child } from "./dom.js" */
/** @import { Cell, Compass, Grid, Piece, Shot } from "./film.js" */

const SIDE = 40;
const HALF = SIDE / 2;
/** @type {Record<Compass, number>} */
const DEGREES = { north: 0, east: 90, south: 180, west: 270 };

/**
 * @param {Shot<Grid>} shot
 * @returns {Element[]}
 */
export function drawGrid(shot) {
  const { film, body, rival, lang } = shot;
  const cells = itemsOf(film, film.cells, body);
  const rivals = rival ? itemsOf(film, film.cells, rival) : cells;
  const differs = cells.map((cell, index) => cell?.value !== rivals[index]?.value);
  const [rows, columns] = [cells.length / body.columns, body.columns];
  const margin = body.origin ? 32 : 3;
  // Under a mistake the piece may stand just outside.
  const beyond = body.origin ? (rival ? SIDE + 8 : 14) : 3;
  const [width, height] = [margin + columns * SIDE + beyond, margin + rows * SIDE + beyond];
  const picture = svg(
    "svg",
    {
      class: classes("grid", Math.max(rows, columns) > 10 && "dense"),
      viewBox: `${-margin} ${-margin} ${width} ${height}`,
      style: `--width: ${width}; --height: ${height}`,
      role: "img",
    },
    ...cells.flatMap((cell, index) => cell && square(cell, corner(body, index), differs[index])),
    svg("path", { class: "outline", d: outline(cells, body) }),
    ...axes(body, rows),
    ...(body.piece ? [...trail(shot), wall(body, rows, body.piece), pieceMark(shot, body.piece)] : []),
    ...cells.flatMap((cell, index) => cell && writing(cell, corner(body, index), cell.name?.[lang])),
  );
  const legend = html(
    "ul",
    { class: "legend" },
    body.piece && legendEntry("piece", body.piece.name[lang]),
    body.piece && legendEntry("trail", WORDS.trail[lang], "→"),
    ...shot.legend.map(([role, meaning]) => legendEntry(role, meaning[lang])),
    body.piece && legendEntry("wall", WORDS.wall[lang]),
    body.piece && rival && legendEntry("differs", WORDS.differs[lang]),
  );
  return [picture, legend];
}

/** @type {(grid: Grid, index: number) => number[]} */
const corner = ({ columns }, index) => [(index % columns) * SIDE, Math.floor(index / columns) * SIDE];

/** @type {(grid: Grid, piece: Piece) => number[]} */
const centre = ({ origin }, { row, column }) => [
  (column - (origin?.[1] ?? 0)) * SIDE + HALF,
  (row - (origin?.[0] ?? 0)) * SIDE + HALF,
];

/** @type {(cell: Cell, corner: number[], differs: boolean) => Child[]} */
function square(cell, [x, y], differs) {
  return [
    svg("rect", { class: classes("cell", cell.role), x, y, width: SIDE, height: SIDE }),
    differs && svg("path", { class: "differs", d: `M${x + SIDE - 13} ${y + SIDE}h13v-13z` }),
  ];
}

/** @type {(cell: Cell, corner: number[], name?: string) => Child[]} */
function writing(cell, [x, y], name) {
  return [
    name && svg("text", { class: "name", x: x + HALF, y: y + 9 }, name),
    svg("text", { class: classes("value", cell.role), x: x + HALF, y: y + HALF + (name ? 5 : 0) }, cell.value),
  ];
}

/**
 * The border between cells that have a role and all else, so that the role shows without colour.
 * @type {(cells: (Cell | null)[], grid: Grid) => string}
 */
function outline(cells, grid) {
  const { columns } = grid;
  const edges = cells.map((cell, index) => {
    if (!cell?.role) return "";
    const [x, y] = corner(grid, index);
    const column = index % columns;
    return [
      !cells[index - columns]?.role && `M${x} ${y}h${SIDE}`,
      !cells[index + columns]?.role && `M${x} ${y + SIDE}h${SIDE}`,
      (column === 0 || !cells[index - 1]?.role) && `M${x} ${y}v${SIDE}`,
      (column === columns - 1 || !cells[index + 1]?.role) && `M${x + SIDE} ${y}v${SIDE}`,
    ];
  });
  return edges.flat().filter(Boolean).join("");
}

/** @type {(grid: Grid, rows: number) => SVGElement[]} */
function axes({ origin, columns }, rows) {
  if (!origin) return [];
  /** @type {(number: number, x: number, y: number) => SVGElement} */
  const label = (number, x, y) =>
    svg("text", { class: "axis", x, y }, number < 1000 ? `${number}` : `…${`${number}`.slice(-2)}`);
  return [
    ...Array.from({ length: rows }, (_, row) => label(origin[0] + row, -20, row * SIDE + HALF)),
    ...Array.from({ length: columns }, (_, column) => label(origin[1] + column, column * SIDE + HALF, -20)),
  ];
}

/** @type {(shot: Shot<Grid>) => Child[]} */
function trail({ body, earlier }) {
  const points = [body, ...earlier].flatMap(({ piece }) => (piece ? [centre(body, piece)] : []));
  return points.slice(1).map(([x, y], age) => {
    const [toX, toY] = points[age];
    // An arrow on the border between two cells leaves their numbers clear.
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${degrees})`;
    const moved = x !== toX || y !== toY;
    return moved && svg("path", { class: "trail", d: "M-8 0H7m-5 -5l5 5l-5 5", transform, opacity: 1 - age * 0.08 });
  });
}

/** @type {(shot: Shot<Grid>, piece: Piece) => SVGElement} */
function pieceMark({ body, motion }, piece) {
  /** @type {(at: Piece) => string} */
  const place = (at) => `translate(${centre(body, at).join("px, ")}px)`;
  const mark = svg(
    "g",
    { class: "piece", style: `transform: ${place(piece)}` },
    svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 6 }),
    piece.heading && svg("path", { d: "M-9 -16L0 -27L9 -16z", transform: `rotate(${DEGREES[piece.heading]})` }),
  );
  if (motion?.from.piece) mark.animate({ transform: [place(motion.from.piece), place(piece)] }, motion.timing);
  return mark;
}

/**
 * The wall is at the grid's edge, wherever the piece went after it.
 * @type {(grid: Grid, rows: number, piece: Piece) => SVGElement | null}
 */
function wall(grid, rows, piece) {
  const [x, y] = centre(grid, piece).map((middle) => middle - HALF);
  const strokes = {
    north: `M${x} -5h${SIDE}`,
    south: `M${x} ${rows * SIDE + 5}h${SIDE}`,
    west: `M-5 ${y}v${SIDE}`,
    east: `M${grid.columns * SIDE + 5} ${y}v${SIDE}`,
  };
  return piece.blocked && svg("path", { class: "wall", d: strokes[piece.blocked] });
}
