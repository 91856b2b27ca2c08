// "More to try": a way into each of the bot's bigger features, for someone with one tab.

import { browseCommands } from "./composer.js";
import { ask, notify, run } from "./connection.js";
import { closeDialog, openDialog } from "./dialog.js";
import { byId, h } from "./dom.js";
import { goTo, here, isDirect, server, serverChannels, state } from "./state.js";
import { say } from "./words.js";

// Each has its command first, and is offered only if the bot has that.
const TOURS = {
  leave: ["durak leave", run],
  teams: ["durak start", (command) => inServer(command, { teams: "true" })],
  tournament: ["durak tournament", (command) => inServer(command, { rounds: "2", seats: "2" })],
  challenge: ["durak challenge", (command) => inServer(command, { player: rival().id })],
  slow: ["durak challenge", (command) => inServer(command, { player: rival().id, clock: "three_days" })],
  review: ["durak start", (command) => run(command, { computers: "1", level: "expert" })],
  daily: ["durak daily", inServer],
  puzzle: ["durak puzzle", run],
  stats: ["durak stats", run],
  club: ["durak-admin settings", inServer],
  all: ["durak help", () => browseCommands()],
};

let challenges = 0;

export function openTours() {
  const box = h("input", { type: "checkbox", checked: state.autoplay, onchange: () => autoplay(box.checked) });
  const toggle = h("label.option", { "data-key": "autoplay" }, words("autoplay"), box);
  const skip = h("button.option", { "data-key": "skip", onclick: skipDay }, words("skip"));
  const offered = Object.keys(TOURS).filter((key) => exists(TOURS[key][0]) && (key !== "leave" || state.seated));
  openDialog(say("more"), h("div.options", {}, offered.map(tour), h("hr"), toggle, skip));
}

export function drawTours() {
  byId("autoplaying").hidden = !state.autoplay;
}

function exists(command) {
  return server().commands.some(({ name }) => name === command);
}

function tour(key) {
  const onclick = () => {
    closeDialog();
    const [command, start] = TOURS[key];
    start(command);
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

async function skipDay() {
  closeDialog();
  notify(say("skipping"), { lasting: true, news: true });
  if (!(await ask({ do: "skip" })).refused) notify(say("skipped"), { news: true });
}

function autoplay(on) {
  ask({ do: "autoplay", on });
}

byId("more").onclick = openTours;
byId("stop").onclick = () => autoplay(false);
