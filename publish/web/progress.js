// Keeps each puzzle's progress in the browser. Where storage is blocked, it lasts until a reload.

/** @type {Map<string, string>} */
const unstored = new Map();

/** @type {(key: string) => string | null} */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`ninefold:${key}`);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`ninefold:${key}`, value);
  } catch {
    unstored.set(key, value);
  }
}

/** @type {(puzzle: Puzzle) => Progress} */
export const noProgress = ({clues}) =>
  ({version: 1, digits: [...clues], marks: clues.map(() => 0), seconds: 0, hints: 0, checks: 0, wasSolved: false,
    history: [], isPaused: false});

/** Progress that is damaged is passed over. @type {(puzzle: PlayPuzzle) => Progress} */
export function progressOf(puzzle) {
  try {
    /** @type {Progress} */
    const stored = {history: [], isPaused: false, ...JSON.parse(recall(puzzle.id) ?? "")};
    const {version, digits, marks, seconds, hints, checks, history} = stored;
    const fits = puzzle.clues.every((clue, cell) => marks[cell] >= 0 &&
      (clue ? digits[cell] === clue : digits[cell] === 0 || digits[cell] - 1 in puzzle.symbols));
    if (version === 1 && fits && Array.isArray(history) && [seconds, hints, checks].every(Number.isFinite)) return stored;
  } catch {
    // Nothing readable is stored.
  }
  return noProgress(puzzle);
}
