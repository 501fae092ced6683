// What the program calls in JavaScript. Emscripten links this file as a library.
addToLibrary({
  sendQuestion: (json, size) => Module["sendQuestion"](json >>> 0, size),
  takeAnswer: into => Module["takeAnswer"](into >>> 0),
});
