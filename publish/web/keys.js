// What the keys mean.

/** How far down and across each key moves, and whether it goes as far as it can. @type {Record<string, [number, number, boolean]>} */
export const MOVING_KEYS = {
  ArrowUp: [-1, 0, false], ArrowDown: [1, 0, false], ArrowLeft: [0, -1, false], ArrowRight: [0, 1, false],
  Home: [0, -1, true], End: [0, 1, true],
};

/** @type {(event: KeyboardEvent) => boolean} */
export const isUndoKey = ({key, code, shiftKey}) => !shiftKey && (/^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ");

/** The digit that a key stands for, or 0, and whether Shift asks for a mark. @type {(event: KeyboardEvent, symbols: string[]) => [number, boolean]} */
export function digitOfKey(event, symbols) {
  const {key, code, shiftKey} = event;
  const [, row, number] = /^(Digit|Numpad)([1-9])$/.exec(code) ?? [];
  const isTyped = /^\d$/.test(key);
  // On the number pad, Shift turns a digit into an arrow, and Windows then hides that Shift is down.
  // On the top row, some keyboards need Shift to type a digit at all.
  const isShifted = row === "Numpad" ? shiftKey || !isTyped && event.getModifierState("NumLock") : shiftKey && !isTyped;
  const digit = symbols.findIndex(symbol => symbol.toUpperCase() === key.toUpperCase()) + 1 ||
    (row === "Digit" || isShifted ? Number(number ?? 0) : 0);
  return [digit <= symbols.length ? digit : 0, isShifted];
}
