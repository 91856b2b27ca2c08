// The reader's language: the page's words, and the cards with that language's letters.

import { byId } from "./dom.js";

/** @type {Words} */
export let words = { names: {}, written: {}, counts: [], sides: [], texts: {} };

let spoken = "";

/** @param {string} language */
export async function speak(language) {
  if (language === spoken) return;
  const [texts, art] = await Promise.all([
    fetch(`words/${language}.json`).then((answer) => answer.json()),
    fetch(`art/${language}.svg`).then((answer) => answer.text()),
  ]);
  words = texts;
  spoken = document.documentElement.lang = language;
  byId("art").replaceChildren(
    new DOMParser().parseFromString(art, "image/svg+xml").documentElement,
  );
}

/** @param {string} key @param {Record<string, string | number>} values */
export function say(key, values = {}) {
  return (words.texts[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

/** As a screen reader says it. @param {Card} card */
export function nameOf(card) {
  return words.names[card] ?? card;
}

/** As it is written in a line. @param {Card} card */
export function written(card) {
  return Object.keys(words.written).find((text) => words.written[text] === card) ?? card;
}

/** @param {number} seconds */
export function duration(seconds) {
  const left = Math.max(0, Math.ceil(seconds));
  if (left < 3600) return `${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
  const [unit, size] = left < 2 * 86400 ? ["hour", 3600] : ["day", 86400];
  return new Intl.NumberFormat(spoken, { style: "unit", unit }).format(Math.floor(left / size));
}

/** @param {number} seconds From now. */
export function relative(seconds) {
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, each]) => Math.abs(seconds) >= 1.5 * each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(spoken).format(Math.round(seconds / size), unit);
}
