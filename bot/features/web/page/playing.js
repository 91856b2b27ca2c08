// Asking the bot for things, and showing what it answers.

import { ask } from "./connection.js";
import { stored } from "./dom.js";
import { closeDialog, openDialog, toast } from "./notices.js";
import { startReplay } from "./replay.js";
import { sound, tune } from "./sound.js";
import { changed, state } from "./state.js";
import { skip } from "./timeline.js";

/** Its card goes down at once, and comes back if the move is refused. @param {Move} move */
export async function play(move) {
  const { table, game, bout, step, scene } = state.frame;
  const laid = state.pending.filter(({ card }) => card && !scene?.table.flat().includes(card));
  const seen = (scene?.table.flat().filter(Boolean).length ?? 0) + laid.length;
  skip();
  [state.chosen, state.advised] = [null, null];
  state.pending.push(move);
  stored("localStorage", "played", "true");
  toast("");
  if (move.card) sound("card");
  changed();
  const answer = await ask({ type: "move", table, game, bout, step, seen, move: move.move });
  const held = state.frame.scene?.hands[state.frame.me ?? -1];
  // A card that has gone stays down until the scene that shows it so.
  const gone = move.card && Array.isArray(held) && !held.includes(move.card) && !state.settled;
  if (answer?.refused || !gone) state.pending = state.pending.filter((each) => each !== move);
  hear(answer);
}

/** @param {string} button Its id. */
export async function press(button) {
  closeDialog();
  hear(await ask({ type: "press", button }));
}

/** One of the page's own buttons, about this table. @param {string} verb @param {unknown[]} values */
export function pressVerb(verb, ...values) {
  return press(["d1", verb, state.frame.table, ...values].join(":"));
}

/** @param {Answer | null} answer */
function hear(answer) {
  if (answer?.refused) {
    toast(answer.refused);
    tune("refused");
  }
  if (answer?.note) toast(answer.note, { lasting: Boolean(answer.advised) });
  if (answer?.advised) state.advised = answer.advised;
  if (answer?.dialog) openDialog(answer.dialog, press);
  if (answer?.replay) startReplay(answer.replay);
  changed();
}
