// Pyodide and Clang fetch their own files. In a worker that imports this first, they get them from memory.

/** @type {Record<string, ArrayBuffer>} By the last part of their addresses. */
export const givenFiles = {};

globalThis.fetch = async (address) => {
  const name = `${address}`.split("/").pop() ?? "";
  const file = givenFiles[name];
  if (!file) throw new TypeError(`${address} cannot be fetched`);
  delete givenFiles[name];
  return new Response(file, { headers: { "content-type": "application/wasm" } });
};
