import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {rules: {eqeqeq: "error", "prefer-const": "error", "no-shadow": "error", "no-var": "error"}},
  {files: ["formats/html/*.js", "publish/web/*.js", "js/src/*.js"], languageOptions: {globals: globals.browser}},
  {files: ["tests/web/**/*.js", "js/*.js", "bench/*.mjs"], languageOptions: {globals: {...globals.node, ...globals.browser}}},
  {files: ["js/src/worker.js"], languageOptions: {globals: {WORKER_CODE: "readonly"}}},
  {files: ["js/engine/imports.js"], languageOptions: {globals: {addToLibrary: "readonly", Module: "readonly"}}},
];
