// Draws cells in full: their colours and values, the walls and arrows between them, and what stands on them.

import { cased, classes, svg } from "./dom.js";
import { drawLead } from "./lead.js";
import { axisSizeOf, leastScaleOf, nameSizeOf } from "./legibility.js";
import { piecesOn, SIDE, valueSizeOf } from "./pieces.js";
/** @import { Attributes } from "./dom.js" */
/** @import { Cell, Grid, Layout, Line, Pos, Shot } from "./film.js" */
/** @import { Centre } from "./lead.js" */
/** @import { Part, Sketch } from "./update.js" */

/**
 * @typedef {{at: Pos, cell: Cell, differs: boolean}} Tile
 * @typedef {{paint: string, axis: number, lane: number, from: number, to: number}} Stretch
 * @typedef {Pos & {rows: number, columns: number}} Area
 */

const HALF = SIDE / 2;
const GRAPH_PITCH = 54;
/** A cell's paths are listed east, south, west, north. */
const SIDES_IN_READING_ORDER = [2, 3, 0, 1];

/**
 * @param {Shot<Grid>} shot
 * @param {Area} area What is drawn.
 * @param {Tile[]} tiles Those of the whole grid.
 * @param {Tile[]} before The same in the frame that a move comes from.
 * @returns {Sketch}
 */
export function drawTiles(shot, area, tiles, before) {
  const { film, body, lang } = shot;
  const [isGraph, isNumbered] = [body.layout === "graph", body.layout !== "graph" && body.layout !== "net"];
  const pitch = pitchOf(body.layout);
  /** @type {Centre} */
  const centre = ({ row, column }) => [(column - area.column + 0.5) * pitch, (row - area.row + 0.5) * pitch];
  /** @type {(at: Pos) => boolean} */
  const isShown = ({ row, column }) =>
    row >= area.row && row < area.row + area.rows && column >= area.column && column < area.column + area.columns;
  const shown = tiles.filter(({ at }) => isShown(at));
  const squares = body.layout === "points" ? squaresBetween(shown, isShown) : shown;
  /** @type {Line[]} */
  const lines = body.lines.flatMap((part) => JSON.parse(film.parts[part]));
  const size = [area.columns * pitch, area.rows * pitch];
  const [margin, beyond] = marginsOf(shot);
  const [width, height] = size.map((length) => margin + length + beyond);
  const isDense = isDenseAt(area);
  const attributes = {
    class: classes("grid", body.layout === "discs" ? "board" : body.layout),
    viewBox: `${-margin} ${-margin} ${width} ${height}`,
    style: `--width: ${width}; --height: ${height}; --least-scale: ${leastScaleOf(shot, isDense)}`,
    role: "img",
  };
  const paths = [...pathsOf(shown, centre, pitch)];
  const parts = [
    ...squares.flatMap((tile) => ground(tile, centre(tile.at), isGraph)),
    ...(isGraph ? [] : outlines(shown, centre)),
    ...paths.map(([paint, d]) => paint !== "grey" && svg("path", { class: "casing of-path", d })),
    ...paths.map(([paint, d]) => svg("path", { class: `path paint-${paint}`, d })),
    ...lines.flatMap((line) => partIn(line, isShown)).map((line) => stroke(line, centre)),
    ...(isNumbered ? axes(area, isDense) : []),
    ...drawLead(shot, centre, size),
    ...shown.flatMap(({ at, cell }) => writing(cell, centre(at), cell.name?.[lang], body.layout, isDense)),
    ...pieces(shot, shown, before, centre),
  ];
  return { ...sketch("svg", attributes), parts };
}

/** @type {(layout: Layout) => number} */
const pitchOf = (layout) => (layout === "graph" ? GRAPH_PITCH : SIDE);

/** @type {(area: Area) => boolean} */
const isDenseAt = ({ rows, columns }) => Math.max(rows, columns) > 12;

/**
 * Before the first cell and beyond the last. Under a mistake the lead may stand just outside.
 * @type {(shot: Shot<Grid>) => number[]}
 */
function marginsOf({ body, rival }) {
  if (body.layout === "graph") return [16, 3];
  if (body.layout === "net") return [3, 3];
  return [32, rival && body.lead ? SIDE + 8 : 14];
}

/**
 * The fewest pixels across in which this area can be read.
 * @type {(shot: Shot<Grid>, area: Area) => number}
 */
