// Where the reader is and who they are: the channels, the members, their name and their language.

import { ask } from "./connection.js";
import { byId, cssColor, h, patch } from "./dom.js";
import { avatar } from "./messages.js";
import { find, goTo, here, isDirect, server, state } from "./state.js";
import { language, say, WORDS } from "./words.js";

const [name, languages, manages, menu, mail] = ["name", "language", "manages", "menu", "mail"].map(byId);

export function drawSidebar() {
  const me = find(state.users, state.me);
  const withThreads = (channel) => [channel, ...state.channels.filter(({ parent }) => parent === channel.id)];
  const listed = ({ id, name }) => [
    h("h2", { "data-key": id }, name),
    ...state.channels.filter((one) => one.server === id && !one.parent).flatMap(withThreads).map(link),
  ];
  patch(byId("channels"), [
    ...state.servers.flatMap(listed),
    h("h2", {}, say("direct")),
    link(direct()),
  ]);
  const members = state.users.filter(({ bot }) => !bot);
  patch(byId("members"), [h("h2", {}, say("members")), ...members.map(member)]);
  patch(byId("place"), titleOf(here()));
  patch(byId("me"), [avatar(me), h("bdi", {}, me.name)]);
  menu.toggleAttribute("data-unread", state.unread.size > 0);
  byId("another").hash = isDirect(here()) ? "" : here().id;
  if (document.activeElement !== name) name.value = me.name;
  languages.value = language;
  manages.checked = server().manages;
  manages.parentElement.hidden = isDirect(here());
  mail.hidden = ![...state.unread.values()].includes(direct().id);
  document.title = `${me.name} · ${say("title")}`;
}

const direct = () => state.channels.find(isDirect);

function member(user) {
  const roles = server().roles.filter(({ id }) => user.roles.includes(id)).map(role);
  const name = h("div", {}, h("bdi", {}, user.name), user.regular && h("span.badge", {}, say("regular")));
  return h("div.member", { "data-key": user.id }, avatar(user), h("div", {}, name, h("div", {}, roles)));
}

function role({ name, color }) {
  return h("bdi.role", { style: Boolean(color) && `color: ${cssColor(color)}` }, name);
}

function titleOf(channel) {
  const sign = isDirect(channel) ? "@" : channel.parent ? "↳" : "#";
  return [h("span.sign", { "aria-hidden": "true" }, sign), h("bdi", {}, channel.name)];
}

function link(channel) {
  const unread = [...state.unread.values()].includes(channel.id);
  const attributes = {
    "data-key": channel.id,
    "data-thread": Boolean(channel.parent),
    "data-unread": unread,
    "aria-label": unread && `${channel.name}, ${say("unread")}`,
    "aria-current": channel === here() && "page",
    onclick() {
      slide(false);
      goTo(channel.id);
    },
  };
  return h("button.channel", attributes, titleOf(channel));
}

/** On a narrow screen the sidebar is a drawer. */
function slide(open) {
  if (document.body.hasAttribute("data-drawer") === open) return;
  document.body.toggleAttribute("data-drawer", open);
  menu.ariaExpanded = open;
  (open ? byId("channels").querySelector("[aria-current]") : menu).focus();
}

languages.append(...Object.entries(WORDS).map(([code, { ownName }]) => new Option(ownName, code)));
languages.onchange = () => ask({ do: "speak", locale: WORDS[languages.value].locale });
name.onchange = () => name.value.trim() && ask({ do: "rename", name: name.value });
manages.onchange = () => ask({ do: "manage", on: manages.checked });
mail.onclick = () => goTo(direct().id);
menu.onclick = () => slide(true);
byId("shade").onclick = () => slide(false);
byId("side").onkeydown = ({ key }) => key === "Escape" && slide(false);
