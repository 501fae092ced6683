import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {rules: {eqeqeq: "error", "prefer-const": "error", "no-shadow": "error", "no-var": "error"}},
  {files: ["formats/html/*.js", "publish/web/*.js"], languageOptions: {globals: globals.browser}},
  {files: ["tests/web/*.js"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
