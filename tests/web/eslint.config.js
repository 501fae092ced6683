import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  js.configs.recommended,
  {rules: {eqeqeq: "error", "prefer-const": "error", "no-shadow": "error", "no-var": "error"}},
  {files: ["formats/html/*.js", "publish/web/*.js", "js/src/*.js"], languageOptions: {globals: globals.browser}},
  {files: ["tests/web/**/*.js", "js/*.js", "bench/*.mjs"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
  {files: ["js/src/worker.js"], languageOptions: {globals: {WORKER_CODE: "readonly"}}},
  ...typescript.configs.recommended.map(config => ({...config, files: ["js/{print,studio}/**/*.{ts,tsx}"]})),
  {files: ["js/{print,studio}/**/*.{ts,tsx}"], rules: {"@typescript-eslint/no-unused-vars": ["error", {ignoreRestSiblings: true}]}},
  {files: ["js/{engine,program}/imports.js"], languageOptions: {globals: {addToLibrary: "readonly", Module: "readonly"}}},
];
