// The players round the table, and the marks on its piles.

import { now } from "./connection.js";
import { art, byId, h, measure, redraw, svg } from "./dom.js";
import { sizeOf } from "./geometry.js";
import { cast, state } from "./state.js";
import { nameOf, say, words } from "./words.js";

/** @type {Record<string, string>} */
const ANIMALS = { Fox: "🦊", Bear: "🐻", Wolf: "🐺", Hare: "🐰", Owl: "🦉" };
const FIGURE = "M12 4a4 4 0 0 1 0 8 4 4 0 0 1 0-8M4.5 19.5c0-8 15-8 15 0z";
const URGENT_SECONDS = 10;

/** @param {Scene | undefined} scene @param {import("./geometry.js").Layout} [layout] */
export function drawSeats(scene, layout) {
  const list = byId("seats");
  const { me, seats } = cast();
  const { awaited = [], said } = state.replay ? {} : state.frame;
  while (list.children.length > (scene ? seats.length : 0)) list.lastChild?.remove();
  if (!scene || !layout) return;
  list.ariaLabel = say("players");
  for (const [number, seat] of seats.entries()) {
    const item = /** @type {HTMLElement} */ (
      list.children[number] ?? list.appendChild(h("li.seat", h("div"), h("div")))
    );
    const at = layout.seats[number] ?? { x: 0, y: 0 };
    const ended = state.settled && seat.outcome !== undefined;
    const role = (ended ? seat.outcome === "durak" && "durak" : scene.roles[number]) || "";
    const count = sizeOf(scene.hands[number]);
    const front = number === (me ?? 0);
    measure(item, {
      ...at,
      reach: layout.wide ? layout.width / 7 : layout.width / (seats.length - 1) - 4,
    });
    Object.assign(item.dataset, {
      role,
      colour: seat.side === null ? `${number}` : `side${seat.side}`,
      place: front ? (me === null ? "front" : "own") : "rim",
      lean: at.x < 90 ? "right" : at.x > layout.width - 90 ? "left" : "",
      awaited: `${awaited.includes(number)}`,
    });
    const [badge, bubble] = item.children;
    if (badge) redraw(badge, [seat, role, count], () => player(seat, role, count, number === me));
    const text = said?.seat === number ? said.text : "";
    if (bubble) redraw(bubble, text, () => [text && h("p.bubble", text)]);
  }
}

/** @param {Seat} seat @param {string} role @param {number} count @param {boolean} own */
function player(seat, role, count, own) {
  const letter = ANIMALS[seat.computer ?? ""] ?? seat.name.match(/[\p{L}\p{N}]/u)?.[0] ?? "?";
  const face = h(
    "div.avatar",
    own ? svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: FIGURE })) : letter.toUpperCase(),
    count > 0 && h("span.count", `${count}`),
    role === "durak" && h("span.cap", art("cap")),
  );
  face.ariaHidden = "true";
  const side = seat.side === null ? "" : words.sides[seat.side];
  const spoken = [side, seat.note, words.counts[count]].filter(Boolean).join(", ");
  const status = (role !== "durak" && seat.absent) || say(role);
  return [
    face,
    h("bdi.name", seat.name),
    h("span.unseen", `, ${spoken} `),
    status && h("span.role", status),
  ];
}

/** The ring round whoever is waited for. */
export function tickSeats() {
  const { clock } = state.frame;
  const left = clock ? Math.ceil(clock.ends - now()) : Infinity;
  const stage = byId("stage");
  byId("seats").style.setProperty(
    "--left",
    `${Math.min(1, Math.max(0, left / (clock?.seconds ?? 1)))}`,
  );
  stage.classList.toggle("urgent", left < URGENT_SECONDS);
}

/** @param {Scene | undefined} scene @param {import("./geometry.js").Layout} [layout] */
export function drawPiles(scene, layout) {
  const [piles, summary] = [byId("piles"), byId("summary")];
  piles.hidden = summary.hidden = !scene;
  if (!scene || !layout) return;
  const { trump } = cast();
  const { stock, discard, box } = layout;
  measure(piles, {
    size: stock.width,
    "middle-y": (box.top + box.bottom) / 2,
    "stock-x": stock.x,
    "stock-y": stock.y,
    "discard-x": discard.x,
    "discard-y": discard.y,
  });
  const suit = () => art(trump.slice(-1));
  redraw(piles, [trump, scene.stock], () => [
    h("div.watermark", art("cap")),
    h("div.vacancy"),
    scene.stock > 0
      ? h("div.stock", h("span.suit", suit()), `${scene.stock}`)
      : h("div.trump", h("span.suit", suit()), say("trump")),
  ]);
  const pairs = scene.table.map(([attack, cover]) =>
    say(cover ? "beaten" : "unbeaten", { attack: nameOf(attack), cover: nameOf(cover ?? "") }),
  );
  const cards = pairs.join(", ") || say("empty");
  summary.textContent = say("table", { cards, trump: nameOf(trump), stock: scene.stock });
}
