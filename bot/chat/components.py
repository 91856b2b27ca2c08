"""From a Layout to the components and files that Discord is sent."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import discord
from cachetools import LRUCache
from discord import ComponentType, ui

from bot.chat.raw import ReadyView
from bot.screens.layout import (
    Button,
    ChannelMenu,
    Download,
    Layout,
    Menu,
    Part,
    Picture,
    RoleMenu,
    Row,
)

NO_MENTIONS = discord.AllowedMentions.none()
MOST_CHANNELS = 25
PICTURE_PATIENCE = 0.25
"""Seconds that a hand waits for its picture."""

_FILENAME = "durak.png"
_TEXT_CHANNELS = [discord.ChannelType.text.value, discord.ChannelType.news.value]
_TABLE_CHANNELS = [
    *_TEXT_CHANNELS,
    discord.ChannelType.voice.value,
    discord.ChannelType.forum.value,
]
_STYLES = {style.name: style.value for style in discord.ButtonStyle}
_BUTTON, _ROW = ComponentType.button.value, ComponentType.action_row.value
_CONTAINER, _TEXT = ComponentType.container.value, ComponentType.text_display.value
# One thread, so that however many pictures wait, they take turns with the taps.
_picture_thread = ThreadPoolExecutor(1, "pictures")
_drawn: LRUCache[Picture, bytes] = LRUCache(64)

Component = dict[str, Any]


def to_view(layout: Layout) -> ui.LayoutView:
    return ReadyView(to_payload(layout))


def to_payload(layout: Layout) -> list[Component]:
    parts = list(map(_component, layout.parts))
    return [{"type": _CONTAINER, "accent_color": int(layout.accent), "components": parts}]


async def to_files(layout: Layout) -> list[discord.File]:
    files = []
    for part in layout.parts:
        if isinstance(part, Picture):
            png = _drawn.get(part) or await _draw(part)
            files.append(discord.File(io.BytesIO(png), _FILENAME))
        elif isinstance(part, Download):
            files.append(discord.File(io.BytesIO(part.content), part.filename))
    return files


async def without_waiting(layout: Layout, on_ready: Callable[[], None]) -> Layout:
    """With a blank for a picture that is slow in coming. `on_ready` is called once it has come."""
    picture = next((part for part in layout.parts if isinstance(part, Picture)), None)
    if picture is None or picture.meanwhile is None or picture in _drawn:
        return layout
    drawing = _draw(picture)
    await asyncio.wait([drawing], timeout=PICTURE_PATIENCE)
    if not drawing.done():
        drawing.add_done_callback(lambda _: on_ready() if picture in _drawn else None)
    elif not drawing.exception():
        return layout
    blank = Picture(picture.meanwhile, (), picture.alt, picture.instead)
    _drawn[blank] = blank.draw()
    return layout._replace(parts=tuple(blank if p is picture else p for p in layout.parts))


def _draw(picture: Picture) -> asyncio.Future[bytes]:
    def keep(drawing: asyncio.Future[bytes]) -> None:
        if not drawing.cancelled():
            _drawn[picture] = drawing.result()

    loop = asyncio.get_running_loop()
    drawing = loop.run_in_executor(_picture_thread, picture.draw, *picture.arguments)
    drawing.add_done_callback(keep)
    return drawing


def _component(part: Part) -> Component:
    if isinstance(part, str):
        return {"type": _TEXT, "content": part}
    if isinstance(part, Row):
        return {"type": _ROW, "components": list(map(_button, part.buttons))}
    if isinstance(part, Picture):
        item = {"media": {"url": f"attachment://{_FILENAME}"}, "description": part.alt}
        return {"type": ComponentType.media_gallery.value, "items": [item]}
    if isinstance(part, Download):
        return {"type": ComponentType.file.value, "file": {"url": f"attachment://{part.filename}"}}
    if isinstance(part, Menu):
        menu = _menu(part)
    else:
        menu = _role_menu(part) if isinstance(part, RoleMenu) else _channel_menu(part)
    return {
        "type": _ROW,
        "components": [{"custom_id": part.id, "placeholder": part.placeholder, **menu}],
    }


@lru_cache(maxsize=4096)
def _button(button: Button) -> Component:
    drawn = {
        "type": _BUTTON,
        "style": _STYLES[button.style],
        "label": button.label,
        "disabled": button.disabled,
        "url" if button.style == "link" else "custom_id": button.id,
    }
    if button.emoji:
        drawn["emoji"] = _emoji(button.emoji)
    return drawn


@lru_cache(maxsize=128)
def _emoji(written: str) -> Component:
    emoji = discord.PartialEmoji.from_str(written)
    return {"id": str(emoji.id), "name": emoji.name}


def _menu(menu: Menu) -> Component:
    options = [
        {"label": option.label, "value": option.value, "default": option.chosen}
        | ({"description": option.description} if option.description else {})
        for option in menu.options
    ]
    return {"type": ComponentType.string_select.value, "options": options}


def _channel_menu(menu: ChannelMenu) -> Component:
    if menu.to_post_in:
        return {"type": ComponentType.channel_select.value, "channel_types": _TEXT_CHANNELS}
    return {
        "type": ComponentType.channel_select.value,
        "channel_types": _TABLE_CHANNELS,
        "min_values": 0,
        "required": False,
        "max_values": MOST_CHANNELS,
        "default_values": [{"id": str(channel), "type": "channel"} for channel in menu.chosen],
    }


def _role_menu(menu: RoleMenu) -> Component:
    return {
        "type": ComponentType.role_select.value,
        "min_values": 0,
        "required": False,
        "max_values": 1,
        "default_values": [{"id": str(menu.chosen), "type": "role"}] if menu.chosen else [],
    }
