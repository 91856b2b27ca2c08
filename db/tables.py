"""Open tables and their moves."""

import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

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


class TableStore:
    """Stores a table as one JSON row, and a row for each move of its present game."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self.waits = WaitStore(database, clock.now)
        self.row = RowFormat()
        self.on_result: list[Callable[[Table], list[Statement]]] = []
        """Each adds to the commit that records a table's ended game."""
        self.on_phase: list[Callable[[Table], list[Statement]]] = []
        """Each adds to the commit in which a table opens or enters a phase, on record or not."""
        self.extra_scope: results.ExtraScope | None = None

    async def load(self) -> list[Table]:
        """One that cannot be replayed is set aside."""
        turns: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for table_id, number, turn in await self._database.read(
            "SELECT table_id, number, turn FROM moves ORDER BY table_id, number"
        ):
            turns[table_id][number] = turn
        tables, waits = [], await self.waits.load()
        for table_id, state, deck in await self._database.read("SELECT * FROM tables"):
            try:
                table = _replay(self.row.read(state), table_id, deck, turns[table_id])
                tables.append(
                    replace(table, since=waits.get(table_id, self._clock.now()))
                    if table.slow
                    else table
                )
            except (ValueError, IndexError, IllegalMove) as error:
                # Only the kind of error: its text may quote the deck.
                kind = type(error).__name__
                log.warning("Table %s cannot be replayed (%s) and is set aside.", table_id, kind)
                row = (table_id, state, deck, ",".join(turns[table_id].values()))
                with contextlib.suppress(StoreError):  # The next start tries again.
                    await self._database.write(
                        ("INSERT INTO set_aside VALUES (?, ?, ?, ?)", row), *_deletion(table_id)
                    )
        return tables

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
        return statements


def _replay(stored: Table, table_id: str, deck: str | None, turns: dict[int, str]) -> Table:
    play = None
    if deck or stored.phase in ("playing", "finished"):
        if list(turns) != list(range(len(turns))):
            # The rest may well be legal, but the next move's number would be taken.
            raise ValueError("a move is missing")
        cards, made = Card.parse_all(deck or ""), map(notation.read_turn, turns.values())
        play = Play.replay(stored.rules, len(stored.seats), cards, made, stored.lead)
        if play.game.over and stored.phase == "playing":
            raise ValueError("the moves end a game that has no result")
    return replace(stored, id=table_id, play=play)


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
