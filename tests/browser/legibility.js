// Measures the pictures of a page as a reader sees them. The function runs in the page.

// Gives a sentence for each text that is too small, and for each mark that is too faint against what lies beneath it.
export function faultsOfPictures({ leastPixels, leastContrast }) {
  // These are what the marks lie on. A pale path is a track, on which values are written.
  const GROUNDS = ".cell, .ring, .hub, .casing, .tooth path, .path.paint-grey";
  const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];
  document.getAnimations().forEach((animation) => animation.finish());

  const colourOf = (text) => {
    const numbers = text.match(/[\d.]+(e-\d+)?/g)?.map(Number);
    return numbers?.slice(0, 3).map((part) => (text.startsWith("rgb") ? part / 255 : part));
  };
  const luminanceOf = (colour) => {
    const [red, green, blue] = colour.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const contrastOf = (...colours) => {
    const [one, other] = colours.map((colour) => luminanceOf(colour) + 0.05);
    return Math.max(one / other, other / one);
  };
  const over = (ground, colour, opacity) => ground.map((part, index) => part + (colour[index] - part) * opacity);
  const card = colourOf(getComputedStyle(document.querySelector(".stage, .pane")).backgroundColor);

  const groundAt = ({ x, y }, mark) => {
    const stack = document.elementsFromPoint(x, y);
    if (!stack.includes(mark)) return undefined;
    let ground = card;
    for (const shape of stack.slice(stack.indexOf(mark) + 1).reverse()) {
      // Thin lines only cross, but writing must stand out on whatever is there.
      const isGround = shape.matches(mark.matches(".path") ? GROUNDS : `${GROUNDS}, .path`);
      if (!(shape instanceof SVGGeometryElement) || !(isGround || mark.matches("text, .ink"))) continue;
      const { fill, stroke, opacity } = getComputedStyle(shape);
      const colour = colourOf(fill) ?? colourOf(stroke);
      if (colour) ground = over(ground, colour, Number(opacity));
    }
    return ground;
  };

  const faults = new Set();
  let count = 0;
  for (const mark of document.querySelectorAll(".panels svg :is(text, path, circle, rect)")) {
    const isText = mark.tagName === "text";
    if (mark.matches(GROUNDS) || mark.closest(".overview, .spokes") || (isText && !mark.textContent)) continue;
    const { fill, stroke, opacity, fontSize } = getComputedStyle(mark);
    const name = `${mark.tagName} ${mark.classList} in ${mark.parentNode.classList}`;
    const matrix = mark.getScreenCTM();
    const pixels = parseFloat(fontSize) * Math.hypot(matrix.a, matrix.b);
    if (isText && pixels < leastPixels) faults.add(`${name}: ${pixels.toFixed(1)} px`);
    const { x, y, width, height } = mark.getBoundingClientRect();
    const length = fill === "none" ? mark.getTotalLength() : 0;
    const points = length
      ? SHARES.map((share) => mark.getPointAtLength(share * length).matrixTransform(matrix))
      : [{ x: x + width / 2, y: y + height / 2 }];
    for (const ground of points.map((point) => groundAt(point, mark)).filter(Boolean)) {
      const inks = [fill, stroke].map(colourOf).filter(Boolean);
      const contrast = Math.max(...inks.map((ink) => contrastOf(over(ground, ink, Number(opacity)), ground)));
      if (contrast < leastContrast) faults.add(`${name}: contrast ${contrast.toFixed(1)}`);
      count += 1;
    }
  }
  return { faults: [...faults], count };
}
