// Where everything goes, for any size of screen. Nothing here touches the page.

/** A card's height, and the part of its width and height that names it, by its width. */
export const [TALL, INDEX, INDEX_HEIGHT] = [1.4, 0.46, 0.97];
/** How much of the front row of a hand is in sight. */
const FRONT = 1.28;

/** @typedef {ReturnType<typeof arrange>} Layout */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box */

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @param {Card[] | number | undefined} hand */
export const sizeOf = (hand) => (Array.isArray(hand) ? hand.length : (hand ?? 0));

/** @param {Card[] | number | undefined} hand @returns {(Card | null)[]} */
const facesOf = (hand) => (Array.isArray(hand) ? hand : Array(hand ?? 0).fill(null));

/** The same for a number each time, from -1 to 1: a pile looks untidy, and lies still. @param {number} n */
const scatter = (n) => (Math.sin(n * 127.1 + 3) * 43758.5) % 1;

/** The furniture, which depends on the screen alone. @param {Size} size */
export function room({ width, height }) {
  const wide = width > 1.15 * height;
  const short = wide && height < 500;
  const unit = clamp(Math.min(width / 380, height / (wide ? 620 : 720)), 0.8, 1.4);
  const top = short ? 40 : wide ? 92 * unit : 44 + 50 * unit;
  const radius = wide
    ? { x: width * 0.48, y: (height - top) * 0.47 }
    : { x: width * 0.72, y: 150 * unit };
  const felt = { top, width: 2 * radius.x, height: wide ? 2 * radius.y : height + 200, radius };
  // The height of a replay's panel.
  const notes = short ? 108 : wide ? 164 : clamp(height * 0.3, 164, 250);
  return { width, height, wide, short, unit, felt, notes };
}

/**
 * @param {Size} size @param {Scene} scene @param {Cast} cast
 * @param {{ spare: number, replay: boolean, docked: boolean }} extras
 *   `spare` is how many empty places to keep on the table, for a transfer.
 */
export function arrange(size, scene, cast, { spare, replay, docked }) {
  const around = room(size);
  const { width, height, wide, short, unit } = around;
  const front = cast.me ?? 0;
  const dock = wide || replay ? 0 : 68;
  const side = wide ? (short ? 124 : 170 * unit) : 14;
  const hand = fan(facesOf(scene.hands[front]), `hand${front}`, {
    centre: width / 2,
    span: width - 2 * side,
    floor: height - dock,
    widest: (wide ? height * 0.165 : Math.min(width * 0.25, height * 0.122)) * (docked ? 1 : 0.72),
    tallest: height * (replay ? 0.2 : 0.31),
  });
  const status = hand.top - (short ? 10 : 19 * unit);
  const foot = status - (replay ? around.notes - 2 : short ? 30 : 58);

  const others = scene.hands.length - 1;
  const seats = scene.hands.map((_, seat) => {
    const place = (seat - front + others + 1) % (others + 1);
    if (place) return seatAt(around, place - 1, others);
    return wide
      ? { x: side / 2 + 6, y: height - 84 * unit }
      : { x: docked ? 36 : 44, y: height - (replay ? -99 : docked ? 34 : 62) };
  });
  const reach = Math.min(width / others - 6, 300 * unit);
  /** @type {Place[]} */
  const fans = seats.flatMap((at, seat) => {
    const held = scene.hands[seat];
    if (seat === front) return [];
    return Array.isArray(held)
      ? spread(held, `hand${seat}`, at, unit, wide ? Math.min(reach, width * 0.17) : reach)
      : backs(held ?? 0, `hand${seat}`, at, unit * (reach < 90 || short ? 0.82 : 1), reach);
  });

  const middle = seats.filter((at, seat) => seat !== front && (!wide || near(at.x, width)));
  const opened = fans.filter((card) => card.face && (!wide || near(card.x, width)));
  const top = Math.max(
    around.felt.top + 30 * unit,
    ...middle.map((at) => at.y + (short ? 44 : 64) * unit),
    ...opened.map((card) => card.y + card.width * 0.8),
  );
  const { stock, discard, box } = piles(around, top, foot);
  const widest = wide ? height * 0.135 : Math.min(width * 0.23, 110);
  const cells = grid(scene.table.length + spare, box, short ? 66 : widest);
  const trumpHeld = [...scene.hands.flatMap(facesOf), ...scene.table.flat()].includes(cast.trump);
  const pairs = scene.table.map(([attack, cover], n) => pair(attack, cover, cells[n] ?? stock, n));
  /** @type {Place[]} */
  const places = [
    ...stockPlaces(scene.stock, stock, trumpHeld ? null : cast.trump),
    ...discardPlaces(scene.discard, discard),
    ...fans,
    ...pairs.flat(),
  ];
  const spares = cells.slice(scene.table.length);
  return { ...around, seats, stock, discard, places, spares, hand: hand.places, status, side, box };
}

