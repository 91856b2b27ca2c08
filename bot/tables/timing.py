"""How long everything may take, and what is due next at a table."""

import random
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine import DONE
from bot.tables import limits, results, stakes
from bot.tables.seat import MISSES_ALLOWED, Seat
from bot.tables.table import Table
from bot.tables.terms import SLOW_SPEEDS, Speed

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
LOBBY_IDLE = 12 * MINUTE
FINISHED_IDLE = 10 * MINUTE
EVENING_IDLE = 30 * MINUTE
"""The same for people who have played several games, and may be taking a break."""
SLOW_IDLE = 3 * DAY
"""For a slow table's lobby, and for its result."""
DESERTED_GRACE = 5 * MINUTE
LONE_IDLE = 60 * MINUTE
CLOSED_LINGER = MINUTE
"""A closed table stays long enough for its screens to lose their buttons, even across a crash."""
REPEATED = 2
"""Missed moves in one game after which the clock stays short."""
LAST_CHANCE = 3.0
"""What a stand-in waits for a person whom only a move can bring back."""


class Allowed(NamedTuple):
    """The seconds that a clock gives."""

    move: int
    throw_in: int
    reminder: int = 0


SPEEDS: dict[Speed, Allowed] = {
    "fast": Allowed(30, 10, 15),
    "normal": Allowed(60, 20, 30),
    "slow": Allowed(180, 45, 60),
    "hour": Allowed(3600, 600, 60),
    # A chance to throw in gets as long as a move, since its player may be asleep.
    "eight_hours": Allowed(8 * HOUR, 8 * HOUR),
    "day": Allowed(DAY, DAY),
    "three_days": Allowed(3 * DAY, 3 * DAY),
}


@dataclass(frozen=True)
class Pace:
    """The short pauses, in seconds, that make a game easy to follow."""

    computer: tuple[float, float] = (0.5, 0.72)
    done: tuple[float, float] = (1.2, 3.2)
    """Before Done is said for someone with no throw-in: as long as a person takes to tap it."""
    lone_done: float = 0.4
    """The same where there is nothing to hide."""
    quicker: float = 0.5
    """What is left of the computers' pauses for those who chose the quicker pace."""
    next_game: float = 3.0
    """The unit of the waits before a deal that nobody taps for."""
    board: float = 1.0
    """Between edits of one board."""
    hand: float = 2.0
    """The window within which a hand gets no more than a few edits."""
    double_tap: float = 0.7
    """The same tap again, this soon after its answer, is not meant."""


class Alarm(NamedTuple):
    """The next thing that will happen at a table unless somebody taps first."""

    due: float
    what: Literal["computer", "done", "remind", "time_out", "desert", "reopen", "close", "clear"]
    seat: int = -1


def speaker(table: Table) -> int | None:
    """Who has to say Done, whatever they hold: the first person among the attackers.

    Were it said for them, any longer wait would tell the defender of a card to throw in.
    """
    if len(table.people) < 2:
        return None
    for seat in table.game.bout.sides.attackers:
        if table.game.hands[seat] and table.seats[seat].touched and not table.seats[seat].played_by:
            return seat
    return None


def says_done(table: Table, seat: int) -> bool:
    """Whether the seat has to, whatever it holds.

    At a slow table the speaker would have hours to see that another attacker holds a card. So there
    they all do, unless they go in turn, and so would each take a clock.
    """
    if not (table.slow and table.rules.pace == "free" and len(table.people) > 1):
        return seat == speaker(table)
    game = table.game
    return seat in game.bout.sides.attackers and bool(game.hands[seat])


def deadline(table: Table, seat: int | None = None) -> float | None:
    """When the seat runs out of time or, if it is not awaited, the last person who is.

    It does not depend on anyone's cards.
    """
    if table.phase != "playing" or not stakes.has_clock(table):
        return None
    awaited = [n for n in table.game.waiting_for if not table.seats[n].played_by]
    allowed = SPEEDS[table.speed]
    seconds = allowed.throw_in if table.game.bout.answered else allowed.move
    if table.game.bout.answered and seat not in awaited:
        # A shorter one would tell who is waited for, and so would one that each Done renews.
        return table.since + seconds if table.rules.pace == "free" else None
    seats = [seat] if seat in awaited and seat is not None else awaited
    return max(
        (table.since + _seconds(table, table.seats[n], seconds) for n in seats), default=None
    )


def awaited(table: Table) -> dict[int, float | None]:
    """The people whose tap the table needs, by user id, each with their deadline if there is one.

    Tell each only of their own: that someone is awaited can mean that they hold a card to throw in.
    """
    if table.phase == "playing":
        return {
            user_id: deadline(table, seat)
            for user_id, seat in table.people.items()
            if seat in table.game.waiting_for
            if not table.seats[seat].played_by and not done_is_said_for(table, seat)
        }
    if table.phase == "lobby" and table.host and len(table.seats) > 1:
        return {table.host: lobby_deadline(table)}
    if table.phase == "finished" and any(
        table.seats[n].wants_rematch for n in table.people.values()
    ):
        asked = table.rematch_waits_for
        return {user_id: closes_at(table) for user_id, n in table.people.items() if n in asked}
    return {}


