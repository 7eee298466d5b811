// Uses the site as a learner would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { markedLines, paste, textOf } from "../typing.js";
import { SITE } from "./hosting.js";
import { choose, draftsAreStored, follow, open, press, visit } from "./visit.js";

const FAULTS = {
  python: ["tests/learners/fine_dust.py", "range(down + 1, r - 1)", "range(down + 2, r - 1)", "Loading Python"],
  cpp: ["tests/learners/cpp/fine_dust.cpp", "i = down + 1;", "i = down + 2;", "Loading the C and C++ compiler"],
};

for (const [language, [path, old, fault, loading]] of Object.entries(FAULTS)) {
  test(`in ${language}: a paste, its cause and its run, the fix offline, and the solved mark after a reload`, () =>
    visit(async (page, site) => {
      const right = readFileSync(path, "utf8");
      const wrong = right.replace(old, fault);
      await open(page, site);
      await page.getByRole("searchbox").fill("미세먼지");
      await page.locator(".rows a").click();
      await choose(page, language);
      await paste(page, wrong);
      assert.ok(site.bytes() <= 3_000_000, `${site.bytes()} bytes for the list and a statement`);

      await press(page, "Submit");
      await page.waitForSelector(`.working:has-text('${loading}') progress`);
      await page.waitForSelector(".cm-line.marked");
      await page.waitForSelector(".working", { state: "detached" });
      assert.deepEqual(await markedLines(page), [`${wrong.split("\n").findIndex((line) => line.includes(fault)) + 1}`]);
      assert.match(
        await page.textContent(".findings"),
        /after step 1 \(Wind\), \w+\[4\]\[0\] is 0, but the rules have 1/,
      );
      await press(page, "Step through it");
      await page.waitForSelector(".stepper");

      site.stop();
      await page.reload();
      await page.waitForSelector(".banner:has-text('Wrong answer')");
      assert.equal(await textOf(page), wrong);
      await paste(page, right);
      await press(page, "Submit");
      await page.waitForSelector(".banner:has-text('Accepted')");
      assert.match(await page.textContent(".findings"), /counterexample now passes/);
      await follow(page, "Problems");
      await page.reload();
      assert.match(await page.textContent(".rows tr:has(.standing.solved)"), /^17144/);
      assert.deepEqual(
        site.asked.filter((address) => !/^\/some\/where\/[\w/.]*$|^\/favicon.ico$/.test(address)),
        [],
      );
    }));
}

test("a mock exam goes on after a reload, and is explained at its end", () =>
  visit(async (page, site) => {
    const right = readFileSync("tests/programs/right/gears_exam.py", "utf8");
    const notReset = `score = 0\n${right.replace("    score = 0\n", "")}`;
    await open(page, site, "#/exam");
    await page.getByLabel("Problem 1").selectOption("gears");
    await page.getByLabel("Problem 2").selectOption("consultations");
    await press(page, "Begin");
    await page.getByRole("textbox", { name: "Your code" }).focus();
    await page.evaluate((text) => {
      const { view } = document.querySelector(".editor").shadowRoot.querySelector(".cm-content").cmTile.root;
      view.dispatch({ changes: { from: 0, insert: text }, userEvent: "input.paste" });
    }, notReset);
    await draftsAreStored(page);
    await page.reload();
    await press(page, "Run samples");
    await page.waitForSelector(".run .badge:text('WA')");
    await press(page, "Submit");
    await page.waitForSelector(".job :text('Submitted.')");
    await press(page, "Finish the exam");
    await press(page, "Finish and judge");
    await page.waitForSelector(".paper:has-text('begins case 2 as')");
  }));

test("replays and hints need no language, and Java is sent to the installed program", () =>
  visit(async (page, site) => {
    await open(page, site, "#/problem/taxi");
    await press(page, "Hint 1 / 3");
    await page.waitForSelector(".help li");
    await press(page, /Replay$/);
    await page.waitForSelector(".player .stage");
    assert.ok(site.bytes() <= 3_000_000);
    assert.ok(await page.getByLabel("Where the code is").isHidden());
    await choose(page, "java");
    await page.waitForSelector(".message.bad:has-text('Java needs the installed program. To install simjudge')");
  }));

test("the files are small enough for any host, and have their licences", () => {
  const sizes = readdirSync(SITE, { recursive: true }).map((name) => statSync(join(SITE, name)).size);
  assert.ok(sizes.length > 10 && Math.max(...sizes) <= 25_000_000);
  const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
  for (const words of [
    "pyodide",
    "Mozilla Public License",
    "@yowasp/clang",
    "LLVM",
    "@codemirror/view",
    "rusqlite",
    "idb",
  ]) {
    assert.ok(licences.includes(words), words);
  }
});
