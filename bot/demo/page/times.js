// Discord's timestamps, in the reader's language and time zone.

import { h } from "./dom.js";
import { now } from "./state.js";
import { dateLocale } from "./words.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 };

const formats = new Map();

export function time(date, style) {
  const attributes = {
    datetime: date.toISOString(),
    title: written(date, "F"),
    "data-style": style,
    // A countdown read out every second would drown the game.
    "aria-live": "off",
  };
  return h("time", attributes, written(date, style));
}

export function tick() {
  for (const node of document.querySelectorAll('time[data-style="R"]')) {
    const text = written(new Date(node.dateTime), "R");
    if (node.firstChild.data !== text) node.firstChild.data = text;
  }
}

function written(date, style) {
  if (style !== "R") return format(style).format(date);
  const seconds = (date - now()) / 1000;
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return format(style).format(Math.round(seconds / size), unit);
}

/** Making a format is slow, and every drawing needs dozens. */
function format(style) {
  const locale = dateLocale();
  const key = `${locale} ${style}`;
  if (!formats.has(key)) {
    const Format = style === "R" ? Intl.RelativeTimeFormat : Intl.DateTimeFormat;
    formats.set(key, new Format(locale, STYLES[style]));
  }
  return formats.get(key);
}
