// Usage: node speed.js. Prints, as JSON, the bytes that the list and a statement download, and for each program the
// median milliseconds of a verdict on the site and from the installed program. The two run in turns.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../browser.js";
import { connect, judged } from "./asking.js";
import { BINARY, host, ROOT } from "./hosting.js";

const ROUNDS = 7;
/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const DUST = read("tests/learners/cpp/fine_dust.cpp");
const PROGRAMS = [
  ["Python, gears", "gears", "python", read("crates/problems/src/gears/gears.py")],
  ["Python, fine-dust", "fine-dust", "python", read("crates/problems/src/fine_dust/fine_dust.py")],
  ["C++, fine-dust", "fine-dust", "cpp", DUST],
  [
    "C++ with bits/stdc++.h, fine-dust",
    "fine-dust",
    "cpp",
    `#include <bits/stdc++.h>\n${DUST.replace(/#include.*/g, "")}`,
  ],
];

/** @type {(times: number[]) => number} */
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1];

const folder = mkdtempSync(join(tmpdir(), "simjudge-speed-"));

/** @type {(problem: string, language: string, source: string) => number} */
function timeOfTheInstalled(problem, language, source) {
  writeFileSync(join(folder, "solution"), source);
  const start = performance.now();
  execFileSync(BINARY, ["judge", problem, join(folder, "solution"), "--as", language], {
    stdio: "ignore",
    env: { ...process.env, SIMJUDGE_DATA: folder, SIMJUDGE_CACHE: folder, SIMJUDGE_HISTORY: "on" },
  });
  return performance.now() - start;
}

const site = await host();
const browser = await launch();
const page = await browser.newPage();
await page.goto(`${site.address}#/problem/fine-dust`, { waitUntil: "commit" });
await page.waitForSelector(".statement");
await page.getByRole("link", { name: "Problems" }).first().click();
await page.waitForSelector("table.rows");
const bytes = site.bytes();
await connect(page, site.address);
const rows = [];
for (const [name, problem, language, text] of PROGRAMS) {
  /** @type {number[][]} */
  const [here, installed] = [[], []];
  for (let round = 0; round <= ROUNDS; round += 1) {
    // Each round is an edit, so that no build is reused.
    const source = `${text}\n${language === "python" ? "#" : "//"} ${round}\n`;
    const { verdict, milliseconds } = await judged(page, problem, { language, source });
    if (verdict !== "AC") throw new Error(`${name}: ${verdict}`);
    here.push(milliseconds);
    installed.push(timeOfTheInstalled(problem, language, source));
  }
  rows.push({ name, language, first: here[0], site: median(here.slice(1)), installed: median(installed.slice(1)) });
}
await browser.close();
site.stop();
rmSync(folder, { recursive: true });
console.log(JSON.stringify({ bytes, rows }));
