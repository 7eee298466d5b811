// Usage: node seek.js PAGE.html
// Prints the median and the slowest of 100 seeks in milliseconds, each up to the end of its layout and paint.

import { pathToFileURL } from "node:url";
import { launch } from "./browser.js";

const browser = await launch();
const page = await browser.newPage();
await page.goto(pathToFileURL(process.argv[2]).href);
await page.waitForSelector(".caption");
const times = await page.evaluate(async () => {
  const scrubber = /** @type {HTMLInputElement} */ (document.getElementById("scrubber"));
  const all = [];
  for (let seek = 1; seek <= 100; seek++) {
    const start = performance.now();
    scrubber.value = `${(seek * 619) % (Number(scrubber.max) + 1)}`;
    scrubber.dispatchEvent(new Event("input"));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    all.push(performance.now() - start);
  }
  return all.sort((one, other) => one - other);
});
console.log(times[times.length / 2], times.at(-1));
await browser.close();
