"""How a game ended."""

from typing import Literal, NamedTuple

Outcome = Literal["win", "durak", "draw"]


class Result(NamedTuple):
    durak: int | None
    drawn: tuple[int, ...] = ()
    """With no durak: the seats that were still in during the last bout."""
    stalled: bool = False

    def outcome(self, seat: int) -> Outcome:
        if seat == self.durak:
            return "durak"
        return "draw" if seat in self.drawn else "win"
