// Draws a row of toothed wheels. Of a long row only the part in view is drawn, above a map of all of it.

import { clamp, classes, html, legendEntry, svg } from "./dom.js";
import { itemsOf } from "./film.js";
import { LEAST_TEXT_PIXELS } from "./legibility.js";
import { WORDS } from "./words.js";
/** @import { Ring, Rings, Shot } from "./film.js" */

const PITCH = 124;
const TIP = 54;
const ROOT = 33;
const WANTED_IN_VIEW = 4;
/** As rings.css has it. */
const TEXT_SIZE = 16;

/**
 * @param {Shot<Rings>} shot
 * @param {number} width In pixels.
 * @returns {Element[]}
 */
export function drawRings(shot, width) {
  const { film, body, rival, lang } = shot;
  const rings = itemsOf(film, film.rings, body);
  const rivals = rival ? itemsOf(film, film.rings, rival) : rings;
  const moved = shot.motion && itemsOf(film, film.rings, shot.motion.cause);
  const readable = width > 0 ? Math.max(1, Math.floor(width / ((PITCH * LEAST_TEXT_PIXELS) / TEXT_SIZE))) : Infinity;
  const count = Math.min(rings.length, Math.max(Math.min(WANTED_IN_VIEW, readable), Math.floor(width / PITCH)));
  const picture = svg("svg", {
    class: "rings",
    viewBox: `0 -84 ${count * PITCH} 196`,
    style: `--width: ${count * PITCH}`,
    role: "img",
  });
  const frame = svg("rect", { class: "in-view", y: 0, width: count, height: 1 });

  /** @type {(focus: number, isMoving: boolean) => void} */
  const look = (focus, isMoving) => {
    const start = clamp(focus - Math.floor(count / 2), 0, rings.length - count);
    const shown = rings.slice(start, start + count).map((ring, place) => {
      const [index, number] = [start + place, body.first + start + place];
      const teethMoved = isMoving && shot.motion ? (moved?.[number - shot.motion.cause.first]?.turned ?? 0) : 0;
      const drawn = ringPicture(shot, ring, number, teethMoved, ring.marks !== rivals[index]?.marks);
      drawn.setAttribute("transform", `translate(${(place + 0.5) * PITCH})`);
      return drawn;
    });
    picture.replaceChildren(...shown);
    frame.setAttribute("x", `${start}`);
  };
  look(body.focus, true);

  /** @type {(meshes: boolean) => boolean} */
  const isExplained = (meshes) => !shot.isStill || rings.some((ring) => ring.meshes === meshes);
  const legend = html(
    "ul",
    { class: "legend" },
    isExplained(true) && legendEntry("meshing", WORDS.meshing[lang], "≠"),
    isExplained(false) && legendEntry("apart", WORDS.notMeshing[lang], "="),
    rival && legendEntry("differs", WORDS.differs[lang]),
  );
  const map = count < rings.length && overview(shot, rings, frame, (focus) => look(focus, false));
  return map ? [picture, legend, map] : [picture, legend];
}

/** @type {(shot: Shot<Rings>, ring: Ring, number: number, teethMoved: number, differs: boolean) => SVGElement} */
function ringPicture(shot, ring, number, teethMoved, differs) {
  const role = shot.legend.find(([key]) => key.of === ring.role)?.[1][shot.lang];
  const arrow = "M-20 -14A24.4 24.4 0 0 1 20 -14m-9 -2.5l9 2.5l.5 -9.3";
  return svg(
    "g",
    { class: classes("ring", ring.role) },
    svg("path", { class: "twelve", d: "M-6 -70h12l-6 9z" }),
    wheel(shot, ring, teethMoved),
    ring.turned !== 0 && svg("path", { class: "turn", d: arrow, transform: `scale(${Math.sign(ring.turned)} 1)` }),
    svg("text", { class: "number", y: 3, "font-size": Math.min(20, 84 / `${number}`.length) }, `${number}`),
    svg("text", { class: "digits", y: 74 }, ring.value),
    role && svg("text", { class: "role", y: 97 }, role),
    differs && svg("path", { class: "differs", d: "M34 60h16v-16z" }),
    ring.meshes !== null && contact(ring.meshes),
  );
}

/** @type {(shot: Shot<Rings>, ring: Ring, teethMoved: number) => SVGElement} */
function wheel({ body, motion }, ring, teethMoved) {
  const angle = 360 / ring.marks.length;
  /** @type {(part: SVGElement, sign: number) => SVGElement} */
  const turning = (part, sign) => {
    const back = -sign * teethMoved * angle * (motion?.direction ?? 0);
    if (back !== 0) part.animate({ rotate: [`${back}deg`, "0deg"] }, motion?.timing);
    return part;
  };
  const teeth = [...ring.marks].map((mark, tooth) => {
    const place = `translate(0 ${-(TIP + ROOT) / 2 + 0.5}) rotate(${-tooth * angle})`;
    return svg(
      "g",
      { class: `tooth mark-${body.alphabet.indexOf(mark)}`, transform: `rotate(${tooth * angle})` },
      svg("path", { d: `M-12.5 ${3 - ROOT}L-9 ${-TIP}h18L12.5 ${3 - ROOT}z` }),
      // A letter turns back as its wheel turns, and so stays upright. WebKit may not animate the text itself.
      svg("g", { transform: place }, turning(svg("g", {}, svg("text", {}, mark)), -1)),
    );
  });
  return turning(svg("g", { class: "wheel" }, ...teeth, svg("circle", { class: "hub", r: ROOT })), 1);
}

/** @type {(meshes: boolean) => SVGElement} */
function contact(meshes) {
  return svg(
    "g",
    { class: classes("contact", meshes ? "meshing" : "apart"), transform: `translate(${PITCH / 2})` },
    meshes && svg("rect", { x: -7.5, y: -11, width: 15, height: 22, rx: 3 }),
    svg("text", {}, meshes ? "≠" : "="),
  );
}

/** @type {(shot: Shot<Rings>, rings: Ring[], frame: SVGElement, look: (focus: number) => void) => HTMLElement} */
function overview({ body, lang }, rings, frame, look) {
  const bars = rings.map((ring, index) => (ring.turned === 0 ? "" : `M${index} .15h1v.7h-1z`)).join("");
  const map = svg(
    "svg",
    { viewBox: `0 0 ${rings.length} 1`, preserveAspectRatio: "none" },
    svg("rect", { class: "still", y: 0.42, width: rings.length, height: 0.16 }),
    svg("path", { class: "turned", d: bars }),
    frame,
  );
  const slider = html("input", {
    type: "range",
    max: rings.length - 1,
    value: body.focus,
    "aria-label": WORDS.overview[lang],
  });
  slider.addEventListener("input", () => look(Number(/** @type {HTMLInputElement} */ (slider).value)));
  const labels = [body.first, WORDS.overview[lang], body.first + rings.length - 1];
  const scale = html("p", {}, ...labels.map((label) => html("span", {}, `${label}`)));
  return html("div", { class: "overview" }, map, slider, scale);
}
