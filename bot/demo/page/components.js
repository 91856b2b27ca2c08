// The parts of a message, by Discord's component types.

import { tap } from "./connection.js";
import { cssColor, h } from "./dom.js";
import { markdown } from "./markdown.js";
import { emoji, picture, served } from "./pictures.js";
import { select, SELECTS } from "./selects.js";
import { state } from "./state.js";

const BUTTON_STYLES = { 1: "primary", 3: "success", 4: "danger" };

const PARTS = {
  1: (row, message) => h("div.row", {}, components(row.components, message)),
  2: button,
  9: section,
  10: ({ content }) => h("div.text", {}, markdown(content)),
  11: ({ media, description }) => picture(media.url, description),
  12: ({ items }) => h("div.gallery", {}, items.map((item) => picture(item.media.url, item.description))),
  13: ({ file: { url }, name, size }) => file({ url, filename: name, size }),
  14: ({ divider = true, spacing }) => h("hr", { "data-unseen": !divider, "data-wide": spacing === 2 }),
  17: container,
  ...Object.fromEntries(SELECTS.map((type) => [type, menu])),
};

export function components(parts, message) {
  return parts.map((part) => PARTS[part.type]?.(part, message));
}

export function file({ url, filename, size }) {
  const link = h("a", { href: served(url), download: filename }, filename);
  return h("div.file", {}, link, h("small", {}, `${Math.ceil(size / 1024)} KB`));
}

function container({ components: parts, accent_color: accent }, message) {
  const style = accent != null && `--accent: ${cssColor(accent)}`;
  return h("div.container", { style }, components(parts, message));
}

function section({ components: texts, accessory }, message) {
  return h("div.section", {}, h("div", {}, components(texts, message)), components([accessory], message));
}

function button(part, message) {
  const face = [part.emoji && emoji(part.emoji), part.label && h("span", {}, part.label)];
  if (part.url) {
    const href = !part.disabled && /^https?:/.test(part.url) && part.url;
    return h("a.button", { href, target: "_blank", rel: "noopener noreferrer" }, face, "↗");
  }
  const attributes = control(part, () => tap(message, part));
  return h("button.button", { ...attributes, "data-style": BUTTON_STYLES[part.style] }, face);
}

function menu(part, message) {
  const { title, chosen, open } = select(part, message);
  const attributes = {
    ...control(part, open),
    "aria-haspopup": "dialog",
    "aria-label": Boolean(chosen) && `${title}: ${chosen}`,
    "data-empty": !chosen,
  };
  return h("button.select", attributes, h("span", {}, chosen || title));
}

/** Not the `disabled` attribute, which would throw the focus out of a card that was just played. */
function control({ custom_id, disabled }, act) {
  return {
    "data-id": custom_id,
    "data-waiting": state.waiting.has(custom_id),
    "aria-disabled": disabled && "true",
    tabindex: disabled && -1,
    onclick: !disabled && act,
  };
}
