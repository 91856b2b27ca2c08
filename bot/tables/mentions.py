"""How often a person may be challenged and a role called, so that neither can pester."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from bot.tables.errors import Refusal, Refused

HOUR = 3600
DAY = 24 * HOUR
UNANSWERED_SECONDS, DECLINED_SECONDS = 3 * HOUR, DAY
"""Before one person may challenge another again."""
MOST_RECEIVED, MOST_SENT = 5, 10
"""Challenges in a day that were not taken up."""
CALL_SECONDS = 30 * 60


class Challenge(NamedTuple):
    """One that was not taken up."""

    sender_id: int | None
    player_id: int
    at: float
    declined: bool

    @property
    def again_at(self) -> float:
        return self.at + (DECLINED_SECONDS if self.declined else UNANSWERED_SECONDS)


class Mentions(Protocol):
    """Remembers who was mentioned and when, so that a restart resets no limit."""

    async def challenges(self, sender_id: int, player_id: int, since: float) -> list[Challenge]:
        """Those that the one has sent, and those that the other has had, oldest first."""

    async def challenged(self, sender_id: int, player_id: int, now: float) -> None: ...

    async def declined(self, player_id: int, sender_id: int) -> None: ...

    async def settled(self, player_id: int, others: Sequence[int]) -> None:
        """They have sat down with these people, whose challenges no longer count."""

    async def takes_challenges(self, user_id: int) -> bool: ...

    async def set_takes_challenges(self, user_id: int, takes: bool) -> None: ...

    async def last_call(self, guild_id: int) -> float: ...

    async def called(self, guild_id: int, at: float) -> None: ...


def require_may_challenge(
    recent: Sequence[Challenge], sender_id: int, player_id: int, now: float
) -> None:
    sent = [challenge for challenge in recent if challenge.sender_id == sender_id]
    received = [challenge for challenge in recent if challenge.player_id == player_id]
    again = (challenge.again_at for challenge in sent if challenge.player_id == player_id)
    if (until := max(again, default=0)) > now:
        raise Refused(Refusal.CHALLENGED_ALREADY, time=until)
    if len(sent) >= MOST_SENT:
        raise Refused(Refusal.TOO_MANY_CHALLENGES, time=sent[-MOST_SENT].at + DAY)
    # A sender who has had their data erased could be anyone.
    unsigned = any(c.sender_id is None and c.again_at > now for c in received)
    if unsigned or len(received) >= MOST_RECEIVED:
        raise Refused(Refusal.NO_CHALLENGES)
