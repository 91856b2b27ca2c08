// A command's options: as a form, or typed after its name.

import { ask, run } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { server, serverChannels, state } from "./state.js";
import { say } from "./words.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, MENTIONABLE, NUMBER] = [4, 5, 6, 7, 8, 9, 10];

/** Run a command with what was typed after it. What cannot be run as typed opens the form. */
export function runTyped(command, text = "") {
  const values = read(command, text);
  const form = formFor(command, values);
  const complete = Object.entries(values).every(([name, value]) => filled(form)[name] === value);
  if (complete && form.checkValidity()) return run(command.name, values);
  openDialog(`/${command.name}`, form);
  if (text.trim()) form.reportValidity();
}

export function openOptions(command) {
  openDialog(`/${command.name}`, formFor(command, {}));
}

/** `computers:2 level:hard`. Words before any name go to the first option, as a room's code does. */
function read({ options }, text) {
  const names = options.map(({ name }) => name);
  if (!names.length) return {};
  const [bare, ...pairs] = text.split(new RegExp(`(?:^|\\s)(${names.join("|")}):`));
  const values = {};
  if (bare.trim()) values[names[0]] = valueOf(options[0], bare.trim());
  for (let at = 0; at < pairs.length; at += 2) {
    values[pairs[at]] = valueOf(options[names.indexOf(pairs[at])], pairs[at + 1].trim());
  }
  return values;
}

function valueOf(option, typed) {
  const plain = (text) => String(text).toLowerCase().replace(/^[@#]/, "");
  const meant = ({ name, value }) => [plain(name), plain(value)].includes(plain(typed));
  return String(choicesOf(option)?.find(meant)?.value ?? typed);
}

function choicesOf({ type, choices, channel_types }) {
  if (choices.length) return choices;
  if (type === BOOLEAN) return [{ name: say("yes"), value: "true" }, { name: say("no"), value: "false" }];
  return {
    [USER]: state.users,
    [ROLE]: server().roles,
    [MENTIONABLE]: [...state.users, ...server().roles],
    [CHANNEL]: serverChannels(channel_types),
  }[type]?.map(({ id, name }) => ({ name, value: id }));
}

function formFor(command, values) {
  const form = h(
    "form.fields",
    {},
    h("p", {}, command.description),
    command.options.map((option) => field(command, option, values[option.name])),
    h("button.button", { "data-style": "primary" }, say("run")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    closeDialog();
    run(command.name, filled(form));
  };
  return form;
}

function filled(form) {
  return Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ""));
}

function field(command, option, value) {
  const { name, description, required } = option;
  const choices = choicesOf(option);
  const title = h("span", {}, h("code", {}, name), " ", description, required && ` (${say("required")})`);
  if (!choices) return h("label", {}, title, input(command, option, value));
  const item = (choice) => h("option", { value: choice.value, selected: String(choice.value) === value }, choice.name);
  const unset = h("option", { value: "" }, say("unset"));
  return h("label", {}, title, h("select", { name, required }, unset, choices.map(item)));
}

function input(command, option, value) {
  const { name, type, required } = option;
  const box = h("input", {
    name,
    value,
    required,
    type: [INTEGER, NUMBER].includes(type) ? "number" : "text",
    step: type === NUMBER && "any",
    min: option.min_value,
    max: option.max_value,
    minlength: option.min_length,
    maxlength: option.max_length,
    autocomplete: "off",
    list: option.autocomplete && `suggested-${name}`,
  });
  if (!option.autocomplete) return box;
  const suggestions = h("datalist", { id: `suggested-${name}` });
  box.oninput = box.onfocus = async () => {
    const options = { ...filled(box.form), [name]: box.value };
    const { choices } = await ask({ do: "run", command: command.name, options, focused: name });
    suggestions.replaceChildren(...(choices ?? []).map(({ name, value }) => h("option", { value }, name)));
  };
  return [box, suggestions];
}
