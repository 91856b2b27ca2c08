// Draws the page whenever the state changes.

import { drawComposer } from "./composer.js";
import { connect } from "./connection.js";
import { byId, patch } from "./dom.js";
import { messages } from "./messages.js";
import { loading } from "./pictures.js";
import { pressing } from "./pressing.js";
import { drawSidebar } from "./sidebar.js";
import { onChange, state } from "./state.js";
import { tick } from "./times.js";
import { drawTours } from "./tours.js";
import { welcome } from "./welcome.js";
import { language, speak } from "./words.js";

const log = byId("messages");

let stale = false;
let drawing = false;

async function draw() {
  stale = true;
  if (drawing || !state.me) return;
  drawing = true;
  try {
    while (stale && !pressing) {
      stale = false;
      const jump = state.jump;
      state.jump = false;
      const fresh = messages();
      await loading(fresh);
      if (pressing) state.jump ||= jump;
      else show(fresh, jump);
    }
  } finally {
    drawing = false;
  }
}

function show(fresh, jump) {
  drawSidebar();
  drawComposer();
  drawTours();
  patch(byId("welcome"), welcome());
  keepingFocus(() => patch(log, fresh));
  // The scroller is laid out from the bottom, so 0 is the newest message and stays so by itself.
  if (jump) byId("scroller").scrollTop = 0;
  document.body.dataset.ready = "";
}

/** The focus follows its button; if that is gone, it stays in its place or in its message. */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  const [message, id] = [focused.closest(".message"), focused.dataset.id];
  redraw();
  if (!message) return;
  const same = id && log.querySelector(`[data-id="${CSS.escape(id)}"]`);
  const kept = focused.isConnected && focused.dataset.id === id;
  const places = [kept && focused, same, focused, message, log.lastElementChild];
  places.find((node) => node?.isConnected)?.focus({ preventScroll: true });
}

speak(language);
onChange(draw);
setInterval(() => pressing || tick(), 500);
connect();