export function leastWidthOf(shot, area) {
  const [margin, beyond] = marginsOf(shot);
  return (margin + area.columns * pitchOf(shot.body.layout) + beyond) * leastScaleOf(shot, isDenseAt(area));
}

/** @type {(tag: string, attributes: Attributes, text?: string) => Sketch} */
const sketch = (tag, attributes, text) => ({
  key: `${tag} ${Object.values(attributes)} ${text}`,
  make: () => svg(tag, attributes, text),
});

/**
 * Where cells are points, each one's ground is the square to its south-east.
 * @type {(points: Tile[], isShown: (at: Pos) => boolean) => Tile[]}
 */
const squaresBetween = (points, isShown) =>
  points
    .filter(({ at }) => isShown({ row: at.row + 1, column: at.column + 1 }))
    .map(({ at, cell, differs }) => ({
      at: { row: at.row + 0.5, column: at.column + 0.5 },
      cell: { value: "", paint: cell.paint },
      differs,
    }));

/**
 * The classes that colour a cell or its value.
 * @type {(cell: Cell) => string}
 */
export const looksOf = ({ role, paint, shade }) =>
  classes(role, paint && `painted paint-${paint}`, !!shade && "shaded");

/** @type {(tile: Tile, centre: number[], isRound: boolean) => Part[]} */
function ground({ cell, differs }, [x, y], isRound) {
  const looks = { class: classes("cell", looksOf(cell)), style: cell.shade && `--shade: ${cell.shade}` };
  return [
    isRound
      ? sketch("circle", { ...looks, cx: x, cy: y, r: HALF - 2 })
      : sketch("rect", { ...looks, x: x - HALF, y: y - HALF, width: SIDE, height: SIDE }),
    differs && svg("path", { class: "differs", d: `M${x + HALF - 13} ${y + HALF}h13v-13z` }),
  ];
}

/** @type {(cell: Cell, centre: number[], name: string | undefined, layout: Layout, isDense: boolean) => Part[]} */
function writing(cell, [x, y], name, layout, isDense) {
  const isRound = layout === "graph";
  const aside = cell.pieces && !isRound ? 8 : 0;
  const size = valueSizeOf(cell, layout, isDense);
  const place = { x: x + aside, y: y + aside + (name && !isRound ? 6 : 0), "font-size": size };
  return [
    name &&
      sketch(
        "text",
        {
          class: classes("name", looksOf(cell)),
          x,
          y: y - (isRound ? (cell.pieces ? 35 : 28) : cell.pieces ? -15 : 11),
          "font-size": nameSizeOf(layout),
        },
        name,
      ),
    cell.value && sketch("text", { class: classes("value", looksOf(cell)), ...place }, cell.value),
  ];
}

/** @type {(shot: Shot<Grid>, shown: Tile[], before: Tile[], centre: Centre) => Sketch[]} */
function pieces({ body, motion }, shown, before, centre) {
  /** @type {(tiles: Tile[]) => {name: string, key: string, mark: () => SVGElement, transform: string}[]} */
  const placed = (tiles) =>
    tiles.flatMap(({ at, cell }) =>
      piecesOn(cell, body.layout).map(({ piece, mark, size, offset }) => {
        const [x, y] = centre(at).map((middle, axis) => middle + offset[axis]);
        const key = `${Object.values(piece)} ${size} ${x} ${y}`;
        return { name: piece.paint + piece.label, key, mark, transform: `translate(${x}px, ${y}px)` };
      }),
    );
  const [now, then] = [placed(shown), placed(before)];
  /** @type {(all: typeof now, name: string) => string | false} */
  const onlyPlace = (all, name) => {
    const same = all.filter((other) => other.name === name);
    return same.length === 1 && same[0].transform;
  };
  return now.map(({ name, key, mark, transform }) => ({
    key,
    make: () => {
      const holder = svg("g", { style: `transform: ${transform}` }, mark());
      const was = onlyPlace(then, name);
      if (was && was !== transform && onlyPlace(now, name))
        holder.animate({ transform: [was, transform] }, motion?.timing);
      return holder;
    },
  }));
}

/**
 * The border around the cells of each role, so that a role shows without colour.
 * @type {(tiles: Tile[], centre: Centre) => SVGElement[]}
 */
