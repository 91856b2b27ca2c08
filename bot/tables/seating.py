"""Who sits at a table and on what terms, from the lobby to the deal and the rematch."""

from dataclasses import replace

from bot.ai import Level
from bot.engine import Rules
from bot.records.deals import Proof, Shuffler
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Person, Seat
from bot.tables.table import Play, Speed, Table

COMPUTER_NAMES = ("Fox", "Bear", "Wolf", "Hare", "Owl")


def seat_of(table: Table, user_id: int) -> int:
    if (seat := table.people.get(user_id)) is None:
        raise Refused(Refusal.NOT_SEATED)
    return seat


def join(table: Table, person: Person) -> Table:
    if person.id in table.people:
        raise Refused(Refusal.ALREADY_SEATED)
    if not table.mode.admits(table, person):
        raise Refused(Refusal.FULL)
    return _seated(table, Seat.of(person))


def add_computer(table: Table, level: Level) -> Table:
    taken = {seat.name for seat in table.seats if seat.level}
    name = next((name for name in COMPUTER_NAMES if name not in taken), "")
    return _seated(table, Seat(name, level=level))


def set_computer(table: Table, name: str, level: Level | None) -> Table:
    """Change a computer's level, or with None send it away."""
    for seat, sitter in enumerate(table.seats):
        if sitter.level and sitter.name == name:
            return table.with_seat(seat, level=level) if level else without(table, seat)
    raise Refused(Refusal.LOBBY_CHANGED)


def set_rules(table: Table, rules: Rules) -> Table:
    if len(table.seats) > rules.max_players:
        raise Refused(Refusal.DECK_TOO_SMALL)
    return replace(table, rules=rules)


def set_speed(table: Table, speed: Speed) -> Table:
    return replace(table, speed=speed)


def refreshed(table: Table, person: Person) -> Table:
    """The table with the person's present name, and the server that they now play from."""
    seat = table.people.get(person.id)
    if seat is None:
        return table
    sitter = table.seats[seat]
    if (sitter.name, sitter.guild_id) == (person.name, person.guild_id):
        return table
    return table.with_seat(seat, name=person.name, guild_id=person.guild_id)


def without(table: Table, seat: int) -> Table:
    return replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])


def require_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refused(Refusal.STARTED if table.phase == "playing" else Refusal.BETWEEN_GAMES)


def require_host(table: Table, user_id: int) -> None:
    if table.host != user_id:
        raise Refused(Refusal.NOT_HOST)


def deal(table: Table, shuffler: Shuffler) -> Table:
    """The next game. Seats are drawn once, so a rematch keeps its order and its dealer."""
    seats = [seat.for_new_game() for seat in table.seats if not seat.left]
    if len(seats) < 2:
        raise Refused(Refusal.TOO_FEW if table.mode.takes_guests else Refusal.NO_COMPUTER)
    order = () if table.game_number else shuffler.seats(table.secret, len(seats))
    deck = shuffler.deck(table.secret, table.rules.deck)
    table = replace(
        table,
        seats=tuple([seats[place] for place in order] or seats),
        game_number=table.game_number + 1,
        play=Play.replay(table.rules, len(seats), deck, ()),
        proof=Proof(table.secret, shuffler.salt, order),
        secret=shuffler.new_secret(),
    )
    return table.mode.dealt(replace(table, phase="playing", ending=None))


def rematch(
    table: Table, user_id: int, game_number: int, shuffler: Shuffler, seats_seen: int | None = None
) -> Table:
    """Add their consent, and deal if it was the last. Nobody is dealt in without asking."""
    seat = seat_of(table, user_id)
    if game_number != table.game_number or table.phase != "finished":
        raise Refused(Refusal.OLD_TAP)
    if not table.can_rematch:
        raise Refused(Refusal.NO_REMATCH)
    if seats_seen not in (None, sum(not sitter.left for sitter in table.seats)):
        raise Refused(Refusal.LOBBY_CHANGED)
    if table.seats[seat].wants_rematch:
        raise Refused(Refusal.ALREADY_ASKED)
    table = table.with_seat(seat, wants_rematch=True, missed=0, lapsed=0)
    if table.rematch_waits_for:
        return table
    for other in table.people.values():
        table = table.with_seat(other, left=table.seats[other].away)
    host = table.host if table.host in table.people else user_id
    return deal(replace(table, host=host), shuffler)


def _seated(table: Table, seat: Seat) -> Table:
    require_lobby(table)
    if len(table.seats) >= table.rules.max_players:
        raise Refused(Refusal.FULL)
    return replace(table, seats=(*table.seats, seat))
