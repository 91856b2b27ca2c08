"""The feature's rows. All but the endings are kept in memory too: a start looks at everyone's."""

from pydantic import TypeAdapter

from bot.features.notifications.values import Choice, Ended, QuietHours, Reader
from db.connection import Database, Statement

_ENDED = "table_id, game_number, channel_id, outcome, out_of_time, at"
EXPORTS = {
    "notification_choices": (
        "SELECT way, quiet_start, quiet_end, time_zone FROM notification_choices WHERE user_id = ?"
    ),
    "notifications": "SELECT state FROM notifications WHERE user_id = ?",
    "unseen_endings": f"SELECT {_ENDED} FROM unseen_endings WHERE user_id = ?",
}
ERASURES = [f"DELETE FROM {table} WHERE user_id = ?" for table in EXPORTS]
_READER = TypeAdapter(Reader)


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._choices: dict[int, Choice] = {}
        self._readers: dict[int, Reader] = {}
        self._saved: dict[int, int] = {}
        """The hash of each stored reader."""
        self._with_endings: set[int] = set()
        """Everyone who has any, and perhaps others."""

    async def load(self) -> None:
        read = self._database.read
        for user_id, way, start, end, zone in await read("SELECT * FROM notification_choices"):
            self._choices[user_id] = Choice(way, QuietHours(start, end, zone) if zone else None)
        for user_id, state in await read("SELECT * FROM notifications"):
            self._readers[user_id], self._saved[user_id] = _READER.validate_json(state), hash(state)
        self._with_endings = {row[0] for row in await read("SELECT user_id FROM unseen_endings")}

    @property
    def people(self) -> set[int]:
        return {*self._readers, *self._with_endings}

    def choice(self, user_id: int) -> Choice:
        return self._choices.get(user_id) or Choice()

    async def choose(self, user_id: int, choice: Choice) -> None:
        row = (user_id, choice.way, *(choice.quiet or (None, None, None)))
        await self._database.write(
            ("REPLACE INTO notification_choices VALUES (?, ?, ?, ?, ?)", row)
        )
        self._choices[user_id] = choice

    def find(self, user_id: int) -> Reader | None:
        return self._readers.get(user_id)

    def reader(self, user_id: int) -> Reader:
        return self._readers.setdefault(user_id, Reader())

    async def save(self, user_id: int, reader: Reader) -> None:
        """It does nothing for a reader that has been forgotten meanwhile."""
        state = _READER.dump_json(reader).decode()
        if self._readers.get(user_id) is reader and self._saved.get(user_id) != hash(state):
            await self._database.write(
                ("REPLACE INTO notifications VALUES (?, ?)", (user_id, state))
            )
            self._saved[user_id] = hash(state)

    async def drop(self, user_id: int) -> None:
        if user_id in self._saved:
            await self._database.write(("DELETE FROM notifications WHERE user_id = ?", (user_id,)))
        self._readers.pop(user_id, None)
        self._saved.pop(user_id, None)

    def forget(self, user_id: int) -> Reader | None:
        """The erasure itself deletes the rows."""
        self._choices.pop(user_id, None)
        self._with_endings.discard(user_id)
        self._saved.pop(user_id, None)
        return self._readers.pop(user_id, None)

    def noting(self, user_id: int, ended: Ended) -> Statement:
        self._with_endings.add(user_id)
        return "REPLACE INTO unseen_endings VALUES (?, ?, ?, ?, ?, ?, ?)", (user_id, *ended)

    async def endings(self, user_id: int) -> list[Ended]:
        sql = f"SELECT {_ENDED} FROM unseen_endings WHERE user_id = ? ORDER BY at DESC"
        rows = await self._database.read(sql, user_id) if user_id in self._with_endings else ()
        return [Ended(*row) for row in rows]

    async def seen(self, user_id: int, table_id: str, game_number: int) -> None:
        sql = "DELETE FROM unseen_endings WHERE user_id = ? AND table_id = ? AND game_number = ?"
        await self._database.write((sql, (user_id, table_id, game_number)))
