// Nothing that is typed in the app is lost.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { follow, practise, press } from "./practise.js";
import { code, holds, textOf, write } from "./typing.js";

const GEARS = "#/problem/gears";
const OFFLINE = { expected: /^Failed to load resource/ };

const isSent = (page) =>
  page.waitForFunction(() => Object.keys(localStorage).every((key) => !key.startsWith("unsent")));
const portOf = (app) => new URL(app.address).port;

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address + GEARS);
  await tab.waitForSelector(".editor");
  return tab;
}

async function earlier(page, title = "Earlier versions") {
  const isInput = title === "Earlier inputs";
  await page.getByRole("tab", { name: isInput ? "Your own input" : title }).click();
  if (isInput) await page.getByText(title).click();
  const list = page.locator(isInput ? "#panel-input" : "#panel-versions");
  await list.locator("li").first().waitFor();
  return list.locator("pre").allTextContents();
}

for (const history of ["on", "off"]) {
  const environment = { SIMJUDGE_HISTORY: history };

  test(`two tabs follow each other, with the history ${history}`, () =>
    practise(
      async (page, app) => {
        await app.start(GEARS);
        const other = await secondTab(page, app.address);
        await code(page).pressSequentially("first");
        await holds(other, "first");
        await other.getByLabel("Language").selectOption("c");
        await code(other).press("End");
        await code(other).pressSequentially(" second");
        await holds(page, "first second");
        assert.equal(await page.getByLabel("Language").inputValue(), "c");
        await page.reload();
        await holds(page, "first second");
        assert.deepEqual(await earlier(page), ["first"]);
        assert.equal(await page.locator(".saving .bad").count(), 0);
      },
      { environment },
    ));

  test(`two tabs that type at once lose no keystroke, with the history ${history}`, () =>
    practise(
      async (page, app) => {
        await app.start(GEARS);
        const other = await secondTab(page, app.address);
        const keys = ["abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
        await Promise.all([page, other].map((tab, index) => code(tab).pressSequentially(keys[index], { delay: 15 })));
        await other.waitForTimeout(1500);
        await page.reload();
        const latest = await textOf(page);
        await holds(other, latest);
        await earlier(page);
        const more = page.getByRole("button", { name: "Show more" });
        for (let count = 0; count < 5 && (await more.isVisible()); count += 1) {
          await Promise.all([page.waitForResponse(/versions/), more.click()]);
          await page.waitForTimeout(200);
        }
        const all = latest + (await page.locator(".versions pre").allTextContents()).join("");
        assert.deepEqual(
          [...keys.join("")].filter((key) => !all.includes(key)),
          [],
        );
      },
      { environment },
    ));
}

test("an undo does not carry a chosen file into the draft", () =>
  practise(async (page, app) => {
    writeFileSync(join(app.folder, "14891.py"), "print('file')");
    await app.start(GEARS);
    await code(page).pressSequentially("my draft");
    await page.getByLabel("Where the code is").selectOption("14891.py");
    await holds(page, "print('file')");
    await page.keyboard.press("Control+z");
    await code(page).press("Control+z");
    await page.getByLabel("Where the code is").selectOption("");
    assert.equal(await textOf(page), "my draft");
    await page.reload();
    await holds(page, "my draft");
  }));

test("after a restart the old tab has expired, and the newer text stays", () =>
  practise(async (page, app) => {
    await app.start(GEARS);
    await write(page, "old");
    await app.stop("SIGKILL");
    const tab = await page.context().newPage();
    await app.start(GEARS, { port: portOf(app), tab });
    await holds(tab, "old");
    await write(tab, "newer");
    await page.waitForSelector("#stopped:has-text('has expired')");
    await code(page).press("x");
    await tab.reload();
    assert.equal(await textOf(tab), "newer");
    assert.match(await page.textContent("#stopped"), /has expired/);
  }, OFFLINE));

test("what is typed while the server is stopped survives a start on another port", () =>
  practise(async (page, app) => {
    await app.start(GEARS);
    const port = portOf(app);
    await page.waitForSelector(".editor");
    await app.stop();
    await write(page, "typed while stopped");
    await app.start(GEARS);
    await write(page, "typed on the other port");
    await isSent(page);
    await app.stop();
    await app.start(GEARS, { port });
    await holds(page, "typed on the other port");
    await page.waitForSelector(".saving .bad:has-text('two places')");
    assert.deepEqual(await earlier(page), ["typed while stopped"]);
    await press(page, "Bring back");
    await holds(page, "typed while stopped");
    await page.waitForSelector(".versions pre:text('other port')");
    assert.deepEqual(await earlier(page), ["typed on the other port"]);
  }, OFFLINE));

test("a draft and an input that a submission has replaced can be brought back", () =>
  practise(async (page, app) => {
    writeFileSync(join(app.folder, "14891.py"), "print(0)\n");
    app.command("judge", "14891.py", "--budget", "0");
    page.on("dialog", (dialog) => dialog.accept());
    await app.start(`${GEARS}?input`);
    const input = page.getByRole("textbox", { name: "Your own input" });
    await write(page, "my draft");
    await input.fill("my input");
    for (const action of ["Open this code in the editor", "Use as my input"]) {
      await follow(page, "History");
      await follow(page, "Wrong answer");
      await press(page, action);
      await page.waitForSelector(".editor");
    }
    await holds(page, "print(0)\n");
    assert.notEqual(await input.inputValue(), "my input");
    for (const title of ["Earlier versions", "Earlier inputs"]) {
      await earlier(page, title);
      await press(page, "Bring back");
    }
    await page.reload();
    await holds(page, "my draft");
    assert.equal(await page.inputValue(".own-input textarea"), "my input");
  }));

test("what the first release stored, in the history and in the browser, is all there", () =>
  practise(async (page, app) => {
    copyFileSync("tests/stores/version-1.sqlite3", join(app.home, "history.sqlite3"));
    await app.start();
    await page.evaluate(() => {
      localStorage.setItem("draft gears", JSON.stringify({ language: "java", source: "// unsent" }));
      localStorage.setItem("draft snake", "null");
      localStorage.setItem("input gears", JSON.stringify("my input"));
    });
    await page.goto("about:blank");
    await page.goto(`${app.address}${GEARS}?input`);
    await holds(page, "// unsent");
    assert.equal(await page.getByLabel("Language").inputValue(), "java");
    assert.equal(await page.getByRole("textbox", { name: "Your own input" }).inputValue(), "my input");
    await isSent(page);
    assert.equal(app.command("history", "--json").trim().split("\n").length, 2);
  }));

test("with the history off, a full browser gives up its oldest versions and keeps the latest", () =>
  practise(
    async (page, app) => {
      await app.start(GEARS);
      await page.evaluate(() => localStorage.setItem("other", "x".repeat(5 * 2 ** 20 - 5000)));
      for (const letter of "abcdefgh") await write(page, letter.repeat(1000));
      await page.reload();
      await holds(page, "h".repeat(1000));
      const kept = (await earlier(page)).map((text) => text[0]).join("");
      assert.match(kept, /^gf?e?$/);
      await write(page, "z".repeat(9000));
      await page.waitForSelector(".saving .bad:has-text('not saved')");
    },
    { environment: { SIMJUDGE_HISTORY: "off" } },
  ));
