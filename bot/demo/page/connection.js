// The socket to the demo: news comes in, and requests go out.

import { byId } from "./dom.js";
import { changed, here, state, take } from "./state.js";
import { say, speak } from "./words.js";

const RETRY = 2000;
const NOTICE_LIFE = 6000;

const pending = new Map();
let socket;
let count = 0;
let fading;

export function connect() {
  let first = true;
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => {
    notify("");
    // Session storage belongs to one tab, which is what makes each tab a person.
    socket.send(JSON.stringify({ person: sessionStorage.getItem("person"), locale: say("locale") }));
  };
  socket.onmessage = ({ data }) => {
    const { outcome, ...news } = JSON.parse(data);
    if (outcome) return settle(outcome);
    if (news.directory) {
      sessionStorage.setItem("person", news.directory.me);
      speak(news.directory.language);
    }
    take(news, first);
    first = false;
  };
  socket.onclose = () => {
    for (const number of pending.keys()) settle({ number });
    notify(say("offline"), { lasting: true });
    setTimeout(connect, RETRY);
  };
}

/** Resolves with the outcome. A failure has been shown by then. */
export async function ask(request) {
  if (socket.readyState !== WebSocket.OPEN) return { refused: say("offline") };
  const number = ++count;
  socket.send(JSON.stringify({ number, channel: here().id, ...request }));
  const outcome = await new Promise((resolve) => pending.set(number, resolve));
  if (outcome.refused) notify(say("refused", { why: outcome.refused }));
  if (outcome.unanswered) notify(say("unanswered"));
  return outcome;
}

export function run(command, options = {}) {
  return ask({ do: "run", command, options });
}

export async function tap(message, { type, custom_id }, values = []) {
  state.waiting.add(custom_id);
  changed();
  const { channel, id } = message;
  await ask({ do: "tap", channel, message: id, custom_id, component_type: type, values });
  state.waiting.delete(custom_id);
  changed();
}

export function notify(text, { lasting = false, news = false } = {}) {
  const notice = byId("notice");
  clearTimeout(fading);
  notice.toggleAttribute("data-news", news);
  if (notice.textContent !== text) notice.textContent = text;
  if (!lasting) fading = setTimeout(() => notice.replaceChildren(), NOTICE_LIFE);
}

function settle(outcome) {
  pending.get(outcome.number)?.(outcome);
  pending.delete(outcome.number);
}
