// Shows a game: the drawing that print uses, over an element for each cell.
import {make, nameOfCell, part, say} from "./page.js";

/** The side of a cell in the drawing. */
const PITCH = 60;

/** Smaller cells, in pixels, are hard to hit with a finger. */
const SMALLEST_TO_TOUCH = 26;

export class Board {
  /** @param {import("../../publish/web/game.js").Game} game */
  constructor(game) {
    const {side, places, drawing, symbols, sums} = game.puzzle;
    this.game = game;
    this.selected = Math.max(0, game.progress.digits.indexOf(0));
    this.elements = places.map(([row, column], cell) => make("div", "", {
      role: "gridcell", "aria-colindex": `${column + 1}`, "data-cell": `${cell}`, style: `--row:${row};--column:${column}`,
    }));

    const lines = [...Array(side).keys()];
    const rows = lines.map(() => make("div", "", {role: "row"}));
    this.elements.forEach((element, cell) => rows[places[cell][0]].append(element));
    part("cells").replaceChildren(...rows);
    part("axes").replaceChildren(...lines.flatMap(at => [0, 1].map(() => make("span", `${at + 1}`, {style: `--at:${at}`}))));
    part("drawing").setAttribute("viewBox", `0 0 ${side * PITCH} ${side * PITCH}`);
    part("drawing").innerHTML = drawing;
    part("board").classList.toggle("caged", sums.length > 0);
    document.body.style.setProperty("--side", `${side}`);
    document.body.style.setProperty("--across", `${Math.ceil(Math.sqrt(symbols.length))}`);
    part("zoom").hidden = side <= 9;
    this.zoom(false);
  }

  get isZoomed() {
    return document.body.classList.contains("zoomed");
  }

  get needsZoom() {
    return this.game.puzzle.side > 9 && this.elements[0].offsetWidth < SMALLEST_TO_TOUCH;
  }

  /**
   * Zoomed in, the window is nine cells wide. It shows the cell's own grid, if that fits.
   * @param {boolean} isOn
   */
  zoom(isOn, cell = this.selected) {
    const {places, grids, side} = this.game.puzzle;
    document.body.classList.toggle("zoomed", isOn);
    part("zoom").ariaPressed = `${isOn}`;
    const [row, column] = places[cell];
    /** @type {(corner: number[]) => number} */
    const distance = ([top, left]) => Math.hypot(top + 4 - row, left + 4 - column);
    const [top, left] = grids.length > 1 ? [...grids].sort((one, other) => distance(one) - distance(other))[0] : [row - 4, column - 4];
    const pitch = part("board").offsetWidth / side;
    part("window").scrollTo(left * pitch, top * pitch);
  }

  /**
   * Selects the next cell in a direction, across any hole.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const {places, side} = this.game.puzzle;
    const [row, column] = places[this.selected];
    for (let steps = 1; steps < side; ++steps) {
      const cell = places.findIndex(place => place[0] === row + steps * down && place[1] === column + steps * across);
      if (cell < 0) continue;
      this.selected = cell;
      return;
    }
  }

  focus() {
    this.elements[this.selected].focus();
  }

  /** @param {Advice} advice */
  show(advice) {
    const {game, selected} = this;
    const {digits} = game.progress;
    const isPlaying = !game.isSolved;
    const peers = game.peersOf(selected);
    const clashes = game.clashes();
    part("axes").hidden = !advice.pattern?.length;
    this.elements.forEach((element, cell) => {
      const looks = {
        peer: isPlaying && peers.has(cell),
        same: isPlaying && digits[cell] > 0 && digits[cell] === digits[selected],
        hinted: advice.hinted?.includes(cell),
        pattern: advice.pattern?.includes(cell),
        target: advice.target === cell,
        clash: clashes.has(cell),
        wrong: advice.wrong?.includes(cell),
      };
      element.className = Object.entries(looks).filter(([, isOn]) => isOn).map(([name]) => name).join(" ");
      element.tabIndex = cell === selected ? 0 : -1;
      element.ariaSelected = `${cell === selected && isPlaying}`;
      element.ariaLabel = [...this.#wordsFor(cell), looks.clash && say("clash"), looks.wrong && say("wrong")].filter(Boolean).join(", ");
      this.#fill(cell, advice.removed ?? []);
    });
  }

  /** @param {number} cell */
  #marksOf(cell) {
    const {puzzle, progress} = this.game;
    return puzzle.symbols.map((symbol, at) => progress.marks[cell] & 2 << at ? symbol : "");
  }

  /**
   * The clues are in the drawing, so only the player's own digits and marks are written here.
   * @param {number} cell
   * @param {[number, number][]} removed
   */
  #fill(cell, removed) {
    const {puzzle: {clues, symbols}, progress: {digits, marks}} = this.game;
    const element = this.elements[cell];
    const struck = removed.filter(([other]) => other === cell).map(([, digit]) => digit - 1);
    if (digits[cell] || !(marks[cell] || struck.length)) {
      element.textContent = digits[cell] && !clues[cell] ? symbols[digits[cell] - 1] : "";
      return;
    }
    element.classList.add("marked");
    element.replaceChildren(...this.#marksOf(cell).map((mark, at) => struck.includes(at) ? make("s", symbols[at]) : make("span", mark)));
  }

  /** What a screen reader says of a cell. @param {number} cell */
  #wordsFor(cell) {
    const {puzzle, progress: {digits, marks}} = this.game;
    // Rows, columns and plain boxes follow from the place. Other houses are numbered.
    const regions = puzzle.houses.slice(puzzle.plainHouses).filter(cells => cells.includes(cell));
    return [
      nameOfCell(puzzle, cell),
      digits[cell] ? puzzle.symbols[digits[cell] - 1] : say("empty"),
      puzzle.clues[cell] ? say("given") : "",
      !digits[cell] && marks[cell] ? `${say("pencil")} ${this.#marksOf(cell).filter(Boolean).join(" ")}` : "",
      ...puzzle.constraints.filter(({cells}) => cells.includes(cell)).map(({label}) => label),
      ...regions.map(cells => say("region", {number: puzzle.houses.indexOf(cells) - puzzle.plainHouses + 1})),
    ];
  }
}
