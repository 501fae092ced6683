// What the engine calls in JavaScript. Emscripten links this file as a library.
addToLibrary({
  sendToCaller: (channel, text, size) => Module["receive"](channel, text >>> 0, size),
});
