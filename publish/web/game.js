// One puzzle being played.
import {Rules} from "../../formats/html/rules.js";
import {noProgress, progressOf, remember} from "./progress.js";

/** Keeps what is stored for a puzzle small. */
const MOST_UNDONE = 500;

export class Game {
  /** When the clock was last read, if it is running. @type {number | null} */
  #lastTick = null;

  /** @param {PlayPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rules = new Rules(puzzle);
    this.progress = progressOf(puzzle);
    this.selected = Math.max(0, this.progress.digits.indexOf(0));
  }

  get isSolved() {
    return this.puzzle.solution.every((digit, cell) => digit === this.progress.digits[cell]);
  }

  mistakes() {
    return this.rules.cells.filter(cell => ![0, this.puzzle.solution[cell]].includes(this.progress.digits[cell]));
  }

  /** The selected cell, and then the rest of its own grid if there are several. */
  surroundings() {
    const {places, grids, symbols: {length: size}} = this.puzzle;
    const own = grids.map(([top, left]) => this.rules.cells.filter(cell =>
      [places[cell][0] - top, places[cell][1] - left].every(line => line >= 0 && line < size)));
    return [this.selected, ...grids.length > 1 ? own.find(cells => cells.includes(this.selected)) ?? [] : []];
  }

  /**
   * Selects a cell in a direction, across any hole: the nearest, or else the farthest.
   * @param {number} down
   * @param {number} across
   * @param {boolean} isToEnd
   */
  step(down, across, isToEnd) {
    const {places, width, height} = this.puzzle;
    const [row, column] = places[this.selected];
    for (let steps = 1; steps < Math.max(width, height); ++steps) {
      const cell = places.findIndex(place => place[0] === row + steps * down && place[1] === column + steps * across);
      if (cell < 0) continue;
      this.selected = cell;
      if (!isToEnd) return;
    }
  }

  /**
   * Writes a digit, and rubs out the marks that it rules out. Zero erases.
   * @param {number} cell
   * @param {number} digit
   */
  write(cell, digit) {
    if (this.puzzle.clues[cell]) return;
    this.#move(({digits, marks}) => {
      if (!digit && !digits[cell]) marks[cell] = 0;
      digits[cell] = digit;
      for (const peer of this.rules.peers[cell]) marks[peer] &= ~(1 << digit);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (!this.progress.digits[cell]) this.#move(({marks}) => marks[cell] ^= 1 << digit);
  }

  /** Marks that the reader has made are their work, and stay as they are. */
  fillMarks() {
    this.#move(({digits, marks}) => this.rules.candidates(digits).forEach((set, cell) => marks[cell] ||= set));
  }

  undo() {
    const {digits, marks, history} = this.progress;
    for (const [cell, digit, set] of history.pop() ?? []) [digits[cell], marks[cell]] = [digit, set];
  }

  /** Before the finish it can be undone, and the clock runs on, so that a reported time is the whole. */
  restart() {
    const fresh = noProgress(this.puzzle);
    if (this.isSolved) this.progress = {...fresh, wasSolved: true};
    else this.#move(position => Object.assign(position, {digits: fresh.digits, marks: fresh.marks}));
  }

  /** Adds the time since the last call, if the clock was running. @param {boolean} isWatched */
  tick(isWatched) {
    const now = performance.now();
    this.progress.seconds += (now - (this.#lastTick ?? now)) / 1000;
    this.#lastTick = isWatched && !this.progress.isPaused && !this.isSolved ? now : null;
  }

  reload() {
    this.progress = progressOf(this.puzzle);
  }

  save() {
    remember(this.puzzle.id, JSON.stringify(this.progress));
  }

  /** @param {(position: Position) => unknown} change */
  #move(change) {
    const {digits, marks, history} = this.progress;
    const next = {digits: [...digits], marks: [...marks]};
    change(next);
    const changed = this.rules.cells.filter(cell => next.digits[cell] !== digits[cell] || next.marks[cell] !== marks[cell]);
    if (this.isSolved || changed.length === 0) return;
    Object.assign(this.progress, next);
    history.push(changed.map(cell => [cell, digits[cell], marks[cell]]));
    this.progress.history = this.isSolved ? [] : history.slice(-MOST_UNDONE);
  }
}
