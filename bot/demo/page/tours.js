// "More to try": a way into each of the bot's bigger features, for someone with one tab.

import { browseCommands } from "./composer.js";
import { ask, run } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { byId, h } from "./dom.js";
import { goTo, here, isDirect, serverChannels, state } from "./state.js";
import { say } from "./words.js";

const TOURS = {
  leave: () => run("durak leave"),
  teams: () => inServer("durak start", { teams: "true" }),
  tournament: () => inServer("durak tournament", { rounds: "2", seats: "2" }),
  challenge: () => inServer("durak challenge", { player: rival().id }),
  review: () => run("durak start", { computers: "1", level: "expert" }),
  puzzle: () => run("durak puzzle"),
  club: () => inServer("durak settings"),
  all: browseCommands,
};

let challenges = 0;

export function openTours() {
  const box = h("input", { type: "checkbox", checked: state.autoplay, onchange: () => autoplay(box.checked) });
  const toggle = h("label.option", { "data-key": "autoplay" }, words("autoplay"), box);
  const offered = Object.keys(TOURS).filter((key) => key !== "leave" || state.seated);
  openDialog(say("more"), h("div.options", {}, offered.map(tour), h("hr"), toggle));
}

export function drawTours() {
  byId("autoplaying").hidden = !state.autoplay;
}

function tour(key) {
  const onclick = () => {
    closeDialog();
    TOURS[key]();
  };
  return h("button.option", { "data-key": key, onclick }, words(key));
}

function words(key) {
  const note = say(`${key}Note`, { name: regulars()[challenges % regulars().length]?.name });
  return h("span", {}, h("b", {}, say(key)), h("small", {}, note));
}

function regulars() {
  return state.users.filter(({ regular }) => regular);
}

/** Each in turn, as two people can win only so much rating from each other. */
function rival() {
  return regulars()[challenges++ % regulars().length];
}

function inServer(command, options) {
  if (isDirect(here())) goTo(serverChannels()[0].id);
  run(command, options);
}

function autoplay(on) {
  ask({ do: "autoplay", on });
}

byId("more").onclick = openTours;
byId("stop").onclick = () => autoplay(false);
