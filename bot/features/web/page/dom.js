// Small helpers. Text only ever enters the page as text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name A tag, with any classes after dots.
 * @param {Child[]} children
 */
export function h(name, ...children) {
  const [tag = "div", ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Node[]} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} name A card, a suit, "back", "cap" or "fool". */
export function art(name) {
  return svg("svg", { class: "art", "aria-hidden": "true" }, svg("use", { href: `#art-${name}` }));
}

/** @param {HTMLElement} element @param {Record<string, number>} lengths Custom properties, in pixels. */
export function measure(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${length.toFixed(1)}px`);
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraws an element only if what it shows has changed, so that it keeps its focus and its presses.
 * @param {Element} element @param {unknown} shown @param {() => Child[]} draw
 */
export function redraw(element, shown, draw) {
  const key = JSON.stringify([document.documentElement.lang, shown]);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  const focused = [...element.querySelectorAll("button")].findIndex((b) => b.matches(":focus"));
  fill(element, ...draw());
  element.querySelectorAll("button")[focused]?.focus();
  return true;
}

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Storage is refused in some frames and private windows, and the page then does without.
 * @param {"sessionStorage" | "localStorage"} kind @param {string} key @param {string} [value]
 */
export function stored(kind, key, value) {
  try {
    if (value !== undefined) window[kind].setItem(key, value);
    return window[kind].getItem(key);
  } catch {
    return value ?? null;
  }
}
