// The little of Discord's markdown that the bot writes. It escapes every sign in a person's name.

import { now } from "./connection.js";
import { h } from "./dom.js";
import { nameOf, relative, words } from "./words.js";

const TOKEN = /\\(.)|(\*\*)|`([^`]+)`|<t:(\d+):R>|((?:10|[^\s\\*])[♣♦♥♠]\ufe0e?)|\*/gu;

/** @type {[string, string][]} */
const LINES = [
  ["### ", "h2"],
  ["## ", "h2"],
  ["-# ", "p.small"],
  ["- ", "p.item"],
];

/** @param {string} text */
export function blocks(text) {
  const lines = text.split("\n").map((line) => line.replace(/^> /, ""));
  return lines
    .filter((line) => line.replaceAll("\u200b", ""))
    .map((line) => {
      const [mark, tag] = LINES.find(([start]) => line.startsWith(start)) ?? ["", "p"];
      return h(tag, inline(line.slice(mark.length)));
    });
}

/** @param {string} text */
export function inline(text) {
  const line = h("span");
  let [into, from] = [line, 0];
  for (const match of text.matchAll(TOKEN)) {
    const [whole, escaped, bold, code, time, card] = match;
    into.append(text.slice(from, match.index));
    from = match.index + whole.length;
    if (escaped) into.append(escaped);
    else if (bold) into = into === line ? line.appendChild(h("b")) : line;
    else if (code) into.append(h("code", code));
    else if (time) into.append(moment(Number(time)));
    else if (card) into.append(chip(card));
  }
  into.append(text.slice(from));
  return line;
}

/** With each card by its name, for a screen reader. @param {string} text */
export function spoken(text) {
  const line = inline(text);
  for (const card of line.querySelectorAll(".chip")) card.replaceWith(card.ariaLabel ?? "");
  return line.textContent ?? "";
}

export function tickMoments() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = relative(Date.parse(time.dateTime) / 1000 - now());
  }
}

/** @param {number} at */
function moment(at) {
  const time = h("time", relative(at - now()));
  time.setAttribute("datetime", new Date(at * 1000).toISOString());
  return time;
}

/** @param {string} text */
function chip(text) {
  const card = words.written[text];
  if (!card) return text;
  const element = h(/[DH]$/.test(card) ? "span.chip.red" : "span.chip", `${text}\ufe0e`);
  element.role = "img";
  element.ariaLabel = nameOf(card);
  return element;
}
