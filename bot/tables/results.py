"""What a game's end means for each person. docs/results.md states the rule for players.

Before you pick up your cards you owe nothing; after it, every way out but playing on is a loss.
Nobody gains from a game that they could not have lost, or that a computer won for them.
"""

from bot.engine import Outcome, team_of
from bot.records.games import Category, FinishedGame, Finisher
from bot.tables.table import Table

_GIVEN_UP = ("conceded", "deserted", "overtime")


def counts(table: Table) -> bool:
    return table.ending != "called_off" and not table.takebacks


def at_stake(table: Table) -> bool:
    return counts(table) and not table.mode.free_to_drop(table)


def can_lose(table: Table, seat: int) -> bool:
    """By leaving. Someone who has played their last card cannot, even before the bout ends."""
    return bool(table.game.hands[seat] or table.game.piles.stock)


def team(table: Table, seat: int) -> tuple[int, ...]:
    """The seat, with its partners if it has any."""
    return team_of(seat, len(table.seats)) if table.rules.teams else (seat,)


def is_safe(table: Table, seat: int) -> bool:
    return not any(can_lose(table, member) for member in team(table, seat))


def leaving_loses(table: Table, seat: int) -> bool:
    under_way = table.phase == "playing" and at_stake(table)
    return under_way and table.seats[seat].touched and can_lose(table, seat)


def gave_up(table: Table, seat: int) -> bool:
    """Somebody on the seat's side has forfeited, and nobody is left on it to play on."""
    side = [table.seats[n] for n in team(table, seat)]
    # Not `left`, which getting up after the game sets too.
    gone = all(s.forfeit or s.level or s.left_after is not None for s in side)
    return gone and any(s.forfeit for s in side)


def carried(table: Table, seat: int) -> bool:
    """A computer finished their game, or it and the clock made most of their moves."""
    assert table.play is not None
    turns = [turn for turn in table.play.turns if turn.seat == seat and turn.move.kind != "done"]
    unchosen = sum(turn.late or turn.stand_in for turn in turns)
    return bool(turns) and (turns[-1].stand_in or 2 * unchosen > len(turns))


def outcome(table: Table, seat: int) -> Outcome | None:
    """What an ended game means for a seat. None is no result."""
    sitter = table.seats[seat]
    if not counts(table) or sitter.excused or not sitter.touched:
        return None
    earned = "durak" if sitter.forfeit else _earned(table, seat)
    return None if earned != "durak" and carried(table, seat) else earned


def withheld(table: Table, seat: int) -> bool:
    """They would have won or drawn, had they played for themselves."""
    sitter, earned = table.seats[seat], _earned(table, seat)
    denied = earned is not None and outcome(table, seat) is None
    return denied and not sitter.excused and not table.takebacks


def _earned(table: Table, seat: int) -> Outcome | None:
    if table.ending in _GIVEN_UP:
        return "durak" if gave_up(table, seat) else "win"
    if table.game.result is not None:
        return table.game.result.outcome(seat)
    return "win" if is_safe(table, seat) else None


def forfeited(table: Table, user_id: int) -> bool:
    """They lost this game by leaving it."""
    own = (seat for seat in table.seats if seat.user_id == user_id and not seat.excused)
    return at_stake(table) and any(seat.forfeit or seat.idled_out for seat in own)


def category(table: Table) -> Category:
    """Only games between people who stayed for them, on opposite sides, are rated."""
    if table.against_computers:
        return "computers"
    stayed = {team(table, n) for n, s in enumerate(table.seats) if not s.level and not s.excused}
    return "people" if len(stayed) > 1 and table.mode.rated(table) else "unrated"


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
