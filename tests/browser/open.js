// Usage: node open.js HASH ADDRESS...
// Opens a screen of each app in turns. Prints a line for each app: the median milliseconds from its address to the
// screen's paint, and the same from another screen of the app.

import { launch } from "./browser.js";
/** @import { Page } from "playwright-core" */

const ROUNDS = 15;
const [hash, ...addresses] = process.argv.slice(2);

/**
 * Without a hash, it counts from the start of the page.
 * @type {(page: Page, next?: string) => Promise<number>}
 */
const timeToPaint = (page, next) =>
  page.evaluate(async (goal) => {
    const start = goal ? performance.now() : 0;
    if (goal) location.hash = goal;
    while (!document.querySelector(".list")) await new Promise((later) => setTimeout(later));
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - start;
  }, next);

/** @type {(times: number[]) => number} */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

const browser = await launch();
const page = await browser.newPage();
const times = addresses.map(() => /** @type {Record<"loads" | "turns", number[]>} */ ({ loads: [], turns: [] }));
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [index, address] of addresses.entries()) {
    await page.goto("about:blank");
    await page.goto(address + hash, { waitUntil: "commit" });
    times[index].loads.push(await timeToPaint(page));
    await page.evaluate(() => (location.hash = "#/nowhere"));
    await page.waitForSelector("[role=alert] h1");
    times[index].turns.push(await timeToPaint(page, hash));
  }
}
for (const { loads, turns } of times) console.log(median(loads), median(turns));
await browser.close();
