"""How often a person may be challenged and a role called, so that neither can pester."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.invitations.errors import InvitationRefusal
from bot.tables.errors import Refused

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


def require_may_challenge(
    recent: Sequence[Challenge], sender_id: int, player_id: int, now: float
) -> None:
    sent = [challenge for challenge in recent if challenge.sender_id == sender_id]
    received = [challenge for challenge in recent if challenge.player_id == player_id]
    again = (challenge.again_at for challenge in sent if challenge.player_id == player_id)
    if (until := max(again, default=0)) > now:
        raise Refused(InvitationRefusal.CHALLENGED_ALREADY, time=until)
    if len(sent) >= MOST_SENT:
        raise Refused(InvitationRefusal.TOO_MANY_CHALLENGES, time=sent[-MOST_SENT].at + DAY)
    # A sender who has had their data erased could be anyone.
    unsigned = any(c.sender_id is None and c.again_at > now for c in received)
    if unsigned or len(received) >= MOST_RECEIVED:
        raise Refused(InvitationRefusal.NO_CHALLENGES)
