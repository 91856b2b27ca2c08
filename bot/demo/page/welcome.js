// The top of a channel: what this is, and ways to begin.

import { openCardTable } from "./card_table.js";
import { run } from "./connection.js";
import { h } from "./dom.js";
import { here, isDirect, state } from "./state.js";
import { openTours } from "./tours.js";
import { say } from "./words.js";

export function welcome() {
  const channel = here();
  if (channel.parent) return [h("h2", {}, channel.name)];
  const newTab = { href: `./#${channel.id}`, target: "_blank", rel: "noopener" };
  return [
    h("img", { src: "icon.svg", alt: "", width: 64, height: 64 }),
    h("h2", {}, say("welcome")),
    h("p", {}, say("about")),
    h(
      "div.starts",
      {},
      state.hasCardTable && start("button", "table", { onclick: openCardTable }),
      start("button", "computer", { onclick: () => run("durak start", { computers: "1" }) }),
      start("button", "lesson", { onclick: () => run("durak learn") }),
      !isDirect(channel) && start("a", "two", { ...newTab, onclick: () => run("durak start") }),
      start("button", "more", { onclick: openTours }),
    ),
  ];
}

function start(tag, key, attributes) {
  const words = [h("b", {}, say(key)), h("small", {}, say(`${key}Note`))];
  return h(`${tag}.start`, { "data-key": key, ...attributes }, words);
}
