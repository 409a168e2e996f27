import js from '@eslint/js';
import globals from 'globals';

const emscripten = { addToLibrary: false, HEAPU8: false, Module: false, queueMicrotask: false, UTF8ToString: false };

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { files: ['packaging/web/page/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['packaging/web/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['packaging/web/imports.js'], languageOptions: { globals: emscripten } },
  // The tests also hold functions that they send to the page.
  { files: ['tests/**/*.js', 'bench/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