/** @param {number} x @param {number} width */
const near = (x, width) => Math.abs(x - width / 2) < width * 0.3;

/** On the table's rim, from left to right. @param {ReturnType<typeof room>} around @param {number} place @param {number} count */
function seatAt({ width, wide, felt }, place, count) {
  const step = wide ? Math.min(0.3, 0.8 / Math.max(1, count - 1)) : 1 / count;
  const x = width * step * (place - (count - 1) / 2);
  const drop = felt.radius.y * (1 - Math.sqrt(1 - (x / felt.radius.x) ** 2));
  return { x: width / 2 + x, y: felt.top + 6 + drop };
}

/**
 * A hand in one row while its cards stay large, and then in as many as keep every index in sight.
 * @param {(Card | null)[]} faces @param {string} zone
 * @param {{ centre: number, span: number, floor: number, widest: number, tallest: number }} space
 */
function fan(faces, zone, { centre, span, floor, widest, tallest }) {
  const count = faces.length;
  /** @param {number} width */
  const rowsAt = (width) => Math.ceil(count / (Math.floor((span - width) / (INDEX * width)) + 1));
  /** @param {number} width */
  const heightAt = (width) => width * (FRONT + (Math.max(1, rowsAt(width)) - 1) * INDEX_HEIGHT);
  let width = widest;
  while (
    width > 24 &&
    (heightAt(width) > tallest || (rowsAt(width) > 1 && width > 0.76 * widest))
  ) {
    width -= 1;
  }
  const rows = rowsAt(width);
  const each = Math.ceil(count / rows);
  const top = floor - heightAt(width);
  const places = faces.map((face, n) => {
    const [row, column] = [Math.floor(n / each), n % each];
    const length = Math.min(each, count - row * each);
    const step = Math.min(width * 0.5, (span - width) / Math.max(1, each - 1));
    const along = column - (length - 1) / 2;
    const turn = along * Math.min(3.4, (rows > 1 ? 7 : 17) / each);
    const sag = (along * step * Math.sin((turn * Math.PI) / 180)) / 2;
    const strip = {
      width: column === length - 1 ? width : step,
      height: width * (row === rows - 1 ? FRONT : INDEX_HEIGHT) - (row === rows - 1 ? sag : 0),
    };
    const y = top + width * (TALL / 2 + row * INDEX_HEIGHT) + sag;
    return { zone, face, x: centre + along * step, y, width, turn, layer: 300 + n, strip };
  });
  return { places, top };
}

/**
 * Face down, behind their owner.
 * @param {number} count @param {string} zone @param {Point} at @param {number} unit @param {number} reach
 * @returns {Place[]}
 */
function backs(count, zone, at, unit, reach) {
  const step = Math.min(15, (reach < 90 ? 64 : 130) / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, n) => {
    const turn = (n - (count - 1) / 2) * step;
    const angle = (turn * Math.PI) / 180;
    const [x, y] = [at.x + 27 * unit * Math.sin(angle), at.y - 25 * unit * Math.cos(angle)];
    return { zone, face: null, x, y, width: 34 * unit, turn, layer: 120 + n };
  });
}

/**
 * Face up, under their owner, once the game is over.
 * @param {Card[]} cards @param {string} zone @param {Point} at @param {number} unit @param {number} reach
 * @returns {Place[]}
 */
