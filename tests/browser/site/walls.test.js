// A pasted program reaches neither the network nor the history. Every attempt is aimed at the test's own host.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, judged } from "./asking.js";
import { visit } from "./visit.js";

// It gives the names of the ways that were open.
async function tryEveryWay(address) {
  const opened = (thing, event) =>
    new Promise((resolve, reject) => Object.assign(thing, { [event]: resolve, onerror: reject }));
  const ways = {
    fetch: () => fetch(`${address}?fetch`, { mode: "no-cors" }),
    import: () => import(`${address}warden.js?import`),
    socket: () => opened(new WebSocket(`${address.replace("http", "ws")}?socket`), "onopen"),
    events: () => opened(new EventSource(`${address}?events`), "onopen"),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", `${address}?request`, false);
      request.send();
    },
    database: () => opened(indexedDB.open("simjudge"), "onsuccess"),
    caches: async () => (await caches.keys())[0].length,
    files: () => navigator.storage.getDirectory(),
    locks: () => navigator.locks.request("simjudge", () => {}),
  };
  const open = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      open.push(name);
    } catch {
      // It is closed.
    }
  }
  return open;
}

test("any JavaScript in a sandbox finds every way closed that is open to the page", () =>
  visit(async (page, site) => {
    await connect(page, site.address);
    const address = `${site.address}reached/`;
    const script = `onmessage = async ({ ports }) => ports[0].postMessage(await (${tryEveryWay})("${address}"));`;
    const inSandbox = await page.evaluate((text) => {
      const { port1, port2 } = new MessageChannel();
      new Worker("warden.js").postMessage(text, [port2]);
      return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    }, script);
    const reached = () => site.asked.filter((asked) => asked.includes("reached"));
    assert.deepEqual([inSandbox, reached()], [[], []]);

    const inPage = await page.evaluate(tryEveryWay, address);
    for (const way of ["fetch", "request", "database", "caches", "locks"]) assert.ok(inPage.includes(way), way);
    assert.ok(reached().length >= 4, reached().join());
  }, /establish a connection/));

test("Python has no module that leads out", () =>
  visit(async (page, site) => {
    await connect(page, site.address);
    const programs = {
      "import js": /No module named 'js'/,
      "import pyodide.http": /ModuleNotFoundError/,
      [`import urllib.request\nurllib.request.urlopen("${site.address}reached", timeout=1)`]: /Error/,
    };
    for (const [source, error] of Object.entries(programs)) {
      assert.match((await judged(page, "gears", { language: "python", source })).told, error);
    }
    assert.deepEqual(
      site.asked.filter((asked) => asked.includes("reached")),
      [],
    );
  }));
