// Draws each row of a board as a ring around the row before it. Columns run clockwise from 12 o'clock.

import { classes, svg } from "./dom.js";
import { LEAST_TEXT_PIXELS } from "./legibility.js";
import { fitted } from "./pieces.js";
import { looksOf } from "./tiles.js";
/** @import { Chart } from "./atlas.js" */
/** @import { Area, Tile } from "./tiles.js" */

const RING_WIDTH = 40;
const [MOST_READABLE_RINGS, MOST_READABLE_PLACES] = [8, 20];
const AXIS_SIZE = 16;
const RIM_TO_EDGE = 28;
/** That of the longest values, of four digits. */
const SMALLEST_TEXT = fitted("1000", 33, 19);

/**
 * The hub leaves the first ring room for its values.
 * @type {(area: Area) => number}
 */
const hubOf = ({ columns }) => Math.max(RING_WIDTH / 2, columns * 5);

/** @type {(area: Area, pixels: number) => boolean} */
export function areDiscsReadable(area, pixels) {
  const across = 2 * (hubOf(area) + area.rows * RING_WIDTH + RIM_TO_EDGE);
  const isSmall = area.rows <= MOST_READABLE_RINGS && area.columns <= MOST_READABLE_PLACES;
  return isSmall && (across * LEAST_TEXT_PIXELS) / SMALLEST_TEXT <= pixels;
}

/**
 * Values are written only if they can be read.
 * @type {(area: Area, tiles: Tile[], isReadable: boolean) => Chart}
 */
export function discsOf(area, tiles, isReadable) {
  const hub = hubOf(area);
  const rim = hub + area.rows * RING_WIDTH;
  const reach = rim + RIM_TO_EDGE;
  /** @type {(row: number) => number} */
  const innerRadius = (row) => hub + (row - area.row) * RING_WIDTH;
  /** @type {(radius: number, column: number) => number[]} */
  const point = (radius, column) => {
    const angle = (2 * Math.PI * (column - area.column)) / area.columns;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => Math.round(10 * radius * part) / 10);
  };
  /** @type {(part: Area) => string} */
  const sector = ({ row, column, rows, columns }) => {
    const [inner, outer] = [innerRadius(row), innerRadius(row + rows)];
    const [start, middle, end] = [0, 0.5, 1].map((share) => column - 0.5 + share * columns);
    /** @type {(radius: number, sweep: number, to: number) => string} */
    const arc = (radius, sweep, to) => `A${radius} ${radius} 0 0 ${sweep} ${point(radius, to)}`;
    const outside = `M${point(outer, start)}${arc(outer, 1, middle)}${arc(outer, 1, end)}`;
    return `${outside}L${point(inner, end)}${arc(inner, 0, middle)}${arc(inner, 0, start)}z`;
  };
  /** @type {(name: string, text: string, radius: number, column: number, size?: number) => SVGElement} */
  const label = (name, text, radius, column, size) => {
    const [x, y] = point(radius, column);
    return svg("text", { class: name, x, y, "font-size": size }, text);
  };

  // Neighbours that look alike are one sector, and each look is one path.
  const grounds = /** @type {Map<string, string>} */ (new Map());
  const looks = tiles.map(({ cell, differs }) => classes(looksOf(cell), differs && "differing"));
  for (let start = 0, end = 1; start < tiles.length; end++) {
    if (end % area.columns > 0 && looks[end] === looks[start]) continue;
    const run = sector({ ...tiles[start].at, rows: 1, columns: end - start });
    grounds.set(looks[start], (grounds.get(looks[start]) ?? "") + run);
    start = end;
  }
  const columns = Array.from({ length: area.columns }, (_, index) => area.column + index);
  const spokes = columns.map((column) => `M${point(hub, column - 0.5)}L${point(rim, column - 0.5)}`);
  const writing = () => [
    ...columns.map((column) => label("axis", `${column}`, rim + 15, column, AXIS_SIZE)),
    ...tiles.map(({ at, cell }) =>
      label(
        classes("value", looksOf(cell)),
        cell.value,
        innerRadius(at.row + 0.5),
        at.column,
        fitted(cell.value, 33, 19),
      ),
    ),
  ];
  const frame = svg("path", { class: "framed" });
  const picture = svg(
    "svg",
    {
      class: "grid discs",
      viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
      style: `--width: ${2 * reach}; --height: ${2 * reach}; --least-scale: ${isReadable ? LEAST_TEXT_PIXELS / SMALLEST_TEXT : 0}`,
      role: "img",
    },
    ...[...grounds].map(([look, d]) => svg("path", { class: classes("ring", look), d })),
    svg("path", { class: "spokes", d: spokes.join("") }),
    ...(isReadable ? writing() : []),
    frame,
  );
  return {
    parts: [picture],
    frame: (part) => frame.setAttribute("d", sector(part)),
    cellAt: (across, down) => {
      const [x, y] = [across, down].map((share) => (2 * share - 1) * reach);
      const turns = Math.atan2(x, -y) / (2 * Math.PI) + 1;
      const row = area.row + Math.floor((Math.hypot(x, y) - hub) / RING_WIDTH);
      return { row, column: area.column + (Math.round(turns * area.columns) % area.columns) };
    },
  };
}
