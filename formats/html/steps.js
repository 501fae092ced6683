// The explanation page, which goes through a solve one step at a time.
import {Board} from "./board.js";
import {make, part, say, startPage} from "./page.js";
import {Rules, without} from "./rules.js";

/** @type {Explanation[]} */
const explanations = [...document.querySelectorAll("script.puzzle")].map(data => JSON.parse(data.textContent ?? ""));
const chooser = /** @type {HTMLSelectElement} */ (part("chooser"));

/** @type {Explanation} */
let open;
/** @type {{board: Board, rules: Rules} | undefined} */
let grid;
let current = 0;

/** @type {(rules: Rules, steps: ExplainedStep[]) => Position} */
function positionAfter(rules, steps) {
  const digits = [...rules.puzzle.clues];
  for (const [cell, digit] of steps.flatMap(step => step.placed)) digits[cell] = digit;
  const marks = rules.candidates(digits).map((set, cell) => set & open.marks[cell]);
  return {digits, marks: without(marks, steps.flatMap(step => step.removed))};
}

/** Draws the grid as it stands before a step, and says whether it is full. @type {(step?: ExplainedStep) => boolean} */
function drawGrid(step) {
  if (!grid) return false;
  const position = positionAfter(grid.rules, open.isPath ? open.steps.slice(0, current) : []);
  const {cells = [], links = [], pattern = [], accent = [], removed = [], placed = []} = step ?? {};
  grid.board.show({...position, cells: {hinted: cells}, candidates: {pattern, accent, removed, placed}, links});
  grid.board.moveTo([...placed, ...removed, ...pattern].map(([cell]) => cell));
  return !position.digits.includes(0);
}

/** A path has one more view than steps: the grid at its end. @type {(wanted: number) => void} */
function show(wanted) {
  const {steps, isPath} = open;
  const end = Math.max(0, steps.length - (isPath ? 0 : 1));
  current = Math.min(Math.max(wanted, 0), end);
  const step = steps[current];
  const isFull = drawGrid(step);
  const count = step ? say(isPath ? "page_step" : "page_instance", {number: current + 1, total: steps.length}) : "";
  const ending = open.ending ?? say(!isPath ? "no_instance" : isFull ? "solved" : "page_yours");
  part("message").replaceChildren(make("p", count, {class: "quiet"}), make("p", step?.text ?? ending));
  part("message").scrollTop = 0;
  for (const id of ["first", "back"]) part(id).toggleAttribute("disabled", current === 0);
  for (const id of ["next", "skip", "last"]) part(id).toggleAttribute("disabled", current === end);
  const list = part("steps");
  [...list.querySelectorAll("li")].forEach((item, at) => {
    item.ariaCurrent = at === current ? "step" : null;
    if (at === current) list.scrollTop = item.offsetTop - list.clientHeight / 2;
  });
}

/** @type {(explanation: Explanation) => string[]} */
const captionOf = ({title, rating}) =>
  [title, ...rating ? [rating.level, say("page_score", {score: rating.score})] : []].filter(Boolean);

/** @type {(index: number) => void} */
function choose(index) {
  open = explanations[index];
  grid = open.puzzle && {board: new Board(open.puzzle), rules: new Rules(open.puzzle)};
  part("window").style.visibility = grid ? "" : "hidden";
  part("caption").textContent = captionOf(open).join(" · ");
  part("steps").replaceChildren(...open.steps.map((step, at) => {
    const item = make("li", "", {class: step.isSingle ? "" : "hard"});
    item.append(make("span", step.text));
    item.onclick = () => show(at);
    return item;
  }));
  show(0);
}

/** @type {Record<string, () => void>} */
const moves = {
  first: () => show(0),
  back: () => show(current - 1),
  next: () => show(current + 1),
  last: () => show(Infinity),
  skip: () => {
    const at = open.steps.findIndex((step, index) => index > current && !step.isSingle);
    show(at < 0 ? Infinity : at);
  },
  zoom: () => {
    grid?.board.zoom(!grid.board.isZoomed, []);
    show(current);
  },
};

/** @type {Record<string, string>} */
const MOVE_KEYS = {Home: "first", End: "last",
  ...document.dir === "rtl" ? {ArrowLeft: "next", ArrowRight: "back"} : {ArrowLeft: "back", ArrowRight: "next"}};

startPage();
for (const [id, move] of Object.entries(moves)) part(id).onclick = move;
document.onkeydown = event => {
  if (!(event.key in MOVE_KEYS) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  moves[MOVE_KEYS[event.key]]();
};
chooser.append(...explanations.map((one, at) => new Option([say("page_puzzle", {number: at + 1}), ...captionOf(one)].join(" · "))));
chooser.hidden = explanations.length < 2;
part("caption").hidden = !chooser.hidden;
chooser.onchange = () => choose(chooser.selectedIndex);
if (explanations.length > 0) choose(0);