def done_is_said_for(table: Table, seat: int) -> bool:
    if not table.game.bout.answered:
        return False
    if table.is_done_early(seat) or says_done(table, seat):
        return table.is_done_early(seat)
    if not table.seats[seat].touched:  # At a slow table they may simply not have woken yet.
        return not table.slow
    return table.game.legal_moves(seat) == [DONE]


def _seconds(table: Table, sitter: Seat, allowed: float) -> float:
    seconds = allowed * _share_of_clock(sitter)
    return seconds if sitter.touched else max(seconds, table.mode.time_to_show)


def _share_of_clock(sitter: Seat) -> float:
    """Whoever has just kept the table waiting gets less time, as does a repeat offender.

    Slow clocks stay whole: there, the second time is a loss.
    """
    if sitter.idleness >= 1:
        return 1 / 4
    return 1 / 2 if sitter.lapsed or sitter.time_outs >= REPEATED else 1.0


def abandoned_at(table: Table) -> float | None:
    """When a game ends if everyone in it stays away. Computers finish one that nobody can lose."""
    if table.phase != "playing" or not table.deserted:
        return None
    at_risk = any(results.can_lose(table, seat) for seat in table.people.values())
    return table.since + DESERTED_GRACE if at_risk else None


def given_up_at(table: Table) -> float:
    """Someone whom the others have left alone has no clock, but no less time than it would give."""
    return table.since + LONE_IDLE + MISSES_ALLOWED * SPEEDS[table.speed].move


def lobby_deadline(table: Table) -> float:
    return table.mode.lobby_deadline(table) or table.since + (
        SLOW_IDLE if table.slow else LOBBY_IDLE
    )


def host_patience(speed: Speed) -> int:
    """How long a host may be away before someone can take over."""
    return SPEEDS[speed].move if speed in SLOW_SPEEDS else limits.HOST_ABSENT_SECONDS


def closes_at(table: Table) -> float:
    """When a finished table closes, if nothing changes."""
    if table.slow:
        return table.since + SLOW_IDLE
    evening = table.mode.rearrangeable and table.game_number > 1 and len(table.people) > 1
    return table.since + (EVENING_IDLE if evening else FINISHED_IDLE)


def next_alarm(table: Table, pace: Pace, holding_back: Container[int]) -> Alarm | None:
    """`holding_back` are computers that have declined a throw-in in this position."""
    if table.phase == "lobby":
        return Alarm(lobby_deadline(table), "close")
    if table.phase == "closed":
        return Alarm(table.since + CLOSED_LINGER, "clear")
    if table.phase == "finished":
        inherited = table.present and not table.people
        return Alarm(table.since, "reopen") if inherited else Alarm(closes_at(table), "close")
    if due := abandoned_at(table):
        return Alarm(due, "desert")
    return min(_game_alarms(table, pace, holding_back), default=None)


def _game_alarms(table: Table, pace: Pace, holding_back: Container[int]) -> Iterator[Alarm]:
    game, since = table.game, table.since
    waited_for, allowed = game.waiting_for, SPEEDS[table.speed]
    share = _share_of_pauses(table, pace)
    for seat, sitter in enumerate(table.seats):
        if sitter.played_by:
            if seat in waited_for or (seat not in holding_back and game.legal_moves(seat)):
                pause = random.uniform(*pace.computer) * share
                yield Alarm(
                    since + (max(pause, LAST_CHANCE) if sitter.back else pause), "computer", seat
                )
            continue
        if seat not in waited_for:
            continue
        due = deadline(table, seat)
        hides = game.bout.answered and seat != speaker(table)
        if game.bout.answered and table.is_done_early(seat):
            yield Alarm(since + pace.lone_done, "done", seat)
        elif done_is_said_for(table, seat):
            alone = len(table.people) < 2
            pause = pace.lone_done * share if alone else random.uniform(*pace.done)
            yield Alarm(since + pause, "done", seat)
        elif stakes.is_practice(table):
            if table.mode.free_to_drop(table):  # Any other game against computers just waits.
                yield Alarm(since + LONE_IDLE, "desert")
        else:
            if due is None:
                yield Alarm(given_up_at(table), "desert")
            else:
                yield Alarm(due, "time_out", seat)
            if table.reminded is None and not hides and not table.slow:
                yield Alarm(since + allowed.reminder * _share_of_clock(sitter), "remind", seat)


def _share_of_pauses(table: Table, pace: Pace) -> float:
    still_in = [table.seats[n] for n in table.people.values() if n in table.game.piles.playing]
    if not still_in:
        return 1 / 3  # There is nothing to follow, and a result to wait for.
    return pace.quicker if all(seat.quick_pace for seat in still_in) else 1.0
