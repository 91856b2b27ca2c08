"""How many tables one person may sit at: a live one, one of computers, and ten slow ones.

Each of those kinds is a lane. A mode may name a lane of its own, with room for one table.
"""

from collections.abc import Iterable

from bot.tables import limits, stakes
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Table
from bot.tables.terms import SLOW_SPEEDS

LIVE, COMPUTERS, SLOW = "live", "computers", "slow"


def of(table: Table, user_id: int) -> str:
    """The lane of the game that the person is in or, between games, would be dealt into."""
    if table.mode.lane or not table.mode.takes_guests:
        return table.mode.lane or COMPUTERS
    if table.phase == "playing" and user_id in table.people:
        return COMPUTERS if stakes.is_practice(table) else SLOW if table.slow else LIVE
    if table.terms.speed in SLOW_SPEEDS:
        return SLOW
    alone = table.present <= {user_id} and not table.mode.competitive
    return COMPUTERS if alone and any(s.level for s in (*table.staying, *table.waiting)) else LIVE


def is_in(table: Table, user_id: int, lane: str) -> bool:
    """A lobby of computers is in the live lane too, since a friend may join at any moment."""
    own = of(table, user_id)
    open_lobby = own == COMPUTERS and table.phase == "lobby" and table.mode.takes_guests
    return own == lane or (lane == LIVE and open_lobby)


def holds(table: Table | None, user_id: int) -> bool:
    """The person is playing there, or has asked to. A result that they only look at is not that."""
    if table is None or table.phase == "closed":
        return False
    if (seat := table.people.get(user_id)) is None:
        return table.is_waiting(user_id)
    if table.phase == "finished":
        return table.seats[seat].wants_rematch
    return not table.mode.free_to_drop(table)


def require_room(before: Table | None, after: Table, user_id: int, others: Iterable[Table]) -> None:
    """Refuses a change that would put the person in a lane that their other tables fill."""
    if not holds(after, user_id):
        return
    lane, held = of(after, user_id), holds(before, user_id)
    dealt = before is None or after.phase == "playing" != before.phase
    # Whoever is left alone with computers did not choose that, so it is judged at the deal.
    if before and held and not dealt and lane in (COMPUTERS, of(before, user_id)):
        return
    filling = {t.id for t in others if holds(t, user_id) and is_in(t, user_id, lane)}
    if len(filling) < (limits.SLOW_PER_PERSON if lane == SLOW else 1):
        return
    if held and len(after.present) > 1:  # The change may be somebody else's.
        raise Refused(Refusal.OTHER_IS_SLOW_FULL if lane == SLOW else Refusal.OTHER_IS_PLAYING)
    if lane == SLOW:
        raise Refused(Refusal.SLOW_FULL, most=limits.SLOW_PER_PERSON)
    raise seated_at(min(filling), lane)


def seated_at(table_id: str, lane: str) -> Refused:
    refusal = Refusal.PLAYING_COMPUTERS if lane == COMPUTERS else Refusal.SEATED_ELSEWHERE
    return Refused(refusal, table_id)
