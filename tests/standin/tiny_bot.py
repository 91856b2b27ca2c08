"""The least bot that shows the stand-in works with discord.py, in process or as a script."""

import asyncio
import os
import signal

import discord
import yarl
from discord import app_commands, ui
from discord.ext import commands
from discord.gateway import DiscordWebSocket


def screen(text, *items):
    view = ui.LayoutView()
    row = ui.ActionRow(ui.Button(label="Count", custom_id="count"))
    view.add_item(ui.Container(ui.TextDisplay(text), row, *items))
    view.stop()
    return view


class TinyBot(commands.AutoShardedBot):
    """Answers `/durak start` and `Count`. Leaves the rest in `inbox` for a test to answer."""

    def __init__(self):
        super().__init__((), intents=discord.Intents(guilds=True), guild_ready_timeout=0.01)
        self.inbox = asyncio.Queue()

    async def setup_hook(self):
        self.http._HTTPClient__session.headers["User-Agent"] = self.http.user_agent
        durak = app_commands.Group(
            name="durak",
            description="Play",
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )

        @durak.command(description="Start")
        async def start(
            interaction,
            rules: str = "classic",
            computers: app_commands.Range[int, 0, 5] = 0,
            rival: discord.User | None = None,
        ):
            text = f"{rules} {computers} {rival and rival.display_name}"
            await interaction.response.send_message(view=screen(text))

        @durak.command(description="Wait")
        async def wait(interaction):
            self.inbox.put_nowait(interaction)

        self.tree.add_command(durak)
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the five seconds that discord.py waits before identifying again."""

    async def on_interaction(self, interaction):
        if interaction.data.get("custom_id") == "count":
            shown = interaction.message.components[0].children[0].content
            await interaction.response.edit_message(view=screen(shown + "+"))
        elif interaction.type is discord.InteractionType.component:
            self.inbox.put_nowait(interaction)


async def main():
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = (
        yarl.URL(discord.http.Route.BASE).with_scheme("ws").with_path("/gateway")
    )
    stop = asyncio.Event()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with TinyBot() as bot:
        await bot.login(os.environ["DISCORD_TOKEN"])
        connection = asyncio.create_task(bot.connect())
        await stop.wait()
    await connection


if __name__ == "__main__":
    asyncio.run(main())
