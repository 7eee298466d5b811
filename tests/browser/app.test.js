// Uses the app in headless Chromium, as a learner would.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAY } from "../../crates/app/web/words.js";
import { follow, practise, press } from "./practise.js";
import { markedLines, textOf, write } from "./typing.js";

const RIGHT = readFileSync("tests/learners/conveyor.py", "utf8");
const DUST = readFileSync("tests/learners/fine_dust.py", "utf8");
const MARKUP = "<img src=x onerror=alert(1)>";

test("from the list to a wrong submission, its replay, the fix, and the solved mark after a restart", () =>
  practise(async (page, app) => {
    await app.start();
    await page.getByRole("searchbox").fill("미세먼지");
    assert.equal(await page.locator(".rows tbody tr").count(), 1);
    await page.locator(".rows a").click();
    const wrong = DUST.replace("range(down + 1, r - 1)", "range(down + 2, r - 1)");
    const line = wrong.split("\n").findIndex((text) => text.includes("down + 2")) + 1;
    await write(page, wrong);
    await page.reload();
    assert.equal(await textOf(page), wrong);

    await press(page, "Submit");
    await page.waitForSelector(".cm-line.marked");
    assert.deepEqual(await markedLines(page), [`${line}`]);
    await follow(page, "The whole result");
    await page.waitForSelector(".submission .source .marked");
    await page.reload();
    assert.equal(await page.textContent(".source .marked th"), `${line}`);
    assert.match(
      await page.textContent(".findings"),
      /after step 1 \(Wind\), arr\[4\]\[0\] is 0, but the rules have 1/,
    );
    assert.equal(await page.locator(".player .stage").count(), 2);
    await page.locator("#play").press("Home");
    assert.match(await page.textContent("#position"), /^Step 0 /);
    const counterexample = await page.textContent(".counterexample pre");
    await press(page, "Use as my input");
    assert.equal(await page.getByRole("textbox", { name: "Your own input" }).inputValue(), counterexample);
    await press(page, "Run this input");
    await page.waitForSelector(".run .badge:text('WA')");

    await write(page, DUST);
    await page.keyboard.press("Control+Enter");
    await page.waitForSelector(".banner:has-text('Accepted')");
    assert.match(await page.textContent(".findings"), /counterexample now passes/);
    await page.waitForFunction(() => Object.keys(localStorage).every((key) => !key.startsWith("unsent")));

    await page.goto("about:blank");
    await app.stop();
    await app.start();
    assert.match(await page.textContent(".rows tr:has(.standing.solved)"), /^17144/);
    await page.locator(".rows tr:has(.standing) a").click();
    assert.equal(await textOf(page), DUST);
    assert.match(app.command("history"), /WA .*\n.* AC /);
    assert.deepEqual(readdirSync(app.folder), []);
  }));

