// Joins the keyboard, the buttons and the clock to the puzzle that is open.
import {Board} from "../../formats/html/board.js";
import {make, page, part, say, startPage} from "../../formats/html/page.js";
import {Coach} from "./coach.js";
import {Game} from "./game.js";
import {MOVING_KEYS, digitOfKey, isUndoKey} from "./keys.js";
import {progressOf, recall, remember} from "./progress.js";
import {showGrid, showPanel} from "./screen.js";

/** Smaller cells, in pixels, are hard to hit with a finger. */
const SMALLEST_TO_TOUCH = 26;

const puzzles = page.puzzles.map(puzzle => ({...page.shapes[puzzle.shape], ...puzzle}));
const chooser = /** @type {HTMLSelectElement} */ (part("chooser"));
const question = /** @type {HTMLDialogElement} */ (part("question"));
const choiceKey = `choice:${puzzles[0].id}:${puzzles.length}`;

/** @type {Game} */
let game;
/** @type {Board} */
let board;
/** @type {Coach} */
let coach;
let isPencilling = false;
let wasTouched = false;
let isInView = true;

/** @type {(seconds: number) => string} */
const clockTime = seconds =>
  new Date(seconds * 1000).toISOString().slice(11, 19).replace(/^(00:0|00:|0)/, "");

/** @type {(puzzle: PlayPuzzle, isSolved: boolean) => string} */
const choiceFor = ({title, caption}, isSolved) =>
  [isSolved ? "✓" : "", title === page.title ? "" : title, caption.join(" · ")].join(" ").trim();

/** @type {() => void} */
function tick() {
  game.tick(wasTouched && isInView && !document.hidden);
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
  if (game.isSolved) {
    coach.announce(say("solved", {time: clockTime(game.progress.seconds)}));
    report();
    if (!document.body.classList.contains("solved")) board.zoom(false, []);
  }
  showGrid(game, board, coach.advice);
  showPanel(game);
  document.body.classList.toggle("pencilling", isPencilling);
  part("pencil").ariaPressed = `${isPencilling}`;
  chooser.selectedOptions[0].text = choiceFor(game.puzzle, game.progress.wasSolved);
}

/** @type {() => void} */
function refresh() {
  redraw();
  game.save();
}

/** @type {(options?: FocusOptions) => void} */
const focusGrid = options => board.elements[game.selected].focus(options);

/** Makes a move. One that changes a digit ends any hint. @type {(change: () => void) => void} */
function move(change) {
  const before = `${game.progress.digits}`;
  change();
  if (before !== `${game.progress.digits}`) coach.announce(...game.progress.digits.includes(0) ? [] : [say("not_yet")]);
  refresh();
  part("spoken").textContent = board.elements[game.selected].ariaLabel;
}

/** A held key or a double tap counts once. @type {(digit: number, isMark: boolean, isRepeat: boolean) => void} */
function enter(digit, isMark, isRepeat) {
  if (!isMark) move(() => game.write(game.selected, digit));
  else if (!isRepeat) move(() => game.toggleMark(game.selected, digit));
}

/** After a click or a tap, the keys go on serving the grid. @type {(button: HTMLElement, action: (event: MouseEvent) => unknown) => HTMLElement} */
function wire(button, action) {
  button.onclick = event => {
    action(event);
    refresh();
    if (!question.open && (event.detail > 0 || button.matches(":disabled") || !button.offsetParent)) focusGrid({preventScroll: true});
  };
  return button;
}

/** @type {(index: number) => void} */
function choose(index) {
  const puzzle = puzzles[index];
  game = new Game(puzzle);
  board = new Board(puzzle);
  coach = new Coach(game, board);
  chooser.selectedIndex = index;
  part("cells").setAttribute("aria-describedby", "rules unchecked");
  part("title").textContent = puzzle.title || page.title;
  part("caption").textContent = puzzle.caption.join(" · ");
  for (const id of ["rules", "printed-rules"]) part(id).textContent = puzzle.rules.join(" ");
  part("unchecked").textContent = puzzle.uncheckedRule;
  part("keypad").replaceChildren(...puzzle.symbols.map((symbol, at) =>
    wire(make("button", symbol), ({detail}) => enter(at + 1, isPencilling, detail === 2))));
  refresh();
}

