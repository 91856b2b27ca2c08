"""A bare discord.py bot: the same taps and as many requests, but fixed screens and no game."""

import asyncio
import gc
import os
import sys

import discord
from discord import app_commands, ui

HAND_EDITS, BOARD_EDITS = map(float, sys.argv[1:])
"""For each tap, as measured on the real bot."""

CARD = "<:card_9C_0a1b2c:1000000000000000000>"
STATUS = f"Trump {CARD} · stock 14 · discard 8\n⚔️ Ann **5** 🛡️ Bob **6**\n"
BOUT = f"-# Beaten off: {CARD} → {CARD}\n### {CARD} → {CARD} {CARD} → ?\nAnn threw in {CARD}. "


def fixed(text, *rows):
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(ui.TextDisplay(text), *(ui.ActionRow(*row) for row in rows)))
    view.stop()
    return view


def button(label, verb, emoji=None):
    return ui.Button(label=label, custom_id=f"d1:{verb}:0123456789ab:1:1:{label}", emoji=emoji)


client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = app_commands.CommandTree(client)
durak = app_commands.Group(name="durak", description="Baseline")
tree.add_command(durak)
views, screens, owed = {}, {}, {"hand": 0.0, "board": 0.0}


async def give_hand(interaction):
    sent = await interaction.followup.send(view=views["hand"], ephemeral=True)
    screens[interaction.channel_id, interaction.user.id] = (interaction.token, sent.id)
    screens.setdefault(interaction.channel_id, []).append(interaction.user.id)


@durak.command(description="Baseline")
async def start(interaction: discord.Interaction):
    await interaction.response.send_message(view=views["lobby"])
    await give_hand(interaction)


async def edit(kind, rate, token, message_id):
    owed[kind] += rate
    while owed[kind] >= 1:
        owed[kind] -= 1
        webhook = discord.Webhook.partial(client.application_id, token, client=client)
        await webhook.edit_message(message_id, view=views[kind])


@client.event
async def on_interaction(interaction):
    if interaction.type is not discord.InteractionType.component:
        return
    channel, user = interaction.channel_id, interaction.user.id
    verb = interaction.data["custom_id"].split(":")[1]
    if verb != "move":
        await interaction.response.edit_message(view=views["lobby" if verb == "join" else "board"])
        screens[channel, "board"] = (interaction.token, "@original")
        if verb == "join":
            await give_hand(interaction)
        return
    await interaction.response.edit_message(view=views["hand"])
    screens[channel, user] = (interaction.token, "@original")
    other = next(other for other in screens[channel] if other != user)
    await edit("hand", HAND_EDITS, *screens[channel, other])
    await edit("board", BOARD_EDITS, *screens[channel, "board"])


async def main():
    cards = [button(rank, "move", "🃏") for rank in "6789JQ"]
    controls = [button("Take", "hand"), button("Refresh", "hand")]
    views["hand"] = fixed(STATUS + BOUT + "**Beat or take.**", cards[:3], cards[3:], controls)
    views["board"] = fixed(STATUS + BOUT + "Waiting for Bob.", [button("My hand", "hand")])
    views["lobby"] = fixed("Lobby", [button("Join", "join"), button("Deal", "deal")])
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    async with client:
        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        gc.freeze()
        await client.connect()


asyncio.run(main())
