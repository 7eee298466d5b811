// The bar between two panes. Dragging it, or the arrow keys, give one of them more room.

import { clamp, html } from "../../replay/player/dom.js";
import { recall, remember } from "./memory.js";

const LEAST_PERCENT = 15;
const MOST_PERCENT = 85;
const KEY_PERCENT = 5;

/**
 * Its parent gets the variable `--share`, which is the first pane's.
 * @param {HTMLElement} parent
 * @param {"vertical" | "horizontal"} orientation The bar's own.
 * @param {string} label
 * @param {number} usualPercent A double click goes back to it.
 * @returns {HTMLElement}
 */
export function splitterIn(parent, orientation, label, usualPercent) {
  const bar = html("div", {
    class: "splitter",
    role: "separator",
    tabindex: 0,
    "aria-label": label,
    "aria-orientation": orientation,
    "aria-valuemin": LEAST_PERCENT,
    "aria-valuemax": MOST_PERCENT,
  });
  const key = `splitter ${orientation}`;
  /** @type {(percent: number) => void} */
  const place = (percent) => {
    bar.ariaValueNow = clamp(percent, LEAST_PERCENT, MOST_PERCENT).toFixed(1);
    parent.style.setProperty("--share", `${bar.ariaValueNow}%`);
  };
  /** @type {(percent: number) => void} */
  const move = (percent) => {
    place(percent);
    remember(key, Number(bar.ariaValueNow));
    // Pictures are drawn for the room that they have.
    dispatchEvent(new Event("resize"));
  };
  bar.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  });
  bar.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!bar.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = parent.getBoundingClientRect();
    move(100 * (orientation === "vertical" ? (clientX - left) / width : (clientY - top) / height));
  });
  bar.addEventListener("dblclick", () => move(usualPercent));
  bar.addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    move(Number(bar.ariaValueNow) + direction * KEY_PERCENT);
  });
  place(recall(key) ?? usualPercent);
  return bar;
}
