// Draws the whole table from the state.

import { lay } from "./cards.js";
import { byId, measure } from "./dom.js";
import { arrange, room } from "./geometry.js";
import { drawHand, passes } from "./hand.js";
import { tickMoments } from "./markdown.js";
import { drawPanels, tickClock } from "./panels.js";
import { drawReplay } from "./replay.js";
import { drawPiles, drawSeats, tickSeats } from "./seats.js";
import { cast, moves, shown, state, usesOf } from "./state.js";

const stage = byId("stage");

export function draw() {
  const size = { width: stage.clientWidth, height: stage.clientHeight };
  const { wide, short, unit, felt } = room(size);
  stage.dataset.shape = short ? "wide short" : wide ? "wide" : "tall";
  stage.style.setProperty("--unit", `${unit}`);
  const { top, width, height, radius } = felt;
  measure(byId("felt"), { top, width, height, across: radius.x, down: radius.y });

  const scene = shown();
  const replay = Boolean(state.replay);
  const extras = { spare: passes().length, replay, docked: cast().me !== null && !replay };
  const layout = scene && arrange(size, scene, cast(), extras);
  if (layout) measure(stage, { status: layout.status, side: layout.side, notes: layout.notes });
  drawHand(layout);
  lay(layout ? [...layout.places, ...layout.hand] : [], look, state.dragging ? state.chosen : null);
  drawSeats(scene, layout);
  drawPiles(scene, layout);
  drawPanels();
  drawReplay();
  tick();
}

export function tick() {
  tickClock();
  tickSeats();
  tickMoments();
}

/** @param {Place} place */
function look({ face, zone, layer }) {
  // One shadow for every card of a pile would add up to black.
  if (!face) return layer % 6 > 1 && !zone.startsWith("hand") ? "flat" : "";
  if (zone !== `hand${cast().me}` || state.replay) return "";
  if (face === state.chosen) return state.dragging ? "dragged" : "chosen";
  if (state.advised?.endsWith(` ${face}`)) return "advised";
  const mark = state.frame.marks?.[face];
  if (mark) return mark.style === "success" ? "planned" : "";
  if (!state.frame.scene?.table.length || !state.settled) return "";
  if (usesOf(face).length) return "playable";
  return moves().length ? "idle" : "";
}
