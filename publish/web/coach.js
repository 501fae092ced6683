// Checks and hints. Each hint is read from the path that the grader stored in the page.
import {make, nameOfCell, part, say} from "../../formats/html/page.js";

/** What the hint button offers at each stage. */
const HINT_STAGES = ["hint", "why", "reveal"];

export class Coach {
  /** @type {Advice} */
  advice = {};
  #stage = 0;

  /** @param {import("../../formats/html/board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.game = board.game;
    this.clear();
  }

  clear() {
    this.#tell({}, [], 0);
  }

  /** @param {string} words */
  announce(words) {
    this.#tell({}, [make("p", words)], 0);
  }

  check() {
    ++this.game.progress.checks;
    this.#showMistakes();
  }

  /** Goes one stage further: where to look, then why, then the digit. A mistake comes before all. */
  hint() {
    const hint = this.game.nextHint();
    if (this.#stage === 0) ++this.game.progress.hints;
    if (!hint || this.game.mistakes().length > 0) this.#showMistakes();
    else if (this.#stage === 0) this.#nudge(hint);
    else if (this.#stage === 1) this.#reason(hint);
    else this.#reveal(hint);
  }

  #showMistakes() {
    const wrong = this.game.mistakes();
    const words = wrong.length > 0 ? say("mistakes", {number: wrong.length}) : say("all_right");
    this.#tell({wrong}, [make("p", words), this.#spoken(wrong)], 0);
  }

  /** @param {Hint} hint */
  #nudge({nudge, nudgeHouse, steps}) {
    const hinted = this.game.puzzle.houses[nudgeHouse];
    const words = steps.length > 0 ? `${nudge} ${say("needs_marks")}` : nudge;
    this.#tell({hinted}, [make("p", words), this.#spoken([hinted[0], hinted[hinted.length - 1]])], 1);
    if (this.board.isZoomed) this.board.zoom(true, hinted[hinted.length >> 1]);
  }

  /** @param {Hint} hint */
  #reason({cell, steps: needed, reason, reasonHouse, showsCell}) {
    const {puzzle} = this.game;
    const steps = needed.map(at => puzzle.steps[at]);
    const hinted = puzzle.houses[reasonHouse];
    const advice = {
      hinted,
      pattern: steps.flatMap(step => step.cells),
      removed: steps.flatMap(step => step.removed),
      target: showsCell ? cell : undefined,
    };
    const told = steps.map(step => make("p", step.text));
    this.#tell(advice, [...told, make("p", reason), this.#spoken(showsCell ? [cell] : [hinted[0], hinted[hinted.length - 1]])], 2);
    if (this.board.isZoomed) this.board.zoom(true, cell);
  }

  /** @param {Hint} hint */
  #reveal({cell}) {
    const {puzzle} = this.game;
    this.board.selected = cell;
    this.game.write(cell, puzzle.solution[cell]);
    this.announce(`${nameOfCell(puzzle, cell)}: ${puzzle.symbols[puzzle.solution[cell] - 1]}`);
  }

  /** Names cells to a screen reader, which cannot show their colour. @param {number[]} cells */
  #spoken(cells) {
    return make("p", cells.map(cell => nameOfCell(this.game.puzzle, cell)).join("; "), {class: "unseen"});
  }

  /**
   * @param {Advice} advice
   * @param {HTMLElement[]} paragraphs
   * @param {number} stage
   */
  #tell(advice, paragraphs, stage) {
    this.advice = advice;
    this.#stage = stage;
    part("message").replaceChildren(...paragraphs);
    part("hint").textContent = say(HINT_STAGES[stage]);
  }
}
