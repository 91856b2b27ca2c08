// Stepping through a finished game, with its review.

import { ask } from "./connection.js";
import { byId, fill, h, redraw, svg } from "./dom.js";
import { blocks, inline } from "./markdown.js";
import { button, closeButton, iconButton } from "./notices.js";
import { changed, state } from "./state.js";
import { show, skip } from "./timeline.js";
import { say } from "./words.js";

const panel = byId("replay");
const [story, chart, onward] = [h("div.story"), h("div.chart"), h("span")];
const slider = /** @type {HTMLInputElement} */ (h("input"));
slider.type = "range";
slider.oninput = () => goTo(slider.valueAsNumber);
story.ariaLive = "polite";
story.tabIndex = 0;

/** @param {Replay} game */
export async function startReplay(game) {
  /** @type {NonNullable<typeof state.replay>} */
  const replay = { ...game, at: -1, remark: game.review ? say("reviewing") : "" };
  state.replay = replay;
  slider.max = `${game.steps.length - 1}`;
  const back = iconButton(say("previous"), "m15 5-7 7 7 7", () => goTo(replay.at - 1));
  const forward = iconButton(say("next"), "m9 5 7 7-7 7", () => goTo(replay.at + 1));
  const controls = h("div.controls", back, h("div.track", chart, slider), forward, onward);
  fill(panel, story, controls, closeButton(stop));
  goTo(0);
  forward.focus();
  if (!game.review) return;
  const answer = await ask({ type: "press", button: game.review });
  [replay.commentary, replay.remark] = [answer?.commentary, answer?.refused];
  changed();
}

function stop() {
  state.replay = undefined;
  show(state.frame.scene ? [state.frame.scene] : []);
  skip();
}

/** @param {number} step */
function goTo(step) {
  const { replay } = state;
  const scenes = replay?.steps[step];
  if (!replay || !scenes) return;
  const jumped = step !== replay.at + 1 || step === 0;
  replay.at = step;
  skip();
  show(scenes);
  if (jumped) skip();
}

export function drawReplay() {
  const { replay } = state;
  panel.hidden = !replay;
  if (!replay) return;
  const { at, steps, commentary, remark } = replay;
  const position = say("position", { step: at, steps: steps.length - 1 });
  const news = steps[at]?.[0]?.news ?? "";
  const note =
    commentary?.notes[at] ?? (at === 0 ? (commentary?.summary.join("\n") ?? remark) : "");
  slider.value = `${at}`;
  slider.ariaLabel = slider.ariaValueText = position;
  redraw(story, [position, note], () => [
    h("p.small", `${position} · `, inline(news)),
    ...blocks(note ?? ""),
  ]);
  const mistakes = Object.keys(commentary?.notes ?? {}).map(Number);
  const control = { label: say("nextMistake"), id: "", style: "quiet", off: false };
  const next = () => goTo(mistakes.find((step) => step > replay.at) ?? mistakes[0] ?? 0);
  redraw(onward, mistakes, () => [mistakes.length > 0 && button(control, next)]);
  redraw(chart, commentary, () => [commentary && chances(commentary, steps.length - 1)]);
}

/** The player's chances over the game, with a mark at each note. @param {Commentary} review @param {number} last */
function chances(review, last) {
  const points = Object.entries(review.chances).map(([step, chance]) => `${step},${1 - chance}`);
  const marks = Object.keys(review.notes).map((step) => svg("path", { d: `M${step} 0V1` }));
  const box = { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", box, ...marks, svg("polyline", { points: points.join(" ") }));
}

addEventListener("keydown", (event) => {
  if (!state.replay || event.target === slider || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") stop();
  if (event.key === "ArrowLeft") goTo(state.replay.at - 1);
  if (event.key === "ArrowRight") goTo(state.replay.at + 1);
});
