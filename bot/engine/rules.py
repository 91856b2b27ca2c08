"""The options on which tables differ."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

HAND_SIZE = 6
BOUT_LIMIT = 6
STALL_BOUTS = 30

OPTIONS: dict[str, tuple[int | str | bool, ...]] = {
    "deck": (24, 36, 52),
    "transfer": ("off", "play", "show"),
    "pace": ("free", "in_turn"),
    "throw_after_take": (True, False),
    "first_bout_limit": (5, 6),
    "throwers": ("all", "neighbours"),
    "first_bout_transfer": (True, False),
    "teams": (False, True),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The rule options of one game, in any combination. The defaults are the `throw-in` preset."""

    deck: Literal[24, 36, 52] = 36
    transfer: Literal["off", "play", "show"] = "off"
    pace: Literal["free", "in_turn"] = "free"
    throw_after_take: bool = True
    first_bout_limit: Literal[5, 6] = 6
    throwers: Literal["all", "neighbours"] = "all"
    first_bout_transfer: bool = True
    teams: bool = False

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if (value := getattr(self, option)) not in values:
                raise ValueError(f"{option} must be one of {values}, not {value!r}")

    @staticmethod
    def preset(name: str) -> Rules:
        try:
            return PRESETS[name]
        except KeyError:
            raise ValueError(f"no preset {name!r}; choose from {', '.join(PRESETS)}") from None

    @property
    def preset_name(self) -> str | None:
        """None for house rules that match no preset."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)

    @property
    def max_players(self) -> int:
        return min(6, self.deck // HAND_SIZE)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        """How many may play. Teams need four or six."""
        return tuple(
            range(4, self.max_players + 1, 2) if self.teams else range(2, self.max_players + 1)
        )


PRESETS = {
    "throw-in": Rules(),
    "transfer": Rules(transfer="play"),
    "orderly": Rules(transfer="play", pace="in_turn", throw_after_take=False, first_bout_limit=5),
}
