// Where a browser differs from a judge, the site behaves as the judge does, or gives no verdict.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, judged } from "./asking.js";
import { visit } from "./visit.js";

const PYTHON = readFileSync("tests/programs/right/gears.py", "utf8");
const C = readFileSync("tests/programs/right/gears.c", "utf8");
const inMain = (code) => C.replace(/int main.*\{/, (start) => `${start}\n${code}`);
const DEEP = `#include <stdio.h>
int n, b, c, rooms[1000000];
volatile long long total;
void from(int i) { if (i < n) { from(i + 1); total += 1 + (rooms[i] > b ? (rooms[i] - b + c - 1) / c : 0); } }
int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &rooms[i]);
    scanf("%d %d", &b, &c);
    from(0);
    printf("%lld", total);
}`;
const NO_VERDICT = /^The site gives no verdict.*installed program can judge it/;

// Each is a language, a source, its verdict, and perhaps words that its report must have, and another problem.
const judgeAll = (context, programs) =>
  visit(async (page, site) => {
    await connect(page, site.address);
    for (const [name, [language, source, verdict, words, problem = "gears"]] of Object.entries(programs)) {
      await context.test(name, async () => {
        const result = await judged(page, problem, { language, source }, verdict !== "none" && !!words);
        assert.equal(result.verdict, verdict, result.told);
        if (verdict === "none") assert.match(result.told, NO_VERDICT);
        if (words) assert.match(result.told, words);
      });
    }
  });

test("a run that gets out of hand ends alone, and what cannot be judged says why", (context) =>
  judgeAll(context, {
    "endless C": ["c", "int main(void) { for (;;); }", "TLE", /This loop was still turning/],
    "growing C": ["c", "#include <stdlib.h>\nint main() { for (;;) *(volatile char *)malloc(4000) = 1; }", "MLE"],
    "an index past an array": [
      "c",
      'int a[4];\nint main() {\nprintf("%d", 99 + a[getchar() > 0 ? 5 : 0]); }',
      "WA",
      /out of range\n solution.c, line 3/,
    ],
    "a recursion that never ends": [
      "c",
      "volatile int n; void f(void) { f(); n++; } int main() { f(); }",
      "RE",
      /may never end/,
    ],
    "a deep recursion on a large input": ["c", DEEP, "none", /thousands of calls deep/, "proctors"],
    exceptions: ["cpp", inMain("try { throw 1; } catch (int) {}"), "none", /exceptions disabled/],
    "right C afterwards": ["c", C, "AC"],
    "growing Python": ["python", "a = []\nwhile True: a.append(b'x' * 99999 + bytes(len(a) % 2))", "MLE"],
    "Python whose list would be twice as large": [
      "python",
      `a = [0] * 160_000_000\n${PYTHON}`,
      "none",
      /half of its memory/,
    ],
    "flooding Python": ["python", "while True: print('0123456789' * 99)", "OLE"],
    "a module that only a computer has": ["python", `import resource\n${PYTHON}`, "none", /resource/],
    "right Python afterwards": ["python", PYTHON, "AC"],
  }));

// Runs a program that is busy for so long by the wall's clock, while `disturb` stops and starts the whole browser.
const runDisturbed = (seconds, disturb) =>
  visit(async (page, site) => {
    await connect(page, site.address);
    const waiting = `for (time_t end = time(0) + ${seconds}; time(0) < end;) {}`;
    const input = "10101111\n01111101\n11001110\n00000010\n1\n3 -1\n";
    const run = (source) =>
      page.evaluate((body) => window.ask("POST", "problems/gears/run", body), { language: "c", source, input });
    await run(C);
    const browser = -execFileSync("pgrep", ["-P", `${process.pid}`, "-o"], { encoding: "utf8" });
    const pause = async (milliseconds) => {
      process.kill(browser, "SIGSTOP");
      await sleep(milliseconds);
      process.kill(browser, "SIGCONT");
    };
    let hasEnded = false;
    const running = run(`#include <time.h>\n${inMain(waiting)}`).finally(() => (hasEnded = true));
    await disturb(pause, () => hasEnded);
    assert.equal((await running).result.runs[0].verdict, "AC");
  });

test("a machine that runs at a tenth of the speed gives no TLE", () =>
  runDisturbed(9, async (pause, hasEnded) => {
    while (!hasEnded()) {
      await pause(45);
      await sleep(5);
    }
  }));

test("a tab that is frozen in the middle of a run gives no TLE", () =>
  runDisturbed(3, async (pause) => {
    await sleep(1800);
    await pause(12_000);
  }));
