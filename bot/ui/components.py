"""From a Layout to the components and files that discord.py sends."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import discord
from discord import ui

from bot.ui.layout import Button, ChannelMenu, Layout, Menu, Part, Picture, Row

NO_MENTIONS = discord.AllowedMentions.none()
MOST_CHANNELS = 25

_FILENAME = "durak.png"
_TABLE_CHANNELS = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]
# One thread, so that however many pictures wait, they take turns with the taps.
_picture_thread = ThreadPoolExecutor(1, "pictures")


def to_view(layout: Layout) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_item, layout.parts), accent_colour=int(layout.accent)))
    # A stopped view is not kept by discord.py; taps are routed by their ids instead.
    view.stop()
    return view


async def to_files(layout: Layout) -> list[discord.File]:
    for part in layout.parts:
        if isinstance(part, Picture):
            png = await asyncio.get_running_loop().run_in_executor(_picture_thread, _draw, part)
            return [discord.File(io.BytesIO(png), _FILENAME)]
    return []


@lru_cache(maxsize=64)
def _draw(picture: Picture) -> bytes:
    return picture.draw(*picture.arguments)


def _item(part: Part) -> ui.Item[Any]:
    if isinstance(part, str):
        return ui.TextDisplay(part)
    if isinstance(part, Row):
        return ui.ActionRow(*map(_button, part.buttons))
    if isinstance(part, Picture):
        item = discord.MediaGalleryItem(f"attachment://{_FILENAME}", description=part.alt)
        return ui.MediaGallery(item)
    return ui.ActionRow(_menu(part) if isinstance(part, Menu) else _channel_menu(part))


def _button(button: Button) -> ui.Button[Any]:
    label, custom_id, style, disabled, emoji = button
    return ui.Button(
        label=label,
        custom_id=custom_id,
        style=discord.ButtonStyle[style],
        disabled=disabled,
        emoji=_emoji(emoji) if emoji else None,
    )


_emoji = lru_cache(maxsize=128)(discord.PartialEmoji.from_str)


def _menu(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(label=label, value=value, description=description, default=chosen)
        for label, value, description, chosen in menu.options
    ]
    return ui.Select(custom_id=menu.id, placeholder=menu.placeholder, options=options)


def _channel_menu(menu: ChannelMenu) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        channel_types=_TABLE_CHANNELS,
        min_values=0,
        max_values=MOST_CHANNELS,
        default_values=[discord.Object(channel_id) for channel_id in menu.chosen],
    )
