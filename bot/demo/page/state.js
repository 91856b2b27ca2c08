// What this tab knows. Whoever changes it calls `changed`, and the page is drawn again.

const DIRECT = 1;

export const state = {
  me: null,
  autoplay: false,
  seated: false,
  hasCardTable: false,
  users: [],
  servers: [],
  channels: [],
  directCommands: [],
  /** Seconds by which the demo's time is ahead of the browser's. */
  skipped: 0,
  messages: new Map(),
  /** Kept in the address, for a reload and for a friend's new tab. */
  channelId: location.hash.slice(1),
  /** The channel of each message that was posted while another was open. */
  unread: new Map(),
  /** Custom ids of the controls whose tap the bot has yet to answer. */
  waiting: new Set(),
  /** Whether the next drawing scrolls to the newest message. */
  jump: false,
};

const events = new EventTarget();
export const changed = () => events.dispatchEvent(new Event("change"));
export const onChange = (listener) => events.addEventListener("change", listener);

export const find = (list, id) => list.find((item) => item.id === id);
export const isDirect = (channel) => channel.type === DIRECT;
export const here = () => find(state.channels, state.channelId) ?? state.channels[0];
/** In a DM, the first. */
export const server = () => find(state.servers, here().server) ?? state.servers[0];
export const commandsHere = () => (isDirect(here()) ? state.directCommands : server().commands);
export const now = () => new Date(Date.now() + state.skipped * 1000);

export function serverChannels(types) {
  return state.channels.filter((one) => one.server === server().id && (!types?.length || types.includes(one.type)));
}

export function goTo(channelId) {
  history.replaceState(null, "", `#${channelId}`);
  Object.assign(state, { channelId, jump: true });
  for (const [id, channel] of state.unread) {
    if (channel === channelId) state.unread.delete(id);
  }
  changed();
}

/** `first` is for the news that opens a connection, which holds everything. */
export function take({ directory, messages = [], deleted = [] }, first) {
  if (first) Object.assign(state, { messages: new Map(), unread: new Map() });
  Object.assign(state, directory);
  for (const id of deleted) {
    state.messages.delete(id);
    state.unread.delete(id);
  }
  for (const message of messages) {
    if (!first && !state.messages.has(message.id)) {
      if (message.channel !== here().id) state.unread.set(message.id, message.channel);
      else if ([message.author, message.asker].includes(state.me)) state.jump = true;
    }
    state.messages.set(message.id, message);
  }
  changed();
}
