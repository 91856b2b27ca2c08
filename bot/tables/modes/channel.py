"""A table in a channel, with a public board that anyone there can join from."""

import random
from collections.abc import Iterable
from dataclasses import dataclass

from bot.tables import limits
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Mode, Place, Table


@dataclass(frozen=True)
class Channel(Mode):
    kind = "channel"

    place: Place

    @property
    def board(self) -> Place:
        return self.place

    def set_up(self, table: Table, others: Iterable[Table], rng: random.Random) -> Table:
        places = [other.mode.board for other in others if other.mode.board and other.in_use]
        if sum(p.channel_id == self.place.channel_id for p in places) >= limits.TABLES_PER_CHANNEL:
            raise Refused(Refusal.CHANNEL_FULL)
        in_server = sum(p.guild_id == self.place.guild_id for p in places)
        if self.place.guild_id and in_server >= limits.TABLES_PER_SERVER:
            raise Refused(Refusal.SERVER_FULL)
        return table