function spread(cards, zone, at, unit, reach) {
  const width = Math.min(38 * unit, reach / 2.9);
  const rows = Math.ceil(cards.length / (Math.floor((reach - width) / (INDEX * width)) + 1));
  const each = Math.ceil(cards.length / rows);
  return cards.map((face, n) => {
    const [row, column] = [Math.floor(n / each), n % each];
    const x = at.x + (column - (Math.min(each, cards.length - row * each) - 1) / 2) * INDEX * width;
    const y = at.y + 62 * unit + width * (TALL / 2 + row * INDEX_HEIGHT);
    return { zone, face, x, y, width, turn: 0, layer: 120 + n };
  });
}

/**
 * The stock and the discard: above the bout on a tall screen, and otherwise beside it.
 * @param {ReturnType<typeof room>} around @param {number} top @param {number} bottom
 */
function piles({ width, height, wide, short, unit }, top, bottom) {
  const above = !wide && height > 1.9 * width && bottom - top > 270 * unit;
  const size = (short ? 52 : wide ? 62 : above ? 50 : 44) * unit;
  const inset = wide ? width * (short ? 0.215 : 0.225) : size * (above ? 1 : 0.8);
  const y = above ? top + size * 1.25 : (top + bottom) / 2 + size * 0.3;
  const margin = above ? 8 : inset + size * 0.66;
  return {
    stock: { x: inset, y, width: size, turn: 0 },
    discard: { x: width - inset, y: y - size * 0.25, width: size, turn: 0 },
    box: { left: margin, right: width - margin, top: above ? y + size * 0.9 : top, bottom },
  };
}

/** @param {number} count @param {Spot} at @param {Card | null} trump @returns {Place[]} */
function stockPlaces(count, at, trump) {
  return Array.from({ length: count }, (_, n) => {
    const place = { ...at, zone: "stock", face: null, layer: 1 + n };
    if (n) return { ...place, x: at.x - n * 0.12, y: at.y - n * 0.22 + at.width * 0.2 };
    return { ...place, face: trump, x: at.x + at.width * 0.08, y: at.y - at.width * 0.78, turn: 7 };
  });
}

/** @param {number} count @param {Spot} at @returns {Place[]} */
function discardPlaces(count, at) {
  return Array.from({ length: count }, (_, n) => ({
    ...at,
    zone: "discard",
    face: null,
    x: at.x + scatter(n) * at.width * 0.08,
    y: at.y + scatter(n + 60) * at.width * 0.12,
    turn: scatter(n + 120) * 18,
    layer: 60 + n,
  }));
}

/** In one row or two, whichever makes the cards larger. @param {number} count @param {Box} box @param {number} widest @returns {Spot[]} */
function grid(count, { left, right, top, bottom }, widest) {
  const [across, down] = [1.58, 1.66];
  /** @param {number} rows */
  const widthIn = (rows) =>
    Math.min(
      widest,
      (right - left) / Math.ceil(count / rows) / across,
      (bottom - top) / rows / down,
    );
  const rows = widthIn(2) > 1.05 * widthIn(1) ? 2 : 1;
  const [width, each] = [Math.max(26, widthIn(rows)), Math.ceil(count / rows)];
  return Array.from({ length: count }, (_, n) => {
    const [row, column] = [Math.floor(n / each), n % each];
    const along = column - (Math.min(each, count - row * each) - 1) / 2;
    const x = (left + right) / 2 + along * across * width;
    return { x, y: (top + bottom) / 2 + (row - (rows - 1) / 2) * down * width, width, turn: 0 };
  });
}

/** @param {Card} attack @param {Card | null} cover @param {Spot} at @param {number} n @returns {Place[]} */
function pair(attack, cover, at, n) {
  const { x, y, width } = at;
  const under = {
    ...at,
    zone: "attack",
    face: attack,
    turn: -3 + scatter(n) * 2,
    layer: 200 + 2 * n,
  };
  if (!cover) return [under];
  const over = { zone: "cover", face: cover, width, turn: 6, layer: under.layer + 1 };
  return [
    { ...under, zone: "beaten", x: x - 0.22 * width, y: y - 0.06 * width },
    { ...over, x: x + 0.22 * width, y: y + 0.08 * width },
  ];
}
