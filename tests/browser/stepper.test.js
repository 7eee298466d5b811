// Steps through a program's own run, on pages and in the app.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { practise, press } from "./practise.js";
import { write } from "./typing.js";

const learner = (name) => readFileSync(`tests/learners/${name}`, "utf8");
const currentLine = (page) => page.textContent(".stepper .lines [aria-current] td");
const ROOM = "6 6 1\n0 0 0 0 0 0\n0 0 30 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n";

// Writes the files, runs a command that makes page.html, and opens that.
async function open(page, app, files, ...words) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app.folder, name), text);
  app.command(...words, "-o", "page.html");
  await page.goto(pathToFileURL(join(app.folder, "page.html")).href);
  await page.focus(".stepper");
}

// In each, the wind writes a cell twice over. The names are the file, the board, and the faulty text for the right one.
for (const [file, board, right, wrong] of [
  ["fine_dust.py", "arr", "arr[0][j] = arr[0][j + 1]", "arr[0][j] = arr[0][j + 1] * 2"],
  ["cpp/fine_dust.cpp", "room", "room[0][j] = room[0][j + 1]", "room[0][j] = room[0][j + 1] * 2"],
  ["java/FineDust.java", "map", "map[r][c] = carried", "map[r][c] = carried * 2"],
]) {
  test(`${file} opens where it was last right, and leads to the write that goes wrong`, () =>
    practise(async (page, app) => {
      const name = file.split("/").at(-1);
      await open(page, app, { [name]: learner(file).replace(right, wrong) }, "judge", "fine-dust", name);
      assert.equal(await page.textContent(".stepper .landmarks [aria-current]"), "Last right");
      const start = await page.textContent(".stepper output");
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.locator(`.stepper [data-name=${board}] td.changed`).count(), 1);
      assert.match(await page.textContent(".stepper .rules [aria-current]"), /Wind/);
      await page.keyboard.press("ArrowLeft");
      assert.equal(await page.textContent(".stepper output"), start);
      await press(page, "The last write to");
      assert.ok((await currentLine(page)).includes(wrong));
    }));
}

test("one's own input in C is stepped through on a phone, and any variable can be drawn", () =>
  practise(
    async (page, app) => {
      const markup = "/* <img src=x onerror=alert(1)> */";
      const files = {
        "a.c": readFileSync("tests/programs/right/gears.c", "utf8").replace("return 0;", `return 0; ${markup}`),
        "mine.txt": "10000000\n00000000\n00000000\n00000000\n1\n1 1\n",
      };
      await open(page, app, files, "run", "gears", "a.c", "mine.txt");
      await page.click(".stepper .lines td:has-text('turns[--named]')");
      assert.equal(await page.textContent(".stepper [data-name=turns] td.changed"), "01");
      await page.keyboard.press("ArrowRight");
      assert.equal(await page.locator(".stepper [data-name=turns]").count(), 0);
      await page.click(".stepper .choices button:text('turns')");
      assert.equal(await page.locator(".stepper [data-name=turns] td").count(), 4);
      await page.keyboard.press("End");
      assert.ok((await currentLine(page)).includes(markup));
      assert.equal(await page.locator("img").count(), 0);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { viewport: { width: 390, height: 800 } },
  ));

test("a long run is recorded as a window, and the page says so", () =>
  practise(async (page, app) => {
    const files = { "a.py": learner("fine_dust.py"), "mine.txt": ROOM.replace("6 6 1", "6 6 100") };
    await open(page, app, files, "run", "fine-dust", "a.py", "mine.txt");
    assert.match(await page.textContent(".stepper .window"), /\d/);
    assert.ok(Number(await page.getAttribute(".stepper input", "max")) <= 8000);
  }));

test("the app steps through a run on one's own input", () =>
  practise(async (page, app) => {
    await app.start("#/problem/fine-dust?input");
    await write(page, learner("fine_dust.py"));
    await page.getByRole("textbox", { name: "Your own input" }).fill(ROOM);
    await press(page, "Run this input");
    await press(page, "Step through your own run");
    await page.click(".stepper .lines td:has-text('tmp[nx][ny] += amount')");
    assert.equal(await page.textContent(".stepper [data-name=tmp] td.changed"), "06");
    assert.match(await page.textContent(".stepper .rules [aria-current]"), /Spread/);
  }));
