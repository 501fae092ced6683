// Joins the keyboard, the buttons and the clock to the puzzle that is open.
import {Board} from "../../formats/html/board.js";
import {Coach} from "./coach.js";
import {Game} from "./game.js";
import {make, page, part, say} from "../../formats/html/page.js";
import {progressOf, recall, remember} from "./progress.js";

const {classList: modes} = document.body;
const chooser = /** @type {HTMLSelectElement} */ (part("chooser"));
const choiceKey = `choice:${page.puzzles[0].id}:${page.puzzles.length}`;

/** @type {Game} */
let game;
/** @type {Board} */
let board;
/** @type {Coach} */
let coach;

/** @type {(seconds: number) => string} */
const clockTime = seconds =>
  new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^(00:0|00:|0)/, "");

/** @type {(puzzle: Puzzle, isSolved: boolean) => string} */
const choiceFor = ({title, caption}, isSolved) =>
  [isSolved ? "✓" : "", title === page.title ? "" : title, caption.join(" · ")].join(" ").trim();

/** @type {() => void} */
function tick() {
  game.tick(!document.hidden && !modes.contains("paused"));
  part("clock").textContent = clockTime(game.progress.seconds);
}

/** Only the first solve is reported, and nothing about the player. @type {() => void} */
function report() {
  const {seconds, hints, checks, wasSolved} = game.progress;
  game.progress.wasSolved = true;
  if (wasSolved || !page.reportUrl) return;
  const line = JSON.stringify({...game.puzzle.record, seconds: Math.round(seconds), hints, checks});
  fetch(page.reportUrl, {
    method: "POST", body: `${line}\n`, mode: "no-cors", credentials: "omit", referrerPolicy: "no-referrer", keepalive: true,
  }).catch(() => {});
}

/** @type {() => void} */
function redraw() {
  tick();
  const {digits, seconds, wasSolved} = game.progress;
  if (game.isSolved) {
    coach.announce(say("solved", {time: clockTime(seconds)}));
    report();
    if (!modes.contains("solved")) board.zoom(false);
  }
  modes.toggle("solved", game.isSolved);
  board.show(coach.advice);
  part("undo").toggleAttribute("disabled", game.history.length === 0);
  part("pause").textContent = say(modes.contains("paused") ? "resume" : "pause");
  part("pencil").ariaPressed = `${modes.contains("pencilling")}`;
  [...part("keypad").children].forEach((key, at) => key.classList.toggle("spent",
    game.puzzle.solution.filter(digit => digit === at + 1).length <= digits.filter(digit => digit === at + 1).length));
  chooser.selectedOptions[0].text = choiceFor(game.puzzle, wasSolved || game.isSolved);
}

/** @type {() => void} */
function refresh() {
  redraw();
  game.save();
}

/** Makes a move, which ends any hint. @type {(change: () => void) => void} */
function move(change) {
  change();
  coach.clear();
  if (!game.progress.digits.includes(0)) coach.announce(say("not_yet"));
  refresh();
  part("spoken").textContent = board.elements[board.selected].ariaLabel;
}

/** The same digit again erases it. @type {(digit: number, isMark: boolean) => void} */
function enter(digit, isMark) {
  const cell = board.selected;
  move(() => isMark ? game.toggleMark(cell, digit) : game.write(cell, game.progress.digits[cell] === digit ? 0 : digit));
}

