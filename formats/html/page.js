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

/** Words the markup, and tells a page that embeds this one how tall it is. @type {() => void} */
export function startPage() {
  for (const element of document.querySelectorAll("[data-word]")) element.textContent = say(element.getAttribute("data-word") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = say(element.getAttribute("data-label") ?? "");
  if (parent === window) return;
  new ResizeObserver(() => {
    parent.postMessage({type: "ninefold:height", height: Math.ceil(document.body.getBoundingClientRect().height)}, "*");
  }).observe(document.body);
}
