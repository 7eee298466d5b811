import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", ".fuzz"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["tests/programs/**"], languageOptions: { sourceType: "commonjs" } },
];
