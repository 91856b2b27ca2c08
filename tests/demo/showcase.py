"""A bot with the kinds of command and component that the page has to handle."""

import io
from typing import Literal

import discord
from discord import app_commands, ui
from discord.ext import commands
from PIL import Image


def png(size=32):
    Image.new("RGB", (size, size), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def view_of(*items):
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def buttons(*custom_ids):
    return ui.ActionRow(*(ui.Button(label=one, custom_id=one) for one in custom_ids))


class Showcase(commands.AutoShardedBot):
    def __init__(self):
        super().__init__((), intents=discord.Intents(guilds=True), shard_count=1)

    async def setup_hook(self):
        self.emoji = await self.create_application_emoji(name="teal", image=png())
        self.tree.add_command(Show(name="show", description="Show things"))
        await self.tree.sync()

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.defer()

    @property
    def channel(self):
        return self.guilds[0].text_channels[0]


class Show(app_commands.Group):
    nested = app_commands.Group(name="nested", description="A group in a group")

    @nested.command(description="Repeat the options")
    async def echo(
        self,
        interaction: discord.Interaction,
        word: str,
        count: app_commands.Range[int, 1, 5] | None = None,
        flag: bool | None = None,
        suit: Literal["clubs", "hearts"] | None = None,
        who: discord.Member | None = None,
        where: discord.TextChannel | None = None,
        role: discord.Role | None = None,
    ):
        given = (word, count, flag, suit, who and who.display_name, where, role)
        text = " ".join(str(value) for value in given if value is not None)
        await interaction.response.send_message(text, ephemeral=True)

    @echo.autocomplete("word")
    async def words(self, interaction, typed):
        return [app_commands.Choice(name=f"{typed}!", value=f"{typed}!")]

    @app_commands.command(description="Open a thread")
    async def thread(self, interaction: discord.Interaction):
        kind = discord.ChannelType.public_thread
        thread = await interaction.channel.create_thread(name="Table 1", type=kind)
        await thread.send(view=view_of(buttons("inside")))
        await interaction.response.send_message(f"Over in {thread.mention}")
