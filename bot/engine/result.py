"""How a game ended."""

from typing import Literal, NamedTuple

Outcome = Literal["win", "durak", "draw"]


class Result(NamedTuple):
    """Who lost a finished game, or who drew it. Every other seat won."""

    durak: int | None
    """With teams, the first loser who still held cards, counting from seat 0."""
    drawn: tuple[int, ...] = ()
    """With no durak: the seats that were still in during the last bout; with teams, all."""
    stalled: bool = False
    """The stall rule ended the game."""
    partners: tuple[int, ...] = ()
    """The rest of the durak's team, who lose too."""

    @property
    def duraks(self) -> tuple[int, ...]:
        """The losing seats in order; none for a draw."""
        return () if self.durak is None else tuple(sorted((self.durak, *self.partners)))

    def outcome(self, seat: int) -> Outcome:
        if seat in self.duraks:
            return "durak"
        return "draw" if seat in self.drawn else "win"
