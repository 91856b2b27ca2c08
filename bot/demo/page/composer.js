// The chat box, and the list of commands that a slash opens.

import { ask, notify } from "./connection.js";
import { byId, h, patch } from "./dom.js";
import { openOptions, runTyped } from "./options.js";
import { commandsHere } from "./state.js";
import { say } from "./words.js";

const [form, text, slash, picker] = ["composer", "text", "slash", "picker"].map(byId);

let open = false;

export function browseCommands() {
  open = true;
  drawComposer();
  picker.scrollTop = 0;
  picker.querySelector("button")?.focus();
}

export function drawComposer() {
  text.placeholder = text.ariaLabel = say("write");
  picker.hidden = !open;
  slash.ariaExpanded = open;
  const rows = open ? matches().map(row) : [];
  patch(picker, rows.length ? rows : [h("p.small", {}, say("noCommand"))]);
}

function typed() {
  return text.value.startsWith("/") ? text.value.slice(1).trim().replace(/\s+/g, " ") : "";
}

/** The command that the box names, if any, and what follows its name. `/start` names `/durak start`. */
function named() {
  const line = `${typed()} `;
  for (const command of commandsHere()) {
    const names = [command.name, command.name.replace(/^\S+ /, "")];
    const name = names.find((one) => line.toLowerCase().startsWith(`${one} `));
    if (name) return { command, rest: line.slice(name.length) };
  }
  return { rest: "" };
}

function matches() {
  const { command } = named();
  if (command) return [command];
  const words = typed().toLowerCase().split(" ");
  const having = (field) => commandsHere().filter((one) => words.every((word) => field(one).includes(word)));
  const byName = having(({ name }) => name);
  return byName.length ? byName : having(({ name, description }) => `${name} ${description}`.toLowerCase());
}

function row(command) {
  const name = `/${command.name}`;
  const words = h("span", {}, h("b", {}, name), h("small", {}, command.description));
  const options = () => {
    finish();
    openOptions(command);
  };
  const label = say("optionsOf", { command: name });
  return h(
    "div.command",
    { "data-key": command.name },
    h("button.option", { onclick: () => choose(command) }, words),
    command.options.length && h("button.button", { "aria-label": label, onclick: options }, say("options")),
  );
}

function choose(command) {
  const { rest } = named();
  finish();
  runTyped(command, rest);
}

function finish() {
  // On a touch screen, focusing the box would raise the keyboard over the answer.
  if (document.activeElement !== text || matchMedia("(pointer: coarse)").matches) slash.focus();
  if (text.value.startsWith("/")) text.value = "";
  open = false;
  drawComposer();
}

function moveFocus(step) {
  const stops = [...picker.querySelectorAll(".option"), text];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
}

form.onsubmit = (event) => {
  event.preventDefault();
  if (text.value.startsWith("/")) {
    const found = matches();
    if (found.length === 1) choose(found[0]);
    else if (found.length) moveFocus(1);
    else notify(say("noCommand"));
  } else if (text.value.trim()) {
    ask({ do: "chat", text: text.value });
    text.value = "";
  }
};

text.oninput = () => {
  open = text.value.startsWith("/");
  drawComposer();
};

slash.onclick = () => (open ? finish() : browseCommands());

form.parentElement.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!open) return;
  if (event.key === "Escape") finish();
  if (step) {
    event.preventDefault();
    moveFocus(step);
  }
};

document.addEventListener("pointerdown", ({ target }) => {
  if (!open || form.parentElement.contains(target)) return;
  open = false;
  drawComposer();
});
