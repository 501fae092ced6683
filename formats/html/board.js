// Shows a position: the drawing that print uses, over an element for each cell.
import {make, part} from "./page.js";

/** The side of a cell in the drawing. */
const PITCH = 60;

const BOARD_MARKUP = `<i></i><div id="columns" aria-hidden="true"></div><div id="rows" aria-hidden="true"></div>
<div id="board">
  <div id="cells" role="grid" aria-labelledby="title"></div>
  <svg aria-hidden="true">
    <marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
    <g id="drawing"></g><g id="links"></g>
  </svg>
</div>`;

/** @type {(from: Point, to: Point) => number} */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

export class Board {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const {width, height, places, drawing, symbols, sums, margin} = puzzle;
    this.puzzle = puzzle;
    this.elements = places.map(([row, column], cell) => make("div", "", {
      role: "gridcell", "aria-colindex": `${column + 1}`, "data-cell": `${cell}`, style: `--row:${row};--column:${column}`,
    }));

    const lines = {rows: [...Array(height).keys()], columns: [...Array(width).keys()]};
    const rows = lines.rows.map(() => make("div", "", {role: "row"}));
    this.elements.forEach((element, cell) => rows[places[cell][0]].append(element));
    part("window").innerHTML = BOARD_MARKUP;
    part("cells").append(...rows);
    for (const [axis, own] of Object.entries(lines)) part(axis).append(...own.map(at => make("span", `${at + 1}`)));
    part("drawing").parentElement?.setAttribute("viewBox", `0 0 ${width * PITCH} ${height * PITCH}`);
    part("drawing").innerHTML = drawing;
    part("board").classList.toggle("caged", sums.length > 0);
    document.body.style.setProperty("--width", `${width}`);
    document.body.style.setProperty("--height", `${height}`);
    document.body.style.setProperty("--margin", `${margin}`);
    document.body.style.setProperty("--across", `${Math.ceil(Math.sqrt(symbols.length))}`);
    part("zoom").hidden = Math.max(width, height) <= 9 && sums.length === 0;
    this.zoom(false, []);
  }

  get isZoomed() {
    return document.body.classList.contains("zoomed");
  }

  /**
   * @param {boolean} isOn
   * @param {number[]} cells to have in view
   */
  zoom(isOn, cells) {
    const side = Math.max(this.puzzle.width, this.puzzle.height);
    document.body.style.setProperty("--in-view", `${isOn ? Math.min(9, Math.ceil(side * .6)) : side}`);
    document.body.classList.toggle("zoomed", isOn);
    part("zoom").ariaPressed = `${isOn}`;
    this.moveTo(cells);
  }

  /** Puts cells in the middle of the window, or the first of them if they do not all fit. @param {number[]} cells */
  moveTo(cells) {
    if (cells.length === 0) return;
    const {places, width} = this.puzzle;
    const inView = Number(document.body.style.getPropertyValue("--in-view"));
    const [top, left] = [0, 1].map(axis => {
      const lines = cells.map(cell => places[cell][axis]);
      const start = Math.round((Math.min(...lines) + Math.max(...lines) + 1 - inView) / 2);
      return Math.min(lines[0], Math.max(start, lines[0] + 1 - inView)) * part("board").offsetWidth / width;
    });
    part("window").scrollTo(left, top);
  }

  /** The clues are in the drawing, so only other digits and marks are written here. @param {View} view */
  show({digits, marks, cells = {}, candidates = {}, links = []}) {
    const {clues, symbols} = this.puzzle;
    this.elements.forEach((element, cell) => {
      const isMarked = !digits[cell] && marks[cell] > 0;
      element.className = isMarked ? "marked" : "";
      if (isMarked) element.replaceChildren(...symbols.map((symbol, at) => make("span", marks[cell] & 2 << at ? symbol : "")));
      else element.textContent = digits[cell] && !clues[cell] ? symbols[digits[cell] - 1] : "";
    });
    for (const [look, list] of Object.entries(cells)) {
      for (const cell of list) this.elements[cell].classList.add(look);
    }
    for (const [look, list] of Object.entries(candidates)) {
      for (const [cell, digit] of list) {
        if (marks[cell] & 1 << digit) this.elements[cell].children[digit - 1]?.setAttribute("class", look);
      }
    }
    part("links").innerHTML = links.map(link => this.#arcOf(link)).join("");
  }

  /** In the drawing's units. @param {Candidate} candidate @returns {Point} */
  #centreOf([cell, digit]) {
    const board = part("board").getBoundingClientRect();
    const {x, y, width, height} = (this.elements[cell].children[digit - 1] ?? this.elements[cell]).getBoundingClientRect();
    const scale = this.puzzle.width * PITCH / (board.width || 1);
    return [(x + width / 2 - board.x) * scale, (y + height / 2 - board.y) * scale];
  }

  /** An arrow between the nearest candidates of a link's two ends. @param {Link} link */
  #arcOf(link) {
    const [[from, to]] = link.from.flatMap(start => link.to.map(end => [this.#centreOf(start), this.#centreOf(end)]))
      .sort((one, other) => distance(one[0], one[1]) - distance(other[0], other[1]));
    const bulge = Math.max(26 / (distance(from, to) || 1), 1 / 9);
    /** @type {(along: number, cells: number) => number} */
    const onBoard = (along, cells) => Math.min(Math.max(along, 0), cells * PITCH);
    /** @type {Point} */
    const bend = [onBoard((from[0] + to[0]) / 2 + (to[1] - from[1]) * bulge, this.puzzle.width),
      onBoard((from[1] + to[1]) / 2 - (to[0] - from[0]) * bulge, this.puzzle.height)];
    const radius = PITCH / 2 / Math.sqrt(this.puzzle.symbols.length);
    /** @type {(centre: Point) => number[]} */
    const rim = centre => centre.map((along, axis) => along + (bend[axis] - along) * radius / (distance(centre, bend) || 1));
    return `<path class="${link.strong ? "strong" : "weak"}" d="M${rim(from)}Q${bend} ${rim(to)}"/>`;
  }
}
