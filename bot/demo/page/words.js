// The page's own words, in the reader's language.

export const WORDS = await (await fetch("words.json")).json();

const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
export let language = preferred.find((code) => code in WORDS) ?? "en";

export function say(key, values = {}) {
  return WORDS[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** For dates: the browser's own variety of the language, such as en-GB, if it has one. */
export function dateLocale() {
  return navigator.languages[preferred.indexOf(language)] ?? language;
}

export function speak(code) {
  document.documentElement.lang = language = code in WORDS ? code : "en";
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = say(node.dataset.word);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", say(node.dataset.label));
  }
}
