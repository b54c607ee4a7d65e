import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, parlour: "readonly", VERSION: "readonly" } } },
  { files: ["apps/web/tests/*.js"], languageOptions: { globals: globals.node } },
];
