"""Private links. A person has one at a time, and only its fingerprint is stored."""

import hashlib
import secrets
from typing import NamedTuple

from bot.tables.clock import Clock
from db.connection import Database

LIFE = 24 * 3600

EXPORTS = {"table_link": "SELECT name, language, expires_at FROM web_links WHERE user_id = ?"}
ERASE = "DELETE FROM web_links WHERE user_id = ?"


class Link(NamedTuple):
    user_id: int
    name: str
    language: str
    expires_at: float


class LinkStore:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def issue(self, user_id: int, name: str, language: str) -> tuple[str, Link]:
        """Gives the secret, which replaces any that the person had."""
        secret, now = secrets.token_hex(16), self._clock.wall()
        link = Link(user_id, name, language, now + LIFE)
        await self._database.write(
            ("DELETE FROM web_links WHERE expires_at <= ?", (now,)),
            ("REPLACE INTO web_links VALUES (?, ?, ?, ?, ?)", (*link, _fingerprint(secret))),
        )
        return secret, link

    async def find(self, secret: str) -> Link | None:
        rows = await self._database.read(
            "SELECT user_id, name, language, expires_at FROM web_links"
            " WHERE fingerprint = ? AND expires_at > ?",
            _fingerprint(secret),
            self._clock.wall(),
        )
        return Link(*rows[0]) if rows else None

    async def revoke(self, user_id: int) -> None:
        await self._database.write((ERASE, (user_id,)))


def _fingerprint(secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest()
