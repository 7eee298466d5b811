// The site's large files. Each is compressed and cut into parts, since a static host may do neither.

/* global MANIFEST */

import { SAY, Trouble } from "../words.js";

/** @typedef {(done: number, total: number) => void} OnProgress */

/** @type {(part: string) => Promise<Blob>} */
async function download(part) {
  const response = await fetch(part).catch(() => undefined);
  if (!response?.ok) throw new Trouble(SAY.notDownloaded);
  return response.blob();
}

/** @type {(pack: string, get?: (part: string) => Promise<Blob>) => Promise<ArrayBuffer>} */
export async function unpacked(pack, get = download) {
  const parts = await Promise.all(MANIFEST.packs[pack].map(get));
  return new Response(new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * The files of a folder of packs, by their names in it.
 * @type {(folder: string, onProgress: OnProgress) => Promise<Record<string, ArrayBuffer>>}
 */
export async function unpackedFolder(folder, onProgress) {
  const packs = Object.keys(MANIFEST.packs).filter((pack) => pack.startsWith(`${folder}/`));
  const total = packs.flatMap((pack) => MANIFEST.packs[pack]).length;
  let done = 0;
  onProgress(done, total);
  /** @type {Record<string, ArrayBuffer>} */
  const files = {};
  /** @type {(part: string) => Promise<Blob>} */
  const counted = (part) => download(part).finally(() => onProgress((done += 1), total));
  /** @type {(pack: string) => Promise<void>} */
  const add = async (pack) => {
    files[pack.slice(folder.length + 1)] = await unpacked(pack, counted);
  };
  await Promise.all(packs.map(add));
  return files;
}
