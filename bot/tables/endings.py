"""Leaving, stopping and every other way in which a table or its game is cut short."""

import random
from dataclasses import replace

from bot.ai import choose_move
from bot.records.games import Ending, Turn
from bot.tables import dealing, powers, results, seating
from bot.tables.errors import Refusal, Refused
from bot.tables.seat import Cooldown, Excuse, Invitation, Seat
from bot.tables.table import Phase, Table


def end(table: Table, ending: Ending, phase: Phase = "finished") -> Table:
    if ending not in ("called_off", "unreachable"):
        table, ending = _with_idlers_gone(table, ending)
    table = replace(table, ending=ending, phase=phase, reminded=None, plans=())
    for seat, sitter in enumerate(table.seats):
        if results.outcome(table, seat) == "durak":
            table = table.with_seat(seat, times_durak=sitter.times_durak + 1)
    counted = any(results.outcome(table, seat) for seat in range(len(table.seats)))
    return table if counted else replace(table, unplayed=table.unplayed + 1)


def _with_idlers_gone(table: Table, ending: Ending) -> tuple[Table, Ending]:
    """Staying away is leaving, whatever a computer then made of the cards."""
    agreed = table.stop_votes if ending == "stopped" else ()
    for seat, sitter in enumerate(table.seats):
        if sitter.idled_out and not sitter.excused and seat not in agreed:
            table = table.with_seat(seat, forfeit=True)
    if ending not in ("played", "stopped") or not _has_two_sides(table):
        return table, ending
    # A partner who played all their cards before they left keeps what the cards give.
    gone = [
        seat
        for seat in (0, 1)
        if results.gave_up(table, seat)
        and all(s.forfeit or s.excused or s.level for s in table.seats[seat::2])
    ]
    return table, "conceded" if len(gone) == 1 and gone[0] not in table.game.duraks else ending


def close(table: Table, ending: Ending) -> Table:
    if table.phase == "playing":
        return end(table, ending, "closed")
    return replace(table, phase="closed", ending=table.ending or ending)


def leave(table: Table, user_id: int, *, accepts_loss: bool = False) -> Table:
    """Raises Refused where it would be a loss that they have not accepted."""
    if table.is_waiting(user_id):
        return _after_leaving(seating.without(table, user_id))
    seat = seating.seat_of(table, user_id)
    if table.phase != "playing":
        table = seating.without(table, user_id)
    elif results.leaving_loses(table, seat) and not accepts_loss:
        raise Refused(Refusal.COSTS_A_LOSS, table.id)
    else:
        table = _walk_out(table, seat)
    return _after_leaving(table)


def expel(table: Table, user_id: int) -> Table:
    """A banned person loses their place, but never a game."""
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


def no_show(table: Table, seat: int) -> Table:
    """A person's time ran out before they had picked up their cards."""
    return _after_leaving(_excuse(table, seat, "no_show"))


def out_of_time(table: Table, seat: int) -> Table:
    """A slow clock has run out on them for the second time, which is the same as leaving."""
    return _after_leaving(_walk_out(table.with_seat(seat, out_of_time=True), seat))


def overtime(table: Table, now: float) -> Table:
    """The game has to end now. Whoever has used the most time loses, so stalling never pays."""
    if not (at_risk := [n for n in table.people.values() if results.leaving_loses(table, n)]):
        return close(table, "stopped")

    def lateness(seat: int) -> tuple[bool, float, int]:
        waited = now - table.since if seat in table.game.waiting_for else 0
        used = table.used.get(seat, 0) + waited
        return table.seats[seat].idled_out, used, len(table.game.hands[seat])

    for seat in results.team(table, max(at_risk, key=lateness)):
        table = table.with_seat(seat, forfeit=not table.seats[seat].level)
    return close(table, "overtime")


def stop(table: Table, user_id: int, *, moderator: bool) -> Table:
    """Close the table, or add a vote to. Even a moderator has only a vote in their own game."""
    seat = table.people.get(user_id)
    if table.mode.owner_id or (table.mode.one_game and (seat is not None or not moderator)):
        raise Refused(Refusal.NO_STOPPING)
    if table.phase != "playing":
        if not moderator:
            seating.require_host(table, user_id)
        return close(table, "stopped")
    if seat is None:
        if not moderator:
            raise Refused(Refusal.NOT_SEATED)
        powers.require_no_stake(user_id, table.seats)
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


def desert(table: Table) -> Table:
    """Nobody came back. That is a loss, unless there was no way back to the game."""
    if table.mode.home and not table.mode.board and not table.mode.owner_id:
        return close(table, "unreachable")
    people = table.people.values()
    if not any(results.can_lose(table, seat) for seat in people):
        return close(_play_out(table), "played")
    for seat in people:
        table = table.with_seat(seat, forfeit=results.leaving_loses(table, seat))
    return close(table, "deserted")


def mentions(table: Table, user_id: int) -> bool:
    """Whether `erase` could find anything of the person."""
    entries: tuple[Seat | Invitation | Cooldown, ...] = (
        *table.seats,
        *table.invited,
        *table.cooldowns,
        *table.unseated,
    )
    named = any(entry.user_id == user_id for entry in entries)
    return named or table.host == user_id or user_id in dict(table.tally)


def erase(table: Table, user_id: int) -> Table:
    """Take a person's name and id off a table that they have left."""
    for seat, sitter in enumerate(table.seats):
        if sitter.user_id == user_id:
            table = table.with_seat(
                seat, user_id=None, name="", guild_id=None, left=True, rating=None
            )
    table = replace(
        seating.uninvite(table, user_id),
        unseated=tuple(seat for seat in table.unseated if seat.user_id != user_id),
        tally=tuple(entry for entry in table.tally if entry[0] != user_id),
        cooldowns=tuple(c for c in table.cooldowns if c.removed or c.user_id != user_id),
    )
    return replace(table, host=None) if table.host == user_id else table


def _walk_out(table: Table, seat: int) -> Table:
    if table.takebacks:
        return end(_gone(table, seat, left=True), "stopped")
    forfeit = results.can_lose(table, seat)
    if forfeit and not results.leaving_loses(table, seat):
        return _excuse(table, seat, "early")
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
    side = set(results.team(table, seat))
    return _has_two_sides(table) and side.isdisjoint(table.people.values())


def _has_two_sides(table: Table) -> bool:
    return table.rules.teams or len(table.seats) == 2


def _unplayed(table: Table) -> Ending:
    """A game is not called off once someone has gone out, or has left with a loss."""
    decided = any(s.forfeit or not results.can_lose(table, n) for n, s in enumerate(table.seats))
    return "stopped" if decided else "called_off"


def _gone(table: Table, seat: int, **changes: object) -> Table:
    assert table.play is not None
    return table.with_plan(seat, None).with_seat(seat, left_after=len(table.play.turns), **changes)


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
