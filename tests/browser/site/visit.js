// A new visitor of the site in a headless browser, for the tests.

import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "../browser.js";
import { host, ROOT } from "./hosting.js";

process.chdir(ROOT);
const browser = await launch();
after(() => browser.close());

// Gives `use` a page and its host, and fails on any error in the page or any request to another host.
export async function visit(use, expected = /^$/) {
  const site = await host();
  const context = await browser.newContext();
  context.setDefaultTimeout(240_000);
  const complaints = [];
  context.on("weberror", (error) => expected.test(error.error().message) || complaints.push(error.error().message));
  const isOwn = (address) => /^(data|blob):/.test(address) || new URL(address).host === new URL(site.address).host;
  context.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
  try {
    await use(await context.newPage(), site);
  } finally {
    await context.close();
    site.stop();
  }
  assert.deepEqual(complaints, []);
}

// A first visit loads the page twice.
export async function open(page, site, hash = "") {
  await page.goto(site.address + hash, { waitUntil: "commit" });
  await page.waitForSelector(".screen");
}

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const choose = (page, language) => page.getByLabel("Language", { exact: true }).selectOption(language);
export const draftsAreStored = (page) =>
  page.waitForFunction(() => Object.keys(localStorage).every((key) => !key.startsWith("unsent")));
