// Playing a card, by a tap, a drag or the keyboard.
//
// The pictures of the cards take no input. Over each lies a real button, on the part in sight.

import { elementOf, put } from "./cards.js";
import { byId, h, measure, redraw } from "./dom.js";
import { TALL } from "./geometry.js";
import { inline } from "./markdown.js";
import { play, press, pressVerb } from "./playing.js";
import { cast, changed, moves, state, usesOf } from "./state.js";
import { guard } from "./timeline.js";
import { nameOf, say, written } from "./words.js";

/** Pixels that a finger may slip and still tap. */
const SLIP = 9;

const hand = byId("hand");
/** @type {Map<Card, HTMLElement>} */
const buttons = new Map();
/** @type {import("./geometry.js").Layout | undefined} */
let layout;
/** Where Tab enters the hand. */
let place = 0;
let dragged = false;

/** The kinds of move that pass the attack on. Each has an empty place on the table. */
export function passes() {
  const legal = state.settled ? moves() : [];
  return ["transfer", "show"].filter((kind) => legal.some((move) => move.kind === kind));
}

/** @param {import("./geometry.js").Layout | undefined} arranged */
export function drawHand(arranged) {
  layout = arranged;
  const playing = cast().me !== null && state.frame.moves && !state.replay;
  const places = playing ? (layout?.hand ?? []) : [];
  const hadFocus = hand.contains(document.activeElement);
  for (const [card, button] of buttons) {
    if (places.some(({ face }) => face === card)) continue;
    button.remove();
    elementOf(card)?.classList.remove("hovered", "focused");
    buttons.delete(card);
  }
  if (state.chosen && !buttons.has(state.chosen)) [state.chosen, state.dragging] = [null, false];
  hand.ariaLabel = say("hand");
  hand.hidden = !places.length;
  place = Math.max(0, Math.min(place, places.length - 1));
  for (const [n, { face, x, y, width, turn, strip }] of places.entries()) {
    const card = face ?? "";
    const button = buttons.get(card) ?? create(card);
    if (hand.children[n] !== button) hand.insertBefore(button, hand.children[n] ?? null);
    const mark = state.frame.marks?.[card];
    button.ariaLabel = nameOf(card);
    button.ariaDisabled = `${Boolean(state.guarded) || !(usesOf(card).length || mark)}`;
    button.ariaPressed = mark ? `${mark.style === "success"}` : null;
    button.tabIndex = n === place ? 0 : -1;
    measure(button, strip);
    const corner = `translate(${-width / 2}px, ${(-width * TALL) / 2}px)`;
    button.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) ${corner}`;
  }
  if (hadFocus && !hand.contains(document.activeElement)) focusHand();
  drawTargets();
}

export function focusHand() {
  /** @type {HTMLElement | undefined} */ (hand.children[place])?.focus({ preventScroll: true });
}

/** @param {Card} card */
function create(card) {
  const button = h("button");
  buttons.set(card, button);
  /** @param {string} name @param {boolean} on */
  const mark = (name, on) => elementOf(card)?.classList.toggle(name, on);
  button.onclick = ({ detail }) => (dragged && detail ? null : tap(card));
  button.onpointerdown = (event) => drag(event, card, button);
  button.onpointerenter = ({ pointerType }) => mark("hovered", pointerType === "mouse");
  button.onpointerleave = () => mark("hovered", false);
  button.onblur = () => mark("focused", false);
  button.onfocus = () => {
    place = [...hand.children].indexOf(button);
    for (const other of buttons.values()) other.tabIndex = other === button ? 0 : -1;
    mark("focused", button.matches(":focus-visible"));
  };
  return button;
}

/** @param {Card} card */
function tap(card) {
  const [use, ...others] = usesOf(card);
  const mark = state.frame.marks?.[card];
  if (state.guarded) return;
  if (use && !others.length) {
    guard("cards");
    return play(use);
  }
  state.chosen = use && state.chosen !== card ? card : null;
  changed();
  if (state.chosen) byId("targets").querySelector("button")?.focus();
  else if (mark) press(mark.id);
  else if (!use) whyNot(card);
}

/** @param {Card} card */
function whyNot(card) {
  pressVerb("why_not", state.frame.game, state.frame.bout, card);
}

/** Where each thing that the chosen card can do is done. With none chosen, the empty places. */
function targets() {
  const { places = [], spares = [] } = layout ?? {};
  const uses = state.chosen ? usesOf(state.chosen) : moves().filter(({ target }) => !target);
  const beats = uses.flatMap((move) => {
    const spot = places.find(({ face }) => face && face === move.target);
    return spot ? [{ move, spot, kind: "beat" }] : [];
  });
  const passing = passes().flatMap((kind, n) => {
    const [move, another] = uses.filter((use) => use.kind === kind);
    const spot = spares[n];
    return spot && move ? [{ move: another ? undefined : move, spot, kind }] : [];
  });
  return [...beats, ...passing];
}

function drawTargets() {
  const [found, layer] = [targets(), byId("targets")];
  const hadFocus = layer.contains(document.activeElement);
  redraw(layer, [found, state.chosen], () =>
    found.map(({ move, spot, kind }) => {
      const target = move?.target;
      const label = inline(say(kind, { card: target ? written(target) : "" }));
      const element = h(`${move ? "button" : "div"}.target.${kind}`, label);
      if (target) element.ariaLabel = say(kind, { card: nameOf(target) });
      element.classList.toggle("live", Boolean(state.chosen));
      element.onclick = () => move && play(move);
      measure(element, { x: spot.x, y: spot.y, size: spot.width });
      return element;
    }),
  );
  if (hadFocus && !state.chosen) focusHand();
}

/** @param {PointerEvent} down @param {Card} card @param {HTMLElement} button */
function drag(down, card, button) {
  const from = layout?.hand.find(({ face }) => face === card);
  dragged = false;
  if (!from || down.button || state.guarded === "all" || state.dragging) return;
  /** @param {PointerEvent} event */
  const centre = ({ clientX, clientY }) => ({
    x: from.x + clientX - down.clientX,
    y: from.y + clientY - down.clientY,
  });
  const stage = byId("stage").getBoundingClientRect();
  /** People aim with the card or with the pointer. @param {PointerEvent} event */
  const aims = (event) => [
    { x: event.clientX - stage.x, y: event.clientY - stage.y },
    centre(event),
  ];
  button.setPointerCapture(down.pointerId);
  button.onpointermove = (event) => {
    if (!dragged && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLIP) {
      [dragged, state.dragging, state.chosen] = [true, true, card];
      changed();
    }
    const element = elementOf(card);
    if (!element || !state.dragging || state.chosen !== card) return;
    put(element, { ...centre(event), width: from.width, turn: 0 });
    const move = dropped(card, aims(event));
    for (const [n, target] of targets().entries()) {
      byId("targets").children[n]?.classList.toggle("over", target.move?.move === move?.move);
    }
  };
  button.onlostpointercapture = button.onpointerup = (event) => {
    button.onpointermove = button.onpointerup = button.onlostpointercapture = null;
    if (!dragged) return;
    // A new bout has let go of the card, and it must not be led by a drag meant for the last.
    const held = state.chosen === card && event.type === "pointerup";
    const move = held ? dropped(card, aims(event)) : null;
    [state.dragging, state.chosen] = [false, null];
    if (move) play(move);
    else changed();
    if (move === undefined) tap(card);
  };
}

/**
 * The move that letting go means: null back at the hand, and undefined where that is not clear.
 * @param {Card} card @param {Point[]} aims
 * @returns {Move | null | undefined}
 */
function dropped(card, aims) {
  if (!layout || aims.every(({ y }) => y > (layout?.status ?? 0))) return null;
  const uses = usesOf(card);
  const defends = state.scene?.roles[cast().me ?? -1] === "defends";
  const unbeaten = defends ? layout.places.filter(({ zone }) => zone === "attack") : [];
  for (const aim of aims) {
    const spare = targets().find(({ kind, spot }) => kind !== "beat" && isOver(aim, spot));
    const target = unbeaten.find((spot) => isOver(aim, spot))?.face;
    if (spare) return spare.move;
    // Even if it is not listed: the bot then says why, and the card slides back.
    if (target) return { move: `beat ${target} ${card}`, kind: "beat", card, target };
  }
  const beside = uses.find(({ kind }) => kind === "transfer" || kind === "show");
  return beside ?? (uses.length === 1 ? uses[0] : undefined);
}

/** @param {Point} point @param {Spot} spot */
function isOver({ x, y }, spot) {
  return Math.abs(x - spot.x) < spot.width * 0.62 && Math.abs(y - spot.y) < spot.width * 0.8;
}

hand.onkeydown = (event) => {
  const last = hand.children.length - 1;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: last };
  const to = steps[event.key];
  if (to === undefined) return;
  event.preventDefault();
  place = (to + last + 1) % (last + 1);
  focusHand();
};

function letGo() {
  if (!state.chosen || state.dragging) return;
  state.chosen = null;
  changed();
}

addEventListener("keydown", ({ key }) => key === "Escape" && letGo());
byId("felt").onclick = letGo;
