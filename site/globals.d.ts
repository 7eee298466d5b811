/** `assemble.js` writes it into the bundles. */
declare const MANIFEST: {
  /** Changes with any file of the site. */
  release: string;
  /** The parts of each large file, in order. */
  packs: Record<string, string[]>;
  /** All that the list and a statement need, each with its digest. */
  shell: Record<string, string>;
  /** The same for every part of a pack. */
  parts: Record<string, string>;
};

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<any>;
}
