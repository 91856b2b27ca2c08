// Discord's markdown, as elements.

import { h } from "./dom.js";
import { emoji } from "./pictures.js";
import { find, goTo, server, state } from "./state.js";
import { time } from "./times.js";
import { say } from "./words.js";

// A rule is a pattern and what to make of its groups. The first rule that matches wins.
const BLOCKS = [
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, (code) => h("pre", {}, code)],
  [/>>> ([^]*)/y, quote],
  [/((?:> .*\n?)+)/y, (text) => quote(text.replace(/^> /gm, ""))],
  [/(#{1,3}) +(.+)\n?/y, (marks, text) => h(`h${marks.length + 1}`, {}, inline(text))],
  [/-# +(.+)\n?/y, (text) => h("p.small", {}, inline(text))],
  [/((?: *(?:[-*]|\d+\.) +.+\n?)+)/y, list],
  [/\n/y, () => h("p.gap")],
  // Bold and the like can run over several lines, so plain lines stay together.
  [/(.[^]*?)(?:\n(?=\n|>>> |> |#{1,3} |-# | *(?:[-*]|\d+\.) )|\n?(?=```[^]+?```)|$)/sy, paragraph],
];

const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (sign) => sign],
  [/(``?)([^`][^]*?)\1(?!`)/y, (_, code) => h("code", {}, code)],
  [/<a?:(\w+):(\d{1,20})>/y, (name, id) => emoji({ id, name })],
  [/<@!?(\d+)>/y, (id) => mention("@", find(state.users, id))],
  [/<@&(\d+)>/y, (id) => mention("@", find(server().roles, id))],
  [/<#(\d+)>/y, channelLink],
  [/<\/([\p{L}\p{N}_ -]+):\d+>/uy, (name) => mention("/", { name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (at, style) => time(new Date(at * 1000), style ?? "f")],
  [/\[([^[\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, url) => link(url, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (url) => link(url, url)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => link(url, url)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, within("strong")],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, within("u")],
  [/\*(?=\S)((?:\\[^]|\*\*|[^\\*])+?)\*(?!\*)/y, within("em")],
  [/\b_((?:\\[^]|[^\\_])+?)_\b/y, within("em")],
  [/~~((?:\\[^]|[^\\])+?)~~/y, within("s")],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, (text) => h("span.spoiler", { tabindex: 0 }, inline(text))],
  [/([^][^\\`<[*_~|h]*)/y, (text) => text],
];

export const markdown = (text) => parse(BLOCKS, text);

export function channelLink(id) {
  const channel = find(state.channels, id);
  if (!channel) return mention("#");
  return h("button.mention", { onclick: () => goTo(id) }, "#", h("bdi", {}, channel.name));
}

function parse(rules, text) {
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      const node = make(...match.slice(1));
      // Text is joined up again, so that it is shaped and wrapped as one run.
      const joins = typeof node === "string" && typeof nodes.at(-1) === "string";
      nodes.push(joins ? nodes.pop() + node : node);
      break;
    }
  }
  return nodes;
}

function inline(text) {
  return parse(INLINE, text);
}

function within(tag) {
  return (text) => h(tag, {}, inline(text));
}

function paragraph(text) {
  return h("p", {}, inline(text));
}

function quote(text) {
  return h("blockquote", {}, markdown(text.trimEnd()));
}

function list(text) {
  const indent = text.search(/\S/);
  const items = text.trimEnd().split(new RegExp(`\n(?! {${indent + 1}})`));
  const start = text.match(/^ *(\d+)\./)?.[1];
  return h(start ? "ol" : "ul", { start }, items.map(listItem));
}

function listItem(text) {
  const [first, ...nested] = text.split("\n");
  return h("li", {}, inline(first.replace(/^ *\S+ +/, "")), nested.length && list(nested.join("\n")));
}

function mention(sign, named) {
  return h("span.mention", {}, sign, h("bdi", {}, named?.name ?? say("unknown")));
}

function link(href, text) {
  return h("a", { href, title: href, target: "_blank", rel: "noopener noreferrer" }, text);
}
