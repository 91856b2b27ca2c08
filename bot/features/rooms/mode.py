"""A private table that friends join by a code: short enough to say aloud, too many to guess."""

import re
import secrets
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace

from bot.records.deals import Shuffler
from bot.tables.table import Find, Mode, Table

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

    def keys(self, table: Table) -> list[Hashable]:
        return [(self.kind, self.code)]

    def set_up(self, table: Table, find: Find, shuffler: Shuffler) -> Table:
        code = next(code for code in iter(_new_code, None) if not find((self.kind, code)))
        return replace(table, mode=replace(self, code=code))


def with_code(find: Find, codes: Iterable[str]) -> Table | None:
    """The open room that has one of the codes."""
    return next((table for code in codes for table in find((Room.kind, code))), None)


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
