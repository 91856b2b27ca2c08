"""What moves, missed moves, leaving and stopping do to a table."""

import random
from collections.abc import Sequence
from dataclasses import replace

from bot.ai import least_costly
from bot.engine import Card, Move
from bot.records.games import Ending, Turn
from bot.tables import seating
from bot.tables.errors import Refusal, Refused
from bot.tables.table import Phase, Play, Table


def move(table: Table, turn: Turn, now: float) -> Table:
    """The one way in for people, clocks and computers. Raises IllegalMove."""
    assert table.play is not None
    deck, turns, before = table.play
    game = before.play(turn.seat, turn.move)
    # Attackers who are all thinking at once share one wait; one's `done` does not prolong it.
    same_wait = (
        turn.move.kind == "done"
        and table.rules.pace == "free"
        and game.bout.number == before.bout.number
    )
    still_reminded = table.reminded != turn.seat and table.reminded in game.waiting_for
    table = replace(
        table,
        play=Play(deck, (*turns, turn), game),
        since=table.since if same_wait else now,
        reminded=table.reminded if still_reminded else None,
    )
    return _end(table, "played", "finished") if game.over else table


def attack_with_all(table: Table, seat: int, cards: Sequence[Card], now: float) -> Table:
    """As many of the cards as are still held and fit the bout. Raises IllegalMove if none does."""
    bout = table.game.bout.number
    first, *rest = [card for card in cards if card in table.game.hands[seat]] or cards
    table = move(table, Turn(seat, Move("attack", first)), now)
    for card in rest:
        attack = Move("attack", card)
        if table.game.bout.number == bout and attack in table.game.legal_moves(seat):
            table = move(table, Turn(seat, attack), now)
    return table


def time_out(table: Table, seat: int, now: float) -> Table:
    if not table.seats[seat].touched:
        return close(table, "called_off")
    table = table.with_seat(seat, missed=table.seats[seat].missed + 1)
    return move(table, Turn(seat, least_costly(table.game.view(seat)), late=True), now)


def show_up(table: Table, user_id: int, now: float) -> Table:
    """Any tap proves that a person is there, and takes their seat back from the computer."""
    seat = table.people.get(user_id)
    if table.phase != "playing" or seat is None:
        return table
    sitter = table.seats[seat]
    if sitter.touched and not sitter.missed:
        return table
    if sitter.away:
        table = replace(table, since=now)
    return table.with_seat(seat, missed=0, touched=True)


def leave(table: Table, user_id: int) -> Table:
    seat = seating.seat_of(table, user_id)
    if table.phase == "lobby":
        table = seating.without(table, seat)
    elif table.phase == "finished":
        table = table.with_seat(seat, left=True)
    elif table.mode.free_to_drop(table):
        return close(table, "stopped")
    else:
        table = _walk_out(table, seat)
    if not table.people:
        return close(table, "abandoned")
    return replace(table, host=next(iter(table.people))) if table.host == user_id else table


def get_up(table: Table, user_id: int, rng: random.Random) -> Table:
    """Leave, and deal the rematch if theirs was the only consent missing."""
    return seating.deal_if_agreed(leave(table, user_id), rng)


def stop(table: Table, user_id: int, *, moderator: bool) -> Table:
    """Close the table, or add a vote to. Even a moderator has only a vote in their own game."""
    seat = table.people.get(user_id)
    if table.phase != "playing":
        if not moderator:
            seating.require_host(table, user_id)
        return close(table, "stopped")
    if seat is None:
        if not moderator:
            raise Refused(Refusal.NOT_SEATED)
        return close(table, "stopped")
    if len(table.people) == 1:
        return leave(table, user_id)
    return _stop_if_agreed(table.with_seat(seat, stop_vote=table.game.bout.number))


def overrule(table: Table, user_id: int, game_number: int) -> Table:
    """A moderator ends their own game without the others' consent, and so concedes it."""
    seat = seating.seat_of(table, user_id)
    if table.phase != "playing" or table.game_number != game_number:
        raise Refused(Refusal.OLD_TAP)
    if not _can_lose(table, seat):
        return close(table, "stopped")
    return close(table.with_seat(seat, forfeit=True), "conceded")


def desert(table: Table) -> Table:
    if table.mode.free_to_drop(table):
        return close(table, "stopped")
    for seat in table.people.values():
        table = table.with_seat(seat, forfeit=_can_lose(table, seat))
    return close(table, "deserted")


def close(table: Table, ending: Ending) -> Table:
    if table.phase == "playing":
        return _end(table, ending, "closed")
    return replace(table, phase="closed", ending=table.ending or ending)


def erase(table: Table, user_id: int) -> Table:
    """Take a person's name and id off a table that they have left."""
    for seat, sitter in enumerate(table.seats):
        if sitter.user_id == user_id:
            table = table.with_seat(seat, user_id=None, name="", guild_id=None, left=True)
    return replace(table, host=None) if table.host == user_id else table


def _can_lose(table: Table, seat: int) -> bool:
    """Someone who has played their last card is safe, even before the bout ends."""
    return bool(table.game.hands[seat] or table.game.piles.stock)


def _walk_out(table: Table, seat: int) -> Table:
    # Giving up on a no-show is free only after their reminder, or any poor hand could be dodged.
    if (
        table.reminded is not None
        and table.reminded != seat
        and not table.seats[table.reminded].touched
    ):
        return close(table, "called_off")
    forfeit = _can_lose(table, seat)
    table = table.with_seat(seat, left=True, forfeit=forfeit)
    if (forfeit and len(table.seats) == 2) or not table.people:
        return _end(table, "conceded", "finished")
    return _stop_if_agreed(replace(table, reminded=None) if table.reminded == seat else table)


def _stop_if_agreed(table: Table) -> Table:
    agreed = len(table.stop_votes) == len(table.people) > 1
    return close(table, "stopped") if agreed else table


def _end(table: Table, ending: Ending, phase: Phase) -> Table:
    table = replace(table, ending=ending, phase=phase, reminded=None)
    for seat, sitter in enumerate(table.seats):
        if table.outcome(seat) == "durak":
            table = table.with_seat(seat, times_durak=sitter.times_durak + 1)
    return table
