"""A private table that friends join by a code: short enough to say aloud, too many to guess."""

import re
import secrets
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

from bot.records.deals import Shuffler
from bot.tables.table import Mode, Table

# Without 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
LENGTH = 6

_LOOK_ALIKES = str.maketrans("АСЕНКМРТХУ", "ACEHKMPTXY")
_SAME_KEYS = str.maketrans("ФСВУАРОЛЬТЗКЕЦЧН", "ACDEFHJKMNPRTWXY")
"""What each key of the alphabet types on a Russian or Ukrainian layout."""


@dataclass(frozen=True)
class Room(Mode):
    kind = "room"
    rearrangeable = True

    code: str = ""
    """Chosen when the room opens."""

    @property
    def spelled_code(self) -> str:
        return f"{self.code[:3]}-{self.code[3:]}"

    def set_up(self, table: Table, others: Iterable[Table], shuffler: Shuffler) -> Table:
        used = {other.mode.code for other in others if isinstance(other.mode, Room)}
        code = next(code for code in iter(_new_code, None) if code not in used)
        return replace(table, mode=replace(self, code=code))


def find(tables: Iterable[Table], codes: Container[str]) -> Table | None:
    """The open room that has one of the codes."""
    for table in tables:
        if isinstance(table.mode, Room) and table.mode.code in codes and table.phase != "closed":
            return table
    return None


def readings(typed: str) -> set[str]:
    """The codes that the text may mean: none, if it is no code at all.

    It forgives case, spaces, dashes, a pasted command, and Cyrillic typed by look or by key.
    """
    words = re.split(r"[\s:]+", typed.upper())
    # Whatever was pasted in front of it, such as the command, is passed over.
    tails = {
        "".join(filter(str.isalnum, "".join(words[first:]))) for first in range(len(words))[-12:]
    }
    meant = {tail.translate(table) for tail in tails for table in (_LOOK_ALIKES, _SAME_KEYS)}
    return {code for code in meant if len(code) == LENGTH and set(code) <= set(ALPHABET)}


def _new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