/** @type {(index: number) => void} */
function choose(index) {
  const puzzle = page.puzzles[index];
  game = new Game(puzzle);
  board = new Board(game);
  coach = new Coach(board);
  chooser.selectedIndex = index;
  part("title").textContent = puzzle.title || page.title;
  part("caption").textContent = puzzle.caption.join(" · ");
  part("rules").textContent = puzzle.rules.join(" ");
  part("unchecked").textContent = puzzle.uncheckedRule;
  part("keypad").replaceChildren(...puzzle.symbols.map((symbol, at) => {
    const key = make("button", symbol);
    key.onclick = () => enter(at + 1, modes.contains("pencilling"));
    return key;
  }));
  refresh();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  pencil: () => modes.toggle("pencilling"),
  erase: () => move(() => game.write(board.selected, 0)),
  undo: () => game.isSolved || move(() => game.undo()),
  restart: () => move(() => game.restart()),
  check: () => coach.check(),
  hint: () => coach.hint(),
  zoom: () => board.zoom(!board.isZoomed),
  pause: () => modes.toggle("paused"),
  resume: () => modes.remove("paused"),
};

/** @type {Record<string, [number, number]>} */
const ARROWS = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};

/** The digit that a key stands for, or 0. Shift changes `key`, but not `code`. @type {(event: KeyboardEvent) => number} */
function digitOfKey({key, code}) {
  const {symbols} = game.puzzle;
  const digit = symbols.findIndex(symbol => symbol.toUpperCase() === key.toUpperCase()) + 1 ||
    Number(/^Digit([1-9])$/.exec(code)?.[1] ?? 0);
  return digit <= symbols.length ? digit : 0;
}

/** False for a key that is left to the browser. @type {(event: KeyboardEvent) => boolean} */
function takeKey(event) {
  const {key} = event;
  const digit = digitOfKey(event);
  if (event.altKey || event.target === chooser || modes.contains("paused")) return false;
  if (event.ctrlKey || event.metaKey) {
    if (event.shiftKey || (/^[a-z]$/i.test(key) ? key.toLowerCase() !== "z" : event.code !== "KeyZ")) return false;
    actions.undo();
  } else if (digit) {
    // Some keyboards need Shift to type a digit, and then it does not ask for a mark.
    enter(digit, modes.contains("pencilling") !== (event.shiftKey && !/\d/.test(key)));
  } else if (key in ARROWS) {
    board.step(...ARROWS[key]);
    board.focus();
  } else if (["Backspace", "Delete", "0"].includes(key)) {
    actions.erase();
  } else if (key === " " && !(event.target instanceof HTMLButtonElement)) {
    actions.pencil();
  } else {
    return false;
  }
  return true;
}

/** @type {() => void} */
function leave() {
  tick();
  game.save();
}

for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.getAttribute("data-word") ?? "");
for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.getAttribute("data-label") ?? "");
for (const [id, action] of Object.entries(actions)) {
  part(id).onclick = () => {
    action();
    refresh();
    if (part(id).matches(":disabled") || !part(id).offsetParent) board.focus();
  };
}

/** False if the event was not on a cell. @type {(event: Event) => boolean} */
function select({target}) {
  const cell = /** @type {HTMLElement} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
  if (cell) board.selected = Number(cell);
  return Boolean(cell);
}

// A screen reader moves the focus without a click.
part("cells").addEventListener("focusin", select);
part("cells").onclick = event => {
  if (!select(event)) return;
  if (board.needsZoom) board.zoom(true);
  refresh();
};
document.onkeydown = event => {
  if (!takeKey(event)) return;
  event.preventDefault();
  refresh();
};
document.onvisibilitychange = leave;
onpagehide = leave;
// Another tab may have the same puzzle, and this one would otherwise save over its progress.
onstorage = ({key}) => {
  if (!key?.endsWith(`:${game.puzzle.id}`)) return;
  game.reload();
  coach.clear();
  redraw();
};

chooser.append(...page.puzzles.map(puzzle => new Option(choiceFor(puzzle, progressOf(puzzle).wasSolved))));
chooser.hidden = page.puzzles.length === 1;
part("caption").hidden = !chooser.hidden;
chooser.onchange = () => {
  leave();
  remember(choiceKey, `${chooser.selectedIndex}`);
  choose(chooser.selectedIndex);
};
const chosen = Number(recall(choiceKey));
choose(chosen in page.puzzles ? chosen : 0);
setInterval(tick, 500);
