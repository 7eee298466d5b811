// Every problem's replays and figures can be read on a phone, in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOfPictures } from "./legibility.js";
import { practise, press } from "./practise.js";

const SEEDS = (process.env.SIMJUDGE_SEEDS ?? "5").split(" ");
const LIMITS = { leastPixels: 10, leastContrast: 3 };
// It is so tall that all of a picture is in view, where it can be measured.
const PHONE = { viewport: { width: 390, height: 4000 }, reducedMotion: "reduce" };

async function measure(page, place, found) {
  for (const theme of ["light", "dark"]) {
    await page.evaluate((isDark) => document.documentElement.classList.toggle("dark", isDark), theme === "dark");
    const { faults, count } = await page.evaluate(faultsOfPictures, LIMITS);
    found.count += count;
    found.faults.push(...faults.map((fault) => `${place}, ${theme}: ${fault}`));
  }
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
    found.faults.push(`${place}: too wide`);
}

async function measureReplay(page, place, found) {
  await page.waitForSelector(".player .caption");
  const last = Number(await page.getAttribute("#scrubber", "max"));
  for (const frame of new Set([0, 1, 2, 3, last >> 1, last].map((frame) => Math.min(frame, last)))) {
    await page.fill("#scrubber", `${frame}`);
    await measure(page, `${place}, frame ${frame}`, found);
  }
}

test("pictures have marks of contrast 3 and text of 10 px", (all) =>
  practise(async (page, app) => {
    await app.start();
    for (const id of app.command("list").match(/^\S+/gm)) {
      await all.test(id, async () => {
        const found = { faults: [], count: 0 };
        const show = async () => {
          await page.evaluate(() => (location.hash = "#/review"));
          await page.waitForSelector(".again-list");
          await page.evaluate((hash) => (location.hash = hash), `#/problem/${id}?input`);
          await page.waitForSelector(".statement");
        };
        await show();
        await measure(page, "the statement", found);
        await page.getByRole("button", { name: "▶ Replay", exact: true }).last().click();
        await page.locator(".statement").evaluate((statement) => statement.remove());
        await measureReplay(page, "example 2", found);
        for (const seed of SEEDS) {
          await show();
          // To type thousands of lines would take minutes.
          await page.$eval(
            ".own-input textarea",
            (box, text) => (box.value = text),
            app.command("gen", id, "--seed", seed),
          );
          await page.locator(".statement").evaluate((statement) => statement.remove());
          await press(page, "Replay by the rules");
          await measureReplay(page, `seed ${seed}`, found);
        }
        assert.ok(found.count > 0);
        assert.deepEqual(found.faults, []);
      });
    }
  }, PHONE));
