// Select menus: of the bot's own options, or of people, roles and channels.

import { tap } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { emoji } from "./pictures.js";
import { server, serverChannels, state } from "./state.js";
import { say } from "./words.js";

const [STRING, USER, ROLE, MENTIONABLE, CHANNEL] = [3, 5, 6, 7, 8];
export const SELECTS = [STRING, USER, ROLE, MENTIONABLE, CHANNEL];

/** What the closed menu reads, and how to open it. */
export function select(menu, message) {
  const options = optionsOf(menu);
  const title = menu.placeholder ?? say("choose");
  const chosen = options.filter((option) => option.default).map((option) => option.label).join(", ");
  const send = (values) => {
    closeDialog();
    tap(message, menu, values);
  };
  const { min_values: least = 1, max_values: most = 1 } = menu;
  const body = () => (least === 1 && most === 1 ? one(options, send) : several(options, least, most, send));
  return { title, chosen, open: () => openDialog(title, body()) };
}

function optionsOf({ type, options, channel_types, default_values }) {
  if (type === STRING) return options;
  const named = {
    [USER]: state.users,
    [ROLE]: server().roles,
    [MENTIONABLE]: [...state.users, ...server().roles],
    [CHANNEL]: serverChannels(channel_types),
  }[type];
  const chosen = (default_values ?? []).map(({ id }) => id);
  const sign = type === CHANNEL ? "#" : "@";
  return named.map(({ id, name }) => ({ label: sign + name, value: id, default: chosen.includes(id) }));
}

function one(options, send) {
  const button = (option) => {
    const attributes = { "aria-current": option.default && "true", onclick: () => send([option.value]) };
    return h("button.option", attributes, words(option));
  };
  return h("div.options", {}, options.map(button));
}

function several(options, least, most, send) {
  const box = (option) => h("input", { type: "checkbox", name: "value", value: option.value, checked: option.default });
  const apply = h("button.button", { "data-style": "primary" }, say("apply"));
  const form = h("form.options", {}, options.map((option) => h("label.option", {}, words(option), box(option))), apply);
  const values = () => new FormData(form).getAll("value");
  form.onchange = () => (apply.disabled = values().length < least || values().length > most);
  form.onsubmit = (event) => {
    event.preventDefault();
    send(values());
  };
  form.onchange();
  return form;
}

function words(option) {
  const label = h("b", {}, option.emoji && [emoji(option.emoji), " "], option.label);
  return h("span", {}, label, option.description && h("small", {}, option.description));
}
