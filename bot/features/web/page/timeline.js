// Scenes are shown in order, each for long enough to follow. None of them holds up a move.

import { stillness } from "./dom.js";
import { sound } from "./sound.js";
import { changed, state } from "./state.js";

/** Milliseconds before the next scene. */
const PAUSES = { play: 320, last: 750, sweep: 420, draw: 150 };
const DEALING = 95;
const GUARD = 250;
/** With more scenes than this to come, they are hurried. */
const BEHIND = 10;
/** With more than this, they are left out. */
const LOST = 30;

/** @type {{ scene: Scene, pause: number }[]} */
let queue = [];
let [timer, guarding] = [0, 0];

/** @param {Frame} frame @param {Scene[]} steps */
export function follow(frame, steps) {
  const before = state.frame;
  const newGame = frame.table !== before.table || frame.game !== before.game;
  state.frame = frame;
  if (newGame || frame.step !== before.step) state.advised = null;
  if (newGame || frame.bout !== before.bout) guard("all");
  if (newGame) [state.replay, state.pending] = [undefined, []];
  if (state.replay) return changed();
  if (!frame.scene || newGame) clear();
  if (!frame.scene) return changed();
  if (newGame && frame.step === 0 && !stillness.matches) {
    queue = deal(frame.scene).map((scene) => ({ scene, pause: DEALING }));
  }
  show([...steps, frame.scene]);
}

/** @param {Scene[]} scenes */
export function show(scenes) {
  // With no movement to watch, only a bout's last table needs time to be read.
  const kept = scenes.filter(({ kind }) => !stillness.matches || ["play", "last"].includes(kind));
  queue.push(...kept.map((scene) => ({ scene, pause: PAUSES[scene.kind] })));
  if (document.hidden || queue.length > LOST) return skip();
  if (!timer) return advance();
  // One card that waits its turn does not unsettle the table, but a result waits for it.
  if (queue.length > 1 || state.frame.sheet) state.settled = false;
  changed();
}

/** Straight to the latest scene. */
export function skip() {
  queue = queue.slice(-1);
  clearTimeout(timer);
  advance();
}

function clear() {
  clearTimeout(timer);
  [queue, timer, state.scene, state.settled] = [[], 0, undefined, true];
}

function advance() {
  const next = queue.shift();
  timer = next ? setTimeout(advance, queue.length > BEHIND ? next.pause / 3 : next.pause) : 0;
  if (next) {
    play(next.scene);
    state.scene = next.scene;
    const hand = next.scene.hands[state.frame.me ?? -1];
    const held = Array.isArray(hand) ? hand : [];
    state.pending = state.pending.filter(({ card }) => !card || held.includes(card));
  }
  state.settled = !queue.length;
  changed();
}

/** @param {Scene} scene */
function play(scene) {
  const before = state.scene;
  const laid = scene.table.flat().filter((card) => card && !before?.table.flat().includes(card));
  if (scene.kind === "sweep") sound("sweep");
  else if (scene.kind === "draw") sound("draw");
  else if (laid.some((card) => state.pending.every((move) => move.card !== card))) sound("card");
}

/** @param {"cards" | "all"} what */
export function guard(what) {
  [state.guarded, state.chosen] = [state.guarded === "all" ? "all" : what, null];
  clearTimeout(guarding);
  guarding = setTimeout(() => {
    state.guarded = null;
    changed();
  }, GUARD);
}

/** The cards leave the stock a round at a time. @param {Scene} dealt @returns {Scene[]} */
function deal(dealt) {
  const [first = 0] = dealt.hands;
  const rounds = Array.isArray(first) ? first.length : first;
  return Array.from({ length: rounds }, (_, round) => ({
    ...dealt,
    kind: "draw",
    hands: dealt.hands.map((hand) => (Array.isArray(hand) ? hand.slice(0, round) : round)),
    stock: dealt.stock + (rounds - round) * dealt.hands.length,
  }));
}
