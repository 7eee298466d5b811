// What the site keeps in the browser: the history, the drafts, and its own files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { isFirefox } from "../browser.js";
import { holds, paste } from "../typing.js";
import { connect } from "./asking.js";
import { BINARY, SITE } from "./hosting.js";
import { draftsAreStored, follow, open, press, visit } from "./visit.js";

const scratch = mkdtempSync(join(tmpdir(), "simjudge-site-"));
after(() => rmSync(scratch, { recursive: true }));

function installed(...words) {
  const env = { ...process.env, SIMJUDGE_DATA: scratch, SIMJUDGE_CACHE: scratch, SIMJUDGE_HISTORY: "" };
  return execFileSync(BINARY, ["--lang", "en", ...words], { env, encoding: "utf8" });
}

// Firefox's driver cannot choose a file.
const importFile = (page, path) =>
  page.locator("input[type=file]").evaluate(
    (picker, bytes) => {
      const files = new DataTransfer();
      files.items.add(new File([new Uint8Array(bytes)], "history"));
      picker.files = files.files;
      picker.dispatchEvent(new Event("change"));
    },
    [...readFileSync(path)],
  );

test("a history moves from the installed program and back, with its drafts", () =>
  visit(async (page, site) => {
    installed("history", "--import", "tests/stores/version-4.sqlite3");
    installed("history", "--export", join(scratch, "there.json"));
    const count = installed("history", "--json").trim().split("\n").length;
    await open(page, site, "#/problem/taxi");
    await paste(page, "print('사이트')");
    await draftsAreStored(page);
    await follow(page, "History");
    await importFile(page, "README.md");
    await page.waitForSelector(":text('not a history of simjudge')");
    await importFile(page, join(scratch, "there.json"));
    await page.waitForSelector(`:text('New judgements: ${count}.')`);
    await importFile(page, "tests/stores/version-4.sqlite3");
    await page.waitForSelector(":text('New judgements: 0.')");

    await page.evaluate(() => localStorage.clear());
    await open(page, site, "?again#/problem/taxi");
    await holds(page, "print('사이트')");
    await connect(page, site.address);
    writeFileSync(join(scratch, "back.json"), await page.evaluate(() => window.ask("GET", "history")));
    assert.match(
      installed("history", "--import", join(scratch, "back.json")),
      /judgements: 0\. New versions of drafts: [1-9]/,
    );
  }));

// Stores a file as the first release of the site did.
const store = (page, bytes) =>
  page.evaluate(
    async (file) => {
      const opening = indexedDB.open("simjudge");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(["history-blocks", "history-facts"], "readwrite");
      for (let at = 0; at < file.length; at += 65536) {
        writing.objectStore("history-blocks").put(new Uint8Array(file.slice(at, at + 65536)), at / 65536);
      }
      writing.objectStore("history-facts").put("first", "stamp");
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    },
    [...bytes],
  );

const draft = (id) => ({ id, edits: 1, base: null, saved_at: 1, language: "python", text: id });
const save = (page, id) => page.evaluate((body) => window.ask("PUT", "problems/taxi/drafts/code", body), draft(id));

test("a stored history of an older format opens whole, and is migrated at its first write", () =>
  visit(async (page, site) => {
    await connect(page, site.address);
    await store(page, readFileSync("tests/stores/version-1.sqlite3"));
    assert.deepEqual(await save(page, "a"), { kept: true });
    await open(page, site, "?again#/history");
    assert.equal(await page.locator(".rows tbody tr").count(), 2);
  }));

test("a damaged history is left as it is, and a verdict comes all the same", () =>
  visit(async (page, site) => {
    await connect(page, site.address);
    await store(page, Buffer.from("no database ".repeat(500)));
    assert.deepEqual(await save(page, "a"), { kept: false });
    await open(page, site, "?again#/problem/gears");
    await paste(page, "print(");
    await press(page, "Submit");
    await page.waitForSelector(".banner:has-text('Compile error')");
    await page.waitForSelector(".message.bad:has-text('The verdict was not kept: this file is damaged')");
    await page.reload();
    await holds(page, "print(");
  }));

test("tabs that write at once lose nothing", () =>
  visit(async (page, site) => {
    const tabs = [page, await page.context().newPage()];
    for (const tab of tabs) await connect(tab, site.address);
    const names = ["a", "b"].map((tab) => Array.from({ length: 25 }, (_, index) => `${tab}${index}`));
    await Promise.all(tabs.flatMap((tab, index) => names[index].map((name) => save(tab, name))));
    const { drafts } = JSON.parse(await page.evaluate(() => window.ask("GET", "history"))).content;
    assert.deepEqual(drafts.map(({ version }) => version.text).sort(), names.flat().sort());
  }));

test("a full browser keeps what it had, and the draft stays in the tab's own care", { skip: isFirefox }, () =>
  visit(async (page, site) => {
    await connect(page, site.address);
    assert.deepEqual(await save(page, "first"), { kept: true });
    const debugging = await page.context().newCDPSession(page);
    await debugging.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
    // The browser notices the new quota only when it next counts.
    const large = { ...draft("large"), text: crypto.getRandomValues(new Uint32Array(16000)).join("").repeat(15) };
    let kept = 1;
    for (; kept < 200; kept += 1) {
      const answer = await page.evaluate((body) => window.ask("PUT", "problems/taxi/drafts/code", body), {
        ...large,
        id: `${kept}`,
      });
      if (!answer.kept) break;
      await page.waitForTimeout(1000);
    }
    const { drafts } = JSON.parse(await page.evaluate(() => window.ask("GET", "history"))).content;
    assert.ok(kept < 200);
    assert.equal(drafts.length, kept);
  }),
);

test("a part that comes damaged is not kept, and a new release takes over at a reload", () =>
  visit(async (page, site) => {
    const next = join(scratch, "next");
    cpSync(SITE, next, { recursive: true });
    const worker = readFileSync(join(SITE, "offline.js"), "utf8");
    const part = worker.match(/"python\/sandbox.js":\["(.*?)"/)[1];
    writeFileSync(join(next, part), "<html>Not found</html>");
    site.show(next);
    await open(page, site, "#/problem/gears");
    await paste(page, "print(");
    await press(page, "Submit");
    await page.waitForSelector(".job :text('could not be downloaded')");
    cpSync(join(SITE, part), join(next, part));
    await press(page, "Submit");
    await page.waitForSelector(".banner:has-text('Compile error')");

    writeFileSync(join(next, "offline.js"), worker.replace(/release:"\w+"/, 'release:"next"'));
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
    });
    await page.reload({ waitUntil: "commit" });
    const releases = async () =>
      (await page.evaluate(() => caches.keys()).catch(() => [])).filter((name) => name.startsWith("simjudge "));
    for (let count = 0; count < 600 && (await releases()).length !== 1; count += 1) await page.waitForTimeout(100);
    assert.match((await releases()).join(), /^simjudge \S+ next$/);
    await page.waitForSelector(".banner:has-text('Compile error')");
  }));
