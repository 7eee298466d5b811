// A walk through every screen of the app.

import { readFileSync } from "node:fs";
import { follow, press } from "./practise.js";
import { code, write } from "./typing.js";

const WRONG = readFileSync("tests/learners/fine_dust.py", "utf8").replace("down + 1, r", "down + 2, r");

// Calls `look` on each screen with its name. `say` takes a label's English and Korean.
export async function tour(page, say, look) {
  const go = (hash, selector) =>
    page.evaluate((next) => (location.hash = next), hash).then(() => page.waitForSelector(selector));
  const tab = (name) => page.click(`#tab-${name}`);
  await look("problems");
  await go("#/history", ".empty");
  await look("an empty history");
  await go("#/problem/fine-dust", ".editor");
  await press(page, say("Hint 1", "힌트 1"));
  await page.waitForSelector(".help li");
  await look("a problem");
  await write(page, WRONG);
  await press(page, say("Run examples", "예제 실행"));
  await page.waitForSelector(".run");
  await code(page).press("Control+f");
  await look("runs and find");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+Enter");
  await page.waitForSelector(".working");
  await page.waitForSelector(".working", { state: "detached" });
  await press(page, say("See it fail", "틀리는 과정"));
  await look("a verdict and its replay");
  await press(page, say("Step through it", "한 줄씩"));
  await tab("input");
  await look("the own run and the own input");
  await write(page, "print(");
  await tab("versions");
  await page.waitForSelector(".versions pre");
  await look("earlier versions");
  await tab("result");
  await look("a stale verdict");
  await follow(page, say("The whole result", "결과 자세히"));
  await page.waitForSelector(".submission .player");
  await look("a submission");
  await go("#/history", ".past .rows");
  await look("the history");
  await go("#/exam", ".exam-form");
  await look("mock exams");
  await page.locator("select").first().selectOption("gears");
  await press(page, say("Begin", "시작"));
  await write(page, "print([][0])");
  await press(page, say("Run samples", "샘플 실행"));
  await page.waitForSelector(".run");
  await press(page, say("Submit", "제출"));
  await page.waitForSelector(".job .message");
  await press(page, say("Finish the exam", "시험 끝내기"));
  await look("an exam");
  await press(page, say("Finish and judge", "끝내고"));
  await page.waitForSelector(".paper .finding");
  await page.waitForSelector(".working", { state: "detached" });
  await look("an exam's results");
  await go("#/review", ".again-list");
  await look("the review");
  await go("#/nowhere", "[role=alert] h1");
  await look("an error");
}
