// Inside Discord, the page has no link. Discord gives it a code, which the bot turns into one.

/** Discord adds this to the address of an Activity. */
export const inDiscord = new URLSearchParams(location.search).has("frame_id");

/** @param {string} clientId */
export async function authorize(clientId) {
  const { DiscordSDK } = await import("./vendor/embedded-app-sdk.js");
  const sdk = new DiscordSDK(clientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands.authorize({
    client_id: clientId,
    response_type: "code",
    state: "",
    prompt: "none",
    scope: ["identify"],
  });
  return {
    credentials: { code, instance: sdk.instanceId },
    /** @param {string} token */
    authenticate: (token) => sdk.commands.authenticate({ access_token: token }),
  };
}
