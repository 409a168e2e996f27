// Emscripten links these into the game, which calls them from its own thread. The files in src/web declare them.
addToLibrary({
  page_take_message__proxy: 'sync',
  page_take_message__sig: 'vp',
  // SDL's sound calls the last two, and does not ask for them itself.
  page_take_message__deps: ['$UTF8ToString', '$autoResumeAudioContext', '$dynCall'],
  page_take_message: (json) => Module.onMessage(JSON.parse(UTF8ToString(json))),

  page_take_errand__proxy: 'sync',
  page_take_errand__sig: 'vp',
  // The page's thread answers such calls even while it waits for a lock in the middle of filling the sound device.
  page_take_errand: (errand) => queueMicrotask(() => Module._game_run_errand(errand)),

  page_show_rows__proxy: 'sync',
  page_show_rows__sig: 'vpiiii',
  page_show_rows: (pixels, width, height, firstRow, rows) => {
    const start = pixels + 4 * width * firstRow;
    Module.onRows(HEAPU8.subarray(start, start + 4 * width * rows), width, height, firstRow);
  },
});
