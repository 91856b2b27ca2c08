"""Who has said what, who hears it, and how often they may speak. Only muting is stored."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core import Core
from bot.engine import PlayerView
from bot.features.talk import phrases
from bot.features.talk.errors import TalkRefusal
from bot.tables import seating
from bot.tables.errors import Refused
from bot.tables.table import Phase, Table
from bot.tables.talk import Said
from bot.tables.view import GameView, summary

GAP_SECONDS = 5
MOST: dict[Phase, int] = {"playing": 6, "finished": 3}
"""Phrases from one seat in one game."""
HEAD_START = 5
"""Seconds for which one's own phrase does not cover another's, which may not have been read."""

EXPORTS = {"table_talk": "SELECT 1 AS muted FROM muted_talk WHERE user_id = ?"}
UNMUTE = "DELETE FROM muted_talk WHERE user_id = ?"


class _Phrase(NamedTuple):
    said: Said
    at: float
    bout: int
    kept_from: set[int]
    """The seats that the speaker avoids, or is avoided by."""


@dataclass
class _Conversation:
    """One game's. It goes by seats, so it holds nothing to erase."""

    game_number: int
    last: dict[int, _Phrase] = field(default_factory=dict)
    counts: Counter[tuple[int, Phase]] = field(default_factory=Counter)


class Talk:
    def __init__(self, core: Core) -> None:
        self._core = core
        self.listeners: list[Callable[[str], None]] = []
        self._conversations: dict[str, _Conversation] = {}
        self._muted: set[int] = set()

    def phrases(self, seen: GameView[PlayerView]) -> Mapping[str, str]:
        return phrases.available(seen.table, seen.game.seat)

    def heard(self, seen: GameView[PlayerView]) -> Said | None:
        conversation, me = self._conversations.get(seen.table.id), seen.game.seat
        if conversation is None or seen.table.seats[me].user_id in self._muted:
            return None
        # Through the next bout, so that it is read at a slow table too.
        fresh = (
            phrase
            for phrase in conversation.last.values()
            if me not in phrase.kept_from and seen.game.bout.number <= phrase.bout + 1
        )
        last = max(fresh, key=lambda p: p.at - HEAD_START * (p.said.seat == me), default=None)
        return last.said if last else None

    async def say(self, table_id: str, game_number: int, user_id: int, key: str) -> None:
        core = self._core
        apart = await core.admission.apart_from(user_id)
        table, now = core.registry.table(table_id), core.clock.now()
        seat = seating.seat_of(table, user_id)
        text = phrases.available(summary(table), seat).get(key)
        if text is None or table.game_number != game_number:
            raise Refused(TalkRefusal.NOT_NOW)
        if self.has_muted(user_id):
            raise Refused(TalkRefusal.MUTED)
        conversation = self._conversations.setdefault(table_id, _Conversation(game_number))
        if conversation.counts[seat, table.phase] >= MOST[table.phase]:
            raise Refused(TalkRefusal.ENOUGH)
        if (last := conversation.last.get(seat)) and now < last.at + GAP_SECONDS:
            raise Refused(TalkRefusal.TOO_SOON, duration=GAP_SECONDS)
        conversation.counts[seat, table.phase] += 1
        kept_from = {n for n, other in enumerate(table.seats) if other.user_id in apart}
        conversation.last[seat] = _Phrase(Said(seat, text), now, table.game.bout.number, kept_from)
        self._tell(table_id)

    def has_muted(self, user_id: int) -> bool:
        return user_id in self._muted

    async def mute(self, user_id: int, muted: bool) -> None:
        sql = "REPLACE INTO muted_talk VALUES (?)" if muted else UNMUTE
        await self._core.database.write((sql, (user_id,)))
        (self._muted.add if muted else self._muted.discard)(user_id)
        for table in self._core.registry.tables_of(user_id):
            self._tell(table.id)

    async def load(self) -> None:
        rows = await self._core.database.read("SELECT user_id FROM muted_talk")
        self._muted = {user_id for (user_id,) in rows}

    async def forgotten(self, user_id: int) -> None:
        self._muted.discard(user_id)

    def changed(self, table: Table) -> None:
        conversation = self._conversations.get(table.id)
        if conversation and conversation.game_number != table.game_number:
            self.cleared(table.id)

    def cleared(self, table_id: str) -> None:
        self._conversations.pop(table_id, None)

    def _tell(self, table_id: str) -> None:
        for listener in self.listeners:
            listener(table_id)
