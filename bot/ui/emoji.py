"""The deck as application emoji."""

import asyncio
import hashlib
import logging
import re
from functools import cache

import discord

from bot.art import card_emoji
from bot.engine import Card, full_deck
from bot.ui.faults import Undelivered, as_undelivered

log = logging.getLogger(__name__)

_OURS = re.compile(r"card_(\d+|[JQKA])[CDHS]_[0-9a-f]{6}")


@cache
def draw_deck() -> dict[str, tuple[Card, bytes]]:
    """By emoji name. A name ends in its picture's hash, so a changed card has a new name."""
    pictures = {card: card_emoji(card) for card in full_deck(52)}
    return {
        f"card_{card}_{hashlib.sha256(png).hexdigest()[:6]}": (card, png)
        for card, png in pictures.items()
    }


async def upload_deck(client: discord.Client, faces: dict[Card, str]) -> bool:
    """Upload what is missing, then fill `faces` all at once: half a deck would look broken."""
    deck = await asyncio.to_thread(draw_deck)
    try:
        with as_undelivered():
            owned = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            missing = [name for name in deck if name not in owned]
            for name in missing:
                owned[name] = await client.create_application_emoji(name=name, image=deck[name][1])
            faces.update({card: str(owned[name]) for name, (card, _) in deck.items()})
            for name, emoji in owned.items():
                if name not in deck and _OURS.fullmatch(name):
                    await emoji.delete()
    except Undelivered as failure:
        log.warning("Could not update the card emoji (%s). Will try again later.", failure)
        return False
    if missing:
        log.info("Uploaded %d card emoji.", len(missing))
    return True
