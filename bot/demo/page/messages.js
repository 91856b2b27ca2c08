// The messages of the open channel.

import { components, file } from "./components.js";
import { ask } from "./connection.js";
import { h } from "./dom.js";
import { channelLink, markdown } from "./markdown.js";
import { find, here, now, state } from "./state.js";
import { time } from "./times.js";
import { say } from "./words.js";

const [EPHEMERAL, LOADING, LAYOUT] = [1 << 6, 1 << 7, 1 << 15];
const SHOWN = 100;
const RUN_LENGTH = 5 * 60 * 1000;

export function messages() {
  const { id } = here();
  const belongs = ({ channel, thread }) => channel === id && (!thread || find(state.channels, thread));
  const shown = [...state.messages.values()].filter(belongs).slice(-SHOWN);
  return shown.map((one, place) => (one.thread ? threadLine(one) : message(one, shown[place - 1])));
}

export function avatar(user) {
  if (user.bot) return h("img.avatar", { src: "icon.svg", alt: "" });
  const style = `--hue: ${hueOf(user)}`;
  return h("span.avatar", { style, "aria-hidden": "true" }, [...user.name][0]);
}

/** By the order of joining, so that nobody's colour changes when somebody else arrives. */
function hueOf({ id }) {
  const earlier = state.users.filter((other) => BigInt(other.id) < BigInt(id));
  return (earlier.length * 137 + 39) % 360;
}

function message(one, previous) {
  const author = find(state.users, one.author);
  const attributes = {
    "data-key": one.id,
    "data-private": Boolean(one.flags & EPHEMERAL),
    "data-pings": one.pings,
    tabindex: -1,
  };
  return h(
    "article.message",
    attributes,
    !continues(one, previous) && heading(one, author),
    one.flags & LOADING && h("p.small", {}, say("thinking")),
    one.content && h("div.text", {}, markdown(one.content)),
    !(one.flags & LAYOUT) && one.attachments.map(file),
    components(one.components, one),
    one.flags & EPHEMERAL && privateLine(one),
  );
}

/** A run of messages by one author has one heading. */
function continues(one, previous) {
  if (previous?.author !== one.author || previous.thread) return false;
  if (one.command && one.cause !== previous.cause) return false;
  return new Date(one.sent) - new Date(previous.sent) < RUN_LENGTH;
}

function heading({ sent, asker, command }, author) {
  const date = new Date(sent);
  const today = date.toDateString() === now().toDateString();
  const used = command && say("used", { name: isolated(asker), command: `/${command}` });
  return h(
    "div.heading",
    {},
    avatar(author),
    h("bdi.author", {}, author.name),
    author.bot && h("span.badge", {}, say("app")),
    time(date, today ? "t" : "s"),
    used && h("span.used", {}, used),
  );
}

function privateLine({ id }) {
  const dismiss = h("button.link", { onclick: () => ask({ do: "dismiss", message: id }) }, say("dismiss"));
  return h("p.private", {}, say("private"), " · ", dismiss);
}

function threadLine({ id, author, thread }) {
  const line = h("p.small", {}, say("thread", { name: isolated(author) }), " ", channelLink(thread));
  return h("article.message", { "data-key": id, tabindex: -1 }, line);
}

/** A name that cannot turn the sentence around it, whatever its script. */
function isolated(userId) {
  return `\u2068${find(state.users, userId).name}\u2069`;
}