/** @type {Record<string, () => unknown>} */
const actions = {
  pencil: () => isPencilling = !isPencilling,
  erase: () => move(() => game.write(game.selected, 0)),
  undo: () => game.isSolved || move(() => game.undo()),
  fill: () => move(() => game.fillMarks()),
  check: () => coach.check(),
  hint: () => coach.hint(),
  zoom: () => board.zoom(!board.isZoomed, coach.advice.cells?.hinted ?? game.surroundings()),
  pause: () => game.progress.isPaused = !game.progress.isPaused,
  resume: () => game.progress.isPaused = false,
  restart: () => question.showModal(),
  cancel: () => question.close(),
  confirm: () => {
    question.close();
    move(() => game.restart());
  },
};

/** False for a key that is left to the browser. @type {(event: KeyboardEvent) => boolean} */
function takeKey(event) {
  const {key, repeat} = event;
  const [digit, isShifted] = digitOfKey(event, game.puzzle.symbols);
  if (event.altKey || event.target === chooser || question.open || game.progress.isPaused) return false;
  if (event.ctrlKey || event.metaKey) {
    if (!isUndoKey(event)) return false;
    actions.undo();
  } else if (digit) {
    enter(digit, isPencilling !== isShifted, repeat);
  } else if (key in MOVING_KEYS) {
    game.step(...MOVING_KEYS[key]);
    focusGrid();
  } else if (["Backspace", "Delete", "0"].includes(key)) {
    if (!repeat) actions.erase();
  } else if (key === " " && !(event.target instanceof HTMLButtonElement)) {
    if (!repeat) actions.pencil();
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

/** False if the event was not on a cell. @type {(event: Event) => boolean} */
function select({target}) {
  const cell = /** @type {HTMLElement} */ (target).closest("[data-cell]")?.getAttribute("data-cell");
  if (cell) game.selected = Number(cell);
  return Boolean(cell);
}

startPage();
for (const [id, action] of Object.entries(actions)) wire(part(id), action);
// A screen reader moves the focus without a click.
part("window").addEventListener("focusin", select);
part("window").onclick = event => {
  if (!select(event)) return;
  if (!board.isZoomed && Math.max(game.puzzle.width, game.puzzle.height) > 9 && board.elements[0].offsetWidth < SMALLEST_TO_TOUCH) board.zoom(true, game.surroundings());
  refresh();
};
document.onkeydown = event => {
  if (!takeKey(event)) return;
  event.preventDefault();
  refresh();
};

// The clock runs from the reader's first touch, while the grid can be seen.
for (const touch of ["click", "keydown"]) addEventListener(touch, () => wasTouched = true, {capture: true});
new IntersectionObserver(entries => {
  isInView = entries[entries.length - 1].isIntersecting;
  leave();
}).observe(part("stage"));
document.onvisibilitychange = leave;
onpagehide = leave;
setInterval(tick, 500);

// Another tab may have the same puzzle, and this one would otherwise save over its progress.
onstorage = ({key}) => {
  if (!key?.endsWith(`:${game.puzzle.id}`)) return;
  game.reload();
  coach.clear();
  redraw();
};

chooser.append(...puzzles.map(puzzle => new Option(choiceFor(puzzle, progressOf(puzzle).wasSolved))));
chooser.hidden = puzzles.length === 1;
part("caption").hidden = !chooser.hidden;
chooser.onchange = () => {
  leave();
  remember(choiceKey, `${chooser.selectedIndex}`);
  choose(chooser.selectedIndex);
  focusGrid({preventScroll: true});
};
const chosen = Number(recall(choiceKey));
choose(chosen in puzzles ? chosen : 0);
