// The core has 32-bit sizes, and must still draw the inputs of the installed program. This runs it without a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, ROOT } from "./hosting.js";

const core = new WebAssembly.Module(readFileSync(join(ROOT, "target/site/jobs.wasm")));
const installed = (...words) => execFileSync(BINARY, words, { encoding: "utf8", stdio: "pipe" });

class Enough extends Error {}

// Judges a program that knows these answers, and gives the inputs that it got, up to the first that it does not know.
function inputsOfTheSite(problem, answers) {
  const inputs = [];
  const line = (value) => `${JSON.stringify(value)}\n`;
  let reply = Buffer.from(
    line({ done: { problem, name: "judge" } }) + JSON.stringify({ language: "python", source: "" }),
  );
  const bytesAt = (start, length) => Buffer.from(exports.memory.buffer, start, length);
  const answer = ({ ask, tell, fields }) => {
    if (tell === "outcome" || tell === "panic") throw new Error(JSON.stringify(fields));
    if (ask !== "run") return { failed: { en: "there is no store", ko: "" } };
    const { stdin } = fields.run;
    if (stdin && !answers.has(stdin)) throw new Enough();
    if (stdin) inputs.push(stdin);
    return {
      done: {
        status: 0,
        stdout: answers.get(stdin) ?? "",
        stderr: "",
        milliseconds: 0,
        memory: 0,
        made: {},
        calls: [],
      },
    };
  };
  const browser = {
    send_message: (start, length) => (reply = Buffer.from(line(answer(JSON.parse(bytesAt(start, length)))))),
    await_reply: () => reply.length,
    take_reply: (start) => reply.copy(bytesAt(start, reply.length)),
    is_cancelled: () => false,
    own_milliseconds: () => 0,
    milliseconds_since_1970: () => 0,
  };
  const { exports } = new WebAssembly.Instance(core, { browser, env: new Proxy({}, { get: () => () => 0 }) });
  assert.throws(exports.serve, Enough);
  return inputs;
}

for (const line of installed("list").trim().split("\n")) {
  const [problem] = line.split(" ");
  test(`${problem} has the installed program's tests and answers`, () => {
    const folder = mkdtempSync(join(tmpdir(), "simjudge-inputs-"));
    installed("export", problem, folder);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const names = readdirSync(folder).filter((name) => name.endsWith(".in") && !name.includes("example"));
    const tests = names.sort().map((name) => [read(name), read(name.replace(/in$/, "out"))]);
    rmSync(folder, { recursive: true });
    const inputs = inputsOfTheSite(problem, new Map(tests));
    assert.ok(
      tests.length > 0 && tests.every(([input], index) => input === inputs[index]),
      `${inputs.length} of ${tests.length}`,
    );
  });
}
