// Finds out who is here, connects, and draws whatever changes.

import { authorize, inDiscord } from "./activity.js";
import { connect } from "./connection.js";
import { byId, stored } from "./dom.js";
import { closeDialog, toast } from "./notices.js";
import { pressVerb } from "./playing.js";
import { onChange, state } from "./state.js";
import { draw, tick } from "./table.js";
import { follow } from "./timeline.js";
import { say, speak } from "./words.js";

/** Milliseconds. A shorter break goes by unremarked. */
const BLIP = 700;

/** The address is `#table` to watch, and `#table.secret` to play. @returns {Credentials} */
function fromAddress() {
  const given = location.hash.slice(1);
  // Out of the address bar, where it could be seen on a shared screen or copied to a friend.
  if (given.includes(".")) history.replaceState(null, "", location.pathname);
  const kept = stored("sessionStorage", "link", given || undefined) ?? "";
  const [, table, link] = kept.match(/^([\w-]{1,99})(?:\.([\w-]{1,99}))?$/) ?? [];
  return { table, link };
}

/** @param {string} text */
function end(text) {
  closeDialog();
  online(true);
  follow({ language: "", sheet: [`## ${say("title")}\n${text}`] }, []);
}

function catchUp() {
  if (state.frame.slow && !document.hidden) pressVerb("missed");
}

let warning = 0;

/** @param {boolean} connected */
function online(connected) {
  const warn = () => byId("offline").replaceChildren(say("offline"));
  if (!connected) warning ||= setTimeout(warn, BLIP);
  else {
    clearTimeout(warning);
    warning = 0;
    byId("offline").replaceChildren();
  }
}

/** @param {Credentials} credentials @param {(token: string) => unknown} signedIn */
function sitDown(credentials, signedIn = () => {}) {
  // Frames keep their order while a language loads.
  let ready = Promise.resolve();
  connect(credentials, {
    table(frame, steps) {
      const show = () => {
        if (frame.step !== state.frame.step && state.advised) toast("");
        const arrived = frame.table !== state.frame.table;
        follow(frame, steps);
        if (arrived) catchUp();
      };
      const { link } = credentials;
      if (link && frame.table) stored("sessionStorage", "link", `${frame.table}.${link}`);
      ready = ready.then(() => speak(frame.language)).then(show, show);
    },
    closed: (text) => ready.then(() => end(text)),
    online,
    signedIn,
  });
}

async function start() {
  const credentials = fromAddress();
  /** @type {{ languages: string[], clientId: string | null }} */
  const site = await (await fetch("site.json")).json();
  const preferred = navigator.languages.map((locale) => locale.replace(/-.*/, ""));
  await speak(preferred.find((language) => site.languages.includes(language)) ?? "en");
  onChange(draw);
  new ResizeObserver(draw).observe(byId("stage"));
  setInterval(tick, 250);
  if (inDiscord && site.clientId) {
    const activity = await authorize(site.clientId).catch(() => end(say("noSignIn")));
    if (activity) sitDown(activity.credentials, activity.authenticate);
  } else if (credentials.table) sitDown(credentials);
  else end(say("noLink"));
}

addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", catchUp);
start();
