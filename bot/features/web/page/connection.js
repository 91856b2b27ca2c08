// The one WebSocket. It comes back by itself, and sends again each move that has had no answer.

const PING_EVERY = 15_000;
const PATIENCE = 5_000;
const LONGEST_PAUSE = 4_000;

/**
 * @typedef {object} Listener
 * @property {(now: Frame, steps: Scene[]) => void} table
 * @property {(online: boolean) => void} online
 * @property {(text: string) => void} closed
 * @property {(token: string) => void} signedIn
 */

/** @type {Map<number, { request: { type: string }, answer: (answer: Answer | null) => void }>} */
const waiting = new Map();
/** @type {WebSocket | undefined} */
let socket;
/** @type {Credentials} */
let credentials = {};
/** @type {Listener | undefined} */
let listener;
let [online, skew, pause, watchdog, retry] = [false, 0, 0, 0, 0];

/** The bot's time, in seconds. */
export function now() {
  return Date.now() / 1000 + skew;
}

/** @param {Credentials} given @param {Listener} hearing */
export function connect(given, hearing) {
  [credentials, listener] = [given, hearing];
  open();
  setInterval(ping, PING_EVERY);
  // After a phone has slept, the socket may look open and be dead.
  document.addEventListener("visibilitychange", ping);
  addEventListener("online", ping);
}

/**
 * Gives null if the connection is lost first, which only a move outlasts.
 * @param {{ type: "move" | "press" } & Record<string, unknown>} asked
 * @returns {Promise<Answer | null>}
 */
export function ask(asked) {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  const request = { ...asked, id: (high >>> 11) * 2 ** 32 + low };
  if (!online && asked.type !== "move") return Promise.resolve(null);
  return new Promise((answer) => {
    waiting.set(request.id, { request, answer });
    if (!online) return;
    send(request);
    // A review may take a while, and only a ping then shows that the bot is there.
    if (asked.type === "move") expect(PATIENCE);
    else ping();
  });
}

function open() {
  clearTimeout(retry);
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => {
    send({ type: "hello", ...credentials, locale: navigator.language, visible: !document.hidden });
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = lost;
  expect(3 * PATIENCE);
}

/** @param {object} request */
function send(request) {
  socket?.send(JSON.stringify(request));
}

function ping() {
  if (online) {
    send({ type: "ping", visible: !document.hidden });
    expect(PATIENCE);
  } else if (listener && !socket) open();
}

/** @param {number} wait */
function expect(wait) {
  watchdog ||= setTimeout(lost, wait);
}

function drop() {
  clearTimeout(watchdog);
  if (socket) socket.onclose = socket.onmessage = socket.onopen = null;
  socket?.close();
  [socket, online, watchdog] = [undefined, false, 0];
}

function lost() {
  drop();
  for (const [id, { request, answer }] of waiting) {
    if (request.type === "move") continue;
    waiting.delete(id);
    answer(null);
  }
  listener?.online(false);
  pause = Math.min(LONGEST_PAUSE, 1.5 * pause + 200);
  // Spread out, so that a restart is not met by every page at once.
  retry = setTimeout(open, pause * (0.5 + Math.random() / 2));
}

/** @param {Received} frame */
function receive(frame) {
  clearTimeout(watchdog);
  watchdog = 0;
  if (frame.type === "pong") {
    skew = frame.time - Date.now() / 1000;
  } else if (frame.type === "table") {
    credentials.table = frame.now.table;
    if (!online) resume();
    listener?.table(frame.now, frame.steps);
  } else if (frame.type === "answer") {
    waiting.get(frame.id)?.answer(frame);
    waiting.delete(frame.id);
  } else if (frame.type === "signed_in") {
    credentials = { link: frame.link };
    listener?.signedIn(frame.token);
  } else {
    drop();
    listener?.closed(frame.text);
    listener = undefined;
  }
}

function resume() {
  [online, pause] = [true, 0];
  listener?.online(true);
  for (const { request } of waiting.values()) send(request);
}
