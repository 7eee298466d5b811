// Draws the one piece that the eye should follow, with its trail and the edge that it ran into.

import { cased, svg } from "./dom.js";
import { degreesOf, SIDE } from "./pieces.js";
/** @import { Child } from "./dom.js" */
/** @import { Grid, Lead, Pos, Shot } from "./film.js" */

/** @typedef {(at: Pos) => number[]} Centre */

/**
 * @param {Shot<Grid>} shot
 * @param {Centre} centre
 * @param {number[]} size The picture's width and height.
 * @returns {Child[]}
 */
export function drawLead(shot, centre, size) {
  const { lead } = shot.body;
  return lead ? [...trail(shot, centre), bump(lead, centre, size), leadMark(shot, lead, centre)] : [];
}

/** @type {(shot: Shot<Grid>, centre: Centre) => Child[]} */
function trail({ body, earlier }, centre) {
  const points = [body, ...earlier].flatMap(({ lead }) => (lead ? [centre(lead)] : []));
  return points.slice(1).map(([x, y], age) => {
    const [toX, toY] = points[age];
    // An arrow on the border between two cells leaves their numbers clear. An older one is smaller.
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const transform = `translate(${(x + toX) / 2} ${(y + toY) / 2}) rotate(${degrees}) scale(${1 - age * 0.05})`;
    const moved = x !== toX || y !== toY;
    return moved && cased("trail", { d: "M-8 0H7m-5 -5l5 5l-5 5", transform });
  });
}

/** @type {(shot: Shot<Grid>, lead: Lead, centre: Centre) => SVGElement} */
function leadMark({ motion }, lead, centre) {
  /** @type {(at: Pos) => string} */
  const place = (at) => `translate(${centre(at).join("px, ")}px)`;
  const mark = svg(
    "g",
    { class: "piece", style: `transform: ${place(lead)}` },
    svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 6 }),
    lead.heading && svg("path", { d: "M-9 -16L0 -27L9 -16z", transform: `rotate(${degreesOf(lead.heading)})` }),
  );
  if (motion?.from.lead) mark.animate({ transform: [place(motion.from.lead), place(lead)] }, motion.timing);
  return mark;
}

/**
 * It is at the picture's edge, wherever the piece went after it.
 * @type {(lead: Lead, centre: Centre, size: number[]) => SVGElement | null}
 */
function bump(lead, centre, [width, height]) {
  const [x, y] = centre(lead).map((middle) => middle - SIDE / 2);
  const strokes = {
    north: `M${x} -5h${SIDE}`,
    south: `M${x} ${height + 5}h${SIDE}`,
    west: `M-5 ${y}v${SIDE}`,
    east: `M${width + 5} ${y}v${SIDE}`,
  };
  return lead.blocked && svg("path", { class: "bump", d: strokes[lead.blocked] });
}
