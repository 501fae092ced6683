// One puzzle being played. It knows the rules only as lists of cells, and solves nothing.
import {noProgress, progressOf, remember} from "./progress.js";

export class Game {
  /** @type {Position[]} */
  history = [];

  /** When the clock was last read, if it is running. @type {number | null} */
  #lastTick = null;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.progress = progressOf(puzzle);
    this.cells = [...puzzle.clues.keys()];
    /** The sets of cells in which no digit may repeat. */
    this.groups = [...puzzle.houses, ...puzzle.distinct];
  }

  get isSolved() {
    return this.puzzle.solution.every((digit, cell) => digit === this.progress.digits[cell]);
  }

  /** The cell itself is among them. @param {number} cell */
  peersOf(cell) {
    return new Set(this.groups.filter(group => group.includes(cell)).flat());
  }

  /** The cells that repeat a digit, and those that break a constraint. */
  clashes() {
    const {digits} = this.progress;
    const repeats = this.groups.flatMap(group =>
      group.filter(cell => digits[cell] && group.some(other => other !== cell && digits[other] === digits[cell])));
    const wrongSums = this.puzzle.sums.filter(({total, cells}) =>
      cells.every(cell => digits[cell]) && cells.reduce((sum, cell) => sum + digits[cell], 0) !== total);
    const barred = this.puzzle.allowed.filter(one => ![0, ...one.digits].includes(digits[one.cell]));
    return new Set([...repeats, ...barred.map(one => one.cell), ...wrongSums.flatMap(sum => sum.cells)]);
  }

  mistakes() {
    return this.cells.filter(cell => ![0, this.puzzle.solution[cell]].includes(this.progress.digits[cell]));
  }

  nextHint() {
    return this.puzzle.hints.find(({cell}) => !this.progress.digits[cell]);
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
      for (const peer of this.peersOf(cell)) marks[peer] &= peer === cell ? ~0 : ~(1 << digit);
    });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleMark(cell, digit) {
    if (!this.progress.digits[cell]) this.#move(({marks}) => marks[cell] ^= 1 << digit);
  }

  undo() {
    Object.assign(this.progress, this.history.pop());
  }

  /** Before the finish it can be undone, and the clock runs on, so that a reported time is the whole. */
  restart() {
    const fresh = noProgress(this.puzzle);
    if (this.isSolved) {
      this.progress = {...fresh, wasSolved: true};
      this.history = [];
    } else {
      this.#move(position => Object.assign(position, {digits: fresh.digits, marks: fresh.marks}));
    }
  }

  /** Adds the time since the last call, if the clock was running. @param {boolean} keepsRunning */
  tick(keepsRunning) {
    const now = performance.now();
    this.progress.seconds += (now - (this.#lastTick ?? now)) / 1000;
    this.#lastTick = keepsRunning && !this.isSolved ? now : null;
  }

  reload() {
    this.progress = progressOf(this.puzzle);
    this.history = [];
  }

  save() {
    remember(this.puzzle.id, JSON.stringify(this.progress));
  }

  /** @param {(position: Position) => unknown} change */
  #move(change) {
    const {digits, marks} = this.progress;
    const next = {digits: [...digits], marks: [...marks]};
    change(next);
    if (this.isSolved || JSON.stringify(next) === JSON.stringify({digits, marks})) return;
    this.history.push({digits, marks});
    Object.assign(this.progress, next);
  }
}
