"""The deck as application emoji."""

import asyncio
import hashlib
import logging
import re
from functools import cache
from typing import NamedTuple

import discord

from bot.art.emoji import card_emoji
from bot.chat.faults import Undelivered, bounded_call
from bot.engine import Card, full_deck
from bot.i18n import CYRILLIC_COURTS, LATIN_COURTS
from bot.screens.translator import CardEmoji

log = logging.getLogger(__name__)

# A screen reader says an emoji's name, so the name is the card in words.
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_OURS = re.compile(r"(\w+_of_(clubs|diamonds|hearts|spades)(_cyr)?|played_card)_[0-9a-f]{3}")


class Drawing(NamedTuple):
    """A name ends in its picture's hash, so a changed picture has a new name."""

    name: str
    png: bytes


@cache
def draw_deck(courts: str) -> dict[Card, Drawing]:
    drawings = {}
    for card in full_deck(52):
        png = card_emoji(card, courts)
        name = f"{_COURTS.get(card.face, card.face)}_of_{_SUITS[card.suit]}"
        if courts != LATIN_COURTS and png != draw_deck(LATIN_COURTS)[card].png:
            name += "_cyr"
        drawings[card] = Drawing(f"{name}_{_hash(png)[:3]}", png)
    return drawings


async def upload_deck(client: discord.Client, emoji: CardEmoji) -> bool:
    """Upload what is missing, the extras last since uploads may be limited.

    A deck comes into use only when it is whole: half of one would look broken.
    """
    try:
        async with bounded_call(patient=True):
            uploader = _Uploader(client, await client.fetch_application_emojis())
            emoji.decks[LATIN_COURTS] = await uploader.deck(LATIN_COURTS)
            emoji.decks[CYRILLIC_COURTS] = await uploader.deck(CYRILLIC_COURTS)
            await uploader.delete_outdated()
    except Undelivered as failure:
        log.warning("Could not update the card emoji (%s). Will try again later.", failure)
        return False
    if uploader.uploads:
        log.info("Uploaded %d card emoji.", uploader.uploads)
    return True


class _Uploader:
    def __init__(self, client: discord.Client, owned: list[discord.Emoji]) -> None:
        self.uploads = 0
        self._client, self._owned = client, {emoji.name: emoji for emoji in owned}
        self._in_use: set[str] = set()

    async def deck(self, courts: str) -> dict[Card, str]:
        drawings = await asyncio.to_thread(draw_deck, courts)
        return {card: await self._one(drawing) for card, drawing in drawings.items()}

    async def _one(self, drawing: Drawing) -> str:
        name = drawing.name
        if name not in self._owned:
            create = self._client.create_application_emoji
            self._owned[name] = await create(name=name, image=drawing.png)
            self.uploads += 1
        self._in_use.add(name)
        return str(self._owned[name])

    async def delete_outdated(self) -> None:
        for name, emoji in self._owned.items():
            if name not in self._in_use and _OURS.fullmatch(name):
                await emoji.delete()


def _hash(png: bytes) -> str:
    return hashlib.sha256(png).hexdigest()
