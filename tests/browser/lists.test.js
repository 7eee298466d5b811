// The list of problems and the history.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { follow, practise, press } from "./practise.js";
import { write } from "./typing.js";

const listed = (page) => page.$$eval(".rows a", (links) => links.map(({ hash }) => hash.split("/")[2]));

test("search takes words in any order, a half-typed syllable, initials and a number with 번", () =>
  practise(async (page, app) => {
    await app.start();
    const found = (query) =>
      page
        .getByRole("searchbox")
        .fill(query)
        .then(() => listed(page));
    const keystrokes = {
      proctors: "ㅅ 시 싷 시허 시험 시험ㄱ 시험가 시험감 시험감ㄷ 시험감도 시험감독",
      // A vowel and a final that take two keys each.
      gears: "톱닙 톱니밬 톱니바쿠 톱니바퀴",
      "virus-walls": "연ㄱ 연구 연굿 연구소",
    };
    for (const [id, stages] of Object.entries(keystrokes)) {
      for (const stage of stages.split(" ")) assert.ok((await found(stage)).includes(id), stage);
    }
    const queries = {
      proctors: [
        "13458번",
        "13458 번",
        "13458ㅂ",
        "백준 13458",
        "BOJ 13458",
        "１３４５８",
        "ㅅㅎㄱㄷ",
        "감독 시험",
        "시험감독".normalize("NFD"),
      ],
      teams: ["스타트 링크", "링크 스타트", "TEAMS even"],
      tornado: ["상어 토네이도", "ㅌㄴㅇㄷ", "ㅁㅄㅅㅇㅇㅌ"],
    };
    for (const [id, all] of Object.entries(queries)) {
      for (const query of all) assert.deepEqual(await found(query), [id], query);
    }
    assert.deepEqual(await found("상어 톱니"), []);
  }));

test("a list that comes late does not take back the address of the next screen", () =>
  practise(async (page, app) => {
    await page.addInitScript(() => {
      const { json } = Response.prototype;
      Response.prototype.json = async function () {
        const answer = await json.call(this);
        if (answer.standings) location.hash = "#/review";
        return answer;
      };
    });
    await app.start();
    await page.waitForSelector(".again-list");
  }));

test("the problems that are not solved include those that were tried", () =>
  practise(async (page, app) => {
    writeFileSync(join(app.folder, "a.py"), "print(0)");
    app.command("judge", "gears", "a.py", "--budget", "0");
    app.command("judge", "yut", join(process.cwd(), "crates/problems/src/yut/yut.py"));
    await app.start();
    await page.click("#language");
    await page.getByLabel("상태").selectOption({ label: "안 푼 문제" });
    const unsolved = await listed(page);
    assert.deepEqual([unsolved.length, unsolved.includes("gears"), unsolved.includes("yut")], [65, true, false]);
  }));

test("a row of the history has its file, its cause and where it came from, and its code can be copied", () =>
  practise(async (page, app) => {
    copyFileSync("samples/wrong_gears.py", join(app.folder, "14891.py"));
    app.command("judge", "14891.py");
    await app.start("#/problem/gears");
    await write(page, "print([][0])");
    await press(page, "Submit");
    await page.waitForSelector(".finding:has-text('IndexError')");
    await follow(page, "History");
    await page.waitForSelector(".past");
    const [typed, saved] = await page.locator(".rows tbody tr").allTextContents();
    assert.match(typed, /^RE Runtime error.*IndexError.*gearsApp/i);
    assert.match(saved, /^WA Wrong answerTurns a gear first.*Terminal · 14891\.py/);
    await follow(page, "Runtime error");
    await press(page, "Copy the code");
    await page.waitForSelector("text=Copied");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "print([][0])");
  }));

test("Back and a reload find the rows that were shown, at the same place", () =>
  practise(async (page, app) => {
    for (let count = 0; count < 35; count += 1) writeFileSync(join(app.folder, `14891_${count}.py`), `print(${count}`);
    app.command("check", ".", "--keep");
    await app.start("#/history");
    await press(page, "Show more");
    const last = page.locator(".rows tbody tr:nth-child(35) a").first();
    await last.scrollIntoViewIfNeeded();
    await page.waitForTimeout(200);
    const place = await page.evaluate(() => scrollY);
    await last.click();
    await page.waitForSelector(".heading:has-text('Folder check')");
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await last.waitFor();
      assert.ok(place > 1000 && (await page.evaluate(() => scrollY)) === place);
    }
  }));
