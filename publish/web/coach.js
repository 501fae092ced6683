// Checks and hints, told one screen at a time.
import {make, part, say} from "../../formats/html/page.js";
import {without} from "../../formats/html/rules.js";
import {HintFinder} from "./hints.js";
import {nameOfCell} from "./labels.js";

/** @typedef {{words: HTMLElement[], advice: Advice, focus: number[]}} Told */

export class Coach {
  /** @type {Advice} */
  advice = {};

  /** The hint that is being told. @type {{screens: Told[], shown: number, placed: Candidate} | undefined} */
  #hint;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("../../formats/html/board.js").Board} board
   */
  constructor(game, board) {
    this.game = game;
    this.board = board;
    this.clear();
  }

  clear() {
    this.announce();
  }

  /** Ends any hint. @param {string[]} sentences */
  announce(...sentences) {
    this.#hint = undefined;
    this.#tell({words: sentences.map(sentence => make("p", sentence)), advice: {}, focus: []});
  }

  check() {
    ++this.game.progress.checks;
    this.#showMistakes();
  }

  /** Goes one screen further: where to look, each step, then the digit. A mistake comes before all. */
  hint() {
    if (!this.#hint) {
      ++this.game.progress.hints;
      if (this.game.mistakes().length > 0) return this.#showMistakes();
      this.#hint = this.#plan(new HintFinder(this.game).find());
    }
    const {screens, placed: [cell, digit]} = this.#hint;
    if (this.#hint.shown < screens.length) return this.#tell(screens[this.#hint.shown++]);
    this.game.selected = cell;
    this.game.write(cell, digit);
    this.announce(`${nameOfCell(this.game.puzzle, cell)}: ${this.game.puzzle.symbols[digit - 1]}`);
    return this.board.moveTo([cell]);
  }

  #showMistakes() {
    const {puzzle, progress: {digits}} = this.game;
    const wrong = this.game.mistakes();
    this.announce(wrong.length > 0 ? say("mistakes", {number: wrong.length}) : say("all_right"),
      ...wrong.map(cell => say("mistake", {cell: nameOfCell(puzzle, cell), digit: puzzle.symbols[digits[cell] - 1]})));
    this.advice = {cells: {wrong}};
    this.board.moveTo(wrong);
  }

  /** @param {Hint} hint */
  #plan({steps, single}) {
    const {rules, progress} = this.game;
    const start = rules.candidates(progress.digits);
    const screens = steps.map((step, at) => this.#stepScreen(step, without(start, steps.slice(0, at).flatMap(one => one.removed))));
    if (single) screens.push(this.#singleScreen(single, start, steps.flatMap(step => step.removed)));
    screens.forEach(({words: [first]}, at) => {
      if (screens.length > 1) first.prepend(make("b", `${say("step", {number: at + 1, total: screens.length})} · `));
    });
    const nudge = this.#nudgeScreen(steps.length > 0 ? this.#whereToLook(steps[0]) : single?.cells ?? []);
    if (screens.length > 1) nudge.words.push(make("p", say("needs_marks")));
    if (steps.length > 0) nudge.words.push(make("p", say("cell_legend"), {class: "quiet"}));
    return {screens: [nudge, ...screens], shown: 0, placed: /** @type {Candidate} */ (single?.placed ?? steps.at(-1)?.placed)};
  }

  /** A reader may have filled the step's house already. @param {HintStep} step */
  #whereToLook({house, cells}) {
    const {puzzle, progress} = this.game;
    return puzzle.houses[house].some(cell => !progress.digits[cell]) ? puzzle.houses[house] : cells;
  }

  /** @param {number[]} cells @returns {Told} */
  #nudgeScreen(cells) {
    const {places, grids, width} = this.game.puzzle;
    const axis = [0, 1].find(one => grids.length === 1 && cells.length === width && cells.every(cell => places[cell][one] === places[cells[0]][one]));
    const words = axis === undefined ? say("look_area") : say(["look_row", "look_column"][axis], {number: places[cells[0]][axis] + 1});
    return {words: [make("p", words), this.#spoken([cells[0], cells[cells.length - 1]])], advice: {cells: {hinted: cells}}, focus: cells};
  }

  /**
   * @param {HintStep} step
   * @param {number[]} marks the candidates that the steps before it have left
   * @returns {Told}
   */
  #stepScreen({text, cells, removed: all, placed, needs}, marks) {
    const removed = placed ? [] : all.filter(([cell, digit]) => marks[cell] & 1 << digit);
    const target = placed ? [placed[0]] : [];
    const marked = [...removed, ...placed ? [] : needs.filter(([, present]) => present > 1)].map(([cell]) => cell);
    return {
      words: [make("p", placed ? text : `${text} ${say("remove")}`)],
      advice: {cells: {hinted: cells, target}, candidates: {removed}, marks: new Map(marked.map(cell => [cell, marks[cell]]))},
      focus: [...target, ...marked, ...cells],
    };
  }

  /**
   * A hidden single keeps back its cell, and the others keep back their digit.
   * @param {Single} single
   * @param {number[]} marks the candidates before any step
   * @param {Candidate[]} gone
   * @returns {Told}
   */
  #singleScreen({placed: [cell, digit], phrase, cells}, marks, gone) {
    const isHidden = phrase === "only_place";
    const target = isHidden ? [] : [cell];
    const removed = gone.filter(([other, lost]) => marks[other] & 1 << lost && (isHidden ? lost === digit && cells.includes(other) : other === cell));
    return {
      words: [make("p", say(phrase, {digit: this.game.puzzle.symbols[digit - 1]})), this.#spoken(target)],
      advice: {
        cells: {hinted: ["only_digit", "no_step"].includes(phrase) ? target : cells, target},
        candidates: {removed},
        marks: new Map(removed.map(([other]) => [other, isHidden ? 1 << digit : marks[other]])),
      },
      focus: [cell, ...cells],
    };
  }

  /** Names cells to a screen reader, which cannot show their colour. @param {number[]} cells */
  #spoken(cells) {
    return make("p", cells.map(cell => nameOfCell(this.game.puzzle, cell)).join("; "), {class: "unseen"});
  }

  /** @param {Told} told */
  #tell({words, advice, focus}) {
    const {shown = 0, screens = []} = this.#hint ?? {};
    this.advice = advice;
    // Otherwise two cells would be outlined.
    this.game.selected = advice.cells?.target?.[0] ?? this.game.selected;
    this.board.moveTo(focus);
    part("advice").replaceChildren(...words);
    part("message").scrollTop = 0;
    part("hint").textContent = say(shown === 0 ? "hint" : shown === 1 ? "why" : shown < screens.length ? "next_step" : "reveal");
  }
}
