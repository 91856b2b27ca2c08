// What the page says on top of the table: a line that fades, a dialog, and a screen reader's log.

import { byId, fill, h, svg } from "./dom.js";
import { blocks, inline, spoken } from "./markdown.js";
import { say } from "./words.js";

const LOG_LINES = 8;
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
let fading = 0;

/** @param {string} text @param {{ lasting?: boolean }} how One that lasts goes with the next move. */
export function toast(text, { lasting = false } = {}) {
  clearTimeout(fading);
  fill(byId("toast"), text && inline(text));
  if (text && !lasting) fading = setTimeout(toast, 2500 + 50 * text.length, "");
}

/** @param {string} text */
export function announce(text) {
  const log = byId("log");
  log.append(h("p", spoken(text)));
  if (log.children.length > LOG_LINES) log.firstChild?.remove();
}

/** @param {Control} control @param {() => void} act */
export function button({ label, style, off }, act) {
  const element = h(`button.button.${style}`, inline(label));
  // Not `disabled`, which would throw the focus out of a button that has just been used.
  element.ariaDisabled = `${off}`;
  element.onclick = () => off || act();
  return element;
}

/** @param {string} label @param {string} outline In a square of 24. @param {() => void} act */
export function iconButton(label, outline, act) {
  const sign = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: outline }),
  );
  const element = h("button.icon", sign);
  element.ariaLabel = element.title = label;
  element.onclick = act;
  return element;
}

/** @param {() => void} act */
export function closeButton(act) {
  const element = iconButton(say("close"), "m6 6 12 12m0-12L6 18", act);
  element.classList.add("close");
  return element;
}

/** @param {Part[]} parts @param {(id: string) => void} press */
export function screen(parts, press) {
  return parts.flatMap((part) =>
    Array.isArray(part)
      ? h("div.row", ...part.map((control) => button(control, () => press(control.id))))
      : blocks(part),
  );
}

/** @param {Part[]} parts @param {(id: string) => void} press */
export function openDialog(parts, press) {
  fill(dialog, h("div.content", closeButton(closeDialog), ...screen(parts, press)));
  dialog.ariaLabel = say("more");
  dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

dialog.onclick = ({ target }) => target === dialog && closeDialog();
byId("toast").onclick = () => toast("");
