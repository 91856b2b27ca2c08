"""Whether chat has buried a message, as far as interactions tell. It needs no message intent."""

from typing import Any

from cachetools import LRUCache

from bot.chat.delivery.address import Address

REMEMBERED = 20_000
"""Channels, and likewise the bot's own passing messages. Forgetting one costs a needless move."""


class Burial:
    """Keeps each channel's newest message id, which every interaction there carries."""

    def __init__(self) -> None:
        self._newest = LRUCache[int, int](REMEMBERED)
        self._passing = LRUCache[int, None](REMEMBERED)

    def heard(self, interaction: Any) -> None:
        """Takes the raw payload: discord.py swaps its channel for a cached one, which is stale."""
        channel = interaction.get("channel") or {}
        newest = int(channel.get("last_message_id") or 0)
        if newest and newest not in self._passing:
            self._newest[int(channel["id"])] = newest

    def ignore(self, message_id: int) -> None:
        """A private message or a reminder of the bot's, which buries nothing."""
        self._passing[message_id] = None

    def has_buried(self, address: Address) -> bool:
        newest = self._newest.get(address.channel_id, 0)
        return newest > address.message_id and newest not in self._passing