test("a file is judged again on each save, and its name and output stay text", () =>
  practise(async (page, app) => {
    const name = `20055 ${MARKUP}.py`;
    writeFileSync(join(app.folder, name), `print("${MARKUP}")`);
    await app.start("#/problem/conveyor");
    await page.getByLabel("Where the code is").selectOption(name);
    await press(page, "Run examples");
    await page.waitForSelector(".run");
    assert.ok((await page.textContent(".run")).includes(MARKUP) && (await textOf(page)).includes(MARKUP));
    writeFileSync(join(app.folder, name), RIGHT);
    await page.waitForSelector(".heading .standing.solved");
    await follow(page, "History");
    await follow(page, "Accepted");
    assert.ok((await page.textContent(".submission .heading")).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
  }));

test("the command line's submissions are in the history, and can be judged again", () =>
  practise(async (page, app) => {
    writeFileSync(join(app.folder, "14891.py"), "print(0)\n");
    await app.start("#/history");
    await page.waitForSelector(".empty");
    app.command("judge", "14891.py", "--budget", "0");
    await page.reload();
    await follow(page, "Wrong answer");
    assert.match(await page.textContent(".source .lines"), /print\(0\)/);
    await press(page, "Judge it again");
    await page.waitForSelector(".player");
  }));

test("a judgement shows its progress, and can be cancelled", () =>
  practise(
    async (page, app) => {
      await app.start("#/problem/gears");
      await write(page, "import time\ntime.sleep(600)");
      await press(page, "Submit");
      await page.waitForSelector(".working:has-text('Running 110 tests'):has-text('0%')");
      await press(page, "Cancel");
      await page.waitForSelector(".job:has-text('Cancelled')");
      await write(page, "print(");
      await press(page, "Submit");
      await page.waitForSelector(".banner:has-text('Compile error')");
      assert.equal(app.command("history", "--json"), "");
    },
    { environment: { SIMJUDGE_HISTORY: "off" } },
  ));

// Its first run waits for the file `go`, and is wrong. Every later one waits for `go on`.
const waitingProgram = (home) => `import os, time
first = not os.path.exists(r"${home}/ran")
open(r"${home}/ran", "w").close()
while not os.path.exists(r"${home}/" + ("go" if first else "go on")): time.sleep(0.05)
${readFileSync("samples/wrong_gears.py", "utf8")}`;

test("a judgement outlives a reload and a change of language, and its verdict comes before its cause", () =>
  practise(async (page, app) => {
    await app.start("#/problem/gears");
    await write(page, waitingProgram(app.home));
    await press(page, "Submit");
    await page.waitForSelector(".working:has-text('Running 110 tests')");
    await page.reload();
    await page.waitForSelector(".working:has-text('Running 110 tests')");
    await page.click("#language");
    await page.waitForSelector(".working:has-text('110개 실행 중')");
    await page.click("#language");
    writeFileSync(join(app.home, "go"), "");
    await follow(page, "The whole result");
    await page.waitForSelector(".submission .banner:has-text('Wrong answer')");
    await page.waitForSelector(".working:has-text('known mistake')");
    assert.match(app.command("history"), / WA /);
    assert.doesNotMatch(await page.textContent(".result"), /Mistake:/);
    writeFileSync(join(app.home, "go on"), "");
    await page.waitForSelector(".findings:has-text('compares-after-turning')");
    await page.waitForSelector(".working", { state: "detached" });
    assert.equal(app.command("history", "--json").trim().split("\n").length, 1);
  }));

test("cancelling the search for a cause keeps the verdict, and a new submission need not wait for it", () =>
  practise(async (page, app) => {
    writeFileSync(join(app.home, "go"), "");
    await app.start("#/problem/gears");
    await write(page, waitingProgram(app.home));
    await press(page, "Submit");
    await page.waitForSelector(".banner:has-text('Wrong answer')");
    await press(page, "Cancel");
    await page.waitForSelector(".findings:has-text('was cancelled')");
    rmSync(join(app.home, "ran"));
    await follow(page, "The whole result");
    await press(page, "Judge it again");
    await page.waitForURL(/submission\/2/);
    await follow(page, "Back to your code");
    await write(page, readFileSync("tests/learners/gears.py", "utf8"));
    await press(page, "Submit");
    await page.waitForSelector(".banner:has-text('Accepted'):has-text('300')");
    assert.match(app.command("history"), / WA .*\n.* WA .*\n.* AC +110\/110\+300 /);
  }));

test("the keyboard alone edits, copies and replays", () =>
  practise(async (page, app) => {
    await app.start("#/problem/snake");
    await page.waitForSelector(".editor");
    for (const key of ["Tab", "Enter", ..."if:", "Enter", "x", "Enter", "Shift+Tab", "y"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await textOf(page), "if:\n    x\ny");
    for (const key of ["Escape", "Tab", "Tab", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus[aria-selected=true]").textContent(), "Runs");
    await page.getByRole("button", { name: "Copy" }).first().press("Enter");
    await page.waitForSelector("text=Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await page.textContent(".example pre"));
    await page.getByRole("button", { name: "Replay" }).first().press("Enter");
    await page.waitForSelector(".reading .stage");
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent("#position"), /^Step 1 /);
  }));

test("a missing toolchain, a bad input, a wrong address and a stopped server are each told", () =>
  practise(
    async (page, app) => {
      await app.start("#/problem/nothing");
      await page.waitForSelector("[role=alert]:has-text('not in the set')");
      await page.evaluate(() => (location.hash = "#/problem/gears?input"));
      await page.getByLabel("Language").selectOption("java");
      assert.match(await page.textContent(".desk .message.bad"), /JDK.*\nTo install it: \S+/);
      await write(page, "class Main {}");
      await page.getByRole("textbox", { name: "Your own input" }).fill("2");
      await press(page, "Run this input");
      await page.waitForSelector(".job:has-text('line 1')");
      await page.goto(page.url().replace("token=", "token=0"));
      await page.waitForSelector("[role=alert]:has-text('Open the one that')");
      await page.goBack();
      await page.waitForSelector(".editor");
      await app.stop();
      await press(page, "Submit");
      await page.waitForSelector("#stopped:has-text('has stopped')");
    },
    { environment: { PATH: "" }, expected: /^Failed to load resource/ },
  ));

test("every statement fits a narrow window, in Korean and in the dark", () =>
  practise(
    async (page, app) => {
      await app.start();
      await page.click("#language");
      await page.reload();
      await page.waitForSelector(".rows");
      const links = await page.$$eval(".rows a", (all) => all.map((link) => [link.hash, link.textContent]));
      assert.equal(links.length, 66);
      for (const [hash, title] of [["#/", SAY.heading.ko], ...links]) {
        await page.evaluate((next) => (location.hash = next), hash);
        await page.waitForFunction((wanted) => document.querySelector("h1")?.textContent.endsWith(wanted), title);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), hash);
        assert.doesNotMatch(await page.textContent("main"), /\[figure\]|undefined/, hash);
        const isCutOff = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
        for (const box of await page.locator(".statement pre").all()) assert.ok(!(await box.evaluate(isCutOff)), hash);
        const lines = await page.$$eval(".place", (all) => all.map((part) => part.getClientRects().length));
        assert.ok(
          lines.every((count) => count === 1),
          hash,
        );
      }
      const [theme, language] = await Promise.all(["#theme", "#language"].map((id) => page.locator(id).boundingBox()));
      assert.deepEqual([theme.y, theme.height], [language.y, language.height]);
      assert.equal(await page.locator("html.dark").count(), 1);
      for (const { ko } of Object.values(SAY)) assert.match(ko, /[가-힣]/);
    },
    { viewport: { width: 390, height: 800 }, colorScheme: "dark" },
  ));
