// The words and buttons round the cards: the top bar, the prompt, the actions and a result.

import { now } from "./connection.js";
import { art, byId, h, redraw, stillness, stored } from "./dom.js";
import { focusHand } from "./hand.js";
import { inline, spoken } from "./markdown.js";
import { announce, button, screen } from "./notices.js";
import { play, press, pressVerb } from "./playing.js";
import { muted, toggleSound, tune } from "./sound.js";
import { changed, state } from "./state.js";
import { duration, say, written } from "./words.js";

const CONFETTI = 28;
let told = { news: "", prompt: "", said: "" };

export function drawPanels() {
  drawBar();
  drawStatus();
  drawDock();
  drawSheet();
}

function drawBar() {
  const { title = "", next, talks, me = null } = state.frame;
  const heading = me === null && title ? `${say("watching")} · ${title}` : title;
  redraw(byId("title"), heading, () => [h("b", say("title")), inline(heading)]);
  if (redraw(byId("next"), next, () => [next && button(next, () => press(next.id))]) && next) {
    announce(next.label);
    tune("turn");
  }
  for (const id of ["talk", "sound", "more"]) byId(id).ariaLabel = byId(id).title = say(id);
  byId("sound").ariaPressed = `${!muted}`;
  byId("talk").hidden = !talks;
  byId("more").hidden = me === null;
  byId("keys").textContent = say("keys");
}

function drawStatus() {
  const { frame, scene, chosen } = state;
  const { mood = "waiting", warning, said } = frame;
  const asking = chosen && !state.dragging;
  const prompt = asking ? say("ask", { card: written(chosen) }) : (frame.prompt ?? "");
  const news = scene?.news ?? "";
  const newcomer = mood === "your_move" && !frame.step && !stored("localStorage", "played");
  const line = (state.settled && warning) || (newcomer ? say("howTo") : news);
  byId("status").hidden = Boolean(state.replay || (frame.sheet && state.settled)) || !scene;
  byId("status").dataset.mood = mood;
  byId("prompt").hidden = !prompt;
  redraw(byId("asked"), prompt, () => [inline(prompt)]);
  redraw(byId("news"), line, () => [inline(line)]);

  const due = mood === "your_move" && state.settled && !state.replay ? prompt : "";
  const phrase = said ? `${frame.seats?.[said.seat]?.name}: ${said.text}` : "";
  if (news && news !== told.news && !state.replay) announce(news);
  if (phrase && phrase !== told.said) announce(phrase);
  if (due && due !== told.prompt) announce(due);
  if (due && !told.prompt && document.hidden) tune("turn");
  told = { news, prompt: due, said: phrase };
  document.title = due ? `● ${spoken(due)}` : say("title");
}

export function tickClock() {
  const { clock } = state.frame;
  const left = clock ? duration(clock.ends - now()) : "";
  redraw(byId("clock"), left, () => [left]);
}

function drawDock() {
  const { actions = [], offered = [] } = state.replay ? {} : state.frame;
  const sent = state.pending.some(({ card }) => !card);
  const controls = [
    ...actions.map((control) => ({
      ...control,
      off: control.off || sent || state.guarded === "all",
    })),
    ...offered.map((control) => ({ ...control, style: `quiet.${control.style}` })),
  ];
  byId("dock").hidden = typeof state.frame.me !== "number" || Boolean(state.replay);
  redraw(byId("dock"), controls, () =>
    controls.map((control) => {
      const { move, id } = control;
      const element = button(control, () =>
        move ? play({ move, kind: move, card: null, target: null }) : press(id),
      );
      element.dataset.move = move ?? "";
      return element;
    }),
  );
  for (const element of byId("dock").querySelectorAll("button")) {
    element.classList.toggle("advised", element.dataset.move === state.advised);
  }
}

function drawSheet() {
  const { sheet, seats, me } = state.frame;
  const element = byId("sheet");
  const [wasHidden, hadFocus] = [element.hidden, element.contains(document.activeElement)];
  element.hidden = !sheet || Boolean(state.replay) || (wasHidden && !state.settled);
  if (!sheet || element.hidden) {
    if (hadFocus) setTimeout(focusHand, 1000);
    return;
  }
  const outcome = seats?.[me ?? -1]?.outcome;
  const foolish = outcome === "durak" || (me === null && seats?.some((s) => s.outcome === "durak"));
  // Aces over a game in play would be taken for its cards.
  const faces = seats && outcome !== "win" ? ["back", "back", "back"] : ["AS", "AH", "AC"];
  const emblem = () => (foolish ? h("div.fool", art("fool")) : h("div.emblem", ...faces.map(art)));
  element.dataset.outcome = outcome ?? "";
  redraw(element, [sheet, outcome], () => [
    emblem(),
    h("div.content", ...screen(sheet.map(withoutSign), press)),
  ]);
  if (!wasHidden) return;
  element.ariaLabel = element.querySelector("h2, p")?.textContent ?? "";
  element.focus();
  if (outcome === "win" || outcome === "durak") celebrate(outcome);
}

/** The emblem above a heading takes the place of its emoji. @param {Part} part */
function withoutSign(part) {
  return Array.isArray(part) ? part : part.replace(/^(#+ )[🎉🃏🤝] /u, "$1");
}

let celebrated = "";

/** @param {"win" | "durak"} outcome */
function celebrate(outcome) {
  const game = `${state.frame.table} ${state.frame.game}`;
  if (game === celebrated) return;
  celebrated = game;
  tune(outcome);
  const stage = byId("stage");
  for (let n = 0; outcome === "win" && !stillness.matches && n < CONFETTI; n++) {
    const piece = stage.appendChild(h("span.confetti", art("CDHS".charAt(n % 4))));
    const [x, drift] = [stage.clientWidth * Math.random(), 160 * (Math.random() - 0.5)];
    const frames = {
      translate: [`${x}px -40px`, `${x + drift}px ${stage.clientHeight + 40}px`],
      rotate: ["0deg", `${6 * drift}deg`],
    };
    const timing = { duration: 1800 + 1400 * Math.random(), delay: 25 * n, easing: "ease-in" };
    piece.animate(frames, timing).onfinish = () => piece.remove();
  }
}

byId("more").onclick = () => pressVerb("menu");
byId("talk").onclick = () => pressVerb("phrases");
byId("sound").onclick = () => {
  toggleSound();
  changed();
};
