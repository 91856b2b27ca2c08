"""How a game ended."""

from typing import Literal, NamedTuple

Outcome = Literal["win", "durak", "draw"]


class Result(NamedTuple):
    """Who lost a finished game, or who drew it. Every other seat won."""

    durak: int | None
    drawn: tuple[int, ...] = ()
    """With no durak: the seats that were still in during the last bout."""
    stalled: bool = False
    """The stall rule ended the game."""

    def outcome(self, seat: int) -> Outcome:
        if seat == self.durak:
            return "durak"
        return "draw" if seat in self.drawn else "win"
