// Keeps the history's file in IndexedDB, in blocks. A write stores the blocks that changed, all or none, while no other
// tab writes. The pages of submissions are kept too, as a cache.

/* global MANIFEST */

import { openDB } from "idb";
/** @import { IDBPDatabase } from "idb" */
/** @import { Calls, Reply } from "./core.js" */

/** Users' histories are stored under these names, so none may change without a migration. */
const DATABASE = "simjudge";
const [BLOCKS, FACTS, PAGES] = ["history-blocks", "history-facts", "pages"];
const STAMP = "stamp";
const BLOCK_BYTES = 1 << 16;
const MOST_PAGES = 100;

/** @typedef {{stamp: string, blocks: Uint8Array<ArrayBuffer>[]}} File Each write gives it a new stamp. */

/** @type {File} As this tab last saw it. */
let file = { stamp: "", blocks: [] };
/** @type {IDBPDatabase | undefined} */
let connection;
/** @type {unknown} */
let unkept = null;

/** @type {(database: IDBPDatabase) => void} */
function upgrade(database) {
  database.createObjectStore(BLOCKS);
  database.createObjectStore(FACTS);
  database.createObjectStore(PAGES).createIndex("age", "keptAt");
}

/**
 * The browser closes it when the user clears the site's data.
 * @returns {Promise<IDBPDatabase>}
 */
async function database() {
  const forget = () => {
    connection?.close();
    connection = undefined;
  };
  return (connection ??= await openDB(DATABASE, 1, { upgrade, blocking: forget, terminated: forget }));
}

/** @returns {Promise<File>} */
async function refreshed() {
  const reading = (await database()).transaction([BLOCKS, FACTS]);
  const stamp = (await reading.objectStore(FACTS).get(STAMP)) ?? "";
  if (stamp !== file.stamp) file = { stamp, blocks: await reading.objectStore(BLOCKS).getAll() };
  return file;
}

/** @type {(known: string | null) => Promise<Reply>} */
async function load(known) {
  const { stamp, blocks } = await refreshed();
  const bytes = stamp === known ? undefined : new Uint8Array(await new Blob(blocks).arrayBuffer());
  return { value: stamp, bytes };
}

/** @type {(bytes: Uint8Array) => Promise<Reply>} */
async function store(bytes) {
  const before = await refreshed();
  /** @type {File} */
  const after = { stamp: crypto.randomUUID(), blocks: [] };
  for (let at = 0; at < bytes.length; at += BLOCK_BYTES) after.blocks.push(bytes.slice(at, at + BLOCK_BYTES));
  const writing = (await database()).transaction([BLOCKS, FACTS], "readwrite", { durability: "strict" });
  const blocks = writing.objectStore(BLOCKS);
  /** @type {Promise<unknown>[]} */
  const changes = [writing.done, blocks.delete(IDBKeyRange.lowerBound(after.blocks.length))];
  for (const [index, block] of after.blocks.entries()) {
    const old = before.blocks[index];
    if (!old || indexedDB.cmp(old, block) !== 0) changes.push(blocks.put(block, index));
  }
  await Promise.all([...changes, writing.objectStore(FACTS).put(after.stamp, STAMP)]);
  file = after;
  return { value: after.stamp };
}

/** @type {(key: string, page: string) => Promise<void>} */
async function rememberPage(key, page) {
  const pages = await database();
  await pages.put(PAGES, { page, keptAt: Date.now() }, `${MANIFEST.release} ${key}`);
  const oldestFirst = await pages.getAllKeysFromIndex(PAGES, "age");
  for (const old of oldestFirst.slice(0, -MOST_PAGES)) await pages.delete(PAGES, old);
}

/** @type {(key: string) => Promise<Reply>} */
async function recallPage(key) {
  return { value: (await (await database()).get(PAGES, `${MANIFEST.release} ${key}`))?.page };
}

/** What one core may ask of the store. */
export class StoreClient {
  /** @type {() => void} */
  unlock = () => {};

  /** @returns {Promise<void>} */
  lock() {
    return new Promise((locked, reject) => {
      /** @type {() => Promise<void>} */
      const hold = () =>
        new Promise((release) => {
          this.unlock = release;
          locked();
        });
      navigator.locks.request(DATABASE, hold).catch(reject);
    });
  }

  /** @returns {Calls} */
  calls() {
    return {
      "lock-history": () => this.lock(),
      "unlock-history": () => this.unlock(),
      "load-history": ({ known }) => load(known),
      "store-history": (_, bytes) => store(bytes),
      "remember-page": ({ key, page }) => rememberPage(key, page),
      "recall-page": ({ key }) => recallPage(key),
      "hold-unkept": ({ submission }) => void (unkept = submission),
      unkept: () => ({ value: unkept }),
    };
  }
}
