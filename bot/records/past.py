"""Finding one's way round a finished game."""

from bot.engine import Game, Move
from bot.records.games import PastGame


def seat_in(past: PastGame, user_id: int) -> int | None:
    return next((n for n, seat in enumerate(past.seats) if seat.user_id == user_id), None)


def positions(past: PastGame) -> list[Game]:
    """The deal, and the position after each move."""
    found = [past.start]
    for turn in past.turns:
        found.append(found[-1].play(turn.seat, turn.move))
    return found


def as_seen_by(past: PastGame, seat: int) -> PastGame:
    """The game up to where the seat's player left it."""
    return past._replace(turns=past.turns[: past.seats[seat].left_after])


def as_played(past: PastGame, seat: int) -> tuple[Game, list[tuple[int, Move]], int, set[int]]:
    """As the coach takes it: the deal, the moves, the seat, and the moves that nobody chose."""
    unchosen = {n for n, turn in enumerate(past.turns) if turn.late or turn.stand_in}
    return past.start, [(turn.seat, turn.move) for turn in past.turns], seat, unchosen
