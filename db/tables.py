"""Open tables and their moves."""

import contextlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from functools import cached_property
from typing import cast

from bot.engine import Card, IllegalMove
from bot.tables.clock import Clock
from bot.tables.errors import StoreError
from bot.tables.results import finished_game
from bot.tables.table import Play, Table
from db import notation, results
from db.connection import Database, Statement
from db.table_state import RowFormat
from db.waits import WaitStore

log = logging.getLogger(__name__)

_STORED = """
SELECT id, state, deck,
    (SELECT group_concat(turn) FROM (SELECT turn FROM moves WHERE table_id = id ORDER BY number))
        AS turns,
    (SELECT max(number) + 1 - count(*) FROM moves WHERE table_id = id) AS gaps
FROM tables
"""
Award = Callable[[Table], Awaitable[tuple[Table, list[Statement]]]]


class TableStore:
    """Stores a table as one JSON row, and a row for each move of its present game."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.waits = WaitStore(database, clock.now)
        self.row = RowFormat()
        self.on_result: list[Callable[[Table], list[Statement]]] = []
        """Each adds to the commit that records a table's ended game."""
        self.awarding: list[Award] = []
        """Each does so too, but may first read what it will rewrite, and give seats `awards`."""
        self.on_phase: list[Callable[[Table], list[Statement]]] = []
        """Each adds to the commit in which a table opens or enters a phase, on record or not."""
        self.on_change: list[Callable[[Table | None, Table], list[Statement]]] = []
        """Each adds to every commit of a table, given it as it was and as it will be."""
        self.extra_scope: results.ExtraScope | None = None

    async def load(self) -> list[Table]:
        """One that cannot be replayed is set aside. Slow games are replayed only when looked at:
        thousands of them would keep the live ones waiting."""
        tables, waits = [], await self.waits.load()
        for table_id, state, deck, turns, gaps in await self._database.read(_STORED):
            async with self._or_set_aside(table_id):
                table = self.row.read(state)
                play = None
                if deck or table.phase in ("playing", "finished"):
                    if gaps:  # The rest may be legal, but the next move's number would be taken.
                        raise ValueError("a move is missing")
                    unread = _Unread(table, deck or "", turns or "")
                    play = cast(Play, unread) if table_id in waits else unread.play
                since = waits.get(table_id, 0.0)
                tables.append(replace(table, id=table_id, play=play, since=since))
        return tables

    async def replayed(self, table: Table) -> Table | None:
        """A loaded table with its game replayed, or None if it had to be set aside."""
        async with self._or_set_aside(table.id):
            return (
                replace(table, play=table.play.play) if isinstance(table.play, _Unread) else table
            )
        return None

    @contextlib.asynccontextmanager
    async def _or_set_aside(self, table_id: str) -> AsyncIterator[None]:
        try:
            yield
        except (ValueError, IndexError, IllegalMove) as error:
            # Only the kind of error: its text may quote the deck.
            kind = type(error).__name__
            log.warning("Table %s cannot be replayed (%s) and is set aside.", table_id, kind)
            kept = f"SELECT id, state, deck, coalesce(turns, '') FROM ({_STORED}) WHERE id = ?"
            with contextlib.suppress(StoreError):  # The next start tries again.
                await self._database.write(
                    (f"INSERT INTO set_aside {kept}", (table_id,)), *_deletion(table_id)
                )

    async def save(self, before: Table | None, after: Table) -> Table:
        """All or nothing, with an ended game's result. Gives the table with its new ratings."""
        if before and before.phase == "playing" != after.phase and after.mode.recorded:
            async with self._database.scoring:
                recorded = await results.recording(
                    self._database, finished_game(after), self._clock.wall(), self.extra_scope
                )
                for seat, rating in recorded.ratings.items():
                    after = after.with_seat(seat, rating=rating, strength=rating.rating)
                added = [statement for add in self.on_result for statement in add(after)]
                for award in self.awarding:
                    after, earned = await award(after)
                    added += earned
                await self._database.write(
                    *self._difference(before, after), *recorded.statements, *added
                )
        elif statements := self._difference(before, after):
            await self._database.write(*statements)
        return after

    async def delete(self, table_id: str) -> None:
        await self._database.write(*_deletion(table_id))

    def _difference(self, before: Table | None, after: Table) -> list[Statement]:
        statements = _difference(self.row, before, after) + self.waits.difference(before, after)
        if before is None or before.phase != after.phase:
            statements += [statement for add in self.on_phase for statement in add(after)]
        return statements + [
            statement for add in self.on_change for statement in add(before, after)
        ]


class _Unread:
    """Stands in for a Play, which it replays at the first use."""

    def __init__(self, table: Table, deck: str, turns: str) -> None:
        self._table, self._deck, self._turns = table, deck, turns

    def __getattr__(self, name: str) -> object:
        return getattr(self.play, name)

    @cached_property
    def play(self) -> Play:
        table, cards, made = (
            self._table,
            Card.parse_all(self._deck),
            notation.read_turns(self._turns),
        )
        play = Play.replay(table.rules, len(table.seats), cards, made, table.lead)
        if play.game.over and table.phase == "playing":
            raise ValueError("the moves end a game that has no result")
        return play


def _difference(form: RowFormat, before: Table | None, after: Table) -> list[Statement]:
    statements: list[Statement] = []
    if before is None or not form.same(before, after):
        state = form.write(after)
        deck = notation.write_deck(after.play.deck) if after.play else None
        statements.append(
            (
                "INSERT INTO tables VALUES (?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET state = excluded.state, deck = excluded.deck",
                (after.id, state, deck),
            )
        )
    stored = len(before.play.turns) if before and before.play else 0
    if before and before.play and (before.game_number != after.game_number or not after.play):
        statements.append(("DELETE FROM moves WHERE table_id = ?", (after.id,)))
        stored = 0
    elif after.play and (kept := len(after.play.turns)) < stored:
        statements.append(
            ("DELETE FROM moves WHERE table_id = ? AND number >= ?", (after.id, kept))
        )
    for number, turn in enumerate(after.play.turns[stored:] if after.play else (), start=stored):
        row = (after.id, number, notation.write_turn(turn))
        statements.append(("INSERT INTO moves VALUES (?, ?, ?)", row))
    return statements


def _deletion(table_id: str) -> list[Statement]:
    return [
        ("DELETE FROM tables WHERE id = ?", (table_id,)),
        ("DELETE FROM screens WHERE table_id = ?", (table_id,)),
    ]
