"""A private table that friends join by a code: short enough to say aloud, too many to guess."""

import random
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.tables.table import Mode, Table

# Without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 6

_CYRILLIC_TWINS = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")


@dataclass(frozen=True)
class Room(Mode):
    kind = "room"

    code: str = ""
    """Chosen when the room opens."""

    @property
    def spelled_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"

    def set_up(self, table: Table, others: Iterable[Table], rng: random.Random) -> Table:
        used = {other.mode.code for other in others if isinstance(other.mode, Room)}
        code = next(code for code in iter(_new_code, None) if code not in used)
        return replace(table, mode=replace(self, code=code))


def find(tables: Iterable[Table], typed: str) -> Table | None:
    """The open room whose code was typed."""
    code = read_code(typed)
    for table in tables:
        if isinstance(table.mode, Room) and table.mode.code == code and table.phase != "closed":
            return table
    return None


def read_code(typed: str) -> str:
    """Forgives case, spaces, dashes, and a keyboard left on Russian."""
    return "".join(filter(str.isalnum, typed.upper())).translate(_CYRILLIC_TWINS)


def _new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
