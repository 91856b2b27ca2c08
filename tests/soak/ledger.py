"""The database as an outsider reads it, and every game that it has ever held."""

import json
import sqlite3
from pathlib import Path

from bot.engine import Card, Game, Rules
from db import notation


class History:
    """One game: its turns so far, and the position before and after each."""

    def __init__(self, state, deck):
        self.state, self.deck, self.turns = state, deck, []
        rules = Rules(**state["rules"])
        self.positions = [Game.deal(rules, len(state["seats"]), Card.parse_all(deck))]

    def seat_of(self, user_id):
        users = [seat["user_id"] for seat in self.state["seats"]]
        return users.index(user_id) if user_id in users else None

    def extend(self, turns):
        """False if `turns` does not begin with the turns seen before."""
        if turns[: len(self.turns)] != self.turns:
            return False
        for text in turns[len(self.turns) :]:
            turn = notation.read_turn(text)
            self.positions.append(self.positions[-1].play(turn.seat, turn.move))
            self.turns.append(text)
        return True


class Ledger:
    def __init__(self, path):
        uri = Path(path).as_uri() + "?mode=ro"
        self._connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=30)

    def close(self):
        self._connection.close()

    def rows(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()

    def states(self):
        return {id: json.loads(state) for id, state in self.rows("SELECT id, state FROM tables")}

    def in_phase(self, *phases):
        marks = ", ".join("?" * len(phases))
        sql = f"SELECT id FROM tables WHERE json_extract(state, '$.phase') IN ({marks})"
        return [id for (id,) in self.rows(sql, *phases)]

    def table(self, table_id):
        """An open table's state, deck and turns, all of one instant; or None."""
        rows = self.rows(
            "SELECT state, deck, (SELECT group_concat(turn) FROM"
            " (SELECT turn FROM moves WHERE table_id = ?1 ORDER BY number))"
            " FROM tables WHERE id = ?1",
            table_id,
        )
        return next(((json.loads(state), deck, _split(turns)) for state, deck, turns in rows), None)

    def recorded_turns(self, table_id, number):
        """A finished game's turns, or None."""
        sql = "SELECT turns FROM games WHERE table_id = ? AND number = ?"
        return next((_split(turns) for (turns,) in self.rows(sql, table_id, number)), None)


def _split(turns):
    return turns.split(",") if turns else []
