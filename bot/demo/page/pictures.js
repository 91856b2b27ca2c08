// Pictures are loaded before the drawing that shows them, so that none appears half-made.

import { h } from "./dom.js";

const loaded = new Map();

/** The demo serves an upload under the path that it has on the simulated CDN. */
export const served = (url) => new URL(url, location).pathname;

export function emoji({ id, name }) {
  return id ? h("img.emoji", { src: `/emojis/${id}`, alt: name, draggable: "false" }) : name;
}

export function picture(url, description) {
  return h("img.picture", { src: served(url), alt: description ?? "" });
}

/** Resolves when every picture in `nodes` is ready. */
export function loading(nodes) {
  const sources = nodes.flatMap((node) => [...node.querySelectorAll("img")].map(({ src }) => src));
  const wanted = new Set(sources);
  for (const source of loaded.keys()) {
    if (!wanted.has(source) && source.includes("/attachments/")) loaded.delete(source);
  }
  return Promise.all([...wanted].map(load));
}

function load(src) {
  if (!loaded.has(src)) {
    const image = Object.assign(new Image(), { src });
    // Holding the image keeps it in memory, where another element can take it at once.
    loaded.set(src, new Promise((resolve) => (image.onload = image.onerror = () => resolve(image))));
  }
  return loaded.get(src);
}
