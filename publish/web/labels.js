// What a screen reader says of a cell.
import {say} from "../../formats/html/page.js";
import {digitsIn} from "../../formats/html/rules.js";

/** @type {(puzzle: Puzzle, cell: number) => string} */
export const nameOfCell = ({places}, cell) => say("cell", {row: places[cell][0] + 1, column: places[cell][1] + 1});

/** `faults` are the phrases for what is wrong with it. @type {(puzzle: PlayPuzzle, position: Position, cell: number, faults: string[]) => string} */
export function labelOf(puzzle, {digits, marks}, cell, faults) {
  const {symbols, houses, plainHouses} = puzzle;
  return [
    nameOfCell(puzzle, cell),
    digits[cell] ? symbols[digits[cell] - 1] : say("empty"),
    puzzle.clues[cell] ? say("given") : "",
    !digits[cell] && marks[cell] ? [say("pencil"), ...digitsIn(marks[cell]).map(digit => symbols[digit - 1])].join(" ") : "",
    ...puzzle.constraints.filter(({cells}) => cells.includes(cell)).map(({label}) => label),
    // Rows, columns and plain boxes follow from the place. Other houses are numbered.
    ...houses.slice(plainHouses).map((cells, at) => cells.includes(cell) ? say("region", {number: at + 1}) : ""),
    ...faults.map(fault => say(fault)),
  ].filter(Boolean).join(", ");
}
