// Brings the page up to date with a game.
import {part, say} from "../../formats/html/page.js";
import {waysInWords} from "./hints.js";
import {labelOf} from "./labels.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {(game: Game, board: import("../../formats/html/board.js").Board, advice: Advice) => void} */
export function showGrid({puzzle, rules, progress, selected, isSolved}, board, advice) {
  const {digits, marks} = progress;
  const same = rules.cells.filter(cell => digits[cell] > 0 && digits[cell] === digits[selected]);
  /** @type {Record<string, number[]>} */
  const cells = {selected: isSolved ? [] : [selected], clash: rules.clashes(digits), ...advice.cells};
  // A hint's tint is the only one while it shows.
  if (!isSolved && !cells.hinted) Object.assign(cells, {peer: [selected, ...rules.peers[selected]], same});
  board.show({...advice, cells, digits, marks: marks.map((set, cell) => advice.marks?.get(cell) ?? set)});
  board.elements.forEach((element, cell) => {
    element.tabIndex = cell === selected ? 0 : -1;
    element.ariaSelected = `${cell === selected && !isSolved}`;
    element.ariaReadOnly = puzzle.clues[cell] ? "true" : null;
    element.ariaLabel = labelOf(puzzle, progress, cell, ["clash", "wrong"].filter(fault => cells[fault]?.includes(cell)));
  });
}

/** @type {(game: Game) => void} */
export function showPanel({puzzle, rules, progress: {digits, history, isPaused}, selected, isSolved}) {
  const cage = puzzle.sums.find(({cells}) => cells.includes(selected));
  const {rest = 0, ways = []} = cage ? rules.restOf(cage, digits) : {};
  part("cage").textContent = rest > 0 && ways.length > 0 ? waysInWords(rest, ways) : "";
  document.body.classList.toggle("solved", isSolved);
  document.body.classList.toggle("paused", isPaused);
  part("pause").textContent = say(isPaused ? "resume" : "pause");
  for (const button of document.querySelectorAll("#pause, #panel button:not(#restart, #zoom)")) button.toggleAttribute("disabled", isSolved);
  part("undo").toggleAttribute("disabled", isSolved || history.length === 0);
  [...part("keypad").children].forEach((key, at) => key.classList.toggle("spent",
    puzzle.solution.filter(digit => digit === at + 1).length <= digits.filter(digit => digit === at + 1).length));
}
