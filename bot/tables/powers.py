"""The one check on what moderators, managers and organisers do to games."""

from collections.abc import Iterable
from typing import Protocol

from bot.tables.errors import Refusal, Refused


class Player(Protocol):
    @property
    def user_id(self) -> int | None: ...


def require_no_stake(user_id: int, players: Iterable[Player]) -> None:
    """No power reaches a game that its holder plays in, even once they are out or have left."""
    if any(player.user_id == user_id for player in players):
        raise Refused(Refusal.OWN_GAME)
