// All that the page knows. Whoever changes it calls `changed`.

export const state = {
  /** The table as the bot last told it. Moves are judged by this. @type {Frame} */
  frame: { language: "" },
  /** What is on show, which trails the frame while cards fly. @type {Scene | undefined} */
  scene: undefined,
  settled: true,
  /** Moves that have been sent, and are shown as made. @type {Move[]} */
  pending: [],
  /** A card that is being dragged, or asked about. @type {Card | null} */
  chosen: null,
  dragging: false,
  /** The move that a hint names. @type {string | null} */
  advised: null,
  /**
   * What takes no tap for a moment: all at a new bout, as a finger may be on its way to the last,
   * and the cards once one is tapped, as a double tap would land on its neighbour.
   * @type {"cards" | "all" | null}
   */
  guarded: null,
  /** @type {(Replay & { at: number, commentary?: Commentary, remark?: string }) | undefined} */
  replay: undefined,
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

export function changed() {
  for (const listener of listeners) listener();
}

/** @returns {Cast} */
export function cast() {
  const { me = null, trump = "", seats = [] } = state.replay ?? state.frame;
  return { me, trump, seats };
}

/** The legal moves, less those that a move on its way has used up. */
export function moves() {
  const used = state.pending.flatMap(({ card, target }) => [card, target]).filter(Boolean);
  const legal = state.replay ? [] : (state.frame.moves ?? []);
  return legal.filter(({ card, target }) => !used.includes(card) && !used.includes(target));
}

/** @param {Card | null} card */
export function usesOf(card) {
  return card ? moves().filter((move) => move.card === card) : [];
}

/** The scene, with the player's own cards already where they have put them. */
export function shown() {
  const { scene } = state;
  const { me } = cast();
  let hand = me === null ? undefined : scene?.hands[me];
  if (!scene || me === null || !Array.isArray(hand)) return scene;
  let { table } = scene;
  for (const { kind, card, target } of state.pending) {
    if (!card || kind === "show" || !hand.includes(card)) continue;
    if (target && !table.some(([attack, cover]) => attack === target && !cover)) continue;
    hand = hand.filter((held) => held !== card);
    table = target
      ? table.map((pair) => (pair[0] === target ? [target, card] : pair))
      : [...table, [card, null]];
  }
  return { ...scene, table, hands: scene.hands.with(me, hand) };
}
