"""Leaving, stopping and every other way in which a table or its game is cut short."""

import random
from dataclasses import replace

from bot.ai import choose_move
from bot.records.games import Ending, Turn
from bot.tables import dealing, results, seating, stakes
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Cooldown, Excuse
from bot.tables.table import Phase, Table


def end(table: Table, ending: Ending, phase: Phase = "finished") -> Table:
    table = replace(table, ending=ending, phase=phase, reminded=None)
    for seat, sitter in enumerate(table.seats):
        if results.outcome(table, seat) == "durak":
            table = table.with_seat(seat, times_durak=sitter.times_durak + 1)
    counted = any(results.outcome(table, seat) for seat in range(len(table.seats)))
    return table if counted else replace(table, unplayed=table.unplayed + 1)


def close(table: Table, ending: Ending) -> Table:
    if table.phase == "playing":
        return end(table, ending, "closed")
    return replace(table, phase="closed", ending=table.ending or ending)


def leave(
    table: Table, user_id: int, *, accepts_loss: bool = False, saw_deal: bool = True
) -> Table:
    """Raises Refused where it would be a loss that they have not accepted."""
    if table.is_waiting(user_id):
        return _after_leaving(seating.without(table, user_id))
    seat = seating.seat_of(table, user_id)
    if table.phase != "playing":
        table = seating.without(table, user_id)
    elif results.leaving_loses(table, seat) and not accepts_loss:
        raise Refused(Refusal.COSTS_A_LOSS)
    else:
        table = _walk_out(table, seat, "early" if saw_deal else "unseen")
    return _after_leaving(table)


def expel(table: Table, user_id: int) -> Table:
    """A banned person loses their place, but never a game: a manager may be their opponent."""
    if table.invitation(user_id):
        return seating.uninvite(table, user_id)
    if user_id not in table.present:
        return table
    table = replace(table, cooldowns=(*table.cooldowns, Cooldown(user_id, 0)))
    seat = table.people.get(user_id)
    if seat is None or table.phase != "playing" or not results.can_lose(table, seat):
        return leave(table, user_id)
    return _after_leaving(_excuse(table, seat, "banned"))


def _after_leaving(table: Table) -> Table:
    if not table.present:
        return close(table, "abandoned")
    if not table.people:
        # A game that has just ended is recorded first, and its alarm then reopens the table.
        return dealing.reopen(table) if table.phase == "lobby" else replace(table, host=None)
    return _new_host(table)


def _new_host(table: Table) -> Table:
    if table.host is None or table.host in table.people or not table.people:
        return table
    heir = min(table.people, key=lambda person: not table.seats[table.people[person]].touched)
    return replace(table, host=heir)


def call_off(table: Table, absent: int) -> Table:
    """A person never showed up for the deal."""
    table = table.with_seat(absent, excused="no_show", left=True)
    phase: Phase = "finished" if table.present else "closed"
    if stakes.may_be_called_off(table):
        return end(_new_host(table), "called_off", phase)
    if table.people and sum(not seat.left for seat in table.seats) > 1:
        return replace(_gone(table, absent), reminded=None)  # A computer plays their cards.
    return end(table, _unplayed(table), phase)


def stop(table: Table, user_id: int, *, moderator: bool) -> Table:
    """Close the table, or add a vote to. Even a moderator has only a vote in their own game."""
    seat = table.people.get(user_id)
    if table.mode.one_game and (seat is not None or not moderator):
        raise Refused(Refusal.NO_STOPPING)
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
    return stop_if_agreed(table.with_seat(seat, stop_vote=table.game.bout.number))


def stop_if_agreed(table: Table) -> Table:
    """Nobody is waited for who is away, or who is safe while two who are here can still lose."""
    if table.phase != "playing" or not (votes := table.stop_votes) or len(table.people) < 2:
        return table
    people = list(table.people.values())
    here = [seat for seat in people if not table.seats[seat].away]
    at_risk = [seat for seat in here if not results.is_safe(table, seat)]
    needed = at_risk if len(at_risk) > 1 else here or people
    return close(table, "stopped") if set(needed) <= set(votes) else table


