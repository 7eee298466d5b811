// Writes editor.js and all that it imports as one module, with the licences of the libraries at its end.
// Usage: node bundle.js FILE

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const { outputFiles, metafile } = buildSync({
  entryPoints: ["editor.js"],
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
  write: false,
});

const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
let licences = "";
for (const folder of new Set(folders)) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  licences += `\n${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`;
}
writeFileSync(process.argv[2], `${outputFiles[0].text}/*!${licences}*/\n`);
