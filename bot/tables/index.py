"""Finding tables by what they are filed under, so that no tap has to look at them all."""

from collections.abc import Hashable

from bot.tables import fair_play
from bot.tables.table import Table


class TableIndex:
    def __init__(self) -> None:
        self._ids: dict[Hashable, dict[str, None]] = {}
        """Dicts keep the order in which tables came."""
        self._unread: set[str] = set()

    def ids(self, key: Hashable) -> list[str]:
        return list(self._ids.get(key, ()))

    def add_unread(self, table: Table) -> None:
        """Without a look at its cards. The next update files it under the rest."""
        self._unread.add(table.id)
        self._move(table.id, set(), set(table.mode.keys(table)))

    def update(self, table_id: str, before: Table | None, after: Table | None) -> None:
        if before and table_id in self._unread:
            self._unread.remove(table_id)
            self._move(table_id, set(before.mode.keys(before)), _keys(after))
        elif not (before and after and _same_keys(before, after)):
            self._move(table_id, _keys(before), _keys(after))

    def _move(self, table_id: str, old: set[Hashable], new: set[Hashable]) -> None:
        for key in old - new:
            del self._ids[key][table_id]
            if not self._ids[key]:
                del self._ids[key]
        for key in new - old:
            self._ids.setdefault(key, {})[table_id] = None


def _keys(table: Table | None) -> set[Hashable]:
    if table is None or table.phase == "closed":
        return set()
    return {*table.mode.keys(table), *fair_play.keys(table)}


def _same_keys(before: Table, after: Table) -> bool:
    """As after most moves."""
    playing = before.phase == after.phase == "playing" and before.mode is after.mode
    return playing and before.game.bout.number == after.game.bout.number