function outlines(tiles, centre) {
  const marked = tiles.filter(({ cell }) => cell.role);
  const roles = new Map(marked.map(({ at, cell }) => [`${at.row} ${at.column}`, cell.role]));
  return [...new Set(roles.values())].map((role) => {
    const edges = marked.flatMap(({ at, cell }) => {
      const [x, y] = centre(at).map((middle) => middle - HALF);
      /** @type {(down: number, across: number) => boolean} */
      const ends = (down, across) => cell.role === role && roles.get(`${at.row + down} ${at.column + across}`) !== role;
      return [
        ends(-1, 0) && `M${x} ${y}h${SIDE}`,
        ends(1, 0) && `M${x} ${y + SIDE}h${SIDE}`,
        ends(0, -1) && `M${x} ${y}v${SIDE}`,
        ends(0, 1) && `M${x + SIDE} ${y}v${SIDE}`,
      ];
    });
    return cased(`outline ${role}`, { d: edges.filter(Boolean).join("") });
  });
}

/**
 * The paths of each paint, as SVG path data.
 * @type {(tiles: Tile[], centre: Centre, pitch: number) => Map<string, string>}
 */
export function pathsOf(tiles, centre, pitch) {
  const paths = /** @type {Map<string, string>} */ (new Map());
  for (const { paint, axis, lane, from, to } of stretchesOf(tiles, centre, pitch)) {
    paths.set(paint, (paths.get(paint) ?? "") + (axis ? `M${lane} ${from}V${to}` : `M${from} ${lane}H${to}`));
  }
  return paths;
}

/**
 * Joins the cells' paths into straight lines, which are far quicker to stroke.
 * @type {(tiles: Tile[], centre: Centre, pitch: number) => Stretch[]}
 */
function stretchesOf(tiles, centre, pitch) {
  /** @type {Stretch[]} */
  const stretches = [];
  const latest = [0, 1].map(() => /** @type {Map<number, Stretch>} */ (new Map()));
  for (const { at, cell } of tiles) {
    if (!cell.paths) continue;
    const middle = centre(at);
    for (const side of SIDES_IN_READING_ORDER) {
      const paint = cell.paths[side];
      if (!paint) continue;
      const axis = side % 2;
      const lane = middle[1 - axis];
      const from = middle[axis] - (side < 2 ? 0 : pitch / 2);
      let stretch = latest[axis].get(lane);
      if (stretch?.paint !== paint || stretch.to !== from) {
        stretch = { paint, axis, lane, from, to: from };
        stretches.push(stretch);
        latest[axis].set(lane, stretch);
      }
      stretch.to += pitch / 2;
    }
  }
  return stretches;
}

/**
 * A wall needs both of its cells. An arrow is cut off just outside what is shown.
 * @type {(line: Line, isShown: (at: Pos) => boolean) => Line[]}
 */
function partIn(line, isShown) {
  if (isShown(line.from) && isShown(line.to)) return [line];
  if (line.stroke.kind === "wall") return [];
  const [down, across] = [line.to.row - line.from.row, line.to.column - line.from.column];
  const cells = Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, along) => ({
    row: line.from.row + along * Math.sign(down),
    column: line.from.column + along * Math.sign(across),
  }));
  const first = cells.findIndex(isShown);
  if (first < 0) return [];
  const last = first + cells.filter(isShown).length - 1;
  return [{ ...line, from: cells[first - 1] ?? line.from, to: cells[last + 1] ?? line.to }];
}

/** @type {(line: Line, centre: Centre) => SVGElement} */
function stroke({ from, to, stroke: { kind, of } }, centre) {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`;
  if (kind === "wall") return svg("path", { class: "wall", d: `M${HALF} ${-HALF}v${SIDE}`, transform });
  // Between cells that touch, it lies across their border.
  const end = Math.max(Math.hypot(toX - x, toY - y) - HALF - 3, HALF + 7);
  const d = `M${Math.min(HALF + 2, end - 14)} 0H${end}m-6 -5l6 5l-6 5`;
  return cased(`arrow paint-${of}`, { d, transform });
}

/** @type {(area: Area, isDense: boolean) => Sketch[]} */
function axes({ row, column, rows, columns }, isDense) {
  /** @type {(number: number, x: number, y: number) => Sketch} */
  const label = (number, x, y) =>
    sketch(
      "text",
      { class: "axis", x, y, "font-size": axisSizeOf(isDense) },
      number < 1000 ? `${number}` : `…${`${number}`.slice(-2)}`,
    );
  return [
    ...Array.from({ length: rows }, (_, index) => label(row + index, -20, index * SIDE + HALF)),
    ...Array.from({ length: columns }, (_, index) => label(column + index, index * SIDE + HALF, -20)),
  ];
}
