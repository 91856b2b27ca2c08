// The one dialog. It is outside the messages, so no redraw disturbs a choice being made.

import { byId, h } from "./dom.js";
import { say } from "./words.js";

const dialog = byId("dialog");

dialog.addEventListener("pointerdown", ({ target }) => target === dialog && closeDialog());

export function openDialog(title, body) {
  const close = h("button.icon", { "aria-label": say("close"), onclick: closeDialog }, "×");
  dialog.replaceChildren(h("header", {}, h("h2", { id: "dialog-title" }, title), close), body);
  dialog.showModal();
  (body.querySelector('[aria-current="true"]') ?? body.querySelector("button, input, select"))?.focus();
}

export function closeDialog() {
  dialog.close();
}
