// Nothing is redrawn while a control is pressed. Otherwise it could move or change its meaning
// between the press and the release, and the click would be lost or would play another card.

import { changed } from "./state.js";

/** A touch's click can come this long after its release. */
const CLICK_DELAY = 350;
/** In case a release is never reported. */
const LONGEST_PRESS = 5000;

export let pressing = false;
let timer;

function press({ target }) {
  if (!target.closest("#scroller :is(button, a)")) return;
  pressing = true;
  releaseIn(LONGEST_PRESS);
}

function releaseIn(delay) {
  if (!pressing) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    pressing = false;
    changed();
  }, delay);
}

addEventListener("pointerdown", press, true);
addEventListener("keydown", (event) => event.key === " " && press(event), true);
addEventListener("pointerup", () => releaseIn(CLICK_DELAY), true);
addEventListener("keyup", (event) => event.key === " " && releaseIn(CLICK_DELAY), true);
// Enter in the composer is a click too, on its Send button.
addEventListener("click", ({ target }) => target.closest("#scroller") && releaseIn(0), true);
for (const type of ["pointercancel", "contextmenu"]) addEventListener(type, () => releaseIn(0), true);