def overrule(table: Table, user_id: int, game_number: int, accepts_loss: bool) -> Table:
    """A moderator ends their own game without the others' consent, and so concedes it."""
    seat = seating.seat_of(table, user_id)
    if table.phase != "playing" or table.game_number != game_number:
        raise Refused(Refusal.OLD_TAP)
    if results.leaving_loses(table, seat):
        if not accepts_loss:
            raise Refused(Refusal.COSTS_A_LOSS)
        return close(_gone(table, seat, forfeit=True), "conceded")
    if results.can_lose(table, seat):
        table = table.with_seat(seat, excused="early")
    return close(table, "stopped")


def desert(table: Table) -> Table:
    """Nobody came back. That is a loss, unless there was no game or no way back to it."""
    assert table.play is not None
    if table.mode.home and not table.mode.board and stakes.may_be_called_off(table):
        return close(table, "unreachable")
    people = table.people.values()
    if not any(results.can_lose(table, seat) for seat in people):
        return close(_play_out(table), "played")
    own_moves = (t for t in table.play.turns if not (t.late or t.stand_in or t.move.kind == "done"))
    if not any(not table.seats[turn.seat].level for turn in own_moves):
        return close(table, _unplayed(table))
    for seat in people:
        table = table.with_seat(seat, forfeit=results.can_lose(table, seat))
    return close(table, "deserted")


def erase(table: Table, user_id: int) -> Table:
    """Take a person's name and id off a table that they have left."""
    for seat, sitter in enumerate(table.seats):
        if sitter.user_id == user_id:
            table = table.with_seat(
                seat, user_id=None, name="", guild_id=None, left=True, rating=None
            )
    table = replace(
        seating.uninvite(table, user_id),
        tally=tuple(entry for entry in table.tally if entry[0] != user_id),
        cooldowns=tuple(c for c in table.cooldowns if c.removed or c.user_id != user_id),
    )
    return replace(table, host=None) if table.host == user_id else table


def _walk_out(table: Table, seat: int, excuse: Excuse) -> Table:
    # Giving up on a no-show is free only after their reminder, or any poor hand could be dodged.
    if (absent := results.no_show(table)) is not None and absent != seat:
        return call_off(table, absent).with_seat(seat, left=True)
    forfeit = results.can_lose(table, seat)
    if forfeit and not results.leaving_loses(table, seat):
        return _excuse(table, seat, excuse)
    table = _gone(table, seat, left=True, forfeit=forfeit)
    if forfeit and (_side_is_gone(table, seat) or not table.people):
        return end(table, "conceded")
    return _play_on(table, seat) if table.people else _play_out(table)


def _excuse(table: Table, seat: int, excuse: Excuse) -> Table:
    table = _gone(table, seat, left=True, excused=excuse)
    if table.people and not _side_is_gone(table, seat):
        return _play_on(table, seat)
    conceded = any(table.seats[n].forfeit for n in results.team(table, seat))
    return end(table, "conceded" if conceded else _unplayed(table))


def _play_on(table: Table, seat: int) -> Table:
    return stop_if_agreed(replace(table, reminded=None) if table.reminded == seat else table)


def _side_is_gone(table: Table, seat: int) -> bool:
    """One of a game's two sides has no person left."""
    two_sides = table.rules.teams or len(table.seats) == 2
    return two_sides and set(results.team(table, seat)).isdisjoint(table.people.values())


def _unplayed(table: Table) -> Ending:
    """A game is not called off once someone has gone out, or has left with a loss."""
    decided = any(s.forfeit or not results.can_lose(table, n) for n, s in enumerate(table.seats))
    return "stopped" if decided else "called_off"


def _gone(table: Table, seat: int, **changes: object) -> Table:
    assert table.play is not None
    return table.with_seat(seat, left_after=len(table.play.turns), **changes)


def _play_out(table: Table) -> Table:
    """Only computers hold cards and nobody is watching, but the game still needs its durak."""
    assert table.play is not None
    play, rng = table.play, random.Random(0)
    while not play.game.over:
        seat = play.game.waiting_for[0]
        move = choose_move(play.game.view(seat), "normal", rng)
        assert move is not None
        play = play.after(Turn(seat, move, stand_in=not table.seats[seat].level))
    return end(replace(table, play=play), "played")
