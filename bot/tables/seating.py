"""Who sits at a table and on what terms, from the lobby to the deal and the rematch."""

import random
from dataclasses import replace

from bot.ai import Level
from bot.engine import Rules, shuffled_deck
from bot.tables.refusals import Refused, Why
from bot.tables.table import Person, Play, Seat, Speed, Table

COMPUTER_NAMES = ("Fox", "Bear", "Wolf", "Hare", "Owl")


def seat_for(person: Person) -> Seat:
    return Seat(person.name, person.id, guild_id=person.guild_id)


def seat_of(table: Table, user_id: int) -> int:
    if (seat := table.people.get(user_id)) is None:
        raise Refused(Why.NOT_SEATED)
    return seat


def join(table: Table, person: Person) -> Table:
    if person.id in table.people:
        raise Refused(Why.ALREADY_SEATED)
    return _seated(table, seat_for(person))


def add_computer(table: Table, level: Level) -> Table:
    taken = {seat.name for seat in table.seats if seat.level}
    name = next((name for name in COMPUTER_NAMES if name not in taken), "")
    return _seated(table, Seat(name, level=level))


def set_computer(table: Table, name: str, level: Level | None) -> Table:
    """Change a computer's level, or with None send it away."""
    for number, seat in enumerate(table.seats):
        if seat.level and seat.name == name:
            return table.with_seat(number, level=level) if level else without(table, number)
    raise Refused(Why.LOBBY_CHANGED)


def set_rules(table: Table, rules: Rules) -> Table:
    if len(table.seats) > rules.max_players:
        raise Refused(Why.DECK_TOO_SMALL)
    return replace(table, rules=rules)


def set_speed(table: Table, speed: Speed) -> Table:
    return replace(table, speed=speed)


def without(table: Table, seat: int) -> Table:
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def require_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused(Why.STARTED)


def require_host(table: Table, user_id: int) -> None:
    if table.host != user_id:
        raise Refused(Why.NOT_HOST)


def deal(table: Table, rng: random.Random) -> Table:
    """The next game. Seats are shuffled once, so a rematch keeps its order and its dealer."""
    seats = [
        Seat(
            seat.name,
            seat.user_id,
            seat.level,
            seat.guild_id,
            # Strangers did not pick the moment of the deal, so they have to show up for it.
            touched=table.kind != "quick" or table.number > 0,
            times_durak=seat.times_durak,
        )
        for seat in table.seats
        if not seat.left
    ]
    if len(seats) < 2:
        raise Refused(Why.TOO_FEW)
    if table.number == 0:
        rng.shuffle(seats)
    play = Play.replay(table.rules, len(seats), shuffled_deck(table.rules.deck, rng), ())
    return replace(
        table, seats=tuple(seats), phase="playing", number=table.number + 1, ending=None, play=play
    )


def ask_rematch(table: Table, user_id: int, number: int) -> Table:
    seat = seat_of(table, user_id)
    if number != table.number or table.phase != "finished":
        raise Refused(Why.OLD_TAP)
    if not table.can_rematch:
        raise Refused(Why.NO_REMATCH)
    if table.seats[seat].wants_rematch:
        raise Refused(Why.ALREADY_ASKED)
    return table.with_seat(seat, wants_rematch=True)


def deal_if_agreed(table: Table, rng: random.Random) -> Table:
    """Nobody is dealt into a rematch without asking for it."""
    agreed = all(table.seats[seat].wants_rematch for seat in table.people.values())
    return deal(table, rng) if table.can_rematch and agreed else table


def _seated(table: Table, seat: Seat) -> Table:
    require_lobby(table)
    if len(table.seats) >= table.rules.max_players:
        raise Refused(Why.FULL)
    return replace(table, seats=(*table.seats, seat))
