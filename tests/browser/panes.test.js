// The one screen to work on: what is in view, what a reload keeps, and a file that is followed.

import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { follow, practise, press } from "./practise.js";
import { code, holds, markedLines, write } from "./typing.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };
const RIGHT = readFileSync("tests/learners/gears.py", "utf8");
const WRONG = readFileSync("samples/wrong_gears.py", "utf8");

const settled = (page) => page.waitForSelector(".working", { state: "detached" });
// The share of it that no edge of a pane or of the window hides.
const shareInView = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate(
      (element) =>
        new Promise((tell) => new IntersectionObserver(([seen]) => tell(seen.intersectionRatio)).observe(element)),
    );

test("on a laptop the statement, the code, the verdict and its first lead are in view at once, also after a reload", () =>
  practise(async (page, app) => {
    await app.start("#/problem/fine-dust");
    await write(page, readFileSync("tests/learners/fine_dust.py", "utf8").replace("down + 1, r", "down + 2, r"));
    await page.locator("#panel-statement").evaluate((panel) => panel.scrollTo(0, 300));
    await press(page, "Submit");
    await page.waitForSelector(".cm-line.marked");
    await settled(page);
    for (const hasRestarted of [false, false, true]) {
      await page.waitForSelector(".cm-line.marked");
      for (const part of [".banner .verdict", ".outcome .finding", ".marked-number"]) {
        assert.ok((await shareInView(page, part)) > 0.99, part);
      }
      assert.deepEqual(await markedLines(page), ["47"]);
      if (hasRestarted) break;
      assert.equal(await page.locator("#panel-statement").evaluate((panel) => panel.scrollTop), 300);
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
      await page.reload();
    }
    await press(page, "See it fail");
    assert.ok((await shareInView(page, ".player .grid")) > 0.9 && (await shareInView(page, ".editor")) > 0.99);
    await code(page).press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    await page.waitForSelector(".stale-remark:has-text('has changed')");
    await page.keyboard.press("Control+z");
    await page.waitForSelector(".stale-remark", { state: "hidden" });
  }, LAPTOP));

test("an example's board opens in view, and a replay in another tab of the pane takes no keys", () =>
  practise(async (page, app) => {
    await app.start("#/problem/snake");
    await page.getByRole("button", { name: "▶ Replay", exact: true }).last().click();
    assert.ok((await shareInView(page, ".player .grid")) > 0.99);
    await page.getByRole("tab", { name: "Statement" }).click();
    await page.keyboard.press("Space");
    assert.match(await page.textContent("#position"), /^Step 0 /);
  }, LAPTOP));

test("the panes are resized by pointer and by key, and stay so", () =>
  practise(async (page, app) => {
    await app.start("#/problem/gears");
    const size = () => page.locator(".writing").boundingBox();
    const before = await size();
    await page.getByRole("separator", { name: "width" }).hover();
    await page.mouse.down();
    await page.mouse.move(400, 300);
    await page.mouse.up();
    await page.getByRole("separator", { name: "height" }).press("ArrowDown");
    const after = await size();
    assert.ok(Math.abs(after.x - 405) < 3 && after.height > before.height + 20, JSON.stringify(after));
    await page.reload();
    assert.deepEqual(await size(), after);
  }, LAPTOP));

test("a run names its verdict and gives a traceback the whole width, and progress counts the tests as the result does", () =>
  practise(async (page, app) => {
    await app.start("#/problem/gears");
    await write(page, "while True: print('x' * 9999)");
    await press(page, "Run examples");
    await page.waitForSelector(".run .verdict:has-text('OLEOutput limit exceeded')");
    await write(page, "print([][0])");
    await press(page, "Run examples");
    const width = async (selector) => (await page.locator(selector).first().boundingBox()).width;
    assert.equal(await width(".run .stderr:has-text('IndexError')"), await width(".run"));
    const firstAnswer = await page.locator(".example .boxes pre").nth(1).textContent();
    await write(page, `print(${firstAnswer})`);
    await press(page, "Run examples");
    await page.waitForSelector(".run:first-child .verdict:has-text('WAWrong answerExample 2')");
    await press(page, "Submit");
    await page.waitForSelector(".banner:has-text(' / 110')");
    await write(page, "import time\ntime.sleep(600)");
    await press(page, "Submit");
    await page.waitForSelector(".working:has-text('Running 110 tests')");
  }, LAPTOP));

test("Ctrl-C in the server's terminal during a judgement says that the server has stopped, and keeps no verdict", () =>
  practise(
    async (page, app) => {
      for (const delay of [0, 40, 400]) {
        await app.start("#/problem/gears");
        await write(page, `import time\ntime.sleep(600 + ${delay})`);
        await Promise.all([page.waitForResponse(/judge/), press(page, "Submit")]);
        await page.waitForTimeout(delay);
        await app.interrupt();
        assert.match(await page.textContent(".job .message"), /server has stopped/);
      }
      assert.equal(app.command("history", "--json"), "");
    },
    { expected: /^Failed to load resource/ },
  ));

test("a chosen file says that it is read-only, is judged once for all tabs, and is missed when it has gone", () =>
  practise(
    async (page, app) => {
      const path = join(app.folder, "14891.py");
      const verdicts = () => app.command("history", "--json").match(/(?<="verdict":")\w+/g);
      writeFileSync(path, "print(0)");
      await app.start("#/problem/gears");
      await write(page, "my draft");
      await page.getByLabel("Where the code is").selectOption("14891.py");
      await page.waitForSelector(".writing :text('Read-only')");
      const other = await page.context().newPage();
      await other.goto(page.url());
      await holds(other, "print(0)");
      writeFileSync(path, RIGHT);
      for (const tab of [page, other]) await tab.waitForSelector(".outcome:not(.stale) .banner:has-text('Accepted')");
      assert.deepEqual(verdicts(), ["AC"]);
      await other.close();

      await follow(page, "The whole result");
      await page.waitForSelector(".submission");
      writeFileSync(path, WRONG);
      await follow(page, "Back to your code");
      await page.waitForSelector(".outcome:not(.stale) .banner:has-text('Wrong answer')");
      assert.deepEqual(verdicts(), ["AC", "WA"]);

      rmSync(path);
      await page.waitForSelector(".writing .bad:has-text('no such source file')");
      await holds(page, "");
      await page.getByLabel("Where the code is").selectOption("");
      await holds(page, "my draft");
    },
    { expected: /status of 422/ },
  ));

test("a second tab gets the verdict of typed code", () =>
  practise(async (page, app) => {
    await app.start("#/problem/gears");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await write(page, RIGHT);
    await holds(other, RIGHT);
    await press(page, "Submit");
    await other.waitForSelector(".banner:has-text('Accepted')");
  }));
