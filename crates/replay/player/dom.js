// Makes elements. A string child becomes a text node, so it is never read as markup.

/**
 * @typedef {Record<string, string | number | null | undefined>} Attributes
 * @typedef {Node | string | null | undefined | false} Child
 */

const PLACE = /(\([\w +*/-]{1,14}(?:, [\w +*/-]{1,14}){1,2}\))/;

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {Made}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    // A strict content security policy allows the property, and not the attribute.
    if (name === "style") element.style.cssText = String(value);
    else element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(...names: (string | null | undefined | false)[]) => string} */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * What stands between backticks is code.
 * @type {(text: string) => (Node | string)[]}
 */
export const withCode = (text) =>
  text.split(/`([^`]+)`/).flatMap((part, at) => (at % 2 ? html("code", {}, part) : withWholePlaces(part)));

/**
 * Coordinates, such as (3, 4) and (r + 1, c), are not broken across lines.
 * @type {(text: string) => (Node | string)[]}
 */
const withWholePlaces = (text) =>
  text.split(PLACE).map((part, at) => (at % 2 ? html("span", { class: "place" }, part) : part));

/**
 * A thin mark on a wider line in the card's colour, which sets it off from any ground.
 * @type {(look: string, shape: Attributes) => SVGElement}
 */
export const cased = (look, shape) =>
  svg("g", {}, svg("path", { ...shape, class: "casing" }), svg("path", { ...shape, class: look }));

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * One entry of a legend.
 * @type {(sample: string, meaning: string, sign?: string) => HTMLElement}
 */
export const legendEntry = (sample, meaning, sign) =>
  html("li", {}, html("span", { class: `sample ${sample}` }, sign), meaning);
