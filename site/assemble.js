// Writes the site. `build` runs it, once the two cores are in its work folder. Usage: node assemble.js DIR WORK

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { commands } from "@yowasp/clang";
import { build } from "esbuild";
import { licences } from "./licences.js";

const [out, work] = process.argv.slice(2).map((path) => resolve(path));
process.chdir(import.meta.dirname);

/** A progress bar counts them, and a download that breaks off keeps those that it has. */
const PART_BYTES = 1 << 20;
const APP = "../crates/app";
const PYODIDE = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const CLANG = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm", "llvm-resources.tar"];

/** @type {typeof MANIFEST} */
const manifest = { release: "", packs: {}, shell: {}, parts: {} };
/** @type {Map<string, Uint8Array | string>} They are written at the end, so a build that fails leaves the old site. */
const files = new Map();
/** @type {Set<string>} The files that went into a bundle. */
const inputs = new Set();

/** @type {(content: Uint8Array | string, form: "hex" | "base64") => string} */
const digest = (content, form) => createHash("sha256").update(content).digest(form);

/** @type {(name: string, content: Uint8Array | string) => string} Gives its integrity. */
function add(name, content) {
  files.set(name, content);
  return `sha256-${digest(content, "base64")}`;
}

/** @type {(name: string, content: Uint8Array | string) => void} */
function pack(name, content) {
  const packed = gzipSync(content);
  manifest.packs[name] = [];
  for (let at = 0; at < packed.length; at += PART_BYTES) {
    const part = packed.subarray(at, at + PART_BYTES);
    const path = `parts/${digest(part, "hex").slice(0, 20)}.bin`;
    manifest.parts[path] = add(path, part);
    manifest.packs[name].push(path);
  }
}

/** @type {import("esbuild").Plugin} */
const ownCarrier = {
  name: "carrier",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/carrier\.js$/ }, () => ({ path: resolve("page/carrier.js") }));
  },
};

/** @type {(entry: string) => Promise<string>} */
async function bundled(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: import.meta.dirname,
    bundle: true,
    format: "esm",
    minify: true,
    // An address may hold only these.
    charset: "ascii",
    write: false,
    metafile: true,
    logLevel: "error",
    external: ["node:*", "ws"],
    loader: { ".py": "text" },
    define: { MANIFEST: JSON.stringify(manifest) },
    plugins: [ownCarrier],
  });
  for (const input of Object.keys(metafile.inputs)) inputs.add(input);
  return outputFiles[0].text;
}

/** @returns {Promise<Uint8Array>} */
async function compiledStreams() {
  const sources = { "streams.cpp": readFileSync("runtime/streams.cpp") };
  await commands["clang++"](undefined, {}, { fetchProgress() {} });
  const made = await commands["clang++"]("-O2 -fno-exceptions -Wall -Werror -c streams.cpp".split(" "), sources);
  return /** @type {Uint8Array} */ (made?.["streams.o"]);
}

for (const core of ["desk", "jobs"]) pack(core, readFileSync(join(work, `${core}.wasm`)));
pack("app.js", await bundled(`${APP}/web/main.js`));
pack("wasi/sandbox.js", await bundled("sandbox/wasi.js"));
pack("python/sandbox.js", await bundled("sandbox/python.js"));
for (const name of PYODIDE) pack(`python/${name}`, readFileSync(`node_modules/pyodide/${name}`));
for (const name of CLANG) pack(`clang/${name}`, readFileSync(`node_modules/@yowasp/clang/gen/${name}`));
pack("clang/streams.o", await compiledStreams());

const page = readFileSync(`${APP}/web/index.html`, "utf8")
  .replace("/static/app/web/style.css", "style.css")
  .replace("/static/app/web/main.js", "start.js");
manifest.shell["index.html"] = add("index.html", page);
const ENTRIES = {
  "style.css": `${APP}/web/style.css`,
  "start.js": "page/start.js",
  "core.js": "workers/core.js",
  "clang.js": "workers/clang.js",
  "warden.js": "workers/warden.js",
};
for (const [name, entry] of Object.entries(ENTRIES)) manifest.shell[name] = add(name, await bundled(entry));
// The bundle holds the manifest so far, so its digest is that of everything.
manifest.release = digest(await bundled("system/system.js"), "hex").slice(0, 20);
manifest.shell["system.js"] = add("system.js", await bundled("system/system.js"));
add("offline.js", await bundled("offline.js"));
add("licences.txt", licences(inputs, JSON.parse(readFileSync(join(work, "crates.json"), "utf8"))));
// GitHub Pages would otherwise take the files for a blog's sources.
add(".nojekyll", "");

rmSync(join(out, "parts"), { recursive: true, force: true });
mkdirSync(join(out, "parts"));
for (const [name, content] of files) writeFileSync(join(out, name), content);
