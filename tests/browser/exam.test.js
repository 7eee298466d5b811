// Sits a mock exam, asks for help, and moves a history, in headless Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { follow, practise, press } from "./practise.js";
import { textOf, write } from "./typing.js";

const JAVA = readFileSync("tests/programs/right/Solution.java", "utf8");
const PYTHON = readFileSync("tests/programs/right/gears_exam.py", "utf8");
const NOT_RESET = `import sys\nscore = 0\n${PYTHON.replace("    score = 0\n", "")}`;

async function begin(page, minutes) {
  await page.getByLabel("Problem 1").selectOption("consultations");
  await page.getByLabel("Problem 2").selectOption("gears");
  await page.getByLabel("Minutes").fill(`${minutes}`);
  await press(page, "Begin");
  await page.waitForSelector(".clock");
}

async function secondsLeft(page) {
  const parts = (await page.textContent(".clock")).split(":");
  return parts.reduce((sum, part) => sum * 60 + Number(part), 0);
}

async function submit(page, source) {
  await write(page, source);
  await press(page, "Submit");
  await page.waitForSelector(".job :text('Submitted.')");
}

test("a mock exam in Java and in Python goes on after a restart, and is explained at its end", () =>
  practise(async (page, app) => {
    await app.start("#/exam");
    assert.equal(await page.getByLabel("Minutes").inputValue(), "240");
    assert.equal(await page.locator("optgroup[label='Since 2022'] option:checked").count(), 2);
    assert.match(await page.textContent(".exam-form"), /second problem is now of another kind/);
    await begin(page, 30);
    assert.doesNotMatch(await page.textContent("main"), /Silver|backtracking|Hint|Model solution|Replay/i);

    await page.getByLabel("Language", { exact: true }).selectOption("java");
    await press(page, "Template: the exam's format");
    assert.match(await textOf(page), /class Solution/);
    await write(page, JAVA);
    await press(page, "Run samples");
    await page.waitForSelector(".run .badge:text('AC')");
    assert.match(await page.textContent(".run"), /#10 \d/);
    await submit(page, JAVA);

    await follow(page, "Problem 2");
    await page.waitForSelector("h1:has-text('gears')");
    await page.getByLabel("Language", { exact: true }).selectOption("python");
    await write(page, NOT_RESET);
    await page.waitForFunction(() => Object.keys(localStorage).every((key) => !key.startsWith("unsent")));
    const before = await secondsLeft(page);

    // Another port is another origin, so the browser remembers nothing.
    await page.goto("about:blank");
    await app.stop("SIGKILL");
    await app.start("#/exam");
    assert.equal(await textOf(page), NOT_RESET);
    const after = await secondsLeft(page);
    assert.ok(after <= before && before < 30 * 60, `${before} and then ${after}`);

    await press(page, "Run samples");
    await page.waitForSelector(".run .badge:text('WA')");
    assert.match(await page.textContent(".outcome"), /import sys/);
    assert.doesNotMatch(await page.textContent(".outcome"), /reset/);
    await submit(page, "print('#1 0')");
    await page.reload();
    await submit(page, NOT_RESET);

    await press(page, "Finish the exam");
    await press(page, "Finish and judge");
    await page.waitForSelector(".paper:has-text('begins case 2 as')");
    assert.deepEqual(await page.locator(".paper .verdict .badge").allTextContents(), ["AC", "WA"]);
    assert.match(await page.locator(".paper").last().textContent(), /Time spent: .*state-not-reset/s);
    await follow(page, "Past exams");
    await page.waitForSelector(".list tbody tr");
    assert.deepEqual(await page.locator(".list .badge").allTextContents(), ["AC", "WA"]);
    await follow(page, "Review");
    await page.waitForSelector(".kind:has-text('Does not reset between cases')");
    assert.match(app.command("history"), /Consultations before leaving +AC .*\n.*Four magnetic gears +WA /);
  }));

test("a problem of a running exam cannot be opened for practice", () =>
  practise(
    async (page, app) => {
      await app.start("#/exam");
      await begin(page, 5);
      await page.evaluate(() => (location.hash = "#/problem/gears"));
      await page.waitForSelector(":text('This problem is in your mock exam')");
    },
    { expected: /status of 4\d\d/ },
  ));

test("hints open one at a time, and the solution of an unsolved problem asks first", () =>
  practise(async (page, app) => {
    await app.start("#/problem/gears");
    for (const number of [1, 2, 3]) {
      await press(page, `Hint ${number} / 3`);
      await page.waitForSelector(`.help li:nth-child(${number})`);
      assert.equal(await page.locator(".help li").count(), number);
    }
    await press(page, "Model solution");
    await press(page, "Keep trying");
    assert.equal(await page.locator(".help .source").count(), 0);
    await press(page, "Model solution");
    await press(page, "Show it");
    await page.waitForSelector(".help .source:has-text('def ')");
  }));

test("a history is imported and exported, and a foreign file is refused", () =>
  practise(
    async (page, app) => {
      await app.start("#/history");
      const picker = page.locator("input[type=file]");
      await picker.setInputFiles("README.md");
      await page.waitForSelector(":text('not a history of simjudge')");
      await picker.setInputFiles("tests/stores/version-1.sqlite3");
      await page.waitForSelector(":text('New judgements: 2')");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export the history")]);
      assert.equal(JSON.parse(readFileSync(await download.path(), "utf8")).content.judgements.length, 2);
      assert.match(app.command("history", "--import", await download.path()), /New judgements: 0/);
    },
    { expected: /status of 4\d\d/ },
  ));
