"""How long everything may take, and what is due next at a table."""

import random
from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine import DONE
from bot.tables import career
from bot.tables.table import MISSES_ALLOWED, Speed, Table

MINUTE = 60
LOBBY_IDLE = 12 * MINUTE
FINISHED_IDLE = 10 * MINUTE
QUICK_WAIT = 10 * MINUTE
DESERTED_GRACE = 5 * MINUTE
LONE_IDLE = 60 * MINUTE
CLOSED_LINGER = MINUTE
"""A closed table stays long enough for its screens to lose their buttons, even across a crash."""


class Allowed(NamedTuple):
    """Seconds."""

    move: int
    throw_in: int
    nudge: int


SPEEDS: dict[Speed, Allowed] = {
    "fast": Allowed(30, 10, 15),
    "normal": Allowed(60, 20, 30),
    "slow": Allowed(180, 45, 60),
    "hour": Allowed(3600, 600, 60),
}


@dataclass(frozen=True)
class Pace:
    """The short pauses, in seconds, that make a game easy to follow."""

    computer: tuple[float, float] = (1.0, 1.7)
    done: tuple[float, float] = (1.2, 3.2)
    """As long as a person takes to tap Done, so that having no throw-in stays a secret."""
    next_rung: float = 3.0
    board: float = 1.0
    """Between edits of one board."""


class Alarm(NamedTuple):
    due: float
    what: Literal["computer", "done", "nudge", "time_out", "desert", "next_rung", "close", "clear"]
    seat: int = -1


def deadline(table: Table) -> float | None:
    """When the awaited people run out of time. It does not depend on anyone's cards."""
    if table.phase != "playing" or len(table.people) < 2:
        return None
    if all(table.seats[seat].played_by for seat in table.game.waiting_for):
        return None
    allowed = SPEEDS[table.speed]
    return table.since + (allowed.throw_in if table.game.bout.answered else allowed.move)


def lobby_deadline(table: Table) -> float:
    # A quick wait has to end while its panel's token lives, restart or not.
    return table.opened_at + QUICK_WAIT if table.kind == "quick" else table.since + LOBBY_IDLE


def next_alarm(table: Table, pace: Pace, holding_back: Container[int]) -> Alarm:
    """`holding_back` are computers that have declined a throw-in in this position."""
    if table.phase == "lobby":
        return Alarm(lobby_deadline(table), "close")
    if table.phase == "closed":
        return Alarm(table.since + CLOSED_LINGER, "clear")
    if career.climbs_on(table):
        return Alarm(table.since + pace.next_rung, "next_rung")
    if table.phase == "finished":
        return Alarm(table.since + FINISHED_IDLE, "close")
    if table.deserted:
        return Alarm(table.since + DESERTED_GRACE, "desert")
    return min(_game_alarms(table, pace, holding_back))


def _game_alarms(table: Table, pace: Pace, holding_back: Container[int]) -> Iterator[Alarm]:
    game, since, due = table.game, table.since, deadline(table)
    awaited, allowed = game.waiting_for, SPEEDS[table.speed]
    # Once only computers hold cards there is nothing to follow, and a result to wait for.
    hurry = 1 if any(seat in game.piles.playing for seat in table.people.values()) else 3
    for number, seat in enumerate(table.seats):
        if seat.played_by:
            if number in awaited or (number not in holding_back and game.legal_moves(number)):
                yield Alarm(since + random.uniform(*pace.computer) / hurry, "computer", number)
        elif number not in awaited:
            continue
        elif game.bout.answered and game.legal_moves(number) == [DONE]:
            pause = pace.computer if due is None else pace.done
            yield Alarm(since + random.uniform(*pause), "done", number)
        elif table.practice:
            yield Alarm(since + LONE_IDLE, "desert")
        else:
            if due is None:
                # Left alone by the others: no clock, but no less time than it would have given.
                yield Alarm(since + LONE_IDLE + MISSES_ALLOWED * allowed.move, "desert")
            else:
                yield Alarm(due, "done" if game.bout.answered else "time_out", number)
            if table.nudged is None:
                yield Alarm(since + allowed.nudge, "nudge", number)
