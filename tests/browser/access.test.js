// axe finds nothing serious on any screen, in either theme and language, wide and narrow.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { practise } from "./practise.js";
import { tour } from "./tour.js";

for (const [lang, width] of [
  ["en", 1366],
  ["ko", 390],
]) {
  test(`every screen in ${lang}, ${width} px wide`, () =>
    practise(
      async (page, app) => {
        const faults = [];
        await app.start();
        if (lang === "ko") await page.click("#language");
        await page.waitForSelector(`html[lang=${lang}] .rows`);
        await page.evaluate(axe.source);
        const look = async (screen) => {
          for (const theme of ["light", "dark"]) {
            const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
            for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
              faults.push(`${screen}, ${theme}: ${id} at ${nodes[0].target}. ${nodes[0].failureSummary}`);
            }
            if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
              faults.push(`${screen}: too wide`);
            await page.locator("#theme").evaluate((button) => button.click());
          }
        };
        await tour(page, (en, ko) => ({ en, ko })[lang], look);
        assert.deepEqual(faults, []);
      },
      { viewport: { width, height: 650 } },
    ));
}
