// A new learner's app in a headless browser, for the tests.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { isFirefox, launch } from "./browser.js";

process.chdir(resolve(import.meta.dirname, "../.."));
const binary = resolve(process.env.SIMJUDGE ?? "target/debug/simjudge");
const root = mkdtempSync(join(tmpdir(), "simjudge-app-"));
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

// Gives `use` a page on a new learner's app, and fails on any console message or foreign request.
export async function practise(use, { environment, expected = /^$/, ...options } = {}) {
  const home = mkdtempSync(join(root, "home-"));
  const folder = join(home, "mine");
  mkdirSync(folder);
  const env = { ...process.env, SIMJUDGE_CACHE: root, SIMJUDGE_DATA: home, SIMJUDGE_HISTORY: "", ...environment };
  const permissions = isFirefox ? undefined : ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, ...options });
  context.setDefaultTimeout(120_000);
  const complaints = [];
  context.on("console", (message) => expected.test(message.text()) || complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on(
    "request",
    (request) =>
      /^(http:\/\/127.0.0.1:|data:|file:.*\/page\.html$)/.test(request.url()) || complaints.push(request.url()),
  );
  const page = await context.newPage();
  let server;
  const app = {
    folder,
    command: (...words) => spawnSync(binary, ["--lang", "en", ...words], { env, cwd: folder, encoding: "utf8" }).stdout,
    home,
    address: "",
    async start(hash = "", { port = 0, tab = page } = {}) {
      server = spawn(binary, ["--lang", "en", "app", folder, "--no-open", "--port", `${port}`], {
        env,
        detached: true,
      });
      app.address = (await once(server.stdout, "data")).toString().trim();
      await tab.goto(`${app.address}${hash}`);
    },
    stop: (signal) => server?.kill(signal) && once(server, "exit"),
    // A terminal sends Ctrl-C to the whole group.
    interrupt: () => process.kill(-server.pid, "SIGINT") && once(server, "exit"),
  };
  try {
    await use(page, app);
  } finally {
    await context.close();
    await app.stop();
  }
  assert.deepEqual(complaints, []);
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
