// One element for each card of the deck. Given new places, each slides to its own.

import { art, byId, h, stillness } from "./dom.js";

/** @typedef {{ element: HTMLElement, zone: string, face: Card | null }} Piece */

/** @type {Piece[]} */
let pieces = [];

/** @param {Card | null} card */
export function elementOf(card) {
  return card ? pieces.find(({ face }) => face === card)?.element : undefined;
}

/** @param {HTMLElement} element @param {Spot} spot */
export function put(element, { x, y, width, turn }) {
  element.style.transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${width / 100})`;
}

/**
 * A face keeps its card, and a pile its backs. The cards left over are those that have moved.
 * @param {Place[]} places
 * @param {(place: Place) => string} lookOf
 * @param {Card | null} held The card under a finger, which stays there.
 */
export function lay(places, lookOf, held) {
  const free = new Set(pieces);
  /** @param {(piece: Piece) => boolean} fits */
  const take = (fits) => {
    const piece = [...free].find(fits);
    if (piece) free.delete(piece);
    return piece;
  };
  const stayed = places.map(({ face, zone }) =>
    take((piece) => piece.face === face && (face !== null || piece.zone === zone)),
  );
  pieces = places.map((place, n) => {
    const piece = stayed[n] ?? take(() => true) ?? create(place);
    if (piece.face !== place.face) turnOver(piece, place.face);
    piece.zone = place.zone;
    piece.element.dataset.look = lookOf(place);
    if (held && place.face === held) return piece;
    piece.element.style.zIndex = `${place.layer}`;
    put(piece.element, place);
    return piece;
  });
  for (const { element } of free) element.remove();
}

/** @param {Place} place @returns {Piece} */
function create({ zone, face }) {
  const element = byId("cards").appendChild(h("div.card", art(face ?? "back")));
  return { element, zone, face };
}

/** @param {Piece} piece @param {Card | null} face */
function turnOver(piece, face) {
  piece.face = face;
  piece.element.replaceChildren(art(face ?? "back"));
  if (stillness.matches) return;
  piece.element.firstElementChild?.animate({ scale: ["0.1 1", "1 1"] }, { duration: 200 });
}
