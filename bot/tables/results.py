"""What a game's end means for each person. docs/results.md states these rules for players."""

from typing import NamedTuple

from bot.engine import Outcome, team_of
from bot.records.games import Category, FinishedGame, Finisher
from bot.tables import stakes
from bot.tables.table import Table


class Strike(NamedTuple):
    """A game dropped at no cost. Each makes the wait for the next game longer."""

    user_id: int
    opponents: tuple[int, ...]


def can_lose(table: Table, seat: int) -> bool:
    """By leaving. Someone who has played their last card cannot, even before the bout ends."""
    return bool(table.game.hands[seat] or table.game.piles.stock)


def team(table: Table, seat: int) -> tuple[int, ...]:
    """The seat, with its partners if it has any."""
    return team_of(seat, len(table.seats)) if table.rules.teams else (seat,)


def is_safe(table: Table, seat: int) -> bool:
    return not any(can_lose(table, member) for member in team(table, seat))


def let_down(table: Table, seat: int) -> bool:
    """A partner walked out with cards in hand, so the team's loss is not this seat's."""
    partners = (table.seats[n] for n in team(table, seat) if n != seat)
    return any(partner.forfeit or partner.excused for partner in partners)


def has_begun(table: Table, seat: int) -> bool:
    """The seat has played a card or taken, whoever moved for it."""
    assert table.play is not None
    return any(turn.seat == seat and turn.move.kind != "done" for turn in table.play.turns)


def no_show(table: Table) -> int | None:
    """The seat that has been reminded of a deal and has still not touched it."""
    seat = table.reminded if stakes.may_be_called_off(table) else None
    return seat if seat is not None and not table.seats[seat].touched else None


def leaving_loses(table: Table, seat: int) -> bool:
    if table.phase != "playing" or not table.mode.recorded or no_show(table) not in (None, seat):
        return False
    free = stakes.may_be_called_off(table) and not has_begun(table, seat)
    return not free and can_lose(table, seat)


def outcome(table: Table, seat: int) -> Outcome | None:
    """What an ended game means for a seat. None is no result."""
    sitter = table.seats[seat]
    if table.ending == "called_off" or sitter.excused:
        return None
    if sitter.forfeit:
        return "durak"
    if table.game.result is not None:
        earned = table.game.result.outcome(seat)
        return None if earned == "durak" and let_down(table, seat) else earned
    given_up = table.ending in ("conceded", "deserted")
    return "win" if (given_up and not let_down(table, seat)) or is_safe(table, seat) else None


def spared(table: Table, seat: int) -> bool:
    sitter, lost = table.seats[seat], table.ending in ("played", "conceded", "deserted")
    return lost and not sitter.level and not sitter.excused and outcome(table, seat) is None


def forfeited(table: Table, user_id: int) -> bool:
    """They lost this game by leaving or ending it."""
    counted = table.ending != "called_off" and table.mode.recorded
    return counted and any(seat.forfeit for seat in table.seats if seat.user_id == user_id)


def category(table: Table) -> Category:
    """Only games between people who stayed for them, on opposite sides, are rated."""
    if table.against_computers:
        return "computers"
    stayed = {team(table, n) for n, s in enumerate(table.seats) if not s.level and not s.excused}
    return "people" if len(stayed) > 1 and table.mode.rated(table) else "unrated"


def new_strikes(before: Table, after: Table) -> list[Strike]:
    if before.phase != "playing" or before.game_number != after.game_number:
        return []
    # Only computers were let down, or its owner has penalties of its own.
    if len(before.people) < 2 or not stakes.may_be_called_off(before):
        return []
    people = [seat.user_id for seat in after.seats if seat.user_id]
    return [
        Strike(now.user_id, tuple(other for other in people if other != now.user_id))
        for was, now in zip(before.seats, after.seats, strict=True)
        if now.user_id and now.excused != was.excused and now.excused in ("early", "no_show")
    ]


def finished_game(table: Table) -> FinishedGame:
    assert table.play is not None and table.ending is not None, "the game has not ended"
    return FinishedGame(
        table_id=table.id,
        game_number=table.game_number,
        guild_id=table.mode.guild_id,
        ending=table.ending,
        players=tuple(
            Finisher(s.user_id, s.name, s.level, outcome(table, n), s.left_after, bool(s.excused))
            for n, s in enumerate(table.seats)
        ),
        deck=table.play.deck,
        turns=table.play.turns,
        position=table.game,
        category=category(table),
        proof=table.proof,
        lead=table.lead,
    )
