// Finds a hint that is true of the grid as it stands. Singles are found here. Harder steps were
// stored by the grader, and one is used only if the grid meets its needs.
import {say} from "../../formats/html/page.js";
import {digitsIn, setOf, without} from "../../formats/html/rules.js";

/** In a step's needs, this bit stands for the cell being empty. */
const EMPTY = 1;

/** @type {(total: number, ways: number[][]) => string} */
export const waysInWords = (total, ways) =>
  say("combinations", {sum: total, combinations: ways.map(way => `\u2066${way.join("+")}\u2069`).join(" · ")});

/** Whether each cell can take a digit of its own. @type {(sets: number[], digits: number) => boolean} */
const canShareOut = ([first, ...others], digits) =>
  first === undefined || digitsIn(first & digits).some(digit => canShareOut(others, digits & ~(1 << digit)));

export class HintFinder {
  /**
   * @param {import("./game.js").Game} game whose digits must all be right
   */
  constructor({puzzle, rules, progress: {digits}}) {
    this.puzzle = puzzle;
    this.rules = rules;
    this.digits = digits;
    this.start = rules.candidates(digits);
  }

  /** @returns {Hint} */
  find() {
    const {runs, steps} = this.puzzle;
    const single = this.#singleIn(this.start);
    if (single) return {steps: [], single};
    for (const run of runs.filter(({cell}) => !this.digits[cell])) {
      const hint = this.#follow(() => run.steps.map(at => steps[at]), run.cell);
      if (hint) return hint;
    }
    const hint = this.#follow(marks => [...this.#cageSteps(marks), ...steps]);
    return hint ? this.#shortened(hint) : {steps: [], single: this.#narrowestCell()};
  }

  /**
   * Takes steps that hold, until a digit can be placed.
   * @param {(marks: number[]) => HintStep[]} stepsFor
   * @param {number} [wanted] the only cell that will do
   * @returns {Hint | undefined}
   */
  #follow(stepsFor, wanted) {
    const steps = [];
    for (let marks = this.start; ;) {
      const single = this.#singleIn(marks, wanted);
      if (single) return {steps, single};
      const step = stepsFor(marks).find(one => this.#holds(one, marks));
      if (!step) return undefined;
      steps.push(step);
      if (step.placed) return {steps};
      marks = without(marks, step.removed);
    }
  }

  /** Leaves out each step that the others can do without. @param {Hint} hint */
  #shortened(hint) {
    return hint.steps.reduceRight((best, spare) => this.#follow(() => best.steps.filter(step => step !== spare)) ?? best, hint);
  }

  /**
   * @param {HintStep} step
   * @param {number[]} marks
   */
  #holds({needs, removed, placed}, marks) {
    return (placed ? [placed] : removed).some(([cell, digit]) => marks[cell] & 1 << digit) &&
      needs.every(([cell, present, absent]) => ((this.digits[cell] ? 0 : marks[cell] | EMPTY) & (present | absent)) === present);
  }

  /**
   * @param {number[]} marks
   * @param {number} [wanted]
   */
  #singleIn(marks, wanted) {
    for (const single of this.#singles(marks)) {
      if (single.placed[0] === (wanted ?? single.placed[0])) return single;
    }
    return undefined;
  }

  /** The easiest to see come first. @param {number[]} marks @returns {Generator<Single>} */
  * #singles(marks) {
    const {houses, sums, solution} = this.puzzle;
    /** @type {(cell: number, phrase: string, cells: number[]) => Single} */
    const at = (cell, phrase, cells) => ({placed: [cell, solution[cell]], phrase, cells});
    for (const [phrase, groups] of Object.entries({last_cell: houses, cage_rest: sums.map(cage => cage.cells)})) {
      for (const cells of groups) {
        const open = cells.filter(cell => !this.digits[cell]);
        if (open.length === 1) yield at(open[0], phrase, cells);
      }
    }
    // Boxes follow the lines in the list, and are easier to scan.
    for (const cells of [...houses].reverse()) {
      for (const digit of this.rules.digits) {
        const places = cells.filter(cell => marks[cell] & 1 << digit);
        if (places.length === 1) yield at(places[0], "only_place", cells);
      }
    }
    for (const cell of this.rules.cells) {
      if (marks[cell] === 1 << solution[cell]) yield at(cell, "only_digit", this.#regionOf(cell));
    }
  }

  /** What each cage's sum rules out of its own cells. @param {number[]} marks @returns {HintStep[]} */
  #cageSteps(marks) {
    return this.puzzle.sums.map(cage => {
      const {open, rest, ways} = this.rules.restOf(cage, this.digits);
      const fitting = ways.filter(way => canShareOut(open.map(cell => marks[cell]), setOf(way)));
      /** @type {(cell: number, digit: number) => boolean} */
      const fits = (cell, digit) => fitting.some(way => canShareOut(open.map(other => other === cell ? 1 << digit : marks[other]), setOf(way)));
      return {
        text: `${waysInWords(rest, fitting)}.`,
        house: this.puzzle.houses.indexOf(this.#regionOf(cage.cells[0])),
        cells: cage.cells,
        removed: open.flatMap(cell => digitsIn(marks[cell]).filter(digit => !fits(cell, digit)).map(digit => /** @type {Candidate} */ ([cell, digit]))),
        needs: open.map(cell => [cell, EMPTY, setOf(this.rules.digits) & ~marks[cell]]),
      };
    });
  }

  /** Where a guess risks least. @returns {Single} */
  #narrowestCell() {
    const [cell] = this.rules.cells.filter(one => !this.digits[one])
      .sort((one, other) => digitsIn(this.start[one]).length - digitsIn(this.start[other]).length);
    return {placed: [cell, this.puzzle.solution[cell]], phrase: "no_step", cells: this.#regionOf(cell)};
  }

  /** @param {number} cell */
  #regionOf(cell) {
    return this.puzzle.houses.filter(cells => cells.includes(cell)).reverse()[0];
  }
}
