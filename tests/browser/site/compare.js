// Judges the test programs on the site and with the installed program, and fails if a verdict or its test differs.
// Usage: node compare.js [PATTERN]. The pattern chooses programs by name.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../browser.js";
import { connect, judged } from "./asking.js";
import { BINARY, host } from "./hosting.js";
import { allPrograms } from "./programs.js";
/** @import { Program } from "./programs.js" */

const folder = mkdtempSync(join(tmpdir(), "simjudge-compare-"));

/**
 * The site has no options and no PyPy, so a case's own flags are left out.
 * @type {(program: Program) => Promise<{verdict: string, passed: number, time_ms: number}>}
 */
function judgedByTheInstalled({ problem, language, source }) {
  const file = join(folder, "solution");
  writeFileSync(file, source);
  const words = ["judge", problem, file, "--as", language, "--json", "--budget", "0", "--jobs", "1"];
  const env = { ...process.env, SIMJUDGE_HISTORY: "off", SIMJUDGE_CACHE: folder };
  return new Promise((resolve, reject) => {
    execFile(BINARY, words, { env, maxBuffer: 1 << 28 }, (error, json) =>
      json ? resolve(JSON.parse(json)) : reject(error),
    );
  });
}

const wanted = new RegExp(process.argv[2] ?? "");
const programs = allPrograms().filter(({ name }) => wanted.test(name));
const site = await host();
const browser = await launch();
const page = await browser.newPage();
await connect(page, site.address);
const counts = { same: 0, declined: 0, different: 0 };
for (const program of programs) {
  const { name, problem, language, source } = program;
  const [installed, here] = await Promise.all([
    judgedByTheInstalled(program),
    judged(page, problem, { language, source }),
  ]);
  const isDeclined = here.told.startsWith("The site gives no verdict");
  const outcome =
    here.verdict === installed.verdict && here.passed === installed.passed
      ? "same"
      : isDeclined
        ? "declined"
        : "different";
  counts[outcome] += 1;
  const both = [installed, here].map(
    ({ verdict, passed, time_ms }) => `${verdict} ${passed ?? "-"} ${time_ms ?? "-"} ms`,
  );
  console.log([outcome, name, ...both, outcome === "same" ? "" : JSON.stringify(here.told.slice(0, 400))].join("\t"));
}
await browser.close();
site.stop();
rmSync(folder, { recursive: true });
console.log(counts);
process.exitCode = counts.different > 0 || counts.same === 0 ? 1 : 0;
