// The quickest way to the animated table: the taps that a player would make, made for them.

import { run, tap } from "./connection.js";
import { state } from "./state.js";

const BUTTON = 2;
const EPHEMERAL = 64;
const LOOKS = 100;

export async function openCardTable() {
  // A browser lets a tab open only while the click is fresh.
  const tab = open("", "_blank");
  const before = new Set(state.messages.keys());
  await run("durak start", { computers: "1" });
  const fresh = () => [...state.messages.values()].filter(({ id }) => !before.has(id));
  const hand = await found(fresh, /"d1:(?:page|hand):(\w+)/);
  if (hand) await tap(hand.message, { type: BUTTON, custom_id: `d1:web:${hand.match}` });
  const link = hand && (await found(fresh, /"url":"([^"#]+#\w+\.[\w-]+)"/));
  if (!link) tab?.close();
  else (tab ?? window).location.assign(link.match);
}

async function found(messages, pattern) {
  for (let look = 0; look < LOOKS; look++) {
    for (const message of messages().filter(({ flags }) => flags & EPHEMERAL)) {
      const match = JSON.stringify(message.components).match(pattern)?.[1];
      if (match) return { message, match };
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
