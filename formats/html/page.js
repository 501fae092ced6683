// The page's data, its words and its elements.

/** @type {(id: string) => HTMLElement} */
export const part = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Page} */
export const page = JSON.parse(part("data").textContent ?? "");

/** @type {(phrase: string, fillers?: Record<string, string | number>) => string} */
export const say = (phrase, fillers = {}) =>
  page.words[phrase].replace(/\{(\w+)\}/g, (_, name) => String(fillers[name]));

/** @type {(tag: string, text?: string, attributes?: Record<string, string>) => HTMLElement} */
export function make(tag, text = "", attributes = {}) {
  const element = document.createElement(tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** @type {(puzzle: Puzzle, cell: number) => string} */
export const nameOfCell = ({places}, cell) => say("cell", {row: places[cell][0] + 1, column: places[cell][1] + 1});
